//! The `node`, `estimate`, `street`, `edge` and restriction lines of a road map.

use std::collections::HashMap;

use super::Settings;
use crate::format::numbers::{self, Amounts};
use crate::format::{Content, ParseError, ReadErrorKind, names, text};
use crate::words;
use crate::world::{Edge, Graph, GraphParts, LatLon, Names, Node, Point, Projection, RoadClass, Space};
use crate::world::{Restriction, RestrictionKind, Street, StreetId, Streets};

/// The node that `text` begins with, and the rest of the text.
fn take_node(text: &str, find: impl Fn(&str) -> Option<Node>) -> Result<(Node, &str), ParseError> {
    let (name, rest) = take_name(text)?;
    let unknown =
        || ParseError::at(text, format!("there is no node {}; add it, or correct the name", text::quoted(&name)));
    Ok((find(&name).ok_or_else(unknown)?, rest))
}

/// The node that is all of `text`.
fn only_node(text: &str, find: impl Fn(&str) -> Option<Node>) -> Result<Node, ParseError> {
    match take_node(text, find)? {
        (node, "") => Ok(node),
        _ => Err(ParseError::about(text, "is more than one word; put a name with spaces in double quotes")),
    }
}

/// A word, or a JSON string.
fn take_name(text: &str) -> Result<(String, &str), ParseError> {
    if !text.starts_with('"') {
        let (word, rest) = text::first_word(text);
        return Ok((word.to_owned(), rest));
    }
    let mut strings = serde_json::Deserializer::from_str(text).into_iter();
    let name = strings.next().and_then(Result::ok);
    let name = name.ok_or_else(|| {
        ParseError::at(text, "this name is not closed or has a bad escape; write it as a JSON string")
    })?;
    Ok((name, text[strings.byte_offset()..].trim_start()))
}

/// A road map, as far as it has been read.
struct GraphReader {
    names: Names,
    /// Each of the listed names.
    listed: HashMap<String, Node>,
    projection: Option<Projection>,
    points: Vec<Point>,
    estimates: HashMap<Node, f64>,
    edges: Vec<Edge>,
    streets: Streets,
    /// That of the edges that follow.
    street: StreetId,
    restrictions: Vec<Restriction>,
}

/// The map, and the nodes of its `start` and its `goal` lines.
pub(super) fn read(settings: &Settings, body: &str, content: &Content) -> Result<(Graph, [Vec<Node>; 2]), ParseError> {
    let mut reader = GraphReader::new(settings)?;
    for line in text::filled_lines(body).filter(|line| !line.starts_with('#')) {
        match text::first_word(line) {
            ("node", rest) => reader.node(rest)?,
            ("estimate", rest) => reader.estimate(rest)?,
            ("street", rest) => reader.street(rest)?,
            ("edge", rest) => reader.edge(rest)?,
            (word, rest) => {
                let kind = RestrictionKind::named(word);
                let unknown = || ParseError::about(word, "does not belong here; begin the line with node or edge");
                reader.restriction(kind.ok_or_else(unknown)?, rest)?;
            }
        }
    }
    let ends =
        |key| settings.all(key).map(|text| only_node(text, |name| reader.find(name))).collect::<Result<Vec<_>, _>>();
    let mut ends = [ends("start")?, ends("goal")?];
    let credit = settings.optional("credit", "a JSON string", |text| serde_json::from_str(text).ok())?;
    let mut map = GraphParts { credit, ..reader.finish(body)? };
    if let (Names::Numbered { first, count }, None, None) = (&map.names, &map.coordinates, &map.estimates) {
        // The endpoints and restricted nodes pass for roads here, so that they are kept and renumbered.
        let (line, roads) = (settings.all("nodes").next().unwrap_or(body), map.edges.len());
        let restricted = map.restrictions.iter_mut().flat_map(|restriction| &mut restriction.nodes);
        let kept: Vec<&mut Node> = ends.iter_mut().flatten().chain(restricted).collect();
        map.edges.extend(kept.iter().map(|&&mut node| Edge { from: node, to: node, weight: 0.0, one_way: true }));
        map.names = names::numbered(*first, *count, &mut map.edges, line, content);
        kept.into_iter().zip(map.edges.drain(roads..)).for_each(|(node, edge)| *node = edge.from);
    }
    if let Some(node) = map.overloaded_node() {
        let (name, most) = (text::quoted(&map.names.of(node)), Restriction::MOST_AT_A_NODE);
        let message = format!("node {name} is past the limit of {most} roads and restrictions; remove some");
        return Err(ParseError::new(message).of_kind(ReadErrorKind::TooLarge));
    }
    Ok((Graph::from_parts(map), ends))
}

impl GraphReader {
    fn new(settings: &Settings) -> Result<Self, ParseError> {
        let numbered = |text| {
            let (count, first) = str::split_once(text, " from ")?;
            let (count, first) = (numbers::whole(count.trim())?, first.trim().parse().ok()?);
            Some(numbers::node_count(count, text).map(|count| Names::Numbered { first, count }))
        };
        let names = |text| if text == "ids" { Some(Ok(Names::Ids(Vec::new()))) } else { numbered(text) };
        let names = settings.optional("nodes", "how many and the first number, such as 6 from 1", names)?;
        let centre = |text| two_numbers(text).and_then(|(lat, lon)| LatLon::new(lat, lon));
        Ok(Self {
            names: names.transpose()?.unwrap_or(Names::Listed(Vec::new())),
            listed: HashMap::new(),
            projection: settings
                .optional("globe", "the latitude and longitude of its middle", centre)?
                .map(Projection::about),
            points: Vec::new(),
            estimates: HashMap::new(),
            edges: Vec::new(),
            streets: Streets::default(),
            street: StreetId::default(),
            restrictions: Vec::new(),
        })
    }

    fn find(&self, name: &str) -> Option<Node> {
        if let Names::Listed(_) = self.names { self.listed.get(name).copied() } else { self.names.find(name) }
    }

    fn node(&mut self, text: &str) -> Result<(), ParseError> {
        let (name, place) = take_name(text)?;
        let out_of_turn = |remedy| ParseError::at(text, format!("this node is out of turn; {remedy}"));
        match &mut self.names {
            Names::Listed(names) => {
                if self.listed.insert(name.clone(), names.len() as Node).is_some() {
                    return Err(ParseError::at(
                        text,
                        format!("there is already a node {}; rename one", text::quoted(&name)),
                    ));
                }
                names.push(name);
            }
            Names::Ids(ids) => {
                let id = name.parse().ok().filter(|id| ids.last().is_none_or(|last| last < id));
                ids.push(id.ok_or_else(|| out_of_turn("give whole numbers as ids, in ascending order"))?);
            }
            Names::Numbered { .. } => {
                if take_node(text, |name| self.find(name))?.0 as usize != self.points.len() {
                    return Err(out_of_turn("give every node's x and y, in order"));
                }
            }
        }
        self.points.extend((!place.is_empty()).then(|| point(place, self.projection)).transpose()?);
        Ok(())
    }

    fn estimate(&mut self, text: &str) -> Result<(), ParseError> {
        let (node, estimate) = take_node(text, |name| self.find(name))?;
        match self.estimates.insert(node, Amounts::new("estimate", false).read(estimate)?) {
            Some(_) => Err(ParseError::at(text, "this node has another estimate above; keep one")),
            None => Ok(()),
        }
    }

    fn street(&mut self, text: &str) -> Result<(), ParseError> {
        let (name, word) = take_name(text)?;
        let class = RoadClass::ALL.into_iter().find(|class| class.name() == word);
        if class.is_none() && !word.is_empty() {
            let classes = words::either(RoadClass::ALL.map(RoadClass::name));
            return Err(ParseError::about(word, format_args!("is not a class of road; use {classes}")));
        }
        self.street = self.streets.intern(Street { name, class });
        Ok(())
    }

    fn edge(&mut self, text: &str) -> Result<(), ParseError> {
        let (from, rest) = take_node(text, |name| self.find(name))?;
        let (arrow @ ("--" | "->"), rest) = text::first_word(rest) else {
            return Err(ParseError::at(rest, "an edge needs -- or -> between its nodes; write it as edge A -- B 4"));
        };
        let (to, weight) = take_node(rest, |name| self.find(name))?;
        self.streets.set(self.edges.len(), self.street);
        self.edges.push(Edge { from, to, weight: Amounts::new("weight", false).read(weight)?, one_way: arrow == "->" });
        Ok(())
    }

    fn restriction(&mut self, kind: RestrictionKind, text: &str) -> Result<(), ParseError> {
        let (mut nodes, mut rest) = (Vec::new(), text);
        while !rest.is_empty() {
            let (node, after) = take_node(rest, |name| self.find(name))?;
            nodes.push(node);
            rest = after;
        }
        let wanted = match kind {
            RestrictionKind::Barrier => "one node",
            RestrictionKind::Local => "the two ends of a road",
            RestrictionKind::No | RestrictionKind::Only => "three nodes or more",
        };
        if !kind.takes(nodes.len()) {
            return Err(ParseError::at(text, format!("this restriction does not fit its kind; write {wanted}")));
        }
        self.restrictions.push(Restriction { kind, nodes });
        Ok(())
    }

    fn finish(self, body: &str) -> Result<GraphParts, ParseError> {
        let Self { names, projection, points, estimates, edges, streets, restrictions, .. } = self;
        let count = numbers::node_count(names.count() as u64, body)?;
        if (!points.is_empty() || projection.is_some()) && points.len() != count as usize {
            return Err(ParseError::new("only some nodes have an x and y; give them to all or to none"));
        }
        let estimate = |node| {
            let missing = || {
                format!("there is no estimate for node {}; give one to all or to none", text::quoted(&names.of(node)))
            };
            estimates.get(&node).copied().ok_or_else(|| ParseError::new(missing()))
        };
        let estimates = (!estimates.is_empty()).then(|| (0..count).map(estimate).collect()).transpose()?;
        let coordinates = Some(points).filter(|points| !points.is_empty());
        Ok(GraphParts { coordinates, estimates, projection, streets, restrictions, ..GraphParts::new(names, edges) })
    }
}

fn two_numbers(text: &str) -> Option<(f64, f64)> {
    let (first, second) = text::first_word(text);
    numbers::real(first).zip(numbers::real(second))
}

/// From x and y, or on a map of the globe from latitude and longitude.
fn point(text: &str, projection: Option<Projection>) -> Result<Point, ParseError> {
    let (point, wanted) = match (two_numbers(text), projection) {
        (pair, None) => (pair.map(|(x, y)| Point { x, y }), "x and y"),
        (pair, Some(globe)) => {
            (pair.and_then(|(lat, lon)| Some(globe.project(LatLon::new(lat, lon)?))), "latitude and longitude")
        }
    };
    point.ok_or_else(|| ParseError::about(text, format_args!("is not a place; write the node's {wanted}")))
}

/// The earliest version of the format that holds a map.
pub(super) fn version(graph: &Graph) -> u64 {
    let GraphParts { names, estimates, projection, streets, credit, restrictions, coordinates: _, edges: _ } =
        graph.parts();
    let is_plain = estimates.is_none() && projection.is_none() && streets.is_empty() && credit.is_none();
    match names {
        _ if !restrictions.is_empty() => 3,
        Names::Numbered { .. } | Names::Listed(_) if is_plain => 1,
        _ => 2,
    }
}

pub(super) fn settings(graph: &Graph) -> String {
    let mut lines = match graph.names() {
        Names::Numbered { first, count } => format!("nodes {count} from {first}\n"),
        Names::Ids(_) => "nodes ids\n".to_owned(),
        Names::Listed(_) => String::new(),
    };
    lines.extend(graph.projection().map(Projection::centre).map(|LatLon { lat, lon }| format!("globe {lat} {lon}\n")));
    lines.extend(graph.credit().map(|credit| format!("credit {}\n", string(credit))));
    lines
}

/// A name as one word.
pub(super) fn name(graph: &Graph, node: Node) -> String {
    let name = graph.name(node);
    if !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c)) {
        name
    } else {
        string(&name)
    }
}

/// A JSON string, in which whatever a terminal would obey is escaped.
fn string(text: &str) -> String {
    let shown = words::printable(text);
    let escaped = text.chars().zip(shown.chars()).map(|(c, shown)| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c != shown => format!("\\u{:04x}", c as u32),
        _ => c.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

pub(super) fn push(text: &mut Vec<u8>, graph: &Graph) {
    let mut push = |line: String| text.extend(line.bytes().chain([b'\n']));
    for node in 0..graph.node_count() as Node {
        let flat = graph.coordinates().map(|points| (points[node as usize].x, points[node as usize].y));
        match (graph.lat_lon(node).or(flat), graph.names()) {
            (Some((first, second)), _) => push(format!("node {} {first} {second}", name(graph, node))),
            (None, Names::Numbered { .. }) => break,
            (None, _) => push(format!("node {}", name(graph, node))),
        }
    }
    for (node, estimate) in (0..).zip(graph.estimates().unwrap_or_default()) {
        push(format!("estimate {} {estimate}", name(graph, node)));
    }
    let (streets, mut current) = (&graph.parts().streets, &Street::default());
    for (index, &Edge { from, to, weight, one_way }) in graph.edges().iter().enumerate() {
        let street = streets.of(index);
        if !streets.is_empty() && std::mem::replace(&mut current, street) != street {
            let class = street.class.map_or(String::new(), |class| format!(" {}", class.name()));
            push(format!("street {}{class}", string(&street.name)));
        }
        let arrow = if one_way { "->" } else { "--" };
        push(format!("edge {} {arrow} {} {weight}", name(graph, from), name(graph, to)));
    }
    for Restriction { kind, nodes } in &graph.parts().restrictions {
        push(nodes.iter().fold(kind.name().to_owned(), |line, &node| line + " " + &name(graph, node)));
    }
}
