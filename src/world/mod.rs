//! The four kinds of maze, their moves and their bounds.

mod edit;
mod exact;
mod farthest;
mod globe;
mod graph;
mod graph_builder;
mod grid;
mod grid_builder;
mod jumps;
mod kinds;
mod layout;
mod legs;
mod line_of_sight;
mod maze;
mod original;
mod point;
mod revision;
mod road_edit;
mod snap;
mod space;
mod spanning;
mod streets;
mod survey;
mod tiles;
mod walls;

pub(crate) use edit::Edit;
pub(crate) use globe::{LatLon, Projection};
pub(crate) use graph::{Adjacency, GraphParts, Names};
pub use graph::{Edge, Graph};
pub use graph_builder::{GraphBuilder, GraphError};
pub(crate) use grid::Direction;
pub use grid::{Size, SizeError};
pub use grid_builder::GridError;
pub use jumps::Jumps;
pub use kinds::World;
pub(crate) use kinds::{Kind, with_space};
pub(crate) use legs::Leg;
pub(crate) use maze::{Endpoint, Recipe};
pub use maze::{EndpointError, Maze};
pub(crate) use original::{Original, Placement};
pub use point::Point;
pub(crate) use revision::Revision;
pub(crate) use road_edit::RoadEdit;
pub(crate) use space::sealed::Arithmetic;
pub use space::{Cost, Node, Space};
pub(crate) use spanning::spanning_forest;
pub use spanning::{Forest, minimum_spanning_tree};
pub(crate) use streets::{RoadClass, Street, StreetId, Streets};
pub(crate) use survey::Survey;
pub use tiles::{Diagonal, Tiles};
pub use walls::Walls;
pub(crate) use walls::junction;

/// The most cells or nodes that a maze may have.
pub(crate) const MAX_NODES: usize = 1 << 26;
