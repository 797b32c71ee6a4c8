//! Dead-end filling: fills every dead end back to its junction, then searches what is left breadth-first.

use std::collections::VecDeque;

use super::bfs::BreadthFirst;
use super::run::{Machine, boxed};
use super::terrain::{Ground, Link};
use super::{Observer, Opening, Phase, Ranking, Solver, Status, Step};
use crate::world::{Node, with_space};

pub(super) static SOLVER: Solver = Solver {
    name: "dead-end",
    label: "Dead-end filling",
    summary: "Fills in every dead end, then walks through what is left.",
    ranking: Ranking::Unranked,
    uses_heuristic: false,
    applies: |_| Ok(()),
    promises_shortest: |maze, _| maze.world().has_equal_moves(),
    start: |maze, _| with_space!(maze.world(), space => boxed(space, Filler::new(space))),
    explain,
};

fn explain(step: &Step<'_>) -> String {
    let place = step.place;
    match (step.phase, step.opened) {
        (Phase::Filling, 0) => format!("Filled the dead end at {place}. That made no new dead end."),
        (Phase::Filling, _) => format!("Filled the dead end at {place}. Its neighbour is a dead end now."),
        _ => format!("No dead end is left; BFS took {place}, in layer {}. {}", step.g, step.outcome()),
    }
}

struct Filler<S: Ground> {
    reverse: S::Reverse,
    /// It holds the start from the first, and is told to keep out of each dead end.
    search: BreadthFirst<S::Link>,
    /// How many neighbours of each node are not yet filled.
    degrees: Vec<u32>,
    dead_ends: VecDeque<Node>,
    neighbours: Vec<Node>,
}

impl<S: Ground> Filler<S> {
    fn new(space: &S) -> Self {
        let (reverse, search) = (space.reverse(), BreadthFirst::new());
        Self { reverse, search, degrees: Vec::new(), dead_ends: VecDeque::new(), neighbours: Vec::new() }
    }

    /// Lists once each the other nodes that a move joins to this one, whichever way it runs.
    #[inline]
    fn find_neighbours(&mut self, space: &S, node: Node) {
        let found = &mut self.neighbours;
        found.clear();
        space.onward(node, S::Link::ROOT, |to, _, _| found.push(to));
        if !S::TWO_WAY {
            space.backward(&self.reverse, node, S::Link::ROOT, |from, _, _| found.push(from));
            found.retain(|&other| other != node);
            found.sort_unstable();
            found.dedup();
        }
    }

    /// Queues a node for filling if it has one neighbour left and is not an endpoint.
    #[inline]
    fn check(&mut self, node: Node, observer: &mut impl Observer) {
        if self.degrees[node as usize] == 1 && !self.search.has(node) && !self.search.is_goal(node) {
            self.search.exclude(node);
            self.dead_ends.push_back(node);
            observer.opened(Opening::after_moves(node, None, 0, Phase::Filling));
        }
    }
}

impl<S: Ground> Machine<S> for Filler<S> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.dead_ends.clear();
        self.degrees.clear();
        let status = self.search.begin(space, start, goals, observer);
        if status == Status::Running {
            self.degrees.reserve_exact(space.node_count());
            for node in 0..space.node_count() as Node {
                self.find_neighbours(space, node);
                self.degrees.push(self.neighbours.len() as u32);
                self.check(node, observer);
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
            self.check(node, observer);
        }
        Status::Running
    }

    fn frontier(&self) -> usize {
        self.dead_ends.len() + Machine::<S>::frontier(&self.search)
    }

    fn path(&self, space: &S) -> Vec<Node> {
        self.search.path(space)
    }
}
