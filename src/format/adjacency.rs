//! A road map in two files: each intersection's x and y, and each intersection's neighbours.

use super::markers::Markers;
use super::{Claim, Content, Draft, Format, Notes, ParseError, coordinates, numbers, text};
use crate::words;
use crate::world::{Edge, Graph, GraphParts, Names, Node, Point, World};

pub(super) static FORMAT: Format = Format {
    name: "adjacency",
    summary: "two files: each node's place, and its neighbours",
    takes: &["--coords"],
    recognise,
    read,
    writer: None,
};

fn recognise(content: &Content) -> Claim {
    let is_named = ["intersections", "adjacency"].iter().any(|word| file_name(content).contains(word));
    match (content.companion, file_name(content)) {
        (Some(other), _) if is_named => Claim::sure_if(is_list(content.text) || is_list(other)),
        (Some(other), _) => Claim::sure_if(is_list(content.text) && has_bare_places(other)),
        // Half a pair would pass for a grid of numbers. A list that names its nodes is whole by itself.
        (None, "intersections.txt") => Claim::sure_if(has_bare_places(content.text)),
        (None, "adjacency_list.txt") if is_list(content.text) && content.options.columns.is_none() => Claim::Likely,
        (None, _) => Claim::No,
    }
}

fn file_name<'a>(content: &Content<'a>) -> &'a str {
    content.name.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// Whether a line is words or a rule. A blank line is not, since it may stand for a node.
fn is_title(line: &str) -> bool {
    let line = line.trim_start();
    text::is_comment(line) || line.contains(text::is_letter) || line.starts_with('=') || line.contains("--")
}

/// The neighbours on a line, which may begin with its own node and a colon.
fn neighbours(line: &str) -> impl Iterator<Item = &str> {
    let list = line.split_once(':').map_or(line, |(_, list)| list);
    list.split(|c: char| c.is_whitespace() || ",;[]\"".contains(c)).filter(|field| !field.is_empty())
}

fn is_list(text: &str) -> bool {
    let mut fields = text::head(text).filter(|line| !is_title(line)).flat_map(neighbours).peekable();
    fields.peek().is_some() && fields.all(|field| numbers::whole(field).is_some())
}

/// Whether the places have no ids, which an edge list would need.
fn has_bare_places(text: &str) -> bool {
    let first = text::head(text).find(|line| !is_title(line)).and_then(coordinates::place);
    first.is_some_and(|place| place.id.is_none())
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let Some(other) = content.companion else {
        return Err(ParseError::new(
            "it is half of a road map; put intersections.txt and adjacency_list.txt in one folder, \
             or open the list and name the places with --coords",
        ));
    };
    let is_swapped = is_list(other) && (file_name(content).contains("intersections") || !is_list(content.text));
    let (list, places) = if is_swapped { (other, content.text) } else { (content.text, other) };
    let count = numbers::node_count(coordinates::count(places)? as u64, places)?;
    let mut map = GraphParts::new(Names::Numbered { first: 0, count }, Vec::new());
    coordinates::place_nodes(&mut map, places, &content.notes)?;
    map.edges = roads(&read_arcs(list, count, &content.notes)?, map.coordinates.as_deref().unwrap_or_default());
    Ok(Draft::new(World::Graph(Graph::from_parts(map)), Markers::default()))
}

/// A line for each node. A blank one is a node without roads, unless the count works out without it.
fn node_lines<'a>(text: &'a str, count: usize, notes: &Notes) -> Result<impl Iterator<Item = &'a str>, ParseError> {
    let is_blank = |line: &&str| line.trim().is_empty();
    // Two numbers and a slip are the first node's neighbours.
    let is_prose = |line: &&str| is_title(line) && !neighbours(line).all(numbers::is_numeral);
    let title = text::lines(text).take_while(|line| is_blank(line) || is_prose(line)).filter(is_prose).last();
    let list = title
        .map_or(text, |title| text::after(text, title).split_once('\n').map_or(&text[text.len()..], |(_, rest)| rest));
    let footer = text::lines(list).rev().take_while(|line| is_blank(line) || is_prose(line)).filter(is_prose).last();
    let list = footer.map_or(list, |footer| &list[..text::offset(list, footer)]);
    notes.pass_over(&text[..text::offset(text, list)]);
    text::filled_lines(list).filter(|line| text::is_comment(line)).for_each(|line| notes.pass_over(line));
    notes.pass_over(text::after(text, list));
    let lines = || text::lines(list).filter(|line| !text::is_comment(line.trim_start()));
    let (all, filled) = (lines().count(), lines().filter(|line| !is_blank(line)).count());
    let (above, below) = (lines().take_while(is_blank).count(), lines().rev().take_while(is_blank).count());
    let surplus = (all - below).saturating_sub(count);
    if filled != count && (all < count || surplus > above) {
        let (lines, places) = (words::counted((all - below) as u64, "line"), words::counted(count as u64, "place"));
        return Err(ParseError::at(
            list,
            format!("the list has {lines} for {places}; give each node one line in both files"),
        ));
    }
    if filled != count && surplus < above && all > surplus + count + 1 {
        return Err(ParseError::at(
            list,
            "a blank line could be a margin or a node without roads; remove those around the list",
        ));
    }
    let kept = lines().skip(if filled == count { 0 } else { surplus });
    Ok(kept.filter(move |line| filled != count || !is_blank(line)).take(count))
}

fn read_arcs(list: &str, count: u32, notes: &Notes) -> Result<Vec<(Node, Node)>, ParseError> {
    let mut arcs = Vec::new();
    for (from, line) in (0..).zip(node_lines(list, count as usize, notes)?) {
        if let Some((label, _)) = line.split_once(':').filter(|(label, _)| label.trim().parse() != Ok(from)) {
            return Err(ParseError::about(label, format_args!("is out of turn; this line belongs to node {from}")));
        }
        for field in neighbours(line) {
            let unknown =
                || ParseError::about(field, format_args!("is not a node; use a number from 0 to {}", count - 1));
            arcs.push((from, field.parse().ok().filter(|&to| to < count).ok_or_else(unknown)?));
        }
    }
    Ok(arcs)
}

/// A road that both its ends list is two-way.
fn roads(arcs: &[(Node, Node)], points: &[Point]) -> Vec<Edge> {
    let mut listed = arcs.to_vec();
    listed.sort_unstable();
    let road = |&(from, to): &(Node, Node)| {
        let one_way = listed.binary_search(&(to, from)).is_err();
        let weight = points[from as usize].distance(points[to as usize]);
        (one_way || from <= to).then_some(Edge { from, to, weight, one_way })
    };
    arcs.iter().filter_map(road).collect()
}
