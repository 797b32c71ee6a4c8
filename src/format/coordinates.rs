//! The file that says where a road map's nodes are.

use std::collections::HashMap;

use super::{ParseError, grid, numbers, text};
use crate::world::{Names, Node, Point};

/// One line: `x y`, `id x y` or DIMACS's `v id x y`.
pub(super) struct Place<'a> {
    pub(super) id: Option<&'a str>,
    pub(super) point: Point,
}

fn fields(line: &str) -> Vec<&str> {
    let line = line.trim_matches(['[', ']', '(', ')', ',', ';']);
    let has_decimal_commas = grid::is_spaced(line) && !line.contains(['.', '"']) && !line.contains(char::is_alphabetic);
    let mark = [';', '\t', ','].into_iter().find(|&mark| line.contains(mark) && (mark != ',' || !has_decimal_commas));
    let fields = text::split_unquoted(line, |c| mark.map_or(c.is_whitespace(), |mark| c == mark));
    fields.map(|field| field.trim().trim_matches('"')).filter(|field| !field.is_empty()).take(8).collect()
}

pub(super) fn place(line: &str) -> Option<Place<'_>> {
    let (id, x, y) = match fields(line)[..] {
        [x, y] => (None, x, y),
        ["v", id, x, y] => (Some(id), x, y),
        ["p", "aux", ..] => return None,
        [id, ref rest @ ..] => {
            let pair = rest.windows(2).find(|pair| pair.iter().all(|field| numbers::real(field).is_some()))?;
            (Some(id), pair[0], pair[1])
        }
        [] => return None,
    };
    Some(Place { id, point: Point { x: numbers::real(x)?, y: numbers::real(y)? } })
}

pub(super) fn read(text: &str) -> Result<Vec<Place<'_>>, ParseError> {
    let is_dimacs = text::head(text).any(|line| line.starts_with("p aux") || line.starts_with("v 1 "));
    let is_note = |line: &str| text::is_comment(line) || is_dimacs && !line.starts_with('v') || fields(line).is_empty();
    let (mut places, mut is_latitude_first) = (Vec::new(), false);
    for line in text::filled_lines(text).filter(|line| !is_note(line)) {
        match place(line) {
            Some(Place { id, point: Point { x, y } }) if is_latitude_first => {
                places.push(Place { id, point: Point { x: y, y: x } })
            }
            Some(place) => places.push(place),
            None if places.is_empty()
                && line.contains(char::is_alphabetic)
                && !line.starts_with(|c: char| c.is_ascii_digit()) =>
            {
                let heading = text::folded(line);
                is_latitude_first = heading
                    .find("lat")
                    .zip(heading.find("lon").or(heading.find("lng")))
                    .is_some_and(|(lat, lon)| lat < lon);
            }
            None => return Err(ParseError::about(line, "is not a node's place; write its x and y")),
        }
    }
    Ok(places)
}

/// A point for each node. Lines without an id are in the nodes' order, and those of other nodes are passed over.
pub(super) fn of_nodes(text: &str, names: &Names) -> Result<Vec<Point>, ParseError> {
    let places = read(text)?;
    let (count, name) = (names.count(), |node: usize| names.of(node as Node));
    let is_in_order = |(node, place): (usize, &Place)| place.id.is_none_or(|id| id == name(node));
    if places.len() == count && places.iter().enumerate().all(is_in_order) {
        return Ok(places.into_iter().map(|place| place.point).collect());
    }
    let by_id: HashMap<&str, Point> = places.iter().filter_map(|place| Some((place.id?, place.point))).collect();
    let missing = |name: &str| {
        ParseError::at(
            text,
            format!("there is no place for node {}; give a line with the id, x and y of each node", text::quoted(name)),
        )
    };
    (0..count).map(name).map(|name| by_id.get(name.as_str()).copied().ok_or_else(|| missing(&name))).collect()
}
