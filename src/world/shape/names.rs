//! A cell's column and row, and what users call it.

use super::topology::{Cells, Shaped};
use crate::world::Node;

impl Shaped {
    /// A cell's column and row, or its ring and its place in the ring.
    #[inline]
    pub fn position(&self, cell: Node) -> (u32, u32) {
        if self.cells == Cells::Polar { self.rings.position(cell) } else { self.size.position(self.upper(cell)) }
    }

    /// The cell at a `position`. At a crossing it is the upper one.
    pub fn node(&self, x: u32, y: u32) -> Option<Node> {
        let node = if self.cells == Cells::Polar { self.rings.node(x, y) } else { self.size.node(x, y) };
        node.filter(|&node| self.contains(node))
    }

    /// How many cells a ring has.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn ring_length(&self, ring: u32) -> u32 {
        self.rings.length(ring)
    }

    /// `X,Y` or `RING,PLACE`, and `X,Y,under` for the lower cell of a crossing.
    pub(crate) fn name(&self, cell: Node) -> String {
        let (x, y) = self.position(cell);
        format!("{x},{y}{}", if self.is_under(cell) { ",under" } else { "" })
    }

    /// The cell that a user means by its `name` or its number.
    pub(crate) fn locate(&self, text: &str) -> Option<Node> {
        let at = |x: &str, y: &str| self.node(x.parse().ok()?, y.parse().ok()?);
        match text.splitn(3, ',').map(str::trim).collect::<Vec<_>>()[..] {
            [number] => number.parse().ok().filter(|&node| self.contains(node)),
            [x, y] => at(x, y),
            [x, y, "under"] => self.below(at(x, y)?),
            _ => None,
        }
    }

    /// How to name a cell, for a user who has failed to.
    pub(crate) fn naming_advice(&self) -> String {
        let mut upper = self.each_cell().filter(|&cell| !self.is_under(cell)).map(|cell| self.name(cell));
        let first = upper.next().unwrap_or_default();
        let last = upper.next_back().unwrap_or_else(|| first.clone());
        match self.cells {
            Cells::Polar => format!("give RING,PLACE from {first} at the centre to {last}"),
            _ if self.is_masked() => format!("give the X,Y of a cell in the shape, such as {first} or {last}"),
            _ => format!("give X,Y from {first} to {last}"),
        }
    }
}
