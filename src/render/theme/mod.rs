//! Roles and tones as styles, legible at the terminal's depth of colour and on its background.

mod palette;
#[cfg(test)]
mod tests;

use ratatui::style::{Color, Modifier, Style};

use super::colour::{Swatch, darkened, mix, text_on};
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
        palette::swatch(role, self.0).map_or(Color::Reset, |swatch| swatch.at(self.0.colours))
    }

    /// For the middle of a cell: nothing where its colour says all. Without colour, digits count tenths of the scale.
    pub(crate) fn sign(self, role: Role) -> char {
        match role {
            _ if self.has_colour() && role.is_wash() => ' ',
            Role::Explored(shade) => char::from(b'0' + shade / (Role::SHADES / 10)),
            _ => role.glyph(),
        }
    }

    /// For a cell in this role, and the text in it.
    pub(crate) fn fill(self, role: Role) -> Style {
        let (colour, is_marker) = (self.colour(role), role >= Role::Current);
        match role {
            _ if !self.has_colour() && is_marker => Style::new().not_dim().bold().reversed(),
            Role::Layer if !self.has_colour() => Style::new().reversed(),
            Role::Frontier if !self.has_colour() => Style::new().bold(),
            Role::Explored(_) | Role::Backward(_) | Role::Waiting(0) if !self.has_colour() => Modifier::DIM.into(),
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
            Role::Path if self.0.background == Background::Dark => self.bold(self.colour(role)),
            Role::Path => self.bold(self.palette().route_ink.map_or(Color::Reset, |ink| self.legible(ink))),
            Role::Track => self.bold(self.legible(palette::VIOLET)),
            // Made light enough for a thin line, the dark end of a gradient would be grey.
            Role::Explored(shade) => {
                Style::new().fg(self.legible(self.own(Role::Explored(Role::SHADES / 2 + shade / 2))))
            }
            Role::Reached => self.ink(Role::Explored(Role::SHADES / 5)),
            Role::Backward(_) | Role::Filled(_) => Style::new().fg(self.legible(self.own(Role::SHORTCUT))),
            // Among 16 colours, grey text is the terminal's own, which is the route's too.
            Role::Waiting(_) if self.0.colours == Colours::Sixteen => self.ink(Role::Frontier),
            _ if role == Role::Plain => Style::new().fg(Color::Reset),
            _ => Style::new().fg(self.legible(self.own(role))),
        }
    }

    /// For walls that are drawn as lines.
    pub(crate) fn wall(self) -> Style {
        self.palette().wall_ink.map_or(Style::new(), |ink| Style::new().fg(self.legible(ink)))
    }

    /// For a route's line where it crosses a fill of this colour.
    pub(crate) fn line(self, role: Role, over: Color) -> Style {
        match role {
            _ if over == Color::Reset => self.ink(role),
            // A route keeps one colour from end to end, and the fill under it gives way.
            Role::Path | Role::Track => {
                let ink = if role == Role::Path { palette::ROUTE } else { palette::TRACK };
                self.bold(ink.at(self.0.colours)).bg(darkened(over, self.0.colours))
            }
            _ => self.bold(text_on(over)),
        }
    }

    /// A faint background for a bar that text runs over, where the terminal's own is known.
    pub(crate) fn tint(self) -> Option<Color> {
        let own = self.own(Role::Explored(Role::SHADES / 2)).rgb();
        match (self.0.colours, self.0.background) {
            (Colours::True, Background::Dark) => {
                Some(Swatch::of(mix(own, [16; 3], 0.76), Color::Reset).at(Colours::True))
            }
            (Colours::True, Background::Light) => {
                Some(Swatch::of(mix(own, [255; 3], 0.87), Color::Reset).at(Colours::True))
            }
            (Colours::Indexed, Background::Dark) => Some(Color::Indexed(235)),
            (Colours::Indexed, Background::Light) => Some(Color::Indexed(255)),
            _ => None,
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
            Tone::Good => self.bold(self.legible(self.palette().good)),
            Tone::Warning => self.bold(self.legible(palette::AMBER)),
            Tone::Bad => self.bold(self.legible(palette::RED)),
        }
    }

    pub(crate) fn emboldened(self, style: Style) -> Style {
        style.fg.map_or(style.bold(), |colour| style.patch(self.bold(colour)))
    }

    fn palette(self) -> &'static palette::Palette {
        palette::of(self.0.theme)
    }

    fn own(self, role: Role) -> Swatch {
        palette::swatch(role, self.0).unwrap_or(palette::GREY)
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
