//! Connects every open tile to the start, by digging where the rock is thin.

use std::collections::VecDeque;

use super::ROCK;
use crate::generate::carving::{Carving, Pass};
use crate::generate::observer::BuildObserver;
use crate::world::{Direction, Node, Size};

/// A 0-1 breadth-first search from the start, in which rock costs 1. It digs wherever rock leads to new open ground.
pub(super) struct Tunnels {
    /// Open tiles go to the front and rock to the back.
    queue: VecDeque<Node>,
    /// For each tile reached, one more than the index in `Direction::STRAIGHT` of the way back.
    way_back: Vec<u8>,
    taken: usize,
    /// What a dug tile costs.
    cost: u8,
}

impl Tunnels {
    /// The first tile must be open.
    pub(super) fn new(size: Size, cost: u8) -> Self {
        let mut way_back = vec![0; size.cells()];
        way_back[0] = 1;
        Self { queue: VecDeque::from([0]), way_back, taken: 0, cost }
    }

    /// Digs from a tile of rock back to connected ground.
    fn dig(&self, carving: &mut Carving<impl BuildObserver>, breach: Node) {
        let (size, mut tunnel, mut tile) = (carving.size, Vec::new(), breach);
        while carving.get(tile) == ROCK {
            tunnel.push(tile);
            tile = size.shifted(tile, Direction::STRAIGHT[usize::from(self.way_back[tile as usize]) - 1]);
        }
        for dug in tunnel {
            carving.set(dug, self.cost);
            // Two tiles wide. Rock that has not been reached stays, or it would count as more ground to connect.
            for near in [Direction::East, Direction::South].into_iter().filter_map(|side| size.neighbour(dug, side)) {
                if carving.get(near) == ROCK && self.way_back[near as usize] != 0 {
                    carving.set(near, self.cost);
                }
            }
        }
        carving.end_step("Dug through from {b} to {a}, to reach ground that was cut off.", [breach, tile], 0);
    }
}

impl Pass for Tunnels {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        let Some(tile) = self.queue.pop_front() else { return false };
        self.taken += 1;
        let fresh = carving.sides_where(tile, |near| self.way_back[near as usize] == 0);
        let mut breaks_through = false;
        for side in Direction::STRAIGHT.into_iter().filter(|side| fresh & side.bit() != 0) {
            let near = carving.size.shifted(tile, side);
            self.way_back[near as usize] = side.opposite() as u8 + 1;
            if carving.get(near) == ROCK {
                self.queue.push_back(near);
            } else {
                self.queue.push_front(near);
                breaks_through = true;
            }
        }
        if breaks_through && carving.get(tile) == ROCK {
            self.dig(carving, tile);
        }
        true
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.taken, size.cells())
    }
}
