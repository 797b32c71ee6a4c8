use crate::world::{Direction, Node};

/// A weighted inner wall. Walls sort by weight, then in the order that they drew their weights.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Wall(pub(super) u64);

impl Wall {
    pub(super) const SIDES: [Direction; 2] = [Direction::East, Direction::South];

    pub(super) fn new(weight: u32, cell: Node, side: Direction) -> Self {
        Self(u64::from(weight) << 32 | u64::from(cell) << 1 | u64::from(side == Direction::South))
    }

    pub(super) fn weight(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub(super) fn cell(self) -> Node {
        self.0 as u32 >> 1
    }

    /// What to add to its cell to get the one beyond it, in rows of this length.
    pub(super) fn reach(self, row_length: u32) -> u32 {
        1 + (self.0 as u32 & 1) * (row_length - 1)
    }

    pub(super) fn side(self) -> Direction {
        Self::SIDES[self.0 as usize & 1]
    }
}

/// The same for a cell of any shape, which takes more bits for the side.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Weighed(u64);

impl Weighed {
    pub(super) fn new(weight: u32, cell: Node, side: Direction) -> Self {
        Self(u64::from(weight) << 32 | u64::from(cell) << 3 | side as u64)
    }

    pub(super) fn weight(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub(super) fn cell(self) -> Node {
        self.0 as u32 >> 3
    }

    pub(super) fn side(self) -> Direction {
        Direction::numbered(self.0 as u32)
    }
}
