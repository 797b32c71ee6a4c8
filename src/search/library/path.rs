use crate::world::{Node, World};

/// A way from a start to a goal, as every search gives it.
///
/// ```
/// let path = hedgerow::read_maze(b"S5G", Some("costs"))?.maze.shortest_path().unwrap();
/// assert_eq!((path.moves(), path.cost), (2, 6.0));
/// assert_eq!(path.nodes, [0, 1, 2]);
/// # Ok::<(), hedgerow::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Path<C = f64, N = Node> {
    /// Every node on the way, the start first and the goal last.
    pub nodes: Vec<N>,
    /// The sum of the moves' costs, in the units that they were given in.
    pub cost: C,
}

impl Path {
    /// None if there are no nodes.
    pub(super) fn through(world: &World, nodes: Vec<Node>) -> Option<Self> {
        Some(Self { cost: world.path_cost(&nodes).filter(|_| !nodes.is_empty())?, nodes })
    }
}

impl<C, N> Path<C, N> {
    /// The number of moves, which is one less than the number of nodes.
    pub fn moves(&self) -> usize {
        self.nodes.len().saturating_sub(1)
    }
}
