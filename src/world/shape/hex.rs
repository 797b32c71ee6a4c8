//! Hexagons with flat tops. Odd columns sit half a cell lower.

use super::lattice::Lattice;
use crate::world::Direction::{NorthEast, NorthWest, SouthEast, SouthWest};

const ROOT_3: f64 = 1.732_050_807_568_877_2;

pub(super) static LATTICE: Lattice = Lattice {
    sides: |x, _| 0b1111 | [NorthEast.bit() | NorthWest.bit(), SouthEast.bit() | SouthWest.bit()][x as usize % 2],
    centre: |x, y| (x as f64 * ROOT_3 / 2.0 + 1.0 / ROOT_3, y as f64 + 0.5 + (x & 1) as f64 / 2.0),
    pitch: (ROOT_3 / 2.0, 1.0),
    wall_length: 1.0 / ROOT_3,
    moves_between,
};

/// The distance in axial coordinates.
fn moves_between(a: (u32, u32), b: (u32, u32)) -> u32 {
    let axial = |(x, y): (u32, u32)| (x as i32, y as i32 - x as i32 / 2);
    let (dq, dr) = (axial(a).0 - axial(b).0, axial(a).1 - axial(b).1);
    (dq.unsigned_abs() + dr.unsigned_abs() + (dq + dr).unsigned_abs()) / 2
}
