//! What only the whole of an edge list shows to be unclear.

use super::table::Table;
use crate::format::{Content, Flag, ParseError, ReadErrorKind, text};
use crate::world::Edge;

/// The question that two-way roads raise by being listed in both directions: with two weights, or only some of them.
pub(super) fn opposed_roads(edges: &[Edge], names: &[String]) -> Option<ParseError> {
    let mut back: Vec<_> = edges
        .iter()
        .filter(|edge| edge.from > edge.to)
        .map(|edge| ((edge.to, edge.from), edge.weight.to_bits()))
        .collect();
    back.sort_unstable();
    let is_opposed = |edge: &&Edge| back.binary_search_by_key(&(edge.from, edge.to), |&(ends, _)| ends).is_ok();
    let is_mirrored = |edge: &&Edge| back.binary_search(&((edge.from, edge.to), edge.weight.to_bits())).is_ok();
    let opposed: Vec<&Edge> = edges.iter().filter(is_opposed).collect();
    let roads = edges.iter().filter(|edge| edge.from != edge.to).count();
    // A stray repeat says nothing, and nor does a list of every road both ways.
    let is_mixed = opposed.len() > 1 && opposed.len() * 20 > roads && opposed.len() * 2 < roads;
    let (edge, how) = match opposed.iter().find(|edge| !is_mirrored(edge)) {
        Some(edge) => (edge, "differ in weight"),
        None => (opposed.first().filter(|_| is_mixed)?, "are both listed, but other roads only once"),
    };
    let [from, to] = [edge.from, edge.to].map(|node| text::quoted(&names[node as usize]));
    Some(ParseError::new(format!("{from} to {to} and the way back {how}")))
}

/// Refuses lines that have the shape of a road but may be something else. `lines` are the first road's and the last's.
pub(super) fn check_lines(
    table: &Table,
    edges: &[Edge],
    lines: [&str; 2],
    is_unweighted: bool,
    content: &Content,
) -> Result<(), ParseError> {
    let ask = |line, complaint| ParseError::about(line, complaint).of_kind(ReadErrorKind::Ambiguous);
    let columns = |names: &str| [Flag::Columns(names.into())];
    if table.has_doubtful_tabs {
        let question = ask(lines[0], "ends in a number that could be a weight or part of a name");
        return Err(question.offer("part of a name", columns("from,to")).offer("a weight", columns("from,to,weight")));
    }
    // `Road Map 2024` and `Parent,Child` have the shape of a road, but no other road meets them.
    let options = content.options;
    let may_be_words = table.headings.is_none() && (table.delimiter.is_none() || is_unweighted) && edges.len() > 2;
    if !may_be_words || options.lines.is_some() || content.is_program() {
        return Ok(());
    }
    for (end, lone) in [edges[0], edges[edges.len() - 1]].into_iter().enumerate() {
        let meets = |edge: &&Edge| [edge.from, edge.to].iter().any(|node| [lone.from, lone.to].contains(node));
        let line = lines[end];
        if !text::has_long_word(line.split('{').next().unwrap_or(line)) || edges.iter().filter(meets).count() > 1 {
            continue;
        } else if options.from.is_some() && options.to.is_some() {
            content.notes.add_at(line, format!("read {} as a road, though no other meets it", text::quoted(line)));
            continue;
        }
        let (above, below) = text::lines_around(content.text, line);
        let question = ask(line, "may be a road or a title, since no other road meets it");
        let question = question.offer("a title", [content.only([below, above][end].trim())]);
        return Err(question.offer("a road", [content.only(content.text.trim())]));
    }
    Ok(())
}
