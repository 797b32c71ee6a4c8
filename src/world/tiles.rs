use std::collections::BTreeMap;
use std::ops::Range;

use super::{Direction, Node, Revision, Size, Space};

/// Whether a tile map allows diagonal moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagonal {
    /// Only up, down, left and right.
    #[default]
    Never,
    /// When both tiles beside the move are open.
    Clear,
    /// When at least one tile beside the move is open.
    Cut,
}

impl Diagonal {
    pub(crate) const ALL: [Self; 3] = [Self::Never, Self::Clear, Self::Cut];

    pub(crate) fn name(self) -> &'static str {
        ["never", "clear", "cut"][self as usize]
    }

    /// A `Direction::bit` for each move from a tile. `open` gives 1 for an open tile at an offset from it, and else 0.
    #[inline(always)]
    fn legal_moves(self, open: impl Fn((i64, i64)) -> u8) -> u8 {
        let mut near = 0;
        for way in Direction::ALL {
            near |= open(way.offset()) * way.bit();
        }
        // Each diagonal, four bits up, lies between a straight way and the next one clockwise.
        let (straight, clockwise) = (near & 15, (near & 15) >> 1 | (near & 1) << 3);
        let diagonals = match self {
            Self::Never => 0,
            Self::Clear => straight & clockwise,
            Self::Cut => straight | clockwise,
        };
        open((0, 0)) * (near & (15 | diagonals << 4))
    }
}

/// A grid of tiles that are blocked or have a cost to enter. A diagonal move costs √2 times as much.
#[derive(Clone, Debug, Eq)]
pub struct Tiles {
    size: Size,
    /// In units of `10^-decimals`, so that sums are exact.
    costs: Vec<u32>,
    decimals: u8,
    diagonal: Diagonal,
    /// A `Direction::bit` for each legal move.
    exits: Vec<u8>,
    open_count: usize,
    cheapest: u32,
    dearest: u32,
    /// How many tiles have each cost. It is counted at the first change, and keeps the figures above up to date.
    histogram: Option<BTreeMap<u32, usize>>,
    pub(super) revision: Revision,
}

impl PartialEq for Tiles {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.decimals, self.diagonal, &self.exits, &self.costs)
            == (other.size, other.decimals, other.diagonal, &other.exits, &other.costs)
    }
}

impl Tiles {
    pub(crate) const BLOCKED: u32 = u32::MAX;
    /// Keeps the cost of a path over every tile within a `u64`.
    pub(crate) const MAX_COST: u32 = 4_000_000;
    /// `DIAGONAL / STRAIGHT` is √2 to nine digits, so searches compare whole numbers and ties are exact.
    pub(crate) const STRAIGHT: u64 = 13_860;
    pub(crate) const DIAGONAL: u64 = 19_601;

    /// Each cost, row by row, is `BLOCKED` or at most `MAX_COST`.
    pub(crate) fn new(size: Size, costs: Vec<u32>, diagonal: Diagonal) -> Self {
        assert_eq!(costs.len(), size.cells());
        let mut tiles = Self::unfinished(size, costs, Vec::new(), diagonal);
        tiles.set_diagonal(diagonal);
        tiles.count_costs();
        tiles
    }

    /// As `new`, but `check` hears every few milliseconds how many tiles have their moves, and may stop the work.
    pub(crate) fn interruptibly<E>(
        size: Size,
        cost: impl Fn(Node) -> u32,
        diagonal: Diagonal,
        check: impl Fn(usize) -> Result<(), E>,
    ) -> Result<Self, E> {
        const STRETCH: u32 = 1 << 16;
        let stretches =
            |count: u32, step: u32| (0..count).step_by(step as usize).map(move |at| at..count.min(at + step));
        let (costs, exits) = (Vec::with_capacity(size.cells()), Vec::with_capacity(size.cells()));
        let mut tiles = Self::unfinished(size, costs, exits, diagonal);
        for stretch in stretches(size.cells() as Node, STRETCH) {
            tiles.costs.extend(stretch.map(&cost));
            check(0)?;
        }
        for rows in stretches(size.height(), STRETCH.div_ceil(size.width())) {
            tiles.push_exits(rows);
            check(tiles.exits.len())?;
        }
        tiles.count_costs();
        Ok(tiles)
    }

    fn unfinished(size: Size, costs: Vec<u32>, exits: Vec<u8>, diagonal: Diagonal) -> Self {
        let (histogram, revision) = (None, Revision::new());
        Self { size, costs, decimals: 0, diagonal, exits, open_count: 0, cheapest: 0, dearest: 0, histogram, revision }
    }

    /// What a tile's stored cost is multiplied by, to enter it this way.
    #[inline]
    pub(crate) fn length(way: Direction) -> u64 {
        if way.is_diagonal() { Self::DIAGONAL } else { Self::STRAIGHT }
    }

    /// Reads the costs as having this many decimal places.
    pub(crate) fn with_decimals(self, decimals: u8) -> Self {
        Self { decimals, ..self }
    }

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// What it costs to enter a tile by a straight move; none if it is blocked.
    pub fn cost(&self, tile: Node) -> Option<f64> {
        self.is_open(tile).then(|| self.cost_of_open(tile))
    }

    pub(super) fn cost_of_open(&self, tile: Node) -> f64 {
        f64::from(self.units_of_open(tile)) / self.units_in_one()
    }

    /// Where all cost the same, it spares a trip to memory.
    #[inline(always)]
    fn units_of_open(&self, tile: Node) -> u32 {
        if self.has_one_cost() { self.cheapest } else { self.units(tile) }
    }

    /// The rule for diagonal moves.
    pub fn diagonal(&self) -> Diagonal {
        self.diagonal
    }

    /// A tile's stored cost, or `BLOCKED`.
    #[inline]
    pub(crate) fn units(&self, tile: Node) -> u32 {
        self.costs[tile as usize]
    }

    pub(crate) fn decimals(&self) -> u8 {
        self.decimals
    }

    pub(crate) fn units_in_one(&self) -> f64 {
        // `powi` is a call, even for no decimals.
        (0..self.decimals).map(|_| 10.0).product()
    }

    /// What `Space::moves` gives for a move that costs 1.
    pub(crate) fn cost_of_one(&self) -> f64 {
        Self::STRAIGHT as f64 * self.units_in_one()
    }

    #[inline]
    pub(crate) fn is_open(&self, tile: Node) -> bool {
        self.units(tile) != Self::BLOCKED
    }

    #[inline]
    pub(crate) fn exits(&self, tile: Node) -> u8 {
        self.exits[tile as usize]
    }

    /// Reads the moves of the rows around two tiles that are near each other. On a vast map a search would miss the cache
    /// at each row in turn, whereas these misses overlap.
    pub(crate) fn prefetch(&self, from: Node, to: Node) {
        const MARGIN: u32 = 4;
        const NEAR: u32 = 64;
        let ((x, y), (to_x, to_y)) = (self.size.position(from), self.size.position(to));
        if y.abs_diff(to_y) <= NEAR && from.max(to) <= self.size.last() {
            let rows = y.min(to_y).saturating_sub(MARGIN)..self.size.height().min(y.max(to_y) + MARGIN + 1);
            let exits = |row: u32| self.exits(self.size.at(x, row)) | self.exits(self.size.at(to_x, row));
            std::hint::black_box(rows.map(exits).fold(0, u8::wrapping_add));
        }
    }

    pub(crate) fn open_count(&self) -> usize {
        self.open_count
    }

    /// The lowest and highest stored cost among the open tiles.
    pub(crate) fn cost_range(&self) -> (u32, u32) {
        (self.cheapest, self.dearest)
    }

    #[inline(always)]
    pub(crate) fn has_one_cost(&self) -> bool {
        self.cheapest == self.dearest
    }

    /// Where each legal move from a tile leads, of those whose `Direction::bit` is in `ways`.
    #[inline(always)]
    pub(crate) fn steps(&self, tile: Node, ways: u8) -> impl Iterator<Item = (Node, Direction)> {
        self.size.steps(tile, self.exits(tile) & ways)
    }

    /// What `Space::moves` gives for a move into an open tile.
    #[inline(always)]
    pub(crate) fn cost_to_enter(&self, tile: Node, way: Direction) -> u64 {
        u64::from(self.units_of_open(tile)) * Self::length(way)
    }

    /// No move costs more.
    pub(crate) fn dearest_move(&self) -> u64 {
        u64::from(self.dearest) * if self.diagonal == Diagonal::Never { Self::STRAIGHT } else { Self::DIAGONAL }
    }

    pub(crate) fn set_diagonal(&mut self, diagonal: Diagonal) {
        (self.diagonal, self.revision) = (diagonal, Revision::new());
        self.exits.clear();
        self.push_exits(0..self.size.height());
    }

    /// Works out the moves of whole rows, in a loop that the compiler can run on many tiles at once.
    fn push_exits(&mut self, rows: Range<u32>) {
        let (width, costs, diagonal) = (self.size.width() as usize, &self.costs, self.diagonal);
        // 1 for an open tile, with a blocked one beyond each end.
        let load = |open: &mut [u8], y: u32| match costs.chunks(width).nth(y as usize) {
            Some(row) => open[1..].iter_mut().zip(row).for_each(|(open, &cost)| *open = (cost != Self::BLOCKED).into()),
            None => open.fill(0),
        };
        let mut open = [(); 3].map(|()| vec![0; width + 2]);
        load(&mut open[1], rows.start.wrapping_sub(1));
        load(&mut open[2], rows.start);
        for y in rows {
            open.rotate_left(1);
            load(&mut open[2], y + 1);
            let [above, row, below] = open.each_ref().map(|open| open.windows(3));
            self.exits.extend(above.zip(row).zip(below).map(|((above, row), below)| {
                diagonal.legal_moves(|(dx, dy)| [above, row, below][(dy + 1) as usize][(dx + 1) as usize])
            }));
        }
    }

    pub(crate) fn set_units(&mut self, tile: Node, units: u32) {
        self.repaint(&[(tile, units)]);
    }

    /// Sets the stored costs of tiles, in order.
    pub(crate) fn repaint(&mut self, changes: &[(Node, u32)]) {
        let histogram = self.histogram.get_or_insert_with(|| {
            let mut histogram = BTreeMap::new();
            self.costs.chunk_by(u32::eq).for_each(|run| *histogram.entry(run[0]).or_default() += run.len());
            histogram
        });
        for &(tile, units) in changes {
            let old = std::mem::replace(&mut self.costs[tile as usize], units);
            *histogram.entry(units).or_default() += 1;
            if histogram.entry(old).and_modify(|count| *count -= 1).or_default() == &0 {
                histogram.remove(&old);
            }
        }
        let open = || histogram.range(..Self::BLOCKED).map(|(&cost, _)| cost);
        (self.cheapest, self.dearest) = (open().next().unwrap_or(1), open().next_back().unwrap_or(1));
        self.open_count = self.costs.len() - histogram.get(&Self::BLOCKED).unwrap_or(&0);
        self.revision = Revision::new();

        let size = self.size;
        if changes.len() * 9 > size.cells() {
            self.set_diagonal(self.diagonal);
        } else {
            for &(tile, _) in changes {
                for near in Direction::ALL.into_iter().filter_map(|way| size.neighbour(tile, way)).chain([tile]) {
                    let (x, y) = size.position(near);
                    let tile_at = |(dx, dy): (i64, i64)| size.node(i64::from(x) + dx, i64::from(y) + dy);
                    let open = |offset| tile_at(offset).is_some_and(|tile| self.is_open(tile)).into();
                    self.exits[near as usize] = self.diagonal.legal_moves(open);
                }
            }
        }
    }

    fn count_costs(&mut self) {
        let open = || self.costs.iter().copied().filter(|&cost| cost != Self::BLOCKED);
        (self.open_count, self.cheapest, self.dearest) =
            (open().count(), open().min().unwrap_or(1), open().max().unwrap_or(1));
    }
}

/// Costs are scaled to whole numbers, by a factor that may change. Search the [`World`](super::World) for real ones.
impl Space for Tiles {
    type Cost = u64;

    fn node_count(&self) -> usize {
        self.costs.len()
    }

    #[inline]
    fn moves(&self, from: Node, mut visit: impl FnMut(Node, u64)) {
        self.steps(from, u8::MAX).for_each(|(to, way)| visit(to, self.cost_to_enter(to, way)));
    }

    #[inline]
    fn bound(&self, from: Node, to: Node) -> u64 {
        let (dx, dy) = self.size.span(from, to);
        let (long, short) = (u64::from(dx.max(dy)), u64::from(dx.min(dy)));
        let corner = if self.diagonal == Diagonal::Never { 2 * Self::STRAIGHT } else { Self::DIAGONAL };
        ((long - short) * Self::STRAIGHT + short * corner) * u64::from(self.cheapest)
    }
}
