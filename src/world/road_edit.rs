//! Changes to a road map, small enough to keep thousands of them for undoing.

use std::collections::HashSet;
use std::mem::replace;

use super::{Edge, Graph, Names, Node, Point, Space};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RoadEdit {
    Names(Names),
    Coordinates(Option<Vec<Point>>),
    InsertNode {
        node: Node,
        name: String,
        point: Point,
    },
    /// Of a node without roads.
    RemoveNode(Node),
    MoveNode {
        node: Node,
        point: Point,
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
}

struct Parts {
    names: Names,
    points: Option<Vec<Point>>,
    edges: Vec<Edge>,
}

impl Graph {
    /// Makes the edits in order, and returns the list that undoes them.
    pub(super) fn edit(&mut self, edits: Vec<RoadEdit>) -> Vec<RoadEdit> {
        let points = self.coordinates().map(<[Point]>::to_vec);
        let mut parts = Parts { names: self.names().clone(), points, edges: self.edges().to_vec() };
        let mut undo: Vec<RoadEdit> = edits.into_iter().map(|edit| parts.apply(edit)).collect();
        *self = Self::new(parts.names, parts.points, parts.edges);
        undo.reverse();
        undo
    }

    /// The new node is the last, and takes the first free number as its name.
    pub(crate) fn adding(&self, point: Point) -> Vec<RoadEdit> {
        let node = self.node_count() as Node;
        let taken: HashSet<String> = (0..node).map(|node| self.name(node)).collect();
        let name = (node..).map(|number| number.to_string()).find(|name| !taken.contains(name)).unwrap_or_default();
        self.unfolding().chain([RoadEdit::InsertNode { node, name, point }]).collect()
    }

    /// Later nodes move down by one.
    pub(crate) fn removing(&self, node: Node) -> Vec<RoadEdit> {
        let roads = self.roads_at(node).rev().map(|(index, _)| RoadEdit::RemoveEdge(index));
        self.unfolding().chain(roads).chain([RoadEdit::RemoveNode(node)]).collect()
    }

    /// A road whose weight was its length keeps it so.
    pub(crate) fn moving(&self, node: Node, point: Point) -> Vec<RoadEdit> {
        let at = |node: Node| self.positions()[node as usize];
        let measured = self.roads_at(node).filter_map(|(index, edge)| {
            let other = at(if edge.from == node { edge.to } else { edge.from });
            let is_length = (at(node).distance(other) - edge.weight).abs() < edge.weight * 1e-3;
            is_length.then(|| RoadEdit::Weigh { index, weight: point.distance(other) })
        });
        self.unfolding().chain([RoadEdit::MoveNode { node, point }]).chain(measured).collect()
    }

    /// Removes every road between two nodes.
    pub(crate) fn parting(&self, a: Node, b: Node) -> Vec<RoadEdit> {
        self.pinning().chain(self.roads_between(a, b).rev().map(RoadEdit::RemoveEdge)).collect()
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

    /// Turns a layout into coordinates, or else the nodes would shift about under the user's hands.
    fn pinning(&self) -> impl Iterator<Item = RoadEdit> {
        self.coordinates().is_none().then(|| RoadEdit::Coordinates(Some(self.positions().to_vec()))).into_iter()
    }

    /// Gives each node a place and a name of its own, which inserting and removing nodes rely on.
    fn unfolding(&self) -> impl Iterator<Item = RoadEdit> {
        let listed = || Names::Listed((0..self.node_count() as Node).map(|node| self.name(node)).collect());
        self.pinning().chain(matches!(self.names(), Names::Numbered { .. }).then(|| RoadEdit::Names(listed())))
    }
}

impl Parts {
    fn apply(&mut self, edit: RoadEdit) -> RoadEdit {
        match (edit, &mut self.names, &mut self.points) {
            (RoadEdit::Names(new), names, _) => RoadEdit::Names(replace(names, new)),
            (RoadEdit::Coordinates(new), _, points) => RoadEdit::Coordinates(replace(points, new)),
            (RoadEdit::InsertNode { node, name, point }, Names::Listed(names), Some(points)) => {
                names.insert(node as usize, name);
                points.insert(node as usize, point);
                self.renumber(|end| end + Node::from(end >= node));
                RoadEdit::RemoveNode(node)
            }
            (RoadEdit::RemoveNode(node), Names::Listed(names), Some(points)) => {
                let (name, point) = (names.remove(node as usize), points.remove(node as usize));
                self.renumber(|end| end - Node::from(end > node));
                RoadEdit::InsertNode { node, name, point }
            }
            (RoadEdit::MoveNode { node, point }, _, Some(points)) => {
                RoadEdit::MoveNode { node, point: replace(&mut points[node as usize], point) }
            }
            (RoadEdit::InsertEdge { index, edge }, ..) => {
                self.edges.insert(index, edge);
                RoadEdit::RemoveEdge(index)
            }
            (RoadEdit::RemoveEdge(index), ..) => RoadEdit::InsertEdge { index, edge: self.edges.remove(index) },
            (RoadEdit::Weigh { index, weight }, ..) => {
                RoadEdit::Weigh { index, weight: replace(&mut self.edges[index].weight, weight) }
            }
            (edit, ..) => unreachable!("{edit:?} comes after `unfolding`"),
        }
    }

    fn renumber(&mut self, new: impl Fn(Node) -> Node) {
        self.edges.iter_mut().for_each(|edge| (edge.from, edge.to) = (new(edge.from), new(edge.to)));
    }
}
