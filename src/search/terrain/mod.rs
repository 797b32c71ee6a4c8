//! What the solvers need of a space, beyond the public `Space`.

mod arrivals;
mod graph;
mod jumps;
mod tiles;
mod walls;

use std::fmt::Debug;

use super::Heuristic;
use super::ledger::Ledger;
use crate::world::{Arithmetic, Direction, Node, Point, Size, Space, World};

/// How a node remembers the move that reached it: a byte on a grid, the parent's number elsewhere.
pub(super) trait Link: Copy + Eq + Debug + Send + 'static {
    /// Zero, so that memory is not touched until the search gets there.
    const UNREACHED: Self;
    /// Reached without a move.
    const ROOT: Self;
}

impl Link for u8 {
    const UNREACHED: Self = 0;
    const ROOT: Self = 9;
}

impl Link for Node {
    const UNREACHED: Self = 0;
    const ROOT: Self = Self::MAX;
}

/// A space that can be searched forwards.
pub(super) trait Terrain: Space {
    type Link: Link;

    /// The moves from a node, each with the link that leads back.
    ///
    /// `came` is the node's own link. A move may be left out if the parent, which has been expanded, is its target or
    /// has a cheaper move there. `Link::ROOT` gives every move.
    fn onward(&self, from: Node, came: Self::Link, visit: impl FnMut(Node, Self::Cost, Self::Link));

    /// Where a link leads.
    fn parent(&self, node: Node, link: Self::Link) -> Node;

    /// How much of the space's cost makes 1 in the user's units.
    fn unit(&self) -> f64 {
        1.0
    }

    /// The most that one move is likely to add to the `key` of f.
    fn reach(&self) -> u64 {
        Self::Cost::REACH
    }
}

/// A space with no better link than the parent's number.
pub(super) trait Numbered: Space {}

impl<S: Numbered> Terrain for S {
    type Link = Node;

    #[inline(always)]
    fn onward(&self, from: Node, _: Node, mut visit: impl FnMut(Node, Self::Cost, Node)) {
        self.moves(from, |to, cost| visit(to, cost, link_to(from)));
    }

    #[inline]
    fn parent(&self, _: Node, link: Node) -> Node {
        link - 1
    }
}

#[inline(always)]
fn link_to(parent: Node) -> Node {
    parent + 1
}

/// One of the four kinds of world, which can also be searched backwards and has a geometry.
pub(super) trait Ground: Terrain + 'static {
    /// Whether every move can be taken back, and no two join the same nodes.
    const TWO_WAY: bool;

    /// The leanest that serves Dijkstra, and A* with the space's own bound.
    type Ledger: Ledger<Cost = Self::Cost, Link = Self::Link>;

    /// What it takes to find the moves into a node.
    type Reverse: Send;

    /// The world, which must be of this kind.
    fn of(world: &World) -> &Self;

    fn reverse(&self) -> Self::Reverse;

    /// As `onward`, but the moves into a node.
    fn backward(
        &self,
        reverse: &Self::Reverse,
        to: Node,
        came: Self::Link,
        visit: impl FnMut(Node, Self::Cost, Self::Link),
    );

    /// `onward` or `backward`.
    #[inline(always)]
    fn either_way(
        &self,
        is_forward: bool,
        reverse: &Self::Reverse,
        node: Node,
        came: Self::Link,
        visit: impl FnMut(Node, Self::Cost, Self::Link),
    ) {
        if is_forward { self.onward(node, came, visit) } else { self.backward(reverse, node, came, visit) }
    }

    fn point(&self, node: Node) -> Point;

    /// What a heuristic makes of a gap, at the lowest cost that this world has for a unit of distance.
    fn estimate(&self, heuristic: Heuristic, gap: (f64, f64)) -> f64;

    /// The most that a move lowers the estimate, as a share of its cost. Up to 1, it never overestimates.
    fn steepness(&self, heuristic: Heuristic) -> f64;
}

/// A grid's link for a move in this direction.
#[inline(always)]
fn link_along(way: Direction) -> u8 {
    way as u8 + 1
}

/// The direction of the move that a grid's link records.
#[inline(always)]
pub(super) fn heading(link: u8) -> Direction {
    Direction::numbered(u32::from(link) + 7)
}

#[inline]
fn grid_point(size: Size, node: Node) -> Point {
    let (x, y) = size.position(node);
    Point { x: x.into(), y: y.into() }
}

/// The steepness where moves are along the axes, on which all distances agree.
fn axial_steepness(heuristic: Heuristic) -> f64 {
    if heuristic == Heuristic::Zero { 0.0 } else { 1.0 }
}
