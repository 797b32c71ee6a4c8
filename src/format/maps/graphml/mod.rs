//! GraphML, as networkx, OSMnx, igraph, Gephi and yEd write it.

mod write;

use std::collections::HashMap;

use super::attributed::{AttributedGraph, arrowheads};
use super::attributes::{Attributes, Owner};
use super::export;
use super::xml::{self, Element, Item};
use crate::format::{Claim, Content, Draft, Format, ParseError, Writer, numbers, text};
use crate::world::Node;

pub(in crate::format) static FORMAT: Format = Format {
    name: "graphml",
    summary: "GraphML, as networkx and OSMnx write it",
    takes: &["--coords", "--columns"],
    recognise: |content| Claim::sure_if(xml::has_root(content.text, "graphml")),
    read,
    writer: Some(Writer { extensions: &["graphml"], kinds: export::KINDS, fit: export::fit, write: write::write }),
};

/// The XML attributes that give a graph its structure. Any other is read as if it were `<data>`.
const STRUCTURAL: [&str; 6] = ["id", "edgedefault", "source", "target", "sourceport", "targetport"];

/// An open element that `<data>` or `<default>` can belong to.
enum Scope {
    /// The name that it declares, and what that is for.
    Key(String, Vec<Owner>),
    Graph {
        is_directed: bool,
    },
    Node(Node),
    Edge(usize),
    Port,
}

struct GraphmlReader<'a> {
    graph: AttributedGraph<'a>,
    /// The name of each key, by its id.
    key_names: HashMap<String, String>,
    /// For each owner.
    defaults: [Attributes; 3],
    scopes: Vec<Scope>,
    /// The name and the text so far of the attribute that is being read.
    value: Option<(String, String)>,
    /// Whether a `<data>` or a `<default>` is open, since those may hold any element.
    is_in_data: bool,
    /// Nodes that an edge has named before any `<node>` did, and where.
    undeclared: HashMap<Node, &'a str>,
    has_graph: bool,
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let mut reader = GraphmlReader {
        graph: AttributedGraph::new(content)?,
        key_names: HashMap::new(),
        defaults: Default::default(),
        scopes: Vec::new(),
        value: None,
        is_in_data: false,
        undeclared: HashMap::new(),
        has_graph: false,
    };
    xml::walk(content, |item| {
        match item {
            Item::Open(element) => reader.open(element)?,
            Item::Text(text) => reader.value.iter_mut().for_each(|(_, value)| value.push_str(text)),
            Item::Close(name) => reader.close(name),
        }
        Ok(())
    })?;
    if let Some((_, place)) = reader.undeclared.into_iter().min() {
        content.notes.add_at(place, "this edge names a node that has no <node>, so one is added");
    }
    reader.graph.direct_as_stated()?;
    reader.graph.into_draft(content)
}

impl<'a> GraphmlReader<'a> {
    fn open(&mut self, element: &Element<'a, '_>) -> Result<(), ParseError> {
        let scope = match element.name {
            "key" => self.key(element)?,
            "graph" => self.graph(element)?,
            "node" => self.node(element)?,
            "edge" => self.edge(element)?,
            "hyperedge" => return Err(ParseError::at(element.place, "a hyperedge is no road; write it as edges")),
            "port" => Scope::Port,
            _ => return self.open_value(element),
        };
        let is_edge = matches!(scope, Scope::Edge(_));
        self.scopes.push(scope);
        for (name, value) in element.attributes().filter(|_| element.name != "key") {
            let is_for_parser = ["xmlns", "xml:", "parse."].iter().any(|prefix| name.starts_with(prefix));
            if !(is_for_parser || STRUCTURAL.contains(&name) || is_edge && name == "directed") {
                self.set(name, value);
            }
        }
        Ok(())
    }

    fn key(&mut self, element: &Element) -> Result<Scope, ParseError> {
        let id = element.require("id")?;
        let name = element.get("attr.name").or(element.get("yfiles.type")).unwrap_or(id);
        // A name is looked at once for each <data>, so it must be short.
        let name: String = name.chars().take(100).collect();
        self.key_names.insert(id.to_owned(), name.clone());
        let owners = [("graph", Owner::Graph), ("node", Owner::Node), ("edge", Owner::Edge)].into_iter();
        let owners = owners.filter(|(each, _)| [each, "all"].contains(&element.get("for").unwrap_or("all")));
        Ok(Scope::Key(name, owners.map(|(_, owner)| owner).collect()))
    }

    fn graph(&mut self, element: &Element) -> Result<Scope, ParseError> {
        if self.scopes.is_empty() && std::mem::replace(&mut self.has_graph, true) {
            return Err(ParseError::at(element.place, "this is a second graph; keep one in a file"));
        }
        Ok(Scope::Graph { is_directed: choice(element, "edgedefault", ["undirected", "directed"])?.unwrap_or(false) })
    }

    fn node(&mut self, element: &Element<'a, '_>) -> Result<Scope, ParseError> {
        let node = self.graph.node(element.require("id")?, element.place);
        self.undeclared.remove(&node);
        self.graph.merge_into_node(node, &self.defaults[Owner::Node as usize]);
        Ok(Scope::Node(node))
    }

    fn edge(&mut self, element: &Element<'a, '_>) -> Result<Scope, ParseError> {
        let ends = [element.require("source")?, element.require("target")?].map(|name| {
            let (count, node) = (self.graph.node_count(), self.graph.node(name, element.place));
            self.undeclared.extend((node as usize == count).then_some((node, element.place)));
            node
        });
        let by_default = matches!(self.scopes.last(), Some(Scope::Graph { is_directed: true }));
        let one_way = choice(element, "directed", ["false", "true"])?.unwrap_or(by_default);
        Ok(Scope::Edge(self.graph.edge(ends, one_way, self.defaults[Owner::Edge as usize].clone(), element.place)))
    }

    fn open_value(&mut self, element: &Element) -> Result<(), ParseError> {
        self.is_in_data |= matches!(element.name, "data" | "default");
        match (element.name, self.scopes.last()) {
            ("data", _) => {
                let key = element.require("key")?;
                self.value = Some((self.key_names.get(key).map_or(key, String::as_str).to_owned(), String::new()));
            }
            ("default", Some(Scope::Key(name, _))) => self.value = Some((name.clone(), String::new())),
            // yEd draws with y growing downwards, and keeps labels among its shapes.
            ("NodeLabel" | "EdgeLabel", _) => self.value = Some(("label".to_owned(), String::new())),
            ("Geometry", Some(Scope::Node(_))) => {
                for (key, sign) in [("x", 1.0), ("y", -1.0)] {
                    let number = element.get(key).and_then(numbers::real);
                    number.into_iter().for_each(|number| self.set(key, &(sign * number).to_string()));
                }
            }
            // yEd calls every graph directed, whatever it draws.
            ("Arrows", Some(&Scope::Edge(index))) => {
                let [source, target] =
                    ["source", "target"].map(|end| element.get(end).is_some_and(|head| head != "none"));
                self.graph.direct(index, arrowheads(source, target));
            }
            ("graphml" | "desc", _) => {}
            _ if self.is_in_data || self.value.is_some() => {}
            // `<weight>9</weight>` is not GraphML, but its meaning is plain.
            (name, Some(Scope::Node(_) | Scope::Edge(_))) => self.value = Some((name.to_owned(), String::new())),
            (name, Some(Scope::Graph { .. }) | None) => {
                self.graph.keys.set(Owner::Graph, &mut Attributes::default(), name, "");
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) {
        let ends_value = matches!(name, "data" | "default" | "NodeLabel" | "EdgeLabel")
            || !self.is_in_data && self.value.as_ref().is_some_and(|(key, _)| key == name);
        if let Some((key, value)) = self.value.take_if(|_| ends_value) {
            self.set(&key, value.trim());
        }
        match name {
            "key" | "graph" | "node" | "edge" | "port" => _ = self.scopes.pop(),
            "data" | "default" => self.is_in_data = false,
            _ => {}
        }
    }

    /// Gives an attribute to the innermost open element.
    fn set(&mut self, name: &str, value: &str) {
        let (graph, mut one) = (&mut self.graph, Attributes::default());
        match self.scopes.last() {
            Some(Scope::Key(_, owners)) => {
                owners.iter().for_each(|&owner| graph.keys.set(owner, &mut self.defaults[owner as usize], name, value));
            }
            Some(&Scope::Node(node)) => {
                graph.keys.set(Owner::Node, &mut one, name, value);
                graph.merge_into_node(node, &one);
            }
            Some(&Scope::Edge(index)) => {
                graph.keys.set(Owner::Edge, &mut one, name, value);
                graph.merge_into_edge(index, &one);
            }
            Some(Scope::Graph { .. }) | None => graph.keys.set(Owner::Graph, &mut graph.attributes, name, value),
            Some(Scope::Port) => {}
        }
    }
}

/// Whether an attribute has the second of its two values.
fn choice(element: &Element, key: &str, [no, yes]: [&str; 2]) -> Result<Option<bool>, ParseError> {
    let read = |value: &str| match value.to_ascii_lowercase().as_str() {
        word if word == yes || word == "1" => Ok(true),
        word if word == no || word == "0" => Ok(false),
        _ => Err(ParseError::at(
            element.place,
            format!("{} cannot be its {key}; write {yes} or {no}", text::quoted(value)),
        )),
    };
    element.get(key).map(read).transpose()
}
