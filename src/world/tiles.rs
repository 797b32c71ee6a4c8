//! Tile maps.

mod changes;
mod diagonal;
mod real_costs;
mod rounding;

use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;

pub use self::diagonal::Diagonal;
use self::real_costs::RealCosts;
use super::{Direction, Node, Revision, Size, Space};

/// A grid of tiles that are blocked or have a cost to enter. A diagonal move costs √2 times as much.
#[derive(Clone, Debug)]
pub struct Tiles {
    size: Size,
    /// In units of `10^-decimals`, so that sums are exact.
    costs: Vec<u32>,
    decimals: u8,
    /// For costs that are not short decimals.
    real: Option<RealCosts>,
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
        let has_same_costs = || match self.real.is_some() || other.real.is_some() {
            true => (0..=self.size.last()).all(|tile| self.cost(tile) == other.cost(tile)),
            false => (self.decimals, &self.costs) == (other.decimals, &other.costs),
        };
        (self.size, self.diagonal, &self.exits) == (other.size, other.diagonal, &other.exits) && has_same_costs()
    }
}

impl Eq for Tiles {}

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
        let costs = Vec::with_capacity(size.cells());
        let exits = Vec::with_capacity(size.cells());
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
        Self {
            size,
            costs,
            decimals: 0,
            real: None,
            diagonal,
            exits,
            open_count: 0,
            cheapest: 0,
            dearest: 0,
            histogram: None,
            revision: Revision::new(),
        }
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

    #[inline]
    pub(super) fn cost_of_open(&self, tile: Node) -> f64 {
        match &self.real {
            Some(real) => real.cost(tile, self.units(tile)),
            None if self.decimals == 0 => self.units_of_open(tile).into(),
            None => f64::from(self.units_of_open(tile)) / self.units_in_one(),
        }
    }

    /// Where all cost the same, it spares a trip to memory.
    #[inline(always)]
    fn units_of_open(&self, tile: Node) -> u32 {
        if self.cheapest == self.dearest { self.cheapest } else { self.units(tile) }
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

    #[inline]
    pub(crate) fn units_in_one(&self) -> f64 {
        const POWERS: [f64; 10] = [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];
        self.real.as_ref().map_or(POWERS[usize::from(self.decimals).min(9)], |real| real.units_in_one)
    }

    /// What `cost_to_enter` gives for a move that costs 1.
    #[inline]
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
        self.cheapest == self.dearest && !self.is_rounded()
    }

    /// Where each legal move from a tile leads, of those whose `Direction::bit` is in `ways`.
    #[inline(always)]
    pub(crate) fn steps(&self, tile: Node, ways: u8) -> impl Iterator<Item = (Node, Direction)> {
        self.size.steps(tile, self.exits(tile) & ways)
    }

    /// The cost of a move into an open tile, as the whole number that searches add up.
    #[inline(always)]
    pub(crate) fn cost_to_enter(&self, tile: Node, way: Direction) -> u64 {
        u64::from(self.units_of_open(tile)) * Self::length(way)
    }

    /// In the same units, but for a map that `is_rounded` with the fraction too.
    #[inline]
    pub(crate) fn unrounded_cost_to_enter(&self, tile: Node, way: Direction) -> f64 {
        match self.is_rounded() {
            true => self.cost_of_open(tile) * self.units_in_one() * Self::length(way) as f64,
            false => self.cost_to_enter(tile, way) as f64,
        }
    }

    /// No path between two tiles costs less, in the units of `cost_to_enter`.
    #[inline]
    pub(crate) fn whole_bound(&self, from: Node, to: Node) -> u64 {
        let (dx, dy) = self.size.span(from, to);
        let (long, short) = (u64::from(dx.max(dy)), u64::from(dx.min(dy)));
        let corner = if self.diagonal == Diagonal::Never { 2 * Self::STRAIGHT } else { Self::DIAGONAL };
        ((long - short) * Self::STRAIGHT + short * corner) * u64::from(self.cheapest)
    }

    /// No move costs more.
    pub(crate) fn dearest_move(&self) -> u64 {
        u64::from(self.dearest) * if self.diagonal == Diagonal::Never { Self::STRAIGHT } else { Self::DIAGONAL }
    }

    fn count_costs(&mut self) {
        let open = || self.costs.iter().copied().filter(|&cost| cost != Self::BLOCKED);
        self.open_count = open().count();
        self.cheapest = open().min().unwrap_or(1);
        self.dearest = open().max().unwrap_or(1);
    }
}

impl Space for Tiles {
    type Cost = f64;

    fn node_count(&self) -> usize {
        self.costs.len()
    }

    #[inline]
    fn moves(&self, from: Node, mut visit: impl FnMut(Node, f64)) {
        for (to, way) in self.steps(from, u8::MAX) {
            visit(to, self.cost_of_open(to) * if way.is_diagonal() { SQRT_2 } else { 1.0 });
        }
    }

    #[inline]
    fn bound(&self, from: Node, to: Node) -> f64 {
        let (dx, dy) = self.size.span(from, to);
        let (long, short) = (f64::from(dx.max(dy)), f64::from(dx.min(dy)));
        let corner = if self.diagonal == Diagonal::Never { 2.0 } else { SQRT_2 };
        (long - short + short * corner) * (f64::from(self.cheapest) / self.units_in_one())
    }
}
