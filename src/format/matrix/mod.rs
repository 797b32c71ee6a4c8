//! An adjacency matrix: the number in row `i` and column `j` is the weight of the road from `i` to `j`.

pub(super) mod cells;
mod labels;
mod triangle;

use super::edges::direction;
use super::grid::{self, Separator};
use super::markers::Markers;
use super::names::NameTable;
use super::numbers;
use super::{Claim, Content, Draft, Flag, Format, ParseError, coordinates, text};
use crate::words;
use crate::world::{Edge, Names, Node, World};
use cells::{MatrixCells, is_no_road};
use labels::{Labels, table_rows};
use triangle::Triangle;

pub(super) static FORMAT: Format = Format {
    name: "matrix",
    summary: "an adjacency matrix: a row and a column a node",
    takes: &["--coords", "--directed", "--undirected", "--wall", "--columns"],
    recognise,
    read,
    writer: None,
};

fn recognise(content: &Content) -> Claim {
    if let Some(labels) = Labels::of_both_sides(content.text, false) {
        // Rows and columns that are only numbered could be those of any grid.
        return if labels.names.iter().all(|name| numbers::whole(name).is_some()) {
            Claim::Possible
        } else {
            Claim::Sure
        };
    }
    if content.wall().is_some() || content.options.columns.is_some() {
        return Claim::No;
    } else if Labels::of_one_side(content.text).is_some() || Triangle::find(content).is_some() {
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

fn read(content: &Content) -> Result<Draft, ParseError> {
    if let Some(wall) = content.wall().filter(|cells| !cells.split(',').all(labels::is_weight)) {
        return Err(ParseError::new(format!("{} cannot stand for no road; write numbers, or inf", text::quoted(wall))));
    }
    let is_labelled = match content.options.columns.as_deref() {
        None | Some("weight") => false,
        Some("from") => true,
        Some(_) => {
            return Err(ParseError::new("the first column of a matrix is from or weight, and it names no others"));
        }
    };
    let labels = Labels::of_both_sides(content.text, is_labelled).or_else(|| Labels::of_one_side(content.text));
    let (names, edges) = match (Triangle::find(content), labels.filter(|_| !content.is_program())) {
        (Some(triangle), None) => triangle.read(content)?,
        (_, Some(labels)) => labelled(content, &labels)?,
        _ => bare(content)?,
    };
    let is_half = |is_upper: bool| edges.iter().all(|edge| edge.one_way && (edge.from < edge.to) == is_upper);
    if !edges.is_empty() && (is_half(true) || is_half(false)) {
        direction::ask(ParseError::new("only one half of the matrix is filled"), content)?;
    }
    let graph = coordinates::graph(names, roads(edges, content)?, content.companion, &content.notes)?;
    Ok(Draft::new(World::Graph(graph), Markers::default()))
}

fn bare(content: &Content) -> Result<(Names, Vec<Edge>), ParseError> {
    let grid = content.grid()?;
    let (mut cells, side) =
        (MatrixCells::new(grid.separator == Separator::Mark(';'), content), grid.rows().count() as u32);
    let (size, ..) = grid.numbers(content, |cell, index, _| cells.add(cell, cell, index / side, index % side))?;
    if size.width() != size.height() {
        let (rows, columns) = (words::counted(side.into(), "row"), words::counted(size.width().into(), "column"));
        return Err(ParseError::new(format!("the matrix has {rows} and {columns}; give each node one of each")));
    }
    let across = grid.rows().take(1).flat_map(|row| grid.fields(row));
    let down = grid.rows().filter_map(|row| grid.fields(row).next());
    if side > 3 && content.options.columns.is_none() && grid::counts_up(across.skip(1)) && grid::counts_up(down.skip(1))
    {
        let question = ParseError::doubt("the first row and column count up, so they may be labels");
        let first = |column: &str| [Flag::As("matrix"), Flag::Columns(column.into())];
        return Err(question.offer("they are labels", first("from")).offer("they are weights", first("weight")));
    }
    Ok((Names::Numbered { first: 0, count: side }, cells.finish(content)?))
}

fn labelled(content: &Content, labels: &Labels) -> Result<(Names, Vec<Edge>), ParseError> {
    let ((above, below), skipped) = (labels.parts, labels.skipped);
    content.notes.pass_over(above);
    if skipped > 1 {
        content.notes.add("ignored the second column");
    }
    let (count, mut table) = (labels.names.len(), NameTable::default());
    let mut cells = MatrixCells::new(labels.delimiter == Some(';'), content);
    let mut rows = table_rows(below, labels.delimiter);
    for (node, name) in labels.names.iter().enumerate() {
        let missing =
            || ParseError::new(format!("there is no row for {}; check that the file is whole", text::quoted(name)));
        let row = rows.next().ok_or_else(missing)?;
        // CSV may leave out the empty cells at the end of a row.
        let is_lower_half = (node..=node + 1).contains(&row.fields.len().saturating_sub(skipped));
        let is_whole = row.fields.len() == count + skipped
            || row.fields.len() < count + skipped && (labels.delimiter.is_some() || is_lower_half);
        if skipped > 0 && row.field(0).map(words::canonical) != Some(words::canonical(name))
            || !is_whole
            || table.node(name) != node as Node
        {
            let (name, cells) = (text::quoted(name), words::counted(count as u64, "weight"));
            let message =
                format!("this row should be {name} and {cells}; give the rows in the order of the columns, once each");
            return Err(ParseError::at(row.line, message));
        }
        cells.has_blanks |= row.fields.len() + 1 < count + skipped;
        for (to, cell) in (0..).zip(row.fields.iter().skip(skipped)) {
            cells.add(cell, row.line, node as Node, to)?;
        }
        row.comment.inspect(|comment| content.notes.pass_over(comment));
    }
    rows.for_each(|row| content.notes.pass_over(row.line));
    Ok((Names::Listed(table.into_names()), cells.finish(content)?))
}

/// Two arcs that mirror each other are one two-way road, unless the user says that all are one-way or all two-way.
pub(super) fn roads(arcs: Vec<Edge>, content: &Content) -> Result<Vec<Edge>, ParseError> {
    if content.options.directed {
        return Ok(arcs);
    }
    let mut listed: Vec<_> = arcs.iter().map(|arc| (arc.from, arc.to, arc.weight.to_bits())).collect();
    listed.sort_unstable();
    let road = |&arc: &Edge| {
        let is_mirrored = listed.binary_search(&(arc.to, arc.from, arc.weight.to_bits())).is_ok();
        let one_way = arc.one_way && !is_mirrored && !content.options.undirected;
        (!is_mirrored || arc.from <= arc.to).then_some(Edge { one_way, ..arc })
    };
    let roads: Vec<Edge> = arcs.iter().filter_map(road).collect();
    if roads.iter().any(|road| road.one_way) {
        direction::heed_aside(true, content)?;
    }
    Ok(roads)
}
