//! What a picture shows on top of the maze.

use super::palette::{self, Colour};
use crate::replay::{Moment, Zone};
use crate::world::{Node, Tiles, World};

/// One moment of a search or of a build.
#[derive(Default)]
pub(crate) struct Scene {
    /// For each node; empty when only the path is wanted.
    pub(crate) zones: Vec<Zone>,
    /// The path found, or the way to `current`.
    pub(crate) path: Vec<Node>,
    /// The node just expanded, in a search that is not over.
    pub(crate) current: Option<Node>,
    /// May hold a user's text.
    pub(crate) caption: String,
    /// What to write at each node.
    pub(crate) annotations: Vec<Annotation>,
    /// For the nodes reached, in ascending order.
    pub(crate) values: Vec<NodeValues>,
    /// For each node, a colour in place of its zone's; otherwise empty.
    pub(crate) fills: Vec<Colour>,
    /// Whether it is a frame of an animation, which has half the resolution.
    pub(crate) is_frame: bool,
    /// Whether the user has asked to see the search, which a route on the original picture would leave out.
    pub(crate) needs_search: bool,
}

/// Something written at each node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Annotation {
    G,
    H,
    F,
    Order,
    Coordinates,
}

/// What a search knows of a node that it has reached.
#[derive(Clone, Copy)]
pub(crate) struct NodeValues {
    pub(super) node: Node,
    pub(super) g: f64,
    pub(super) h: f64,
    /// The step that first expanded it, from 1.
    pub(super) order: Option<usize>,
}

impl Scene {
    /// No picture has room for the values of a larger maze, so they are not gathered.
    const MOST_VALUES: usize = 100_000;

    /// The zones after one step of a search. `path` is its result, or none while it is still running.
    pub(crate) fn of_search(world: &World, moment: Moment, path: Option<&[Node]>) -> Self {
        let zones = (0..world.node_count() as Node).map(|node| moment.zone(node)).collect();
        let current = moment.current().filter(|_| path.is_none());
        let mut way = current.map_or_else(Vec::new, |node| moment.way_back(world, node, world.node_count()));
        way.reverse();
        Self { zones, current, path: path.map_or(way, <[Node]>::to_vec), ..Self::default() }
    }

    pub(crate) fn annotated(self, annotations: Vec<Annotation>, moment: Moment) -> Self {
        if annotations.is_empty() || self.zones.len() > Self::MOST_VALUES {
            return Self { annotations, ..self };
        }
        let mut orders = vec![None; self.zones.len()];
        for (order, &node) in (1..).zip(moment.expansions()) {
            orders[node as usize].get_or_insert(order);
        }
        let values = (0..).zip(orders).filter_map(|(node, order)| {
            moment.visit(node).map(|visit| NodeValues { node, g: visit.g.into(), h: visit.h.into(), order })
        });
        Self { annotations, values: values.collect(), ..self }
    }

    pub(super) fn zone(&self, node: Node) -> Zone {
        self.zones.get(node as usize).copied().unwrap_or(Zone::Unexplored)
    }

    pub(super) fn colour(&self, node: Node) -> Colour {
        self.fills.get(node as usize).copied().unwrap_or_else(|| Colour::of(self.zone(node)))
    }

    /// Whether a generator has yet to get to this node.
    pub(super) fn is_uncarved(&self, node: Node) -> bool {
        self.fills.get(node as usize) == Some(&palette::UNCARVED)
    }

    pub(super) fn tile_colour(&self, tiles: &Tiles, tile: Node) -> Colour {
        if self.is_uncarved(tile) { palette::UNCARVED } else { Colour::of_tile(tiles, tile, self.zone(tile)) }
    }
}
