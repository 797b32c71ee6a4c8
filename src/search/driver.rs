//! The one loop that steps a solver: for the library, the commands and the app alike.

use super::algorithm::Algorithm;
use super::event::{Observer, Opening, Phase, Status};
use super::walk::Walker;
use crate::world::{Graph, Jumps, Node, Space, Tiles, Walls, World};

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
    pub(super) fn restart(&mut self, start: Node, goals: &[Node], exists: &dyn Fn(Node) -> bool) {
        set_goals(&mut self.goals, goals, exists);
        self.status = if exists(start) && !self.goals.is_empty() { Status::Running } else { Status::NoPath };
        self.start = Some(start);
        self.effort = Effort::default();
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
        let mut status = Status::Running;
        let mut peak_frontier = self.effort.peak_frontier;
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
            peak_frontier = peak_frontier.max(self.algorithm.frontier_len());
            left -= 1;
        }
        self.status = status;
        self.effort.steps = observer.steps;
        self.effort.peak_frontier = peak_frontier;
        status
    }
}

fn set_goals(kept: &mut Vec<Node>, goals: &[Node], exists: &dyn Fn(Node) -> bool) {
    kept.clear();
    kept.extend(goals.iter().copied().filter(|&goal| exists(goal)));
    kept.sort_unstable();
    kept.dedup();
}

/// A `Driver` of any solver on any kind of maze. `dyn` is crossed once a batch of steps.
pub(crate) trait Search: Send {
    fn restart(&mut self, world: &World, start: Node, goals: &[Node]);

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

/// A type that a `World` can be seen as.
pub(super) trait InWorld: Space + Sized + 'static {
    /// The world, which must be of this kind.
    fn of(world: &World) -> &Self;
}

impl InWorld for World {
    fn of(world: &World) -> &Self {
        world
    }
}

macro_rules! in_world {
    ($($kind:ident),*) => {$(
        impl InWorld for $kind {
            fn of(world: &World) -> &Self {
                if let World::$kind(space) = world { space } else { unreachable!("the search began on another kind") }
            }
        }
    )*};
}
in_world!(Walls, Tiles, Jumps, Graph);

/// Hands a solver over to be run on worlds of the same kind as `_space`.
pub(super) fn boxed<S: InWorld, A: Algorithm<S> + Send + 'static>(_space: &S, algorithm: A) -> Box<dyn Search> {
    Box::new(OnKind { driver: Driver::new(algorithm), unwatched: None })
}

/// As `boxed`, with a second copy of the loop from which every event has been compiled away. That is up to a
/// third faster and takes as long again to build, so it is kept for the searches that are run on large mazes.
pub(super) fn boxed_hot<S: InWorld, A: Algorithm<S> + Send + 'static>(_space: &S, algorithm: A) -> Box<dyn Search> {
    let unwatched: Unwatched<S, A> = |driver, space, steps| driver.advance(space, steps, &mut ());
    Box::new(OnKind { driver: Driver::new(algorithm), unwatched: Some(unwatched) })
}

type Unwatched<S, A> = fn(&mut Driver<A>, &S, u64) -> Status;

struct OnKind<S, A> {
    driver: Driver<A>,
    unwatched: Option<Unwatched<S, A>>,
}

impl<S: InWorld, A: Algorithm<S> + Send> Search for OnKind<S, A> {
    fn restart(&mut self, world: &World, start: Node, goals: &[Node]) {
        self.driver.restart(start, goals, &|node| world.has_open(node));
    }

    fn advance(&mut self, world: &World, steps: u64, observer: Option<&mut dyn Observer>) -> Status {
        match self.unwatched.filter(|_| observer.is_none()) {
            Some(advance) => advance(&mut self.driver, S::of(world), steps),
            None => self.driver.advance(S::of(world), steps, &mut Optional(observer)),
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

/// Lets one copy of a loop serve whether or not anyone is watching.
struct Optional<'a>(Option<&'a mut dyn Observer>);

impl Observer for Optional<'_> {
    #[inline(always)]
    fn expanded(&mut self, node: Node, phase: Phase) {
        if let Some(observer) = &mut self.0 {
            observer.expanded(node, phase);
        }
    }

    #[inline(always)]
    fn opened(&mut self, opening: Opening) {
        // A fresh copy, so that an unwatched search never writes the event to memory.
        if let Some(observer) = &mut self.0 {
            observer.opened(Opening { ..opening });
        }
    }

    #[inline(always)]
    fn dropped(&mut self, opening: Opening) {
        if let Some(observer) = &mut self.0 {
            observer.dropped(Opening { ..opening });
        }
    }

    fn wants_every_successor(&self) -> bool {
        self.0.as_ref().is_some_and(|observer| observer.wants_every_successor())
    }

    fn restarted(&mut self, bound: f64) {
        if let Some(observer) = &mut self.0 {
            observer.restarted(bound);
        }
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
