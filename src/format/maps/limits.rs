//! The limits that keep a small file from costing a great deal.

use crate::format::{ParseError, ReadErrorKind};

/// How deep brackets, subgraphs and XML elements may nest.
pub(super) const MAX_DEPTH: usize = 64;

pub(super) fn too_deep(place: &str, limit: usize) -> ParseError {
    too_large(format!("it nests past the limit of {limit} levels; save the map in a flatter form")).placed(place)
}

pub(super) fn too_large(message: impl Into<String>) -> ParseError {
    ParseError::new(message).of_kind(ReadErrorKind::TooLarge)
}
