//! Two-way breadth-first search: one search from the start and one from the goals, until they touch.
//!
//! They take turns only between whole layers. That is why the first node that both reach is on a shortest path:
//! changing sides after every node could meet on a path one move too long.

use super::bfs::LayerQueue;
use crate::search::algorithm::Algorithm;
use crate::search::driver::boxed;
use crate::search::event::{Observer, Phase, Status};
use crate::search::expander::{AnyMoves, Expander, GridSteps, TwoWay};
use crate::search::rules::Structure;
use crate::search::solver::{Promise, Ranking, Solver};
use crate::world::{Node, World};

struct TwoWayBfs<E: Expander<World>> {
    /// The side whose turn it is, and the other. They change places as the turn does.
    own: LayerQueue<E, E::Parent>,
    other: LayerQueue<E, E::Parent>,
    meeting: Option<Node>,
}

impl<E: Expander<World>> TwoWayBfs<E> {
    fn new([forward, backward]: [E; 2]) -> Self {
        let own = LayerQueue::new(forward, Phase::Forward);
        Self { own, other: LayerQueue::new(backward, Phase::Backward), meeting: None }
    }
}

impl<E: Expander<World>> Algorithm<World> for TwoWayBfs<E> {
    fn begin(&mut self, world: &World, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        if self.own.phase == Phase::Backward {
            std::mem::swap(&mut self.own, &mut self.other);
        }
        self.own.begin(world, &[start], observer);
        self.other.begin(world, goals, observer);
        self.meeting = self.other.parents.has_reached(start).then_some(start);
        if self.meeting.is_some() { Status::Found } else { Status::Running }
    }

    #[inline]
    fn step(&mut self, world: &World, observer: &mut impl Observer) -> Status {
        let Self { own, other, meeting } = self;
        let node = own.pop();
        observer.expanded(node, own.phase);
        *meeting = own.push_successors(world, node, |next| other.parents.has_reached(next), observer);
        let status = if meeting.is_some() { Status::Found } else { Status::with_frontier(own.len()) };
        // The side with the shorter queue is the cheaper one to grow.
        if own.has_finished_layer() && other.len() <= own.len() {
            std::mem::swap(own, other);
        }
        status
    }

    fn frontier_len(&self) -> usize {
        self.own.len() + self.other.len() - usize::from(self.meeting.is_some())
    }

    fn path(&self, world: &World) -> Vec<Node> {
        let Some(meeting) = self.meeting else { return Vec::new() };
        let mut path = self.own.path(world, meeting);
        path.extend(self.other.path(world, meeting).into_iter().rev().skip(1));
        if self.own.phase == Phase::Backward {
            path.reverse();
        }
        path
    }
}

impl Solver {
    /// Breadth-first search from both ends.
    pub const BI_BFS: &Self = &Self {
        name: "bi-bfs",
        label: "Two-way BFS",
        summary: "Spreads layers from both the start and the goal until they touch.",
        ranking: Ranking::Layer,
        structure: Structure::Queue,
        preprocesses: true,
        promise: Promise::FewestMoves,
        start: |setup| match GridSteps::of(setup.world) {
            Some(steps) => boxed(setup.world, TwoWayBfs::new([steps.clone(), steps])),
            None => boxed(setup.world, TwoWayBfs::new(AnyMoves::both_ways(setup.world))),
        },
        explain: |step| {
            format!("The {}'s wave took {}, in its layer {}. {}", step.origin(), step.place, step.g, step.outcome())
        },
        ..Self::DEFAULTS
    };
}
