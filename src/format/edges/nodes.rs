//! The nodes that an edge list mentions, and their order.

use crate::format::{Content, ParseError, names, numbers};
use crate::world::{Edge, Names, Node};

/// A name that is a number, written the one way that prints back the same.
fn id(name: &str) -> Option<u64> {
    numbers::whole(name).filter(|&id| id < u64::MAX && (name == "0" || !name.starts_with('0')))
}

/// Whether these could be among `count` nodes numbered from 0 or 1.
pub(super) fn fit_within<'a>(mut names: impl ExactSizeIterator<Item = &'a str> + Clone, count: u64) -> bool {
    let first = u64::from(!names.clone().any(|name| name == "0"));
    names.len() as u64 <= count && names.all(|name| id(name).is_none_or(|id| id - first < count))
}

/// Puts numbered nodes in ascending order, and renumbers the edges to match. Names keep the file's order.
/// `stated` is the number of nodes that a line gives.
pub(in crate::format) fn in_order(
    names: Vec<String>,
    edges: &mut [Edge],
    stated: Option<(u64, &str)>,
    content: &Content,
) -> Result<Names, ParseError> {
    if let Some((count, line)) = stated.filter(|&(count, _)| !fit_within(names.iter().map(String::as_str), count)) {
        let message = format!("the edges have nodes beyond the {count} that this line counts; correct one of them");
        return Err(ParseError::at(line, message));
    }
    let (count, line) = stated.unwrap_or((names.len() as u64, ""));
    let count = numbers::node_count(count, line)?;
    let Some(ids) = names.iter().map(|name| id(name)).collect::<Option<Vec<u64>>>() else {
        if count as usize > names.len() {
            content.notes.add_at(line, format!("this line counts {count} nodes, but the edges name {}", names.len()));
        }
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
    for edge in edges.iter_mut() {
        (edge.from, edge.to) = (ranks[edge.from as usize], ranks[edge.to as usize]);
    }
    Ok(match first {
        Some(first) => names::numbered(first, count, edges, line, content),
        None => Names::Listed(sorted.iter().map(u64::to_string).collect()),
    })
}
