//! From the lines of an edge list to a road map.

use std::cell::LazyCell;

use super::attributes::{keys, spread};
use super::columns::Columns;
use super::direction::{self, DirectionColumn, RoadDirection};
use super::rows::{self, LAYOUT, TableRow, not_an_edge};
use super::table::{LineKind, Table};
use super::{doubts, nodes, places, write};
use crate::format::markers::Markers;
use crate::format::names::NameTable;
use crate::format::numbers::{self, Amounts};
use crate::format::{Content, Draft, Flag, ParseError, coordinates, text};
use crate::words;
use crate::world::{Edge, Node, World};

/// How many rows show what a column holds.
const SAMPLE: usize = 1000;

struct EdgeReader<'a, 'b, 'c> {
    content: &'b Content<'c>,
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
    content.array().map_or(Ok(()), |array| array.check(content))?;
    let text = rows::text_of(content);
    let table = Table::of(&text, content.options.columns.as_deref().map(Columns::parse).transpose()?);
    let has_decimal_names =
        LazyCell::new(|| table.nodes().any(|name| numbers::real(name).is_some_and(|n| n.fract() != 0.0)));
    let has_decimal_names = || *has_decimal_names;
    let mut reader = EdgeReader::new(content, &table, &has_decimal_names)?;
    let counts = reader.take_lines()?;
    let stated = reader.settle_counts(&counts)?;
    reader.check_weights()?;
    let states_directions =
        reader.way_column.is_some() || reader.columns.iter().any(|columns| columns.reverse_weight.is_some());
    let EdgeReader { names, mut edges, amounts, roads, breaks, unweighted, .. } = reader;
    amounts.finish(&content.notes)?;
    let names = names.into_names();
    if names.is_empty() {
        let first = table.lines().skip_while(|(line, _)| *line != LineKind::Headings).nth(1);
        return Err(
            first.map_or_else(|| ParseError::new(format!("it has no edges; {LAYOUT}")), |(_, row)| not_an_edge(&row))
        );
    }
    if let Some((lines, _)) = roads {
        places::check(&edges, &names, lines, &breaks, content)?;
        doubts::check_lines(&table, &edges, lines, unweighted.is_some(), content)?;
    }
    if !states_directions && !content.options.has_direction() && edges.iter().all(|edge| !edge.one_way) {
        direction::heed_aside(false, content)?;
        doubts::opposed_roads(&edges, &names).map_or(Ok(()), |question| direction::ask(question, content))?;
    }
    let names = nodes::in_order(names, &mut edges, stated, content)?;
    Ok(Draft::new(
        World::Graph(coordinates::graph(names, edges, content.companion, &content.notes)?),
        Markers::default(),
    ))
}

impl<'a, 'b, 'c> EdgeReader<'a, 'b, 'c> {
    fn new(
        content: &'b Content<'c>,
        table: &'b Table<'a>,
        has_decimal_names: &'b dyn Fn() -> bool,
    ) -> Result<Self, ParseError> {
        let (keys, plain) = (keys(table), table.columns.clone()?);
        let spread_rows = || table.rows().filter_map(|row| spread(row, &keys).ok());
        let mut keyed = Columns::PLAIN;
        let below =
            |line: &'a str| spread_rows().skip_while(move |row| row.line.as_ptr() <= line.as_ptr()).take(SAMPLE);
        if content.options.columns.is_some() {
            keyed = plain;
        } else if keys.fields.len() > 2 {
            let rows: Vec<TableRow> = spread_rows().filter(|row| row.attributes.is_some()).take(SAMPLE).collect();
            keyed = Columns::of_keys(&keys, &rows);
            keyed.account_for(&keys, &rows, "attribute", &content.notes);
        } else if let Some(headings) = &table.headings {
            plain.account_for(headings, &below(headings.line).collect::<Vec<_>>(), "column", &content.notes);
        }
        let mut way_column = None;
        let ways = [keyed, plain].into_iter().find_map(|columns| Some((columns, columns.one_way.or(columns.two_way)?)));
        if let Some((columns, column)) = ways {
            let values = || spread_rows().filter_map(|row| row.field(column).map(str::to_owned));
            let way_column = way_column.insert(DirectionColumn::new(columns.one_way.is_none(), values()));
            way_column.has_b |= columns.has_directions;
            way_column.has_truths = content.options.columns.is_some() || columns.one_way.is_none();
            if !way_column.has_b && !way_column.has_truths && values().any(|value| value == "T" || value == "F") {
                let question = ParseError::doubt("T and F could be true and false, or directions");
                let question = question.offer("T is one-way, F two-way", columns.flag());
                return Err(
                    question.offer("F is forward, T backward", Columns { has_directions: true, ..columns }.flag())
                );
            }
        }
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
        if text::after(text::span(self.table.text, last, row.line), last).matches('\n').nth(1).is_some() {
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
        // The user has named the columns that count.
        let extra = if self.content.options.columns.is_some() { &[] } else { extra };
        let wide = Columns { count: row.fields.len(), ..*columns };
        if let Some(number) = extra.iter().find(|field| numbers::real(field).is_some()) {
            if self.table.delimiter.is_none() && !row.is_number(2) {
                return Err(not_an_edge(row));
            }
            let error = ParseError::about(number, "is a number too many for a road");
            if self.roads.is_some() || self.table.headings.is_some() {
                return Err(error);
            }
            let error =
                error.offer("the first column is an id", Columns { from: 1, to: 2, weight: Some(3), ..wide }.flag());
            return Err(wide.offer_weights(error, &Vec::from_iter(2..wide.count), None));
        } else if let Some(word) = extra.first().filter(|word| direction::is_spelled_out(word)) {
            let error = ParseError::about(word, "has no column, but may say which way the road runs");
            return Err(error
                .offer("it does", Columns { one_way: Some(columns.count), ..wide }.flag())
                .offer("it does not", wide.flag()));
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
            notes.add_at(
                row.line,
                format!("read {} as a road to a dead end, and not as a comment", text::quoted(row.line)),
            );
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
            Some((field, column)) if columns.reverse_weight.is_some() => column.read(field).unwrap_or(None),
            Some((field, column)) => column.read(field)?,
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
        let may_be_edge = matches!(*counts, [(nodes, line), (edges, other)]
            if has_unweighted && line.as_ptr() == other.as_ptr() && self.names.iter().len() as u64 != nodes
                && [nodes, edges].iter().all(|node| self.names.contains(&node.to_string())));
        let is_edge = may_be_edge && self.content.options.columns.is_some();
        match *counts {
            [] => Ok(None),
            [(edges, _)] if edges == found && !fit_within(edges) => Ok(None),
            [nodes] => Ok(Some(nodes)),
            [nodes, (edges, line)] if edges == found && (fit_within(nodes.0) || !has_unweighted) && !is_edge => {
                if may_be_edge && self.content.options.lines.is_none() {
                    let question = ParseError::doubt("this line could count the nodes and edges, or be an edge");
                    let question =
                        question.placed(line).offer("it counts", [self.content.only(self.content.text.trim())]);
                    return Err(question.offer("it is an edge", [Flag::Columns("from,to".into())]));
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

    /// Refuses a weight that is missing among others, since any that was made up could decide the route.
    fn check_weights(&self) -> Result<(), ParseError> {
        let Some(((line, count), (_, roads))) = self.unweighted.zip(self.roads) else { return Ok(()) };
        if count == roads {
            return Ok(());
        }
        let columns = self.columns[usize::from(self.keys.fields.len() == 2)];
        let error = ParseError::at(line, "this road has no weight, though others have; give it one");
        Err(columns.offer_weights(error, &[], None))
    }
}
