//! The one loop that steps a solver: for the library, the commands and the app alike.

use std::marker::PhantomData;

use super::algorithm::Algorithm;
use super::event::{Observer, Opening, Phase, Status};
use super::searchable::InWorld;
use super::walk::Walker;
use crate::world::{Node, World};

/// How much work a search has done.
#[derive(Clone, Debug, Default)]
pub(crate) struct Effort {
    pub(crate) steps: u64,
    pub(crate) peak_frontier: usize,
    /// The bound of each round of an iterative search.
    pub(crate) bounds: Vec<f64>,
}

/// Begins a search at its first step, counts its work, and leaves it alone after its last.
#[derive(Clone, Debug)]
pub(super) struct Driver<A> {
    pub(super) algorithm: A,
    /// The start, until the search begins.
    start: Option<Node>,
    goals: Vec<Node>,
    pub(super) status: Status,
    effort: Effort,
}

impl<A> Driver<A> {
    pub(super) fn new(algorithm: A) -> Self {
        Self { algorithm, start: None, goals: Vec::new(), status: Status::NoPath, effort: Effort::default() }
    }

    /// Sets the endpoints of the next search. There is no path from or to a node that does not `exist`.
    pub(super) fn restart(&mut self, start: Node, goals: &[Node], exists: impl Fn(Node) -> bool) {
        self.goals.clear();
        self.goals.extend(goals.iter().copied().filter(|&goal| exists(goal)));
        self.goals.sort_unstable();
        self.goals.dedup();
        self.status = if exists(start) && !self.goals.is_empty() { Status::Running } else { Status::NoPath };
        (self.start, self.effort) = (Some(start), Effort::default());
    }

    /// Takes up to `steps` steps. The first call opens the starting nodes, even if `steps` is 0.
    #[inline]
    pub(super) fn advance<S, O: Observer + ?Sized>(&mut self, space: &S, steps: u64, observer: &mut O) -> Status
    where
        A: Algorithm<S>,
    {
        if self.status != Status::Running {
            return self.status;
        }
        let mut observer = Counting { inner: observer, steps: self.effort.steps, bounds: &mut self.effort.bounds };
        let (mut status, mut peak_frontier) = (Status::Running, self.effort.peak_frontier);
        if let Some(start) = self.start.take() {
            status = self.algorithm.begin(space, start, &self.goals, &mut observer);
            peak_frontier = self.algorithm.frontier_len();
        }
        let mut left = steps;
        while status == Status::Running && left > 0 {
            status = self.algorithm.step(space, &mut observer);
            if self.algorithm.has_hit_limit() && status != Status::Found {
                status = Status::GaveUp;
            }
            (peak_frontier, left) = (peak_frontier.max(self.algorithm.frontier_len()), left - 1);
        }
        (self.status, self.effort.steps, self.effort.peak_frontier) = (status, observer.steps, peak_frontier);
        status
    }
}

/// A `Driver` of any solver on any kind of maze. `dyn` is crossed once a batch of steps.
pub(crate) trait Search: Send {
    fn restart(&mut self, world: &World, start: Node, goals: &[Node]);

    /// Without an observer, it runs a loop from which every event has been compiled away.
    fn advance(&mut self, world: &World, steps: u64, observer: Option<&mut dyn Observer>) -> Status;

    fn status(&self) -> Status;

    fn effort(&self) -> &Effort;

    /// An explorer, once it has begun. Its steps are its moves, and it counts its own expansions.
    fn walker(&self) -> Option<&Walker>;

    /// From start to goal, move by move; empty unless a path has been found.
    fn path(&self, world: &World) -> Vec<Node>;

    /// The cost of that path in the user's units, to nine digits.
    fn cost(&self, world: &World) -> Option<f64>;
}

/// Hands a solver over to be run on worlds of the same kind as `_space`.
pub(super) fn boxed<S: InWorld>(_space: &S, algorithm: impl Algorithm<S> + Send + 'static) -> Box<dyn Search> {
    Box::new(OnKind { driver: Driver::new(algorithm), kind: PhantomData })
}

struct OnKind<S, A> {
    driver: Driver<A>,
    kind: PhantomData<fn(&S)>,
}

impl<S: InWorld, A: Algorithm<S>> OnKind<S, A> {
    #[inline(never)]
    fn advance_with<O: Observer + ?Sized>(&mut self, space: &S, steps: u64, observer: &mut O) -> Status {
        self.driver.advance(space, steps, observer)
    }
}

impl<S: InWorld, A: Algorithm<S> + Send> Search for OnKind<S, A> {
    fn restart(&mut self, world: &World, start: Node, goals: &[Node]) {
        self.driver.restart(start, goals, |node| world.has_open(node));
    }

    fn advance(&mut self, world: &World, steps: u64, observer: Option<&mut dyn Observer>) -> Status {
        match observer {
            Some(observer) => self.advance_with(S::of(world), steps, observer),
            None => self.advance_with(S::of(world), steps, &mut ()),
        }
    }

    fn status(&self) -> Status {
        self.driver.status
    }

    fn effort(&self) -> &Effort {
        &self.driver.effort
    }

    fn walker(&self) -> Option<&Walker> {
        self.driver.algorithm.walker().filter(|_| self.driver.start.is_none())
    }

    fn path(&self, world: &World) -> Vec<Node> {
        if self.driver.status == Status::Found { self.driver.algorithm.path(S::of(world)) } else { Vec::new() }
    }

    fn cost(&self, world: &World) -> Option<f64> {
        let known = || self.driver.algorithm.cost(S::of(world));
        (self.driver.status == Status::Found).then(|| known().or_else(|| world.path_cost(&self.path(world))))?
    }
}

/// Passes every event on, and counts the steps.
struct Counting<'a, O: ?Sized> {
    inner: &'a mut O,
    steps: u64,
    bounds: &'a mut Vec<f64>,
}

impl<O: Observer + ?Sized> Observer for Counting<'_, O> {
    #[inline(always)]
    fn expanded(&mut self, node: Node, phase: Phase) {
        self.steps += 1;
        self.inner.expanded(node, phase);
    }

    #[inline(always)]
    fn opened(&mut self, opening: Opening) {
        self.inner.opened(opening);
    }

    #[inline(always)]
    fn dropped(&mut self, opening: Opening) {
        self.inner.dropped(opening);
    }

    fn wants_every_successor(&self) -> bool {
        self.inner.wants_every_successor()
    }

    fn restarted(&mut self, bound: f64) {
        self.bounds.push(bound);
        self.inner.restarted(bound);
    }
}
