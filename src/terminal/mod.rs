//! The tty: modes, input, signals and pacing. It knows nothing of mazes.
//!
//! `event_loop`, `tty`, `signals`, `watchdog` and `panics` deal with the system. The rest is plain logic that is given
//! bytes and the time: `input` turns bytes into events, and `output` turns pictures into frames that fit the link.

mod event_loop;
mod input;
mod output;
mod panics;
mod program;
mod query;
mod signals;
mod tty;
mod watchdog;

use std::{env, io};

use event_loop::EventLoop;
use output::Pacer;
pub(crate) use panics::install_reports;
pub(crate) use program::{Arrow, Event, ExitReason, Key, Layers, Mouse, MouseAction, Program, Property};
pub(crate) use signals::is_ignored;
use tty::Tty;

const ADVICE: &str =
    "Over SSH, ask for one with `ssh -t HOST hedgerow`. To print a result instead, use `hedgerow solve FILE`.";

/// A terminal that can show the app, not yet changed in any way.
pub(crate) struct Terminal {
    tty: Tty,
}

impl Terminal {
    /// Fails, with advice, where there is no terminal or it is dumb. Keys are read from the terminal even when
    /// standard input is a pipe.
    pub(crate) fn open() -> io::Result<Self> {
        let refusal = |cause: &str| io::Error::other(format!("the app needs a terminal, and {cause}\n{ADVICE}"));
        let tty = Tty::open().map_err(|error| refusal(&error.to_string()))?;
        if env::var_os("TERM").is_some_and(|name| name == "dumb") {
            return Err(refusal("TERM=dumb says that this one cannot move its cursor"));
        }
        Ok(Self { tty })
    }

    /// Runs a program until it ends, and leaves the terminal as it was found. `bandwidth` is in kbit/s.
    ///
    /// The signals that end the loop stay caught afterwards, so that they cannot interrupt the saving of work.
    pub(crate) fn run(self, program: &mut impl Program, bandwidth: Option<u32>) -> io::Result<ExitReason> {
        let pacer = Pacer::new(bandwidth, is_multiplexed_over_ssh(|name| env::var_os(name).is_some()));
        let wants_colours = env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let term = env::var("TERM").unwrap_or_default();
        // SSH from inside screen passes on only `TERM`, which tmux may also set so.
        let is_in_gnu_screen =
            env::var_os("STY").is_some() || (term.starts_with("screen") && env::var_os("TMUX").is_none());
        let questions = query::questions(&term, is_in_gnu_screen, wants_colours);
        let mut event_loop = EventLoop::new(self.tty, pacer, questions, is_in_gnu_screen)?;
        let outcome = panics::catch(|| event_loop.run(program));
        event_loop.leave();
        outcome.release()
    }
}

/// Whether requests are answered on this side of the link, so that the replies say nothing of it.
fn is_multiplexed_over_ssh(is_set: impl Fn(&str) -> bool) -> bool {
    is_set("SSH_CONNECTION") && ["TMUX", "STY", "ZELLIJ"].into_iter().any(is_set)
}

#[cfg(test)]
#[path = "../../tests/terminal/support/mod.rs"]
mod support;
#[cfg(test)]
mod tests;
