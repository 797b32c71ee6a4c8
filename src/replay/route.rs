use crate::world::Node;

/// A walk that can say where on it a node lies, so that drawing need not follow all of it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Route {
    nodes: Vec<Node>,
    /// Each node with its place in the walk, sorted.
    places: Vec<(Node, u32)>,
}

impl Route {
    pub(crate) fn new(nodes: Vec<Node>) -> Self {
        let mut places: Vec<(Node, u32)> = nodes.iter().copied().zip(0..).collect();
        places.sort_unstable();
        Self { nodes, places }
    }

    pub(crate) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    /// Each visit to a node from `first` to `last`, with its place in the walk.
    pub(crate) fn visits(&self, first: Node, last: Node) -> impl Iterator<Item = (Node, usize)> {
        let later = &self.places[self.places.partition_point(|place| place.0 < first)..];
        later.iter().take_while(move |place| place.0 <= last).map(|&(node, place)| (node, place as usize))
    }
}
