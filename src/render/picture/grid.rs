//! Wall mazes and tile maps, cell by cell.

use std::collections::BTreeMap;

use super::drawing::{Drawing, LONGEST_SIDE, Label, Piece, Vec2, vec2};
use super::palette::{self, Colour};
use super::{Scene, font};
use crate::words;
use crate::world::{Direction, Maze, Node, Role, Size, Tiles, Walls};

/// Where the cells of a grid lie in the picture.
#[derive(Clone, Copy)]
pub(super) struct CellGrid {
    pub(super) size: Size,
    /// From one cell to the next.
    pub(super) pitch: f32,
}

impl CellGrid {
    /// Cells of whole pixels, `widest` at most; none if they would be narrower than `narrowest`.
    pub(super) fn fit(size: Size, narrowest: u32, widest: u32) -> Option<Self> {
        let pitch = LONGEST_SIDE / size.width().max(size.height());
        (pitch >= narrowest).then_some(Self { size, pitch: pitch.min(widest) as f32 })
    }

    pub(super) fn corner(self, x: u32, y: u32) -> Vec2 {
        vec2(x as f32, y as f32) * self.pitch
    }

    pub(super) fn centre(self, node: Node) -> Vec2 {
        let (x, y) = self.size.position(node);
        self.corner(x, y) + vec2(0.5, 0.5) * self.pitch
    }

    pub(super) fn extent(self) -> Vec2 {
        self.corner(self.size.width(), self.size.height())
    }

    /// A drawing of the cells in their colours.
    pub(super) fn painted(self, colour: impl Fn(Node) -> Colour) -> Drawing {
        let mut patches: BTreeMap<Colour, Vec<Piece>> = BTreeMap::new();
        for y in 0..self.size.height() {
            for (colour, x, length) in runs(self.size.width(), |x| colour(self.size.at(x, y))) {
                let patch = Piece::Box { corner: self.corner(x, y), size: self.corner(length, 1) };
                patches.entry(colour).or_default().push(patch);
            }
        }
        patches.remove(&palette::PAPER);
        let mut drawing = Drawing::new(self.extent());
        patches.into_iter().for_each(|(colour, pieces)| drawing.fill(pieces, colour));
        drawing
    }

    /// Lines along the cells' sides. `stands` is asked about the one that leaves a corner eastwards or southwards.
    pub(super) fn lines(self, thickness: f32, stands: impl Fn(u32, u32, Direction) -> bool) -> Vec<Piece> {
        let (width, height, nib) = (self.size.width(), self.size.height(), vec2(thickness, thickness));
        let overhang = (thickness / 2.0).floor();
        let bar = |from: Vec2, span: Vec2| Piece::Box { corner: from - vec2(overhang, overhang), size: span + nib };
        let mut bars = Vec::new();
        for y in 0..=height {
            let standing = runs(width, |x| stands(x, y, Direction::East)).into_iter().filter(|run| run.0);
            bars.extend(standing.map(|(_, x, length)| bar(self.corner(x, y), self.corner(length, 0))));
        }
        for x in 0..=width {
            let standing = runs(height, |y| stands(x, y, Direction::South)).into_iter().filter(|run| run.0);
            bars.extend(standing.map(|(_, y, length)| bar(self.corner(x, y), self.corner(0, length))));
        }
        bars
    }

    pub(super) fn frame(self, drawing: &mut Drawing) {
        drawing.stroke([Piece::Box { corner: Vec2::default(), size: self.extent() }], palette::INK, 2.0);
    }

    /// The path, then the start and goals on top.
    pub(super) fn route(self, drawing: &mut Drawing, maze: &Maze, scene: &Scene) {
        drawing.trace(scene.path.iter().map(|&node| self.centre(node)), (self.pitch * 0.2).max(5.0));
        let visible = self.extent().x.max(self.extent().y) / 110.0;
        for (role, node) in endpoints(maze) {
            drawing.endpoint(role, self.centre(node), (self.pitch * 0.34).max(visible).max(11.0));
        }
    }
}

/// The goals and then the start. Of very many goals, an even sample.
pub(super) fn endpoints(maze: &Maze) -> impl Iterator<Item = (Role, Node)> {
    const MOST_GOALS: usize = 2000;
    let goals = maze.goals().iter().step_by(maze.goals().len().div_ceil(MOST_GOALS));
    goals.map(|&goal| (Role::Goal, goal)).chain([(Role::Start, maze.start())])
}

/// Each stretch of equal values: the value, where it begins and its length.
fn runs<T: PartialEq>(count: u32, value: impl Fn(u32) -> T) -> Vec<(T, u32, u32)> {
    let mut runs: Vec<(T, u32, u32)> = Vec::new();
    for index in 0..count {
        match (runs.last_mut(), value(index)) {
            (Some((last, _, length)), next) if *last == next => *length += 1,
            (_, next) => runs.push((next, index, 1)),
        }
    }
    runs
}

pub(super) fn draw_walls(walls: &Walls, maze: &Maze, scene: &Scene) -> Option<Drawing> {
    let cells = CellGrid::fit(walls.size(), 8, 64)?;
    let mut drawing = cells.painted(|cell| Colour::of(scene.zone(cell)));
    let thickness = (cells.pitch / 10.0).round().max(2.0);
    drawing.fill(cells.lines(thickness, |x, y, arm| walls.corner(x, y) & arm.bit() != 0), palette::INK);
    cells.route(&mut drawing, maze, scene);
    Some(drawing)
}

pub(super) fn draw_tiles(tiles: &Tiles, maze: &Maze, scene: &Scene) -> Option<Drawing> {
    const ROOMY: f32 = 40.0;
    let cells = CellGrid::fit(tiles.size(), 8, 48)?;
    let mut drawing = cells.painted(|tile| Colour::of_tile(tiles, tile, scene.zone(tile)));
    if cells.pitch >= ROOMY {
        let is_open = |x: u32, y: u32| cells.size.node(x.into(), y.into()).is_some_and(|tile| tiles.is_open(tile));
        let parts_floor = |x: u32, y: u32, arm| match arm {
            Direction::East => y > 0 && is_open(x, y - 1) && is_open(x, y),
            _ => x > 0 && is_open(x - 1, y) && is_open(x, y),
        };
        drawing.fill(cells.lines(1.0, parts_floor), palette::RULE);
        write_costs(&mut drawing, tiles, cells);
    }
    cells.frame(&mut drawing);
    cells.route(&mut drawing, maze, scene);
    Some(drawing)
}

/// In the corner of each tile that costs more than the cheapest, clear of the path.
fn write_costs(drawing: &mut Drawing, tiles: &Tiles, cells: CellGrid) {
    let dear = (0..=cells.size.last()).filter(|&tile| tiles.units(tile) > tiles.cost_range().0);
    for (tile, cost) in dear.filter_map(|tile| Some((tile, words::decimal(tiles.cost(tile)?)))) {
        let size = font::fitted(&cost, cells.pitch * 0.3, cells.pitch * 0.85);
        let inset = vec2(cells.pitch * 0.1 + font::width(&cost, size) / 2.0, cells.pitch * 0.22);
        let corner = cells.centre(tile) - vec2(0.5, 0.5) * cells.pitch;
        drawing.write(Label::new(&cost, corner + inset, size, palette::INK));
    }
}
