//! Starting a level of the game.

use super::App;
use crate::tui::document::Document;
use crate::tui::modes::{Level, Levels};
use crate::tui::notice::Notice;
use crate::tui::request::Request;
use crate::tui::scores::Scores;
use crate::tui::stored;

impl App {
    /// Takes the game up at the level that the player has reached.
    pub(super) fn resume_game(&mut self) {
        let (scores, complaint) = stored::load::<Scores>(self.host.data_folder.as_deref());
        self.request(Request::Level(scores.level_reached(), scores));
        self.tell(complaint.map(Notice::failure));
    }

    /// A level is small, so it is made at once, and keys typed ahead find it there.
    pub(super) fn start_level(&mut self, number: u32, scores: Scores) {
        let (level, maze) = Level::make(number);
        self.loading = None;
        let controller = self.show(Document::new(maze, format!("level-{}", level.number())), None);
        controller.enter(Box::new(Levels::new(level, scores, &controller.workspace)));
    }
}
