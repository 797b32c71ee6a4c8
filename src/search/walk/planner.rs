//! Distances to the goals that are repaired, not worked out again, when the map changes.
//!
//! This is Koenig and Likhachev's D* Lite. Each cell has `g`, the distance that it last settled on, and `rhs`, the
//! distance that its neighbours' `g` now give it. Only cells where the two differ wait to be expanded. Without a
//! heuristic, and run until none waits, it is the micromouse's modified flood fill.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::flood::{UNREACHED, flood};
use super::known_map::{Grid, KnownMap};
use crate::search::open_list::Entry;
use crate::world::{Arithmetic, Direction, Node, Size};

/// How far a repair goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RepairScope {
    /// Until the way from the start is right.
    Start,
    /// Until every cell's distance is.
    Everywhere,
}

#[derive(Clone, Debug)]
pub(crate) struct Planner {
    reach: RepairScope,
    g: Vec<u64>,
    rhs: Vec<u64>,
    /// A cell may be here under old keys too. They are put right or dropped when they come up.
    open: BinaryHeap<Reverse<Entry>>,
    start: Node,
    /// How far the start has moved in all. Adding it to new keys keeps the old ones lower bounds.
    km: u64,
    /// The heuristic for one move, which falls if a cheaper tile appears.
    scale: u64,
    expanded: u64,
}

impl Planner {
    pub(crate) fn new(grid: &impl Grid, start: Node, goals: &[Node], reach: RepairScope) -> Self {
        let unreached = vec![UNREACHED; grid.size().cells()];
        let g = unreached.clone();
        let rhs = unreached;
        let open = BinaryHeap::new();
        let mut planner = Self { reach, g, rhs, open, start, km: 0, scale: scale(grid), expanded: 0 };
        goals.iter().for_each(|&goal| planner.set_rhs(grid, goal, 0));
        planner
    }

    /// For a grid with no walls and one cost, where the bound is the distance. That needs no search, and a repair then
    /// touches only the cells in the shadow of a wall, and not the whole band of equally short paths.
    pub(crate) fn on_open_ground(grid: &impl Grid, start: Node, goal: Node) -> Self {
        let g: Vec<u64> = (0..=grid.size().last()).map(|cell| grid.bound(cell, goal)).collect();
        let rhs = g.clone();
        let open = BinaryHeap::new();
        Self { reach: RepairScope::Start, g, rhs, open, start, km: 0, scale: scale(grid), expanded: 0 }
    }

    /// Begins again for other goals, from the true distance of every cell. One flood of the whole map is many times
    /// quicker than the repairs that would cover most of it.
    pub(crate) fn flood(&mut self, known: &KnownMap, goals: &[Node]) {
        self.expanded += flood(known, goals, &mut self.g);
        self.rhs.copy_from_slice(&self.g);
        self.open.clear();
        self.km = 0;
    }

    /// Each cell's `g`. After a repair, it is exact for the start and all the way downhill from there.
    pub(crate) fn distances(&self) -> &[u64] {
        &self.g
    }

    pub(crate) fn expanded(&self) -> u64 {
        self.expanded
    }

    pub(crate) fn move_start(&mut self, grid: &impl Grid, start: Node) {
        self.km += self.heuristic(grid, start);
        self.start = start;
    }

    /// Takes note that a cell's cost or walls have changed, and with them perhaps the moves of its neighbours.
    pub(crate) fn cell_changed(&mut self, grid: &impl Grid, cell: Node) {
        let neighbours = Direction::ALL.into_iter().filter_map(|way| grid.size().neighbour(cell, way));
        neighbours.chain([cell]).for_each(|near| self.update(grid, near));
    }

    /// Expands cells until the distances are right again, and tells `changed` of each new `g`.
    pub(crate) fn repair(&mut self, grid: &impl Grid, mut changed: impl FnMut(Node, u64)) {
        if scale(grid) != self.scale || self.open.len() > 4 * self.g.len() {
            self.rekey(grid);
        }
        while let Some(&Reverse(old)) = self.open.peek() {
            let is_start_right = self.g[self.start as usize] == self.rhs[self.start as usize];
            if self.reach == RepairScope::Start && is_start_right {
                let start = self.entry(grid, self.start);
                if (old.key(), old.tie()) >= (start.key(), start.tie()) {
                    break;
                }
            }
            self.open.pop();
            let cell = old.node();
            let (g, rhs) = (self.g[cell as usize], self.rhs[cell as usize]);
            if g == rhs {
                continue;
            }
            if old < self.entry(grid, cell) {
                self.push(grid, cell);
                continue;
            }
            self.expanded += 1;
            if rhs < g {
                // Nearer than it was: its neighbours may be too.
                self.g[cell as usize] = rhs;
                for (near, cost) in arrivals(grid, cell) {
                    if rhs + cost < self.rhs[near as usize] {
                        self.set_rhs(grid, near, rhs + cost);
                    }
                }
            } else {
                // Farther than it was: forget it, and those that counted on it look again.
                self.g[cell as usize] = UNREACHED;
                self.push(grid, cell);
                for (near, cost) in arrivals(grid, cell) {
                    if self.rhs[near as usize] == g + cost {
                        self.update(grid, near);
                    }
                }
            }
            changed(cell, self.g[cell as usize]);
        }
    }

    /// Works out a cell's `rhs` again. No move is free, so only a goal's is 0.
    fn update(&mut self, grid: &impl Grid, cell: Node) {
        let rhs = moves(grid, &self.g, cell).map(|(_, total)| total).min().unwrap_or(UNREACHED);
        if ![0, rhs].contains(&self.rhs[cell as usize]) {
            self.set_rhs(grid, cell, rhs);
        }
    }

    fn set_rhs(&mut self, grid: &impl Grid, cell: Node, rhs: u64) {
        self.rhs[cell as usize] = rhs;
        self.push(grid, cell);
    }

    #[inline]
    fn push(&mut self, grid: &impl Grid, cell: Node) {
        if self.g[cell as usize] != self.rhs[cell as usize] {
            self.open.push(Reverse(self.entry(grid, cell)));
        }
    }

    /// The key is the estimate of a whole path through the cell. Among equal estimates, cells that have become farther
    /// must go first. The others go nearest the start first, as in A*, which spares expanding every equally short path
    /// across open ground.
    #[inline]
    fn entry(&self, grid: &impl Grid, cell: Node) -> Entry {
        let g = self.g[cell as usize];
        let rhs = self.rhs[cell as usize];
        let h = self.heuristic(grid, cell);
        let tie = if g < rhs { 0 } else { 1 + h.short_key() };
        Entry::new(g.min(rhs).saturating_add(h + self.km), tie, cell)
    }

    #[inline]
    fn heuristic(&self, grid: &impl Grid, cell: Node) -> u64 {
        if self.reach == RepairScope::Start { grid.bound(self.start, cell) } else { 0 }
    }

    /// Gives each waiting cell one key, and that its present one.
    fn rekey(&mut self, grid: &impl Grid) {
        let mut cells: Vec<Node> = self.open.drain().map(|Reverse(entry)| entry.node()).collect();
        cells.sort_unstable();
        cells.dedup();
        self.km = 0;
        self.scale = scale(grid);
        cells.into_iter().for_each(|cell| self.push(grid, cell));
    }
}

fn scale(grid: &impl Grid) -> u64 {
    grid.bound(0, grid.size().last().min(1))
}

/// Each cell with a move into this one, and the cost of that move.
#[inline]
fn arrivals(grid: &impl Grid, cell: Node) -> impl Iterator<Item = (Node, u64)> {
    let size: Size = grid.size();
    Direction::each_in(grid.exits(cell)).map(move |way| (size.shifted(cell, way), grid.cost(cell, way)))
}

/// Each move from a cell, and the distance to a goal by that move.
#[inline]
pub(crate) fn moves(grid: &impl Grid, distances: &[u64], cell: Node) -> impl Iterator<Item = (Direction, u64)> {
    let size = grid.size();
    Direction::each_in(grid.exits(cell)).map(move |way| {
        let to = size.shifted(cell, way);
        (way, distances[to as usize].saturating_add(grid.cost(to, way)))
    })
}

/// The moves from a cell to a goal, each with the cell that it leads to. A tie goes to a diagonal move, which gets
/// further, and then to going straight on.
pub(crate) fn downhill(
    grid: &impl Grid,
    distances: &[u64],
    from: Node,
    heading: Direction,
) -> impl Iterator<Item = (Direction, Node)> {
    let next = move |&(heading, cell): &(Direction, Node)| {
        let (way, total) =
            moves(grid, distances, cell).min_by_key(|&(way, total)| (total, !way.is_diagonal(), way != heading))?;
        (total != UNREACHED && total <= distances[cell as usize]).then(|| (way, grid.size().shifted(cell, way)))
    };
    std::iter::successors(Some((heading, from)), next).skip(1)
}
