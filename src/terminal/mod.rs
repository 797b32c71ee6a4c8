//! The tty: modes, input, signals and pacing. It knows nothing of mazes.

mod program;

use std::io;

pub(crate) use program::{Arrow, Event, Key, Layers, Mouse, MouseAction, Program};

/// Why the loop ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Quit,
    /// The terminal has gone.
    Hangup,
    /// This signal asked for it.
    Signal(i32),
}

/// A terminal that can show the app, not yet changed in any way.
pub(crate) struct Terminal {}

impl Terminal {
    /// Fails, with advice, where there is no terminal or it is dumb. Keys are read from the terminal even when
    /// standard input is a pipe.
    pub(crate) fn open() -> io::Result<Self> {
        todo!()
    }

    /// Runs a program until it ends, and leaves the terminal as it was found. `bandwidth` is in kbit/s.
    pub(crate) fn run(self, _program: &mut impl Program, _bandwidth: Option<u32>) -> io::Result<Exit> {
        todo!()
    }
}
