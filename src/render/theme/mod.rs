//! Roles and tones as styles, legible at the terminal's depth of colour and on its background.

mod palette;
#[cfg(test)]
mod tests;

use ratatui::style::{Color, Modifier, Style};

use super::colour::{Swatch, rgb_of, text_on};
use super::{Background, Colours, Look, Role};

/// The emphasis of a piece of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Normal,
    Quiet,
    Strong,
    Accent,
    Selected,
    Good,
    Warning,
    Bad,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Theme(pub(crate) Look);

impl Theme {
    pub(crate) fn has_colour(self) -> bool {
        self.0.colours != Colours::None
    }

    /// Whether a character can show two pixels, as coloured half blocks.
    pub(crate) fn has_pixels(self) -> bool {
        self.has_colour() && !self.0.ascii
    }

    pub(crate) fn has_braille(self) -> bool {
        !self.0.ascii && !self.0.is_linux_console
    }

    /// The colour of an area; `Reset` for bare ground.
    pub(crate) fn colour(self, role: Role) -> Color {
        palette::swatch(role, self.0.background).map_or(Color::Reset, |swatch| swatch.at(self.0.colours))
    }

    /// For a cell in this role, and the text in it.
    pub(crate) fn fill(self, role: Role) -> Style {
        let (colour, is_marker) = (self.colour(role), role >= Role::Current);
        match role {
            _ if !self.has_colour() && is_marker => Style::new().bold().reversed(),
            _ if colour == Color::Reset => Style::new(),
            _ if role.is_texture() => self.ink(role),
            _ if is_marker => self.bold(text_on(colour)).bg(colour),
            _ => Style::new().fg(text_on(colour)).bg(colour),
        }
    }

    /// For lines and signs in this role on the terminal's own background.
    pub(crate) fn ink(self, role: Role) -> Style {
        match role {
            Role::Faint | Role::Hidden => self.tone(Tone::Quiet),
            Role::SideStreet if matches!(self.0.colours, Colours::None | Colours::Sixteen) => self.tone(Tone::Quiet),
            _ if role.is_texture() => Style::new().fg(self.colour(role)),
            // Amber is close to the frontier's orange, but only it can be read on white.
            Role::Path if self.0.background == Background::Dark => self.bold(self.colour(role)),
            Role::Path => self.bold(self.legible(palette::AMBER)),
            Role::Track => self.bold(self.legible(palette::VIOLET)),
            Role::Explored(_) => Style::new().fg(self.legible(palette::BLUE)),
            _ => {
                Style::new().fg(palette::swatch(role, self.0.background).map_or(Color::Reset, |own| self.legible(own)))
            }
        }
    }

    /// For a route's line where it crosses a fill of this colour.
    pub(crate) fn line(self, role: Role, over: Color) -> Style {
        let plain = text_on(over);
        let is_dark = plain == Color::White || rgb_of(plain) == Some([255; 3]);
        match role {
            _ if over == Color::Reset => self.ink(role),
            // Its yellow, whatever the terminal's own background is.
            Role::Path if is_dark => self.bold(Self(Look { background: Background::Dark, ..self.0 }).colour(role)),
            _ => self.bold(plain),
        }
    }

    pub(crate) fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Normal => Style::new(),
            // Among 16 colours, the only grey is the background of some dark palettes.
            Tone::Quiet if self.0.colours == Colours::Sixteen && self.0.background == Background::Light => {
                Style::new().fg(Color::DarkGray)
            }
            Tone::Quiet if matches!(self.0.colours, Colours::None | Colours::Sixteen) => Modifier::DIM.into(),
            Tone::Quiet => Style::new().fg(self.legible(palette::GREY)),
            Tone::Strong => Style::new().bold(),
            Tone::Accent => self.bold(self.legible(palette::BLUE)),
            Tone::Selected => Style::new().reversed().bold(),
            Tone::Good => self.bold(self.legible(palette::GREEN)),
            Tone::Warning => self.bold(self.legible(Swatch(palette::AMBER.0, palette::AMBER.1, Color::Magenta))),
            Tone::Bad => self.bold(self.legible(palette::RED)),
        }
    }

    pub(crate) fn emboldened(self, style: Style) -> Style {
        style.fg.map_or(style.bold(), |colour| style.patch(self.bold(colour)))
    }

    fn legible(self, swatch: Swatch) -> Color {
        swatch.legible(self.0.colours, self.0.background)
    }

    /// Many terminals draw the first eight colours in their bright forms when bold, which would undo their contrast.
    fn bold(self, colour: Color) -> Style {
        let would_pale = colour == Color::Black
            || (self.0.background != Background::Dark && matches!(colour, Color::Red | Color::Blue | Color::Magenta));
        if would_pale { Style::new().fg(colour) } else { Style::new().fg(colour).bold() }
    }
}
