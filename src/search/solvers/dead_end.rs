//! Dead-end filling: fills every dead end back to its junction, then searches what is left breadth-first.

use std::collections::VecDeque;

use super::bfs::BreadthFirst;
use crate::search::algorithm::Algorithm;
use crate::search::driver::boxed;
use crate::search::event::{Observer, Opening, Phase, Status};
use crate::search::expander::Expander;
use crate::search::node_store::Parent;
use crate::search::options::GoalTest;
use crate::search::rules::Structure;
use crate::search::searchable::Searchable;
use crate::search::solver::{Promise, Solver, Step};
use crate::world::{Node, with_space};

struct DeadEndFilling<S: Searchable> {
    forward: S::Forward,
    backward: S::Backward,
    /// It holds the start from the first. A dead end is marked as reached, which keeps the search out of it.
    search: BreadthFirst<S::Forward, S::Parent>,
    /// How many neighbours of each node are not yet filled.
    degrees: Vec<u32>,
    dead_ends: VecDeque<Node>,
    /// How many have been queued in all.
    queued: u32,
    neighbours: Vec<Node>,
}

impl<S: Searchable> DeadEndFilling<S> {
    fn new(space: &S) -> Self {
        let (search, (degrees, dead_ends, neighbours)) =
            (BreadthFirst::new(space.forward(), GoalTest::Generate), <_>::default());
        Self { forward: space.forward(), backward: space.backward(), search, degrees, dead_ends, queued: 0, neighbours }
    }

    /// Lists once each the other nodes that a move joins to this one, whichever way it runs.
    #[inline]
    fn find_neighbours(&mut self, space: &S, node: Node) {
        let found = &mut self.neighbours;
        found.clear();
        self.forward.successors(space, node, Parent::ROOT, |to| found.push(to.node));
        if !S::IS_TWO_WAY {
            self.backward.successors(space, node, Parent::ROOT, |from| found.push(from.node));
            found.retain(|&other| other != node);
            found.sort_unstable();
            found.dedup();
        }
    }

    /// Queues a node for filling if it has one neighbour left and is not an endpoint.
    #[inline]
    fn queue_if_dead_end(&mut self, node: Node, observer: &mut impl Observer) {
        let parents = &mut self.search.queue.parents;
        if self.degrees[node as usize] == 1 && !parents.has_reached(node) && !self.search.goals.contains(node) {
            parents.set(node, Parent::ROOT);
            self.dead_ends.push_back(node);
            self.queued += 1;
            observer.opened(Opening {
                phase: Phase::Filling,
                position: self.queued.into(),
                ..Opening::new(node, None, 0.0)
            });
        }
    }
}

impl<S: Searchable> Algorithm<S> for DeadEndFilling<S> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.dead_ends.clear();
        self.degrees.clear();
        self.queued = 0;
        let status = self.search.begin(space, start, goals, observer);
        if status == Status::Running {
            self.degrees.reserve_exact(space.node_count());
            for node in 0..space.node_count() as Node {
                self.find_neighbours(space, node);
                self.degrees.push(self.neighbours.len() as u32);
                self.queue_if_dead_end(node, observer);
            }
        }
        status
    }

    #[inline]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let Some(filled) = self.dead_ends.pop_front() else { return self.search.step(space, observer) };
        observer.expanded(filled, Phase::Filling);
        self.find_neighbours(space, filled);
        while let Some(node) = self.neighbours.pop() {
            self.degrees[node as usize] -= 1;
            self.queue_if_dead_end(node, observer);
        }
        Status::Running
    }

    fn frontier_len(&self) -> usize {
        self.dead_ends.len() + self.search.queue.len()
    }

    fn path(&self, space: &S) -> Vec<Node> {
        self.search.path(space)
    }
}

fn explain(step: &Step<'_>) -> String {
    let place = step.place;
    match (step.phase, step.opened) {
        (Phase::Filling, 0) => format!("Filled the dead end at {place}. That made no new dead end."),
        (Phase::Filling, _) => format!("Filled the dead end at {place}. Its neighbour is a dead end now."),
        _ => format!("No dead end is left; BFS took {place}, in layer {}. {}", step.g, step.outcome()),
    }
}

impl Solver {
    /// Dead-end filling, and then breadth-first search of what is left.
    pub const DEAD_END: &Self = &Self {
        name: "dead-end",
        label: "Dead-end filling",
        summary: "Fills in every dead end, then walks through what is left.",
        structure: Structure::Queue,
        preprocesses: true,
        promise: Promise::FewestMoves,
        start: |setup| with_space!(setup.world, space => boxed(space, DeadEndFilling::new(space))),
        explain,
        ..Self::DEFAULTS
    };
}
