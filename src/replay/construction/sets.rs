//! Which cells are joined at any moment of a build.

use crate::generate::{BuildChange, Journal};
use crate::progress::{Cancelled, Progress};
use crate::world::{Node, Size};

/// A forest of merges, each dated. The smaller set always goes under the larger, so no chain is long.
pub(super) struct Sets {
    links: Vec<Link>,
    /// The step of each merge, in order.
    merges: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Link {
    parent: Node,
    /// How many steps have been taken once the link exists.
    since: u32,
}

impl Sets {
    pub(super) fn of(journal: &Journal, size: Size, progress: &Progress) -> Result<Self, Cancelled> {
        let mut sets = Self { links: vec![Link { parent: 0, since: u32::MAX }; size.cells()], merges: Vec::new() };
        let mut members = vec![1u32; size.cells()];
        for step in 1..=journal.steps() {
            if step % 4096 == 0 {
                progress.report(1, 1)?;
            }
            for &change in journal.changes(step - 1, step) {
                let BuildChange::Wall { cell, side, .. } = change else { continue };
                let [a, b] = [cell, size.shifted(cell, side)].map(|cell| sets.name(cell, step) as usize);
                if a != b {
                    let (small, large) = if members[a] < members[b] { (a, b) } else { (b, a) };
                    members[large] += members[small];
                    sets.links[small] = Link { parent: large as Node, since: step as u32 };
                    sets.merges.push(step as u32);
                }
            }
        }
        Ok(sets)
    }

    /// The cell that names the set of `cell` after `steps` steps.
    pub(super) fn name(&self, mut cell: Node, steps: usize) -> Node {
        while self.links[cell as usize].since as usize <= steps {
            cell = self.links[cell as usize].parent;
        }
        cell
    }

    pub(super) fn count(&self, steps: usize) -> usize {
        self.links.len() - self.merges.partition_point(|&step| step as usize <= steps)
    }
}
