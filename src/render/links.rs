//! The roads between two nodes, taken together as the one line that is drawn for them.

use std::collections::BTreeMap;

use super::arrow;
use super::extent::MOST_PLACES;
use crate::world::{Direction, Edge, Graph, Node, Space};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Link {
    pub(super) from: Node,
    pub(super) to: Node,
    /// Of the cheapest road from `from` to `to`.
    pub(super) weight: f64,
    /// Of the cheapest road back; None for a one-way link.
    pub(super) back: Option<f64>,
    /// The first of its roads in `Graph::edges`.
    pub(super) road: usize,
}

impl Link {
    pub(super) fn is_weighted(&self) -> bool {
        self.weight != 1.0 || self.back.is_some_and(|back| back != 1.0)
    }

    /// Its weight, or its weight each way if they differ.
    pub(super) fn weights(&self, graph: &Graph, write: fn(f64) -> String, in_brackets: bool) -> String {
        let (there, heading) = (write(self.weight), self.heading(graph));
        let text = match self.back.filter(|&back| back != self.weight) {
            Some(back) => format!("{there}{} {}{}", arrow(heading), write(back), arrow(heading.opposite())),
            None => there,
        };
        if in_brackets { format!("({text})") } else { text }
    }

    /// The nearest of the eight directions.
    pub(super) fn heading(&self, graph: &Graph) -> Direction {
        let [from, to] = [self.from, self.to].map(|end| graph.positions()[end as usize]);
        let closeness = |way: &Direction| {
            let (dx, dy) = (way.offset().0 as f64, way.offset().1 as f64);
            ((to.x - from.x) * dx - (to.y - from.y) * dy) / dx.hypot(dy)
        };
        Direction::ALL.into_iter().max_by(|a, b| closeness(a).total_cmp(&closeness(b))).unwrap_or(Direction::East)
    }
}

/// The links that some of a graph's roads make. A road from a node to itself makes none.
pub(super) fn links(edges: &[Edge], roads: impl IntoIterator<Item = usize>) -> Vec<Link> {
    let mut links: BTreeMap<(Node, Node), Link> = BTreeMap::new();
    for road in roads.into_iter().filter(|&road| edges[road].from != edges[road].to) {
        let Edge { from, to, weight, one_way, .. } = edges[road];
        let link = links.entry((from.min(to), from.max(to))).or_insert(Link { from, to, weight, back: None, road });
        if from == link.from || !one_way {
            link.weight = link.weight.min(weight);
        }
        if from != link.from || !one_way {
            link.back = Some(link.back.map_or(weight, |back| back.min(weight)));
        }
    }
    links.into_values().collect()
}

/// Whether any of some nodes has a name that a bare weight could be taken for.
pub(super) fn has_numbered(graph: &Graph, mut nodes: impl Iterator<Item = Node>) -> bool {
    nodes.any(|node| graph.name(node).starts_with(char::is_numeric))
}

/// Whether a map is of real streets. Most of its nodes are then only bends, and their ids mean nothing to a reader.
pub(super) fn is_street_map(graph: &Graph) -> bool {
    let has_classes = !graph.edges().is_empty() && graph.road_class(0).is_some();
    graph.node_count() > MOST_PLACES && (has_classes || graph.projection().is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roads_between_the_same_nodes_make_one_link_with_the_cheapest_weight_each_way() {
        let roads = [(0, 1, 5.0, true), (1, 0, 7.0, true), (0, 1, 6.0, false), (2, 1, 3.0, true), (2, 2, 1.0, false)];
        let edges = roads.map(|(from, to, weight, one_way)| Edge { from, to, weight, one_way });
        let two_way = Link { from: 0, to: 1, weight: 5.0, back: Some(6.0), road: 0 };
        assert_eq!(links(&edges, 0..5), [two_way, Link { from: 2, to: 1, weight: 3.0, back: None, road: 3 }]);
    }
}
