//! From nodes and edges with attributes to a road map. Every format of graph files ends here.

use super::attributes::{Attributes, Declaration, Keys, Owner};
use super::{highway, limits, weights};
use crate::format::edges::direction::RoadDirection;
use crate::format::literal::{self, Literal, LiteralKind};
use crate::format::markers::Markers;
use crate::format::names::NameTable;
use crate::format::numbers::{self, Amounts};
use crate::format::{Content, Draft, Notes, ParseError, coordinates, text};
use crate::world::{Edge, Endpoint, GraphParts, LatLon, Names, Node, Point, Street, Streets};
use crate::world::{Restriction, RestrictionKind, are_weights_metres};

#[derive(Default)]
pub(super) struct AttributedGraph<'a> {
    pub(super) keys: Keys,
    pub(super) attributes: Attributes,
    names: NameTable,
    nodes: Vec<Declaration<'a>>,
    edges: Vec<Edge>,
    /// One for each edge.
    records: Vec<Declaration<'a>>,
    /// The attribute that the format itself gives an edge's length in.
    pub(super) length_key: Option<&'static str>,
}

impl<'a> AttributedGraph<'a> {
    pub(super) fn new(content: &Content) -> Result<Self, ParseError> {
        let mut graph = Self::default();
        graph.keys.chosen = weights::chosen(content)?;
        Ok(graph)
    }

    /// The node of this name, which is added if it is new.
    pub(super) fn node(&mut self, name: &str, place: &'a str) -> Node {
        let node = self.names.node(name);
        if node as usize == self.nodes.len() {
            self.nodes.push(Declaration { attributes: Attributes::default(), place });
        }
        node
    }

    pub(super) fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub(super) fn has_node(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    pub(super) fn merge_into_node(&mut self, node: Node, attributes: &Attributes) {
        self.nodes[node as usize].attributes.merge(attributes);
    }

    /// Gives the new edge's index.
    pub(super) fn edge(
        &mut self,
        [from, to]: [Node; 2],
        one_way: bool,
        attributes: Attributes,
        place: &'a str,
    ) -> usize {
        self.edges.push(Edge { from, to, weight: 1.0, one_way });
        self.records.push(Declaration { attributes, place });
        self.edges.len() - 1
    }

    pub(super) fn edge_attributes(&self, index: usize) -> &Attributes {
        &self.records[index].attributes
    }

    pub(super) fn merge_into_edge(&mut self, index: usize, attributes: &Attributes) {
        self.records[index].attributes.merge(attributes);
    }

    pub(super) fn direct(&mut self, index: usize, direction: RoadDirection) {
        let edge = &mut self.edges[index];
        (edge.from, edge.to, edge.one_way) = direction.direct(edge.from, edge.to);
    }

    /// Gives each edge the direction that an attribute such as `oneway` states.
    pub(super) fn direct_as_stated(&mut self) -> Result<(), ParseError> {
        self.keys.mark_used(Owner::Edge, &["oneway", "twoway"]);
        for index in 0..self.edges.len() {
            let Declaration { attributes, place } = &self.records[index];
            if let Some(direction) = attributes.direction().map_err(|error| error.placed(place))? {
                self.direct(index, direction);
            }
        }
        Ok(())
    }

    /// Gives each edge the direction that DOT's `dir` draws it with.
    pub(super) fn direct_as_drawn(&mut self) -> Result<(), ParseError> {
        self.keys.mark_used(Owner::Edge, &["dir"]);
        for index in 0..self.edges.len() {
            match self.records[index].attributes.get("dir") {
                Some("forward") => self.direct(index, RoadDirection::Forward),
                Some("back") => self.direct(index, RoadDirection::Backward),
                Some("both" | "none") => self.direct(index, RoadDirection::Both),
                None | Some("") => {}
                Some(other) => {
                    let complaint = "cannot be an edge's dir; write forward, back, both or none";
                    return Err(ParseError::about(other, complaint).placed(self.records[index].place));
                }
            }
        }
        Ok(())
    }

    pub(super) fn into_draft(mut self, content: &Content) -> Result<Draft, ParseError> {
        numbers::node_count(self.nodes.len() as u64, "")?;
        let restrictions = self.restrictions()?;
        let (mut names, notes) = (std::mem::take(&mut self.names).into_names(), &content.notes);
        let weights = weights::read(&self.records, &mut self.keys, self.length_key, content)?;
        let edges = self.edges.iter().zip(weights).map(|(&edge, weight)| Edge { weight, ..edge }).collect();
        let aliases = self.aliases(&mut names, notes);
        let estimates = self.estimates(&names, notes)?;
        let (streets, credit) = (self.streets(), self.credit());
        let mut map =
            GraphParts { estimates, streets, credit, restrictions, ..GraphParts::new(Names::Listed(names), edges) };
        limits::check_restrictions(&map)?;
        match content.companion {
            Some(places) => coordinates::place_nodes(&mut map, places, notes)?,
            None => self.place_nodes(&mut map, notes),
        }
        let markers = self.markers();
        self.keys.note_unused(notes);
        Ok(Draft { markers, aliases, ..Draft::of_map(map) })
    }

    /// As `Export` writes them: a JSON list of lists, each with a kind and then the names of nodes.
    fn restrictions(&mut self) -> Result<Vec<Restriction>, ParseError> {
        let Some(text) = self.attributes.get("restrictions").filter(|text| text.starts_with("[[")) else {
            return Ok(Vec::new());
        };
        self.keys.mark_used(Owner::Graph, &["restrictions"]);
        let mut read = |words: &Vec<String>| {
            let (kind, names) = words.split_first()?;
            let kind = RestrictionKind::named(kind).filter(|kind| kind.takes(names.len()))?;
            let nodes = names.iter().map(|name| self.names.contains(name).then(|| self.names.node(name)));
            Some(Restriction { kind, nodes: nodes.collect::<Option<_>>()? })
        };
        let lists = serde_json::from_str::<Vec<Vec<String>>>(text).ok();
        let wrong =
            || ParseError::new("its restrictions are damaged, or name a node that it lacks; correct or remove them");
        lists.and_then(|lists| lists.iter().map(&mut read).collect()).ok_or_else(wrong)
    }

    /// What else `--from` and `--to` may call each node. Where the ids are only `n0`, `n1`, the labels take their place.
    fn aliases(&mut self, names: &mut Vec<String>, notes: &Notes) -> Vec<String> {
        // `\N` is DOT for the node's own name.
        let label = |(record, name): (&Declaration, &String)| {
            record
                .attributes
                .get("label")
                .filter(|&label| !label.is_empty() && label != "\\N")
                .unwrap_or(name)
                .to_owned()
        };
        let labels: Vec<String> = self.nodes.iter().zip(&*names).map(label).collect();
        let is_serial = |name: &String| name.strip_prefix('n').and_then(numbers::whole).is_some();
        let mut distinct = NameTable::default();
        if labels == *names {
            self.keys.mark_used(Owner::Node, &["label"]);
            Vec::new()
        } else if names.iter().all(is_serial) && (0..).zip(&labels).all(|(node, label)| distinct.node(label) == node) {
            self.keys.mark_used(Owner::Node, &["label"]);
            notes.add("nodes are named by their labels");
            std::mem::replace(names, labels)
        } else {
            labels
        }
    }

    /// A value for every node, or none: a note names the first node without one, if others have it.
    fn for_all_nodes<T>(
        &self,
        noun: &str,
        name: impl Fn(usize) -> String,
        notes: &Notes,
        value: impl Fn(&Declaration) -> Option<T>,
    ) -> Option<Vec<T>> {
        let values: Vec<Option<T>> = self.nodes.iter().map(value).collect();
        if let Some(node) = values.iter().position(Option::is_none).filter(|_| values.iter().any(Option::is_some)) {
            notes.add_at(
                self.nodes[node].place,
                format!("{} has no {noun}, so no node's is used", text::quoted(&name(node))),
            );
        }
        values.into_iter().collect()
    }

    fn estimates(&mut self, names: &[String], notes: &Notes) -> Result<Option<Vec<f64>>, ParseError> {
        let estimate = |record: &Declaration| {
            let read = Amounts::new("estimate", false).read(record.attributes.get("h")?.trim());
            Some(read.map_err(|error| error.placed(record.place)))
        };
        let estimates = self.for_all_nodes("estimate", |node| names[node].clone(), notes, estimate);
        self.keys.mark_used(Owner::Node, &["h"]);
        estimates.map(|estimates| estimates.into_iter().collect()).transpose()
    }

    fn place_nodes(&mut self, map: &mut GraphParts, notes: &Notes) {
        let found = [&["lon", "lat"][..], &["x", "y"], &["pos"]].into_iter().find_map(|keys| {
            let name = |node| map.names.of(node as Node);
            Some((
                keys,
                self.for_all_nodes(&keys.join(" and "), name, notes, |record| point(&record.attributes, keys))?,
            ))
        });
        let Some((keys, points)) = found else { return };
        self.keys.mark_used(Owner::Node, &[keys, &["pos"]].concat());
        let crs = self.attributes.get("crs").map(text::folded);
        let is_in_degrees = crs.is_some_and(|crs| ["4326", "crs84", "longlat"].iter().any(|name| crs.contains(name)));
        match LatLon::of_all(&points) {
            Some(places) if keys[0] == "lon" || is_in_degrees => {
                self.keys.mark_used(Owner::Graph, &["crs"]);
                map.place_on_globe(places);
            }
            Some(places) if are_weights_metres(&map.edges, &|node| places[node as usize]) => {
                notes.add("took x and y for longitude and latitude, since the weights match them in metres");
                map.place_on_globe(places);
            }
            _ => map.coordinates = Some(points),
        }
    }

    fn streets(&mut self) -> Streets {
        self.keys.mark_used(Owner::Edge, &["name", "highway"]);
        let mut streets = Streets::default();
        for (index, Declaration { attributes, .. }) in self.records.iter().enumerate() {
            let name = attributes.get("name").map(|name| listed(name).join(" / ")).unwrap_or_default();
            let class =
                attributes.get("highway").and_then(|kinds| listed(kinds).iter().map(|kind| highway::class(kind)).min());
            let street = streets.intern(Street { name, class });
            streets.set(index, street);
        }
        streets
    }

    fn credit(&mut self) -> Option<String> {
        self.keys.mark_used(Owner::Graph, &["credit"]);
        let is_from_osm = self.attributes.get("createdwith").is_some_and(|program| program.contains("OSMnx"))
            || self.records.iter().any(|record| record.attributes.get("osmid").is_some());
        self.attributes.get("credit").or(is_from_osm.then_some(highway::CREDIT)).map(str::to_owned)
    }

    fn markers(&mut self) -> Markers {
        let mut markers = Markers::default();
        for role in [Endpoint::Start, Endpoint::Goal] {
            let is_marked = |record: &Declaration| {
                record.attributes.get(role.name()).is_some_and(|mark| mark.eq_ignore_ascii_case("true"))
            };
            let marked: Vec<_> = (0..).zip(&self.nodes).filter(|(_, record)| is_marked(record)).collect();
            for &(node, record) in &marked {
                match (role, &mut markers.goals) {
                    (Endpoint::Goal, Ok(goals)) => goals.push(node),
                    _ => markers.mark(role, node, record.place),
                }
            }
            if !marked.is_empty() {
                self.keys.mark_used(Owner::Node, &[role.name()]);
            }
        }
        markers
    }
}

/// The direction of a line that is drawn with an arrowhead at either end, both or neither.
pub(super) fn arrowheads(at_source: bool, at_target: bool) -> RoadDirection {
    match (at_source, at_target) {
        (false, true) => RoadDirection::Forward,
        (true, false) => RoadDirection::Backward,
        _ => RoadDirection::Both,
    }
}

/// From two attributes, or from one such as `1,2!` or `(1, 2)`.
fn point(attributes: &Attributes, keys: &[&str]) -> Option<Point> {
    let values = keys.iter().map(|key| attributes.get(key).unwrap_or("?"));
    let mut fields =
        values.flat_map(|value| value.split(|c: char| c.is_whitespace() || keys.len() == 1 && ",!()[]".contains(c)));
    let mut next = || fields.find(|field| !field.is_empty()).and_then(numbers::real);
    Some(Point { x: next()?, y: next()? })
}

/// Where OSMnx has joined several ways into one edge, it gives their values as a Python list.
fn listed(value: &str) -> Vec<String> {
    match (value.starts_with("['") || value.starts_with("[\"")).then(|| literal::parse(value)) {
        Some(Ok(Literal { kind: LiteralKind::List(items), .. })) => items.iter().filter_map(Literal::name).collect(),
        _ => vec![value.to_owned()],
    }
}
