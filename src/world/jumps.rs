use super::{Direction, Node, Revision, Size, Space};

/// A number maze: from a cell holding k, jump exactly k cells up, down, left or right. Every jump costs 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Jumps {
    size: Size,
    numbers: Vec<u32>,
    /// No jump that stays on the grid is longer.
    longest: u32,
    pub(super) revision: Revision,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Jumps {
    pub(crate) fn new(size: Size, numbers: Vec<u32>) -> Self {
        assert_eq!(numbers.len(), size.cells());
        Self { size, longest: longest_jump(size, &numbers), numbers, revision: Revision::new() }
    }

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number in a cell; 0 is a dead end.
    #[inline]
    pub fn number(&self, cell: Node) -> u32 {
        self.numbers[cell as usize]
    }

    pub(crate) fn set_number(&mut self, cell: Node, number: u32) {
        self.renumber([(cell, number)]);
    }

    /// Sets the numbers of many cells, in order, for little more than the price of setting one.
    pub(crate) fn renumber(&mut self, changes: impl IntoIterator<Item = (Node, u32)>) {
        changes.into_iter().for_each(|(cell, number)| self.numbers[cell as usize] = number);
        (self.longest, self.revision) = (longest_jump(self.size, &self.numbers), Revision::new());
    }

    /// The longest jump that could stay on the grid, and at least 1.
    pub(crate) fn longest(&self) -> u32 {
        self.longest
    }

    /// Calls `visit` with the landing and the direction of each jump from a cell.
    #[inline(always)]
    pub(crate) fn leaps(&self, from: Node, mut visit: impl FnMut(Node, Direction)) {
        let (length, (x, y), width) = (self.number(from), self.size.position(from), self.size.width());
        if length == 0 {
            return;
        }
        if length <= y {
            visit(from - length * width, Direction::North);
        }
        if length < width - x {
            visit(from + length, Direction::East);
        }
        if length < self.size.height() - y {
            visit(from + length * width, Direction::South);
        }
        if length <= x {
            visit(from - length, Direction::West);
        }
    }
}

fn longest_jump(size: Size, numbers: &[u32]) -> u32 {
    let side = size.width().max(size.height());
    numbers.iter().map(|&number| if number < side { number } else { 0 }).max().unwrap_or(0).max(1)
}

impl Space for Jumps {
    type Cost = u32;

    fn node_count(&self) -> usize {
        self.numbers.len()
    }

    #[inline(always)]
    fn moves(&self, from: Node, mut visit: impl FnMut(Node, u32)) {
        self.leaps(from, |to, _| visit(to, 1));
    }

    /// A jump changes one coordinate, by the longest number at most.
    #[inline]
    fn bound(&self, from: Node, to: Node) -> u32 {
        let (dx, dy) = self.size.span(from, to);
        dx.div_ceil(self.longest) + dy.div_ceil(self.longest)
    }
}
