//! A maze and its search as a PNG, an SVG or plain text.

use crate::replay::Zone;
use crate::world::Node;

/// One moment of a search.
pub(crate) struct Scene {
    /// For each node; empty when only the path is wanted.
    pub(crate) zones: Vec<Zone>,
    pub(crate) path: Vec<Node>,
    /// May hold a user's text.
    pub(crate) caption: String,
}
