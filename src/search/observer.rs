//! What a search tells whoever is watching.

use crate::world::Node;

/// Where a search stands after a step. [`Observer`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There is more to do.
    Running,
    /// It has a path to a goal.
    Found,
    /// It has proved that there is no path.
    NoPath,
    /// It has stopped without knowing.
    GaveUp,
}

/// Which part of a search did something. [`Observer`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Searching from the start.
    Forward,
    /// Searching from the goals.
    Backward,
    /// Filling dead ends.
    Filling,
}

/// A node joining the frontier, or getting a new parent. [`Observer`] has an example.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Opening {
    /// The node reached.
    pub node: Node,
    /// Where it was reached from; none for a node that a search begins at.
    pub parent: Option<Node>,
    /// The cost so far, in the user's units; the number of moves for a solver that ignores costs.
    pub g: f64,
    /// The weighted estimate of the cost to come; 0 for a solver that has none.
    pub h: f64,
    /// Which part of the search reached it.
    pub phase: Phase,
}

/// Hears what a search does. The first nodes are opened before anything is expanded; after that a step expands one
/// node, which has been opened before, and then opens others. Only a last step may expand nothing.
///
/// ```
/// use hedgerow::{AStar, Node, Observer, Opening, Phase, Status};
///
/// struct Log(Vec<String>);
///
/// impl Observer for Log {
///     fn expanded(&mut self, node: Node, _: Phase) {
///         self.0.push(format!("take {node}"));
///     }
///
///     fn opened(&mut self, opening: Opening) {
///         self.0.push(format!("open {} at g {}, h {}", opening.node, opening.g, opening.h));
///     }
/// }
///
/// let maze = hedgerow::read_maze(b"S5G", Some("costs"))?;
/// let (mut search, mut log) = (AStar::new(maze.world(), 0, &[2]), Log(Vec::new()));
/// assert_eq!(search.step(maze.world(), &mut log), Status::Running);
/// assert_eq!(log.0, ["open 0 at g 0, h 2", "take 0", "open 1 at g 5, h 1"]);
/// # Ok::<(), hedgerow::ReadError>(())
/// ```
pub trait Observer {
    /// A node was taken from the frontier.
    fn expanded(&mut self, _node: Node, _phase: Phase) {}
    /// A node was reached.
    fn opened(&mut self, _opening: Opening) {}
}

impl Observer for () {}

impl Opening {
    /// For a solver that counts moves and has no estimate.
    #[inline]
    pub(super) fn after_moves(node: Node, parent: Option<Node>, moves: u32, phase: Phase) -> Self {
        Self { node, parent, g: moves.into(), h: 0.0, phase }
    }
}

impl Status {
    /// For a search that has tried everything once its frontier is empty.
    #[inline]
    pub(super) fn with_frontier(frontier: usize) -> Self {
        if frontier == 0 { Self::NoPath } else { Self::Running }
    }
}
