//! An adjacency matrix: the number in row `i` and column `j` is the weight of the road from `i` to `j`.

use std::borrow::Cow;

use super::edges::rows::{self, TableRow};
use super::grid::{self, Separator};
use super::markers::Markers;
use super::names::NameTable;
use super::numbers::{self, Amounts};
use super::{Claim, Content, Draft, Format, Notes, ParseError, coordinates, text};
use crate::words;
use crate::world::{Edge, Names, Node, World};

pub(super) static FORMAT: Format = Format {
    name: "matrix",
    summary: "an adjacency matrix: a row and a column a node",
    takes: &["--coords", "--directed"],
    recognise,
    read,
    writer: None,
};

/// How far down the names of the columns may stand.
const MOST_TITLES: usize = 20;

fn recognise(content: &Content) -> Claim {
    if let Some(labels) = Labels::of_both_sides(content.text) {
        // Rows and columns that are only numbered could be those of any grid.
        return if labels.names.iter().all(|name| numbers::whole(name).is_some()) {
            Claim::Possible
        } else {
            Claim::Sure
        };
    }
    if Labels::of_one_side(content.text).is_some() {
        return Claim::Possible;
    }
    let Ok(grid) = content.grid() else { return Claim::No };
    let has_no_loop = |(index, row)| grid.fields(row).nth(index).is_some_and(is_no_road);
    let is_square = || grid.rows().next().is_some_and(|row| grid.fields(row).count() == grid.rows().count());
    if grid.is_numeric() && grid.rows().enumerate().all(has_no_loop) && is_square() {
        Claim::Possible
    } else {
        Claim::No
    }
}

pub(super) fn is_no_road(cell: &str) -> bool {
    numbers::real(cell) == Some(0.0) || is_blank(cell)
}

/// Whether a cell says in some other way than 0 that there is no road.
fn is_blank(cell: &str) -> bool {
    ["", "-", "–", ".", "x", "X", "nan", "NaN", "NA", "None", "null"].contains(&cell)
        || numbers::is_infinite(cell)
        || cell.starts_with('-') && numbers::real(cell) == Some(-1.0)
}

/// Here a dash after a row's name is a cell, and not the sign between two nodes.
fn table_rows(text: &str, delimiter: Option<char>) -> impl Iterator<Item = TableRow<'_>> {
    rows::all(text, delimiter).map(|mut row| {
        if let Some(dash) = row.link.take() {
            row.fields.insert(1, dash.into());
        }
        row
    })
}

fn is_weight(cell: &str) -> bool {
    is_blank(cell) || numbers::is_numeral(cell)
}

fn is_text(name: &str) -> bool {
    name.contains(char::is_alphabetic) && !is_weight(name)
}

/// The delimiter and the first rows.
fn top(text: &str) -> Option<(Option<char>, Vec<TableRow<'_>>)> {
    let head = &text[..text::offset(text, text::head(text).take(MOST_TITLES).last()?)];
    let head = &text[..text[head.len()..].find('\n').map_or(text.len(), |end| head.len() + end)];
    let delimiter = rows::delimiter(head);
    Some((delimiter, table_rows(head, delimiter).collect()))
}

/// The names of the nodes, and the rows that they are for.
struct Labels<'a> {
    delimiter: Option<char>,
    names: Vec<Cow<'a, str>>,
    /// The text above the matrix, and that from its first row of weights.
    parts: (&'a str, &'a str),
    has_row_names: bool,
}

impl<'a> Labels<'a> {
    /// The first row whose names come again at the start of the two rows below it.
    fn of_both_sides(text: &'a str) -> Option<Self> {
        let (delimiter, rows) = top(text)?;
        rows.windows(3).find_map(|rows| {
            let has_corner = [false, true].into_iter().find(|&has_corner| {
                let names = &rows[0].fields[usize::from(has_corner)..];
                let is_its_row = |(name, row): (_, &TableRow)| {
                    row.fields.first() == Some(name) && row.fields.len() <= names.len() + 1
                };
                let has_weights = |row: &TableRow| {
                    row.fields[1..].iter().filter(|cell| !is_weight(cell)).count() * 2 < row.fields.len()
                };
                // A first row of numbers labels the columns only beside an empty corner or a word.
                let are_numbers = names.iter().all(|name| numbers::whole(name).is_some());
                let are_names = names.iter().all(|name| is_text(name))
                    || has_corner && rows[0].field(0).is_none_or(|corner| are_numbers && is_text(corner));
                let is_full = delimiter.is_some() || rows[1].fields.len() == names.len() + 1;
                names.len() > 1
                    && names[0] != names[1]
                    && are_names
                    && is_full
                    && names.iter().zip(&rows[1..]).all(is_its_row)
                    && rows[1..].iter().all(has_weights)
            })?;
            let names = rows[0].fields[usize::from(has_corner)..].to_vec();
            Some(Self { delimiter, names, parts: text::lines_around(text, rows[0].line), has_row_names: true })
        })
    }

    /// Names over the columns or before the rows of a square. If it has both, they disagree, and the columns' count.
    fn of_one_side(text: &'a str) -> Option<Self> {
        let (delimiter, rows) = top(text)?;
        let are_cells = |cells: &[Cow<str>]| cells.iter().all(|cell| is_blank(cell) || numbers::real(cell).is_some());
        let first =
            rows.iter().position(|row| row.fields.len() > 2 && !row.is_marked() && are_cells(&row.fields[1..]))?;
        let (above, has_row_names) = (text::lines_around(text, rows[first].line).0, is_text(&rows[first].fields[0]));
        let skipped = usize::from(has_row_names);
        let is_row = |row: &TableRow| {
            row.fields.first().is_some_and(|first| is_text(first) == has_row_names && are_cells(&row.fields[skipped..]))
        };
        let side = rows[first..].iter().take_while(|row| is_row(row)).map(|row| row.fields.len() - skipped).max()?;
        let body = table_rows(&text[above.len()..], delimiter).take_while(is_row);
        let row_names: Vec<_> = body.take(side + 1).map(|mut row| row.fields.swap_remove(0)).collect();
        let heading = rows[..first].last().and_then(|row| {
            let corner = row.fields.len().checked_sub(side).filter(|&corner| corner <= skipped)?;
            // Among spaces, a title may have as many words as there are columns.
            let may_be_title =
                row.is_marked() || delimiter.is_none() && !has_row_names && text::has_long_word(row.line);
            let names = Some(&row.fields[corner..])
                .filter(|names| !may_be_title && names.iter().all(|name| name.contains(char::is_alphabetic)))?;
            Some((names.to_vec(), text::lines_around(text, row.line)))
        });
        let is_square = row_names.len() == side;
        let (names, parts) = heading.or(has_row_names.then(|| (row_names, text.split_at(above.len()))))?;
        is_square.then_some(Self { delimiter, names, parts, has_row_names })
    }
}

/// Collects the roads, so that memory follows them and not the square of the nodes.
struct MatrixCells<'a> {
    amounts: Amounts,
    /// One-way, row by row.
    arcs: Vec<Edge>,
    /// The first 0, and whether any cell has another way to say that there is no road.
    zero: Option<&'a str>,
    has_blanks: bool,
}

impl<'a> MatrixCells<'a> {
    fn new(has_semicolons: bool) -> Self {
        Self { amounts: Amounts::new("weight", has_semicolons), arcs: Vec::new(), zero: None, has_blanks: false }
    }

    /// `line` is where a note on the cell points.
    fn add(&mut self, cell: &str, line: &'a str, from: Node, to: Node) -> Result<(), ParseError> {
        if is_blank(cell) {
            self.has_blanks |= from != to;
            return Ok(());
        }
        let weight = self.amounts.read(cell)?;
        self.zero = self.zero.or((weight == 0.0 && from != to).then_some(line));
        self.arcs.extend((weight > 0.0).then_some(Edge { from, to, weight, one_way: true }));
        Ok(())
    }

    fn finish(self, notes: &Notes) -> Result<Vec<Edge>, ParseError> {
        if let Some(zero) = self.zero.filter(|_| self.has_blanks) {
            notes.add_at(zero, "took 0 for no road, though other cells say that in another way");
        }
        self.amounts.finish(notes).map(|()| self.arcs)
    }
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let (names, arcs) = match Labels::of_both_sides(content.text).or_else(|| Labels::of_one_side(content.text)) {
        Some(labels) => labelled(content, &labels)?,
        None => bare(content)?,
    };
    let edges = if content.options.directed { arcs } else { roads(&arcs) };
    let is_triangle = |is_upper: bool| edges.iter().all(|edge| edge.one_way && (edge.from < edge.to) == is_upper);
    if !content.options.has_direction() && !edges.is_empty() && (is_triangle(true) || is_triangle(false)) {
        content.notes.add("only one half of the matrix is filled, so every road is one-way; mirror it if they are not");
    }
    let graph = coordinates::graph(names, edges, content.companion, &content.notes)?;
    Ok(Draft::new(World::Graph(graph), Markers::default()))
}

fn bare(content: &Content) -> Result<(Names, Vec<Edge>), ParseError> {
    let grid = content.grid()?;
    let (mut cells, side) = (MatrixCells::new(grid.separator == Separator::Mark(';')), grid.rows().count() as u32);
    let (size, ..) =
        grid.numbers(&content.notes, |cell, index, _| cells.add(cell, cell, index / side, index % side))?;
    if size.width() != size.height() {
        let (rows, columns) = (words::counted(side.into(), "row"), words::counted(size.width().into(), "column"));
        return Err(ParseError::new(format!("the matrix has {rows} and {columns}; give each node one of each")));
    }
    let across = grid.rows().take(1).flat_map(|row| grid.fields(row));
    let down = grid.rows().filter_map(|row| grid.fields(row).next());
    if side > 3 && grid::counts_up(across.skip(1)) && grid::counts_up(down.skip(1)) {
        content
            .notes
            .add("took the first row and column for weights; if they are labels, write a word in their corner");
    }
    Ok((Names::Numbered { first: 0, count: side }, cells.finish(&content.notes)?))
}

fn labelled(content: &Content, labels: &Labels) -> Result<(Names, Vec<Edge>), ParseError> {
    let ((above, below), skipped) = (labels.parts, usize::from(labels.has_row_names));
    content.notes.pass_over(above);
    let (count, mut table) = (labels.names.len(), NameTable::default());
    let mut cells = MatrixCells::new(labels.delimiter == Some(';'));
    let mut rows = table_rows(below, labels.delimiter);
    for (node, name) in labels.names.iter().enumerate() {
        let missing =
            || ParseError::new(format!("there is no row for {}; check that the file is whole", text::quoted(name)));
        let row = rows.next().ok_or_else(missing)?;
        // CSV may leave out the empty cells at the end of a row.
        let is_whole =
            row.fields.len() == count + skipped || labels.delimiter.is_some() && row.fields.len() < count + skipped;
        if labels.has_row_names && row.field(0).map(words::canonical) != Some(words::canonical(name))
            || !is_whole
            || table.node(name) != node as Node
        {
            let (name, cells) = (text::quoted(name), words::counted(count as u64, "weight"));
            let message =
                format!("this row should be {name} and {cells}; give the rows in the order of the columns, once each");
            return Err(ParseError::at(row.line, message));
        }
        cells.has_blanks |= row.fields.len() + 1 < count + skipped;
        for (to, cell) in (0..).zip(&row.fields[skipped..]) {
            cells.add(cell, row.line, node as Node, to)?;
        }
        row.comment.inspect(|comment| content.notes.pass_over(comment));
    }
    rows.for_each(|row| content.notes.pass_over(row.line));
    Ok((Names::Listed(table.into_names()), cells.finish(&content.notes)?))
}

/// Two cells that mirror each other are one two-way road.
fn roads(arcs: &[Edge]) -> Vec<Edge> {
    let road = |&arc: &Edge| {
        let mirror = arcs.binary_search_by_key(&(arc.to, arc.from), |other| (other.from, other.to));
        let one_way = !mirror.is_ok_and(|mirror| arcs[mirror].weight == arc.weight);
        (one_way || arc.from <= arc.to).then_some(Edge { one_way, ..arc })
    };
    arcs.iter().filter_map(road).collect()
}
