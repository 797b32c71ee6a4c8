//! A maze as tiles that are only open or blocked, which is all that several formats hold.

use super::descriptor::Fit;
use crate::world::{Diagonal, Direction, Endpoint, Maze, Node, Size, World};

/// Cell `x`, `y` of a wall maze is tile `2x + 1`, `2y + 1`, and each wall and post is a tile of its own.
pub(super) struct Tiling<'a> {
    maze: &'a Maze,
    pub(super) size: Size,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tile {
    Wall,
    Floor,
    Endpoint(Endpoint),
}

impl<'a> Tiling<'a> {
    /// None if the tiles would be past the limit.
    pub(super) fn new(maze: &'a Maze) -> Option<Self> {
        let size = maze.world().size()?;
        let side = |cells: u32| if let World::Walls(_) = maze.world() { 2 * cells + 1 } else { cells };
        Some(Self { maze, size: Size::new(side(size.width()), side(size.height())).ok()? })
    }

    /// How well 4-way tiles with markers hold a maze.
    pub(super) fn fit(maze: &Maze) -> Fit {
        match (Self::lack(maze).or(super::markers::overlap(maze).map(Fit::Lacks)), maze.world()) {
            (Some(refusal), _) => refusal,
            (_, World::Tiles(tiles)) if tiles.diagonal() != Diagonal::Never => Fit::Lacks("diagonal moves"),
            (_, World::Tiles(_)) => Fit::Whole,
            _ => Fit::Omits("makes each wall a tile, so paths take twice as many moves"),
        }
    }

    /// What keeps a maze from being plain tiles.
    pub(super) fn lack(maze: &Maze) -> Option<Fit> {
        match maze.world() {
            World::Tiles(tiles)
                if tiles.cost_range().0 != tiles.cost_range().1 || tiles.cost(maze.start()) != Some(1.0) =>
            {
                Some(Fit::Lacks("tile costs"))
            }
            _ => Tiling::new(maze)
                .is_none()
                .then_some(Fit::Exceeds("this maze, whose walls as tiles are past the limit of 8192x8192")),
        }
    }

    pub(super) fn tile(&self, x: u32, y: u32) -> Tile {
        let World::Walls(walls) = self.maze.world() else { return self.cell(self.size.at(x, y)) };
        let is_border = x + 1 == self.size.width() || y + 1 == self.size.height();
        let cell = walls.size().at(x / 2, y / 2);
        match (x % 2, y % 2) {
            (1, 1) => self.cell(cell),
            (0, 1) if !is_border && walls.is_open(cell, Direction::West) => Tile::Floor,
            (1, 0) if !is_border && walls.is_open(cell, Direction::North) => Tile::Floor,
            _ => Tile::Wall,
        }
    }

    fn cell(&self, cell: Node) -> Tile {
        match cell {
            _ if !self.maze.world().is_open(cell) => Tile::Wall,
            _ if cell == self.maze.start() => Tile::Endpoint(Endpoint::Start),
            _ if self.maze.is_goal(cell) => Tile::Endpoint(Endpoint::Goal),
            _ => Tile::Floor,
        }
    }

    /// Appends a character for each tile, and a line for each row.
    pub(super) fn push_rows(&self, text: &mut Vec<u8>, glyph: impl Fn(Tile) -> u8) {
        for y in 0..self.size.height() {
            text.extend((0..self.size.width()).map(|x| glyph(self.tile(x, y))));
            text.push(b'\n');
        }
    }
}
