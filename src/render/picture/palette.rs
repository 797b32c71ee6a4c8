//! The pictures' colours. They differ in lightness or along blue and yellow, never along red and green alone.

use std::fmt;

use crate::replay::Zone;
use crate::world::{Node, Tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Colour(pub(super) [u8; 3]);

pub(super) const PAPER: Colour = Colour([0xff, 0xff, 0xff]);
/// The floor of a maze that has paper among its passages.
pub(super) const FLOOR: Colour = Colour([0xf5, 0xeb, 0xd3]);
pub(super) const INK: Colour = Colour([0x23, 0x2a, 0x35]);
pub(super) const FAINT: Colour = Colour([0x5c, 0x66, 0x73]);
pub(super) const ROAD: Colour = Colour([0xa9, 0xb1, 0xbc]);
pub(super) const RULE: Colour = Colour([0xd5, 0xda, 0xe1]);
pub(super) const EXPLORED: Colour = Colour([0xbf, 0xdf, 0xf7]);
pub(super) const FRONTIER: Colour = Colour([0xff, 0xc9, 0x47]);
pub(super) const PATH: Colour = Colour([0xc8, 0x32, 0x14]);
pub(super) const START: Colour = Colour([0x0b, 0x5c, 0xad]);
pub(super) const GOAL: Colour = Colour([0x8f, 0x1d, 0x0a]);
/// The lines of a plot, each dark enough for its name. Names stand beside the lines, so colour is never the only clue.
pub(super) const SERIES: [Colour; 8] = [
    START,
    PATH,
    Colour([0x00, 0x80, 0x62]),
    Colour([0x8a, 0x4f, 0xb5]),
    Colour([0xa8, 0x6e, 0x00]),
    INK,
    Colour([0x1b, 0x8f, 0xc9]),
    Colour([0xc2, 0x4f, 0x8c]),
];
/// A cell that a generator has not got to.
pub(super) const UNCARVED: Colour = Colour([0x9a, 0xa3, 0xb0]);
/// From the first cells carved to the last.
pub(super) const AGES: [Colour; 8] = [
    Colour([0x0b, 0x3c, 0x7d]),
    Colour([0x14, 0x62, 0xb0]),
    Colour([0x2f, 0x8b, 0xd0]),
    Colour([0x69, 0xb4, 0xe4]),
    Colour([0xb0, 0xda, 0xee]),
    Colour([0xf6, 0xf0, 0xc8]),
    Colour([0xff, 0xe0, 0x8a]),
    FRONTIER,
];
/// Tints that tell a generator's disjoint sets apart.
pub(super) const SETS: [Colour; 7] = [
    EXPLORED,
    Colour([0xff, 0xe3, 0x9e]),
    Colour([0xc4, 0xea, 0xd0]),
    Colour([0xf9, 0xcb, 0xc0]),
    Colour([0xd9, 0xce, 0xf2]),
    Colour([0xf4, 0xf6, 0xd8]),
    Colour([0x9f, 0xd8, 0xdf]),
];

/// The explored nodes from the start of a search to its end. Only the hue changes, since darkness stands for cost.
const WAVE: [Colour; 3] = [Colour([0xb9, 0xec, 0xd4]), EXPLORED, Colour([0xd6, 0xbf, 0xf4])];
/// The same for thin lines.
const DEEP_WAVE: [Colour; 3] = [Colour([0x12, 0x9c, 0x78]), Colour([0x2f, 0x86, 0xd0]), Colour([0x86, 0x4c, 0xd0])];
pub(super) const LAST_SHADE: u8 = 24;

/// The shade at a share of the wave, from 0 to 1.
pub(super) fn shade(share: f32) -> u8 {
    (share * f32::from(LAST_SHADE) + 0.5) as u8
}

/// How many shades lie between the cheapest tile and the dearest.
const SHADES: f32 = 8.0;

impl Colour {
    pub(super) fn of(zone: Zone) -> Self {
        match zone {
            Zone::Unexplored => PAPER,
            Zone::Frontier => FRONTIER,
            Zone::Explored => EXPLORED,
        }
    }

    pub(super) fn of_wave(shade: u8, is_deep: bool) -> Self {
        let (stops, half) = (if is_deep { DEEP_WAVE } else { WAVE }, u16::from(LAST_SHADE / 2));
        let (end, far) = (stops[if u16::from(shade) < half { 0 } else { 2 }], half.abs_diff(shade.into()));
        Self([0, 1, 2].map(|at| ((u16::from(stops[1].0[at]) * (half - far) + u16::from(end.0[at]) * far) / half) as u8))
    }

    /// A tile on this ground, the darker the dearer.
    pub(super) fn of_tile(self, tiles: &Tiles, tile: Node) -> Self {
        let (cheapest, dearest) = tiles.cost_range();
        if !tiles.is_open(tile) {
            return INK;
        }
        self.shaded((tiles.units(tile) - cheapest) as f32 / (dearest - cheapest).max(1) as f32)
    }

    /// `dearness` runs from 0 to 1.
    pub(super) fn shaded(self, dearness: f32) -> Self {
        let light = 1.0 - 0.42 * (dearness * SHADES).ceil() / SHADES;
        Self(self.0.map(|channel| (f32::from(channel) * light) as u8))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}
