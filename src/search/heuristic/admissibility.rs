//! Whether a table of estimates is admissible, and whether it is consistent.

use crate::search::distance_field::DistanceField;
use crate::words;
use crate::world::{Arithmetic, Maze, Node, Space, World};

/// A road map's table of estimates, judged.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Soundness {
    /// The first node that makes it inadmissible, if there is one.
    pub overestimate: Option<Overestimate>,
    /// The first road that makes it inconsistent, if there is one.
    pub inconsistency: Option<Inconsistency>,
}

/// A node whose estimate is more than the cost of its cheapest path to a goal.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Overestimate {
    /// The node.
    pub node: Node,
    /// Its estimate, times the weight.
    pub h: f64,
    /// The true cost.
    pub cost: f64,
}

/// A road along which the estimate falls by more than the road costs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Inconsistency {
    /// Where it begins and ends.
    pub nodes: [Node; 2],
    /// The estimates there, times the weight.
    pub h: [f64; 2],
    /// What it costs.
    pub cost: f64,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Soundness {
    /// Judges a maze's estimates, times `weight`; none if it has no table of them.
    pub fn of(maze: &Maze, weight: f64) -> Option<Self> {
        let world = maze.world();
        let World::Graph(graph) = world else { return None };
        let table = graph.estimates()?;
        let scale = world.decimal_scale();
        let field = DistanceField::towards(world, maze.goals());
        let overestimate = table.iter().zip(0..).find_map(|(&h, node)| {
            let (h, cost) = (h * weight, field.distance(node)?);
            exceeds(h, cost, scale).then_some(Overestimate { node, h, cost })
        });
        Some(Self { overestimate, inconsistency: first_inconsistency(world, table, weight) })
    }

    /// `yes`, or `no: ` and the reason.
    pub(crate) fn admissibility(&self, world: &World) -> String {
        self.overestimate.map_or("yes".to_owned(), |fault| format!("no: {}", fault.describe(world)))
    }

    /// `yes`, or `no: ` and the reason.
    pub(crate) fn consistency(&self, world: &World) -> String {
        self.inconsistency.map_or("yes".to_owned(), |fault| format!("no: {}", fault.describe(world)))
    }
}

impl Overestimate {
    /// As in `h(A) = 9, but its cheapest path to the goal costs 4`.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn describe(&self, world: &World) -> String {
        let [h, cost] = words::apart(self.h, self.cost);
        format!("h({}) = {h}, but its cheapest path to the goal costs {cost}", world.place(self.node))
    }
}

impl Inconsistency {
    /// As in `h(A) = 4 is more than the road to C, 1, plus h(C) = 1`.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn describe(&self, world: &World) -> String {
        let [from, to] = self.nodes.map(|node| world.place(node));
        let [before, after] = self.h.map(words::exact);
        format!(
            "h({from}) = {before} is more than the road to {to}, {}, plus h({to}) = {after}",
            words::exact(self.cost)
        )
    }
}

pub(super) fn first_inconsistency(world: &World, table: &[f64], weight: f64) -> Option<Inconsistency> {
    let scale = world.decimal_scale();
    (0..table.len() as Node).find_map(|from| {
        let mut first = None;
        world.moves(from, |to, cost| {
            let h = [from, to].map(|node| table[node as usize] * weight);
            if first.is_none() && exceeds(h[0], cost + h[1], scale) {
                first = Some(Inconsistency { nodes: [from, to], h, cost });
            }
        });
        first
    })
}

/// Whether an estimate is above a sum of costs by more than their rounding. Whole numbers have none.
fn exceeds(h: f64, sum: f64, scale: Option<f64>) -> bool {
    if scale == Some(1.0) && h.fract() == 0.0 && sum.fract() == 0.0 { h > sum } else { h.exceeds(sum, 1024) }
}
