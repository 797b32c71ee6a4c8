//! Changes to a road map, small enough to keep thousands of them for undoing.

use std::collections::HashSet;
use std::mem::replace;

use super::{Edge, Graph, GraphParts, Names, Node, Point, Restriction, Space, StreetId};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RoadEdit {
    Names(Names),
    Coordinates(Option<Vec<Point>>),
    Estimates(Option<Vec<f64>>),
    Restrictions(Vec<Restriction>),
    /// If there is a table of estimates, the new node's is 0.
    InsertNode {
        node: Node,
        name: String,
        point: Point,
    },
    /// Of a node without roads or restrictions.
    RemoveNode(Node),
    MoveNode {
        node: Node,
        point: Point,
    },
    Rename {
        node: Node,
        name: String,
    },
    Estimate {
        node: Node,
        estimate: f64,
    },
    InsertEdge {
        index: usize,
        edge: Edge,
    },
    RemoveEdge(usize),
    Weigh {
        index: usize,
        weight: f64,
    },
    /// Gives a road other ends or another direction, and keeps its street.
    ReplaceEdge {
        index: usize,
        edge: Edge,
    },
    Street {
        index: usize,
        street: StreetId,
    },
}

impl Graph {
    /// Makes the edits in order, and returns the list that undoes them.
    pub(super) fn edit(&mut self, edits: Vec<RoadEdit>) -> Vec<RoadEdit> {
        let mut undo = Vec::new();
        self.rebuild(|parts| edits.into_iter().for_each(|edit| parts.apply(edit, &mut undo)));
        undo.reverse();
        undo
    }

    /// The new node is the last, and takes the first free number as its name.
    pub(crate) fn adding(&self, point: Point) -> Vec<RoadEdit> {
        let node = self.node_count() as Node;
        let name = match self.names() {
            Names::Ids(ids) => ids.last().map_or(0, |last| last + 1).to_string(),
            _ => {
                let could_clash = |name: &String| name.parse().is_ok_and(|number: Node| number >= node);
                let taken: HashSet<String> = (0..node).map(|node| self.name(node)).filter(could_clash).collect();
                (node..).map(|number| number.to_string()).find(|name| !taken.contains(name)).unwrap_or_default()
            }
        };
        self.unfolding().chain([RoadEdit::InsertNode { node, name, point }]).collect()
    }

    /// Later nodes move down by one.
    pub(crate) fn removing(&self, node: Node) -> Vec<RoadEdit> {
        let roads = self.roads_at(node).rev().map(|(index, _)| RoadEdit::RemoveEdge(index));
        let lifted = self.lifting(&|restriction| restriction.nodes.contains(&node));
        self.unfolding().chain(lifted).chain(roads).chain([RoadEdit::RemoveNode(node)]).collect()
    }

    /// A road whose weight was its length keeps it so.
    pub(crate) fn moving(&self, node: Node, point: Point) -> Vec<RoadEdit> {
        let at = |node: Node| self.positions()[node as usize];
        let measured = self.roads_at(node).filter_map(|(index, edge)| {
            let other = at(if edge.from == node { edge.to } else { edge.from });
            let is_length = (self.distance(at(node), other) - edge.weight).abs() < edge.weight * 1e-3;
            is_length.then(|| RoadEdit::Weigh { index, weight: self.distance(point, other) })
        });
        self.unfolding().chain([RoadEdit::MoveNode { node, point }]).chain(measured).collect()
    }

    /// Removes every road between two nodes.
    pub(crate) fn parting(&self, a: Node, b: Node) -> Vec<RoadEdit> {
        let lifted = self.lifting(&|restriction| restriction.follows([a, b]) || restriction.follows([b, a]));
        self.pinning().chain(lifted).chain(self.roads_between(a, b).rev().map(RoadEdit::RemoveEdge)).collect()
    }

    /// Gives the roads between two nodes a weight, and builds one if there is none.
    pub(crate) fn joining(&self, from: Node, to: Node, weight: f64) -> Vec<RoadEdit> {
        let mut edits: Vec<RoadEdit> =
            self.roads_between(from, to).map(|index| RoadEdit::Weigh { index, weight }).collect();
        if edits.is_empty() {
            edits.push(RoadEdit::InsertEdge {
                index: self.edges().len(),
                edge: Edge { from, to, weight, one_way: false },
            });
        }
        self.pinning().chain(edits).collect()
    }

    /// None if another node has that name.
    pub(crate) fn renaming(&self, node: Node, name: &str) -> Option<Vec<RoadEdit>> {
        let is_taken = self.node(name).is_some_and(|other| other != node && self.name(other) == name);
        let listing = (!matches!(self.names(), Names::Listed(_))).then(|| self.listing());
        (!is_taken).then(|| listing.into_iter().chain([RoadEdit::Rename { node, name: name.to_owned() }]).collect())
    }

    /// A map without a table of estimates gets one, with 0 for the other nodes.
    pub(crate) fn estimating(&self, node: Node, estimate: f64) -> Vec<RoadEdit> {
        let table = self.estimates().is_none().then(|| RoadEdit::Estimates(Some(vec![0.0; self.node_count()])));
        table.into_iter().chain([RoadEdit::Estimate { node, estimate }]).collect()
    }

    /// Makes the roads between two nodes lead only from `from` to `to`, or both ways.
    pub(crate) fn directing(&self, from: Node, to: Node, one_way: bool) -> Vec<RoadEdit> {
        let directed = |index| RoadEdit::ReplaceEdge { index, edge: Edge { from, to, one_way, ..self.edges()[index] } };
        let lifted = self.lifting(&|restriction| one_way && restriction.is_turn() && restriction.follows([to, from]));
        self.pinning().chain(lifted).chain(self.roads_between(from, to).map(directed)).collect()
    }

    pub(crate) fn roads_between(&self, a: Node, b: Node) -> impl DoubleEndedIterator<Item = usize> {
        self.roads_at(a).filter(move |(_, edge)| edge.from == b || edge.to == b).map(|(index, _)| index)
    }

    /// What a new road should weigh, to be in proportion to the others.
    pub(crate) fn fair_weight(&self, from: Point, to: Point) -> f64 {
        let length = |edge: &Edge| self.positions()[edge.from as usize].distance(self.positions()[edge.to as usize]);
        let rate =
            self.edges().iter().map(|edge| edge.weight).sum::<f64>() / self.edges().iter().map(length).sum::<f64>();
        let weight = from.distance(to) * if rate.is_finite() { rate } else { 1.0 };
        if weight.is_finite() { weight } else { 1.0 }
    }

    fn roads_at(&self, node: Node) -> impl DoubleEndedIterator<Item = (usize, &Edge)> {
        self.edges().iter().enumerate().filter(move |(_, edge)| edge.from == node || edge.to == node)
    }

    /// Takes away the restrictions that an edit leaves without their roads.
    fn lifting(&self, is_void: &dyn Fn(&Restriction) -> bool) -> Option<RoadEdit> {
        let all = &self.parts().restrictions;
        let kept = || all.iter().filter(|restriction| !is_void(restriction)).cloned().collect();
        all.iter().any(is_void).then(|| RoadEdit::Restrictions(kept()))
    }

    /// Turns a layout into coordinates, or else the nodes would shift about under the user's hands.
    fn pinning(&self) -> impl Iterator<Item = RoadEdit> {
        self.coordinates().is_none().then(|| RoadEdit::Coordinates(Some(self.positions().to_vec()))).into_iter()
    }

    /// Gives each node a place and a name of its own, which inserting and removing nodes rely on.
    fn unfolding(&self) -> impl Iterator<Item = RoadEdit> {
        // A new id follows the last, if there is room.
        let is_fixed = match self.names() {
            Names::Numbered { .. } => true,
            Names::Ids(ids) => ids.last() == Some(&i64::MAX),
            Names::Listed(_) => false,
        };
        self.pinning().chain(is_fixed.then(|| self.listing()))
    }

    fn listing(&self) -> RoadEdit {
        RoadEdit::Names(Names::Listed((0..self.node_count() as Node).map(|node| self.name(node)).collect()))
    }
}

impl GraphParts {
    /// Appends what undoes the edit, to be made from the last to the first.
    fn apply(&mut self, edit: RoadEdit, undo: &mut Vec<RoadEdit>) {
        let inverse = match (edit, &mut self.names, &mut self.coordinates, &mut self.estimates) {
            (RoadEdit::Names(new), names, ..) => RoadEdit::Names(replace(names, new)),
            (RoadEdit::Coordinates(new), _, points, _) => RoadEdit::Coordinates(replace(points, new)),
            (RoadEdit::Estimates(new), .., estimates) => RoadEdit::Estimates(replace(estimates, new)),
            (RoadEdit::Restrictions(new), ..) => RoadEdit::Restrictions(replace(&mut self.restrictions, new)),
            (RoadEdit::InsertNode { node, name, point }, names, Some(points), estimates) => {
                names.insert(node, name);
                points.insert(node as usize, point);
                estimates.iter_mut().for_each(|table| table.insert(node as usize, 0.0));
                self.renumber(|end| end + Node::from(end >= node));
                RoadEdit::RemoveNode(node)
            }
            (RoadEdit::RemoveNode(node), names, Some(points), estimates) => {
                let (name, point) = (names.remove(node), points.remove(node as usize));
                undo.extend(
                    estimates.as_mut().map(|table| RoadEdit::Estimate { node, estimate: table.remove(node as usize) }),
                );
                self.renumber(|end| end - Node::from(end > node));
                RoadEdit::InsertNode { node, name, point }
            }
            (RoadEdit::MoveNode { node, point }, _, Some(points), _) => {
                RoadEdit::MoveNode { node, point: replace(&mut points[node as usize], point) }
            }
            (RoadEdit::Rename { node, name }, Names::Listed(names), ..) => {
                RoadEdit::Rename { node, name: replace(&mut names[node as usize], name) }
            }
            (RoadEdit::Estimate { node, estimate }, .., Some(table)) => {
                RoadEdit::Estimate { node, estimate: replace(&mut table[node as usize], estimate) }
            }
            (RoadEdit::InsertEdge { index, edge }, ..) => {
                self.edges.insert(index, edge);
                self.streets.insert_edge(index);
                RoadEdit::RemoveEdge(index)
            }
            (RoadEdit::RemoveEdge(index), ..) => {
                let street = self.streets.remove_edge(index);
                undo.extend((street != StreetId::default()).then_some(RoadEdit::Street { index, street }));
                RoadEdit::InsertEdge { index, edge: self.edges.remove(index) }
            }
            (RoadEdit::Weigh { index, weight }, ..) => {
                RoadEdit::Weigh { index, weight: replace(&mut self.edges[index].weight, weight) }
            }
            (RoadEdit::ReplaceEdge { index, edge }, ..) => {
                RoadEdit::ReplaceEdge { index, edge: replace(&mut self.edges[index], edge) }
            }
            (RoadEdit::Street { index, street }, ..) => {
                RoadEdit::Street { index, street: self.streets.set(index, street) }
            }
            (edit, ..) => unreachable!("{edit:?} comes after the edits that make room for it"),
        };
        undo.push(inverse);
    }

    fn renumber(&mut self, new: impl Fn(Node) -> Node) {
        self.edges.iter_mut().for_each(|edge| (edge.from, edge.to) = (new(edge.from), new(edge.to)));
        self.restrictions.iter_mut().flat_map(|restriction| &mut restriction.nodes).for_each(|node| *node = new(*node));
    }
}

impl Names {
    fn insert(&mut self, node: Node, name: String) {
        match (self, name.parse()) {
            (Self::Listed(names), _) => names.insert(node as usize, name),
            (Self::Ids(ids), Ok(id)) => ids.insert(node as usize, id),
            _ => unreachable!("a node is inserted after `unfolding`"),
        }
    }

    fn remove(&mut self, node: Node) -> String {
        match self {
            Self::Listed(names) => names.remove(node as usize),
            Self::Ids(ids) => ids.remove(node as usize).to_string(),
            Self::Numbered { .. } => unreachable!("a node is removed after `unfolding`"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::{LatLon, RestrictionKind, RoadClass, Street};

    fn village() -> Graph {
        let edges = [(0, 1), (1, 2), (2, 3)].map(|(from, to)| Edge { from, to, weight: 100.0, one_way: false });
        let mut parts = GraphParts::new(Names::Ids(vec![-4, 7, 90, 1 << 40]), edges.to_vec());
        parts.place_on_globe([0.0, 0.001, 0.002, 0.003].map(|lon| LatLon { lat: 60.0, lon }).to_vec());
        for (edge, name) in ["Mill Lane", "Ford Road", "Quay Side"].into_iter().enumerate() {
            let street = parts.streets.intern(Street { name: name.into(), class: Some(RoadClass::ALL[edge]) });
            parts.streets.set(edge, street);
        }
        parts.restrictions = vec![
            Restriction { kind: RestrictionKind::Only, nodes: vec![0, 1, 2] },
            Restriction { kind: RestrictionKind::Barrier, nodes: vec![2] },
        ];
        Graph::from_parts(GraphParts { estimates: Some(vec![3.0, 2.0, 1.0, 0.0]), credit: Some("Us".into()), ..parts })
    }

    #[test]
    fn what_is_left_keeps_its_id_place_estimate_and_street() {
        let mut graph = village();
        graph.edit(graph.removing(1));
        assert_eq!((graph.node("90"), graph.lat_lon(1)), (Some(1), Some((60.0, 0.002))));
        assert_eq!((graph.street_name(0), graph.road_class(0)), (Some("Quay Side"), Some(RoadClass::Secondary)));
        graph.edit(graph.adding(Point::default()));
        assert_eq!((graph.node("1099511627777"), graph.credit()), (Some(3), Some("Us")));
        assert_eq!(graph.estimates(), Some(&[3.0, 1.0, 0.0, 0.0][..]));
    }

    #[test]
    fn a_restriction_follows_its_nodes_and_goes_with_its_roads() {
        let map = village();
        let after = |edits| {
            let mut graph = map.clone();
            graph.edit(edits);
            graph.parts().restrictions.iter().map(|restriction| restriction.nodes.clone()).collect::<Vec<_>>()
        };
        assert_eq!(after(map.removing(0)), [[1]]);
        assert_eq!(after(map.parting(2, 1)), [[2]]);
        assert_eq!(after(map.directing(2, 1, true)), [[2]]);
        assert_eq!(after(map.directing(1, 2, true)), [vec![0, 1, 2], vec![2]]);
    }

    #[test]
    fn every_edit_is_undone_and_done_again() {
        let (map, here) = (village(), Point::default());
        assert_eq!(map.renaming(0, "7"), None);
        let of_nodes = [map.adding(here), map.removing(1), map.moving(2, here), map.estimating(0, 9.0)];
        let of_roads = [map.parting(0, 1), map.joining(0, 3, 1.0), map.directing(2, 1, true)];
        for edits in of_nodes.into_iter().chain(of_roads).chain(map.renaming(0, "Mill")) {
            let mut graph = map.clone();
            let undo = graph.edit(edits);
            let edited = graph.clone();
            let redo = graph.edit(undo);
            assert!(graph == map && edited != map);
            graph.edit(redo);
            assert_eq!(graph, edited);
        }
    }
}
