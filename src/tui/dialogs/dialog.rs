use ratatui::layout::Size;
use ratatui::text::Line;

use crate::render::Theme;
use crate::terminal::Key;
use crate::tui::request::Request;

pub(crate) enum Reply {
    Stay,
    Close,
    /// Close, and let the key do what it usually does.
    Pass,
    Submit(Box<Request>),
}

/// What a dialog shows.
pub(crate) struct Popup {
    pub(crate) title: &'static str,
    pub(crate) width: u16,
    pub(crate) lines: Vec<Line<'static>>,
    /// The line to keep in view when they do not all fit.
    pub(crate) focus: usize,
    /// Keys and what they do.
    pub(crate) hints: Vec<(&'static str, &'static str)>,
}

pub(crate) trait Dialog {
    fn press(&mut self, key: Key) -> Reply;

    fn paste(&mut self, _text: &str) {}

    fn popup(&self, room: Size, theme: Theme) -> Popup;
}

/// The place in a list of `count` after a move forwards or back, round the ends.
pub(super) fn turned(index: usize, count: usize, forwards: bool) -> usize {
    (index + if forwards { 1 } else { count.max(1) - 1 }) % count.max(1)
}
