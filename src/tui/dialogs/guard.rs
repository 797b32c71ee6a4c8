//! Keeps keys that were typed ahead from answering a question.

use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::dialog::{Dialog, Popup, Reply};
use crate::render::Theme;
use crate::terminal::Key;

struct Guarded {
    dialog: Box<dyn Dialog>,
    is_seen: bool,
}

/// For every dialog that the user has not asked for by its own key. The app gives it no input until it has been seen.
pub(super) fn guarded(dialog: Box<dyn Dialog>) -> Box<dyn Dialog> {
    Box::new(Guarded { dialog, is_seen: false })
}

impl Dialog for Guarded {
    fn press(&mut self, key: Key) -> Reply {
        self.dialog.press(key)
    }

    fn paste(&mut self, text: &str) {
        if self.is_seen {
            self.dialog.paste(text);
        }
    }

    fn click(&mut self, at: Position, room: Size) -> Reply {
        self.dialog.click(at, room)
    }

    fn popup(&self, room: Size, theme: Theme) -> Popup {
        self.dialog.popup(room, theme)
    }

    fn tick(&mut self, patience: Duration) {
        self.dialog.tick(patience);
    }

    fn is_busy(&self) -> bool {
        self.dialog.is_busy()
    }

    fn is_unseen(&self) -> bool {
        !self.is_seen
    }

    fn seen(&mut self) {
        self.is_seen = true;
    }
}
