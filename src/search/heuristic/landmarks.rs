//! The landmark heuristic. If a node is 9 from a landmark and the goal is 2 from it, they are at least 7 apart.

use crate::search::event::Phase;
use crate::search::expander::Expander;
use crate::search::flood::flood;
use crate::search::open_list::BucketQueue;
use crate::search::searchable::Searchable;
use crate::world::{Arithmetic, Node, Space, World, with_space};

/// Distances kept for each node: to eight landmarks, or to and from four where the two can differ.
const COLUMNS: usize = 8;
/// Stands for any distance from here up, and for none. Cutting distances off keeps the triangle inequality.
const FAR: i32 = i32::MAX / 2;
/// About how many quanta the dearest move takes, which leaves room for paths of tens of thousands of such moves.
const QUANTA: f64 = 32_768.0;

/// The nodes that `Heuristic::Landmarks` measures from.
pub(crate) fn landmarks(world: &World) -> Vec<Node> {
    Landmarks::new(world).nodes
}

pub(super) struct Landmarks {
    nodes: Vec<Node>,
    /// In each column, no move lowers the figure by more than it costs: it is the distance to a landmark, or minus the
    /// distance from one.
    rows: Vec<[i32; COLUMNS]>,
    /// The cost of 1 in `rows`. Each move is rounded down to whole quanta, so that the estimate stays consistent.
    quantum: f64,
    /// Whether every move can be taken back at the same cost, so that no move raises a figure by more either.
    is_symmetric: bool,
}

/// For each column, the figures that a node's must be above or below to tell anything about the way to the targets.
#[derive(Clone, Copy, Default)]
pub(super) struct TargetRange {
    lowest: [i32; COLUMNS],
    highest: [i32; COLUMNS],
}

impl Landmarks {
    pub(super) fn new(world: &World) -> Self {
        with_space!(world, space => Self::place(world, space))
    }

    /// Puts each landmark as far as it can from those before it, in the largest part of the maze.
    fn place<S: Searchable>(world: &World, space: &S) -> Self {
        let quantum = (space.forward().dearest_move(space, 0) / QUANTA).log2().ceil().clamp(-500.0, 500.0).exp2();
        let quantum = if S::Cost::IS_WHOLE { quantum.max(1.0) } else { quantum };
        let cheapest = world.cheapest_move();
        let mut this = Self {
            nodes: Vec::new(),
            rows: vec![[0; COLUMNS]; space.node_count()],
            quantum,
            is_symmetric: world.is_symmetric(),
        };
        let from = |source: Node| distances(space, &mut space.forward(), source, quantum, cheapest);
        let mut backward = (!this.is_symmetric).then(|| space.backward());
        let mut gaps = largest_reach(world, from);
        for column in (0..COLUMNS).step_by(if this.is_symmetric { 1 } else { 2 }) {
            let reached = gaps.iter().zip(0..).filter(|&(&gap, _)| gap < FAR);
            let Some((_, landmark)) = reached.max().filter(|&(&gap, _)| gap > 0) else { break };
            let outward = from(landmark);
            this.fill(column, outward.iter().map(|distance| -distance));
            if let Some(backward) = &mut backward {
                this.fill(column + 1, distances(space, backward, landmark, quantum, cheapest).into_iter());
            }
            for (gap, &distance) in gaps.iter_mut().zip(&outward) {
                if *gap < FAR && distance < FAR {
                    *gap = if column == 0 { distance } else { distance.min(*gap) };
                }
            }
            this.nodes.push(landmark);
        }
        this
    }

    fn fill(&mut self, column: usize, figures: impl Iterator<Item = i32>) {
        self.rows.iter_mut().zip(figures).for_each(|(row, figure)| row[column] = figure);
    }

    pub(super) fn range_of(&self, targets: &[Node], phase: Phase) -> TargetRange {
        let figures = |column: usize| targets.iter().map(move |&target| self.rows[target as usize][column]);
        let (falls, rises) =
            (self.is_symmetric || phase != Phase::Backward, self.is_symmetric || phase == Phase::Backward);
        TargetRange {
            lowest: std::array::from_fn(|column| figures(column).min().filter(|_| rises).unwrap_or(-FAR)),
            highest: std::array::from_fn(|column| figures(column).max().filter(|_| falls).unwrap_or(FAR)),
        }
    }

    #[inline(always)]
    pub(super) fn bound(&self, node: Node, range: &TargetRange) -> f64 {
        let row = &self.rows[node as usize];
        let gaps =
            (0..COLUMNS).map(|column| (row[column] - range.highest[column]).max(range.lowest[column] - row[column]));
        f64::from(gaps.fold(0, i32::max)) * self.quantum
    }
}

/// Each node's distance from `source` in whole quanta.
fn distances<S: Space>(
    space: &S,
    expander: &mut impl Expander<S>,
    source: Node,
    quantum: f64,
    cheapest: f64,
) -> Vec<i32> {
    let scale = 1.0 / quantum;
    let in_quanta = |cost: f64| (cost * scale).min(FAR.into()) as u32;
    let queue =
        BucketQueue::for_distances(in_quanta(cheapest).into(), in_quanta(expander.dearest_move(space, source)).into());
    let distances = flood(space, expander, queue, &[source], FAR as u32, |cost| in_quanta(cost.to_f64())).distances;
    distances.into_iter().map(|distance| distance as i32).collect()
}

/// The distances from whichever of a few nodes, spread over the maze, reaches the most.
fn largest_reach(world: &World, from: impl Fn(Node) -> Vec<i32>) -> Vec<i32> {
    const TRIES: usize = 8;
    let count = world.node_count();
    let (mut best, mut most) = (vec![FAR; count], 0);
    for first in (0..TRIES).map(|index| count * ((index + TRIES / 2) % TRIES) / TRIES) {
        let fresh = (first..count).find(|&node| world.is_open(node as Node) && best[node] == FAR);
        let Some(distances) = fresh.filter(|_| 2 * most < world.open_count()).map(|node| from(node as Node)) else {
            continue;
        };
        let reached = distances.iter().filter(|&&distance| distance < FAR).count();
        if reached > most {
            (best, most) = (distances, reached);
        }
    }
    best
}
