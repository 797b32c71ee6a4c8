//! Restrictions as extra nodes, so that no solver need know of them.
//!
//! Where the next move depends on how a place was reached, each such way of reaching it is a node of its own. There
//! are none away from restrictions. There a path could turn back in mid-road, but no solver's does, since it would
//! come to the same node twice.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::adjacency::Adjacency;
use super::parts::{Edge, GraphParts, Names};
use super::restriction::{Restriction, RestrictionKind};
use crate::world::Node;

/// The place that each node stands for. A place's first node has its own number.
#[derive(Clone, Debug)]
pub struct Places {
    count: Node,
    of_extra_nodes: Arc<[Node]>,
    /// A place and an extra node of it, in ascending order.
    extra_nodes: Arc<[[Node; 2]]>,
}

impl Places {
    pub(crate) fn place(&self, node: Node) -> Node {
        node.checked_sub(self.count).map_or(node, |extra| self.of_extra_nodes[extra as usize])
    }

    /// In ascending order. A number that is no place has none.
    pub(crate) fn nodes_at(&self, places: &[Node]) -> Vec<Node> {
        let mut nodes = Vec::new();
        for &place in places.iter().filter(|&&place| place < self.count) {
            let extra = &self.extra_nodes[self.extra_nodes.partition_point(|pair| pair[0] < place)..];
            nodes.push(place);
            nodes.extend(extra.iter().take_while(|pair| pair[0] == place).map(|pair| pair[1]));
        }
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }
}

/// Which roads for local traffic a route may still take.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
enum Stage {
    /// It has taken no other roads, or is nowhere near a local one.
    #[default]
    Leaving,
    /// If it takes one now, it must keep to them.
    Through,
    Arriving,
}

/// As much of a route's past as limits its future. By default, nothing does.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct History {
    /// Kept only at a barrier, and where the route may not turn back.
    previous: Option<Node>,
    stage: Stage,
    /// Each turn restriction that the route is in the middle of, and how many of its nodes it has passed.
    begun: Vec<(usize, usize)>,
}

struct Rules<'a> {
    restrictions: &'a [Restriction],
    outgoing: &'a Adjacency,
    /// The turn restrictions, by their first two nodes.
    beginning: HashMap<[Node; 2], Vec<usize>>,
    barriers: HashSet<Node>,
    /// In both directions.
    local_roads: HashSet<[Node; 2]>,
    local_nodes: HashSet<Node>,
    /// Whether each node has three neighbours or more.
    is_junction: Vec<bool>,
}

impl<'a> Rules<'a> {
    fn new(map: &'a GraphParts, outgoing: &'a Adjacency) -> Self {
        let mut rules = Self {
            restrictions: &map.restrictions,
            outgoing,
            beginning: HashMap::new(),
            barriers: HashSet::new(),
            local_roads: HashSet::new(),
            local_nodes: HashSet::new(),
            is_junction: junctions(map),
        };
        for (index, Restriction { kind, nodes }) in map.restrictions.iter().enumerate() {
            match kind {
                RestrictionKind::Barrier => rules.barriers.extend(nodes),
                RestrictionKind::Local => {
                    rules.local_roads.extend([[nodes[0], nodes[1]], [nodes[1], nodes[0]]]);
                    rules.local_nodes.extend(nodes);
                }
                _ => rules.beginning.entry([nodes[0], nodes[1]]).or_default().push(index),
            }
        }
        rules
    }

    /// At a junction or a dead end.
    fn may_turn_back(&self, place: Node, previous: Node) -> bool {
        self.is_junction[place as usize]
            || self.barriers.contains(&place)
            || self.outgoing.of(place).iter().all(|&(to, _)| to == previous || to == place)
    }

    /// Whether a route that begins with this move is limited by it.
    fn limits(&self, arc @ [_, to]: [Node; 2]) -> bool {
        self.barriers.contains(&to)
            || self.beginning.contains_key(&arc)
            || self.local_nodes.contains(&to) && !self.local_roads.contains(&arc)
    }

    /// A route's history after one more move. None if the move is forbidden.
    fn after(&self, history: &History, arc @ [from, to]: [Node; 2]) -> Option<History> {
        let must_turn_back = self.barriers.contains(&from);
        if from == to || history.previous.is_some_and(|previous| (previous == to) != must_turn_back) {
            return None;
        }
        let stage = match (history.stage, self.local_roads.contains(&arc)) {
            (Stage::Leaving, true) => Stage::Leaving,
            (_, true) => Stage::Arriving,
            (Stage::Arriving, false) => return None,
            (_, false) if self.local_nodes.contains(&to) => Stage::Through,
            (_, false) => Stage::Leaving,
        };
        let mut begun = Vec::new();
        for &(index, passed) in &history.begun {
            let Restriction { kind, nodes } = &self.restrictions[index];
            match (kind, nodes[passed] == to, passed + 1 == nodes.len()) {
                (RestrictionKind::No, true, true) | (RestrictionKind::Only, false, _) => return None,
                (_, true, false) => begun.push((index, passed + 1)),
                _ => {}
            }
        }
        begun.extend(self.beginning.get(&arc).into_iter().flatten().map(|&index| (index, 2)));
        let is_near_restriction = *history != History::default() || self.limits(arc) || self.limits([to, from]);
        let keeps_previous = self.barriers.contains(&to) || is_near_restriction && !self.may_turn_back(to, from);
        Some(History { previous: keeps_previous.then_some(from), stage, begun })
    }
}

fn junctions(map: &GraphParts) -> Vec<bool> {
    const NONE: Node = Node::MAX;
    let (mut neighbours, mut is_junction) = (vec![[NONE; 2]; map.names.count()], vec![false; map.names.count()]);
    for edge in map.edges.iter().filter(|edge| edge.from != edge.to) {
        for [node, other] in [[edge.from, edge.to], [edge.to, edge.from]] {
            match neighbours[node as usize].iter_mut().find(|known| [NONE, other].contains(known)) {
                Some(slot) => *slot = other,
                None => is_junction[node as usize] = true,
            }
        }
    }
    is_junction
}

/// The map without restrictions, as far as it has been made.
struct Expansion<'a> {
    rules: Rules<'a>,
    count: Node,
    edges: Vec<Edge>,
    extra: Vec<(Node, History)>,
    numbers: HashMap<(Node, History), Node>,
}

impl Expansion<'_> {
    /// Adds a road from a node that has this history, if it may be taken.
    fn add(&mut self, node: Node, history: &History, arc @ [_, place]: [Node; 2], weight: f64) {
        let to = match self.rules.after(history, arc) {
            None => return,
            Some(history) if history == History::default() => place,
            Some(history) => *self.numbers.entry((place, history)).or_insert_with_key(|key| {
                self.extra.push(key.clone());
                self.count + self.extra.len() as Node - 1
            }),
        };
        self.edges.push(Edge { from: node, to, weight, one_way: true });
    }
}

/// A map whose paths are the legal routes of `map`.
pub(super) fn expand(map: &GraphParts, outgoing: &Adjacency) -> (GraphParts, Places) {
    let count = map.names.count() as Node;
    let mut is_restricted = vec![false; count as usize];
    map.restrictions.iter().flat_map(|each| &each.nodes).for_each(|&node| is_restricted[node as usize] = true);
    let (rules, edges) = (Rules::new(map, outgoing), Vec::with_capacity(map.edges.len()));
    let mut expansion = Expansion { rules, count, edges, extra: Vec::new(), numbers: HashMap::new() };
    for edge in &map.edges {
        if is_restricted[edge.from as usize] || is_restricted[edge.to as usize] {
            edge.arcs().for_each(|arc| expansion.add(arc[0], &History::default(), arc, edge.weight));
        } else {
            expansion.edges.push(*edge);
        }
    }
    let mut node = count;
    while let Some((place, history)) = expansion.extra.get((node - count) as usize).cloned() {
        outgoing.of(place).iter().for_each(|&(to, weight)| expansion.add(node, &history, [place, to], weight));
        node += 1;
    }

    let places: Vec<Node> = expansion.extra.into_iter().map(|(place, _)| place).collect();
    let mut extra_nodes: Vec<[Node; 2]> = places.iter().zip(count..).map(|(&place, node)| [place, node]).collect();
    extra_nodes.sort_unstable();
    let parts = GraphParts {
        coordinates: map.coordinates.as_deref().map(|points| extended(points, &places)),
        estimates: map.estimates.as_deref().map(|estimates| extended(estimates, &places)),
        projection: map.projection,
        ..GraphParts::new(Names::Numbered { first: 0, count: node }, expansion.edges)
    };
    (parts, Places { count, of_extra_nodes: places.into(), extra_nodes: extra_nodes.into() })
}

fn extended<T: Copy>(values: &[T], places: &[Node]) -> Vec<T> {
    values.iter().copied().chain(places.iter().map(|&place| values[place as usize])).collect()
}
