//! The figure that a maze is cut to, and which cells that keeps.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::sync::Arc;

use super::curve::{Place, distance};
use super::topology::{Cells, Shaped};
use crate::collections::DisjointSet;
use crate::world::{Direction, Node, Size};

/// A figure for a maze to fill. It keeps its proportions, and is drawn as large as the maze's size allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mask {
    /// What it is called on screen and in files.
    name: Cow<'static, str>,
    figure: Figure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Figure {
    Circle,
    Heart,
    Star,
    /// Whichever of these can be drawn largest, such as the same words on one line or on two.
    Pictures(Arc<[Bitmap]>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bitmap {
    /// The shape of its pixels.
    pub(crate) cells: Cells,
    pub(crate) size: Size,
    pub(crate) inside: Vec<bool>,
    /// How many pixels wide a cell may be before the figure is lost.
    pub(crate) coarsest: u32,
}

impl Bitmap {
    fn extent(&self) -> Place {
        span(self.cells, self.size)
    }

    fn covers(&self, (x, y): Place) -> bool {
        let pitch = self.cells.pitch();
        let pixel = self.size.node_at((x / pitch.0).floor() as i64, (y / pitch.1).floor() as i64);
        pixel.is_some_and(|pixel| self.inside[pixel as usize])
    }
}

fn span(cells: Cells, size: Size) -> Place {
    (f64::from(size.width()) * cells.pitch().0, f64::from(size.height()) * cells.pitch().1)
}

/// A figure in units of its own.
struct Stencil<'a> {
    extent: Place,
    /// How many units wide a cell may be before the figure is lost.
    coarsest: f64,
    covers: Box<dyn Fn(Place) -> bool + 'a>,
}

impl Stencil<'_> {
    /// How many of its units make one of a maze that spans this much.
    fn scale(&self, span: Place) -> f64 {
        (self.extent.0 / span.0).max(self.extent.1 / span.1)
    }
}

/// A square on its corner, with a disc on each upper side.
fn is_in_heart((x, y): Place) -> bool {
    let (x, y) = ((x - 1.207).abs(), y - 1.207);
    x + y.abs() <= 1.0 || distance((x, y), (0.5, -0.5)) <= 0.707
}

/// Five points, which are stouter than a pentagram's so that they hold cells.
fn is_in_star((x, y): Place) -> bool {
    const TIPS: [Place; 5] = [(0.0, -1.0), (0.951, -0.309), (0.588, 0.809), (-0.588, 0.809), (-0.951, -0.309)];
    let (x, y) = (x - 0.951, y - 1.0);
    TIPS.iter().any(|tip| {
        let (along, aside) = (x * tip.0 + y * tip.1, (x * tip.1 - y * tip.0).abs());
        along >= 0.0 && aside <= (1.0 - along) / 2.0
    })
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Mask {
    /// A disc.
    pub const CIRCLE: Self = Self { name: Cow::Borrowed("circle"), figure: Figure::Circle };
    /// A heart.
    pub const HEART: Self = Self { name: Cow::Borrowed("heart"), figure: Figure::Heart };
    /// A star of five points.
    pub const STAR: Self = Self { name: Cow::Borrowed("star"), figure: Figure::Star };
    pub(crate) const BUILT_IN: [Self; 3] = [Self::CIRCLE, Self::HEART, Self::STAR];

    /// A picture of square pixels, of which the maze fills those that `is_inside` is true of, given a column and a
    /// row. In a square maze of the same size, each pixel is one cell.
    pub fn from_fn(size: Size, mut is_inside: impl FnMut(u32, u32) -> bool) -> Self {
        let inside = (0..=size.last()).map(|pixel| size.position(pixel)).map(|(x, y)| is_inside(x, y)).collect();
        let coarsest = size.width().max(size.height()).div_ceil(4);
        Self::of_pictures("picture", vec![Bitmap { cells: Cells::Square, size, inside, coarsest }])
    }

    pub(crate) fn of_pictures(name: &str, pictures: Vec<Bitmap>) -> Self {
        Self { name: name.to_owned().into(), figure: Figure::Pictures(pictures.into()) }
    }

    /// Exactly these cells.
    pub(crate) fn of_cells(name: &str, cells: Cells, size: Size, inside: Vec<bool>) -> Self {
        Self::of_pictures(name, vec![Bitmap { cells, size, inside, coarsest: 2 }])
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::BUILT_IN.into_iter().find(|mask| mask.name == name)
    }

    /// `circle`, `heart`, `star`, `picture` or `text`.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Whether no size would give it a cell.
    pub(super) fn is_empty(&self) -> bool {
        matches!(&self.figure, Figure::Pictures(all) if all.iter().all(|picture| !picture.inside.contains(&true)))
    }

    /// The version of the figure that comes out largest.
    fn stencil(&self, span: Place) -> Stencil<'_> {
        let stencil =
            |extent, coarsest, covers: fn(Place) -> bool| Stencil { extent, coarsest, covers: Box::new(covers) };
        match &self.figure {
            Figure::Circle => stencil((2.0, 2.0), 0.6, |place| distance(place, (1.0, 1.0)) <= 1.0),
            Figure::Heart => stencil((2.414, 2.207), 0.45, is_in_heart),
            Figure::Star => stencil((1.902, 1.809), 0.26, is_in_star),
            Figure::Pictures(all) => {
                let stencils = all.iter().map(|picture| Stencil {
                    extent: picture.extent(),
                    coarsest: picture.coarsest.into(),
                    covers: Box::new(|place| picture.covers(place)),
                });
                stencils.min_by(|a, b| a.scale(span).total_cmp(&b.scale(span))).expect("a mask has a picture")
            }
        }
    }

    /// How many times larger a size must be for the figure to show, which is at most 1 if it does. The width and
    /// height of the figure come with it, in columns and rows of that size.
    pub(super) fn shortfall(&self, cells: Cells, size: Size) -> (f64, Place) {
        let stencil = self.stencil(span(cells, size));
        let (scale, pitch) = (stencil.scale(span(cells, size)), cells.pitch());
        // A triangle is wider than the step to its neighbour.
        let cell_width = (pitch.0 * pitch.1).sqrt().max(1.0);
        let filled = (stencil.extent.0 / scale / pitch.0, stencil.extent.1 / scale / pitch.1);
        (scale * cell_width / stencil.coarsest, filled)
    }

    /// The flags that `of_cells` was given, if they are for these cells.
    pub(super) fn exactly(&self, cells: Cells, size: Size) -> Option<&[bool]> {
        let Figure::Pictures(all) = &self.figure else { return None };
        all.first()
            .filter(|only| all.len() == 1 && (only.cells, only.size) == (cells, size))
            .map(|only| &only.inside[..])
    }

    /// For each cell, whether its centre is in the figure.
    pub(super) fn sample(&self, cells: Cells, size: Size) -> Vec<bool> {
        if let Some(inside) = self.exactly(cells, size) {
            return inside.to_vec();
        }
        let (stencil, span) = (self.stencil(span(cells, size)), span(cells, size));
        let (scale, [first, second]) = (stencil.scale(span), [0, 1].map(|x| cells.centre(x, 0)));
        let middle =
            (first.0 + (span.0 - cells.pitch().0) / 2.0, (first.1 + second.1 + span.1 - cells.pitch().1) / 2.0);
        let in_figure = |(x, y): Place| {
            ((x - middle.0) * scale + stencil.extent.0 / 2.0, (y - middle.1) * scale + stencil.extent.1 / 2.0)
        };
        let positions = (0..size.height()).flat_map(|y| (0..size.width()).map(move |x| (x, y)));
        positions.map(|(x, y)| (stencil.covers)(in_figure(cells.centre(x, y)))).collect()
    }
}

/// Adds the cells of a short corridor between each two parts that do not touch, until all are one. Every part
/// spreads at the same pace, and two are joined where they first meet.
pub(super) fn join_parts(cells: Cells, size: Size, inside: &mut [bool]) {
    let whole = Shaped::closed(cells, size);
    let mut sets = DisjointSet::new(size.cells() as u32);
    let (mut parts, mut queue) = (0usize, VecDeque::new());
    for cell in (0..=size.last()).filter(|&cell| inside[cell as usize]) {
        parts += 1;
        for (beyond, _) in whole.beyond(cell, u8::MAX) {
            if !inside[beyond as usize] {
                queue.extend((queue.back() != Some(&cell)).then_some(cell));
            } else if beyond < cell {
                parts -= usize::from(sets.union(cell, beyond));
            }
        }
    }
    let mut way_back: Vec<Option<Direction>> = vec![None; size.cells()];
    while parts > 1
        && let Some(cell) = queue.pop_front()
    {
        for (beyond, side) in whole.beyond(cell, u8::MAX) {
            if !sets.union(cell, beyond) {
                continue;
            }
            if !inside[beyond as usize] && way_back[beyond as usize].is_none() {
                way_back[beyond as usize] = Some(side.opposite());
                queue.push_back(beyond);
                continue;
            }
            parts -= 1;
            for end in [cell, beyond] {
                let back = |&cell: &Node| way_back[cell as usize].map(|side| size.shifted(cell, side));
                std::iter::successors(Some(end), back).for_each(|cell| inside[cell as usize] = true);
            }
        }
    }
}
