//! Triangles. One points up if its column and row add up to an even number.

use super::lattice::Lattice;
use crate::world::Direction::{East, North, South, West};

const ROOT_3: f64 = 1.732_050_807_568_877_2;

pub(super) static LATTICE: Lattice = Lattice {
    sides: |x, y| East.bit() | West.bit() | [South, North][(x + y) as usize % 2].bit(),
    centre: |x, y| ((x + 1) as f64 * ROOT_3 / 2.0, y as f64 * 1.5 + 1.0 - ((x + y) & 1) as f64 / 2.0),
    pitch: (ROOT_3 / 2.0, 1.5),
    wall_length: ROOT_3,
    moves_between,
};

/// The walls lie on three families of parallel lines, and a move crosses one line.
fn moves_between(a: (u32, u32), b: (u32, u32)) -> u32 {
    let strips = |(x, y): (u32, u32)| [y as i32, (x + y) as i32 >> 1, (x as i32 - y as i32 + 1) >> 1];
    strips(a).into_iter().zip(strips(b)).map(|(a, b)| a.abs_diff(b)).sum()
}
