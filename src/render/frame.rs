//! One frame of the Maze pane. The work follows what is on screen, never the size of the maze.

use ratatui::buffer::Buffer;

use super::canvas::Canvas;
use super::cells::VisibleCells;
use super::{Theme, View, Viewport, Zoom, hierarchy, jumps, overflow, overview, roads, tiles, walls};
use crate::world::{Kind, World};

impl View<'_> {
    pub(crate) fn draw(&self, viewport: &Viewport, theme: Theme, buffer: &mut Buffer) {
        let canvas = &mut Canvas { area: viewport.area.intersection(buffer.area), buffer, origin: viewport.origin };
        match (self.world, viewport.zoom, self.world.size()) {
            (_, Zoom::Overview(_), Some(size)) => overview::draw(self, size, viewport, theme, canvas),
            (World::Walls(grid), ..) => {
                walls::draw(grid, &VisibleCells::new(self, grid.size(), viewport, theme), canvas)
            }
            (World::Tiles(grid), ..) => {
                tiles::draw(grid, &VisibleCells::new(self, grid.size(), viewport, theme), canvas)
            }
            (World::Jumps(grid), ..) => {
                jumps::draw(grid, &VisibleCells::new(self, grid.size(), viewport, theme), canvas)
            }
            (World::Shaped(shaped), ..) => super::shape::draw(shaped, self, viewport, theme, canvas),
            (World::Graph(graph), ..) => roads::draw(graph, self, viewport, theme, canvas),
        }
        if self.world.kind() != Kind::Graph {
            hierarchy::draw_over_cells(self, viewport, theme, canvas);
        }
        overflow::draw(self, viewport, theme, canvas);
    }
}
