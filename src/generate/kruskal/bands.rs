//! Kruskal's algorithm for any shape, in bands of cells that fit in the cache and can be shared among threads.
//!
//! A band owns the walls between its cells and later ones. It shuffles them, and a wall's weight is its place in that
//! order, so nothing is sorted. As in `tiled`, a wall between two sets that both reach out of the band is deferred.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::wall::Weighed;
use crate::collections::{DisjointSet, threads};
use crate::generate::carving::{Carving, report};
use crate::generate::rng::Rng;
use crate::progress::Cancelled;
use crate::world::Direction::{East, South, SouthEast, SouthWest};
use crate::world::{Direction, Node, Shaped, Space};

/// A seed's maze rests on these two.
const FEWEST_CELLS: usize = 1 << 15;
const FEWEST_ROWS: usize = 32;

fn band_length(shaped: &Shaped) -> usize {
    FEWEST_CELLS.max(FEWEST_ROWS * shaped.size().width().min(8192) as usize)
}

/// Buffers that are reused from band to band. Cells are numbered from the start of the band.
#[derive(Default)]
struct Band {
    /// Each wall as `cell << 3 | side` and the cell beyond, lightest first.
    walls: Vec<[u32; 2]>,
    /// The cells of later bands that walls lead to, which are numbered after the band's own.
    outer: Vec<Node>,
    /// The band's own cells that earlier bands have walls to.
    entries: Vec<u32>,
    /// A cell's parent, or for a root, minus its set's size. A set with a gate counts as vast, so its root is a gate.
    links: Vec<i32>,
}

const GATE: i32 = i32::MIN / 2;

impl Band {
    /// Lists and shuffles the walls.
    fn weigh(&mut self, shaped: &Shaped, cells: Range<Node>, rng: &mut Rng) {
        let (start, length) = (cells.start, cells.end - cells.start);
        self.walls.clear();
        self.outer.clear();
        self.entries.clear();
        // In columns and rows, only the first row and the last touch another band.
        let inner =
            shaped.as_grid().map_or(0..0, |size| start + size.width() + 1..cells.end.saturating_sub(size.width() + 1));
        for cell in cells.clone() {
            let own = |side: Direction| (cell - start) << 3 | side as u32;
            if inner.contains(&cell) {
                let later = shaped.sides(cell) & (East.bit() | South.bit() | SouthEast.bit() | SouthWest.bit());
                shaped
                    .size()
                    .steps(cell, later)
                    .for_each(|(beyond, side)| self.walls.push([own(side), beyond - start]));
                continue;
            }
            for (beyond, side) in shaped.beyond(cell, u8::MAX) {
                if beyond < start {
                    self.entries.push(cell - start);
                } else if beyond >= cells.end {
                    self.walls.push([own(side), length + self.outer.len() as u32]);
                    self.outer.push(beyond);
                } else if beyond > cell {
                    self.walls.push([own(side), beyond - start]);
                }
            }
        }
        rng.shuffle(&mut self.walls);
    }

    /// The wall at an index of `walls`. Those of a crossing weigh nothing, so both its passages are always carved.
    fn wall(&self, shaped: &Shaped, start: Node, index: usize) -> Weighed {
        let (cell, side) = (start + (self.walls[index][0] >> 3), Direction::numbered(self.walls[index][0]));
        let weight = (index as u32 + 1) * (u32::MAX / self.walls.len() as u32);
        Weighed::new(if is_of_crossing(shaped, cell, side) { 0 } else { weight }, cell, side)
    }

    #[inline]
    fn find(&mut self, cell: u32) -> u32 {
        let mut root = cell;
        while let Ok(parent) = u32::try_from(self.links[root as usize]) {
            root = parent;
        }
        if root != cell {
            self.links[cell as usize] = root as i32;
        }
        root
    }

    /// Opens the walls that it can decide alone, and gives the rest, each with the two gates that it would join.
    fn carve(&mut self, shaped: &Shaped, start: Node, exits: &mut [u8]) -> Vec<(Weighed, [Node; 2])> {
        let length = exits.len() as u32;
        self.links.clear();
        self.links.resize(exits.len(), -1);
        self.links.resize(exits.len() + self.outer.len(), GATE);
        self.entries.iter().for_each(|&entry| self.links[entry as usize] = GATE);
        let mut deferred = Vec::new();
        let crossing_first = shaped.is_woven().then_some(true).into_iter().chain([false]);
        for wants_crossings in crossing_first {
            for index in 0..self.walls.len() {
                let [own, beyond] = self.walls[index];
                let (cell, side) = (own >> 3, Direction::numbered(own));
                if is_of_crossing(shaped, start + cell, side) != wants_crossings {
                    continue;
                }
                let (a, b) = (self.find(cell), self.find(beyond));
                if a == b {
                    continue;
                }
                let (small, large) = if self.links[a as usize] > self.links[b as usize] { (a, b) } else { (b, a) };
                let small_size = std::mem::replace(&mut self.links[small as usize], large as i32);
                if small_size <= GATE {
                    let node =
                        |gate: u32| gate.checked_sub(length).map_or(start + gate, |out| self.outer[out as usize]);
                    deferred.push((self.wall(shaped, start, index), [node(a), node(b)]));
                    continue;
                }
                self.links[large as usize] += small_size;
                exits[cell as usize] |= side.bit();
                match exits.get_mut(beyond as usize) {
                    Some(exits) => *exits |= shaped.across(start + cell, side).1.bit(),
                    None => deferred.push((self.wall(shaped, start, index), DECIDED)),
                }
            }
        }
        deferred
    }
}

/// In place of the gates of a wall that is known to fall, but leads into another band.
const DECIDED: [Node; 2] = [Node::MAX; 2];

#[inline]
fn is_of_crossing(shaped: &Shaped, cell: Node, side: Direction) -> bool {
    shaped.is_woven() && [cell, shaped.across(cell, side).0].iter().any(|&cell| shaped.is_crossing(cell))
}

/// Every wall with its weight, for the stepped algorithm.
pub(super) fn weigh(shaped: &Shaped, rng: &mut Rng) -> Vec<Weighed> {
    let (mut band, mut walls, length) = (Band::default(), Vec::new(), band_length(shaped));
    for start in (0..shaped.node_count()).step_by(length) {
        band.weigh(shaped, start as Node..shaped.node_count().min(start + length) as Node, &mut rng.fork());
        walls.extend((0..band.walls.len()).map(|index| band.wall(shaped, start as Node, index)));
    }
    walls
}

/// Carves the same tree as the stepped algorithm.
pub(super) fn carve(carving: &mut Carving<()>) -> Result<(), Cancelled> {
    let share = carving.carving_share();
    let Carving { shaped: Some(shaped), rng, cells, progress, .. } = carving else { return Ok(()) };
    let (shaped, length, done) = (&*shaped, band_length(shaped), AtomicUsize::new(0));
    let advance = |cells| report(progress, &share, (done.fetch_add(cells, Relaxed) + cells, shaped.node_count()));
    let bands = (0..).step_by(length).zip(cells.chunks_mut(length)).map(|(start, exits)| (start, exits, rng.fork()));
    let carved = threads::map_with(bands, Band::default, |band, (start, exits, mut rng): (Node, &mut [u8], Rng)| {
        advance(0)?;
        band.weigh(shaped, start..start + exits.len() as Node, &mut rng);
        let deferred = band.carve(shaped, start, exits);
        advance(exits.len()).map(|()| deferred)
    });
    let mut deferred = Vec::new();
    for band in carved {
        deferred.extend(band?);
    }
    deferred.sort_unstable_by_key(|(wall, _)| *wall);
    advance(0)?;

    // The gates are numbered by counting flags, which takes a sixteenth of the memory of a set for every cell.
    let mut is_gate = vec![0u32; shaped.node_count().div_ceil(32)];
    for gate in deferred.iter().filter(|(_, gates)| *gates != DECIDED).flat_map(|(_, gates)| gates) {
        is_gate[*gate as usize / 32] |= 1 << (gate % 32);
    }
    let (mut before, mut count) = (Vec::with_capacity(is_gate.len()), 0);
    for flags in &is_gate {
        before.push(count);
        count += flags.count_ones();
    }
    let number =
        |gate: Node| before[gate as usize / 32] + (is_gate[gate as usize / 32] % (1 << (gate % 32))).count_ones();
    let mut sets = DisjointSet::new(count);
    for (wall, gates) in deferred {
        if gates == DECIDED || sets.union(number(gates[0]), number(gates[1])) {
            let (beyond, back) = shaped.across(wall.cell(), wall.side());
            cells[wall.cell() as usize] |= wall.side().bit();
            cells[beyond as usize] |= back.bit();
        }
    }
    advance(0)
}
