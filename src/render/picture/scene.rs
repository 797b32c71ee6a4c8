//! What a picture shows on top of the maze.

use super::palette::{self, Colour};
use crate::replay::{Moment, Scale, Zone};
use crate::world::{Node, Tiles, World};

/// One moment of a search or of a build.
#[derive(Default)]
pub(crate) struct Scene {
    /// For each node; empty when only the path is wanted.
    pub(crate) zones: Vec<Zone>,
    /// For each explored node, its place in the wave; empty if they are all alike.
    pub(crate) shades: Vec<u8>,
    /// What those places stand for.
    pub(crate) scale: Option<Scale>,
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

/// What is known of a node.
#[derive(Clone, Copy)]
pub(crate) struct NodeValues {
    pub(super) node: Node,
    /// None until the search reaches it.
    pub(super) g: Option<f64>,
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

    pub(super) fn shade(&mut self, scale: Scale, moment: Moment) {
        let shade = |(node, &zone)| if zone == Zone::Explored { palette::shade(scale.share(moment, node)) } else { 0 };
        self.shades = (0..).zip(&self.zones).map(shade).collect();
        self.scale = Some(scale);
    }

    pub(super) fn shade_of(&self, node: Node) -> u8 {
        self.shades.get(node as usize).copied().unwrap_or(palette::LAST_SHADE / 2)
    }

    pub(super) fn wants_values(&self, world: &World) -> bool {
        self.figures().next().is_some() && world.node_count() <= Self::MOST_VALUES
    }

    /// Of the nodes reached by `moment`, and with `estimate` the h of all the others.
    pub(super) fn gather_values(
        &mut self,
        world: &World,
        moment: Option<Moment>,
        estimate: Option<&dyn Fn(Node) -> f64>,
    ) {
        let mut orders = vec![None; world.node_count()];
        for (order, &node) in (1..).zip(moment.map_or(&[][..], Moment::expansions)) {
            orders[node as usize].get_or_insert(order);
        }
        let values = (0..).zip(orders).filter_map(|(node, order)| match moment.and_then(|moment| moment.visit(node)) {
            Some(visit) => Some(NodeValues { node, g: Some(visit.g.into()), h: visit.h.into(), order }),
            None => Some(NodeValues { node, g: None, h: estimate.filter(|_| world.is_open(node))?(node), order }),
        });
        self.values = values.collect();
    }

    /// Whether it is a still picture of the maze alone.
    pub(super) fn is_bare(&self) -> bool {
        self.zones.is_empty() && self.path.is_empty() && !self.is_frame
    }

    pub(super) fn zone(&self, node: Node) -> Zone {
        self.zones.get(node as usize).copied().unwrap_or(Zone::Unexplored)
    }

    pub(super) fn colour(&self, node: Node) -> Colour {
        self.fills.get(node as usize).copied().unwrap_or_else(|| match self.zone(node) {
            Zone::Explored => Colour::of_wave(self.shade_of(node), false),
            zone => Colour::of(zone),
        })
    }

    /// Whether a generator has yet to get to this node.
    pub(super) fn is_uncarved(&self, node: Node) -> bool {
        self.fills.get(node as usize) == Some(&palette::UNCARVED)
    }

    pub(super) fn tile_colour(&self, tiles: &Tiles, tile: Node) -> Colour {
        match self.fills.is_empty() {
            _ if self.is_uncarved(tile) => palette::UNCARVED,
            true => self.colour(tile).of_tile(tiles, tile),
            false => palette::PAPER.of_tile(tiles, tile),
        }
    }
}
