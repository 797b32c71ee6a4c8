//! The one-way roads of the DIMACS shortest-path challenge: a `.gr` file, and perhaps a `.co` file of places.

use std::ops::RangeInclusive;

use super::markers::Markers;
use super::numbers::{self, Amounts};
use super::{Claim, Content, Draft, Format, Notes, ParseError, coordinates, names, text};
use crate::words;
use crate::world::{Edge, World};

pub(super) static FORMAT: Format = Format {
    name: "dimacs",
    summary: "one-way roads in a .gr file, places in a .co",
    takes: &["--coords"],
    recognise: |content| Claim::sure_if(problem(content.text).is_some() || has_bare_arcs(content.text)),
    read,
    writer: None,
};

/// The line that begins with `p`, and the name of the problem.
fn problem(text: &str) -> Option<(&str, &str)> {
    text::head(text).find_map(|line| {
        let (letter, rest) = text::first_word(line);
        let name = text::first_word(rest).0;
        (letter.eq_ignore_ascii_case("p") && ["sp", "aux"].iter().any(|known| name.eq_ignore_ascii_case(known)))
            .then_some((line, name))
    })
}

/// The nodes and the weight of an arc.
fn arc(line: &str) -> Option<(&str, &str, Option<&str>)> {
    let mut fields = line.split_ascii_whitespace();
    let [Some("a" | "A"), Some(from), Some(to), weight, None] = std::array::from_fn(|_| fields.next()) else {
        return None;
    };
    Some((from, to, weight))
}

fn has_bare_arcs(text: &str) -> bool {
    let lines = text::head(text).filter(|line| !is_comment(line) && !text::is_comment(line));
    let is_whole = |line: &&str| {
        arc(line).is_some_and(|(from, to, weight)| numbers::whole(from).and(numbers::whole(to)).and(weight).is_some())
    };
    lines.clone().filter(is_whole).count() * 2 > lines.count()
}

/// Without a `p` line, the nodes are those up to the highest, from 1 unless there is a 0.
fn read_bare(content: &Content) -> Result<Draft, ParseError> {
    let mut edges = read_arcs(content.text, 0..=u64::from(u32::MAX), None, &content.notes)?;
    let nodes = || edges.iter().flat_map(|edge| [edge.from, edge.to]);
    let (first, last) = (nodes().min().unwrap_or(0).min(1), nodes().max().unwrap_or(0));
    let count = numbers::node_count(u64::from(last - first) + 1, "")?;
    edges.iter_mut().for_each(|edge| (edge.from, edge.to) = (edge.from - first, edge.to - first));
    let names = names::numbered(first, count, &mut edges, "", content);
    Ok(Draft::new(
        World::Graph(coordinates::graph(names, edges, content.companion, &content.notes)?),
        Markers::default(),
    ))
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let roads = |text| problem(text).filter(|(_, name)| name.eq_ignore_ascii_case("sp")).map(|(line, _)| (text, line));
    let ((text, header), places) = match (roads(content.text), content.companion.and_then(roads)) {
        (Some(roads), _) => (roads, content.companion),
        (None, Some(roads)) => (roads, Some(content.text)),
        (None, None) if has_bare_arcs(content.text) => return read_bare(content),
        (None, None) => {
            return Err(ParseError::new(
                "it has no line \"p sp NODES ARCS\"; open the .gr file, with any .co file beside it",
            ));
        }
    };
    let counts: Option<Vec<u64>> = header.split_whitespace().skip(2).take(3).map(numbers::whole).collect();
    let Some(&[nodes, arcs]) = counts.as_deref() else {
        return Err(ParseError::about(header, "does not give the counts; write p sp NODES ARCS"));
    };
    let count = numbers::node_count(nodes, header)?;
    let (above, below) = text::lines_around(text, header);
    text::filled_lines(above).filter(|line| !is_comment(line)).for_each(|line| content.notes.pass_over(line));
    let mut edges = read_arcs(below, 1..=count.into(), Some(arcs), &content.notes)?;
    if edges.len() as u64 != arcs {
        let (promised, found) = (words::counted(arcs, "arc"), words::grouped(edges.len() as u64));
        return Err(ParseError::at(
            header,
            format!("this line promises {promised}, but there are {found}; check that the file is whole"),
        ));
    }
    let names = names::numbered(1, count, &mut edges, header, content);
    Ok(Draft::new(World::Graph(coordinates::graph(names, edges, places, &content.notes)?), Markers::default()))
}

/// As the format defines one.
fn is_comment(line: &str) -> bool {
    line.starts_with(['c', 'C'])
}

fn read_arcs(
    text: &str,
    ids: RangeInclusive<u64>,
    promised: Option<u64>,
    notes: &Notes,
) -> Result<Vec<Edge>, ParseError> {
    let (mut edges, mut amounts, mut unweighted) = (Vec::new(), Amounts::new("weight", false), Vec::new());
    let node = |field| match numbers::whole(field) {
        Some(id) if ids.contains(&id) => Ok((id - ids.start()) as u32),
        _ => Err(ParseError::about(
            field,
            format_args!("is not a node; use a number from {} to {}", ids.start(), ids.end()),
        )),
    };
    for line in text::filled_lines(text).filter(|line| !is_comment(line)) {
        let Some((from, to, weight)) = arc(line) else {
            let is_outside = promised.is_none() && edges.is_empty() && text::has_long_word(line)
                || promised.is_none_or(|arcs| edges.len() as u64 == arcs)
                    && !line.contains(|c: char| c.is_ascii_digit());
            if text::is_comment(line) || is_outside {
                notes.pass_over(line);
                continue;
            }
            return Err(ParseError::about(line, "is not an arc; write a FROM TO WEIGHT, or begin a comment with c"));
        };
        unweighted.extend(weight.is_none().then_some(line));
        let weight = weight.map_or(Ok(1.0), |weight| amounts.read(weight))?;
        edges.push(Edge { from: node(from)?, to: node(to)?, weight, one_way: true });
    }
    match unweighted.first().filter(|_| unweighted.len() < edges.len()) {
        Some(line) => Err(ParseError::at(line, "this arc has no weight, though others have; give it one")),
        None => amounts.finish(notes).map(|()| edges),
    }
}
