//! `N`: what the reader passed over or assumed in the file on show.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::dialog::{Dialog, Popup, Reply};
use crate::render::{Theme, wrapped};
use crate::terminal::{Arrow, Key};
use crate::tui::advice::without_flags;

const WIDTH: u16 = 72;

struct NotesDialog {
    notes: Vec<String>,
    /// The first note on show.
    first: usize,
}

pub(crate) fn notes(notes: &[String]) -> Box<dyn Dialog> {
    let none = notes.is_empty().then(|| "There are none: nothing was passed over or assumed.".to_owned());
    Box::new(NotesDialog { notes: notes.iter().map(|note| without_flags(note)).chain(none).collect(), first: 0 })
}

impl Dialog for NotesDialog {
    fn press(&mut self, key: Key) -> Reply {
        match key {
            Key::Esc | Key::Enter | Key::Char('N') => return Reply::Close,
            Key::Arrow(Arrow::Down) => self.first = (self.first + 1).min(self.notes.len() - 1),
            Key::Arrow(Arrow::Up) => self.first = self.first.saturating_sub(1),
            _ => return Reply::Pass,
        }
        Reply::Stay
    }

    fn popup(&self, room: Size, _theme: Theme) -> Popup {
        let width = room.width.min(WIDTH);
        let bulleted = |note: &String| {
            let lines = wrapped(note, usize::from(width) - 2).into_iter().enumerate();
            lines.map(|(row, line)| Line::raw(format!("{} {line}", if row == 0 { '-' } else { ' ' })))
        };
        let lines: Vec<_> = self.notes[self.first..].iter().flat_map(bulleted).collect();
        let mut hints = vec![("esc", "close")];
        hints.extend((self.first > 0 || lines.len() > room.height.into()).then_some(("↑↓", "scroll")));
        Popup { title: "Notes on this file", width, lines, focus: 0, hints }
    }
}
