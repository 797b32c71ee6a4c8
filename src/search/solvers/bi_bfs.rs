//! Two-way breadth-first search: one search from the start and one from the goals, until they touch.
//!
//! They take turns only between whole layers. That is why the first node that both reach is on a shortest path:
//! changing sides after every node could meet on a path one move too long.

use super::bfs::LayerQueue;
use crate::search::algorithm::Algorithm;
use crate::search::driver::boxed;
use crate::search::event::{Observer, Phase, Status};
use crate::search::rules::Structure;
use crate::search::searchable::Searchable;
use crate::search::solver::{Promise, Ranking, Solver};
use crate::world::{Node, with_space};

struct TwoWayBfs<S: Searchable> {
    forward: LayerQueue<S::Forward, S::Parent>,
    backward: LayerQueue<S::Backward, S::Parent>,
    is_forward: bool,
    meeting: Option<Node>,
}

impl<S: Searchable> TwoWayBfs<S> {
    fn new(space: &S) -> Self {
        let (forward, backward) =
            (LayerQueue::new(space.forward(), Phase::Forward), LayerQueue::new(space.backward(), Phase::Backward));
        Self { forward, backward, is_forward: true, meeting: None }
    }
}

impl<S: Searchable> Algorithm<S> for TwoWayBfs<S> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.forward.begin(space, &[start], observer);
        self.backward.begin(space, goals, observer);
        self.is_forward = true;
        self.meeting = self.backward.parents.has_reached(start).then_some(start);
        if self.meeting.is_some() { Status::Found } else { Status::Running }
    }

    #[inline]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let Self { forward, backward, .. } = self;
        let (waiting, other_waiting, has_finished_layer) = if self.is_forward {
            let node = forward.pop();
            observer.expanded(node, Phase::Forward);
            self.meeting = forward.push_successors(space, node, |next| backward.parents.has_reached(next), observer);
            (forward.len(), backward.len(), forward.has_finished_layer())
        } else {
            let node = backward.pop();
            observer.expanded(node, Phase::Backward);
            self.meeting = backward.push_successors(space, node, |next| forward.parents.has_reached(next), observer);
            (backward.len(), forward.len(), backward.has_finished_layer())
        };
        // The side with the shorter queue is the cheaper one to grow.
        if has_finished_layer && other_waiting <= waiting {
            self.is_forward = !self.is_forward;
        }
        if self.meeting.is_some() { Status::Found } else { Status::with_frontier(waiting) }
    }

    fn frontier_len(&self) -> usize {
        self.forward.len() + self.backward.len() - usize::from(self.meeting.is_some())
    }

    fn path(&self, space: &S) -> Vec<Node> {
        let Some(meeting) = self.meeting else { return Vec::new() };
        let mut path = self.forward.path(space, meeting);
        path.extend(self.backward.path(space, meeting).into_iter().rev().skip(1));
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
        start: |setup| with_space!(setup.world, space => boxed(space, TwoWayBfs::new(space))),
        explain: |step| {
            format!("The {}'s wave took {}, in its layer {}. {}", step.origin(), step.place, step.g, step.outcome())
        },
        ..Self::DEFAULTS
    };
}
