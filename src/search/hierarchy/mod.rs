//! Contraction hierarchies. Nodes are removed, least important first, and shortcuts keep the distances between those
//! that are left. A query then only climbs, from both ends. Begin with `contraction.rs`, then `query.rs`.

mod contraction;
mod frontier;
mod graph;
mod links;
mod query;
mod routes;
#[cfg(feature = "app")]
mod story;
mod witness;

pub(super) use contraction::Contraction;
pub(super) use graph::Hierarchy;
pub(super) use query::Query;
#[cfg(feature = "app")]
pub(crate) use story::{HierarchyStory, Shortcut};
