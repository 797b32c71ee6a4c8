//! Removing the nodes, least important first, a round at a time.
//!
//! A round chooses the nodes that are less important than all their neighbours. No two of them touch, so threads can
//! work out their shortcuts at once, from the same map. That is why any number of threads gives the same hierarchy.

use std::sync::{Mutex, PoisonError};

use super::graph::Hierarchy;
use super::links::{IN, Link, Links, OUT};
use super::routes::Route;
use super::witness::{Needed, Round, WitnessSearch};
use crate::collections::threads;
use crate::progress::{Cancelled, Watch};
use crate::world::{Node, Space};

/// A node with more links than this stays, since its shortcuts go as their square. Such nodes make up the core.
const MOST_LINKS: usize = 128;
/// About how many pairs of links a thread takes on at a time.
const BATCH: usize = 1024;
const UNRANKED: u32 = u32::MAX;
/// For each link of a node, how many links a witness search may look at: for an estimate, and for a removal.
const ESTIMATE_BUDGET: usize = 8;
const REMOVAL_BUDGET: usize = 200;

pub(in crate::search) struct Contraction {
    links: Links,
    is_symmetric: bool,
    /// The nodes that have not gone, ascending.
    left: Vec<Node>,
    /// What removing each node would add, for what it would take away. It is out of date once a neighbour goes.
    growth: Vec<f32>,
    /// The longest chain of removed nodes below each. Counting it spreads the removals evenly over the map.
    depths: Vec<u16>,
    is_chosen: Vec<bool>,
    searches: Mutex<Vec<WitnessSearch>>,
    hierarchy: Hierarchy,
}

/// What a thread found out about some nodes.
#[derive(Default)]
struct Trials {
    /// Each node, its growth, and how many of `needed` are its own.
    nodes: Vec<(Node, f32, usize)>,
    needed: Vec<Needed>,
}

impl Contraction {
    /// With `is_symmetric`, every move can be taken back at the same cost.
    pub(in crate::search) fn new(space: &impl Space<Cost = f64>, is_symmetric: bool) -> Self {
        let count = space.node_count();
        Self {
            links: Links::of(space, is_symmetric),
            is_symmetric,
            left: (0..count as Node).collect(),
            growth: vec![0.0; count],
            depths: vec![0; count],
            is_chosen: vec![false; count],
            searches: Mutex::default(),
            hierarchy: Hierarchy::unranked(count, UNRANKED),
        }
    }

    pub(in crate::search) fn finish(mut self, watch: Watch<'_>) -> Result<Hierarchy, Cancelled> {
        let all = self.left.clone();
        self.estimate(&all, watch)?;
        while self.step(watch)? {}
        self.hierarchy.core = self.hierarchy.order.len() as u32;
        for node in std::mem::take(&mut self.left) {
            self.hierarchy.push(node, self.links.at(node));
        }
        Ok(self.hierarchy.renumbered())
    }

    fn estimate(&mut self, nodes: &[Node], watch: Watch<'_>) -> Result<(), Cancelled> {
        let nodes: Vec<Node> = nodes.iter().copied().filter(|&node| self.links.at(node).len() <= MOST_LINKS).collect();
        for trials in self.try_out(&nodes, ESTIMATE_BUDGET, watch)? {
            trials.nodes.iter().for_each(|&(node, growth, _)| self.growth[node as usize] = growth);
        }
        Ok(())
    }

    /// One round. Says whether there may be another.
    fn step(&mut self, watch: Watch<'_>) -> Result<bool, Cancelled> {
        let chosen = self.choose();
        chosen.iter().for_each(|&node| self.is_chosen[node as usize] = true);
        let trials = self.try_out(&chosen, REMOVAL_BUDGET, watch)?;
        chosen.iter().for_each(|&node| self.is_chosen[node as usize] = false);

        // A node that proves more important than it seemed waits for another round.
        let mut neighbours = Vec::new();
        let mut removed = Vec::new();
        for trials in &trials {
            let mut rest = &trials.needed[..];
            for &(node, growth, count) in &trials.nodes {
                let needed;
                (needed, rest) = rest.split_at(count);
                self.growth[node as usize] = growth;
                if self.is_least(node) {
                    removed.push((node, needed));
                }
            }
        }
        for &(node, _) in &removed {
            self.hierarchy.push(node, self.links.at(node));
            for link in self.links.at(node) {
                let other = link.other as usize;
                self.depths[other] = self.depths[other].max(self.depths[node as usize].saturating_add(1));
                if !std::mem::replace(&mut self.is_chosen[other], true) {
                    neighbours.push(link.other);
                }
            }
        }
        let ranks = &self.hierarchy.ranks;
        self.left.retain(|&node| ranks[node as usize] == UNRANKED);
        for &node in &neighbours {
            self.is_chosen[node as usize] = false;
            self.links.retain(node, |other| ranks[other as usize] == UNRANKED);
        }
        for &(node, needed) in &removed {
            needed.iter().for_each(|&needed| self.add_shortcut(node, needed));
        }
        self.estimate(&neighbours, watch)?;
        Ok(!chosen.is_empty())
    }

    fn choose(&self) -> Vec<Node> {
        let mut sample: Vec<u64> =
            self.left.iter().step_by(self.left.len() / 256 + 1).map(|&node| self.importance(node)).collect();
        sample.sort_unstable();
        let Some(&most) = sample.get(sample.len() / 2) else { return Vec::new() };
        let is_chosen = |&node: &Node| {
            self.importance(node) <= most && self.links.at(node).len() <= MOST_LINKS && self.is_least(node)
        };
        self.left.iter().copied().filter(is_chosen).collect()
    }

    /// No two are equal. Ties are scattered, or a corridor would lose only one node a round.
    #[inline]
    fn importance(&self, node: Node) -> u64 {
        let figure = self.growth[node as usize] + 0.5 * f32::from(self.depths[node as usize]);
        let figure = if self.links.at(node).len() > MOST_LINKS { f32::INFINITY } else { figure };
        u64::from(figure.to_bits()) << 32 | u64::from(node.wrapping_mul(0x9e37_79b9))
    }

    fn is_least(&self, node: Node) -> bool {
        let own = self.importance(node);
        self.links.at(node).iter().all(|link| own < self.importance(link.other))
    }

    /// Works out what removing each of these nodes would take, on every thread.
    fn try_out(&self, nodes: &[Node], budget: usize, watch: Watch<'_>) -> Result<Vec<Trials>, Cancelled> {
        let round = Round { links: &self.links, is_symmetric: self.is_symmetric, is_chosen: &self.is_chosen, budget };
        let pairs: usize = nodes.iter().map(|&node| self.links.at(node).len().pow(2)).sum();
        let batches = nodes.chunks((nodes.len() * BATCH / (pairs + 1)).max(1));
        let searches = || self.searches.lock().unwrap_or_else(PoisonError::into_inner);
        // The last nodes take the longest.
        let done = 1.0 - (self.left.len() as f64 / self.links.node_count() as f64).powf(0.3);
        let try_batch = |batch: &[Node]| {
            watch(done)?;
            let spare = searches().pop();
            let mut search = spare.unwrap_or_else(|| WitnessSearch::new(self.links.node_count()));
            let mut trials = Trials::default();
            for &node in batch {
                let first = trials.needed.len();
                search.find_needed(&round, node, &mut trials.needed);
                let needed = &trials.needed[first..];
                trials.nodes.push((node, self.growth_of(node, needed), needed.len()));
            }
            searches().push(search);
            Ok(trials)
        };
        threads::map(batches, try_batch).into_iter().collect()
    }

    /// The shortcuts for each link that would go, plus the same ratio of the roads that they stand for.
    fn growth_of(&self, node: Node, needed: &[Needed]) -> f32 {
        let links = self.links.at(node);
        let roads = |link: &Link, way: usize| self.hierarchy.routes.len(link.routes[way]) as f32 + 1.0;
        let (mut added, mut taken) = ([0.0; 2], [1.0; 2]);
        for (link, way) in links.iter().flat_map(|link| [(link, OUT), (link, IN)]) {
            if link.costs[way].is_finite() {
                taken = [taken[0] + 1.0, taken[1] + roads(link, way)];
            }
        }
        for &Needed { links: [first, second], ways } in needed {
            for way in [OUT, IN].into_iter().filter(|&way| ways[way]) {
                let length = roads(&links[usize::from(first)], 1 - way) + roads(&links[usize::from(second)], way);
                added = [added[0] + 1.0, added[1] + length];
            }
        }
        added[0] / taken[0] + 2.0 * added[1] / taken[1]
    }

    fn add_shortcut(&mut self, via: Node, needed: Needed) {
        let [first, second] = needed.links.map(|index| self.links.at(via)[usize::from(index)]);
        let halves = |way: usize| [first.routes[1 - way].reversed(), second.routes[way]];
        let mut shortcut = Link::closed(second.other);
        for way in [OUT, IN].into_iter().filter(|&way| needed.ways[way]) {
            let is_shared = shortcut.routes[OUT] != Route::DIRECT && halves(OUT) == halves(IN);
            let [before, after] = halves(way);
            shortcut.costs[way] = first.costs[1 - way] + second.costs[way];
            shortcut.routes[way] =
                if is_shared { shortcut.routes[OUT] } else { self.hierarchy.routes.join(before, via, after) };
        }
        self.links.add(first.other, shortcut);
    }
}
