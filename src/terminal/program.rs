//! What the event loop needs of the program that it runs, and what it tells it.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrow {
    Up,
    Right,
    Down,
    Left,
}

/// `Ctrl-Z` and `Ctrl-L` belong to the loop and never arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    /// With a lower-case letter.
    Ctrl(char),
    Arrow(Arrow),
    Shift(Arrow),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MouseAction {
    Press,
    Drag,
    Release,
    Scroll(Arrow),
}

/// The left button, or the wheel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mouse {
    pub(crate) action: MouseAction,
    pub(crate) at: Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Key(Key),
    Mouse(Mouse),
    Paste(String),
    /// Also the first event of all. The area may be empty.
    Resize(Rect),
}

/// What the terminal says of itself, a round trip after the first frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Property {
    TrueColour,
    /// Red, green and blue.
    Background([u8; 3]),
}

/// The order in which a frame is sent when the link cannot take it whole: the overlay, then all that is outside the
/// bulk, then the bulk. Either may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layers {
    pub(crate) overlay: Rect,
    pub(crate) bulk: Rect,
}

pub(crate) trait Program {
    fn handle(&mut self, event: Event);

    fn learn(&mut self, _property: Property) {}

    /// The least time in which the user can see what a key has done.
    fn learn_round_trip(&mut self, _time: Duration) {}

    /// Called once all waiting events are handled, and for each frame interval while the program is busy, whether or
    /// not the link has room for a frame. `now` is the time that the loop has run, not counting suspension.
    fn tick(&mut self, now: Duration);

    /// Draws everything into a blank buffer of the last area given.
    fn draw(&self, buffer: &mut Buffer) -> Layers;

    /// Whether it changes with time alone. While it does not, the loop sleeps.
    fn is_busy(&self) -> bool;

    /// When it next needs a tick although it is not busy, in the time of `tick`. That tick must move or clear it.
    fn alarm(&self) -> Option<Duration> {
        None
    }

    /// Whether its overlay is a question that no key may answer until [`Self::question_seen`].
    fn has_unseen_question(&self) -> bool {
        false
    }

    /// The question has reached the screen, and all input from here on came after it.
    fn question_seen(&mut self) {}

    fn has_quit(&self) -> bool;
}

/// Why the loop ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExitReason {
    Quit,
    /// The terminal has gone.
    Hangup,
    /// This signal asked for it.
    Signal(i32),
}
