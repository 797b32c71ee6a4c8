//! An adjacency matrix: the number in row `i` and column `j` is the weight of the road from `i` to `j`.

use super::edges::rows::{self, TableRow};
use super::grid::Separator;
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
    if let Some(labels) = ColumnNames::find(content.text) {
        // Rows and columns that are only numbered could be those of any grid.
        return if labels.names().all(|name| numbers::whole(name).is_some()) { Claim::Possible } else { Claim::Sure };
    }
    let Ok(grid) = content.grid() else { return Claim::No };
    let has_no_loop = |(index, row)| grid.fields(row).nth(index).is_some_and(|cell| is_zero(cell) || is_blank(cell));
    let is_square = || grid.rows().next().is_some_and(|row| grid.fields(row).count() == grid.rows().count());
    if grid.is_numeric() && grid.rows().enumerate().all(has_no_loop) && is_square() {
        Claim::Possible
    } else {
        Claim::No
    }
}

fn is_zero(cell: &str) -> bool {
    numbers::real(cell) == Some(0.0)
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

/// The row that names the columns.
struct ColumnNames<'a> {
    delimiter: Option<char>,
    row: TableRow<'a>,
    /// Whether a first field heads the rows' own labels.
    has_corner: bool,
}

impl<'a> ColumnNames<'a> {
    /// The first row whose names come again at the start of the two rows below it.
    fn find(text: &'a str) -> Option<Self> {
        let head = &text[..text::offset(text, text::head(text).take(MOST_TITLES).last()?)];
        let head = &text[..text[head.len()..].find('\n').map_or(text.len(), |end| head.len() + end)];
        let delimiter = rows::delimiter(head);
        let rows: Vec<TableRow> = table_rows(head, delimiter).collect();
        rows.windows(3).find_map(|rows| {
            let has_corner = [false, true].into_iter().find(|&has_corner| {
                let names = &rows[0].fields[usize::from(has_corner)..];
                let is_its_row = |(name, row): (_, &TableRow)| {
                    row.fields.first() == Some(name) && row.fields.len() <= names.len() + 1
                };
                let is_weight = |cell: &str| is_blank(cell) || numbers::is_numeral(cell);
                let has_weights = |row: &TableRow| {
                    row.fields[1..].iter().filter(|cell| !is_weight(cell)).count() * 2 < row.fields.len()
                };
                let is_text = |name: &str| name.contains(char::is_alphabetic) && !is_weight(name);
                // A first row of numbers labels the columns only beside an empty corner.
                let are_names = names.iter().all(|name| is_text(name)) || has_corner && rows[0].field(0).is_none();
                let is_full = delimiter.is_some() || rows[1].fields.len() == names.len() + 1;
                names.len() > 1
                    && names[0] != names[1]
                    && are_names
                    && is_full
                    && names.iter().zip(&rows[1..]).all(is_its_row)
                    && rows[1..].iter().all(has_weights)
            })?;
            Some(Self { delimiter, row: rows[0].clone(), has_corner })
        })
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.row.fields.iter().skip(self.has_corner.into()).map(AsRef::as_ref)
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
        self.amounts.finish().map(|()| self.arcs)
    }
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let (names, arcs) = match ColumnNames::find(content.text) {
        Some(labels) => labelled(content, &labels)?,
        None => bare(content)?,
    };
    let edges = if content.options.directed { arcs } else { roads(&arcs) };
    let is_triangle = |is_upper: bool| edges.iter().all(|edge| edge.one_way && (edge.from < edge.to) == is_upper);
    if !content.options.directed && !edges.is_empty() && (is_triangle(true) || is_triangle(false)) {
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
    Ok((Names::Numbered { first: 0, count: side }, cells.finish(&content.notes)?))
}

fn labelled(content: &Content, labels: &ColumnNames) -> Result<(Names, Vec<Edge>), ParseError> {
    let (above, below) = text::lines_around(content.text, labels.row.line);
    content.notes.pass_over(above);
    let (count, mut table) = (labels.names().count(), NameTable::default());
    let mut cells = MatrixCells::new(labels.delimiter == Some(';'));
    let mut rows = table_rows(below, labels.delimiter);
    for (node, name) in labels.names().enumerate() {
        let missing =
            || ParseError::new(format!("there is no row for {}; check that the file is whole", text::quoted(name)));
        let row = rows.next().ok_or_else(missing)?;
        // CSV may leave out the empty cells at the end of a row.
        let is_whole = row.fields.len() == count + 1 || labels.delimiter.is_some() && row.fields.len() <= count;
        if row.field(0).map(words::canonical) != Some(words::canonical(name))
            || !is_whole
            || table.node(name) != node as Node
        {
            let (name, cells) = (text::quoted(name), words::counted(count as u64, "weight"));
            let message =
                format!("this row should be {name} and {cells}; give the rows in the order of the columns, once each");
            return Err(ParseError::at(row.line, message));
        }
        cells.has_blanks |= row.fields.len() < count;
        for (to, cell) in (0..).zip(&row.fields[1..]) {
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
