//! What the player can see through the fog.

use crate::world::{Cells, Direction, Node, World};

/// How far the eye carries along a straight passage.
const REACH: usize = 12;

pub(super) fn from(world: &World, here: Node) -> Vec<Node> {
    let mut seen = world.neighbours(here);
    seen.push(here);
    if let World::Shaped(shaped) = world {
        for (first, side) in shaped.beyond(here, shaped.exits(here)) {
            // A line of hexagons changes row at every other step. Other cells are seen along their strip or ring.
            let is_ahead = |from: Node, (to, onward): (Node, Direction)| match shaped.cells() {
                Cells::Hex => shaped.heading(from, to) == shaped.heading(here, first),
                _ => onward == side,
            };
            let next = |&from: &Node| Some(shaped.beyond(from, shaped.exits(from)).find(|&way| is_ahead(from, way))?.0);
            seen.extend(std::iter::successors(Some(first), next).take(REACH));
        }
        seen.extend(seen.clone().into_iter().map(|cell| shaped.upper(cell)));
    }
    let (World::Walls(_) | World::Tiles(_), Some(size)) = (world, world.size()) else { return seen };
    for way in Direction::ALL {
        let next = |&from: &Node| size.neighbour(from, way).filter(|&to| world.move_cost(from, to).is_some());
        seen.extend(std::iter::successors(next(&here), next).take(REACH));
    }
    // An obstacle is a tile of its own, so seeing a passage's sides means seeing the tiles around it.
    if let World::Tiles(_) = world {
        let around = |node: Node| Direction::ALL.into_iter().filter_map(move |way| size.neighbour(node, way));
        seen.extend(seen.clone().into_iter().flat_map(around));
    }
    seen
}
