//! Colours. Fills are mid-tones that bring their own text colour, so they hold on dark and light backgrounds, and the
//! states differ along blue and orange, which red-green colour blindness keeps apart.

use ratatui::style::{Color, Modifier, Style};

use super::{Colours, Look, Role};

/// One colour at each depth: true, 256 and 16.
#[derive(Clone, Copy)]
struct Swatch(u32, u8, Color);

const WAVE: [Swatch; 7] = [
    Swatch(0x0f8f86, 30, Color::Cyan),
    Swatch(0x14849f, 31, Color::Blue),
    Swatch(0x1d78b4, 32, Color::Cyan),
    Swatch(0x2b69be, 25, Color::Blue),
    Swatch(0x455fc4, 26, Color::Cyan),
    Swatch(0x5d56c0, 62, Color::Blue),
    Swatch(0x7250b4, 61, Color::Cyan),
];
const BACKWARD_WAVE: [Swatch; 7] = [
    Swatch(0x7d3c74, 53, Color::Red),
    Swatch(0x8a3c72, 89, Color::Magenta),
    Swatch(0x973e70, 125, Color::Red),
    Swatch(0xa3436d, 132, Color::Magenta),
    Swatch(0xab4b69, 131, Color::Red),
    Swatch(0xb05566, 95, Color::Magenta),
    Swatch(0xb26065, 96, Color::Red),
];
const SETS: [Swatch; 12] = [
    Swatch(0x3f7fbf, 32, Color::Blue),
    Swatch(0x3f9f8f, 36, Color::Cyan),
    Swatch(0x8f6fbf, 97, Color::Magenta),
    Swatch(0xbf8f3f, 136, Color::Yellow),
    Swatch(0x6f9f4f, 65, Color::Green),
    Swatch(0xbf6f6f, 131, Color::Red),
    Swatch(0x5f6fcf, 62, Color::Blue),
    Swatch(0x4fa7c7, 74, Color::Cyan),
    Swatch(0xb76fa7, 133, Color::Magenta),
    Swatch(0xc77f57, 173, Color::Yellow),
    Swatch(0x8f9f47, 106, Color::Green),
    Swatch(0x7f8fa7, 103, Color::Red),
];
const COSTS: [Swatch; 3] =
    [Swatch(0xa9a06b, 143, Color::Green), Swatch(0x94793f, 137, Color::Green), Swatch(0x7a5224, 94, Color::Red)];
const GREY: Swatch = Swatch(0x808488, 244, Color::DarkGray);
const ACCENT: Swatch = Swatch(0x2a93c9, 32, Color::Cyan);
const AMBER: Swatch = Swatch(0xcf8a00, 172, Color::Yellow);
const GREEN: Swatch = Swatch(0x238a47, 28, Color::Green);
const RED: Swatch = Swatch(0xd23f3a, 160, Color::Red);
const BLACK: Swatch = Swatch(0x101010, 16, Color::Black);
const WHITE: Swatch = Swatch(0xffffff, 231, Color::White);

/// How a piece of text speaks.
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

    /// The colour of an area; `Reset` for bare ground.
    pub(crate) fn colour(self, role: Role) -> Color {
        swatch(role).map_or(Color::Reset, |swatch| self.pick(swatch))
    }

    /// For a cell in this role, and the text in it.
    pub(crate) fn fill(self, role: Role) -> Style {
        let is_marker = role >= Role::Current;
        let style = if is_marker { Style::new().bold() } else { Style::new() };
        match swatch(role) {
            _ if !self.has_colour() => {
                if is_marker {
                    style.reversed()
                } else {
                    style
                }
            }
            None => style,
            Some(_) if matches!(role, Role::Faint | Role::Cost(_) | Role::Hidden | Role::Wall) => self.ink(role),
            Some(swatch) => style.bg(self.pick(swatch)).fg(self.pick(self.text_on(swatch))),
        }
    }

    /// For lines and signs in this role on the terminal's own background.
    pub(crate) fn ink(self, role: Role) -> Style {
        match role {
            Role::Faint | Role::Hidden => self.tone(Tone::Quiet),
            Role::Path if self.0.colours == Colours::Sixteen => Style::new().fg(Color::LightRed).bold(),
            Role::Path => self.text(AMBER).bold(),
            Role::Track => self.text(Swatch(0xc257c2, 170, Color::Magenta)).bold(),
            Role::Explored(_) => self.text(ACCENT),
            _ => Style::new().fg(self.colour(role)),
        }
    }

    /// For a route's line where it crosses a fill of this colour.
    pub(crate) fn line(self, role: Role, over: Color) -> Style {
        let is_light = [Role::Frontier, Role::Track, Role::Path, Role::Choice, Role::Current]
            .iter()
            .any(|&light| self.colour(light) == over);
        match role {
            _ if over == Color::Reset => self.ink(role),
            _ if is_light => self.text(BLACK).bold(),
            Role::Path => Style::new().fg(self.colour(role)).bold(),
            _ => self.text(WHITE).bold(),
        }
    }

    pub(crate) fn tone(self, tone: Tone) -> Style {
        match tone {
            Tone::Normal => Style::new(),
            // Among 16 colours, the only grey is the background of some palettes.
            Tone::Quiet if matches!(self.0.colours, Colours::None | Colours::Sixteen) => Modifier::DIM.into(),
            Tone::Quiet => self.text(GREY),
            Tone::Strong => Style::new().bold(),
            Tone::Accent => self.text(ACCENT).bold(),
            Tone::Selected => Style::new().reversed().bold(),
            Tone::Good => self.text(Swatch(0x2aa05a, 35, Color::Green)).bold(),
            Tone::Warning => self.text(Swatch(AMBER.0, AMBER.1, Color::Magenta)).bold(),
            Tone::Bad => self.text(Swatch(0xe5534b, 167, Color::Red)).bold(),
        }
    }

    fn text(self, swatch: Swatch) -> Style {
        Style::new().fg(self.pick(swatch))
    }

    fn text_on(self, Swatch(rgb, _, named): Swatch) -> Swatch {
        let [_, red, green, blue] = rgb.to_be_bytes().map(u32::from);
        let is_dark = match self.0.colours {
            Colours::Sixteen => matches!(named, Color::Blue | Color::Magenta | Color::Red | Color::DarkGray),
            _ => 3 * red + 6 * green + blue < 1400,
        };
        if is_dark { WHITE } else { BLACK }
    }

    fn pick(self, Swatch(rgb, indexed, named): Swatch) -> Color {
        match self.0.colours {
            Colours::None => Color::Reset,
            Colours::Sixteen => named,
            Colours::Indexed => Color::Indexed(indexed),
            Colours::True => Color::from_u32(rgb),
        }
    }
}

fn swatch(role: Role) -> Option<Swatch> {
    // Up the gradient and down again, so that it can repeat without a seam.
    let swing = |shade: u8| usize::from(shade.min(Role::SHADES - shade));
    Some(match role {
        Role::Plain => return None,
        Role::Faint => Swatch(0x4c5055, 239, Color::DarkGray),
        Role::Hidden => Swatch(0x3c3f43, 237, Color::DarkGray),
        Role::Wall => Swatch(0x666a71, 242, Color::Gray),
        Role::Seam => Swatch(0x24272c, 235, Color::Gray),
        Role::Cost(level) => COSTS[usize::from(level - 1)],
        Role::Set(set) => SETS[usize::from(set) % SETS.len()],
        Role::Filled => Swatch(0x7d5565, 95, Color::Magenta),
        Role::Explored(shade) => WAVE[swing(shade)],
        Role::Backward(shade) => BACKWARD_WAVE[swing(shade)],
        Role::Frontier => Swatch(0xf08c1e, 208, Color::Yellow),
        Role::Track => Swatch(0xd98ae0, 176, Color::LightMagenta),
        Role::Path => Swatch(0xffe14d, 220, Color::LightYellow),
        Role::Choice => Swatch(0x8fd8e8, 116, Color::LightCyan),
        Role::Current | Role::Player => Swatch(0xff7ab8, 211, Color::LightMagenta),
        Role::Start => GREEN,
        Role::Goal => RED,
    })
}
