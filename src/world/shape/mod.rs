//! Wall mazes of any shape: hexagons, triangles, rings, masks and crossings.
//!
//! `topology` says which cells touch, and `outline` where they are drawn. Each kind of cell is one file.

mod arrows;
mod curve;
mod ends;
mod hex;
mod lattice;
mod mask;
mod names;
mod outline;
mod plan;
mod polar;
mod square;
mod topology;
mod triangle;
mod weave;

pub(crate) use arrows::Arrow;
pub(crate) use curve::{Curve, Place};
pub(crate) use mask::Bitmap;
pub use mask::Mask;
pub use plan::ShapeError;
pub(crate) use plan::{Shape, has_room_to_cross};
pub(crate) use topology::Side;
pub use topology::{Cells, Shaped};
