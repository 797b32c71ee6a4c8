//! A maze and its search as a PNG, an SVG or plain text.
//!
//! One file a kind of maze describes the picture as a `Drawing`, which `png` and `svg` each turn into bytes.

mod drawing;
mod font;
mod grid;
mod hops;
mod overview;
mod page;
mod palette;
mod png;
mod roads;
mod svg;
mod text;

use crate::replay::Zone;
use crate::world::{Maze, Node, World};
pub(crate) use drawing::Drawing;
pub(crate) use text::Lettering;

/// One moment of a search.
#[derive(Default)]
pub(crate) struct Scene {
    /// For each node; empty when only the path is wanted.
    pub(crate) zones: Vec<Zone>,
    pub(crate) path: Vec<Node>,
    /// May hold a user's text.
    pub(crate) caption: String,
}

impl Scene {
    fn zone(&self, node: Node) -> Zone {
        self.zones.get(node as usize).copied().unwrap_or(Zone::Unexplored)
    }
}

/// The whole picture, with its caption and legend.
pub(crate) fn draw(maze: &Maze, scene: &Scene) -> Drawing {
    let detailed = match maze.world() {
        World::Walls(walls) => grid::draw_walls(walls, maze, scene),
        World::Tiles(tiles) => grid::draw_tiles(tiles, maze, scene),
        World::Jumps(jumps) => hops::draw(jumps, maze, scene),
        World::Graph(graph) => Some(roads::draw(graph, maze, scene)),
    };
    let mut drawing = detailed.unwrap_or_else(|| overview::draw(maze, scene));
    page::surround(&mut drawing, maze, scene);
    drawing
}
