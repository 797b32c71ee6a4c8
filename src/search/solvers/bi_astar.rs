//! Two-way A*: one search from the start and one from the goals, taking turns.
//!
//! The first meeting need not be on a shortest path, so it keeps the best meeting and goes on until either side's
//! lowest f is no less than that. A node that one side has expanded is closed to both.

use super::astar::{LowestF, Priority};
use crate::search::algorithm::Algorithm;
use crate::search::driver::{Search, boxed, boxed_hot};
use crate::search::event::{Observer, Opening, Phase, Relaxation, Status};
use crate::search::expander::{AnyMoves, Expander, GridMoves, TwoWay};
use crate::search::heuristic::{Bound, Estimator};
use crate::search::node_store::{Dense, NodeStore, Parent};
use crate::search::open_list::{BucketQueue, OpenList};
use crate::search::options::Setting;
use crate::search::rules::Structure;
use crate::search::setup::Setup;
use crate::search::solver::{Promise, Ranking, Solver};
use crate::world::{Arithmetic, Node, Space, World};

struct TwoWayAStar<S: Space, E: Expander<S>, H: Estimator<S, E::Cost>> {
    /// Forward, then backward.
    sides: [Side<S, E, H>; 2],
    is_forward: bool,
    meeting: Meeting<E::Cost>,
}

/// The search in one direction.
struct Side<S: Space, E: Expander<S>, H: Estimator<S, E::Cost>> {
    expander: E,
    nodes: Dense<E::Cost, E::Parent>,
    open: BucketQueue<H::Value>,
    heuristic: H,
    phase: Phase,
    unit: f64,
}

/// What the two sides share.
struct Meeting<C> {
    /// The cheapest node that both have reached, and the cost of the path through it.
    best: Option<(Node, C)>,
    /// Counts once a node that is in both frontiers.
    open_count: usize,
}

impl<S: Space, E: Expander<S>, H: Estimator<S, E::Cost>> Side<S, E, H> {
    fn new(expander: E, heuristic: H, phase: Phase) -> Self {
        Self { expander, nodes: Dense::default(), open: BucketQueue::new(), heuristic, phase, unit: 1.0 }
    }

    fn begin(&mut self, space: &S, roots: &[Node], targets: &[Node], observer: &mut impl Observer) {
        let expander = &mut self.expander;
        self.nodes.reset(expander.begin(space, targets, observer.wants_every_successor()));
        self.open.clear(self.heuristic.rise(expander.dearest_move(space, roots[0])));
        self.heuristic.set_targets(space, targets, self.phase);
        self.unit = expander.unit(space);
        for &root in roots {
            self.nodes.relax(root, Parent::ROOT, E::Cost::ZERO);
            let h = self.heuristic.estimate(space, root);
            let position = self.open.push(LowestF.entry(root, h, E::Cost::ZERO, h), root);
            let opening = Opening { phase: self.phase, position, ..Opening::new(root, None, 0.0) };
            observer.opened(Opening { h: h.to_f64() / self.unit, ..opening });
        }
    }

    /// Expands this side's best node, unless that cannot improve on the best meeting.
    #[inline(always)]
    fn step(
        &mut self,
        space: &S,
        other: &mut Dense<E::Cost, E::Parent>,
        meeting: &mut Meeting<E::Cost>,
        observer: &mut impl Observer,
    ) -> Status {
        let popped = std::iter::from_fn(|| self.open.pop()).find_map(|entry| Some((entry, self.nodes.close(entry)?)));
        let can_improve = |f: u64| meeting.best.is_none_or(|(_, cost)| f < H::as_value(cost).key());
        let Some((_, closed)) = popped.filter(|(entry, _)| can_improve(entry.key())) else {
            return if meeting.best.is_some() { Status::Found } else { Status::NoPath };
        };
        if other.has_reached(closed.node) {
            other.mark_closed(closed.node);
        }
        meeting.open_count -= 1;
        observer.expanded(closed.node, self.phase);

        self.expander.successors(space, closed.node, closed.parent, |next| {
            let node = next.node;
            let g = closed.g.plus(next.cost);
            let is_closed = self.nodes.is_closed(node) || other.is_closed(node);
            let relaxation = if is_closed { Relaxation::Explored } else { self.nodes.relax(node, next.parent, g) };
            let opening = Opening::new(node, Some(closed.node), g.to_f64() / self.unit);
            let opening = Opening { relaxation, phase: self.phase, ..opening };
            if !relaxation.is_kept() {
                return observer.dropped(opening);
            }
            let h = self.heuristic.estimate(space, node);
            let position = self.open.push(LowestF.entry(node, H::as_value(g).plus(h), g, h), node);
            observer.opened(Opening { h: h.to_f64() / self.unit, position, ..opening });
            if !other.has_reached(node) {
                meeting.open_count += usize::from(relaxation.lengthens_frontier());
            } else if meeting.best.is_none_or(|(_, least)| g.plus(other.g(node)) < least) {
                meeting.best = Some((node, g.plus(other.g(node))));
            }
        });
        Status::Running
    }
}

impl<S: Space, E: Expander<S>, H: Estimator<S, E::Cost> + Clone> TwoWayAStar<S, E, H> {
    fn new([forward, backward]: [E; 2], heuristic: H) -> Self {
        Self {
            sides: [
                Side::new(forward, heuristic.clone(), Phase::Forward),
                Side::new(backward, heuristic, Phase::Backward),
            ],
            is_forward: true,
            meeting: Meeting { best: None, open_count: 0 },
        }
    }
}

impl<S: Space, E: Expander<S>, H: Estimator<S, E::Cost>> Algorithm<S> for TwoWayAStar<S, E, H> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        let [forward, backward] = &mut self.sides;
        forward.begin(space, &[start], goals, observer);
        backward.begin(space, goals, &[start], observer);
        self.is_forward = true;
        let best = backward.nodes.has_reached(start).then_some((start, E::Cost::ZERO));
        self.meeting = Meeting { best, open_count: goals.len() + usize::from(best.is_none()) };
        if best.is_some() { Status::Found } else { Status::Running }
    }

    #[inline]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let [forward, backward] = &mut self.sides;
        let (own, other) = if self.is_forward { (forward, backward) } else { (backward, forward) };
        self.is_forward = !self.is_forward;
        own.step(space, &mut other.nodes, &mut self.meeting, observer)
    }

    fn frontier_len(&self) -> usize {
        self.meeting.open_count
    }

    fn path(&self, space: &S) -> Vec<Node> {
        let Some((meeting, _)) = self.meeting.best else { return Vec::new() };
        let [mut path, from_goal] =
            self.sides.each_ref().map(|side| side.expander.path(space, meeting, |node| side.nodes.parent(node)));
        path.extend(from_goal.into_iter().rev().skip(1));
        path
    }
}

fn start(setup: &Setup<'_>) -> Box<dyn Search> {
    match setup.world {
        World::Walls(walls) if setup.has_default_estimate() => {
            boxed_hot(walls, TwoWayAStar::new(GridMoves::both_ways(walls), Bound::default()))
        }
        World::Tiles(tiles) if setup.has_default_estimate() && !tiles.is_rounded() => {
            boxed_hot(tiles, TwoWayAStar::new(GridMoves::both_ways(tiles), Bound::default()))
        }
        world => boxed(world, TwoWayAStar::new(AnyMoves::both_ways(world), setup.heuristic())),
    }
}

impl Solver {
    /// A* from both ends. It takes no notice of a table of estimates, which says nothing of the way to the start.
    pub const BI_A_STAR: &Self = &Self {
        name: "bi-astar",
        label: "Two-way A*",
        summary: "Runs A* from both ends, until no meeting could beat the best one.",
        ranking: Ranking::LowestF,
        structure: Structure::ByCost,
        takes: &[Setting::Heuristic, Setting::Weight],
        preprocesses: true,
        promise: Promise::LowestCost,
        start,
        explain: |step| format!("The {}'s A* took {}, f {}. {}", step.origin(), step.place, step.sum(), step.outcome()),
        ..Self::DEFAULTS
    };
}
