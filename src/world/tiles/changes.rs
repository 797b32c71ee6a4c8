//! Keeping each tile's moves, and the range of costs, up to date.

use std::collections::BTreeMap;
use std::ops::Range;

use super::{Diagonal, Tiles};
use crate::world::{Direction, Node, Revision};

impl Tiles {
    pub(crate) fn set_diagonal(&mut self, diagonal: Diagonal) {
        self.diagonal = diagonal;
        self.revision = Revision::new();
        self.exits.clear();
        self.push_exits(0..self.size.height());
    }

    /// Works out the moves of whole rows, in a loop that the compiler can run on many tiles at once.
    pub(super) fn push_exits(&mut self, rows: Range<u32>) {
        let width = self.size.width() as usize;
        let costs = &self.costs;
        let diagonal = self.diagonal;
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
                    let tile_at = |(dx, dy): (i64, i64)| size.node_at(i64::from(x) + dx, i64::from(y) + dy);
                    let open = |offset| tile_at(offset).is_some_and(|tile| self.is_open(tile)).into();
                    self.exits[near as usize] = self.diagonal.legal_moves(open);
                }
            }
        }
    }
}
