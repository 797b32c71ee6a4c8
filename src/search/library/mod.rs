//! The solvers as other programs see them.

mod checked;
mod stepped;

pub use stepped::{AStar, Bfs};

use super::{SearchOptions, Solver, Status};
use crate::world::{Maze, Node, Space};

/// A way from a start to a goal.
///
/// ```
/// let path = hedgerow::read_maze(b"S5G", Some("costs"))?.shortest_path().unwrap();
/// assert_eq!((path.moves(), path.cost), (2, 6.0));
/// assert_eq!(path.nodes, [0, 1, 2]);
/// # Ok::<(), hedgerow::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Path<C = f64> {
    /// Every node on the way, the start first and the goal last.
    pub nodes: Vec<Node>,
    /// The sum of the moves' costs.
    pub cost: C,
}

impl<C> Path<C> {
    /// The number of moves, which is one less than the number of nodes.
    pub fn moves(&self) -> usize {
        self.nodes.len().saturating_sub(1)
    }
}

/// The cheapest path from `start` to `goal` in any [`Space`], by [`AStar`]; none if there is no path.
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
    let mut search = AStar::new(space, start, &[goal]);
    while search.step(space, &mut ()) == Status::Running {}
    search.into_path()
}

impl Maze {
    /// The cheapest path from the start to the nearest goal; none if there is no path.
    ///
    /// ```
    /// let maze = hedgerow::read_maze(b"S#G\n...\n", None)?;
    /// assert_eq!(maze.shortest_path().unwrap().nodes, [0, 3, 4, 5, 2]);
    /// # Ok::<(), hedgerow::ReadError>(())
    /// ```
    pub fn shortest_path(&self) -> Option<Path> {
        let mut run = (Solver::default_for(self).start)(self, &SearchOptions::default());
        run.advance(self, u64::MAX, None);
        let nodes = Some(run.path(self)).filter(|nodes| !nodes.is_empty())?;
        Some(Path { cost: self.world().path_cost(&nodes)?, nodes })
    }
}
