//! The five kinds of maze, their moves and their bounds.

#[cfg(feature = "app")]
mod edit;
mod exact;
mod globe;
mod graph;
mod graph_builder;
mod grid;
mod grid_builder;
mod jumps;
mod kinds;
#[cfg(feature = "app")]
mod layout;
#[cfg(feature = "app")]
mod legs;
mod line_of_sight;
mod maze;
pub(crate) mod original;
mod point;
mod recipe;
mod revision;
#[cfg(feature = "app")]
mod road_edit;
mod shape;
mod snap;
mod space;
mod spanning;
mod streets;
#[cfg(feature = "app")]
mod survey;
mod tiles;
mod walls;

#[cfg(feature = "app")]
pub(crate) use edit::Edit;
pub(crate) use globe::{LatLon, Projection};
pub(crate) use graph::*;
pub use graph::{Edge, Graph};
pub use graph_builder::{GraphBuilder, GraphError};
pub(crate) use grid::Direction;
pub use grid::{Size, SizeError};
pub use grid_builder::GridError;
pub use jumps::Jumps;
pub use kinds::World;
pub(crate) use kinds::{Kind, with_space};
#[cfg(feature = "app")]
pub(crate) use legs::Leg;
#[cfg(feature = "formats")]
pub(crate) use maze::Endpoint;
pub use maze::{EndpointError, Maze};
#[cfg(feature = "formats")]
pub(crate) use original::{Original, Placement};
pub use point::Point;
pub(crate) use recipe::Recipe;
pub(crate) use revision::Revision;
#[cfg(feature = "app")]
pub(crate) use road_edit::RoadEdit;
pub use shape::*;
pub(crate) use space::sealed::{Arithmetic, PlaceMap};
pub use space::{Cost, Node, Space};
#[cfg(feature = "app")]
pub(crate) use spanning::spanning_forest;
pub use spanning::{Forest, minimum_spanning_tree};
pub(crate) use streets::{RoadClass, Streets};
#[cfg(feature = "formats")]
pub(crate) use streets::{Street, StreetId};
#[cfg(feature = "app")]
pub(crate) use survey::Survey;
pub use tiles::{Diagonal, Tiles};
pub use walls::Walls;
#[cfg(feature = "app")]
pub(crate) use walls::junction;

/// The most cells or nodes that a maze may have.
pub(crate) const MAX_NODES: usize = 1 << 26;
