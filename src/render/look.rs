//! What the user's terminal can show, and how the user likes it drawn.

use super::colour::{Background, Colours, is_dark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum WallStyle {
    #[default]
    Light,
    Rounded,
    Heavy,
    Double,
    Solid,
}

impl WallStyle {
    /// After the last comes the first.
    pub(crate) fn next(self) -> Self {
        let all = <Self as clap::ValueEnum>::value_variants();
        all[(self as usize + 1) % all.len()]
    }
}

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
}

impl Look {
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
