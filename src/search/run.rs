//! Drives a solver's state machine in batches, behind one `dyn` call.

use std::marker::PhantomData;

use super::terrain::Ground;
use super::{Observer, Opening, Phase, Status};
use crate::world::{Maze, Node};

/// A solver, on one type of space.
pub(super) trait Machine<S> {
    /// Forgets any earlier search, and opens the first nodes.
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status;

    /// Expands one node. Only called while the search is running.
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status;

    /// How many nodes have been opened since they were last expanded.
    fn frontier(&self) -> usize;

    /// From start to goal, move by move. Only called once a path is found.
    fn path(&self, space: &S) -> Vec<Node>;

    /// The cost of `path` in the user's units, if the solver has kept count.
    fn cost(&self, _space: &S) -> Option<f64> {
        None
    }
}

/// A search under way. It is handed the same maze each time.
pub(crate) trait Run: Send {
    /// Takes up to `steps` steps. The first call opens the starting nodes, even if `steps` is 0.
    fn advance(&mut self, maze: &Maze, steps: u64, observer: Option<&mut dyn Observer>) -> Status;

    /// Starts again between two open nodes of the same world, keeping its memory and whatever it has prepared.
    fn restart(&mut self, maze: &Maze, start: Node, goal: Node);

    fn tally(&self) -> Tally;

    /// From start to goal, move by move; empty unless a path has been found.
    fn path(&self, maze: &Maze) -> Vec<Node>;

    /// The cost of that path in the user's units, to nine digits.
    fn cost(&self, maze: &Maze) -> Option<f64>;
}

/// How much work a search has done.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) expanded: u64,
    pub(crate) peak_frontier: usize,
}

/// Hands a machine over to be run on worlds of the same kind as `_space`.
pub(super) fn boxed<S: Ground>(_space: &S, machine: impl Machine<S> + Send + 'static) -> Box<dyn Run> {
    Box::new(Driver { machine, status: None, tally: Tally::default(), kind: PhantomData })
}

struct Driver<S, M> {
    machine: M,
    /// None until the search begins.
    status: Option<Status>,
    tally: Tally,
    kind: PhantomData<fn(&S)>,
}

impl<S: Ground, M: Machine<S>> Driver<S, M> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: Option<&mut dyn Observer>) {
        let mut nobody = ();
        let mut observer = Counted { inner: observer.unwrap_or(&mut nobody), expanded: 0 };
        self.status = Some(self.machine.begin(space, start, goals, &mut observer));
        self.tally = Tally { expanded: 0, peak_frontier: self.machine.frontier() };
    }

    #[inline(never)]
    fn take_steps<O: Observer + ?Sized>(&mut self, space: &S, steps: u64, observer: &mut O) {
        let mut observer = Counted { inner: observer, expanded: self.tally.expanded };
        let mut peak_frontier = self.tally.peak_frontier;
        for _ in 0..steps {
            let status = self.machine.step(space, &mut observer);
            peak_frontier = peak_frontier.max(self.machine.frontier());
            if status != Status::Running {
                self.status = Some(status);
                break;
            }
        }
        self.tally = Tally { expanded: observer.expanded, peak_frontier };
    }

    fn has_found(&self) -> bool {
        self.status == Some(Status::Found)
    }
}

impl<S: Ground, M: Machine<S> + Send> Run for Driver<S, M> {
    fn advance(&mut self, maze: &Maze, steps: u64, mut observer: Option<&mut dyn Observer>) -> Status {
        let space = S::of(maze.world());
        if self.status.is_none() {
            self.begin(space, maze.start(), maze.goals(), observer.as_mut().map(|observer| &mut **observer as _));
        }
        match observer {
            _ if self.status != Some(Status::Running) => {}
            Some(observer) => self.take_steps(space, steps, observer),
            None => self.take_steps(space, steps, &mut ()),
        }
        self.status.unwrap_or(Status::Running)
    }

    fn restart(&mut self, maze: &Maze, start: Node, goal: Node) {
        self.begin(S::of(maze.world()), start, &[goal], None);
    }

    fn tally(&self) -> Tally {
        self.tally
    }

    fn path(&self, maze: &Maze) -> Vec<Node> {
        if self.has_found() { self.machine.path(S::of(maze.world())) } else { Vec::new() }
    }

    fn cost(&self, maze: &Maze) -> Option<f64> {
        let known = || self.machine.cost(S::of(maze.world()));
        self.has_found().then(|| known().or_else(|| maze.world().path_cost(&self.path(maze))))?
    }
}

/// Passes everything on, and counts the expansions.
struct Counted<'a, O: ?Sized> {
    inner: &'a mut O,
    expanded: u64,
}

impl<O: Observer + ?Sized> Observer for Counted<'_, O> {
    #[inline(always)]
    fn expanded(&mut self, node: Node, phase: Phase) {
        self.expanded += 1;
        self.inner.expanded(node, phase);
    }

    #[inline(always)]
    fn opened(&mut self, opening: Opening) {
        self.inner.opened(opening);
    }
}
