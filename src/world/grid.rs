use std::fmt;
use std::str::FromStr;

use super::{MAX_NODES, Node};

/// The columns and rows of a grid: at least one cell, and at most 2^26.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    width: u32,
    height: u32,
    /// 2^63 / width, rounded up, so that finding a cell's row takes a multiplication and not a division.
    reciprocal: u64,
}

/// Why there is no grid of the size asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// A side is 0.
    #[error("a maze needs at least one row and one column")]
    Empty,
    /// There would be more than 2^26 cells.
    #[error("{width}x{height} is past the limit of 67,108,864 cells (8192x8192)")]
    TooLarge {
        /// The columns asked for.
        width: u64,
        /// The rows asked for.
        height: u64,
    },
    /// The text is not of the form `WxH`.
    #[error("write the size as columns x rows, such as 40x20")]
    Malformed,
}

impl Size {
    /// A grid of `width` columns and `height` rows.
    pub fn new(width: u32, height: u32) -> Result<Self, SizeError> {
        Self::counted(width.into(), height.into())
    }

    /// As `new`, for sides that may be far past the limit.
    pub(crate) fn counted(width: u64, height: u64) -> Result<Self, SizeError> {
        match width.saturating_mul(height) {
            0 => Err(SizeError::Empty),
            cells if cells > MAX_NODES as u64 => Err(SizeError::TooLarge { width, height }),
            _ => Ok(Self { width: width as u32, height: height as u32, reciprocal: (1u64 << 63).div_ceil(width) }),
        }
    }

    /// The number of columns.
    pub fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> u32 {
        self.height
    }

    /// The number of cells.
    pub fn cells(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The cell in column `x` and row `y`, if that is on the grid.
    pub fn node(self, x: u32, y: u32) -> Option<Node> {
        self.node_at(x.into(), y.into())
    }

    /// As `node`, for a position that may be off the grid on any side.
    pub(crate) fn node_at(self, x: i64, y: i64) -> Option<Node> {
        let inside = (0..i64::from(self.width)).contains(&x) && (0..i64::from(self.height)).contains(&y);
        inside.then(|| self.at(x as u32, y as u32))
    }

    /// The column and row of a cell.
    #[inline]
    pub fn position(self, node: Node) -> (u32, u32) {
        let y = ((u128::from(u64::from(node) * 2) * u128::from(self.reciprocal)) >> 64) as u32;
        (node - y * self.width, y)
    }

    /// The cell at a position that is known to be on the grid.
    pub(crate) fn at(self, x: u32, y: u32) -> Node {
        y * self.width + x
    }

    pub(crate) fn last(self) -> Node {
        self.cells() as Node - 1
    }

    pub(crate) fn neighbour(self, node: Node, direction: Direction) -> Option<Node> {
        self.leap(node, direction, 1)
    }

    pub(crate) fn leap(self, node: Node, direction: Direction, distance: u32) -> Option<Node> {
        let ((x, y), (dx, dy), distance) = (self.position(node), direction.offset(), i64::from(distance));
        self.node_at(i64::from(x) + dx * distance, i64::from(y) + dy * distance)
    }

    /// How many columns and rows lie between two cells.
    #[inline]
    pub(crate) fn span(self, a: Node, b: Node) -> (u32, u32) {
        let ((ax, ay), (bx, by)) = (self.position(a), self.position(b));
        (ax.abs_diff(bx), ay.abs_diff(by))
    }

    /// The way from one cell towards another; none if they are the same.
    pub(crate) fn heading(self, from: Node, to: Node) -> Option<Direction> {
        let ((ax, ay), (bx, by)) = (self.position(from), self.position(to));
        const ROSE: [[Option<Direction>; 3]; 3] = {
            use Direction::*;
            [
                [Some(NorthWest), Some(North), Some(NorthEast)],
                [Some(West), None, Some(East)],
                [Some(SouthWest), Some(South), Some(SouthEast)],
            ]
        };
        ROSE[(by.cmp(&ay) as isize + 1) as usize][(bx.cmp(&ax) as isize + 1) as usize]
    }

    /// The neighbour in each direction whose bit is set, all of which are known to stay on the grid.
    #[inline(always)]
    pub(crate) fn steps(self, node: Node, ways: u8) -> impl Iterator<Item = (Node, Direction)> {
        Direction::each_in(ways).map(move |way| (self.shifted(node, way), way))
    }

    /// The neighbour in a direction that is known to stay on the grid.
    #[inline]
    pub(crate) fn shifted(self, node: Node, direction: Direction) -> Node {
        let (dx, dy) = direction.offset();
        node.wrapping_add_signed(dy as i32 * self.width as i32 + dx as i32)
    }
}

impl fmt::Debug for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let side = |side: &str| side.trim().parse().map_err(|_| SizeError::Malformed);
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(SizeError::Malformed)?;
        Self::counted(side(width)?, side(height)?)
    }
}

/// North is up, towards row 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    North,
    East,
    South,
    West,
    NorthEast,
    SouthEast,
    SouthWest,
    NorthWest,
}

impl Direction {
    /// Clockwise.
    pub(crate) const STRAIGHT: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];
    /// In the order of their bits.
    pub(crate) const ALL: [Self; 8] = {
        use Direction::*;
        [North, East, South, West, NorthEast, SouthEast, SouthWest, NorthWest]
    };

    pub(crate) fn name(self) -> &'static str {
        ["north", "east", "south", "west", "northeast", "southeast", "southwest", "northwest"][self as usize]
    }

    /// This direction's bit in a byte of legal moves.
    #[inline]
    pub(crate) const fn bit(self) -> u8 {
        1 << self as u8
    }

    #[inline]
    pub(crate) const fn offset(self) -> (i64, i64) {
        // Tables that fit in a register cost no trip to memory.
        const ACROSS: u64 = u64::from_le_bytes([1, 2, 1, 0, 2, 2, 0, 0]);
        const DOWN: u64 = u64::from_le_bytes([0, 1, 2, 1, 0, 2, 2, 0]);
        let shift = 8 * self as u32;
        ((ACROSS >> shift) as u8 as i64 - 1, (DOWN >> shift) as u8 as i64 - 1)
    }

    /// `ALL[index % 8]`, in a form that compiles to nothing.
    #[inline(always)]
    pub(crate) const fn numbered(index: u32) -> Self {
        match index % 8 {
            0 => Self::North,
            1 => Self::East,
            2 => Self::South,
            3 => Self::West,
            4 => Self::NorthEast,
            5 => Self::SouthEast,
            6 => Self::SouthWest,
            _ => Self::NorthWest,
        }
    }

    /// The directions whose bits are set.
    #[inline(always)]
    pub(crate) fn each_in(mut bits: u8) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let lowest = (bits != 0).then(|| Self::numbered(bits.trailing_zeros()));
            bits &= bits.wrapping_sub(1);
            lowest
        })
    }

    #[inline]
    pub(crate) const fn opposite(self) -> Self {
        Self::numbered(self as u32 ^ 2)
    }

    pub(crate) const fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_what_division_gives() {
        for width in [1, 2, 3, 7, 1000, 8191, 8192, (1 << 26) - 1, 1 << 26] {
            let size = Size::new(width, 1).unwrap();
            for node in [0, width - 1, width, 63 * width - 1, (1 << 26) - 1, Node::MAX / width * width - 1, Node::MAX] {
                assert_eq!(size.position(node), (node % width, node / width));
            }
        }
    }
}
