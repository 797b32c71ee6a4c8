//! The nodes that an edge list mentions, and their order.

use crate::format::names::NameTable;
use crate::format::{ParseError, numbers};
use crate::world::{Edge, Names, Node};

/// Numbers each name as it first appears.
#[derive(Default)]
pub(super) struct Nodes(NameTable);

/// A name that is a number, written the one way that prints back the same.
fn id(name: &str) -> Option<u64> {
    numbers::whole(name).filter(|&id| id < u64::MAX && (name == "0" || !name.starts_with('0')))
}

impl Nodes {
    pub(super) fn node(&mut self, name: &str) -> Node {
        self.0.node(name)
    }

    /// Whether these could be among `count` nodes numbered from 0 or 1.
    pub(super) fn fit_within(&self, count: u64) -> bool {
        let first = u64::from(!self.0.contains("0"));
        self.0.iter().len() as u64 <= count && self.0.iter().all(|name| id(name).is_none_or(|id| id - first < count))
    }

    /// Puts numbered nodes in ascending order, and renumbers the edges to match. Names keep the file's order.
    pub(super) fn into_names(self, edges: &mut [Edge], stated: Option<(u64, &str)>) -> Result<Names, ParseError> {
        if let Some((count, line)) = stated.filter(|&(count, _)| !self.fit_within(count)) {
            return Err(ParseError::at(
                line,
                format!("the edges have nodes beyond the {count} that this line counts; correct one of them"),
            ));
        }
        let names = self.0.into_names();
        let (count, place) = stated.unwrap_or((names.len() as u64, ""));
        let count = numbers::node_count(count, place)?;
        let Some(ids) = names.iter().map(|name| id(name)).collect::<Option<Vec<u64>>>() else {
            return Ok(Names::Listed(names));
        };
        let mut sorted = ids.clone();
        sorted.sort_unstable();
        let (low, high) = (sorted.first().copied().unwrap_or(0), sorted.last().copied().unwrap_or(0));
        let first = match stated {
            Some(_) => Some(u32::from(low > 0)),
            None => u32::try_from(high).ok().filter(|_| high - low < count.into()).map(|_| low as u32),
        };
        let rank = |id: u64| {
            first.map_or_else(|| sorted.partition_point(|&other| other < id) as u64, |first| id - u64::from(first))
        };
        let ranks: Vec<Node> = ids.into_iter().map(|id| rank(id) as Node).collect();
        for edge in edges {
            (edge.from, edge.to) = (ranks[edge.from as usize], ranks[edge.to as usize]);
        }
        Ok(first.map_or_else(
            || Names::Listed(sorted.iter().map(u64::to_string).collect()),
            |first| Names::Numbered { first, count },
        ))
    }
}
