//! Wall mazes of any shape: hexagons, triangles, rings, masks and crossings.
//!
//! `topology` says which cells touch, and `outline` where they are drawn. Each kind of cell is one file.

#[cfg(feature = "app")]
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

#[cfg(feature = "app")]
pub(crate) use arrows::Arrow;
#[cfg(feature = "app")]
pub(crate) use curve::{Curve, Place};
#[cfg(feature = "app")]
pub(crate) use mask::Bitmap;
pub use mask::Mask;
pub use plan::ShapeError;
pub(crate) use plan::{Shape, has_room_to_cross};
#[cfg(feature = "formats")]
pub(crate) use topology::Side;
pub use topology::{Cells, Shaped};
