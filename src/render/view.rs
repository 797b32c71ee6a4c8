//! All that a frame shows: a world, and what lies on it.

use std::ops::Range;

use super::{Density, Overlay, Place, Role, SpatialIndex};
use crate::replay::Route;
use crate::world::{Node, World};

/// A route to draw as a line.
pub(crate) struct RouteLine<'a> {
    pub(crate) route: &'a Route,
    /// The places along it that show.
    pub(crate) shown: Range<usize>,
    pub(crate) role: Role,
}

impl<'a> RouteLine<'a> {
    pub(crate) fn whole(route: &'a Route, role: Role) -> Self {
        Self { route, shown: 0..route.nodes().len(), role }
    }

    pub(super) fn nodes(&self) -> &'a [Node] {
        &self.route.nodes()[self.shown.clone()]
    }
}

pub(crate) struct View<'a> {
    pub(crate) world: &'a World,
    /// For a road map too large to draw whole.
    pub(crate) spatial_index: Option<&'a SpatialIndex>,
    /// For a tile map seen from afar.
    pub(crate) density: Option<&'a Density>,
    pub(crate) overlay: Box<dyn Overlay + 'a>,
    pub(crate) start: Option<Node>,
    /// Ascending.
    pub(crate) goals: &'a [Node],
    pub(crate) landmarks: &'a [Node],
    pub(crate) player: Option<Node>,
    /// The last is on top.
    pub(crate) traces: Vec<RouteLine<'a>>,
    pub(crate) cursor: Option<Node>,
    /// The editor's pen on a road map, and the node that it is drawing a road from.
    pub(crate) pen: Option<(Place, Option<Node>)>,
}

impl<'a> View<'a> {
    /// A world with nothing on it.
    #[cfg(test)]
    pub(crate) fn of(world: &'a World) -> Self {
        let (overlay, traces) = (Box::new(()), Vec::new());
        let (spatial_index, density, start, player, cursor, pen) = (None, None, None, None, None, None);
        Self { world, spatial_index, density, overlay, start, goals: &[], landmarks: &[], player, traces, cursor, pen }
    }

    /// The player, start, goal or landmark that stands on a node.
    pub(super) fn marker(&self, node: Node) -> Option<Role> {
        if self.player == Some(node) {
            Some(Role::Player)
        } else if self.start == Some(node) {
            Some(Role::Start)
        } else if self.goals.binary_search(&node).is_ok() {
            Some(Role::Goal)
        } else {
            self.landmarks.contains(&node).then_some(Role::Landmark)
        }
    }

    /// The markers, the most important last. A vast set of goals is thinned.
    pub(super) fn markers(&self) -> impl Iterator<Item = (Node, Role)> {
        const MOST_GOALS: usize = 4096;
        let goals = self.goals.iter().step_by(self.goals.len() / MOST_GOALS + 1).map(|&goal| (goal, Role::Goal));
        let landmarks = self.landmarks.iter().map(|&node| (node, Role::Landmark));
        landmarks
            .chain(goals)
            .chain(self.start.map(|start| (start, Role::Start)))
            .chain(self.player.map(|node| (node, Role::Player)))
    }
}
