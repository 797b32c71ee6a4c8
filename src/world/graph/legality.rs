//! Restrictions, as they bear on any kind of maze.

use super::Approaches;
use crate::world::{Node, World};

impl Approaches {
    /// It shares the graph's memory and its revision.
    pub(crate) fn world(&self) -> World {
        World::Graph(self.graph().clone())
    }
}

impl World {
    /// The map to search in place of this one, if it is a road map with restrictions.
    pub(crate) fn approaches(&self) -> Option<&Approaches> {
        if let Self::Graph(graph) = self { graph.approaches() } else { None }
    }

    /// Where a path along roads first breaks a restriction: the index of the place that it may not leave as it does.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn forbidden_turn(&self, path: &[Node]) -> Option<usize> {
        let (approaches, mut node) = (self.approaches()?, *path.first()?);
        path[1..].iter().position(|&next| {
            let roads = approaches.graph().outgoing.of(node);
            roads.iter().find(|&&(to, _)| approaches.place(to) == next).inspect(|&&(to, _)| node = to).is_none()
        })
    }
}
