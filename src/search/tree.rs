use super::terrain::{Link, Terrain};
use crate::world::Node;

/// How each node was reached.
#[derive(Clone, Debug)]
pub(super) struct Tree<L> {
    links: Vec<L>,
}

impl<L: Link> Tree<L> {
    pub(super) fn new() -> Self {
        Self { links: Vec::new() }
    }

    /// Makes room for `node_count` nodes, none of them reached.
    pub(super) fn reset(&mut self, node_count: usize) {
        refill(&mut self.links, node_count, L::UNREACHED);
    }

    #[inline(always)]
    pub(super) fn has(&self, node: Node) -> bool {
        self.link(node) != L::UNREACHED
    }

    #[inline(always)]
    pub(super) fn attach(&mut self, node: Node, link: L) {
        self.links[node as usize] = link;
    }
}

impl<L: Link> Parents for Tree<L> {
    type Link = L;

    #[inline(always)]
    fn link(&self, node: Node) -> L {
        self.links[node as usize]
    }
}

/// Whatever keeps the link of each node reached.
pub(super) trait Parents {
    type Link: Link;

    fn link(&self, node: Node) -> Self::Link;

    fn parent(&self, space: &impl Terrain<Link = Self::Link>, node: Node) -> Option<Node> {
        let link = self.link(node);
        (link != Self::Link::ROOT).then(|| space.parent(node, link))
    }

    /// A node, its parent, and so on to a root.
    fn ancestry(&self, space: &impl Terrain<Link = Self::Link>, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(Some(node), |&node| self.parent(space, node))
    }

    /// From a root to a node.
    fn path(&self, space: &impl Terrain<Link = Self::Link>, node: Node) -> Vec<Node> {
        let mut path: Vec<Node> = self.ancestry(space, node).collect();
        path.reverse();
        path
    }

    /// From a root of this tree to `meeting`, and on to a root of the other.
    fn path_through(&self, space: &impl Terrain<Link = Self::Link>, meeting: Node, other: &Self) -> Vec<Node> {
        let mut path = self.path(space, meeting);
        path.extend(other.ancestry(space, meeting).skip(1));
        path
    }
}

/// Sets `len` items to zero. The first time, the system supplies pages of zeros only as they are touched.
pub(super) fn refill<T: Clone>(items: &mut Vec<T>, len: usize, zero: T) {
    if items.len() == len { items.fill(zero) } else { *items = vec![zero; len] }
}
