//! The colour of each role in each theme. Fills are mid-tones, which hold on dark and light backgrounds.

use ratatui::style::Color::{self, *};

use crate::render::colour::{Ramp, Swatch};
use crate::render::{Background, Look, Role, ThemeName};

/// What a theme chooses: the colours of a search.
pub(super) struct Palette {
    /// Each grows steadily lighter, so that its order is plain without telling hues apart.
    forward: Ramp,
    backward: Ramp,
    layer: Swatch,
    /// From the last to be taken to the next.
    frontier: [Swatch; 3],
    current: Swatch,
    start: Swatch,
    goal: Swatch,
    /// A route on a background that may be light, where its yellow cannot be read. None for the terminal's own text.
    pub(super) route_ink: Option<Swatch>,
    pub(super) wall_ink: Option<Swatch>,
    pub(super) good: Swatch,
}

const OCEAN: Palette = Palette {
    forward: Ramp(
        &[0x42288f, 0x3545b5, 0x1f6cc9, 0x1295c2, 0x22bcae],
        &[20, 26, 32, 38, 44, 43],
        &[Blue, LightBlue, Cyan],
    ),
    backward: Ramp(&[0x5e2257, 0x962f72, 0xc94a85, 0xe87f9b], &[53, 89, 125, 162, 168, 175], &[Magenta, Red, LightRed]),
    layer: Swatch(0x9df2dc, 152, LightCyan),
    frontier: [Swatch(0x7d4a1c, 94, DarkGray), Swatch(0xb3651b, 130, DarkGray), Swatch(0xff9626, 208, Yellow)],
    current: Swatch(0xff7ab8, 211, LightMagenta),
    start: Swatch(0x1d8140, 28, Green),
    goal: Swatch(0xd23f3a, 160, Red),
    route_ink: Some(Swatch(0xe0155a, 161, Magenta)),
    wall_ink: None,
    good: GREEN,
};

const HEDGE: Palette = Palette {
    forward: Ramp(&[0x14504a, 0x1c7348, 0x46963c, 0x86b842], &[23, 29, 28, 34, 70, 106, 112], &[Cyan, Green]),
    layer: Swatch(0xcfec95, 150, LightGreen),
    start: Swatch(0x2563c9, 26, Blue),
    wall_ink: Some(Swatch(0x5aa85a, 71, Green)),
    ..OCEAN
};

const DUSK: Palette = Palette {
    forward: OCEAN.backward,
    backward: OCEAN.forward,
    layer: Swatch(0xffc9c2, 217, LightMagenta),
    frontier: [Swatch(0x1c5f68, 23, DarkGray), Swatch(0x1f8f9c, 30, DarkGray), Swatch(0x35d6e6, 44, Cyan)],
    current: Swatch(0xc7b4ff, 183, LightBlue),
    goal: Swatch(0x2563c9, 26, Blue),
    route_ink: None,
    ..OCEAN
};

/// After Okabe and Ito's set. No two states differ along red and green alone.
const COLOUR_BLIND: Palette = Palette {
    forward: Ramp(&[0x123f80, 0x0072b2, 0x56b4e9], &[24, 25, 26, 32, 39, 75], OCEAN.forward.2),
    backward: Ramp(&[0x45453f, 0xa8a8a0], &[238, 240, 242, 244, 246, 248], &[Magenta]),
    layer: Swatch(0xb9e2fb, 153, LightCyan),
    frontier: [Swatch(0x6e3a00, 94, DarkGray), Swatch(0xa34d00, 130, DarkGray), Swatch(0xe87400, 208, Yellow)],
    current: Swatch(0xd9d9d9, 253, LightMagenta),
    start: Swatch(0x7ad6b4, 115, Green),
    goal: Swatch(0xb3380a, 124, Red),
    route_ink: None,
    wall_ink: None,
    good: BLUE,
};

const SETS: [Swatch; 12] = [
    Swatch(0x3f7fbf, 32, Blue),
    Swatch(0x3f9f8f, 36, Cyan),
    Swatch(0x8f6fbf, 97, Magenta),
    Swatch(0xbf8f3f, 136, Yellow),
    Swatch(0x6f9f4f, 65, Green),
    Swatch(0xbf6f6f, 131, Red),
    Swatch(0x5f6fcf, 62, Blue),
    Swatch(0x4fa7c7, 74, Cyan),
    Swatch(0xb76fa7, 133, Magenta),
    Swatch(0xc77f57, 173, Yellow),
    Swatch(0x8f9f47, 106, Green),
    Swatch(0x7f8fa7, 103, Red),
];
const COSTS: [Swatch; 3] = [Swatch(0xa9a06b, 143, Green), Swatch(0x94793f, 137, Green), Swatch(0x7a5224, 94, Red)];
/// From near to far. It grows steadily darker.
const HEAT: Ramp = Ramp(
    &[0xffd23f, 0xf98e2b, 0xe2504f, 0xb0307e, 0x7230a0, 0x343a9c],
    &[221, 215, 214, 208, 209, 203, 167, 161, 125, 126, 90, 91, 55, 54],
    &[LightYellow, Yellow, LightRed, Red, Magenta, Blue],
);
pub(super) const GREY: Swatch = Swatch(0x808488, 244, DarkGray);
pub(super) const BLUE: Swatch = Swatch(0x2a93c9, 32, Cyan);
pub(super) const AMBER: Swatch = Swatch(0xe09000, 172, Magenta);
const GREEN: Swatch = Swatch(0x2aa05a, 35, Green);
pub(super) const RED: Swatch = Swatch(0xe5534b, 167, Red);
pub(super) const VIOLET: Swatch = Swatch(0xc257c2, 170, Magenta);
/// Among 16 colours, the only yellows are the frontier's.
pub(super) const ROUTE: Swatch = Swatch(0xffe14d, 227, White);
/// The line of a track, over a fill.
pub(super) const TRACK: Swatch = Swatch(0xffc2f0, 225, White);

pub(super) fn of(theme: ThemeName) -> &'static Palette {
    match theme {
        ThemeName::Ocean => &OCEAN,
        ThemeName::Hedge => &HEDGE,
        ThemeName::Dusk => &DUSK,
        ThemeName::ColourBlind => &COLOUR_BLIND,
    }
}

/// None for bare ground.
#[inline]
pub(super) fn swatch(role: Role, look: Look) -> Option<Swatch> {
    let (palette, is_light, is_dark) =
        (of(look.theme), look.background == Background::Light, look.background == Background::Dark);
    // The light grey of 16 colours is all but white.
    let wall: Color = if is_dark { Gray } else { DarkGray };
    Some(match role {
        Role::Plain => return None,
        Role::SideStreet if is_light => Swatch(0xaeb3ba, 249, Gray),
        Role::SideStreet => Swatch(0x585d64, 240, DarkGray),
        Role::Faint if is_light => Swatch(0xc4c8ce, 251, Gray),
        Role::Faint => Swatch(0x4c5055, 239, DarkGray),
        Role::Hidden if is_light => Swatch(0xd4d7db, 252, Gray),
        Role::Hidden => Swatch(0x3c3f43, 238, DarkGray),
        Role::Wall => Swatch(0x73777e, 243, wall),
        Role::Seam => Swatch(0x24272c, 235, wall),
        Role::Cost(level) => COSTS[usize::from(level - 1)],
        Role::Set(set) => SETS[usize::from(set) % SETS.len()],
        Role::Heat(level) => HEAT.at(level, Role::HEATS),
        Role::Reached => palette.forward.at(Role::SHADES * 3 / 10, Role::SHADES),
        Role::Explored(shade) => palette.forward.at(shade, Role::SHADES),
        Role::Backward(shade) | Role::Filled(shade) => palette.backward.at(shade, Role::SHADES),
        Role::Layer => palette.layer,
        Role::Waiting(level) => palette.frontier[usize::from(level)],
        Role::Frontier => palette.frontier[usize::from(Role::WAITS)],
        Role::Track => Swatch(0xd98ae0, 176, LightMagenta),
        Role::Path if is_dark => ROUTE,
        Role::Path => Swatch(0xffd21f, 220, LightRed),
        Role::Choice => Swatch(0x8fd8e8, 116, if is_light { Green } else { LightCyan }),
        Role::Current | Role::Player => palette.current,
        Role::Landmark => Swatch(0x7a4fc9, 97, Magenta),
        Role::Start => palette.start,
        Role::Goal => palette.goal,
    })
}
