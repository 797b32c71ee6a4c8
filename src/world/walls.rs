use super::{Direction, Node, Revision, Size, Space};

/// A grid with thin walls between its cells. Every move costs 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walls {
    size: Size,
    /// A `Direction::bit` for each open side. Both cells of a passage agree, and the border is never open.
    exits: Vec<u8>,
    pub(super) revision: Revision,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Walls {
    /// Every wall standing.
    pub fn closed(size: Size) -> Self {
        Self::from_exits(size, vec![0; size.cells()])
    }

    /// Takes a `Direction::bit` for each open side of each cell. Neighbours must agree, and the border must stand.
    pub(crate) fn from_exits(size: Size, exits: Vec<u8>) -> Self {
        assert_eq!(exits.len(), size.cells());
        Self { size, exits, revision: Revision::new() }
    }

    /// Only the border standing.
    pub fn open(size: Size) -> Self {
        let exits = |x: u32, y: u32| {
            let open = [y > 0, x + 1 < size.width(), y + 1 < size.height(), x > 0];
            Direction::STRAIGHT.iter().zip(open).map(|(side, open)| side.bit() * u8::from(open)).sum()
        };
        Self::from_exits(size, (0..size.height()).flat_map(|y| (0..size.width()).map(move |x| exits(x, y))).collect())
    }

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(crate) fn exits(&self, cell: Node) -> u8 {
        self.exits[cell as usize]
    }

    #[inline]
    pub(crate) fn is_open(&self, cell: Node, side: Direction) -> bool {
        self.exits(cell) & side.bit() != 0
    }

    /// Where each legal move from a cell leads, of those whose `Direction::bit` is in `ways`.
    #[inline(always)]
    pub(crate) fn steps(&self, cell: Node, ways: u8) -> impl Iterator<Item = (Node, Direction)> {
        self.size.steps(cell, self.exits(cell) & ways)
    }

    /// Opens or closes an inner wall. The border stays as it is. Generators call it too often for it to `revise`.
    pub(crate) fn set_open(&mut self, cell: Node, side: Direction, open: bool) {
        let Some(other) = self.size.neighbour(cell, side) else { return };
        for (cell, bit) in [(cell, side.bit()), (other, side.opposite().bit())] {
            let exits = &mut self.exits[cell as usize];
            *exits = if open { *exits | bit } else { *exits & !bit };
        }
    }

    pub(super) fn revise(&mut self) {
        self.revision = Revision::new();
    }

    /// The inner walls, each as the two cells that it parts, in ascending order.
    pub fn pairs(&self) -> impl Iterator<Item = (Node, Node)> + '_ {
        (0..=self.size.last()).flat_map(move |cell| {
            let standing = [Direction::East, Direction::South].into_iter().filter(move |&s| !self.is_open(cell, s));
            standing.filter_map(move |side| Some((cell, self.size.neighbour(cell, side)?)))
        })
    }

    /// The walls that meet at the top left corner of cell `x`, `y`, as a `Direction::bit` each.
    /// Corners run from 0 to the width and the height inclusive.
    pub(crate) fn corner(&self, x: u32, y: u32) -> u8 {
        let (width, height) = (self.size.width(), self.size.height());
        let upright = |row: u32| x == width || !self.is_open(self.size.at(x, row), Direction::West);
        let level = |column: u32| y == height || !self.is_open(self.size.at(column, y), Direction::North);
        let arms = [y > 0 && upright(y - 1), x < width && level(x), y < height && upright(y), x > 0 && level(x - 1)];
        Direction::STRAIGHT.iter().zip(arms).map(|(arm, stands)| arm.bit() * u8::from(stands)).sum()
    }

    /// The maze in box drawing, or as `+---+`. `put` adds the one character between two cells that are joined, or in
    /// the middle of a cell if it is given the same one twice. The first is never after the second.
    pub(crate) fn in_lines(&self, ascii: bool, put: impl Fn(&mut String, Node, Node)) -> String {
        let (size, mut text) = (self.size, String::new());
        let (level, upright) = if ascii { ("---", '|') } else { ("───", '│') };
        let put_wide = |text: &mut String, first, second| {
            text.push(' ');
            put(text, first, second);
            text.push(' ');
        };
        for y in 0..=size.height() {
            for x in 0..=size.width() {
                let arms = self.corner(x, y);
                text.push(if ascii { '+' } else { junction(arms) });
                match arms & Direction::East.bit() {
                    _ if x == size.width() => text.push('\n'),
                    0 => put_wide(&mut text, size.at(x, y - 1), size.at(x, y)),
                    _ => text.push_str(level),
                }
            }
            if y == size.height() {
                break;
            }
            for cell in size.at(0, y)..=size.at(size.width() - 1, y) {
                match self.is_open(cell, Direction::West) {
                    true => put(&mut text, cell - 1, cell),
                    false => text.push(upright),
                }
                put_wide(&mut text, cell, cell);
            }
            text.extend([upright, '\n']);
        }
        text
    }
}

/// The box-drawing character with an arm for each `Direction::bit` in `arms`.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) fn junction(arms: u8) -> char {
    [' ', '╵', '╶', '└', '╷', '│', '┌', '├', '╴', '┘', '─', '┴', '┐', '┤', '┬', '┼'][usize::from(arms & 15)]
}

impl Space for Walls {
    type Cost = u32;

    fn node_count(&self) -> usize {
        self.exits.len()
    }

    #[inline]
    fn moves(&self, from: Node, mut visit: impl FnMut(Node, u32)) {
        self.steps(from, u8::MAX).for_each(|(to, _)| visit(to, 1));
    }

    #[inline]
    fn bound(&self, from: Node, to: Node) -> u32 {
        let (dx, dy) = self.size.span(from, to);
        dx + dy
    }
}
