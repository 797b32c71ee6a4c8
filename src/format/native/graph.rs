//! The `node` and `edge` lines of a road map.

use std::collections::HashMap;

use super::Settings;
use crate::format::numbers::{self, Amounts};
use crate::format::{ParseError, text};
use crate::world::{Edge, Graph, Names, Node, Point, Space, World};

/// Finds nodes by name.
pub(super) enum Index {
    Numbered { first: u32, count: u32 },
    Listed(HashMap<String, Node>),
}

impl Index {
    pub(super) fn of(world: &World) -> Option<Self> {
        let World::Graph(graph) = world else { return None };
        Some(match graph.names() {
            &Names::Numbered { first, count } => Self::Numbered { first, count },
            names => Self::Listed((0..names.count() as Node).map(|node| (names.of(node), node)).collect()),
        })
    }

    /// The node that `text` begins with, and the rest of the text.
    fn take<'a>(&self, text: &'a str) -> Result<(Node, &'a str), ParseError> {
        let (name, rest) = take_name(text)?;
        let node = match self {
            Self::Numbered { first, count } => {
                let node = numbers::whole(&name).and_then(|id| id.checked_sub((*first).into()));
                node.filter(|&node| node < (*count).into()).map(|node| node as Node)
            }
            Self::Listed(nodes) => nodes.get(&name).copied(),
        };
        let unknown =
            || ParseError::at(text, format!("there is no node {}; add it, or correct the name", text::quoted(&name)));
        Ok((node.ok_or_else(unknown)?, rest))
    }

    /// The node that is all of `text`.
    pub(super) fn only(&self, text: &str) -> Result<Node, ParseError> {
        match self.take(text)? {
            (node, "") => Ok(node),
            _ => Err(ParseError::about(text, "is more than one word; put a name with spaces in double quotes")),
        }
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

pub(super) fn read(settings: &Settings, body: &str) -> Result<Graph, ParseError> {
    let range = |text| {
        let (count, first) = str::split_once(text, " from ")?;
        Some((numbers::whole(count.trim())?, first.trim().parse().ok()?, text))
    };
    let mut index = match settings.optional("nodes", "how many and the first number, such as 6 from 1", range)? {
        Some((count, first, place)) => Index::Numbered { first, count: numbers::node_count(count, place)? },
        None => Index::Listed(HashMap::new()),
    };
    let (mut names, mut points, mut edges) = (Vec::new(), Vec::new(), Vec::new());
    for line in text::filled_lines(body).filter(|line| !line.starts_with('#')) {
        match (text::first_word(line), &mut index) {
            (("edge", rest), index) => edges.push(read_edge(index, rest)?),
            (("node", rest), Index::Listed(nodes)) => {
                let (name, place) = take_name(rest)?;
                if nodes.insert(name.clone(), names.len() as Node).is_some() {
                    return Err(ParseError::at(
                        rest,
                        format!("there is already a node {}; rename one", text::quoted(&name)),
                    ));
                }
                names.push(name);
                points.extend(read_point(place)?);
            }
            (("node", rest), index) => match index.take(rest)? {
                (node, place) if node as usize == points.len() => points.extend(read_point(place)?),
                _ => return Err(ParseError::at(rest, "this node is out of turn; give every node's x and y, in order")),
            },
            ((word, _), _) => {
                return Err(ParseError::about(word, "does not belong here; begin the line with node or edge"));
            }
        }
    }
    let (count, names) = match index {
        Index::Numbered { first, count } => (count, Names::Numbered { first, count }),
        Index::Listed(_) => (numbers::node_count(names.len() as u64, body)?, Names::Listed(names)),
    };
    if !points.is_empty() && points.len() != count as usize {
        return Err(ParseError::new("only some nodes have an x and y; give them to all or to none"));
    }
    Ok(Graph::new(names, Some(points).filter(|points| !points.is_empty()), edges))
}

fn read_point(text: &str) -> Result<Option<Point>, ParseError> {
    let (x, y) = text::first_word(text);
    match numbers::real(x).zip(numbers::real(y)) {
        None if !text.is_empty() => Err(ParseError::about(text, "is not a place; write the node's x and y")),
        place => Ok(place.map(|(x, y)| Point { x, y })),
    }
}

fn read_edge(index: &Index, text: &str) -> Result<Edge, ParseError> {
    let (from, rest) = index.take(text)?;
    let (arrow @ ("--" | "->"), rest) = text::first_word(rest) else {
        return Err(ParseError::at(rest, "an edge needs -- or -> between its nodes; write it as edge A -- B 4"));
    };
    let (to, weight) = index.take(rest)?;
    Ok(Edge { from, to, weight: Amounts::new("weight", false).read(weight)?, one_way: arrow == "->" })
}

pub(super) fn settings(graph: &Graph) -> String {
    match graph.names() {
        Names::Numbered { first, count } => format!("nodes {count} from {first}\n"),
        _ => String::new(),
    }
}

/// A name as one word. Whatever a terminal would obey is escaped.
pub(super) fn name(graph: &Graph, node: Node) -> String {
    let name = graph.name(node);
    if !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_-.".contains(c)) {
        return name;
    }
    let shown = crate::words::printable(&name);
    let escaped = name.chars().zip(shown.chars()).map(|(c, shown)| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c != shown => format!("\\u{:04x}", c as u32),
        _ => c.to_string(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

pub(super) fn push(text: &mut Vec<u8>, graph: &Graph) {
    for node in 0..graph.node_count() as Node {
        match (graph.coordinates().map(|points| points[node as usize]), graph.names()) {
            (Some(Point { x, y }), _) => text.extend(format!("node {} {x} {y}\n", name(graph, node)).bytes()),
            (None, Names::Listed(_) | Names::Ids(_)) => text.extend(format!("node {}\n", name(graph, node)).bytes()),
            (None, Names::Numbered { .. }) => break,
        }
    }
    for &Edge { from, to, weight, one_way } in graph.edges() {
        let arrow = if one_way { "->" } else { "--" };
        text.extend(format!("edge {} {arrow} {} {weight}\n", name(graph, from), name(graph, to)).bytes());
    }
}
