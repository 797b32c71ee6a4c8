//! A rectangle of cells.

use crate::world::{Node, Size};

/// The columns `x..x + width` of the rows `y..y + height`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) x: u32,
    pub(super) y: u32,
    pub(super) width: u32,
    pub(super) height: u32,
}

impl Area {
    pub(super) fn whole(size: Size) -> Self {
        Self { x: 0, y: 0, width: size.width(), height: size.height() }
    }

    /// With a margin all round, as far as the grid allows.
    pub(super) fn grown(self, margin: u32, size: Size) -> Self {
        let (x, y) = (self.x.saturating_sub(margin), self.y.saturating_sub(margin));
        let right = (self.x + self.width + margin).min(size.width());
        let bottom = (self.y + self.height + margin).min(size.height());
        Self { x, y, width: right - x, height: bottom - y }
    }

    /// Row by row.
    pub(super) fn cells(self, size: Size) -> impl Iterator<Item = Node> {
        (self.y..self.y + self.height).flat_map(move |y| size.at(self.x, y)..size.at(self.x + self.width, y))
    }

    /// The top left and bottom right cells.
    pub(super) fn corners(self, size: Size) -> [Node; 2] {
        [size.at(self.x, self.y), size.at(self.x + self.width - 1, self.y + self.height - 1)]
    }
}
