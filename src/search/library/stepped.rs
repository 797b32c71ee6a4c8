//! Searches that their owner steps by hand.

use super::Path;
use super::checked::Checked;
use crate::search::best_first::BestFirst;
use crate::search::bfs::BreadthFirst;
use crate::search::guide::Bound;
use crate::search::ledger::Full;
use crate::search::run::Machine;
use crate::search::{Observer, Status};
use crate::world::{Cost, Node, Space};

/// Breadth-first search, a step at a time. It ignores costs, and finds the path with the fewest moves.
///
/// It owns its state and borrows nothing: hand it the same space at each step.
///
/// ```
/// use hedgerow::{Bfs, Node, Space, Status};
///
/// struct Ring;
///
/// impl Space for Ring {
///     type Cost = u32;
///
///     fn node_count(&self) -> usize {
///         10
///     }
///
///     fn moves(&self, from: Node, mut visit: impl FnMut(Node, u32)) {
///         visit((from + 1) % 10, 1);
///         visit((from + 9) % 10, 1);
///     }
/// }
///
/// let mut search = Bfs::new(&Ring, 0, &[8]);
/// assert_eq!(search.step(&Ring, &mut ()), Status::Running);
/// while search.step(&Ring, &mut ()) == Status::Running {}
/// assert_eq!(search.path(), Some(&[0, 9, 8][..]));
/// ```
#[derive(Clone, Debug)]
pub struct Bfs {
    stepper: Stepper<BreadthFirst<Node>>,
    path: Option<Vec<Node>>,
}

impl Bfs {
    /// A search from `start` to the nearest of `goals`.
    pub fn new(space: &impl Space, start: Node, goals: &[Node]) -> Self {
        Self { stepper: Stepper::new(BreadthFirst::new(), &Checked::new(space), start, goals), path: None }
    }

    /// Expands one node, and stops as soon as it sees a goal. Pass `&mut ()` to watch nothing.
    /// Once the search is over, it does nothing and gives the same status.
    #[inline]
    pub fn step(&mut self, space: &impl Space, observer: &mut impl Observer) -> Status {
        self.stepper.step(space, observer, |_, nodes| self.path = Some(nodes))
    }

    /// The nodes from the start to the goal, once the status is [`Status::Found`].
    pub fn path(&self) -> Option<&[Node]> {
        self.path.as_deref()
    }
}

/// A* search, a step at a time. It finds the cheapest path as long as [`Space::bound`] never overestimates.
///
/// It owns its state and borrows nothing: hand it the same space at each step. Ties in f go to the lowest h. With more
/// than 16 goals it does without the bound, as Dijkstra's algorithm does.
///
/// ```
/// use hedgerow::{AStar, Node, Space, Status};
///
/// struct Road;
///
/// impl Space for Road {
///     type Cost = f64;
///
///     fn node_count(&self) -> usize {
///         100
///     }
///
///     fn moves(&self, from: Node, mut visit: impl FnMut(Node, f64)) {
///         visit(from + 1, 0.5);
///         visit(from.saturating_sub(1), 0.5);
///     }
///
///     fn bound(&self, from: Node, to: Node) -> f64 {
///         f64::from(from.abs_diff(to)) * 0.5
///     }
/// }
///
/// let mut search = AStar::new(&Road, 50, &[10, 54]);
/// while search.step(&Road, &mut ()) == Status::Running {}
/// let path = search.path().unwrap();
/// assert_eq!((path.moves(), path.cost), (4, 2.0));
/// ```
#[derive(Clone, Debug)]
pub struct AStar<C: Cost = f64> {
    stepper: Stepper<BestFirst<Full<C, Node>, Bound>>,
    path: Option<Path<C>>,
}

impl<C: Cost> AStar<C> {
    /// A search from `start` to the cheapest of `goals` to reach.
    pub fn new(space: &impl Space<Cost = C>, start: Node, goals: &[Node]) -> Self {
        let space = Checked::new(space);
        let machine = BestFirst::new(&space, Full::reopening(), Bound::default());
        Self { stepper: Stepper::new(machine, &space, start, goals), path: None }
    }

    /// Expands one node, and stops when that is a goal. Pass `&mut ()` to watch nothing.
    /// Once the search is over, it does nothing and gives the same status.
    #[inline]
    pub fn step(&mut self, space: &impl Space<Cost = C>, observer: &mut impl Observer) -> Status {
        self.stepper.step(space, observer, |machine, nodes| self.path = Some(Path { nodes, cost: machine.result.1 }))
    }

    /// The path, once the status is [`Status::Found`].
    pub fn path(&self) -> Option<&Path<C>> {
        self.path.as_ref()
    }

    pub(super) fn into_path(self) -> Option<Path<C>> {
        self.path
    }
}

/// Begins a machine at its first step, and leaves it alone after its last.
#[derive(Clone, Debug)]
struct Stepper<M> {
    machine: M,
    node_count: Node,
    /// The start and the goals, until the search begins.
    pending: Option<(Node, Vec<Node>)>,
    status: Status,
}

impl<M> Stepper<M> {
    fn new<S>(machine: M, space: &Checked<'_, S>, start: Node, goals: &[Node]) -> Self {
        let node_count = space.node_count;
        let goals: Vec<Node> = goals.iter().copied().filter(|&goal| goal < node_count).collect();
        let status = if start < node_count && !goals.is_empty() { Status::Running } else { Status::NoPath };
        Self { machine, node_count, pending: Some((start, goals)), status }
    }

    #[inline]
    fn step<'a, S>(&mut self, space: &'a S, observer: &mut impl Observer, found: impl FnOnce(&M, Vec<Node>)) -> Status
    where
        M: Machine<Checked<'a, S>>,
    {
        if self.status != Status::Running {
            return self.status;
        }
        let space = Checked { space, node_count: self.node_count };
        if let Some((start, goals)) = self.pending.take() {
            self.status = self.machine.begin(&space, start, &goals, observer);
        }
        if self.status == Status::Running {
            self.status = self.machine.step(&space, observer);
        }
        if self.status == Status::Found {
            found(&self.machine, self.machine.path(&space));
        }
        self.status
    }
}
