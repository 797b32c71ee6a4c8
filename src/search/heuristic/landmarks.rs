//! The landmark heuristic. If a node is 9 from a landmark and the goal is 2 from it, they are at least 7 apart.

use std::sync::{Mutex, PoisonError};

use crate::collections::threads;
use crate::progress::{Cancelled, Watch};
use crate::search::event::Phase;
use crate::search::expander::{AnyMoves, Expander, GridMoves, GridSteps, TwoWay};
use crate::search::flood::flood;
use crate::search::open_list::BucketQueue;
use crate::world::{Arithmetic, Node, Space, World};

/// Distances kept for each node: to eight landmarks, or to and from four where the two can differ.
const COLUMNS: usize = 8;
/// Stands for any distance from here up, and for none. Cutting distances off keeps the triangle inequality.
const FAR: i32 = i32::MAX / 2;
/// About how many quanta the dearest move takes, which leaves room for paths of tens of thousands of such moves.
const QUANTA: f64 = 32_768.0;

pub(in crate::search) struct Landmarks {
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(in crate::search) nodes: Vec<Node>,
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
    /// Puts each landmark as far as it can from those before it, in the largest part of the maze. So only one
    /// landmark's work can be shared among threads: its two floods, and the storing of the one before it.
    pub(in crate::search) fn new(world: &World, watch: Watch<'_>) -> Result<Self, Cancelled> {
        let ruler = Ruler::new(world);
        let is_symmetric = world.is_symmetric();
        let phases: &[Phase] = if is_symmetric { &[Phase::Forward] } else { &[Phase::Forward, Phase::Backward] };
        let rows = Mutex::new(vec![[0; COLUMNS]; world.node_count()]);
        let store = |first: usize, floods: &[Vec<i32>]| {
            let mut rows = rows.lock().unwrap_or_else(PoisonError::into_inner);
            for (column, (distances, sign)) in (first..).zip(floods.iter().zip([-1, 1])) {
                rows.iter_mut().zip(distances).for_each(|(row, distance)| row[column] = sign * distance);
            }
        };
        let mut gaps = largest_reach(world, |source| ruler.distances(source, Phase::Forward, &|| watch(0.0)))?;
        let mut nodes = Vec::new();
        let mut unstored = (0, Vec::new());
        for column in (0..COLUMNS).step_by(phases.len()) {
            let check = || watch((column + 1) as f64 / (COLUMNS + 1) as f64);
            check()?;
            let reached = gaps.iter().zip(0..).filter(|&(&gap, _)| gap < FAR);
            let Some((_, landmark)) = reached.max().filter(|&(&gap, _)| gap > 0) else { break };
            let floods = threads::map(0..=phases.len(), |task| match phases.get(task) {
                Some(&phase) => Some(ruler.distances(landmark, phase, &check)),
                None => {
                    store(unstored.0, &unstored.1);
                    None
                }
            });
            let floods: Vec<Vec<i32>> = floods.into_iter().flatten().collect::<Result<_, _>>()?;
            for (gap, &distance) in gaps.iter_mut().zip(&floods[0]) {
                if *gap < FAR && distance < FAR {
                    *gap = if column == 0 { distance } else { distance.min(*gap) };
                }
            }
            nodes.push(landmark);
            unstored = (column, floods);
        }
        store(unstored.0, &unstored.1);
        let rows = rows.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok(Self { nodes, rows, quantum: ruler.quantum, is_symmetric })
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

/// Measures a world in whole quanta.
struct Ruler<'a> {
    world: &'a World,
    quantum: f64,
    cheapest: f64,
    dearest: f64,
}

impl<'a> Ruler<'a> {
    fn new(world: &'a World) -> Self {
        let dearest = AnyMoves::default().dearest_move(world, 0);
        let quantum = (dearest / QUANTA).log2().ceil().clamp(-500.0, 500.0).exp2();
        let quantum = if matches!(world, World::Graph(_)) { quantum } else { quantum.max(1.0) };
        Self { world, quantum, cheapest: world.cheapest_move(), dearest }
    }

    /// Each node's distance from `source`, or to it.
    fn distances(&self, source: Node, phase: Phase, check: Check<'_>) -> Result<Vec<i32>, Cancelled> {
        let world = self.world;
        let is_backward = phase == Phase::Backward;
        match (world, GridSteps::of_walls(world)) {
            (_, Some(steps)) => self.flood(world, steps, source, check),
            (World::Tiles(tiles), _) => {
                let [forward, backward] = GridMoves::both_ways(tiles);
                self.flood(tiles, if is_backward { backward } else { forward }, source, check)
            }
            _ => self.flood(world, if is_backward { AnyMoves::backward(world) } else { <_>::default() }, source, check),
        }
    }

    fn flood<S: Space>(
        &self,
        space: &S,
        mut expander: impl Expander<S>,
        source: Node,
        check: Check<'_>,
    ) -> Result<Vec<i32>, Cancelled> {
        let scale = 1.0 / self.quantum;
        let in_quanta = |cost: f64| (cost * scale).min(FAR.into()) as u32;
        let queue = BucketQueue::for_distances(in_quanta(self.cheapest).into(), in_quanta(self.dearest).into());
        let flooded =
            flood(space, &mut expander, queue, &[source], FAR as u32, |cost| in_quanta(cost.to_f64()), check)?;
        Ok(flooded.distances.into_iter().map(|distance| distance as i32).collect())
    }
}

type Check<'a> = &'a dyn Fn() -> Result<(), Cancelled>;

/// The distances from whichever of a few nodes, spread over the maze, reaches the most.
fn largest_reach(world: &World, from: impl Fn(Node) -> Result<Vec<i32>, Cancelled>) -> Result<Vec<i32>, Cancelled> {
    const TRIES: usize = 8;
    let count = world.node_count();
    let (mut best, mut most) = (vec![FAR; count], 0);
    for first in (0..TRIES).map(|index| count * ((index + TRIES / 2) % TRIES) / TRIES) {
        let fresh = (first..count).find(|&node| world.is_open(node as Node) && best[node] == FAR);
        let Some(node) = fresh.filter(|_| 2 * most < world.open_count()) else { continue };
        let distances = from(node as Node)?;
        let reached = distances.iter().filter(|&&distance| distance < FAR).count();
        if reached > most {
            (best, most) = (distances, reached);
        }
    }
    Ok(best)
}
