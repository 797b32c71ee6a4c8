//! The colour of each role. Fills are mid-tones, which hold on dark and light backgrounds. The states of a search differ
//! along blue and orange, which red-green colour blindness keeps apart.

use ratatui::style::Color;

use crate::render::colour::{Swatch, mix};
use crate::render::{Background, Role};

/// Both waves are dark throughout, so that a path keeps one colour across them.
const WAVE: [Swatch; 7] = [
    Swatch(0x0b7f78, 23, Color::Blue),
    Swatch(0x117892, 24, Color::Blue),
    Swatch(0x1c72ad, 25, Color::Blue),
    Swatch(0x2b69be, 26, Color::Blue),
    Swatch(0x455fc4, 62, Color::Blue),
    Swatch(0x5d56c0, 61, Color::Blue),
    Swatch(0x7250b4, 97, Color::Blue),
];
const BACKWARD_WAVE: [Swatch; 7] = [
    Swatch(0x7d3c74, 53, Color::Magenta),
    Swatch(0x8a3c72, 90, Color::Magenta),
    Swatch(0x973e70, 89, Color::Magenta),
    Swatch(0xa3436d, 125, Color::Magenta),
    Swatch(0xab4b69, 126, Color::Magenta),
    Swatch(0xad5264, 95, Color::Magenta),
    Swatch(0xa95a5f, 96, Color::Magenta),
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
/// From near to far. It grows steadily darker, so its order is plain without telling hues apart.
const HEAT: [Swatch; 6] = [
    Swatch(0xffd23f, 220, Color::LightYellow),
    Swatch(0xf98e2b, 208, Color::Yellow),
    Swatch(0xe2504f, 167, Color::LightRed),
    Swatch(0xb0307e, 126, Color::Red),
    Swatch(0x7230a0, 55, Color::Magenta),
    Swatch(0x343a9c, 19, Color::Blue),
];
pub(super) const GREY: Swatch = Swatch(0x808488, 244, Color::DarkGray);
pub(super) const BLUE: Swatch = Swatch(0x2a93c9, 32, Color::Cyan);
pub(super) const AMBER: Swatch = Swatch(0xe09000, 172, Color::Yellow);
pub(super) const GREEN: Swatch = Swatch(0x2aa05a, 35, Color::Green);
pub(super) const RED: Swatch = Swatch(0xe5534b, 167, Color::Red);
pub(super) const VIOLET: Swatch = Swatch(0xc257c2, 170, Color::Magenta);

/// None for bare ground.
pub(super) fn swatch(role: Role, background: Background) -> Option<Swatch> {
    // Up the gradient and down again, so that it can repeat without a seam.
    let swing = |shade: u8| usize::from(shade.min(Role::SHADES - shade));
    let is_light = background == Background::Light;
    // The light grey of 16 colours is all but white.
    let wall = if background == Background::Dark { Color::Gray } else { Color::DarkGray };
    Some(match role {
        Role::Plain => return None,
        Role::SideStreet if is_light => Swatch(0xaeb3ba, 249, Color::Gray),
        Role::SideStreet => Swatch(0x585d64, 240, Color::DarkGray),
        Role::Faint if is_light => Swatch(0xc4c8ce, 251, Color::Gray),
        Role::Faint => Swatch(0x4c5055, 239, Color::DarkGray),
        Role::Hidden if is_light => Swatch(0xd4d7db, 252, Color::Gray),
        Role::Hidden => Swatch(0x3c3f43, 238, Color::DarkGray),
        Role::Wall => Swatch(0x73777e, 243, wall),
        Role::Seam => Swatch(0x24272c, 235, wall),
        Role::Cost(level) => COSTS[usize::from(level - 1)],
        Role::Set(set) => SETS[usize::from(set) % SETS.len()],
        Role::Heat(level) => heat(level),
        Role::Filled => Swatch(0x7d5565, 95, Color::Magenta),
        Role::Explored(shade) => WAVE[swing(shade)],
        Role::Backward(shade) => BACKWARD_WAVE[swing(shade)],
        Role::Frontier => Swatch(0xf08c1e, 208, Color::Yellow),
        Role::Track => Swatch(0xd98ae0, 176, Color::LightMagenta),
        Role::Path if is_light => Swatch(0xffd21f, 220, Color::LightRed),
        Role::Path => Swatch(0xffe14d, 220, Color::LightYellow),
        Role::Choice => Swatch(0x8fd8e8, 116, if is_light { Color::Green } else { Color::LightCyan }),
        Role::Current | Role::Player => Swatch(0xff7ab8, 211, Color::LightMagenta),
        Role::Landmark => Swatch(0x7a4fc9, 97, Color::Magenta),
        Role::Start => Swatch(0x1d8140, 28, Color::Green),
        Role::Goal => Swatch(0xd23f3a, 160, Color::Red),
    })
}

fn heat(level: u8) -> Swatch {
    let along = f32::from(level) / f32::from(Role::HEATS - 1) * (HEAT.len() - 1) as f32;
    let (from, to) = (HEAT[along as usize], HEAT[along.ceil() as usize]);
    let named = HEAT[usize::from(level) * HEAT.len() / usize::from(Role::HEATS)].2;
    Swatch::of(mix(from.rgb(), to.rgb(), along.fract()), named)
}
