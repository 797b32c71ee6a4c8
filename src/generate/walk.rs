//! The random walk that the two unbiased generators share.

use super::carving::Carving;
use super::observer::BuildObserver;
use crate::world::{Direction, Node, Size};

/// The side by which a walk leaves `cell`, on a grid of two cells or more.
///
/// A single row or column has only one maze, and a walk along it would take the square of its length to find it.
/// There the walk heads straight for `end`.
#[inline]
pub(super) fn wander(carving: &mut Carving<impl BuildObserver>, cell: Node, end: Node) -> Direction {
    let side =
        if is_corridor(carving.size) { carving.size.heading(cell, end) } else { carving.rng.side(carving.sides(cell)) };
    side.expect("a walk that is not over has somewhere to go")
}

/// A walk takes at least the square of the longer side, however few the cells.
pub(super) fn is_watchable(size: Size) -> bool {
    size.cells() <= 160_000 && (is_corridor(size) || size.width().max(size.height()) <= 1500)
}

fn is_corridor(size: Size) -> bool {
    size.width() == 1 || size.height() == 1
}
