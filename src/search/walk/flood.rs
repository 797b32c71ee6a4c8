//! Every cell's distance on an explorer's map, worked out afresh.

use super::known_map::{Grid, KnownMap};
use super::planner::UNREACHED;
use crate::search::open_list::{BucketQueue, Entry};
use crate::world::{Node, Tiles, Walls, World};

/// Sets each cell's distance to the nearest goal, and says how many cells have one.
pub(super) fn flood(known: &KnownMap, goals: &[Node], distances: &mut [u64]) -> u64 {
    distances.fill(UNREACHED);
    goals.iter().for_each(|&goal| distances[goal as usize] = 0);
    match known.world() {
        World::Walls(walls) => in_layers(walls, goals, distances),
        World::Tiles(tiles) => by_cost(tiles, goals, distances),
        _ => 0,
    }
}

fn in_layers(walls: &Walls, goals: &[Node], distances: &mut [u64]) -> u64 {
    let mut queue = goals.to_vec();
    let mut taken = 0;
    while let Some(&cell) = queue.get(taken) {
        taken += 1;
        for (near, _) in walls.steps(cell, u8::MAX) {
            if distances[near as usize] == UNREACHED {
                distances[near as usize] = distances[cell as usize] + 1;
                queue.push(near);
            }
        }
    }
    taken as u64
}

fn by_cost(tiles: &Tiles, goals: &[Node], distances: &mut [u64]) -> u64 {
    let cheapest = u64::from(tiles.cost_range().0) * Tiles::STRAIGHT;
    let mut queue = BucketQueue::<u64>::for_distances(cheapest as f64, tiles.dearest_move() as f64);
    goals.iter().for_each(|&goal| queue.insert(Entry::new(0, 0, goal)));
    let mut taken = 0;
    while let Some(entry) = queue.extract_min() {
        let tile = entry.node();
        if entry.key() != distances[tile as usize] {
            continue;
        }
        taken += 1;
        for (near, way) in tiles.steps(tile, u8::MAX) {
            let distance = entry.key() + Grid::cost(tiles, tile, way);
            if distance < distances[near as usize] {
                distances[near as usize] = distance;
                queue.insert(Entry::new(distance, 0, near));
            }
        }
    }
    taken
}
