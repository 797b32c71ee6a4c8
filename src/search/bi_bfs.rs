//! Two-way breadth-first search: one wave from the start and one from the goals, until they touch.
//!
//! The waves take turns only between whole layers. That is why the first node that both reach is on a shortest path:
//! changing sides after every node could meet on a path one move too long.

use super::bfs::Wave;
use super::run::{Machine, boxed};
use super::terrain::Ground;
use super::tree::Parents;
use super::{Observer, Phase, Ranking, Solver, Status};
use crate::world::{Node, with_space};

pub(super) static SOLVER: Solver = Solver {
    name: "bi-bfs",
    label: "Two-way BFS",
    summary: "Spreads layers from both the start and the goal until they touch.",
    ranking: Ranking::Layer,
    uses_heuristic: false,
    applies: |_| Ok(()),
    promises_shortest: |maze, _| maze.world().has_equal_moves(),
    start: |maze, _| with_space!(maze.world(), space => boxed(space, TwoWaves::new(space))),
    explain: |step| {
        format!("The {}'s wave took {}, in its layer {}. {}", step.origin(), step.place, step.g, step.outcome())
    },
};

struct TwoWaves<S: Ground> {
    reverse: S::Reverse,
    forward: Wave<S::Link>,
    backward: Wave<S::Link>,
    is_forward: bool,
    meeting: Option<Node>,
}

impl<S: Ground> TwoWaves<S> {
    fn new(space: &S) -> Self {
        let (forward, backward) = (Wave::new(Phase::Forward), Wave::new(Phase::Backward));
        Self { reverse: space.reverse(), forward, backward, is_forward: true, meeting: None }
    }
}

impl<S: Ground> Machine<S> for TwoWaves<S> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.forward.begin(space.node_count(), &[start], observer);
        self.backward.begin(space.node_count(), goals, observer);
        self.is_forward = true;
        self.meeting = self.backward.tree.has(start).then_some(start);
        if self.meeting.is_some() { Status::Found } else { Status::Running }
    }

    #[inline]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let Self { forward, backward, meeting, .. } = self;
        let (wave, other) = if self.is_forward { (forward, backward) } else { (backward, forward) };
        let from = wave.take(observer);
        let came = wave.tree.link(from);
        space.either_way(self.is_forward, &self.reverse, from, came, |node, _, link| {
            if meeting.is_none() && wave.offer(node, from, link, observer) && other.tree.has(node) {
                *meeting = Some(node);
            }
        });
        // The narrower wave is the cheaper one to grow.
        if wave.has_finished_layer() && other.len() <= wave.len() {
            self.is_forward = !self.is_forward;
        }
        if meeting.is_some() { Status::Found } else { Status::with_frontier(wave.len()) }
    }

    fn frontier(&self) -> usize {
        self.forward.len() + self.backward.len() - usize::from(self.meeting.is_some())
    }

    fn path(&self, space: &S) -> Vec<Node> {
        self.meeting.map_or_else(Vec::new, |node| self.forward.tree.path_through(space, node, &self.backward.tree))
    }
}
