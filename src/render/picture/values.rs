//! g, h, f and the order of expansion, as they are written at a node.

use std::collections::HashSet;

use super::drawing::{Drawing, Label, Piece, Vec2, vec2};
use super::font;
use super::palette::{self, Colour};
use super::scene::{Annotation, NodeValues, Scene};
use crate::search::Solver;
use crate::words;
use crate::world::{Maze, Node, World};

/// The annotations that are a figure for each node.
const FIGURES: [Annotation; 4] = [Annotation::G, Annotation::H, Annotation::F, Annotation::Order];

impl Annotation {
    pub(crate) const ALL: [Self; 5] = [Self::G, Self::H, Self::F, Self::Order, Self::Coordinates];

    /// The error says why a search has none.
    pub(crate) fn applies(self, maze: &Maze, solver: &Solver) -> Result<(), String> {
        match (self, maze.world()) {
            (Self::H | Self::F, _) if !solver.uses_heuristic() => Err(format!("{} has no estimate", solver.name)),
            (Self::Coordinates, World::Graph(_)) => Err("a road map has no columns and rows".to_owned()),
            (Self::Coordinates, World::Shaped(_)) => Err("only a rectangle of squares has numbered edges".to_owned()),
            _ => Ok(()),
        }
    }

    /// As `--show` spells it.
    pub(crate) fn name(self) -> &'static str {
        ["g", "h", "f", "order", "coordinates"][self as usize]
    }

    /// None for what the search has yet to find out.
    pub(super) fn figure(self, values: &NodeValues) -> Option<String> {
        match self {
            Self::G => values.g.map(words::brief),
            Self::H => Some(words::brief(values.h)),
            Self::F => values.g.map(|g| words::brief(g + values.h)),
            Self::Order => values.order.map(|order| format!("#{order}")),
            Self::Coordinates => None,
        }
    }

    /// For the legend.
    pub(super) fn meaning(self) -> &'static str {
        ["g, cost so far", "h, estimate", "f = g + h", "# order of expansion", "coordinates"][self as usize]
    }

    /// Its corner of a cell, and its colour.
    pub(super) fn style(self) -> (Vec2, Colour) {
        match self {
            Self::G => (vec2(-1.0, -1.0), palette::INK),
            Self::H => (vec2(1.0, -1.0), palette::INK),
            Self::F => (vec2(-1.0, 1.0), palette::GOAL),
            Self::Order | Self::Coordinates => (vec2(1.0, 1.0), palette::START),
        }
    }
}

impl Scene {
    /// The figures that were asked for, in a fixed order.
    pub(super) fn figures(&self) -> impl Iterator<Item = Annotation> + Clone {
        FIGURES.into_iter().filter(|figure| self.annotations.contains(figure))
    }
}

/// The side of the smallest square to write figures in.
pub(super) const NARROWEST_CELL: f32 = 50.0;

/// Writes each node's figures in the corners of a square. `cell` gives its centre and its colour, unless it is hidden.
pub(super) fn write_in_cells(
    drawing: &mut Drawing,
    scene: &Scene,
    side: f32,
    cell: &dyn Fn(Node) -> Option<(Vec2, Colour)>,
) {
    let texts: Vec<(Node, Annotation, String)> = (scene.values.iter())
        .flat_map(|node| scene.figures().filter_map(|figure| Some((node.node, figure, figure.figure(node)?))))
        .collect();
    let size = texts.iter().fold(side * 0.21, |size, (.., text)| font::fitted(text, size, side * 0.4));
    let on_path: HashSet<&Node> = scene.path.iter().collect();
    for (node, figure, text) in texts {
        let (Some((centre, background)), (corner, colour)) = (cell(node), figure.style()) else { continue };
        let half = vec2(font::width(&text, size) / 2.0, size * 0.45);
        let centre = centre + vec2(corner.x * (side * 0.43 - half.x), corner.y * (side * 0.42 - half.y));
        // A diagonal move or a jump passes through the corners.
        if on_path.contains(&node) {
            drawing.fill([Piece::Box { corner: centre - half, size: half * 2.0 }], background);
        }
        drawing.write(Label::new(&text, centre, size, colour));
    }
}

/// The size of the text under a place's name, and the width that each of its figures may take.
const LETTERING: f32 = 20.0;
const COLUMN: f32 = 74.0;

/// Two figures to a line. It is the same at every step, so that names stay put from one slide to the next.
pub(super) fn room_below_name(scene: &Scene) -> Vec2 {
    let count = scene.figures().count();
    vec2(count.min(2) as f32 * COLUMN, count.div_ceil(2) as f32 * 1.1 * LETTERING)
}

pub(super) fn write_below_name(drawing: &mut Drawing, scene: &Scene, node: Node, name: &Label) {
    let Ok(index) = scene.values.binary_search_by_key(&node, |values| values.node) else { return };
    let texts = scene.figures().filter_map(|figure| Some((figure, figure.figure(&scene.values[index])?)));
    for (line, texts) in texts.collect::<Vec<_>>().chunks(2).enumerate() {
        for (column, (figure, text)) in texts.iter().enumerate() {
            let text = if *figure == Annotation::Order { text.clone() } else { format!("{} {text}", figure.name()) };
            let across = (column as f32 - (texts.len() - 1) as f32 / 2.0) * COLUMN;
            let centre = name.centre + vec2(across, 0.1 * name.size + (line + 1) as f32 * 1.1 * LETTERING);
            drawing.write(Label::new(&text, centre, font::fitted(&text, LETTERING, COLUMN - 6.0), figure.style().1));
        }
    }
}
