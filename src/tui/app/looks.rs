//! The theme and the wall style, which are remembered between runs.

use super::App;
use crate::render::Named;
use crate::tui::notice::Notice;
use crate::tui::settings::Settings;
use crate::tui::stored;

impl App {
    pub(super) fn recall_settings(&mut self) {
        let (settings, complaint) = stored::load::<Settings>(self.host.config_folder.as_deref());
        self.theme.0.recall(settings.theme, settings.walls);
        self.tell(complaint.map(Notice::failure));
    }

    pub(super) fn next_theme(&mut self) {
        let theme = self.theme.0.theme.next();
        self.theme.0.theme = theme;
        self.remember(format!("Theme: {}", theme.name()), &mut |settings| settings.theme = Some(theme));
    }

    pub(super) fn next_wall_style(&mut self) {
        let walls = self.theme.0.walls.next();
        self.theme.0.walls = walls;
        self.remember(format!("Walls: {}", walls.name()), &mut |settings| settings.walls = Some(walls));
    }

    /// Only what a key has changed is kept, so a flag lasts for one run.
    fn remember(&mut self, news: String, change: &mut dyn FnMut(&mut Settings)) {
        let complaint = stored::update(self.host.config_folder.as_deref(), change).1;
        self.tell(Some(complaint.map_or(Notice::plain(news), Notice::failure)));
    }
}
