//! Every cell's distance on an explorer's map, worked out afresh.

use super::known_map::{Grid, KnownMap};
use crate::search::open_list::{BucketQueue, Entry};
use crate::world::{Direction, Node, Tiles, Walls, World};

/// The distance of a cell with no way to a goal, or one that no repair has needed yet.
pub(crate) const UNREACHED: u64 = u64::MAX;

/// Sets each cell's distance to the nearest goal, and says how many cells have one.
pub(super) fn flood(known: &KnownMap, goals: &[Node], distances: &mut [u64]) -> u64 {
    match known.world() {
        World::Walls(walls) => in_layers(walls, goals, distances),
        World::Tiles(tiles) => by_cost(tiles, goals, distances),
        _ => 0,
    }
}

/// A mouse makes as many trips as its maze is wide, so this loop is most of its work. It does without branches, since
/// walls cannot be predicted.
fn in_layers(walls: &Walls, goals: &[Node], distances: &mut [u64]) -> u64 {
    const REACHED: u8 = 0x80;
    let mut cells: Vec<u8> = (0..distances.len() as Node).map(|cell| walls.exits(cell)).collect();
    goals.iter().for_each(|&goal| cells[goal as usize] |= REACHED);
    let steps = Direction::STRAIGHT.map(|way| (way.bit(), walls.size().shifted(0, way)));
    let mut layer = goals.to_vec();
    let mut next_layer = Vec::new();
    let mut distance = 0;
    let mut reached = 0;
    while !layer.is_empty() {
        next_layer.resize(4 * layer.len(), 0);
        let mut count = 0;
        for &cell in &layer {
            distances[cell as usize] = distance;
            let exits = cells[cell as usize];
            for (bit, step) in steps {
                let near = cell.wrapping_add(step);
                // Behind a wall there may be no cell at all.
                let Some(state) = cells.get_mut(near as usize) else { continue };
                let passes = REACHED * u8::from(exits & bit != 0);
                next_layer[count] = near;
                count += usize::from(passes & !*state != 0);
                *state |= passes;
            }
        }
        reached += layer.len();
        next_layer.truncate(count);
        std::mem::swap(&mut layer, &mut next_layer);
        distance += 1;
    }
    if reached < cells.len() {
        let cut_off = distances.iter_mut().zip(cells).filter(|(_, state)| state & REACHED == 0);
        cut_off.for_each(|(distance, _)| *distance = UNREACHED);
    }
    reached as u64
}

fn by_cost(tiles: &Tiles, goals: &[Node], distances: &mut [u64]) -> u64 {
    distances.fill(UNREACHED);
    goals.iter().for_each(|&goal| distances[goal as usize] = 0);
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
