//! An explorer's view: its trail and its latest repair.

use super::{Overlay, Role};
use crate::replay::WalkReplay;
use crate::world::Node;

pub(crate) struct WalkOverlay<'a> {
    pub(crate) walk: &'a WalkReplay,
    /// The cells to mark as just worked out again, ascending.
    pub(crate) repaired: &'a [Node],
}

impl Overlay for WalkOverlay<'_> {
    fn role(&self, node: Node) -> Role {
        match (self.repaired.binary_search(&node).is_ok(), self.walk.has_stood_on(node)) {
            (true, _) if self.walk.world().is_open(node) => Role::Frontier,
            (_, true) => Role::EXPLORED,
            _ => Role::Plain,
        }
    }

    fn highlights(&self) -> Vec<Node> {
        const MOST: usize = 1500;
        let trail = self.walk.history().take(MOST).map(|step| step.at);
        trail.chain(self.repaired.iter().copied().take(MOST)).collect()
    }

    fn walk(&self) -> Option<&WalkReplay> {
        Some(self.walk)
    }
}
