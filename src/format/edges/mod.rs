//! Two-way roads, one a line: `u v weight`, or CSV.

mod layout;
mod nodes;
mod records;
mod write;

use super::markers::Markers;
use super::numbers::{self, Amounts};
use super::{Claim, Content, Draft, Format, ParseError, Writer, coordinates, text};
use crate::words;
use crate::world::{Edge, Graph, Kind, World};
use layout::{Columns, Layout};
use nodes::Nodes;
use records::Record;

pub(super) static FORMAT: Format = Format {
    name: "edges",
    summary: "two-way roads, one a line: from, to and weight",
    takes: &["--coords", "--directed"],
    recognise: |content| Layout::of(content.text).map_or(Claim::No, |layout| layout.claim(content.text)),
    read,
    writer: Some(Writer { extensions: &["csv"], kinds: &[Kind::Graph], fit: write::fit, write: write::write }),
};

const LAYOUT: &str = "write two nodes and a weight, such as A,B,4";

struct Reader {
    columns: Columns,
    amounts: Amounts,
    nodes: Nodes,
    edges: Vec<Edge>,
    has_unweighted: bool,
    is_directed: bool,
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let layout = Layout::of(content.text).ok_or_else(|| ParseError::new(format!("it has no edges; {LAYOUT}")))?;
    let mut reader = Reader {
        columns: layout.columns.clone()?,
        amounts: Amounts::new("weight", layout.delimiter == Some(';')),
        nodes: Nodes::default(),
        edges: Vec::new(),
        has_unweighted: false,
        is_directed: content.options.directed,
    };
    records::each(layout.body, layout.delimiter, |record| reader.take(record))?;
    let stated = reader.settle_counts(&layout.counts)?;
    let Reader { nodes, mut edges, .. } = reader;
    let names = nodes.into_names(&mut edges, stated)?;
    let points = content.companion.map(|places| coordinates::of_nodes(places, &names)).transpose()?;
    Ok(Draft::new(World::Graph(Graph::new(names, points, edges)), Markers::default()))
}

impl Reader {
    fn take(&mut self, record: &Record) -> Result<(), ParseError> {
        let Columns { from, to, weight, one_way, count } = self.columns;
        let field = |column: usize| record.fields.get(column).copied().filter(|field| !field.is_empty());
        let (Some(from), Some(to)) = (field(from), field(to)) else {
            return Err(ParseError::about(record.line, format_args!("is not an edge; {LAYOUT}")));
        };
        if let Some(extra) = record.fields.iter().skip(count).find(|extra| numbers::real(extra).is_some()) {
            let complaint = "is a number too many; name the columns in a first line, such as from,to,weight, \
                             and write decimals with a point";
            return Err(record.place(ParseError::about(extra, complaint), extra));
        }
        let weight = weight.and_then(field);
        self.has_unweighted |= weight.is_none();
        let weight =
            weight.map_or(Ok(1.0), |field| self.amounts.read(field).map_err(|error| record.place(error, field)))?;
        let (from, to) = (self.nodes.node(write::unguarded(from)), self.nodes.node(write::unguarded(to)));
        self.edges.push(match one_way.and_then(field).map(str::to_ascii_lowercase).as_deref() {
            Some("-1" | "reverse") => Edge { from: to, to: from, weight, one_way: true },
            way => {
                let one_way = self.is_directed
                    || record.has_arrow
                    || matches!(way, Some("1" | "true" | "yes" | "y" | "directed"));
                Edge { from, to, weight, one_way }
            }
        });
        Ok(())
    }

    /// The number of nodes that the file states, if the numbers above the edges are counts and not the first edge.
    fn settle_counts<'a>(&mut self, counts: &[(u64, &'a str)]) -> Result<Option<(u64, &'a str)>, ParseError> {
        let found = self.edges.len() as u64;
        match *counts {
            [] => Ok(None),
            [(edges, _)] if edges == found && !self.nodes.fit_within(edges) => Ok(None),
            [nodes] => Ok(Some(nodes)),
            [nodes, (edges, _)] if edges == found && (self.nodes.fit_within(nodes.0) || !self.has_unweighted) => {
                Ok(Some(nodes))
            }
            [(from, line), (to, other)] if line.as_ptr() == other.as_ptr() && (self.has_unweighted || found == 0) => {
                let (from, to) = (self.nodes.node(&from.to_string()), self.nodes.node(&to.to_string()));
                self.edges.insert(0, Edge { from, to, weight: 1.0, one_way: false });
                Ok(None)
            }
            [_, (edges, line)] => {
                let (promised, found) = (words::counted(edges, "edge"), words::grouped(found));
                Err(ParseError::at(
                    line,
                    format!("this line promises {promised}, but there are {found}; check that the file is whole"),
                ))
            }
            [.., (_, line)] => {
                Err(ParseError::at(line, format!("{} is neither a count nor an edge; {LAYOUT}", text::quoted(line))))
            }
        }
    }
}
