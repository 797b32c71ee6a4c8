//! The observer for a build too large to record, which keeps only the order that the cells were carved in.

use super::observer::{BuildObserver, Mark};
use crate::world::{Direction, Node};

pub(super) struct CarvingOrder {
    /// For each cell, its place from 1; 0 until it is carved.
    pub(super) places: Vec<u32>,
    carved: u32,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl CarvingOrder {
    pub(super) fn new(node_count: usize) -> Self {
        Self { places: vec![0; node_count], carved: 0 }
    }

    fn carve(&mut self, cell: Node) {
        if self.places[cell as usize] == 0 {
            self.carved += 1;
            self.places[cell as usize] = self.carved;
        }
    }
}

impl BuildObserver for CarvingOrder {
    fn wall(&mut self, cell: Node, _side: Direction, _open: bool) {
        self.carve(cell);
    }

    fn mark(&mut self, node: Node, mark: Mark) {
        if mark == Mark::Done {
            self.carve(node);
        }
    }
}
