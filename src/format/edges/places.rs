//! Finding a table of coordinates above or below the roads, whose `Ash, 51.5, 7.25` has the shape of a road too.

use crate::format::{Notes, ParseError, numbers, text};
use crate::world::Edge;

/// Refuses a list that begins or ends with coordinates, or notes it if they could as well be roads.
/// `lines` are those of the first and the last edge, and `breaks` the edges that have a gap or a title above them.
pub(super) fn check(
    edges: &[Edge],
    names: &[String],
    lines: [&str; 2],
    breaks: &[usize],
    notes: &Notes,
) -> Result<(), ParseError> {
    let found = [count(edges.iter(), names), count(edges.iter().rev(), names)];
    for (end, line) in lines.into_iter().enumerate() {
        let Some((rows, is_certain)) = found[end] else { continue };
        let remedy = "move them to a file of their own, and name it with --coords";
        let message = format!("{} is one of {rows} lines that give places and not roads", text::quoted(line));
        if is_certain {
            return Err(ParseError::at(line, format!("{message}; {remedy}")));
        }
        if breaks.contains(&[rows, edges.len() - rows][end]) {
            notes.add_at(line, format!("read as a road, but perhaps {message}; if so, {remedy}"));
        }
    }
    Ok(())
}

/// How many edges at the front give each node of the rest once, with a number that is mostly no node.
/// It is certain if those numbers are of another sort than the nodes: fractions, or numbers among names.
fn count<'a>(edges: impl Iterator<Item = &'a Edge> + Clone, names: &[String]) -> Option<(usize, bool)> {
    let number = |node: u32| numbers::real(&names[node as usize]);
    let mut is_placed = vec![false; names.len()];
    let is_place =
        |edge: &&Edge| number(edge.to).is_some() && !std::mem::replace(&mut is_placed[edge.from as usize], true);
    let places: Vec<&Edge> = edges.clone().take_while(is_place).collect();
    let mut roads = edges.skip(places.len()).peekable();
    let has_roads = roads.peek().is_some();
    let strays = places.iter().filter(|edge| !is_placed[edge.to as usize]).count();
    let fits = has_roads && places.len() > 1 && strays * 2 > places.len();
    (fits && roads.all(|edge| is_placed[edge.from as usize] && is_placed[edge.to as usize])).then(|| {
        let is_fraction = |node| number(node).is_some_and(|number| number.fract() != 0.0);
        let has_names = places.iter().all(|edge| number(edge.from).is_none());
        let has_fractions =
            places.iter().any(|edge| is_fraction(edge.to)) && !places.iter().any(|edge| is_fraction(edge.from));
        (places.len(), has_names || has_fractions)
    })
}
