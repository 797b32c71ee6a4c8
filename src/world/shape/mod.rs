//! Wall mazes of any shape: hexagons, triangles, rings, masks and crossings.
//!
//! `topology` says which cells touch, and `outline` where they are drawn. Each kind of cell is one file.

mod arrows;
mod curve;
mod ends;
mod hex;
mod lattice;
mod outline;
mod polar;
mod square;
mod topology;
mod triangle;
mod weave;

pub(crate) use arrows::Arrow;
pub(crate) use curve::Curve;
pub(crate) use topology::Side;
pub use topology::{Cells, Shaped};
