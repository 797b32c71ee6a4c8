//! The query: a search from each end, each taking only links that lead up.
//!
//! Every shortest path has a twin in the hierarchy that climbs to one summit and comes down, so the two searches meet
//! there. Links only lead up, so a node's g is final once all below it are done: the searches take their nodes in order
//! of rank, and need no priority queue. Only in the core, if there is one, do they go by g as Dijkstra's does.

use std::cmp::Reverse;
use std::hint::select_unpredictable;
use std::sync::Arc;

use super::frontier::RisingSet;
use super::graph::{Hierarchy, Rank};
use super::links::Link;
use super::routes::Route;
use crate::collections::MinHeap;
use crate::search::algorithm::Algorithm;
use crate::search::event::{Observer, Opening, Phase, Position, Relaxation, Status};
use crate::world::{Node, World};

/// The search from the start takes each link's way out, and that from the goals its way in.
const PHASES: [Phase; 2] = [Phase::Forward, Phase::Backward];

/// A rank as one of the two searches sees it.
fn slot(rank: Rank, way: usize) -> usize {
    2 * rank as usize + way
}

pub(in crate::search) struct Query {
    hierarchy: Arc<Hierarchy>,
    /// By slot. Infinite but for those that are open or in `closed`.
    g: Vec<f64>,
    /// The rank below and the route from it. A root is its own parent.
    parents: Vec<(Rank, Route)>,
    open: RisingSet,
    open_count: usize,
    closed: Vec<usize>,
    /// The slots of the core that the climb has reached, by the bits of g.
    in_core: MinHeap<(u64, usize)>,
    /// The cheapest node that both have reached, and the cost of the path through it.
    summit: Option<Rank>,
    least: f64,
}

impl Query {
    pub(in crate::search) fn new(hierarchy: Arc<Hierarchy>) -> Self {
        let slots = 2 * hierarchy.order.len();
        Self {
            hierarchy,
            g: vec![f64::INFINITY; slots],
            parents: vec![(0, Route::DIRECT); slots],
            open: RisingSet::new(slots),
            open_count: 0,
            closed: Vec::new(),
            in_core: MinHeap::new(),
            summit: None,
            least: f64::INFINITY,
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        let core = slot(self.hierarchy.core, 0);
        while let Some(slot) = self.open.pop() {
            self.closed.push(slot);
            if slot < core {
                return Some(slot);
            }
            self.in_core.insert((self.g[slot].to_bits(), slot));
        }
        self.open.clear();
        let mut entries = std::iter::from_fn(|| self.in_core.extract_min());
        entries.find(|&(g, slot)| g == self.g[slot].to_bits()).filter(|&(g, _)| g < self.least.to_bits()).map(|it| it.1)
    }

    /// From a rank down to a root, each with the route that reached it.
    fn descent(&self, top: Rank, way: usize) -> impl Iterator<Item = (Rank, Route)> {
        let parent = move |rank: Rank| Some(self.parents[slot(rank, way)]).filter(|parent| parent.0 != rank);
        std::iter::successors(parent(top), move |below| parent(below.0))
    }

    /// From start to goal.
    fn unfolded(&self) -> Vec<Node> {
        let (Some(summit), Hierarchy { order, routes, .. }) = (self.summit, &*self.hierarchy) else {
            return Vec::new();
        };
        let links = self.descent(summit, 0).chain(self.descent(summit, 1));
        let mut path = Vec::with_capacity(1 + links.map(|(_, route)| routes.len(route) as usize + 1).sum::<usize>());
        path.push(order[summit as usize]);
        for way in 0..2 {
            // The way down to the start is turned round before the way down to the goal is added.
            path.reverse();
            for (below, route) in self.descent(summit, way) {
                routes.unfold(route.reversed(), &mut path);
                path.push(order[below as usize]);
            }
        }
        path
    }
}

impl Algorithm<World> for Query {
    fn begin(&mut self, _: &World, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.closed.extend(std::iter::from_fn(|| self.open.pop()));
        self.closed.drain(..).for_each(|slot| self.g[slot] = f64::INFINITY);
        self.open.clear();
        self.in_core.clear();
        for (way, roots) in [&[start], goals].into_iter().enumerate() {
            for &root in roots {
                let rank = self.hierarchy.ranks[root as usize];
                self.g[slot(rank, way)] = 0.0;
                self.parents[slot(rank, way)] = (rank, Route::DIRECT);
                self.open.add_if(true, slot(rank, way));
                observer.opened(Opening { phase: PHASES[way], position: rank.into(), ..Opening::new(root, None, 0.0) });
            }
        }
        self.open_count = 1 + goals.len();
        self.summit = goals.contains(&start).then(|| self.hierarchy.ranks[start as usize]);
        self.least = if self.summit.is_some() { 0.0 } else { f64::INFINITY };
        if self.summit.is_some() { Status::Found } else { Status::Running }
    }

    #[inline(always)]
    fn step(&mut self, _: &World, observer: &mut impl Observer) -> Status {
        let Some(own) = self.pop() else {
            return if self.summit.is_some() { Status::Found } else { Status::NoPath };
        };
        let Self { hierarchy, g: all_g, parents, open, open_count, summit, least, .. } = self;
        let rank = (own / 2) as Rank;
        let way = own % 2;
        let g = all_g[own];
        let name = |rank: Rank| hierarchy.order.get(rank as usize).copied().unwrap_or_default();
        *open_count -= 1;
        observer.expanded(name(rank), PHASES[way]);

        let through = g + all_g[own ^ 1];
        if through < *least {
            *summit = Some(rank);
            *least = through;
        }

        // Stalling: if coming down from a higher node is cheaper, no shortest path climbs through this one.
        let links = hierarchy.links_up(rank);
        let stalls = |link: &Link| all_g[slot(link.other, way)] + link.costs[1 - way] < g;
        if links.iter().fold(g >= *least, |is_stalled, link| is_stalled | stalls(link)) {
            return Status::Running;
        }

        // Whether a link is an improvement cannot be predicted, so this loop does without branches.
        for link in links {
            let next = slot(link.other, way);
            let further = g + link.costs[way];
            let known = all_g[next];
            let parent = parents[next];
            let is_kept = further < known.min(*least);
            all_g[next] = f64::from_bits(select_unpredictable(is_kept, further.to_bits(), known.to_bits()));
            parents[next] = select_unpredictable(is_kept, (rank, link.routes[way]), parent);
            open.add_if(is_kept, next);
            *open_count += usize::from(is_kept & known.is_infinite());

            let phase = PHASES[way];
            let position = Position::from(link.other);
            let opening = Opening { phase, position, ..Opening::new(name(link.other), Some(name(rank)), further) };
            match (is_kept, known.is_finite()) {
                (true, false) => observer.opened(opening),
                (true, true) => observer.opened(Opening { relaxation: Relaxation::Cheaper, ..opening }),
                _ if further.is_infinite() => {}
                _ if further >= known => observer.dropped(Opening { relaxation: Relaxation::NoCheaper, ..opening }),
                _ => observer.dropped(Opening { relaxation: Relaxation::PastBound, ..opening }),
            }
        }
        Status::Running
    }

    #[inline(always)]
    fn frontier_len(&self) -> usize {
        self.open_count
    }

    fn path(&self, _: &World) -> Vec<Node> {
        let has_free_link = &self.hierarchy.has_free_link;
        if has_free_link.is_empty() { self.unfolded() } else { without_loops(self.unfolded(), has_free_link) }
    }

    fn cost(&self, _: &World) -> Option<f64> {
        self.summit.map(|_| self.least)
    }
}

fn without_loops(walk: Vec<Node>, has_free_link: &[bool]) -> Vec<Node> {
    let visits = walk.iter().copied().zip(0..).filter(|&(node, _)| has_free_link[node as usize]);
    let mut last_visits: Vec<(Node, usize)> = visits.collect();
    last_visits.sort_unstable_by_key(|&(node, index)| (node, Reverse(index)));
    let count = last_visits.len();
    last_visits.dedup_by_key(|visit| visit.0);
    if last_visits.len() == count {
        return walk;
    }
    let onward = |&index: &usize| {
        let found = last_visits.binary_search_by_key(&walk[index], |visit| visit.0);
        Some(found.map_or(index, |found| last_visits[found].1) + 1).filter(|&next| next < walk.len())
    };
    std::iter::successors(Some(0), onward).map(|index| walk[index]).collect()
}
