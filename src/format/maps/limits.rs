//! The limits that keep a small file from costing a great deal.

use crate::format::{ParseError, ReadErrorKind};
use crate::world::{GraphParts, Restriction};

/// How deep brackets, subgraphs and XML elements may nest.
pub(super) const MAX_DEPTH: usize = 64;

pub(super) fn too_deep(place: &str, limit: usize) -> ParseError {
    too_large(format!("it nests past the limit of {limit} levels; save the map in a flatter form")).placed(place)
}

pub(super) fn too_large(message: impl Into<String>) -> ParseError {
    ParseError::new(message).of_kind(ReadErrorKind::TooLarge)
}

pub(super) fn check_restrictions(map: &GraphParts) -> Result<(), ParseError> {
    let Some(node) = map.overloaded_node() else { return Ok(()) };
    let (name, most) = (map.names.of(node), Restriction::MOST_AT_A_NODE);
    Err(too_large(format!("node {name} is past the limit of {most} roads and restrictions; remove some")))
}
