//! Two-way A*: one search from the start and one from the goals, taking turns.
//!
//! The first meeting need not be on a shortest path, so it keeps the best meeting and goes on until either side's
//! lowest f is no less than that. A node that one side has expanded is closed to both.

use super::astar::{LowestF, Priority};
use crate::search::algorithm::Algorithm;
use crate::search::driver::boxed;
use crate::search::event::{Observer, Opening, Phase, Relaxation, Status};
use crate::search::expander::Expander;
use crate::search::heuristic::{Bound, Estimator};
use crate::search::node_store::{Dense, NodeStore, Parent};
use crate::search::open_list::{BucketQueue, OpenList};
use crate::search::options::Setting;
use crate::search::rules::Structure;
use crate::search::searchable::Searchable;
use crate::search::solver::{Promise, Ranking, Solver};
use crate::world::{Arithmetic, Node, with_space};

struct TwoWayAStar<S: Searchable, H: Estimator<S, S::Cost>> {
    expanders: (S::Forward, S::Backward),
    forward: Side<S, H>,
    backward: Side<S, H>,
    is_forward: bool,
    meeting: Meeting<S::Cost>,
}

/// The search in one direction.
struct Side<S: Searchable, H: Estimator<S, S::Cost>> {
    nodes: Dense<S::Cost, S::Parent>,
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

impl<S: Searchable, H: Estimator<S, S::Cost>> Side<S, H> {
    fn new(heuristic: H, phase: Phase) -> Self {
        Self { nodes: Dense::default(), open: BucketQueue::new(), heuristic, phase, unit: 1.0 }
    }

    fn begin(
        &mut self,
        space: &S,
        expander: &mut impl Expander<S>,
        [roots, targets]: [&[Node]; 2],
        observer: &mut impl Observer,
    ) {
        self.nodes.reset(expander.begin(space, targets, observer.wants_every_successor()));
        self.open.clear(self.heuristic.rise(expander.dearest_move(space, roots[0])));
        self.heuristic.set_targets(space, targets, self.phase);
        self.unit = expander.unit(space);
        for &root in roots {
            self.nodes.relax(root, Parent::ROOT, S::Cost::ZERO);
            self.push(space, S::Cost::ZERO, Opening { phase: self.phase, ..Opening::new(root, None, 0.0) }, observer);
        }
    }

    #[inline(always)]
    fn push(&mut self, space: &S, g: S::Cost, opening: Opening, observer: &mut impl Observer) {
        let (node, h) = (opening.node, self.heuristic.estimate(space, opening.node));
        let position = self.open.push(LowestF::entry(node, H::as_value(g).plus(h), g, h), node);
        observer.opened(Opening { h: h.to_f64() / self.unit, position, ..opening });
    }

    /// Expands this side's best node, unless that cannot improve on the best meeting.
    #[inline(always)]
    fn step(
        &mut self,
        space: &S,
        expander: &mut impl Expander<S, Cost = S::Cost, Parent = S::Parent>,
        other: &mut Dense<S::Cost, S::Parent>,
        meeting: &mut Meeting<S::Cost>,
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

        expander.successors(space, closed.node, closed.parent, |next| {
            let (node, g) = (next.node, closed.g.plus(next.cost));
            let is_closed = self.nodes.is_closed(node) || other.is_closed(node);
            let relaxation = if is_closed { Relaxation::Explored } else { self.nodes.relax(node, next.parent, g) };
            let opening = Opening::new(node, Some(closed.node), g.to_f64() / self.unit);
            let opening = Opening { relaxation, phase: self.phase, ..opening };
            if !relaxation.is_kept() {
                return observer.dropped(opening);
            }
            self.push(space, g, opening, observer);
            if !other.has_reached(node) {
                meeting.open_count += usize::from(relaxation.lengthens_frontier());
            } else if meeting.best.is_none_or(|(_, least)| g.plus(other.g(node)) < least) {
                meeting.best = Some((node, g.plus(other.g(node))));
            }
        });
        Status::Running
    }
}

impl<S: Searchable, H: Estimator<S, S::Cost> + Clone> TwoWayAStar<S, H> {
    fn new(space: &S, heuristic: H) -> Self {
        Self {
            expanders: (space.forward(), space.backward()),
            forward: Side::new(heuristic.clone(), Phase::Forward),
            backward: Side::new(heuristic, Phase::Backward),
            is_forward: true,
            meeting: Meeting { best: None, open_count: 0 },
        }
    }
}

impl<S: Searchable, H: Estimator<S, S::Cost>> Algorithm<S> for TwoWayAStar<S, H> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.forward.begin(space, &mut self.expanders.0, [&[start], goals], observer);
        self.backward.begin(space, &mut self.expanders.1, [goals, &[start]], observer);
        self.is_forward = true;
        let best = self.backward.nodes.has_reached(start).then_some((start, S::Cost::ZERO));
        self.meeting = Meeting { best, open_count: goals.len() + usize::from(best.is_none()) };
        if best.is_some() { Status::Found } else { Status::Running }
    }

    #[inline]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let Self { expanders, forward, backward, meeting, .. } = self;
        let status = match self.is_forward {
            true => forward.step(space, &mut expanders.0, &mut backward.nodes, meeting, observer),
            false => backward.step(space, &mut expanders.1, &mut forward.nodes, meeting, observer),
        };
        self.is_forward = !self.is_forward;
        status
    }

    fn frontier_len(&self) -> usize {
        self.meeting.open_count
    }

    fn path(&self, space: &S) -> Vec<Node> {
        let Some((meeting, _)) = self.meeting.best else { return Vec::new() };
        let mut path = self.expanders.0.path(space, meeting, |node| self.forward.nodes.parent(node));
        let from_goal = self.expanders.1.path(space, meeting, |node| self.backward.nodes.parent(node));
        path.extend(from_goal.into_iter().rev().skip(1));
        path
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
        start: |setup| {
            with_space!(setup.world, space => match setup.bound_serves() {
                true => boxed(space, TwoWayAStar::new(space, Bound::default())),
                false => boxed(space, TwoWayAStar::new(space, setup.heuristic())),
            })
        },
        explain: |step| format!("The {}'s A* took {}, f {}. {}", step.origin(), step.place, step.sum(), step.outcome()),
        ..Self::DEFAULTS
    };
}
