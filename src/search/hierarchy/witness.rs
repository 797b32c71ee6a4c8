//! Which shortcuts the removal of a node calls for.
//!
//! Between two of its neighbours there must be a shortcut unless there is a witness: another way that costs no more.
//! The search for one is cut short, which at worst leaves a shortcut that nothing needs.

use super::links::{IN, Link, Links, OUT};
use crate::collections::MinHeap;
use crate::world::Node;

/// A shortcut between the far ends of two of a node's links, which are given by their indices.
#[derive(Clone, Copy)]
pub(super) struct Needed {
    pub(super) links: [u8; 2],
    /// From the first to the second, and back.
    pub(super) ways: [bool; 2],
}

pub(super) struct WitnessSearch {
    /// Infinite but for the nodes in `reached`.
    distances: Vec<f64>,
    reached: Vec<Node>,
    /// The bits of a distance as an `f32` above the node. The order need not be exact, since any way is a witness.
    open: MinHeap<u64>,
    /// For each pair of links, whether the way in by the first and out by the second has no witness.
    lacks_witness: Vec<bool>,
}

/// What all the searches of a round share.
pub(super) struct Round<'a> {
    pub(super) links: &'a Links,
    pub(super) is_symmetric: bool,
    /// Whether each node may be removed in this round too.
    pub(super) is_chosen: &'a [bool],
    /// How many links one search may look at.
    pub(super) budget: usize,
}

impl WitnessSearch {
    pub(super) fn new(node_count: usize) -> Self {
        let distances = vec![f64::INFINITY; node_count];
        Self { distances, reached: Vec::new(), open: MinHeap::new(), lacks_witness: Vec::new() }
    }

    /// Appends the shortcuts that a node of at most 256 links needs.
    pub(super) fn find_needed(&mut self, round: &Round<'_>, node: Node, needed: &mut Vec<Needed>) {
        let links = round.links.at(node);
        let count = links.len();
        self.lacks_witness.clear();
        self.lacks_witness.resize(count * count, false);
        for (first, source) in links.iter().enumerate().filter(|(_, source)| source.costs[IN].is_finite()) {
            let skipped = if round.is_symmetric { first + 1 } else { 0 };
            // A shortcut in place of a bend adds no link, so it is not worth a search.
            if count > 2 {
                self.search(round, node, source, &links[skipped..]);
            }
            for (second, target) in links.iter().enumerate().skip(skipped).filter(|&(second, _)| second != first) {
                let through = source.costs[IN] + target.costs[OUT];
                self.lacks_witness[first * count + second] = through < self.distances[target.other as usize];
            }
            self.reached.drain(..).for_each(|reached| self.distances[reached as usize] = f64::INFINITY);
        }
        for first in 0..count {
            for second in first + 1..count {
                let there = self.lacks_witness[first * count + second];
                let back = if round.is_symmetric { there } else { self.lacks_witness[second * count + first] };
                if there || back {
                    needed.push(Needed { links: [first as u8, second as u8], ways: [there, back] });
                }
            }
        }
    }

    /// Dijkstra's algorithm from one neighbour of `avoided`, until no other could still gain a witness.
    fn search(&mut self, round: &Round<'_>, avoided: Node, source: &Link, targets: &[Link]) {
        // The target whose way through `avoided` is the dearest of those that have no witness yet, and that cost.
        let hardest = |distances: &[f64]| {
            let ways = targets.iter().map(|target| (target.other as usize, source.costs[IN] + target.costs[OUT]));
            ways.filter(|&(target, through)| through < distances[target]).max_by(|a, b| a.1.total_cmp(&b.1))
        };
        self.open.clear();
        self.reach(source.other, 0.0);
        let Some((mut target, mut limit)) = hardest(&self.distances) else { return };
        let mut budget = round.budget * round.links.at(avoided).len();
        // Two nodes of one round must not each be the other's witness, so a tie through the earlier does not count.
        let handicap = limit * 1e-9 + f64::MIN_POSITIVE;
        while let Some(entry) = self.open.extract_min() {
            let node = entry as Node;
            let mut distance = self.distances[entry as Node as usize];
            if entry != key(node, distance) {
                continue;
            }
            let links = round.links.at(node);
            if distance > limit || links.len() > budget {
                break;
            }
            budget -= links.len();
            if round.is_chosen[node as usize] && node < avoided {
                distance += handicap;
            }
            for link in links {
                let further = distance + link.costs[OUT];
                if further <= limit && further < self.distances[link.other as usize] && link.other != avoided {
                    self.reach(link.other, further);
                }
            }
            if self.distances[target] <= limit {
                let Some(next) = hardest(&self.distances) else { break };
                (target, limit) = next;
            }
        }
    }

    #[inline]
    fn reach(&mut self, node: Node, distance: f64) {
        self.distances[node as usize] = distance;
        self.reached.push(node);
        self.open.insert(key(node, distance));
    }
}

#[inline]
fn key(node: Node, distance: f64) -> u64 {
    u64::from((distance as f32).to_bits()) << 32 | u64::from(node)
}
