//! Which passage each of four arrow keys takes.

use super::topology::{Cells, Shaped};
use crate::collections::IndirectSort;
use crate::world::{Direction, Node};

/// What an arrow key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrow {
    Blocked,
    Go(Node),
    /// Two passages lead that way, so a second key must choose: each is paired with the arrow that picks it.
    Fork([(Direction, Node); 2]),
}

impl Shaped {
    /// Where an arrow leads through the passages of a cell.
    pub(crate) fn arrow(&self, cell: Node, key: Direction) -> Arrow {
        self.arrow_through(cell, key, self.exits(cell))
    }

    /// The arrow that takes a passage, and the second one if that leads to a fork.
    pub(crate) fn arrows_to(&self, from: Node, to: Node) -> Option<Vec<Direction>> {
        let keys = |key| match self.arrow(from, key) {
            Arrow::Go(node) => (node == to).then(|| vec![key]),
            Arrow::Fork(choices) => choices.iter().find(|choice| choice.1 == to).map(|choice| vec![key, choice.0]),
            Arrow::Blocked => None,
        };
        Direction::STRAIGHT.into_iter().filter_map(keys).min_by_key(Vec::len)
    }

    /// Where an arrow leads through any of the sides in `sides`, as for a cursor that ignores walls.
    ///
    /// Each side belongs to the arrow that is nearest to it. An arrow with no side of its own takes one that is up
    /// to 58° off, so it never leads sideways, nor takes the side of a hexagon or triangle that is another arrow's.
    pub(crate) fn arrow_through(&self, cell: Node, key: Direction, sides: u8) -> Arrow {
        let (centre, (dx, dy)) = (self.centre(cell), (key.offset().0 as f64, key.offset().1 as f64));
        // Positive is clockwise of the key.
        let degrees_off = |to: Node| {
            let (x, y) = (self.centre(to).0 - centre.0, self.centre(to).1 - centre.1);
            (y * dx - x * dy).atan2(x * dx + y * dy).to_degrees()
        };
        let mut ways: Vec<(f64, Node)> = self.beyond(cell, sides).map(|(to, _)| (degrees_off(to), to)).collect();
        let widest = match key.is_diagonal() {
            true => 40.0,
            false if ways.iter().any(|way| way.0.abs() < 45.01) => 45.01,
            false => 58.0,
        };
        ways.retain(|way| way.0.abs() < widest);
        ways.sort_indirect_by(|a, b| a.0.total_cmp(&b.0));
        let turned = |quarters: usize| Direction::STRAIGHT[(key as usize + quarters) % 4];
        match ways[..] {
            [] => Arrow::Blocked,
            [(_, only)] => Arrow::Go(only),
            [a, .., b] if key.is_diagonal() => Arrow::Go(if a.0.abs() < b.0.abs() { a.1 } else { b.1 }),
            [(_, left), .., (_, right)] => Arrow::Fork([(turned(3), left), (turned(1), right)]),
        }
    }

    /// Where an arrow takes a cursor: along a column or row, over any gap in a mask, or to the neighbour in rings.
    pub(crate) fn cursor_towards(&self, cell: Node, key: Direction) -> Option<Node> {
        if self.cells != Cells::Polar {
            let next = |&from: &Node| self.size.neighbour(from, key);
            return std::iter::successors(next(&self.upper(cell)), next).find(|&node| self.contains(node));
        }
        match self.arrow_through(cell, key, u8::MAX) {
            Arrow::Blocked => None,
            Arrow::Go(to) | Arrow::Fork([_, (_, to)]) => Some(to),
        }
    }
}
