//! g, h, f and the order of expansion, as they are written at a node.

use super::drawing::{Drawing, Label, Vec2, vec2};
use super::font;
use super::palette::{self, Colour};
use super::scene::{Annotation, NodeValues, Scene};
use crate::words;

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

/// Writes text in the corner that `figure` has in a square cell, clear of a path through the cell's middle.
pub(super) fn write_in_corner(drawing: &mut Drawing, figure: Annotation, text: &str, centre: Vec2, side: f32) {
    let (corner, colour) = figure.style();
    let size = font::fitted(text, side * 0.21, side * 0.385);
    let offset = vec2(corner.x * (side * 0.44 - font::width(text, size) / 2.0), corner.y * side * 0.33);
    drawing.write(Label::new(text, centre + offset, size, colour));
}
