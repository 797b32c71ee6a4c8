//! The overlays that ask the user something. Each answers with a `Request`, and changes nothing itself.

mod entry;
mod form;
mod forms;
mod keys;
mod open;
mod question;

pub(super) use forms::{empty, generate, options, race, write};
pub(super) use keys::keys;
pub(super) use open::open;
pub(super) use question::{ambiguous, overwrite, recovery, unsaved};
use ratatui::layout::Size;
use ratatui::text::Line;

use super::app::Request;
use crate::render::Theme;
use crate::terminal::Key;

pub(super) enum Reply {
    Stay,
    Close,
    /// Close, and let the key do what it usually does.
    Pass,
    Submit(Box<Request>),
}

/// What a dialog shows.
pub(super) struct Sheet {
    pub(super) title: &'static str,
    pub(super) width: u16,
    pub(super) lines: Vec<Line<'static>>,
    /// The line to keep in view when they do not all fit.
    pub(super) focus: usize,
    /// Keys and what they do.
    pub(super) hints: Vec<(&'static str, &'static str)>,
}

pub(super) trait Dialog {
    fn press(&mut self, key: Key) -> Reply;

    fn paste(&mut self, _text: &str) {}

    fn sheet(&self, room: Size, theme: Theme) -> Sheet;
}

/// The place in a list of `count` after a move forwards or back, round the ends.
fn turned(index: usize, count: usize, forwards: bool) -> usize {
    (index + if forwards { 1 } else { count.max(1) - 1 }) % count.max(1)
}
