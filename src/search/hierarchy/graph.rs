//! A finished hierarchy: the nodes in order of importance, each with its links to those above it.

use super::links::Link;
use super::routes::Routes;
use crate::world::Node;

/// A node's place in the order of removal. Numbering by it keeps the top, which every query visits, in the cache.
pub(super) type Rank = u32;

pub(in crate::search) struct Hierarchy {
    pub(super) ranks: Vec<Rank>,
    /// The node of each rank.
    pub(super) order: Vec<Node>,
    /// How many nodes were removed. Any others are the core, and keep all their links to each other.
    pub(super) core: Rank,
    /// Where each rank's links begin.
    starts: Vec<u32>,
    /// Their `other` is a rank.
    links: Vec<Link>,
    pub(super) routes: Routes,
    /// Whether each node has a link that costs nothing, so that a cheapest way might go round a loop there. It is empty
    /// if none has.
    pub(super) has_free_link: Vec<bool>,
}

impl Hierarchy {
    pub(super) fn unranked(node_count: usize, unranked: Rank) -> Self {
        Self {
            ranks: vec![unranked; node_count],
            order: Vec::with_capacity(node_count),
            core: 0,
            starts: vec![0],
            links: Vec::new(),
            routes: Routes::new(),
            has_free_link: Vec::new(),
        }
    }

    /// Gives a node the next rank.
    pub(super) fn push(&mut self, node: Node, links: &[Link]) {
        self.ranks[node as usize] = self.order.len() as Rank;
        self.order.push(node);
        self.links.extend_from_slice(links);
        for link in links.iter().filter(|link| link.costs.contains(&0.0)) {
            self.has_free_link.resize(self.ranks.len(), false);
            self.has_free_link[node as usize] = true;
            self.has_free_link[link.other as usize] = true;
        }
        self.starts.push(self.links.len() as u32);
    }

    /// Once every node has its rank, makes the links lead to ranks.
    pub(super) fn renumbered(mut self) -> Self {
        for link in &mut self.links {
            link.other = self.ranks[link.other as usize];
        }
        self
    }

    #[inline]
    pub(super) fn links_up(&self, rank: Rank) -> &[Link] {
        &self.links[self.starts[rank as usize] as usize..self.starts[rank as usize + 1] as usize]
    }
}
