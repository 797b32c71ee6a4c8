//! The rim, and the start and goal that a new maze has on it.

use super::curve::distance;
use super::topology::{Cells, Ground, Shaped, Side};
use crate::world::Node;

impl Shaped {
    /// A `Side::bit` for each side that faces the world outside, and not another cell or a hole in the mask.
    pub(crate) fn rim_sides(&self, cell: Node) -> u8 {
        if self.is_crossing(cell) {
            return 0;
        }
        let is_outside = |&side: &Side| {
            let beyond = self.is_masked().then(|| self.size.neighbour(cell, side)).flatten();
            beyond.is_none_or(|beyond| self.mask[beyond as usize] == Ground::Outside)
        };
        Side::each_in(self.all_sides(cell) & !self.sides(cell)).filter(is_outside).map(Side::bit).sum()
    }

    /// The side to leave open in a picture if a start or goal is here: of those on the rim, the one that faces most
    /// nearly away from the middle.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn gap(&self, cell: Node) -> Option<Side> {
        let middle = (self.extent().0 / 2.0, self.extent().1 / 2.0);
        // In thousandths, so that rounding breaks no tie.
        let away = |&side: &Side| (distance(self.edge(cell, side).at(0.5), middle) * 1e3).round() as u64;
        Side::each_in(self.rim_sides(cell)).max_by_key(away)
    }

    /// The cell nearest to the middle of the columns and rows, or the centre of the rings.
    pub(crate) fn middle(&self) -> Node {
        let (x, y) = (self.size.width() / 2, self.size.height() / 2);
        let away = |&cell: &Node| self.position(cell).0.abs_diff(x) + self.position(cell).1.abs_diff(y);
        let nearest = || self.node(x, y).or_else(|| self.each_cell().min_by_key(away));
        (self.cells != Cells::Polar).then(nearest).flatten().unwrap_or(0)
    }

    /// A start and a goal: the top and the centre of rings, opposite corners of a rectangle, and otherwise two cells
    /// of the rim that are far apart, with the start nearer the top left.
    pub(crate) fn usual_ends(&self) -> (Node, Node) {
        if self.cells == Cells::Polar {
            return (self.rings.node(self.rings.ring_count() - 1, 0).unwrap_or(0), 0);
        }
        if !self.is_masked() {
            return (0, self.size.last());
        }
        let rim: Vec<Node> = self.each_cell().filter(|&cell| self.rim_sides(cell) != 0).collect();
        let away = |cell: Node, place| (distance(self.centre(cell), place) * 1e3).round() as u64;
        let farthest = |place| rim.iter().copied().max_by_key(|&cell| away(cell, place)).unwrap_or(0);
        let goal = farthest(self.centre(farthest(self.extent())));
        let start = farthest(self.centre(goal));
        if away(start, (0.0, 0.0)) <= away(goal, (0.0, 0.0)) { (start, goal) } else { (goal, start) }
    }
}
