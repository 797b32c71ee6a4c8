//! Wall mazes and tile maps, cell by cell.

use std::collections::{BTreeMap, HashSet};

use super::drawing::{Drawing, LONGEST_SIDE, Label, Piece, Vec2, vec2};
use super::palette::{self, Colour};
use super::scene::{Annotation, Scene};
use super::{font, values};
use crate::words;
use crate::world::{Direction, Endpoint, Maze, Node, Size, Tiles, Walls};

/// The narrowest and the widest cells, in pixels.
pub(super) const WALL_CELLS: [u32; 2] = [8, 64];
const TILE_CELLS: [u32; 2] = [8, 48];

/// Where the cells of a grid lie in the picture.
#[derive(Clone, Copy)]
pub(super) struct CellGrid {
    pub(super) size: Size,
    /// From one cell to the next.
    pub(super) pitch: f32,
}

impl CellGrid {
    /// The widest cells to write values in.
    const FOR_VALUES: u32 = 144;

    /// Cells of `widest` pixels at most, unless they hold values; none if they would be narrower than `narrowest`.
    pub(super) fn fit(size: Size, scene: &Scene, [narrowest, widest]: [u32; 2]) -> Option<Self> {
        // Even, so that cells are whole pixels at half size too.
        let pitch = LONGEST_SIDE / size.width().max(size.height()) / 2 * 2;
        let widest = if scene.figures().next().is_some() { Self::FOR_VALUES } else { widest };
        (pitch >= narrowest).then_some(Self { size, pitch: pitch.min(widest) as f32 })
    }

    pub(super) fn holds_values(self, scene: &Scene) -> bool {
        scene.figures().next().is_some() && self.pitch >= values::NARROWEST_CELL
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

    /// Just outside the cells, which may be only a pixel deep.
    pub(super) fn frame(self, drawing: &mut Drawing) {
        drawing.stroke(
            [Piece::Box { corner: vec2(-1.0, -1.0), size: self.extent() + vec2(2.0, 2.0) }],
            palette::INK,
            2.0,
        );
    }

    /// The path, then the start and goals on top.
    pub(super) fn route(self, drawing: &mut Drawing, maze: &Maze, scene: &Scene) {
        let marks = Marks { pitch: self.pitch, holds_values: self.holds_values(scene) };
        drawing.trace(scene.path.iter().map(|&node| self.centre(node)), marks.path_width());
        marks.ends(drawing, maze, scene, &|node| self.centre(node));
    }

    /// The values in each cell's corners, and the coordinates along the top and the left.
    pub(super) fn annotate(self, drawing: &mut Drawing, scene: &Scene, colour: impl Fn(Node) -> Colour) {
        if self.holds_values(scene) {
            values::write_in_cells(drawing, scene, self.pitch, &|node| Some((self.centre(node), colour(node))));
        } else if scene.figures().next().is_some() {
            drawing.lacks_values = true;
        }
        if scene.annotations.contains(&Annotation::Coordinates) {
            self.number_edges(drawing);
        }
    }

    fn number_edges(self, drawing: &mut Drawing) {
        let (size, longest) = (drawing.lettering() * 0.9, self.size.width().max(self.size.height()));
        let widest = font::width(&(longest - 1).to_string(), size);
        let mut strides = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10usize.pow(power)));
        let stride = strides.find(|&stride| stride as f32 * self.pitch >= widest + 0.6 * size).unwrap_or(usize::MAX);
        for x in (0..self.size.width()).step_by(stride) {
            let centre = vec2((x as f32 + 0.5) * self.pitch, -0.9 * size);
            drawing.write(Label::new(&x.to_string(), centre, size, palette::FAINT));
        }
        for y in (0..self.size.height()).step_by(stride) {
            let text = y.to_string();
            let centre = vec2(-0.6 * size - font::width(&text, size) / 2.0, (y as f32 + 0.5) * self.pitch);
            drawing.write(Label::new(&text, centre, size, palette::FAINT));
        }
        drawing.overhang = vec2(widest, size * 1.2);
    }

    /// Thin lines between the cells that are open.
    fn rule(self, drawing: &mut Drawing, scene: &Scene, is_open: impl Fn(Node) -> bool) {
        let is_open = |x: u32, y: u32| self.size.node(x, y).is_some_and(&is_open);
        let parts_floor = |x: u32, y: u32, arm| match arm {
            Direction::East => y > 0 && is_open(x, y - 1) && is_open(x, y),
            _ => x > 0 && is_open(x - 1, y) && is_open(x, y),
        };
        drawing
            .fill(self.lines(2.0, parts_floor), if self.holds_values(scene) { palette::ROAD } else { palette::RULE });
    }
}

/// The size of what is drawn on cells of any shape.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    /// From one cell to the next.
    pub(super) pitch: f32,
    /// Values leave less room for all else.
    pub(super) holds_values: bool,
}

impl Marks {
    pub(super) fn path_width(self) -> f32 {
        (self.pitch * if self.holds_values { 0.08 } else { 0.2 }).max(5.0)
    }

    /// The node just expanded, the start and the goals.
    pub(super) fn ends(self, drawing: &mut Drawing, maze: &Maze, scene: &Scene, centre: &dyn Fn(Node) -> Vec2) {
        let radius = self.pitch * if self.holds_values { 0.17 } else { 0.34 };
        if let Some(node) = scene.current {
            drawing.mark_current(centre(node), (radius * 0.8).max(11.0));
        }
        let visible = drawing.size.x.max(drawing.size.y) / 110.0;
        for (role, node) in endpoints(maze) {
            drawing.endpoint(role, centre(node), radius.max(visible).max(11.0));
        }
    }
}

/// The goals and then the start. Of very many goals, an even sample.
pub(super) fn endpoints(maze: &Maze) -> impl Iterator<Item = (Endpoint, Node)> {
    const MOST_GOALS: usize = 2000;
    let goals = maze.goals().iter().step_by(maze.goals().len().div_ceil(MOST_GOALS));
    goals.map(|&goal| (Endpoint::Goal, goal)).chain([(Endpoint::Start, maze.start())])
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
    let cells = CellGrid::fit(walls.size(), scene, WALL_CELLS)?;
    let mut drawing = cells.painted(|cell| scene.colour(cell));
    let mut thickness = (cells.pitch / 20.0).round().max(1.0) * 2.0;
    if cells.holds_values(scene) {
        cells.rule(&mut drawing, scene, |_| true);
        thickness = (thickness * 0.55).round();
    }
    let gaps: HashSet<_> = endpoints(maze).filter_map(|(role, cell)| gap(walls.size(), role, cell)).collect();
    let is_gap = |x, y, arm| gaps.contains(&(x, y, arm == Direction::East));
    let is_rim = |x, y| x % walls.size().width() == 0 || y % walls.size().height() == 0;
    let stands = |x, y, arm: Direction| walls.corner(x, y) & arm.bit() != 0 && !(is_rim(x, y) && is_gap(x, y, arm));
    drawing.fill(cells.lines(thickness, stands), palette::INK);
    cells.route(&mut drawing, maze, scene);
    cells.annotate(&mut drawing, scene, |cell| scene.colour(cell));
    Some(drawing)
}

/// The piece of the rim to leave out beside an end: the corner that it begins at, and whether it is level.
fn gap(size: Size, role: Endpoint, cell: Node) -> Option<(u32, u32, bool)> {
    let (x, y) = size.position(cell);
    let (top, bottom) = ((y == 0).then_some((x, 0, true)), (y + 1 == size.height()).then_some((x, y + 1, true)));
    let side = (x == 0).then_some((0, y, false)).or((x + 1 == size.width()).then_some((x + 1, y, false)));
    if role == Endpoint::Start { top.or(bottom) } else { bottom.or(top) }.or(side)
}

pub(super) fn draw_tiles(tiles: &Tiles, maze: &Maze, scene: &Scene) -> Option<Drawing> {
    const ROOMY: f32 = 40.0;
    let cells = CellGrid::fit(tiles.size(), scene, TILE_CELLS)?;
    let mut drawing = cells.painted(|tile| scene.tile_colour(tiles, tile));
    if cells.pitch >= ROOMY {
        cells.rule(&mut drawing, scene, |tile| tiles.is_open(tile));
    }
    cells.frame(&mut drawing);
    cells.route(&mut drawing, maze, scene);
    if cells.pitch >= ROOMY {
        write_costs(&mut drawing, tiles, cells, maze, scene);
    }
    cells.annotate(&mut drawing, scene, |tile| scene.tile_colour(tiles, tile));
    Some(drawing)
}

/// On each tile that costs more than the cheapest: in a corner, clear of the path, unless values take the corners.
fn write_costs(drawing: &mut Drawing, tiles: &Tiles, cells: CellGrid, maze: &Maze, scene: &Scene) {
    let dear = (0..=cells.size.last()).filter(|&tile| tiles.units(tile) > tiles.cost_range().0);
    for (tile, cost) in dear.filter_map(|tile| Some((tile, words::decimal(tiles.cost(tile)?)))) {
        let centre = cells.centre(tile);
        if !cells.holds_values(scene) {
            let size = font::fitted(&cost, cells.pitch * 0.3, cells.pitch * 0.85);
            let inset = vec2(font::width(&cost, size) / 2.0 - cells.pitch * 0.4, cells.pitch * -0.28);
            drawing.write(Label::new(&cost, centre + inset, size, palette::INK));
        } else if tile != maze.start() && !maze.is_goal(tile) && Some(tile) != scene.current {
            let radius = cells.pitch * 0.15;
            drawing.fill([Piece::Circle { centre, radius }], palette::PAPER);
            drawing.write(Label::new(&cost, centre, font::fitted(&cost, radius * 1.4, radius * 1.7), palette::FAINT));
        }
    }
}
