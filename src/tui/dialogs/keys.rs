//! `?`: the keys of the mode that the user is in.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use super::dialog::{Dialog, Popup, Reply};
use crate::render::{Theme, Tone};
use crate::terminal::{Arrow, Key};
use crate::tui::keys::{self, Context};
use crate::world::Kind;

const LABEL_WIDTH: usize = 12;
const HELP_WIDTH: usize = 25;
const COLUMN_WIDTH: usize = LABEL_WIDTH + HELP_WIDTH;

struct KeyList {
    rows: Vec<(&'static str, &'static str)>,
    /// The line to keep in view on a small screen.
    focus: usize,
}

pub(crate) fn keys(context: Context, kind: Kind) -> Box<dyn Dialog> {
    Box::new(KeyList { rows: keys::help(context, &[kind]), focus: 0 })
}

impl Dialog for KeyList {
    fn press(&mut self, key: Key) -> Reply {
        const SCROLL: usize = 4;
        match key {
            Key::Esc | Key::Char('?') => return Reply::Close,
            Key::Arrow(Arrow::Down) => self.focus = (self.focus + SCROLL).min(self.rows.len() - 1),
            Key::Arrow(Arrow::Up) => self.focus = self.focus.saturating_sub(SCROLL),
            _ => return Reply::Pass,
        }
        Reply::Stay
    }

    fn popup(&self, room: Size, theme: Theme) -> Popup {
        let columns = (usize::from(room.width) / COLUMN_WIDTH).clamp(1, 2);
        let height = self.rows.len().div_ceil(columns);
        let entry = |(label, help): &(&str, &str)| {
            [
                Span::styled(format!("{label:LABEL_WIDTH$}"), theme.tone(Tone::Accent)),
                Span::raw(format!("{help:HELP_WIDTH$}")),
            ]
        };
        let lines =
            (0..height).map(|row| self.rows[row..].iter().step_by(height).flat_map(entry).collect::<Line<'_>>());
        let mut hints = vec![("? esc", "close")];
        hints.extend((height > room.height.into()).then_some(("↑↓", "scroll")));
        let width = room.width.min((columns * COLUMN_WIDTH) as u16);
        Popup { title: "Keys", width, lines: lines.collect(), focus: self.focus.min(height - 1), hints }
    }
}
