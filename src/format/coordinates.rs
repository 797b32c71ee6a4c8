//! The file that says where a road map's nodes are, and perhaps what their estimates are.

use super::node_table::{self, NodeFinder};
use super::numbers::{self, Amounts};
use super::{Notes, ParseError, text};
use crate::world::{Edge, Graph, GraphParts, LatLon, Names, Node, Point};

const LONGITUDES: [&str; 5] = ["lon", "lng", "long", "longitude", "londeg"];
const LATITUDES: [&str; 3] = ["lat", "latitude", "latdeg"];
const XS: [&str; 7] = ["x", "xcoord", "xcoordinate", "coordx", "xpos", "posx", "easting"];
const YS: [&str; 7] = ["y", "ycoord", "ycoordinate", "coordy", "ypos", "posy", "northing"];

/// One line: `x y`, `id x y` or DIMACS's `v id x y`.
#[derive(Clone, Copy)]
pub(super) struct NodePlace<'a> {
    pub(super) id: Option<&'a str>,
    point: Point,
    estimate: Option<f64>,
}

/// What a line of headings says about the lines below it.
struct Headings<'a> {
    line: &'a str,
    fields: Vec<&'a str>,
    x: usize,
    y: usize,
    is_globe: bool,
    estimate: Option<usize>,
    id: Option<usize>,
}

impl<'a> Headings<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let fields = node_table::fields(line.trim_start_matches(['#', '%', '/', ' ']));
        let headings: Vec<String> = fields.iter().map(|field| node_table::heading(field)).collect();
        // `stop_lat` and `x_km` have the word that counts in them.
        let has_word = |field: &str, names: &[&str]| {
            field.split(['_', ' ', '.']).any(|word| names.contains(&&*text::folded(word)))
        };
        let column = |names: &[&str]| {
            let exact = headings.iter().position(|heading| names.contains(&heading.as_str()));
            exact.or_else(|| fields.iter().position(|field| has_word(field, names)))
        };
        let globe = column(&LONGITUDES).zip(column(&LATITUDES));
        let (x, y) = globe.or_else(|| column(&XS).zip(column(&YS))).filter(|(x, y)| x != y)?;
        let estimate = headings.iter().position(|heading| node_table::is_estimate_heading(heading));
        Some(Self { line, fields, x, y, is_globe: globe.is_some(), estimate, id: None })
    }

    fn other_columns(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.fields.len()).filter(|&column| column != self.x && column != self.y && Some(column) != self.estimate)
    }

    /// The ids are in the column that names the most nodes: the first such, unless it is pandas's nameless index.
    fn choose_id(&mut self, lines: &[&str], finder: Option<&NodeFinder>) {
        let rows: Vec<_> = lines.iter().take(1000).map(|line| node_table::fields(line)).collect();
        let is_node = |id: &&&str| finder.is_some_and(|finder| finder.find(id).is_some());
        let hits = |column: usize| rows.iter().filter_map(|row| row.get(column)).filter(is_node).count();
        let rank = |&column: &usize| (hits(column), !self.fields[column].is_empty(), std::cmp::Reverse(column));
        self.id = self.other_columns().max_by_key(rank);
    }

    /// A sentence such as "Latitude and longitude" has the words of headings, but not their columns.
    fn lines_up_with(&self, lines: &[&str]) -> bool {
        lines.iter().take(20).any(|line| node_table::fields(line).len() == self.fields.len())
    }

    fn place(&self, line: &'a str, amounts: &mut Amounts) -> Result<NodePlace<'a>, ParseError> {
        let mut fields = node_table::fields(line);
        let surplus = fields.len().saturating_sub(self.fields.len());
        if surplus > 0 && !is_spaced_name(line, fields[0]) {
            return Err(ParseError::about(
                line,
                "has more fields than there are headings; quote a name that has a comma",
            ));
        }
        if surplus > 0 {
            let name = text::span(line, fields[0], fields[surplus]);
            fields.splice(..=surplus, [name]);
        }
        let field = |column: usize| fields.get(column).copied().unwrap_or(&line[line.len()..]);
        let (x, y) = numbers::real(field(self.x)).zip(numbers::real(field(self.y))).ok_or_else(|| not_a_place(line))?;
        let estimate = self.estimate.map(|column| amounts.read(field(column))).transpose()?;
        Ok(NodePlace { id: self.id.map(field), point: Point { x, y }, estimate })
    }

    fn places(
        mut self,
        lines: &[&'a str],
        finder: Option<&NodeFinder>,
        notes: &Notes,
    ) -> Result<Vec<NodePlace<'a>>, ParseError> {
        self.choose_id(lines, finder);
        self.note_unused(notes);
        let mut amounts = Amounts::new("estimate", self.line.contains(';'));
        let places = lines.iter().map(|line| self.place(line, &mut amounts)).collect::<Result<_, _>>()?;
        amounts.finish(notes).map(|()| places)
    }

    fn note_unused(&self, notes: &Notes) {
        let unused = self.other_columns().filter(|&column| Some(column) != self.id).map(|column| self.fields[column]);
        let unused: Vec<&str> = unused.filter(|heading| !heading.is_empty()).collect();
        if !unused.is_empty() {
            notes.add_at(self.line, format!("ignored the columns {}", text::listed(unused)));
        }
    }
}

/// A line that has no headings above it.
pub(super) fn place(line: &str) -> Option<NodePlace<'_>> {
    place_and_rest(line).map(|(place, _)| place)
}

/// Also gives the first field that is not used.
fn place_and_rest(line: &str) -> Option<(NodePlace<'_>, Option<&str>)> {
    let mut fields = node_table::fields(line);
    fields.retain(|field| !field.is_empty());
    let (id, x, y, unused) = match fields[..] {
        [x, y] => (None, x, y, None),
        ["v", id, x, y] => (Some(id), x, y, None),
        ["p", "aux", ..] | [] => return None,
        [id, ref rest @ ..] => {
            let at = rest.windows(2).position(|pair| pair.iter().all(|field| numbers::real(field).is_some()))?;
            let is_spaced_name = at > 0 && is_spaced_name(line, id);
            let unused = rest[..if is_spaced_name { 0 } else { at }].first().or(rest.get(at + 2)).copied();
            (Some(if is_spaced_name { text::span(line, id, rest[at - 1]) } else { id }), rest[at], rest[at + 1], unused)
        }
    };
    Some((NodePlace { id, point: Point { x: numbers::real(x)?, y: numbers::real(y)? }, estimate: None }, unused))
}

/// Whether a line's first field may be only the first word of a name, such as Rimnicu Vilcea.
fn is_spaced_name(line: &str, first: &str) -> bool {
    !line.contains([',', ';', '\t', '|', '"']) && numbers::real(first).is_none()
}

fn not_a_place(line: &str) -> ParseError {
    ParseError::about(line, "is not a node's place; write its x and y")
}

fn places_without_headings<'a>(
    lines: &[&'a str],
    is_y_first: bool,
    notes: &Notes,
) -> Result<Vec<NodePlace<'a>>, ParseError> {
    let (mut places, mut first_unused) = (Vec::with_capacity(lines.len()), None);
    for line in lines {
        let (mut place, unused) = place_and_rest(line).ok_or_else(|| not_a_place(line))?;
        if is_y_first {
            place.point = Point { x: place.point.y, y: place.point.x };
        }
        first_unused = first_unused.or(unused);
        places.push(place);
    }
    if let Some(field) = first_unused {
        notes.add_at(
            field,
            format!("ignored the column of {}; headings such as id,x,y,h name the columns", text::quoted(field)),
        );
    }
    Ok(places)
}

/// The headings, and the lines that should each be a place. Titles and comments are noted.
fn split<'a>(text: &'a str, finder: Option<&NodeFinder>, notes: &Notes) -> (Option<Headings<'a>>, Vec<&'a str>) {
    let is_dimacs = text::head(text).any(|line| line.starts_with("p aux") || line.starts_with("v 1 "));
    let is_node = |place: NodePlace| finder.zip(place.id).is_some_and(|(finder, id)| finder.find(id).is_some());
    let has_numbers = |line| node_table::fields(line).into_iter().filter_map(numbers::real).nth(1).is_some();
    // The first row may have lost a number, but it still names its node.
    let is_row = |line: &str, has_headings: bool| {
        let fields = node_table::fields(line);
        let is_name = |field: &&str| finder.is_some_and(|finder| finder.find(field).is_some());
        let has_shape = match fields[..] {
            _ if has_headings && line.contains([',', ';', '\t']) => fields.iter().any(is_name),
            [id, x, y] => {
                is_name(&id) && (numbers::is_numeral(x) || numbers::is_numeral(y) && !is_spaced_name(line, id))
            }
            _ => false,
        };
        has_shape && Headings::of(line).is_none()
    };
    let (mut headings, mut lines) = (None, Vec::new());
    for line in text::filled_lines(text).filter(|line| line.contains(char::is_alphanumeric)) {
        let is_title = || lines.is_empty() && !has_numbers(line) && !line.starts_with(|c: char| c.is_ascii_digit());
        if is_dimacs && line.starts_with(['c', 'p']) {
            // DIMACS's own comments, and its count.
        } else if is_title() && !is_row(line, headings.is_some()) {
            let displaced = Headings::of(line).map_or(Some(line), |new| headings.replace(new).map(|old| old.line));
            displaced.inspect(|line| notes.pass_over(line));
        } else if is_dimacs && !line.starts_with('v') || text::is_comment(line) && !place(line).is_some_and(is_node) {
            notes.pass_over(line);
        } else {
            lines.push(line);
        }
    }
    (headings, lines)
}

/// The places in a file, and whether its headings call them longitude and latitude.
fn read<'a>(
    text: &'a str,
    finder: Option<&NodeFinder>,
    notes: &Notes,
) -> Result<(Vec<NodePlace<'a>>, bool), ParseError> {
    let (headings, lines) = split(text, finder, notes);
    let is_globe = headings.as_ref().is_some_and(|headings| headings.is_globe);
    let places = match headings {
        Some(headings) if headings.lines_up_with(&lines) => headings.places(&lines, finder, notes),
        other => places_without_headings(&lines, other.is_some_and(|headings| headings.y < headings.x), notes),
    };
    Ok((places?, is_globe))
}

/// How many places a file has.
pub(super) fn count(text: &str) -> Result<usize, ParseError> {
    Ok(read(text, None, &Notes::default())?.0.len())
}

/// A road map, with the places in a file of coordinates if there is one.
pub(super) fn graph(names: Names, edges: Vec<Edge>, places: Option<&str>, notes: &Notes) -> Result<Graph, ParseError> {
    let mut map = GraphParts::new(names, edges);
    places.map_or(Ok(()), |places| place_nodes(&mut map, places, notes))?;
    Ok(Graph::from_parts(map))
}

/// Gives each node of a map its place. Lines without an id are in the nodes' order.
pub(super) fn place_nodes(map: &mut GraphParts, text: &str, notes: &Notes) -> Result<(), ParseError> {
    let finder = NodeFinder::new(&map.names);
    let (places, is_globe) = read(text, Some(&finder), notes)?;
    let is_in_order = |(node, place): (Node, &NodePlace)| place.id.is_none_or(|id| finder.find(id) == Some(node));
    let value = |place: &NodePlace| (place.point, place.estimate);
    let values = if places.len() == map.names.count() && (0..).zip(&places).all(is_in_order) {
        if matches!(map.names, Names::Listed(_)) && places.iter().any(|place| place.id.is_none()) {
            notes.add_at(text, "it has no ids, so its places go to the nodes in the order that the map has them");
        }
        places.iter().map(value).collect()
    } else {
        let rows = places.iter().filter_map(|place| Some((place.id?, value(place))));
        finder.values(rows, text, ["place", "the id, x and y"], notes)?
    };
    let (points, estimates): (Vec<Point>, Vec<Option<f64>>) = values.into_iter().unzip();
    map.estimates = estimates.into_iter().collect::<Option<_>>().or(map.estimates.take());
    match is_globe.then(|| LatLon::of_all(&points)) {
        Some(Some(places)) => map.place_on_globe(places),
        globe => {
            globe.inspect(|_| {
                notes.add_at(text, "its latitudes and longitudes are not all degrees, so the map is flat")
            });
            map.coordinates = Some(points);
        }
    }
    Ok(())
}
