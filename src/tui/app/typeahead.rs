//! Keys pressed while a maze is being loaded, written or edited. They are kept as keys, since each may change what the
//! next one means.

use super::App;
use crate::terminal::Key;
use crate::tui::keys::Action;

const MOST_WAITING: usize = 1024;

impl App {
    /// Keeps a key for later unless it can be answered now, and says whether it did.
    pub(super) fn hold(&mut self, key: Key) -> bool {
        let opens_dialog = |key: &Key| {
            use Action::*;
            matches!(self.action(*key), Some(Write | Palette | Find | Options | Race | Empty | Label))
        };
        let can_wait = match self.action(key) {
            _ if self.controller.is_some() && !self.is_occupied() || key == Key::Ctrl('c') => false,
            Some(Action::Leave) => self.loading.is_none(),
            // These letters are being typed into a dialog that has not opened yet.
            _ if self.typeahead.iter().any(opens_dialog) => true,
            Some(Action::Quit | Action::Keys) => false,
            Some(Action::NewMaze | Action::Surprise | Action::Generate | Action::Open) => {
                self.writing.is_some() || self.is_editing()
            }
            _ => true,
        };
        if can_wait && !self.is_excess_repeat(key) && self.typeahead.len() < MOST_WAITING {
            self.typeahead.push(key);
        }
        can_wait
    }

    /// A held key repeats faster than a large map can be edited, and must not leave the app far behind.
    fn is_excess_repeat(&self, key: Key) -> bool {
        use Action::*;
        let edits = matches!(self.action(key), Some(Undo | Redo | Mark | Erase | Carry | OneWay));
        edits && self.is_editing() && self.typeahead.ends_with(&[key; 2])
    }

    pub(super) fn release_keys(&mut self) {
        if self.is_occupied() || self.controller.is_none() || self.typeahead.is_empty() {
            return;
        }
        // A dialog that has opened since is not what they were meant for.
        let newer = self.dialog.take();
        std::mem::take(&mut self.typeahead).into_iter().for_each(|key| self.press(key));
        self.dialog = newer.or(self.dialog.take());
    }
}
