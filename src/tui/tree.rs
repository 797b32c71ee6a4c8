//! A road map's minimum spanning tree, grown edge by edge.

use super::notice::Notice;
use super::panes::Figure;
use crate::render::{Overlay, Role, Tone};
use crate::words;
use crate::world::{Edge, Node, World, spanning_forest};

pub(super) struct Tree {
    /// Each road taken, in order, with the weight of the tree up to and including it.
    taken: Vec<(Edge, f64)>,
    /// For each road and each node, the step that brings it in.
    road_steps: Vec<u32>,
    node_steps: Vec<u32>,
}

impl Tree {
    /// Only a road map has roads to take.
    pub(super) fn of(world: &World) -> Self {
        let mut tree =
            Self { taken: Vec::new(), road_steps: Vec::new(), node_steps: vec![u32::MAX; world.node_count()] };
        let World::Graph(graph) = world else { return tree };
        tree.road_steps = vec![u32::MAX; graph.edges().len()];
        for (index, step) in spanning_forest(graph).edges.into_iter().zip(1..) {
            let edge = graph.edges()[index];
            tree.taken.push((edge, tree.weight(tree.steps()) + edge.weight));
            tree.road_steps[index] = step;
            for end in [edge.from, edge.to] {
                tree.node_steps[end as usize] = tree.node_steps[end as usize].min(step);
            }
        }
        tree
    }

    pub(super) fn steps(&self) -> u64 {
        self.taken.len() as u64
    }

    fn weight(&self, step: u64) -> f64 {
        self.taken[..step as usize].last().map_or(0.0, |taken| taken.1)
    }

    /// How many trees the forest has at a step.
    fn pieces(&self, step: u64) -> u64 {
        self.node_steps.len() as u64 - step
    }

    pub(super) fn figures(&self, step: u64) -> Vec<Figure> {
        vec![
            Figure::count("Roads taken", step).signed(Role::Path),
            Figure::count("Pieces", self.pieces(step)),
            Figure::new("Weight", words::decimal(self.weight(step))),
        ]
    }

    pub(super) fn at(&self, step: u64) -> Growth<'_> {
        Growth { tree: self, step: step as u32 }
    }

    pub(super) fn status(&self, world: &World, step: u64) -> Notice {
        let (roads, weight) = (words::counted(step, "road"), words::decimal(self.weight(step)));
        match (self.taken[..step as usize].last(), self.pieces(step)) {
            (_, 1) => Notice::new(Tone::Good, format!("The minimum spanning tree has {roads} and weighs {weight}")),
            (_, trees) if step == self.steps() => {
                Notice::new(Tone::Good, format!("The minimum spanning forest has {trees} trees and weighs {weight}"))
            }
            (None, _) => Notice::plain("Kruskal takes the lightest road that joins two pieces, again and again."),
            (Some((edge, _)), _) => {
                let (from, to, weight) = (world.place(edge.from), world.place(edge.to), words::decimal(edge.weight));
                Notice::plain(format!("Took {from} – {to}, of weight {weight}: the lightest that closes no loop."))
            }
        }
    }
}

pub(super) struct Growth<'a> {
    tree: &'a Tree,
    step: u32,
}

impl Overlay for Growth<'_> {
    fn role(&self, node: Node) -> Role {
        if self.tree.node_steps[node as usize] <= self.step { Role::EXPLORED } else { Role::Plain }
    }

    fn road(&self, index: usize, _edge: &Edge) -> Role {
        match self.tree.road_steps[index] {
            step if step > self.step => Role::Faint,
            step if step == self.step && u64::from(step) < self.tree.steps() => Role::Current,
            _ => Role::Path,
        }
    }
}
