//! What the user's terminal can show, and how the user likes it drawn.

use clap::ValueEnum;

use super::colour::{Background, Colours, is_dark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum WallStyle {
    #[default]
    Light,
    Rounded,
    Heavy,
    Double,
    Solid,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum ThemeName {
    #[default]
    Ocean,
    Hedge,
    Dusk,
    #[value(alias = "color-blind", alias = "colorblind", alias = "colourblind")]
    ColourBlind,
}

/// A choice that a flag names, a key goes round, and the settings file keeps.
pub(crate) trait Named: ValueEnum + Copy + PartialEq {
    /// After the last comes the first.
    fn next(self) -> Self {
        let all = Self::value_variants();
        all[all.iter().position(|&each| each == self).map_or(0, |index| (index + 1) % all.len())]
    }

    fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
    }

    fn named(name: &str) -> Option<Self> {
        Self::from_str(name, true).ok()
    }
}

impl Named for ThemeName {}

impl Named for WallStyle {}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Look {
    pub(crate) colours: Colours,
    /// The colours come from the environment alone, so the terminal may know better.
    pub(crate) are_colours_guessed: bool,
    pub(crate) background: Background,
    /// The user has named the background, so the terminal's word does not count.
    pub(crate) is_background_chosen: bool,
    pub(crate) ascii: bool,
    /// Its fonts have few glyphs, and it has no bright backgrounds.
    pub(crate) is_linux_console: bool,
    pub(crate) walls: WallStyle,
    pub(crate) theme: ThemeName,
    /// A flag has named the wall style, so the remembered one does not count.
    pub(crate) are_walls_chosen: bool,
    pub(crate) is_theme_chosen: bool,
}

impl Look {
    /// Takes up what the user chose in an earlier run, unless a flag has overridden it.
    pub(crate) fn recall(&mut self, theme: Option<ThemeName>, walls: Option<WallStyle>) {
        self.theme = theme.filter(|_| !self.is_theme_chosen).unwrap_or(self.theme);
        self.walls = walls.filter(|_| !self.are_walls_chosen).unwrap_or(self.walls);
    }

    /// The terminal has said that it shows 24-bit colour.
    pub(crate) fn learn_true_colour(&mut self) {
        if self.are_colours_guessed {
            self.colours = Colours::True;
        }
    }

    /// The terminal has named its background's red, green and blue.
    pub(crate) fn learn_background(&mut self, rgb: [u8; 3]) {
        if !self.is_background_chosen {
            self.background = if is_dark(rgb) { Background::Dark } else { Background::Light };
        }
    }
}
