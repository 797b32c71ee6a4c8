//! The one-way roads of the DIMACS shortest-path challenge: a `.gr` file, and perhaps a `.co` file of places.

use super::markers::Markers;
use super::numbers::{self, Amounts};
use super::{Claim, Content, Draft, Format, Notes, ParseError, coordinates, names, text};
use crate::words;
use crate::world::{Edge, World};

pub(super) static FORMAT: Format = Format {
    name: "dimacs",
    summary: "one-way roads in a .gr file, places in a .co",
    takes: &["--coords"],
    recognise: |content| Claim::sure_if(problem(content.text).is_some()),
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

fn read(content: &Content) -> Result<Draft, ParseError> {
    let roads = |text| problem(text).filter(|(_, name)| name.eq_ignore_ascii_case("sp")).map(|(line, _)| (text, line));
    let ((text, header), places) = match (roads(content.text), content.companion.and_then(roads)) {
        (Some(roads), _) => (roads, content.companion),
        (None, Some(roads)) => (roads, Some(content.text)),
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
    let mut edges = read_arcs(below, count, arcs, &content.notes)?;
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

fn read_arcs(text: &str, count: u32, promised: u64, notes: &Notes) -> Result<Vec<Edge>, ParseError> {
    let (mut edges, mut amounts) = (Vec::new(), Amounts::new("weight", false));
    let node = |field| match numbers::whole(field) {
        Some(id) if (1..=count.into()).contains(&id) => Ok(id as u32 - 1),
        _ => Err(ParseError::about(field, format_args!("is not a node; use a number from 1 to {count}"))),
    };
    for line in text::filled_lines(text).filter(|line| !is_comment(line)) {
        let mut fields = line.split_ascii_whitespace();
        let [Some("a" | "A"), Some(from), Some(to), weight, None] = std::array::from_fn(|_| fields.next()) else {
            if text::is_comment(line) || edges.len() as u64 == promised && !line.contains(|c: char| c.is_ascii_digit())
            {
                notes.pass_over(line);
                continue;
            }
            return Err(ParseError::about(line, "is not an arc; write a FROM TO WEIGHT, or begin a comment with c"));
        };
        if weight.is_none() {
            notes.add_at(line, "this arc has no weight, so it costs 1");
        }
        let weight = weight.map_or(Ok(1.0), |weight| amounts.read(weight))?;
        edges.push(Edge { from: node(from)?, to: node(to)?, weight, one_way: true });
    }
    amounts.finish(notes).map(|()| edges)
}
