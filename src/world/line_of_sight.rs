//! Straight lines across a grid, from the middle of one cell to the middle of another.

use std::cmp::Ordering;

use super::grid::{Direction, Size};
use super::space::Node;
use super::tiles::Tiles;

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Size {
    /// In cells, as the crow flies.
    #[inline]
    pub(crate) fn distance(self, from: Node, to: Node) -> f64 {
        let (dx, dy) = self.span(from, to);
        (f64::from(dx) * f64::from(dx) + f64::from(dy) * f64::from(dy)).sqrt()
    }

    /// Each cell that a line enters, with the way that it comes in: diagonally only through a very corner.
    #[inline]
    pub(crate) fn line(self, from: Node, to: Node) -> impl Iterator<Item = (Node, Direction)> {
        use Direction::*;
        let ((x, y), (to_x, to_y), (dx, dy)) = (self.position(from), self.position(to), self.span(from, to));
        let (across, down) = (if to_x < x { West } else { East }, if to_y < y { North } else { South });
        let both = [[SouthEast, NorthEast], [SouthWest, NorthWest]][usize::from(to_x < x)][usize::from(to_y < y)];
        // How much sooner the line meets the next column than the next row, in whole numbers.
        let (dx, dy) = (i64::from(dx), i64::from(dy));
        let (mut cell, mut lead) = (from, dx - dy);
        std::iter::from_fn(move || {
            let (way, change) = match (cell != to).then(|| lead.cmp(&0))? {
                Ordering::Greater => (across, -2 * dy),
                Ordering::Less => (down, 2 * dx),
                Ordering::Equal => (both, 2 * (dx - dy)),
            };
            (cell, lead) = (self.shifted(cell, way), lead + change);
            Some((cell, way))
        })
    }

    /// Every cell that the lines between some waypoints pass through. A path of single moves stays as it is.
    pub(crate) fn cells_under(self, waypoints: &[Node]) -> Vec<Node> {
        let lines = waypoints.windows(2).flat_map(|pair| self.line(pair[0], pair[1])).map(|(cell, _)| cell);
        waypoints.first().copied().into_iter().chain(lines).collect()
    }

    /// Whether a path is waypoints, rather than every cell on the way. A long one is judged by its beginning.
    pub(crate) fn has_leaps(self, path: &[Node]) -> bool {
        path.windows(2).take(2048).map(|pair| self.span(pair[0], pair[1])).any(|(dx, dy)| dx.max(dy) > 1)
    }
}

impl Tiles {
    /// Whether a line enters no wall, and passes each corner as a diagonal move may.
    #[inline]
    pub(crate) fn has_line_of_sight(&self, from: Node, to: Node) -> bool {
        self.size().line(from, to).all(|(tile, way)| self.exits(tile) & way.opposite().bit() != 0)
    }

    /// Of the straight lines between waypoints, on a map whose tiles all cost the same.
    pub(crate) fn cost_of_lines(&self, waypoints: &[Node]) -> f64 {
        let length = waypoints.windows(2).fold(0.0, |length, pair| length + self.size().distance(pair[0], pair[1]));
        length * f64::from(self.cost_range().0) / self.units_in_one()
    }
}
