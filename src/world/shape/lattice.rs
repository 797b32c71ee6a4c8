//! Regular cells in columns and rows.

use super::curve::{Curve, Place, distance};
use crate::world::Direction;

/// A tiling of the plane, in which the centres of neighbours are one unit apart.
pub(super) struct Lattice {
    /// A `Direction::bit` for the step in columns and rows to each neighbour. It repeats every two cells each way.
    pub(super) sides: fn(x: u32, y: u32) -> u8,
    pub(super) centre: fn(x: i64, y: i64) -> Place,
    /// From one column to the next, and one row to the next.
    pub(super) pitch: Place,
    pub(super) wall_length: f64,
    /// The fewest moves between two cells.
    pub(super) moves_between: fn((u32, u32), (u32, u32)) -> u32,
}

impl Lattice {
    /// It runs clockwise round the cell.
    pub(super) fn wall(&self, (x, y): (u32, u32), side: Direction) -> Curve {
        let (x, y, (dx, dy)) = (i64::from(x), i64::from(y), side.offset());
        let (near, far) = ((self.centre)(x, y), (self.centre)(x + dx, y + dy));
        let middle = ((near.0 + far.0) / 2.0, (near.1 + far.1) / 2.0);
        let half = ((near.1 - far.1) * self.wall_length / 2.0, (far.0 - near.0) * self.wall_length / 2.0);
        Curve::Line((middle.0 - half.0, middle.1 - half.1), (middle.0 + half.0, middle.1 + half.1))
    }

    /// The column and row of the cell that holds a place, which is the one with the nearest centre.
    pub(super) fn position_at(&self, place: Place) -> (i64, i64) {
        let (x, y) = ((place.0 / self.pitch.0).floor() as i32, (place.1 / self.pitch.1).floor() as i32);
        let near = (0..9).map(|index| (i64::from(x) + index % 3 - 1, i64::from(y) + index / 3 - 1));
        let away = |&(x, y): &(i64, i64)| distance((self.centre)(x, y), place);
        near.min_by(|a, b| away(a).total_cmp(&away(b))).unwrap_or_default()
    }
}
