//! Dead-end filling: fills every dead end back to its junction, then searches what is left breadth-first.

use std::collections::VecDeque;

use super::bfs::BreadthFirst;
use crate::search::algorithm::Algorithm;
use crate::search::driver::{boxed, boxed_hot};
use crate::search::event::{Observer, Opening, Phase, Status};
use crate::search::expander::{AnyMoves, Expander, GridSteps};
use crate::search::node_store::Parent;
use crate::search::options::GoalTest;
use crate::search::rules::Structure;
use crate::search::solver::{Promise, Solver};
use crate::search::step::Step;
use crate::world::{Node, World};

struct DeadEndFilling<E: Expander<World>> {
    forward: E,
    /// None where every move can be taken back, and no two join the same nodes.
    backward: Option<E>,
    /// It holds the start from the first. A dead end is marked as reached, which keeps the search out of it.
    search: BreadthFirst<E, E::Parent>,
    /// How many neighbours of each node are not yet filled.
    degrees: Vec<u32>,
    dead_ends: VecDeque<Node>,
    /// How many have been queued in all.
    queued: u32,
    neighbours: Vec<Node>,
}

impl<E: Expander<World>> DeadEndFilling<E> {
    fn new(forward: impl Fn() -> E, backward: Option<E>) -> Self {
        Self {
            forward: forward(),
            backward,
            search: BreadthFirst::new(forward(), GoalTest::Generate),
            degrees: Vec::new(),
            dead_ends: VecDeque::new(),
            queued: 0,
            neighbours: Vec::new(),
        }
    }

    /// Lists once each the other nodes that a move joins to this one, whichever way it runs.
    #[inline]
    fn find_neighbours(&mut self, world: &World, node: Node) {
        let found = &mut self.neighbours;
        found.clear();
        self.forward.successors(world, node, Parent::ROOT, |to| found.push(to.node));
        if let Some(backward) = &mut self.backward {
            backward.successors(world, node, Parent::ROOT, |from| found.push(from.node));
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

impl<E: Expander<World>> Algorithm<World> for DeadEndFilling<E> {
    fn begin(&mut self, world: &World, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.dead_ends.clear();
        self.degrees.clear();
        self.queued = 0;
        let status = self.search.begin(world, start, goals, observer);
        if status == Status::Running {
            self.degrees.reserve_exact(world.node_count());
            for node in 0..world.node_count() as Node {
                self.find_neighbours(world, node);
                self.degrees.push(self.neighbours.len() as u32);
                self.queue_if_dead_end(node, observer);
            }
        }
        status
    }

    #[inline]
    fn step(&mut self, world: &World, observer: &mut impl Observer) -> Status {
        let Some(filled) = self.dead_ends.pop_front() else { return self.search.step(world, observer) };
        observer.expanded(filled, Phase::Filling);
        self.find_neighbours(world, filled);
        while let Some(node) = self.neighbours.pop() {
            self.degrees[node as usize] -= 1;
            self.queue_if_dead_end(node, observer);
        }
        Status::Running
    }

    fn frontier_len(&self) -> usize {
        self.dead_ends.len() + self.search.queue.len()
    }

    fn path(&self, world: &World) -> Vec<Node> {
        self.search.path(world)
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
        start: |setup| match (setup.world, GridSteps::of(setup.world)) {
            (world, Some(steps)) => boxed_hot(world, DeadEndFilling::new(|| steps.clone(), None)),
            (world, None) => boxed(world, DeadEndFilling::new(AnyMoves::default, Some(AnyMoves::backward(world)))),
        },
        explain,
        ..Self::DEFAULTS
    };
}
