//! From the lines of an edge list to a road map.

use std::cell::LazyCell;

use super::columns::Columns;
use super::direction::{DirectionColumn, RoadDirection};
use super::rows::TableRow;
use super::table::{LineKind, Table};
use super::{attributes, claim, nodes, places, write};
use crate::format::markers::Markers;
use crate::format::names::NameTable;
use crate::format::numbers::{self, Amounts};
use crate::format::{Content, Draft, Notes, ParseError, coordinates, text};
use crate::words;
use crate::world::{Edge, Node, World};

const LAYOUT: &str = "write two nodes and a weight, such as A,B,4";
/// How many of networkx's attributes are told apart.
const MOST_KEYS: usize = 64;
/// How many rows show what a column holds.
const SAMPLE: usize = 1000;

struct EdgeReader<'a, 'b> {
    content: &'b Content<'a>,
    table: &'b Table<'a>,
    /// The attributes that the file has, as if they were headings after `from` and `to`.
    keys: TableRow<'a>,
    /// For the rows with attributes, and for those without.
    columns: [Columns; 2],
    way_column: Option<DirectionColumn>,
    /// Whether `1.0` is a name beside `1.1`, and not a table's way of writing 1.
    has_decimal_names: &'b dyn Fn() -> bool,
    amounts: Amounts,
    names: NameTable,
    edges: Vec<Edge>,
    /// The lines of the first road and the last, and how many there are.
    roads: Option<([&'a str; 2], u64)>,
    /// The edges that have other lines just above them.
    breaks: Vec<usize>,
    /// The first road without a weight, and how many there are.
    unweighted: Option<(&'a str, u64)>,
}

pub(super) fn read(content: &Content) -> Result<Draft, ParseError> {
    let table = Table::of(content.text);
    if let Some(line) = claim::adjacency_line(content.text, &table) {
        let complaint =
            "looks like an adjacency list, which hedgerow does not read; write a line for each road, such as A,B,4";
        return Err(ParseError::about(line, complaint));
    }
    let has_decimal_names =
        LazyCell::new(|| table.nodes().any(|name| numbers::real(name).is_some_and(|n| n.fract() != 0.0)));
    let has_decimal_names = || *has_decimal_names;
    let mut reader = EdgeReader::new(content, &table, &has_decimal_names)?;
    let counts = reader.take_lines()?;
    let stated = reader.settle_counts(&counts)?;
    reader.note_doubts();
    let states_directions =
        reader.way_column.is_some() || reader.columns.iter().any(|columns| columns.reverse_weight.is_some());
    let EdgeReader { names, mut edges, amounts, roads, breaks, .. } = reader;
    amounts.finish(&content.notes)?;
    let names = names.into_names();
    if names.is_empty() {
        let first = table.lines().skip_while(|(line, _)| *line != LineKind::Headings).nth(1);
        return Err(
            first.map_or_else(|| ParseError::new(format!("it has no edges; {LAYOUT}")), |(_, row)| not_an_edge(&row))
        );
    }
    roads.map_or(Ok(()), |(lines, _)| places::check(&edges, &names, lines, &breaks, &content.notes))?;
    if !states_directions && !content.options.has_direction() {
        note_opposed_roads(&edges, &names, &content.notes);
    }
    let names = nodes::in_order(names, &mut edges, stated, content)?;
    Ok(Draft::new(
        World::Graph(coordinates::graph(names, edges, content.companion, &content.notes)?),
        Markers::default(),
    ))
}

/// `A,B,2` with `B,A,5` is likelier to be two directions than two roads.
fn note_opposed_roads(edges: &[Edge], names: &[String], notes: &Notes) {
    let roads = || edges.iter().filter(|edge| !edge.one_way);
    let mut back: Vec<_> =
        roads().filter(|edge| edge.from > edge.to).map(|edge| ((edge.to, edge.from), edge.weight.to_bits())).collect();
    back.sort_unstable();
    let is_opposed = |edge: &&Edge| {
        back.binary_search_by_key(&(edge.from, edge.to), |&(ends, _)| ends).is_ok()
            && back.binary_search(&((edge.from, edge.to), edge.weight.to_bits())).is_err()
    };
    if let Some(edge) = roads().filter(|edge| edge.from < edge.to).find(is_opposed) {
        let [from, to] = [edge.from, edge.to].map(|node| text::quoted(&names[node as usize]));
        notes.add(format!(
            "{from} to {to} and the way back differ in weight, yet both are two-way; if they are not, use --directed"
        ));
    }
}

fn not_an_edge(row: &TableRow) -> ParseError {
    let is_spaced = row.fields.len() > if row.attributes.is_some() { 2 } else { 3 };
    let hint =
        if is_spaced && !row.line.contains([',', ';', '\t']) { ", and put a name with spaces in quotes" } else { "" };
    ParseError::about(row.line, format_args!("is not an edge; {LAYOUT}{hint}"))
}

/// The keys of all the attributes in the file, as headings, on the line of the first.
fn keys<'a>(table: &Table<'a>, text: &str) -> TableRow<'a> {
    let mut keys = TableRow { fields: vec!["from".into(), "to".into()], ..TableRow::default() };
    let rows = text.contains('{').then(|| table.rows()).into_iter().flatten();
    for (key, _) in rows.filter_map(|row| row.attributes).flat_map(attributes::entries) {
        if keys.fields.len() < MOST_KEYS && !keys.fields[2..].contains(&key.into()) {
            keys.line = if keys.line.is_empty() { key } else { keys.line };
            keys.fields.push(key.into());
        }
    }
    keys
}

/// A row with its attributes as fields, each under its key.
fn spread<'a>(mut row: TableRow<'a>, keys: &TableRow) -> Result<TableRow<'a>, ParseError> {
    let Some(dictionary) = row.attributes else { return Ok(row) };
    if row.fields.len() != 2 {
        return Err(not_an_edge(&row));
    }
    row.fields.resize(keys.fields.len(), "".into());
    for (key, value) in attributes::entries(dictionary) {
        let too_many =
            || ParseError::about(key, format_args!("is past the limit of {MOST_KEYS} attributes; write fewer"));
        let column = keys.fields[2..].iter().position(|known| known == key).ok_or_else(too_many)?;
        row.fields[2 + column] = value.into();
    }
    Ok(row)
}

impl<'a, 'b> EdgeReader<'a, 'b> {
    fn new(
        content: &'b Content<'a>,
        table: &'b Table<'a>,
        has_decimal_names: &'b dyn Fn() -> bool,
    ) -> Result<Self, ParseError> {
        let (keys, plain) = (keys(table, content.text), table.columns.clone()?);
        let spread_rows = || table.rows().filter_map(|row| spread(row, &keys).ok());
        let mut keyed = Columns::PLAIN;
        let below =
            |line: &'a str| spread_rows().skip_while(move |row| row.line.as_ptr() <= line.as_ptr()).take(SAMPLE);
        if keys.fields.len() > 2 {
            let rows: Vec<TableRow> = spread_rows().filter(|row| row.attributes.is_some()).take(SAMPLE).collect();
            keyed = Columns::of_keys(&keys, &rows);
            keyed.account_for(&keys, &rows, "attribute", &content.notes);
        } else if let Some(headings) = &table.headings {
            plain.account_for(headings, &below(headings.line).collect::<Vec<_>>(), "column", &content.notes);
        }
        let way_column = [keyed, plain].into_iter().find_map(|columns| {
            let column = columns.one_way.or(columns.two_way)?;
            let values = spread_rows().filter_map(|row| row.field(column).map(str::to_owned));
            Some(DirectionColumn::new(columns.one_way.is_none(), values))
        });
        Ok(Self {
            content,
            table,
            keys,
            columns: [keyed, plain],
            way_column,
            has_decimal_names,
            amounts: Amounts::new("weight", table.delimiter == Some(';')),
            names: NameTable::default(),
            edges: Vec::new(),
            roads: None,
            breaks: Vec::new(),
            unweighted: None,
        })
    }

    /// Reads the roads, and returns the whole numbers above them, each with its line.
    fn take_lines(&mut self) -> Result<Vec<(u64, &'a str)>, ParseError> {
        let (mut counts, mut stray) = (Vec::new(), None);
        for (line, row) in self.table.lines() {
            if let Some(quote) = row.open_quote.filter(|_| line == LineKind::Road || row.line.contains('\n')) {
                return Err(ParseError::at(quote, "this quotation mark is never closed; close it, or remove it"));
            }
            match (line, self.roads) {
                (LineKind::Headings, Some(([first, _], _))) => {
                    return Err(ParseError::about(
                        first,
                        "stands above the headings; move it below them, or remove it",
                    ));
                }
                (LineKind::Headings, None) => {}
                (LineKind::Counts, _) => {
                    counts.extend(row.counts().into_iter().flatten().map(|count| (count, row.line)))
                }
                (LineKind::Road, _) => {
                    stray.take().map_or(Ok(()), Err)?;
                    self.take(spread(row, &self.keys)?)?;
                }
                (LineKind::Other, roads) => {
                    // Between two roads, a line that ends in a number is a road with a slip in it.
                    if roads.is_some() && !row.is_marked() && row.line.ends_with(|c: char| c.is_ascii_digit()) {
                        stray =
                            stray.or_else(|| Some(not_an_edge(&row)).filter(|_| !self.table.repeats_headings(&row)));
                    }
                    self.content.notes.pass_over(row.line);
                }
            }
        }
        Ok(counts)
    }

    fn take(&mut self, row: TableRow<'a>) -> Result<(), ParseError> {
        let columns = self.columns[usize::from(row.attributes.is_none())];
        let (Some(from), Some(to)) = (row.field(columns.from), row.field(columns.to)) else {
            return Err(not_an_edge(&row));
        };
        if self.table.has_fused_fields(&row) {
            return Err(not_an_edge(&row));
        }
        self.account_for_rest(&row, &columns)?;
        let ([first, last], count) = self.roads.unwrap_or(([row.line; 2], 0));
        if text::after(text::span(self.content.text, last, row.line), last).matches('\n').nth(1).is_some() {
            self.breaks.push(self.edges.len());
        }
        self.roads = Some(([first, row.line], count + 1));
        let (from, to) = (self.node(from), self.node(to));
        let (forward, backward) = self.weights(&row, &columns)?;
        let way = self.way(&row, &columns)?;
        match (forward.filter(|_| way != RoadDirection::Backward), backward.filter(|_| way != RoadDirection::Forward)) {
            (Some(weight), Some(back)) if weight == back => self.edges.push(Edge { from, to, weight, one_way: false }),
            (None, None) => self.content.notes.add_at(row.line, "this road is closed both ways, and is left out"),
            (forward, backward) => {
                self.edges.extend(forward.map(|weight| Edge { from, to, weight, one_way: true }));
                self.edges.extend(backward.map(|weight| Edge { from: to, to: from, weight, one_way: true }));
            }
        }
        Ok(())
    }

    /// Refuses or notes whatever a road's line has besides its columns.
    fn account_for_rest(&self, row: &TableRow, columns: &Columns) -> Result<(), ParseError> {
        let (notes, extra) = (&self.content.notes, row.fields.get(columns.count..).unwrap_or_default());
        if let Some(number) = extra.iter().find(|field| numbers::real(field).is_some()) {
            let complaint = "is a number too many; name the columns in a first line, such as from,to,weight, \
                             and write decimals with a point";
            let is_spaced_name = self.table.delimiter.is_none() && !row.is_number(2);
            return Err(if is_spaced_name { not_an_edge(row) } else { ParseError::about(number, complaint) });
        }
        if let Some(word) = extra.iter().find(|field| !field.is_empty()) {
            notes.add_at(word, format!("ignored {}, which has no column", text::quoted(word)));
        }
        if row.line.contains('\n') {
            notes.add_at(row.line, "a quoted field runs on to the next line, so these lines are one road");
        }
        if row.is_marked()
            && columns.from == 0
            && row.field(0).is_some_and(|name| !self.names.contains(name) && !self.table.is_node(name, row))
        {
            notes.add_at(row.line, format!("read {} as a road; if it is a comment, remove it", text::quoted(row.line)));
        }
        row.comment.inspect(|comment| notes.pass_over(comment));
        Ok(())
    }

    fn node(&mut self, field: &str) -> Node {
        let whole = numbers::without_point(field).filter(|_| !(self.has_decimal_names)());
        self.names.node(whole.unwrap_or_else(|| write::unguarded(field)))
    }

    /// The cost of going each way. With a column for the way back, a negative cost means that there is no such way.
    fn weights(&mut self, row: &TableRow<'a>, columns: &Columns) -> Result<(Option<f64>, Option<f64>), ParseError> {
        let mut signed = |column: Option<usize>| {
            let field = column.and_then(|column| row.field(column)).unwrap_or(&row.line[..0]);
            let is_closed = numbers::real(field).is_some_and(|weight| weight < 0.0);
            (!is_closed).then(|| self.amounts.read(field)).transpose()
        };
        if columns.reverse_weight.is_some() {
            return Ok((signed(columns.weight)?, signed(columns.reverse_weight)?));
        }
        let weight =
            columns.weight.and_then(|column| row.field(column)).map(|field| self.amounts.read(field)).transpose()?;
        if weight.is_none() {
            self.unweighted.get_or_insert((row.line, 0)).1 += 1;
        }
        Ok((weight.or(Some(1.0)), weight.or(Some(1.0))))
    }

    /// As its column says, else as its arrow does, else as the user does.
    fn way(&mut self, row: &TableRow, columns: &Columns) -> Result<RoadDirection, ParseError> {
        let field = columns.one_way.or(columns.two_way).and_then(|column| row.field(column));
        let stated = match field.zip(self.way_column.as_mut()) {
            // osm2pgrouting has values of its own there, but its costs say it all.
            Some((field, column)) if columns.reverse_weight.is_some() => {
                column.read(field, &self.content.notes).unwrap_or(None)
            }
            Some((field, column)) => column.read(field, &self.content.notes)?,
            None => None,
        };
        let is_directed = self.content.options.directed && columns.reverse_weight.is_none();
        Ok(stated.or(row.link.and_then(RoadDirection::of_link)).unwrap_or(if is_directed {
            RoadDirection::Forward
        } else {
            RoadDirection::Both
        }))
    }

    /// The number of nodes that the file states, if the numbers above the edges are counts and not the first edge.
    fn settle_counts(&mut self, counts: &[(u64, &'a str)]) -> Result<Option<(u64, &'a str)>, ParseError> {
        let found = self.roads.map_or(0, |(_, count)| count);
        let has_unweighted = self.unweighted.is_some_and(|(_, count)| count * 2 >= found);
        let fit_within = |count| nodes::fit_within(self.names.iter(), count);
        match *counts {
            [] => Ok(None),
            [(edges, _)] if edges == found && !fit_within(edges) => Ok(None),
            [nodes] => Ok(Some(nodes)),
            [nodes, (edges, line)] if edges == found && (fit_within(nodes.0) || !has_unweighted) => {
                if has_unweighted && line.as_ptr() == nodes.1.as_ptr() && self.names.iter().len() as u64 != nodes.0 {
                    self.content
                        .notes
                        .add_at(line, "took these for the counts of nodes and edges, and not for an edge");
                }
                Ok(Some(nodes))
            }
            [(from, line), (to, other)] if line.as_ptr() == other.as_ptr() && (has_unweighted || found == 0) => {
                let (from, to) = (self.names.node(&from.to_string()), self.names.node(&to.to_string()));
                self.edges.insert(0, Edge { from, to, weight: 1.0, one_way: self.content.options.directed });
                Ok(None)
            }
            [_, (edges, line)] => {
                let (promised, found) = (words::counted(edges, "edge"), words::grouped(found));
                let message =
                    format!("this line promises {promised}, but there are {found}; check that the file is whole");
                Err(ParseError::at(line, message))
            }
            [.., (_, line)] => Err(ParseError::about(line, format_args!("is neither a count nor an edge; {LAYOUT}"))),
        }
    }

    /// Notes what only the whole list shows: weights that are missing among others, and a road that may be a title.
    fn note_doubts(&self) {
        let (notes, Some((lines, roads))) = (&self.content.notes, self.roads) else { return };
        let has_heading =
            self.table.headings.is_some() && self.keys.fields.len() == 2 && self.columns[1].weight.is_some();
        match self.unweighted {
            Some((line, 1)) if roads > 1 || has_heading => notes.add_at(line, "this road has no weight, so it costs 1"),
            Some((line, count)) if count < roads || has_heading => {
                let others = words::counted(count - 1, "other");
                notes.add_at(line, format!("this road and {others} have no weight, so each costs 1"));
            }
            _ => {}
        }
        if self.table.has_doubtful_tabs {
            notes.add_at(lines[0], "took the numbers for parts of names; if they are weights, put a tab before each");
        }
        // A line such as `Road Map 2024` or `Parent,Child` has the shape of a road, but no other road meets it.
        let may_be_words =
            self.table.headings.is_none() && (self.table.delimiter.is_none() || self.unweighted.is_some());
        for (line, lone) in lines.into_iter().zip([self.edges.first(), self.edges.last()]) {
            let Some(lone) = lone
                .filter(|_| may_be_words && roads > 2 && text::has_long_word(line.split('{').next().unwrap_or(line)))
            else {
                continue;
            };
            let meets = |edge: &&Edge| [edge.from, edge.to].iter().any(|node| [lone.from, lone.to].contains(node));
            if self.edges.iter().filter(meets).count() == 1 {
                let road = text::quoted(line);
                notes.add_at(
                    line,
                    format!("read {road} as a road, though no other meets it; if it is not one, remove it"),
                );
            }
        }
    }
}
