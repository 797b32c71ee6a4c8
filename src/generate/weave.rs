//! Where the passages of a woven maze cross.

use super::rng::Rng;
use crate::collections::DisjointSet;
use crate::world::{Direction, Node, Shaped, has_room_to_cross};

/// Tries a share of the inner cells, in random order. One becomes a crossing unless it is beside another, or its two
/// passages would close a loop with those of earlier crossings.
pub(super) fn add_crossings(shaped: Shaped, percent: u8, rng: &mut Rng) -> Shaped {
    let size = shaped.size();
    let mut tried: Vec<Node> =
        shaped.each_cell().filter(|&cell| has_room_to_cross(size, cell, |near| shaped.contains(near))).collect();
    rng.shuffle(&mut tried);
    tried.truncate((tried.len() * usize::from(percent)).div_ceil(100));

    let (mut sets, mut is_crossing) = (DisjointSet::new(size.cells() as u32), vec![false; size.cells()]);
    let mut crossings = Vec::new();
    for cell in tried {
        let around = Direction::STRAIGHT.map(|side| size.shifted(cell, side));
        let [north, east, south, west] = around.map(|near| sets.find(near));
        let closes_loop = north == south || east == west || [(east, west), (west, east)].contains(&(north, south));
        if !closes_loop && !around.iter().any(|&near| is_crossing[near as usize]) {
            sets.union(north, south);
            sets.union(east, west);
            is_crossing[cell as usize] = true;
            crossings.push((cell, Direction::STRAIGHT[rng.below(2) as usize]));
        }
    }
    crossings.sort_unstable_by_key(|crossing| crossing.0);
    shaped.with_crossings(&crossings)
}
