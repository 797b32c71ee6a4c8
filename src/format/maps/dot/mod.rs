//! Graphviz's DOT.

mod grammar;
mod syntax;
mod write;

use std::collections::{BTreeMap, HashMap};

use super::attributed::AttributedGraph;
use super::attributes::{Attributes, Owner};
use super::export;
use super::limits::too_large;
use crate::format::{Claim, Content, Draft, Format, ParseError, ReadErrorKind, Writer, text};
use crate::world::Node;
use grammar::{Assignments, DotStatement, End, GraphHeader};

pub(in crate::format) static FORMAT: Format = Format {
    name: "dot",
    summary: "a Graphviz graph or digraph",
    takes: &["--coords", "--columns"],
    recognise: |content| Claim::sure_if(source(content.text).is_some()),
    read,
    writer: Some(Writer { extensions: &["dot", "gv"], kinds: export::KINDS, fit: export::fit, write: write::write }),
};

/// `{a b} -> {c d}` makes four edges. A file may make this many, and one more for each of its bytes.
const SPARE_EDGES: usize = 1_000_000;

/// The text from the graph's header, or from the comments above it if there is nothing else.
fn source(text: &str) -> Option<&str> {
    let lines = text::head(text).take(20).filter(|line| line.starts_with(char::is_alphabetic));
    let starts = lines.map(|line| &text[text::offset(text, line)..]);
    [text].into_iter().chain(starts).find(|source| grammar::header(source).is_some())
}

/// What a new node and a new edge begin with.
#[derive(Clone, Default)]
struct Inherited {
    node: Attributes,
    edge: Attributes,
}

/// What a graph or a subgraph keeps, in case its name opens it again.
#[derive(Default)]
struct Subgraph<'a> {
    /// Each with its place.
    nodes: BTreeMap<Node, &'a str>,
    /// Those that it sets itself.
    defaults: Inherited,
    children: HashMap<String, Self>,
}

struct DotReader<'a> {
    graph: AttributedGraph<'a>,
    header: GraphHeader,
    /// The index of each edge that can be given again: one with a `key`, or any of a strict graph.
    joined: HashMap<([Node; 2], Option<String>), usize>,
    edges_left: usize,
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let source = source(content.text).unwrap_or(content.text);
    let ((header, statements), rest) = grammar::parse(source)?;
    if grammar::header(rest).is_some() {
        return Err(several_graphs(source, content).placed(rest));
    }
    content.notes.pass_over(&content.text[..text::offset(content.text, source)]);
    content.notes.pass_over(rest);
    let edges_left = SPARE_EDGES + source.len();
    let mut reader = DotReader { graph: AttributedGraph::new(content)?, header, joined: HashMap::new(), edges_left };
    reader.graph.length_key = Some("len");
    reader.statements(&statements, Inherited::default(), &mut Subgraph::default())?;
    reader.graph.direct_as_drawn()?;
    reader.graph.direct_as_stated()?;
    reader.graph.into_draft(content)
}

fn several_graphs(mut source: &str, content: &Content) -> ParseError {
    let mut error = ParseError::new("this is a second graph").of_kind(ReadErrorKind::Ambiguous);
    for count in 1..=8 {
        let Ok((_, rest)) = grammar::parse(source) else { break };
        error = error.offer(format!("graph {count}"), [content.only(&source[..text::offset(source, rest)])]);
        source = rest;
    }
    error
}

/// Nodes, each with its place.
type Named<'a> = Vec<(Node, &'a str)>;

impl<'a> DotReader<'a> {
    /// Gives the nodes that are new to the subgraph.
    fn statements(
        &mut self,
        statements: &[DotStatement<'a>],
        mut inherited: Inherited,
        subgraph: &mut Subgraph<'a>,
    ) -> Result<Named<'a>, ParseError> {
        inherited.node.merge(&subgraph.defaults.node);
        inherited.edge.merge(&subgraph.defaults.edge);
        let mut named = Vec::new();
        for statement in statements {
            match statement {
                DotStatement::Defaults(owner, assignments) => {
                    let attributes = self.attributes(*owner, assignments);
                    for defaults in [&mut inherited, &mut subgraph.defaults] {
                        match owner {
                            Owner::Graph => self.graph.attributes.merge(&attributes),
                            Owner::Node => defaults.node.merge(&attributes),
                            Owner::Edge => defaults.edge.merge(&attributes),
                        }
                    }
                }
                DotStatement::Chain(ends, assignments) => {
                    let end = |end| self.end(end, &inherited, subgraph, ends.len() > 1);
                    let ends: Vec<_> = ends.iter().map(end).collect::<Result<_, _>>()?;
                    if let [nodes] = &ends[..] {
                        let attributes = self.attributes(Owner::Node, assignments);
                        nodes.iter().for_each(|&(node, _)| self.graph.merge_into_node(node, &attributes));
                    } else {
                        ends.windows(2).try_for_each(|pair| self.join(&pair[0], &pair[1], &inherited, assignments))?;
                    }
                    named.extend(ends.into_iter().flatten());
                }
            }
        }
        named.retain(|&(node, place)| subgraph.nodes.insert(node, place).is_none());
        Ok(named)
    }

    /// An edge that ends at a subgraph ends at every node that it has had so far.
    fn end(
        &mut self,
        end: &End<'a>,
        inherited: &Inherited,
        parent: &mut Subgraph<'a>,
        has_edge: bool,
    ) -> Result<Named<'a>, ParseError> {
        match end {
            End::Subgraph(name, statements) => {
                let mut unnamed = Subgraph::default();
                let subgraph = name.clone().map_or(&mut unnamed, |name| parent.children.entry(name).or_default());
                let new = self.statements(statements, inherited.clone(), subgraph)?;
                Ok(if has_edge { subgraph.nodes.iter().map(|(&node, &place)| (node, place)).collect() } else { new })
            }
            End::Nodes(names) => {
                Ok(names.iter().map(|&(ref name, place)| (self.node(name, place, inherited), place)).collect())
            }
        }
    }

    fn node(&mut self, name: &str, place: &'a str, inherited: &Inherited) -> Node {
        let (count, node) = (self.graph.node_count(), self.graph.node(name, place));
        if node as usize == count {
            self.graph.merge_into_node(node, &inherited.node);
        }
        node
    }

    fn join(
        &mut self,
        tails: &[(Node, &'a str)],
        heads: &[(Node, &'a str)],
        inherited: &Inherited,
        assignments: &Assignments,
    ) -> Result<(), ParseError> {
        let swollen = || too_large("its subgraphs make edges past the limit of a million; list the edges one by one");
        let count = tails.len().max(1).saturating_mul(heads.len().max(1));
        self.edges_left = self.edges_left.checked_sub(count).ok_or_else(swollen)?;
        let own = self.attributes(Owner::Edge, assignments);
        let GraphHeader { is_strict, is_directed } = self.header;
        let key = assignments.iter().rfind(|(name, _)| name == "key" && !is_strict).map(|(_, key)| key);
        for (&(from, place), &(to, _)) in tails.iter().flat_map(|tail| heads.iter().map(move |head| (tail, head))) {
            let mut add = || self.graph.edge([from, to], is_directed, inherited.edge.clone(), place);
            let ends = if is_directed { [from, to] } else { [from.min(to), from.max(to)] };
            let index = if is_strict || key.is_some() {
                *self.joined.entry((ends, key.cloned())).or_insert_with(add)
            } else {
                add()
            };
            self.graph.merge_into_edge(index, &own);
        }
        Ok(())
    }

    fn attributes(&mut self, owner: Owner, assignments: &Assignments) -> Attributes {
        let mut attributes = Attributes::default();
        assignments.iter().for_each(|(name, value)| self.graph.keys.set(owner, &mut attributes, name, value));
        attributes
    }
}
