//! Searches of a user's own `Space`.

use super::path::Path;
use crate::search::algorithm::Algorithm;
use crate::search::driver::Driver;
use crate::search::event::{Observer, Status};
use crate::search::expander::{CheckedMoves, Expander};
use crate::search::heuristic::Bound;
use crate::search::node_store::{Paged, Parent};
use crate::search::open_list::BucketQueue;
use crate::search::options::GoalTest;
use crate::search::restricted::AtPlaces;
use crate::search::solvers::astar::{AStarSearch, LowestF};
use crate::search::solvers::bfs::BreadthFirst;
use crate::world::{Arithmetic, Cost, Node, Space};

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
/// assert_eq!(search.path().unwrap().nodes, [0, 9, 8]);
/// ```
#[derive(Clone, Debug)]
pub struct Bfs<C: Cost = f64> {
    driver: Driver<BreadthFirst<CheckedMoves, Node>>,
    path: Option<Path<C>>,
}

impl<C: Cost> Bfs<C> {
    /// A search from `start` to the nearest of `goals`.
    pub fn new(space: &impl Space<Cost = C>, start: Node, goals: &[Node]) -> Self {
        let mut driver = Driver::new(BreadthFirst::new(CheckedMoves::default(), GoalTest::Generate));
        restart(&mut driver, space, start, goals);
        Self { driver, path: None }
    }

    /// Expands one node, and stops as soon as it sees a goal. Pass `&mut ()` to watch nothing.
    /// Once the search is over, it does nothing and gives the same status.
    #[inline]
    pub fn step(&mut self, space: &impl Space<Cost = C>, observer: &mut impl Observer) -> Status {
        let status = advance(&mut self.driver, space, 1, observer);
        if status == Status::Found && self.path.is_none() {
            let nodes = path(&self.driver, space);
            self.path = Some(Path { cost: cost_along(space, &nodes), nodes });
        }
        status
    }

    /// The path, once the status is [`Status::Found`].
    pub fn path(&self) -> Option<Path<C>> {
        self.path.clone()
    }
}

// These three search the legal routes in place of a road map that has turn restrictions.

fn restart<A>(driver: &mut Driver<A>, space: &impl Space, start: Node, goals: &[Node]) {
    let count = CheckedMoves::node_count(space);
    match space.restricted() {
        Some((_, places)) if start < count => driver.restart(start, &places.nodes_at(goals), &|_| true),
        _ => driver.restart(start, goals, &|node| node < count),
    }
}

#[inline]
fn advance<S: Space>(
    driver: &mut Driver<impl Algorithm<S>>,
    space: &S,
    steps: u64,
    observer: &mut impl Observer,
) -> Status {
    match space.restricted() {
        Some((routes, places)) => driver.advance(&routes, steps, &mut AtPlaces { observer, places }),
        None => driver.advance(space, steps, observer),
    }
}

fn path<S: Space>(driver: &Driver<impl Algorithm<S>>, space: &S) -> Vec<Node> {
    match space.restricted() {
        Some((routes, places)) => driver.algorithm.path(&routes).into_iter().map(|node| places.place(node)).collect(),
        None => driver.algorithm.path(space),
    }
}

/// By the cheapest move wherever there are several.
fn cost_along<S: Space>(space: &S, nodes: &[Node]) -> S::Cost {
    let mut moves = CheckedMoves::default();
    moves.begin(space, &[], true);
    nodes.windows(2).fold(S::Cost::ZERO, |sum, pair| {
        let mut cheapest = S::Cost::FARTHEST;
        moves.successors(space, pair[0], Parent::ROOT, |next| {
            if next.node == pair[1] && next.cost < cheapest {
                cheapest = next.cost;
            }
        });
        sum.plus(cheapest)
    })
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
    driver: Driver<OnAnySpace<C>>,
    path: Option<Path<C>>,
}

type OnAnySpace<C> = AStarSearch<CheckedMoves, Paged<C, Node>, BucketQueue<C>, Bound>;

/// A searcher with nothing to do yet, to be kept for [`AStar::find`].
impl<C: Cost> Default for AStar<C> {
    fn default() -> Self {
        Self {
            driver: Driver::new(AStarSearch::new(
                CheckedMoves::default(),
                Paged::new(),
                BucketQueue::new(),
                Bound::default(),
                LowestF,
            )),
            path: None,
        }
    }
}

impl<C: Cost> AStar<C> {
    /// A search from `start` to the cheapest of `goals` to reach.
    pub fn new(space: &impl Space<Cost = C>, start: Node, goals: &[Node]) -> Self {
        let mut search = Self::default();
        search.restart(space, start, goals);
        search
    }

    /// Drops the last search for a new one, and keeps its memory. The space may have changed in any way.
    pub fn restart(&mut self, space: &impl Space<Cost = C>, start: Node, goals: &[Node]) {
        restart(&mut self.driver, space, start, goals);
        self.path = None;
    }

    /// A whole search, as [`shortest_path`](crate::shortest_path) makes, but faster for keeping its memory.
    pub fn find(&mut self, space: &impl Space<Cost = C>, start: Node, goal: Node) -> Option<Path<C>> {
        self.restart(space, start, &[goal]);
        advance(&mut self.driver, space, u64::MAX, &mut ());
        self.found_path(space)
    }

    /// Expands one node, and stops when that is a goal. Pass `&mut ()` to watch nothing.
    /// Once the search is over, it does nothing and gives the same status.
    #[inline]
    pub fn step(&mut self, space: &impl Space<Cost = C>, observer: &mut impl Observer) -> Status {
        let status = advance(&mut self.driver, space, 1, observer);
        if status == Status::Found && self.path.is_none() {
            self.path = self.found_path(space);
        }
        status
    }

    fn found_path(&self, space: &impl Space<Cost = C>) -> Option<Path<C>> {
        let search = &self.driver.algorithm;
        let has_found = self.driver.status == Status::Found;
        search.found.filter(|_| has_found).map(|(_, cost)| Path { nodes: path(&self.driver, space), cost })
    }

    /// The path, once the status is [`Status::Found`].
    pub fn path(&self) -> Option<Path<C>> {
        self.path.clone()
    }
}

/// The cheapest path from `start` to `goal` in any [`Space`], by [`AStar`]; none if there is no path. It pays only for
/// the nodes that it reaches, however large the space.
///
/// ```
/// use hedgerow::{Node, Space, shortest_path};
///
/// /// Stairs to climb one at a time for 2, or three at a time for 5.
/// struct Stairs;
///
/// impl Space for Stairs {
///     type Cost = u32;
///
///     fn node_count(&self) -> usize {
///         8
///     }
///
///     fn moves(&self, from: Node, mut visit: impl FnMut(Node, u32)) {
///         visit(from + 1, 2);
///         visit(from + 3, 5);
///     }
/// }
///
/// let path = shortest_path(&Stairs, 0, 6).unwrap();
/// assert_eq!((path.nodes, path.cost), (vec![0, 3, 6], 10));
/// assert_eq!(shortest_path(&Stairs, 6, 0), None);
/// ```
pub fn shortest_path<S: Space>(space: &S, start: Node, goal: Node) -> Option<Path<S::Cost>> {
    AStar::default().find(space, start, goal)
}
