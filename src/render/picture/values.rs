//! g, h, f and the order of expansion, as they are written at a node.

use std::collections::HashSet;

use super::drawing::{Drawing, Label, Piece, Vec2, vec2};
use super::font;
use super::palette::{self, Colour};
use super::scene::{Annotation, NodeValues, Scene};
use crate::words;
use crate::world::Node;

/// The annotations that are a figure for each node.
const FIGURES: [Annotation; 4] = [Annotation::G, Annotation::H, Annotation::F, Annotation::Order];

impl Annotation {
    /// As `--show` spells it.
    pub(crate) fn name(self) -> &'static str {
        ["g", "h", "f", "order", "coordinates"][self as usize]
    }

    /// None for a node that has not been expanded, which has no order.
    pub(super) fn figure(self, values: &NodeValues) -> Option<String> {
        match self {
            Self::G => Some(words::brief(values.g)),
            Self::H => Some(words::brief(values.h)),
            Self::F => Some(words::brief(values.g + values.h)),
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

/// Writes each node's figures in the corners of its square cell. `cell` gives its centre and its colour.
pub(super) fn write_in_cells(drawing: &mut Drawing, scene: &Scene, side: f32, cell: impl Fn(Node) -> (Vec2, Colour)) {
    let texts: Vec<(Node, Annotation, String)> = (scene.values.iter())
        .flat_map(|node| scene.figures().filter_map(|figure| Some((node.node, figure, figure.figure(node)?))))
        .collect();
    let size = texts.iter().fold(side * 0.21, |size, (.., text)| font::fitted(text, size, side * 0.4));
    let on_path: HashSet<&Node> = scene.path.iter().collect();
    for (node, figure, text) in texts {
        let ((centre, background), (corner, colour)) = (cell(node), figure.style());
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
