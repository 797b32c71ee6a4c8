//! Graphviz's DOT.

mod grammar;
mod write;

use std::collections::HashMap;

use super::attributed::AttributedGraph;
use super::attributes::{Attributes, Owner};
use super::export;
use super::limits::too_large;
use crate::format::{Claim, Content, Draft, Format, ParseError, Writer, text};
use crate::world::{Kind, Node};
use grammar::{Assignments, DotStatement, End, GraphHeader};

pub(in crate::format) static FORMAT: Format = Format {
    name: "dot",
    summary: "a Graphviz graph or digraph",
    takes: &["--coords"],
    recognise: |content| Claim::sure_if(source(content.text).is_some()),
    read,
    writer: Some(Writer { extensions: &["dot", "gv"], kinds: &[Kind::Graph], fit: export::fit, write: write::write }),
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

struct DotReader<'a> {
    graph: AttributedGraph<'a>,
    header: GraphHeader,
    /// In a strict graph, the index of the edge between each two nodes.
    joined: HashMap<[Node; 2], usize>,
    edges_left: usize,
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let source = source(content.text).unwrap_or(content.text);
    let ((header, statements), rest) = grammar::parse(source)?;
    content.notes.pass_over(&content.text[..text::offset(content.text, source)]);
    content.notes.pass_over(rest);
    let edges_left = SPARE_EDGES + source.len();
    let mut reader = DotReader { graph: AttributedGraph::default(), header, joined: HashMap::new(), edges_left };
    reader.statements(&statements, Inherited::default())?;
    reader.graph.direct_as_drawn()?;
    reader.graph.into_draft(content)
}

impl<'a> DotReader<'a> {
    /// Gives each node that the statements name, once, with its place.
    fn statements(
        &mut self,
        statements: &[DotStatement<'a>],
        mut inherited: Inherited,
    ) -> Result<Vec<(Node, &'a str)>, ParseError> {
        let mut named = Vec::new();
        for statement in statements {
            match statement {
                DotStatement::Defaults(owner, assignments) => {
                    let attributes = self.attributes(*owner, assignments);
                    match owner {
                        Owner::Graph => self.graph.attributes.merge(&attributes),
                        Owner::Node => inherited.node.merge(&attributes),
                        Owner::Edge => inherited.edge.merge(&attributes),
                    }
                }
                DotStatement::Chain(ends, assignments) => {
                    let ends: Vec<_> = ends.iter().map(|end| self.end(end, &inherited)).collect::<Result<_, _>>()?;
                    if let [nodes] = &ends[..] {
                        let attributes = self.attributes(Owner::Node, assignments);
                        nodes.iter().for_each(|&(node, _)| self.graph.merge_into_node(node, &attributes));
                    } else {
                        let attributes = self.attributes(Owner::Edge, assignments);
                        ends.windows(2).try_for_each(|pair| self.join(&pair[0], &pair[1], &inherited, &attributes))?;
                    }
                    named.extend(ends.into_iter().flatten());
                }
            }
        }
        named.sort_by_key(|&(node, _)| node);
        named.dedup_by_key(|&mut (node, _)| node);
        Ok(named)
    }

    fn end(&mut self, end: &End<'a>, inherited: &Inherited) -> Result<Vec<(Node, &'a str)>, ParseError> {
        match end {
            End::Subgraph(statements) => self.statements(statements, inherited.clone()),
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
        own: &Attributes,
    ) -> Result<(), ParseError> {
        let swollen = || {
            too_large("its subgraphs make edges past the limit of a million; list the edges one by one")
                .placed(tails[0].1)
        };
        self.edges_left = self.edges_left.checked_sub(tails.len().saturating_mul(heads.len())).ok_or_else(swollen)?;
        let GraphHeader { is_strict, is_directed } = self.header;
        for (&(from, place), &(to, _)) in tails.iter().flat_map(|tail| heads.iter().map(move |head| (tail, head))) {
            let mut add = || self.graph.edge([from, to], is_directed, inherited.edge.clone(), place);
            let ends = if is_directed { [from, to] } else { [from.min(to), from.max(to)] };
            let index = if is_strict { *self.joined.entry(ends).or_insert_with(add) } else { add() };
            self.graph.merge_into_edge(index, own);
        }
        Ok(())
    }

    fn attributes(&mut self, owner: Owner, assignments: &Assignments) -> Attributes {
        let mut attributes = Attributes::default();
        assignments.iter().for_each(|(name, value)| self.graph.keys.set(owner, &mut attributes, name, value));
        attributes
    }
}
