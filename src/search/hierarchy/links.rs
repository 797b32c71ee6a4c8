//! The map that is left while nodes are being removed: each node's links, in one array.

use super::routes::Route;
use crate::world::{Node, Space};

/// Indices into a link's pairs: the way from its owner, and the way to it.
pub(super) const OUT: usize = 0;
pub(super) const IN: usize = 1;

/// The cheapest road or shortcut each way between the node that owns it and another.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub(super) other: Node,
    /// Infinite where there is no way.
    pub(super) costs: [f64; 2],
    /// Both are read from the owner to the other.
    pub(super) routes: [Route; 2],
}

impl Link {
    pub(super) fn closed(other: Node) -> Self {
        Self { other, costs: [f64::INFINITY; 2], routes: [Route::DIRECT; 2] }
    }

    /// As the other node has it.
    fn mirrored(self, owner: Node) -> Self {
        let routes = [self.routes[IN].reversed(), self.routes[OUT].reversed()];
        Self { other: owner, costs: [self.costs[IN], self.costs[OUT]], routes }
    }

    /// Takes each way of `rival` that is cheaper.
    fn improve(&mut self, rival: &Self) {
        for way in [OUT, IN] {
            if rival.costs[way] < self.costs[way] {
                self.costs[way] = rival.costs[way];
                self.routes[way] = rival.routes[way];
            }
        }
    }
}

/// Where a node's links are.
#[derive(Clone, Copy, Default)]
struct Span {
    first: u32,
    len: u32,
    room: u32,
}

pub(super) struct Links {
    spans: Vec<Span>,
    links: Vec<Link>,
}

impl Links {
    /// With `is_symmetric`, every move can be taken back at the same cost.
    pub(super) fn of(space: &impl Space<Cost = f64>, is_symmetric: bool) -> Self {
        let nodes = 0..space.node_count() as Node;
        let mut spans = vec![Span::default(); nodes.len()];
        for from in nodes.clone() {
            space.moves(from, |to, _| {
                spans[from as usize].room += 1;
                spans[to as usize].room += u32::from(!is_symmetric);
            });
        }
        let mut total = 0;
        for span in &mut spans {
            span.first = total;
            total += span.room;
        }
        let mut this = Self { spans, links: vec![Link::closed(0); total as usize] };
        for from in nodes.clone() {
            space.moves(from, |to, cost| {
                let back = if is_symmetric { cost } else { f64::INFINITY };
                let link = Link { costs: [cost, back], ..Link::closed(to) };
                if from != to {
                    this.push(from, link);
                    if !is_symmetric {
                        this.push(to, link.mirrored(from));
                    }
                }
            });
        }
        nodes.for_each(|node| this.merge_parallel(node));
        this
    }

    fn merge_parallel(&mut self, node: Node) {
        let links = self.at_mut(node);
        links.sort_unstable_by_key(|link| link.other);
        let mut kept = 0;
        for index in 0..links.len() {
            let link = links[index];
            if kept > 0 && links[kept - 1].other == link.other {
                links[kept - 1].improve(&link);
            } else {
                links[kept] = link;
                kept += 1;
            }
        }
        self.spans[node as usize].len = kept as u32;
    }

    pub(super) fn node_count(&self) -> usize {
        self.spans.len()
    }

    #[inline]
    pub(super) fn at(&self, node: Node) -> &[Link] {
        let Span { first, len, .. } = self.spans[node as usize];
        &self.links[first as usize..][..len as usize]
    }

    fn at_mut(&mut self, node: Node) -> &mut [Link] {
        let Span { first, len, .. } = self.spans[node as usize];
        &mut self.links[first as usize..][..len as usize]
    }

    /// Drops a node's links to those that have gone.
    pub(super) fn retain(&mut self, node: Node, is_left: impl Fn(Node) -> bool) {
        let links = self.at_mut(node);
        let mut kept = 0;
        for index in 0..links.len() {
            links[kept] = links[index];
            kept += usize::from(is_left(links[index].other));
        }
        self.spans[node as usize].len = kept as u32;
    }

    /// Joins two nodes, or makes their link cheaper.
    pub(super) fn add(&mut self, owner: Node, link: Link) {
        for (owner, link) in [(owner, link), (link.other, link.mirrored(owner))] {
            match self.at_mut(owner).iter_mut().find(|known| known.other == link.other) {
                Some(known) => known.improve(&link),
                None => self.push(owner, link),
            }
        }
    }

    #[inline]
    fn push(&mut self, node: Node, link: Link) {
        let span = &mut self.spans[node as usize];
        if span.len == span.room {
            let end = self.links.len();
            self.links.extend_from_within(span.first as usize..(span.first + span.len) as usize);
            span.first = end as u32;
            span.room = 2 * span.len + 1;
            self.links.resize(end + span.room as usize, link);
        }
        self.links[(span.first + span.len) as usize] = link;
        span.len += 1;
    }
}
