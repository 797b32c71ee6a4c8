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

/// What a search made of a way to a node. [`Observer`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Relaxation {
    /// Kept: it joins the frontier. In a tree search it may be there already, or have been explored.
    New,
    /// Kept: it replaces a dearer way to a node of the frontier.
    Cheaper,
    /// Kept: it is cheaper than the way by which the node was explored, so the node joins the frontier again.
    Reopened,
    /// Kept: a node of the frontier moves to the top of the stack.
    Renewed,
    /// Kept: a walker is back where it has been.
    Revisited,
    /// Dropped: the node has been explored.
    Explored,
    /// Dropped: the node has been reached before, and this search keeps the first way.
    Reached,
    /// Dropped: the node is in the frontier by a way that costs no more.
    NoCheaper,
    /// Dropped: the node is on the path that led here.
    Cycle,
    /// Dropped: it is past this round's bound.
    PastBound,
}

impl Relaxation {
    /// Whether the node is in the frontier by this way.
    #[inline(always)]
    pub fn is_kept(self) -> bool {
        matches!(self, Self::New | Self::Cheaper | Self::Reopened | Self::Renewed | Self::Revisited)
    }

    /// Whether the frontier is one longer for it.
    #[inline(always)]
    pub(super) fn lengthens_frontier(self) -> bool {
        matches!(self, Self::New | Self::Reopened)
    }
}

/// Where a node stands in the frontier of its phase: the lowest is taken first.
pub(crate) type Position = u128;

/// The position of a successor that makes a stack `height` high, which was `base` high before its siblings were pushed.
/// With `first_on_top`, the siblings are turned over once they are all there.
#[inline(always)]
pub(super) fn stack_position(base: usize, height: usize, first_on_top: bool) -> Position {
    let among_siblings = if first_on_top { height as u64 } else { !(height as u64) };
    Position::from(!(base as u64)) << 64 | Position::from(among_siblings)
}

/// A way to a node, which joins the frontier or gets a new parent unless the way is dropped. [`Observer`] has an
/// example.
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
    /// What the search made of it.
    pub relaxation: Relaxation,
    pub(crate) position: Position,
}

/// Hears what a search does. The first nodes are opened before anything is expanded; after that a step expands one
/// node, which has been opened before, and then opens others. Only a last step may expand nothing.
///
/// ```
/// use hedgerow::{AStar, Node, Observer, Opening, Phase, Relaxation, Status};
///
/// struct Log(Vec<String>);
///
/// impl Observer for Log {
///     fn expanded(&mut self, node: Node, _: Phase) {
///         self.0.push(format!("take {node}"));
///     }
///
///     fn opened(&mut self, opening: Opening) {
///         assert_eq!(opening.relaxation, Relaxation::New);
///         self.0.push(format!("open {} at g {}, h {}", opening.node, opening.g, opening.h));
///     }
/// }
///
/// let maze = hedgerow::read_maze(b"S5G", Some("costs"))?.maze;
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
    /// A successor was looked at and left out of the frontier. Its `h` is 0 unless the search worked it out.
    fn dropped(&mut self, _opening: Opening) {}
    /// Whether `dropped` must hear of every successor. Otherwise a grid skips those that could not be kept.
    fn wants_every_successor(&self) -> bool {
        false
    }
    /// An iterative search forgot all that it had reached, and began a round with this bound.
    fn restarted(&mut self, _bound: f64) {}
}

impl Observer for () {}

impl Opening {
    /// A first way from the start, with no estimate. `g` is in the user's units.
    #[inline(always)]
    pub(crate) fn new(node: Node, parent: Option<Node>, g: f64) -> Self {
        Self { node, parent, g, h: 0.0, phase: Phase::Forward, relaxation: Relaxation::New, position: 0 }
    }
}

impl Status {
    /// For a search that has tried everything once its frontier is empty.
    #[inline]
    pub(super) fn with_frontier(frontier: usize) -> Self {
        if frontier == 0 { Self::NoPath } else { Self::Running }
    }
}
