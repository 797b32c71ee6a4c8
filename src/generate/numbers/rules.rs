//! What a number may be, where it leads, and how long a solution should be.

use crate::world::{Node, Size};

/// The moves to aim for. Much longer, and a puzzle turns into a corridor with nothing to choose.
pub(super) fn long_enough(size: Size) -> usize {
    3 * (size.width() + size.height()) as usize / 2
}

/// The highest number that has a jump from this cell. One digit at most, so that the grid stays easy to read.
pub(super) fn highest_number(size: Size, cell: Node) -> u8 {
    let (x, y) = size.position(cell);
    x.max(size.width() - 1 - x).max(y).max(size.height() - 1 - y).min(9) as u8
}

/// Where a cell that holds `number` leads, in the order of `Direction::STRAIGHT`.
#[inline]
pub(super) fn landings(size: Size, cell: Node, number: u8) -> impl Iterator<Item = Node> + Clone {
    let ((x, y), length, width) = (size.position(cell), u32::from(number), size.width());
    let jumps = [
        (length <= y, cell.wrapping_sub(length * width)),
        (x + length < width, cell + length),
        (y + length < size.height(), cell + length * width),
        (length <= x, cell.wrapping_sub(length)),
    ];
    jumps.into_iter().filter_map(move |(is_inside, landing)| (is_inside && length > 0).then_some(landing))
}
