//! The shape that a user asks for, and the cells that it comes to at a size.

use std::fmt;

use super::mask::{Mask, join_parts};
use super::topology::{Cells, Shaped};
use crate::world::{Direction, MAX_NODES, Node, Size};

/// The default is a plain rectangle of squares.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Shape {
    pub(crate) cells: Cells,
    pub(crate) mask: Option<Mask>,
    /// The percentage of inner cells at which to try a crossing.
    pub(crate) weave: u8,
}

/// Why no maze has the shape and size asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// A mask was given for rings.
    #[error("rings cannot fill a mask or text; choose square, hex or triangle cells")]
    MaskedRings,
    /// Crossings were asked of cells that are not square.
    #[error("only passages between squares can cross, so {} cannot be woven", .0.plural())]
    CannotWeave(Cells),
    /// The share of cells to try as crossings is over 100.
    #[error("weave is a percentage of the cells, so {0} is too many; give 0 to 100")]
    TooMuchWeave(u8),
    /// The mask has nothing in it.
    #[error("the mask is empty; it needs some dark parts for the maze to fill")]
    EmptyMask,
    /// There are too few cells to show the shape.
    #[error("{size} is too small for {what}; give a size of at least {}x{}", least.0, least.1)]
    #[non_exhaustive]
    TooSmall {
        /// The size asked for.
        size: Size,
        /// The shape, in words.
        what: String,
        /// Columns and rows that would do.
        least: (u64, u64),
    },
    /// The mask's dark parts lie between the cells, or leave no room for a crossing.
    #[error("at {0} the mask is too thin to hold {1}; give a larger size")]
    TooThin(Size, &'static str),
    /// There could be more than 2^26 cells.
    #[error("{0} is past the limit for {1}")]
    TooLarge(Size, &'static str),
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Shape {
    /// The shapes to offer in a menu or a tour, the plain one first.
    pub(crate) fn presets() -> Vec<Self> {
        let shape = |cells, mask, weave| Self { cells, mask, weave };
        let mut all: Vec<Self> = Cells::ALL.into_iter().map(|cells| shape(cells, None, 0)).collect();
        all.push(shape(Cells::Square, None, 60));
        for cells in [Cells::Square, Cells::Hex, Cells::Triangle] {
            all.extend(Mask::BUILT_IN.map(|mask| shape(cells, Some(mask), 0)));
        }
        all
    }

    /// The shape that a maze has, given what its recipe calls its mask and says of its crossings.
    pub(crate) fn of(shaped: &Shaped, mask: Option<&str>, weave: u8) -> Self {
        let (cells, size) = (shaped.cells(), shaped.size());
        let inside = || (0..=size.last()).map(|cell| shaped.contains(cell)).collect();
        Self { cells, mask: mask.map(|name| Mask::of_cells(name, cells, size, inside())), weave }
    }

    /// Whether it makes a `Walls`, and not a `Shaped`.
    pub(crate) fn is_plain(&self) -> bool {
        *self == Self::default()
    }

    /// Whether its parts go together, at any size.
    pub(crate) fn check(&self) -> Result<(), ShapeError> {
        match self {
            Self { cells: Cells::Polar, mask: Some(_), .. } => Err(ShapeError::MaskedRings),
            Self { weave: 101.., .. } => Err(ShapeError::TooMuchWeave(self.weave)),
            Self { weave: 1.., cells, .. } if *cells != Cells::Square => Err(ShapeError::CannotWeave(*cells)),
            Self { mask: Some(mask), .. } if mask.is_empty() => Err(ShapeError::EmptyMask),
            _ => Ok(()),
        }
    }

    /// `size`, or a larger one if the mask needs that.
    pub(crate) fn roomy(&self, size: Size) -> Size {
        let (width, height) = self.needed(size).unwrap_or_default();
        Size::counted(width.max(size.width().into()), height.max(size.height().into())).unwrap_or(size)
    }

    /// The columns and rows that it needs, if `size` has too few.
    fn needed(&self, size: Size) -> Option<(u64, u64)> {
        if let Some(mask) = self.mask.as_ref().filter(|mask| mask.exactly(self.cells, size).is_none()) {
            let (shortfall, (width, height)) = mask.shortfall(self.cells, size);
            let grown = |length: f64| (length * shortfall + 1e-6).ceil().max(2.0) as u64;
            if shortfall > 1.0 {
                return Some((grown(width), grown(height)));
            }
        }
        let (width, height) = (u64::from(size.width()), u64::from(size.height()));
        match self.cells {
            Cells::Polar if width < 3 => Some((3, 3)),
            // In a single column, they touch only in pairs.
            Cells::Triangle if width == 1 && height > 2 => Some((2, height)),
            _ if self.weave > 0 && width.min(height) < 3 => Some((width.max(3), height.max(3))),
            _ => None,
        }
    }

    /// Rings are as high as they are wide.
    pub(crate) fn true_size(&self, size: Size) -> Size {
        let across = size.width().into();
        if self.cells == Cells::Polar { Size::counted(across, across).unwrap_or(size) } else { size }
    }

    /// What can be told of a size without laying out the cells.
    pub(crate) fn check_size(&self, size: Size) -> Result<(), ShapeError> {
        if let Some(least) = self.needed(size) {
            let what = match &self.mask {
                Some(mask) => format!("the {}", mask.name()),
                None if self.weave > 0 => "a crossing".to_owned(),
                None => self.cells.plural().to_owned(),
            };
            return Err(ShapeError::TooSmall { size, what, least });
        }
        if self.cells == Cells::Polar && size.width() > 8192 {
            return Err(ShapeError::TooLarge(size, "rings, which is 8,192 cells across"));
        }
        if self.weave > 0 && size.cells() > MAX_NODES / 2 {
            return Err(ShapeError::TooLarge(size, "a woven maze, which is 33,554,432 cells"));
        }
        Ok(())
    }

    /// The same shape with its mask settled as the very cells that it keeps at this size, all joined.
    pub(crate) fn fitted(&self, size: Size) -> Result<Self, ShapeError> {
        self.check()?;
        self.check_size(size)?;
        let Some(mask) = &self.mask else { return Ok(self.clone()) };
        let mut inside = mask.sample(self.cells, size);
        if inside.iter().filter(|&&inside| inside).nth(1).is_none() {
            return Err(ShapeError::TooThin(size, "two cells"));
        }
        join_parts(self.cells, size, &mut inside);
        if self.weave > 0 && !(0..=size.last()).any(|cell| has_room_to_cross(size, cell, |near| inside[near as usize]))
        {
            return Err(ShapeError::TooThin(size, "a crossing"));
        }
        Ok(Self { mask: Some(Mask::of_cells(mask.name(), self.cells, size, inside)), ..*self })
    }

    /// The cells of a shape that has been `fitted` to this size, with every wall standing and no crossing yet.
    pub(crate) fn lay_out(&self, size: Size) -> Shaped {
        match self.mask.as_ref().and_then(|mask| mask.exactly(self.cells, size)) {
            Some(inside) => Shaped::masked(self.cells, size, inside),
            None => Shaped::closed(self.cells, size),
        }
    }
}

/// Whether a cell and the eight round it are all there. Crossings in such places cut no part of the maze off.
pub(crate) fn has_room_to_cross(size: Size, cell: Node, is_there: impl Fn(Node) -> bool) -> bool {
    is_there(cell) && Direction::ALL.into_iter().all(|way| size.neighbour(cell, way).is_some_and(&is_there))
}

/// Such as `hex heart` or `woven`, and nothing for a plain rectangle of squares.
impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = (self.cells != Cells::Square).then(|| self.cells.name());
        let words = [(self.weave > 0).then_some("woven"), cells, self.mask.as_ref().map(Mask::name)];
        formatter.write_str(&Vec::from_iter(words.into_iter().flatten()).join(" "))
    }
}
