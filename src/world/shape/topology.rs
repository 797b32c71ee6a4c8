//! Which cells touch, and which of the walls between them stand.

use super::lattice::Lattice;
use super::polar::Rings;
use super::{hex, square, triangle};
use crate::world::{Direction, Node, Revision, Size, Space};

/// A side of a cell. In columns and rows it is the step to the cell beyond, and in rings only a label. Either way
/// it is not where the side faces, which `Shaped::heading` tells.
pub(crate) type Side = Direction;

/// The shape of a wall maze's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cells {
    /// Squares.
    #[default]
    Square,
    /// Hexagons with flat tops. Odd columns sit half a cell lower.
    Hex,
    /// Triangles. One points up if its column and row add up to an even number.
    Triangle,
    /// Rings round a centre cell.
    Polar,
}

impl Cells {
    pub(crate) const ALL: [Self; 4] = [Self::Square, Self::Hex, Self::Triangle, Self::Polar];

    /// As on the command line and in files.
    pub(crate) fn name(self) -> &'static str {
        ["square", "hex", "triangle", "polar"][self as usize]
    }

    /// As in a sentence.
    pub(crate) fn plural(self) -> &'static str {
        ["squares", "hexagons", "triangles", "rings"][self as usize]
    }

    pub(super) fn lattice(self) -> Option<&'static Lattice> {
        [&square::LATTICE, &hex::LATTICE, &triangle::LATTICE].get(self as usize).copied()
    }
}

/// What a mask has made of a place in the columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Cell,
    Outside,
    /// Left out, with cells all round it.
    Hole,
}

/// A wall maze that is not a plain rectangle of squares. Every move costs 1.
///
/// Cells are numbered row by row, and the numbers of those that a mask leaves out are unused. The lower cells of
/// crossings come after all the rows. Rings are numbered from the centre outwards, and clockwise from the top.
#[derive(Clone, Debug, PartialEq)]
pub struct Shaped {
    pub(super) cells: Cells,
    pub(super) size: Size,
    /// Empty unless the cells are polar.
    pub(super) rings: Rings,
    /// Empty unless there is a mask.
    pub(super) mask: Vec<Ground>,
    /// The upper cell of each crossing, ascending. The lower cells are numbered in the same order.
    pub(super) crossings: Vec<Node>,
    /// For each node, a `Side::bit` for each side with a cell beyond it.
    pub(super) sides: Vec<u8>,
    /// The same for each open side. Both cells of a passage agree.
    pub(super) exits: Vec<u8>,
    pub(super) cell_count: usize,
    /// The top left and bottom right of the cells, on the lattice.
    pub(super) bounds: [(f64, f64); 2],
    pub(in crate::world) revision: Revision,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Shaped {
    /// Every wall standing. Rings are as many cells across as the size is wide, which must be from 3 to 8192.
    pub(crate) fn closed(cells: Cells, size: Size) -> Self {
        let Some(lattice) = cells.lattice() else {
            let across = size.width();
            let size = Size::new(across, across).expect("the caller has checked the width");
            let (rings, mut sides) = (Rings::new(across), Vec::new());
            for ring in 0..rings.ring_count() {
                sides.resize(sides.len() + rings.length(ring) as usize, rings.sides(ring).1);
            }
            return Self {
                rings,
                bounds: [(0.0, 0.0), (across.into(), across.into())],
                ..Self::new(cells, size, sides)
            };
        };
        Self::new(cells, size, sides_within(lattice, size)).measured()
    }

    /// Only the cells that are `inside`, which has a flag for each in `size`, and at least one set. Not for rings.
    pub(crate) fn masked(cells: Cells, size: Size, inside: &[bool]) -> Self {
        let mut shaped = Self::closed(cells, size);
        if inside.iter().all(|&inside| inside) {
            return shaped;
        }
        shaped.mask = inside.iter().map(|&inside| if inside { Ground::Cell } else { Ground::Hole }).collect();
        let is_on_border = |&node: &Node| shaped.sides(node) != shaped.all_sides(node);
        let mut reached: Vec<Node> = (0..=size.last()).filter(is_on_border).collect();
        while let Some(node) = reached.pop() {
            if shaped.mask[node as usize] == Ground::Hole {
                shaped.mask[node as usize] = Ground::Outside;
                reached.extend(size.steps(node, shaped.sides(node)).map(|(beyond, _)| beyond));
            }
        }
        for (node, sides) in (0..).zip(&mut shaped.sides) {
            let kept = size.steps(node, *sides).filter(|&(beyond, _)| inside[node as usize] && inside[beyond as usize]);
            *sides = kept.map(|(_, side)| side.bit()).sum();
        }
        shaped.cell_count = inside.iter().filter(|&&inside| inside).count();
        shaped.measured()
    }

    fn new(cells: Cells, size: Size, sides: Vec<u8>) -> Self {
        Self {
            cells,
            size,
            rings: Rings::default(),
            mask: Vec::new(),
            crossings: Vec::new(),
            exits: vec![0; sides.len()],
            cell_count: sides.len(),
            sides,
            bounds: Default::default(),
            revision: Revision::new(),
        }
    }

    /// Works out `bounds` from the rim.
    fn measured(mut self) -> Self {
        let Some(lattice) = self.cells.lattice() else { return self };
        let (mut low, mut high) = ((f64::MAX, f64::MAX), (f64::MIN, f64::MIN));
        let inner = (lattice.sides)(0, 0).count_ones();
        for cell in self.each_cell().filter(|&cell| self.sides(cell).count_ones() < inner) {
            let (x, y) = self.size.position(cell);
            for (x, y) in Side::each_in(self.all_sides(cell)).map(|side| lattice.wall((x, y), side).at(0.0)) {
                (low, high) = ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)));
            }
        }
        self.bounds = [low, high];
        self
    }

    /// Takes a `Side::bit` for each open side of each node. Neighbours must agree, and the rim must stand.
    pub(crate) fn with_exits(self, exits: Vec<u8>) -> Self {
        assert_eq!(exits.len(), self.sides.len());
        Self { exits, revision: Revision::new(), ..self }
    }

    /// The same cells with only the rim standing.
    #[cfg(test)]
    pub(crate) fn opened(&self) -> Self {
        self.clone().with_exits(self.sides.clone())
    }

    /// The shape of its cells.
    pub fn cells(&self) -> Cells {
        self.cells
    }

    /// The columns and rows that the cells are laid out in. For rings, both are the number of cells across.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The columns and rows, if every move is `Size::shifted` by its side: there are no rings and no crossings.
    #[inline]
    pub(crate) fn as_grid(&self) -> Option<Size> {
        (self.cells != Cells::Polar && self.crossings.is_empty()).then_some(self.size)
    }

    pub(crate) fn is_masked(&self) -> bool {
        !self.mask.is_empty()
    }

    /// Whether a number is that of a cell.
    #[inline]
    pub fn contains(&self, node: Node) -> bool {
        (node as usize) < self.sides.len() && self.mask.get(node as usize).is_none_or(|&ground| ground == Ground::Cell)
    }

    /// How many cells there are. A crossing is two.
    pub fn cell_count(&self) -> usize {
        self.cell_count
    }

    /// How many pairs of cells touch, whether or not a wall stands between them.
    pub(crate) fn inner_wall_count(&self) -> usize {
        self.sides.iter().map(|sides| sides.count_ones() as usize).sum::<usize>() / 2
    }

    /// The cells, in ascending order.
    pub fn each_cell(&self) -> impl DoubleEndedIterator<Item = Node> + '_ {
        (0..self.sides.len() as Node).filter(|&node| self.contains(node))
    }

    /// A `Side::bit` for each side that has a cell beyond it.
    #[inline]
    pub(crate) fn sides(&self, cell: Node) -> u8 {
        self.sides[cell as usize]
    }

    /// A `Side::bit` for each side of its outline, whether or not there is a way through.
    pub(crate) fn all_sides(&self, cell: Node) -> u8 {
        let (x, y) = self.position(cell);
        self.cells.lattice().map_or_else(|| self.rings.sides(x).0, |lattice| (lattice.sides)(x, y))
    }

    /// A `Side::bit` for each open side.
    #[inline]
    pub(crate) fn exits(&self, cell: Node) -> u8 {
        self.exits[cell as usize]
    }

    #[inline]
    pub(crate) fn is_open(&self, cell: Node, side: Side) -> bool {
        self.exits(cell) & side.bit() != 0
    }

    /// The cell beyond one of `sides(cell)`, and that cell's name for the same side.
    #[inline]
    pub(crate) fn across(&self, cell: Node, side: Side) -> (Node, Side) {
        match self.as_grid() {
            Some(size) => (size.shifted(cell, side), side.opposite()),
            None => self.across_by_search(cell, side),
        }
    }

    fn across_by_search(&self, cell: Node, side: Side) -> (Node, Side) {
        if self.cells == Cells::Polar {
            return self.rings.across(cell, side);
        }
        let (beyond, back) = (self.size.shifted(self.upper(cell), side), side.opposite());
        (if self.sides(beyond) & back.bit() != 0 { beyond } else { self.below(beyond).unwrap_or(beyond) }, back)
    }

    /// The cell beyond each of the sides in `sides` that has one, wall or no wall.
    #[inline]
    pub(crate) fn beyond(&self, cell: Node, sides: u8) -> impl Iterator<Item = (Node, Side)> + '_ {
        Side::each_in(self.sides(cell) & sides).map(move |side| (self.across(cell, side).0, side))
    }

    /// The side of one cell that the other is beyond.
    pub(crate) fn side_towards(&self, cell: Node, other: Node) -> Option<Side> {
        self.beyond(cell, u8::MAX).find(|&(beyond, _)| beyond == other).map(|(_, side)| side)
    }

    /// Whether a wall stands between two cells; none unless they are neighbours.
    pub fn has_wall(&self, a: Node, b: Node) -> Option<bool> {
        Some(!self.is_open(a, self.contains(a).then(|| self.side_towards(a, b))??))
    }

    /// Opens or closes an inner wall. The rim stays as it is. Generators call it too often for it to `revise`.
    pub(crate) fn set_open(&mut self, cell: Node, side: Side, open: bool) {
        if self.sides(cell) & side.bit() == 0 {
            return;
        }
        for (cell, side) in [(cell, side), self.across(cell, side)] {
            let exits = &mut self.exits[cell as usize];
            *exits = if open { *exits | side.bit() } else { *exits & !side.bit() };
        }
    }

    pub(in crate::world) fn revise(&mut self) {
        self.revision = Revision::new();
    }
}

/// The sides of each cell that do not lead off the columns and rows.
fn sides_within(lattice: &Lattice, size: Size) -> Vec<u8> {
    let (mut all, width) = (Vec::with_capacity(size.cells()), size.width() as usize);
    for y in 0..size.height() {
        if y > 2 && y + 1 < size.height() {
            all.extend_from_within(all.len() - 2 * width..all.len() - width);
            continue;
        }
        all.extend((0..size.width()).map(|x| {
            let sides = Side::each_in((lattice.sides)(x, y));
            sides.filter(|&side| size.neighbour(size.at(x, y), side).is_some()).map(Side::bit).sum::<u8>()
        }));
    }
    all
}

impl Space for Shaped {
    type Cost = u32;

    fn node_count(&self) -> usize {
        self.exits.len()
    }

    #[inline]
    fn moves(&self, from: Node, mut visit: impl FnMut(Node, u32)) {
        Side::each_in(self.exits(from)).for_each(|side| visit(self.across(from, side).0, 1));
    }

    /// It changes by at most 1 in a move.
    #[inline]
    fn bound(&self, from: Node, to: Node) -> u32 {
        match self.cells.lattice() {
            Some(lattice) => (lattice.moves_between)(self.position(from), self.position(to)),
            None => self.rings.bound(from, to),
        }
    }
}
