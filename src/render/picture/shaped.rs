//! Mazes of any shape, drawn from their outline.

use std::collections::BTreeMap;

use image::{Rgb, RgbImage};

use super::drawing::{Drawing, LONGEST_SIDE, Piece, Vec2, vec2};
use super::grid::Marks;
use super::palette::{self, Colour};
use super::scene::Scene;
use super::values;
use crate::world::{Curve, Maze, Node, Shaped};

/// The least and the most pixels between the centres of two neighbours.
const NARROWEST: f32 = 5.0;
const WIDEST: f32 = 64.0;
/// The side of the square that fits in any cell, as a share of that distance.
const SQUARE: f32 = 0.74;
/// How much of its square a woven maze's passage has room for.
const WOVEN: f32 = 0.8;

struct ShapedPicture<'a> {
    shaped: &'a Shaped,
    scene: &'a Scene,
    pitch: f32,
}

/// Whether a frame of an animation has room for the walls.
pub(super) fn has_room(shaped: &Shaped) -> bool {
    span(shaped) * 2.0 * NARROWEST <= LONGEST_SIDE as f32
}

fn span(shaped: &Shaped) -> f32 {
    shaped.extent().0.max(shaped.extent().1) as f32
}

pub(super) fn draw(shaped: &Shaped, maze: &Maze, scene: &Scene) -> Drawing {
    let has_figures = scene.figures().next().is_some();
    let mut pitch = (LONGEST_SIDE as f32 / span(shaped)).min(if has_figures { 3.0 * WIDEST } else { WIDEST });
    // Without its walls a bare maze would be blank, so its picture grows.
    if scene.is_bare() && 2.0 * pitch >= NARROWEST {
        pitch = pitch.max(NARROWEST);
    }
    let picture = ShapedPicture { shaped, scene, pitch };
    let room = if shaped.is_woven() { pitch * WOVEN } else { pitch };
    let marks = Marks { pitch: room, holds_values: has_figures && room * SQUARE >= values::NARROWEST_CELL };
    let has_walls = if scene.is_frame { has_room(shaped) } else { pitch >= NARROWEST };
    let mut drawing = if has_walls { picture.cells(maze, marks) } else { picture.overview(marks) };
    marks.ends(&mut drawing, maze, scene, &|cell| picture.centre(cell));
    if marks.holds_values {
        let place = |cell| (!shaped.is_under(cell)).then(|| (picture.centre(cell), picture.floor(cell)));
        values::write_in_cells(&mut drawing, scene, room * SQUARE, &place);
        let is_hidden = scene.values.iter().any(|values| shaped.is_under(values.node));
        drawing.remark = is_hidden.then_some("bridges hide the values under them, which a text picture lists");
    }
    Drawing { lacks_values: has_figures && !marks.holds_values, ..drawing }
}

impl ShapedPicture<'_> {
    fn at(&self, (x, y): (f64, f64)) -> Vec2 {
        vec2(x as f32, y as f32) * self.pitch
    }

    fn centre(&self, cell: Node) -> Vec2 {
        self.at(self.shaped.centre(cell))
    }

    /// A curve that begins where the last one ended goes on with the same line.
    fn lines(&self, curves: &mut dyn Iterator<Item = Curve>) -> Vec<Piece> {
        let (mut pieces, mut pen) = (Vec::new(), vec2(-1.0, -1.0));
        for curve in curves {
            let (from, to) = (self.at(curve.at(0.0)), self.at(curve.at(1.0)));
            pieces.extend(((from - pen).length() > 0.05).then_some(Piece::Move(from)));
            pieces.push(match curve {
                Curve::Line(..) => Piece::Line(to),
                Curve::Arc { radius, angles, .. } => {
                    Piece::Arc { radius: radius.copysign(angles[1] - angles[0]) as f32 * self.pitch, to }
                }
            });
            pen = to;
        }
        pieces
    }

    /// A tint tells passages from the holes in letters, and from the gaps between those of a woven maze.
    fn floor(&self, cell: Node) -> Colour {
        match self.scene.colour(cell) {
            palette::PAPER if self.shaped.is_masked() || self.shaped.is_woven() => palette::FLOOR,
            colour => colour,
        }
    }

    fn border(&self, cell: Node) -> Vec<Piece> {
        let corners = self.shaped.polygon(cell);
        Piece::through(corners.last().into_iter().chain(&corners).map(|&corner| self.at(corner)))
    }

    fn paint(&self, drawing: &mut Drawing, cells: &mut dyn Iterator<Item = Node>) {
        let mut floors: BTreeMap<Colour, Vec<Piece>> = BTreeMap::new();
        for cell in cells {
            floors.entry(self.floor(cell)).or_default().extend(self.border(cell));
        }
        floors.into_iter().for_each(|(colour, pieces)| drawing.fill(pieces, colour));
    }

    fn cells(&self, maze: &Maze, marks: Marks) -> Drawing {
        let (shaped, path) = (self.shaped, &self.scene.path);
        let mut drawing = Drawing::new(self.at(shaped.extent()));
        let is_coloured = |cell: &Node| self.floor(*cell) != palette::PAPER;
        self.paint(&mut drawing, &mut shaped.each_cell().filter(is_coloured));
        if marks.holds_values && !shaped.is_woven() {
            drawing.stroke(shaped.each_cell().flat_map(|cell| self.border(cell)), palette::ROAD, 2.0);
        }

        let mut passages = path.windows(2).map(|pair| shaped.passage(pair[0], pair[1]));
        drawing.stroke(self.lines(&mut passages), palette::PATH, marks.path_width());

        // Each bridge is laid over the floor and the path that pass under it, and then gets its own path back.
        self.paint(&mut drawing, &mut shaped.crossings().iter().copied());
        let halves = path.windows(2).flat_map(|pair| [(pair[0], pair[1]), (pair[1], pair[0])]);
        let on_bridges = halves
            .filter(|&(cell, _)| shaped.below(cell).is_some())
            .flat_map(|(cell, next)| Piece::segment(self.centre(cell), (self.centre(cell) + self.centre(next)) * 0.5));
        drawing.stroke(on_bridges, palette::PATH, marks.path_width());

        let is_end = |cell| cell == maze.start() || maze.is_goal(cell);
        let walls = self.lines(&mut shaped.each_cell().flat_map(|cell| shaped.walls(cell, is_end(cell))));
        let share = if marks.holds_values || shaped.is_woven() { 0.06 } else { 0.09 };
        drawing.stroke(walls, palette::INK, (self.pitch * share).max(1.4));
        drawing.cost = 2.0 * shaped.cell_count() as f32;
        drawing
    }

    /// Each pixel has the colour of the cell at its middle.
    fn overview(&self, marks: Marks) -> Drawing {
        const ZOOM: u32 = 2;
        let (size, stride) = (self.at(self.shaped.extent()), f64::from(ZOOM as f32 / self.pitch));
        let [width, height] = [size.x, size.y].map(|side| (side as u32).div_ceil(ZOOM).max(1));
        let image = RgbImage::from_fn(width, height, |x, y| {
            let cell = self.shaped.cell_at(((f64::from(x) + 0.5) * stride, (f64::from(y) + 0.5) * stride));
            let colour = cell.map(|cell| self.scene.colour(cell));
            Rgb(colour.map_or(palette::PAPER, |colour| if colour == palette::PAPER { palette::RULE } else { colour }).0)
        });
        let mut drawing = Drawing::of_pixels(image, ZOOM);
        drawing.trace(self.scene.path.iter().map(|&cell| self.centre(cell)), marks.path_width());
        let cost = 0.05 * (width * height) as f32;
        Drawing { omission: Some("the walls"), is_blank: self.scene.is_bare(), cost, ..drawing }
    }
}
