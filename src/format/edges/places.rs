//! Finding a table of coordinates above or below the roads, whose `Ash, 51.5, 7.25` has the shape of a road too.

use crate::format::{Content, Flag, ParseError, numbers, sections, text};
use crate::world::{Edge, Node};

/// Edges at one end of a list that each lead from a different node to a number that is mostly no node.
struct Suspects {
    count: usize,
    /// Whether every node of the other edges has one of them.
    cover_the_rest: bool,
    /// Whether their numbers are of another sort than the nodes: fractions, or numbers among names.
    are_unlike_nodes: bool,
}

/// Refuses a list that begins or ends with what may be coordinates.
/// `lines` are those of the first and the last edge, and `breaks` the edges that have a gap or a title above them.
pub(super) fn check(
    edges: &[Edge],
    names: &[String],
    lines: [&str; 2],
    breaks: &[usize],
    content: &Content,
) -> Result<(), ParseError> {
    for (end, found) in [suspects(edges.iter(), names), suspects(edges.iter().rev(), names)].into_iter().enumerate() {
        let Some(Suspects { count, cover_the_rest, are_unlike_nodes }) = found else { continue };
        let is_set_apart = cover_the_rest && breaks.contains(&[count, edges.len() - count][end]);
        if (are_unlike_nodes || is_set_apart) && content.options.columns.is_none() {
            let message = format!("{} is one of {count} lines that seem to give places", text::quoted(lines[end]));
            let error = sections::offer(ParseError::at(lines[end], message), content);
            let may_be_roads = !(cover_the_rest && are_unlike_nodes);
            let roads = [Flag::Columns("from,to,weight".into())];
            return Err(if may_be_roads { error.offer("they are roads", roads) } else { error });
        }
    }
    Ok(())
}

fn suspects<'a>(edges: impl ExactSizeIterator<Item = &'a Edge> + Clone, names: &[String]) -> Option<Suspects> {
    let number = |node: Node| numbers::real(&names[node as usize]);
    let is_fraction = |node| number(node).is_some_and(|number| number.fract() != 0.0);
    let mut is_placed = vec![false; names.len()];
    let is_place =
        |edge: &&Edge| number(edge.to).is_some() && !std::mem::replace(&mut is_placed[edge.from as usize], true);
    let places: Vec<&Edge> = edges.clone().take_while(is_place).collect();
    let (count, strays) = (places.len(), places.iter().filter(|edge| !is_placed[edge.to as usize]).count());
    (count > 1 && count < edges.len() && strays * 2 > count).then(|| {
        let mut nodes = edges.skip(count).flat_map(|edge| [edge.from, edge.to]);
        let mut all = nodes.clone().chain(places.iter().map(|edge| edge.from));
        let has_fractions = places.iter().any(|edge| is_fraction(edge.to));
        let are_unlike_nodes = all.clone().all(|node| number(node).is_none()) || has_fractions && !all.any(is_fraction);
        Suspects { count, cover_the_rest: nodes.all(|node| is_placed[node as usize]), are_unlike_nodes }
    })
}
