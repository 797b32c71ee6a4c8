//! Which nodes are joined at any moment of a build.

use crate::generate::{BuildChange, Journal};
use crate::progress::{Cancelled, Progress};
use crate::world::{Node, World};

/// Disjoint sets that remember the step of each merge. The smaller set goes under the larger, so no chain is long.
pub(crate) struct Sets {
    links: Vec<SetLink>,
    /// In order.
    merges: Vec<Merge>,
    /// For each node that names a set, its last merge, counted from 1.
    last_merge: Vec<u32>,
}

#[derive(Clone, Copy)]
struct SetLink {
    parent: Node,
    /// How many steps have been taken once the link exists.
    since: u32,
    /// The step in which the node ceased to be alone.
    first_merged: u32,
}

struct Merge {
    step: u32,
    /// Of the set that it made.
    size: u32,
    /// The merge before it that made a set of the same name, counted from 1.
    earlier: u32,
}

impl Sets {
    pub(crate) fn new(node_count: usize) -> Self {
        let links = vec![SetLink { parent: 0, since: u32::MAX, first_merged: u32::MAX }; node_count];
        Self { links, merges: Vec::new(), last_merge: vec![0; node_count] }
    }

    pub(super) fn of(journal: &Journal, world: &World, progress: &Progress) -> Result<Self, Cancelled> {
        let mut sets = Self::new(world.node_count());
        for step in 1..=journal.steps() {
            if step % 4096 == 0 {
                progress.report(1, 1)?;
            }
            for &change in journal.changes(step - 1, step) {
                if let BuildChange::Wall { cell, side, .. } = change {
                    let beyond = match world {
                        World::Shaped(shaped) => Some(shaped.across(cell, side).0),
                        _ => world.size().map(|size| size.shifted(cell, side)),
                    };
                    sets.merge([cell, beyond.unwrap_or(cell)], step);
                }
            }
        }
        Ok(sets)
    }

    /// Joins the sets of two nodes, in a step no earlier than that of the last merge.
    pub(crate) fn merge(&mut self, nodes: [Node; 2], step: usize) {
        let [a, b] = nodes.map(|node| self.name(node, step));
        if a != b {
            let (size_a, size_b) = (self.size(a, step), self.size(b, step));
            let (small, large) = if size_a < size_b { (a, b) } else { (b, a) };
            self.links[small as usize] = SetLink { parent: large, since: step as u32, ..self.links[small as usize] };
            for root in [a, b] {
                let first = &mut self.links[root as usize].first_merged;
                *first = (*first).min(step as u32);
            }
            let last = &mut self.last_merge[large as usize];
            self.merges.push(Merge { step: step as u32, size: (size_a + size_b) as u32, earlier: *last });
            *last = self.merges.len() as u32;
        }
    }

    /// The node that names the set of `node` after `steps` steps.
    pub(crate) fn name(&self, mut node: Node, steps: usize) -> Node {
        while self.links[node as usize].since as usize <= steps {
            node = self.links[node as usize].parent;
        }
        node
    }

    /// How many are in the set of `node` after `steps` steps. It takes as long as that set has merges still to come.
    pub(crate) fn size(&self, node: Node, steps: usize) -> usize {
        let merge = |number: u32| number.checked_sub(1).map(|index| &self.merges[index as usize]);
        let last = merge(self.last_merge[self.name(node, steps) as usize]);
        let mut merges = std::iter::successors(last, |later| merge(later.earlier));
        merges.find(|merge| merge.step as usize <= steps).map_or(1, |merge| merge.size as usize)
    }

    /// Whether a node is still a set of its own after `steps` steps.
    pub(crate) fn is_alone(&self, node: Node, steps: usize) -> bool {
        self.links[node as usize].first_merged as usize > steps
    }

    pub(crate) fn count(&self, steps: usize) -> usize {
        self.links.len() - self.merges.partition_point(|merge| merge.step as usize <= steps)
    }
}
