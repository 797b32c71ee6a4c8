//! The maze alone, drawn by the file for its kind.

use super::drawing::Drawing;
use super::scene::Scene;
use super::{grid, hops, overview, roads, shaped};
use crate::world::{Maze, World};

const INVENTED_LAYOUT: &str =
    "the layout is invented, since the map has no coordinates: lengths and directions in the picture mean nothing";

/// `world` is the maze's own, or an earlier state of it while it is being carved.
pub(super) fn draw(world: &World, maze: &Maze, scene: &Scene) -> Drawing {
    let detailed = match world {
        World::Walls(walls) => grid::draw_walls(walls, maze, scene),
        World::Tiles(tiles) => grid::draw_tiles(tiles, maze, scene),
        World::Jumps(jumps) => hops::draw(jumps, maze, scene),
        World::Shaped(shape) => Some(shaped::draw(shape, maze, scene)),
        World::Graph(graph) => Some(Drawing {
            remark: graph.coordinates().is_none().then_some(INVENTED_LAYOUT),
            ..roads::draw(graph, maze, scene)
        }),
    };
    detailed.unwrap_or_else(|| overview::draw(world, maze, scene))
}
