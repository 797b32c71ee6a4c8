//! The theme and the wall style that the user last chose in the app.

use super::stored::Stored;
use crate::render::{Named, ThemeName, WallStyle};

#[derive(Default)]
pub(super) struct Settings {
    pub(super) theme: Option<ThemeName>,
    pub(super) walls: Option<WallStyle>,
}

impl Stored for Settings {
    const NAME: &str = "settings";

    fn read_record(&mut self, words: &[&str]) -> Option<()> {
        match words {
            ["theme", name] => self.theme = Some(Named::named(name)?),
            ["walls", name] => self.walls = Some(Named::named(name)?),
            _ => return None,
        }
        Some(())
    }

    fn records(&self) -> Vec<String> {
        let theme = self.theme.map(|theme| format!("theme {}", theme.name()));
        theme.into_iter().chain(self.walls.map(|walls| format!("walls {}", walls.name()))).collect()
    }
}
