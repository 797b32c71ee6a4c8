use crate::world::Node;

/// The nodes at which a search may end.
#[derive(Clone, Debug, Default)]
pub(super) struct Goals {
    first: Node,
    /// A bit for each of the others; empty in the usual case that there are none.
    others: Vec<u64>,
}

impl Goals {
    pub(super) fn new(goals: &[Node]) -> Self {
        let (&first, rest) = goals.split_first().unwrap_or((&Node::MAX, &[]));
        let mut others = vec![0; rest.iter().max().map_or(0, |&highest| highest as usize / 64 + 1)];
        rest.iter().for_each(|&goal| others[goal as usize / 64] |= 1 << (goal % 64));
        Self { first, others }
    }

    #[inline(always)]
    pub(super) fn contains(&self, node: Node) -> bool {
        node == self.first || self.others.get(node as usize / 64).is_some_and(|word| word >> (node % 64) & 1 != 0)
    }
}
