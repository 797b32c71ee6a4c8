use std::time::Duration;

use ratatui::layout::{Constraint, Margin, Position, Rect, Size};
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

    /// `at` is a column, and an index of the popup's lines.
    fn click(&mut self, _at: Position, _room: Size) -> Reply {
        Reply::Stay
    }

    fn popup(&self, room: Size, theme: Theme) -> Popup;

    /// Polls its work in the background, for as long as it `is_busy`.
    fn tick(&mut self, _patience: Duration) {}

    fn is_busy(&self) -> bool {
        false
    }

    /// Whether it is a question that has yet to reach the user's screen. See `guarded`.
    fn is_unseen(&self) -> bool {
        false
    }

    fn seen(&mut self) {}
}

/// The most that a popup's lines can take of the screen's body.
pub(crate) fn room(body: Rect) -> Size {
    Size::new(body.width - 4, body.height - 2)
}

impl Popup {
    /// Where it stands, with its border, and the first of its lines that shows.
    pub(crate) fn placement(&self, body: Rect) -> (Rect, usize) {
        let height = (self.lines.len() as u16 + 2).min(body.height);
        // One column to each side would show as a doubled border.
        let width = if self.width + 6 >= body.width { body.width } else { self.width + 4 };
        let rows = usize::from(height - 2);
        let first = self.focus.saturating_sub(rows / 2).min(self.lines.len() - rows);
        (body.centered(Constraint::Length(width), Constraint::Length(height)), first)
    }

    /// The column and the line under a position of the screen.
    pub(crate) fn locate(&self, at: Position, body: Rect) -> Option<Position> {
        let (area, first) = self.placement(body);
        let inside = Some(area.inner(Margin::new(2, 1))).filter(|inside| inside.contains(at))?;
        Some(Position::new(at.x - inside.x, at.y - inside.y + first as u16))
    }
}

/// The place in a list of `count` after a move forwards or back, round the ends.
pub(super) fn turned(index: usize, count: usize, forwards: bool) -> usize {
    (index + if forwards { 1 } else { count.max(1) - 1 }) % count.max(1)
}
