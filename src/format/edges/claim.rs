//! Whether a file is an edge list.

use super::columns;
use super::headings::shared_nodes;
use super::rows::most;
use super::rows::{self, TableRow};
use super::table::{self, LineKind, Table};
use crate::format::{Claim, Content, matrix, numbers, text};

pub(super) fn recognise(content: &Content) -> Claim {
    if content.options.columns.is_some() { Claim::Sure } else { of(&rows::text_of(content)) }
}

/// Whether a line names the two ends of a road.
pub(in crate::format) fn is_headed(content: &Content) -> bool {
    Table::of(table::sample(content.text), None).headings.is_some_and(|row| columns::ends(&row).is_some())
}

fn of(text: &str) -> Claim {
    let table = Table::of(table::sample(text), None);
    let (mut counts, mut rows, mut others) = (Vec::new(), Vec::new(), 0);
    for (line, row) in table.lines() {
        match line {
            LineKind::Counts => counts.push(row.counts().unwrap_or_default()),
            LineKind::Road => rows.push(row),
            LineKind::Other if !rows.is_empty() && !row.is_marked() => others += 1,
            _ => {}
        }
    }
    match &table.headings {
        Some(row) if table.delimiter.is_some() && columns::ends(row).is_some() => return Claim::Sure,
        _ if rows.is_empty() => return Claim::No,
        Some(row) if columns::ends(row).is_some() || row.fields.len() == 2 => return Claim::Sure,
        Some(row) if row.fields.len() == 3 && !(0..3).any(|column| row.is_number(column)) => {
            let has_no_loop = |(index, row): (usize, &TableRow)| row.field(index).is_none_or(matrix::cells::is_no_road);
            let may_be_matrix = rows.len() == 3 && rows.iter().enumerate().all(has_no_loop);
            return if may_be_matrix { Claim::Possible } else { Claim::Likely };
        }
        _ if others > rows.len() => return Claim::No,
        _ if most(&rows, |row| {
            row.has_notation() && row.line.starts_with(|c: char| c.is_alphanumeric() || c == '"' || c == '(')
        }) =>
        {
            return Claim::Likely;
        }
        _ => {}
    }
    let (is_possible, is_likely) = if most(&rows, |row| row.is_number(0) && row.is_number(1)) {
        let has_notation = rows.iter().any(TableRow::has_notation);
        let widest = if rows.len() > 8 { 4 } else { 3 };
        (
            most(&rows, |row| (2..=widest).contains(&row.fields.len())),
            has_notation || are_counts(&counts, text, &rows[0]),
        )
    } else {
        (joins_names(&rows, table.delimiter), most(&rows, is_unlike_a_grid))
    };
    match (is_possible, is_likely) {
        (true, true) => Claim::Likely,
        (true, false) => Claim::Possible,
        (false, _) => Claim::No,
    }
}

/// A marker beside a number, or beside itself, could as well be in a grid.
fn is_unlike_a_grid(row: &TableRow) -> bool {
    let is_word = |name: &str| name.len() > 1 && !numbers::is_numeral(name);
    row.fields.iter().take(2).any(|name| is_word(name))
        || !row.is_number(0) && !row.is_number(1) && row.fields.first() != row.fields.get(1)
}

/// Whether the rows are pairs of names with a weight, or bare pairs that link up.
fn joins_names(rows: &[TableRow], delimiter: Option<char>) -> bool {
    // `[0, 1, 0]` is a row of a program's matrix.
    let is_name = |name: &str| {
        name.contains(char::is_alphanumeric) && (!name.starts_with(['[', '{', '(']) || name.contains([']', '}', ')']))
    };
    let has_names = most(rows, |row| row.fields.iter().take(2).all(|name| is_name(name)));
    let is_weighted = |row: &TableRow| row.is_number(2) && (row.fields.len() == 3 || delimiter.is_some());
    let are_pairs =
        rows.iter().all(|row| row.fields.len() == 2 || is_weighted(row)) && !most(rows, |row| row.is_number(1));
    let link_up = || (0..rows.len()).any(|index| shared_nodes(rows, index) > 0);
    let have_extras =
        most(rows, |row| row.fields.len() == 4 && !row.is_number(1) && row.is_number(2) != row.is_number(3));
    has_names && (most(rows, is_weighted) || (are_pairs || have_extras) && link_up())
}

/// Whether the lines of numbers above the first road count nodes and edges, and could not be the size of a grid.
fn are_counts(counts: &[Vec<u64>], text: &str, first: &TableRow) -> bool {
    let [nodes, edges] = counts.concat()[..] else { return false };
    let is_row = |line: &&str| line.starts_with(|c: char| c.is_ascii_digit());
    let rows = text::filled_lines(&text[text::offset(text, first.line)..]).filter(is_row).count() as u64;
    let columns = first.fields.len() as u64;
    let is_size = [nodes, edges] == [rows, columns] || [edges, nodes] == [rows, columns];
    if counts.len() == 1 { !is_size && columns == 3 && edges == rows } else { !is_size || edges == rows }
}
