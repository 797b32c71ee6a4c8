//! The names beside the rows and over the columns of a matrix.

use std::borrow::Cow;

use super::cells::is_blank;
use crate::format::edges::rows::{self, TableRow};
use crate::format::{numbers, text};

/// How far down the names of the columns may stand.
const MOST_TITLES: usize = 20;

/// Here a dash after a row's name is a cell, and not the sign between two nodes.
pub(super) fn table_rows(text: &str, delimiter: Option<char>) -> impl Iterator<Item = TableRow<'_>> {
    rows::all(text, delimiter).map(|mut row| {
        if let Some(dash) = row.link.take() {
            row.fields.insert(1, dash.into());
        }
        row
    })
}

pub(super) fn is_weight(cell: &str) -> bool {
    is_blank(cell) || numbers::is_numeral(cell)
}

pub(super) fn is_text(name: &str) -> bool {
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
pub(super) struct Labels<'a> {
    pub(super) delimiter: Option<char>,
    pub(super) names: Vec<Cow<'a, str>>,
    /// The text above the matrix, and that from its first row of weights.
    pub(super) parts: (&'a str, &'a str),
    /// How many fields stand before a row's weights. The first is its name.
    pub(super) skipped: usize,
}

impl<'a> Labels<'a> {
    /// The first row whose names come again at the start of the two rows below it. `is_sure` says that there
    /// is one, so that its corner may hold anything.
    pub(super) fn of_both_sides(text: &'a str, is_sure: bool) -> Option<Self> {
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
                    || has_corner && rows[0].field(0).is_none_or(|corner| are_numbers && is_text(corner) || is_sure);
                let is_lower_half = rows[1].fields.len() <= 2 && rows[2].fields.len() == rows[1].fields.len() + 1;
                let is_full =
                    delimiter.is_some() || rows[1].fields.len() == names.len() + 1 || is_lower_half && names.len() > 2;
                names.len() > 1
                    && names[0] != names[1]
                    && are_names
                    && is_full
                    && names.iter().zip(&rows[1..]).all(is_its_row)
                    && rows[1..].iter().all(has_weights)
            })?;
            let names = rows[0].fields[usize::from(has_corner)..].to_vec();
            Some(Self { delimiter, names, parts: text::lines_around(text, rows[0].line), skipped: 1 })
        })
    }

    /// Names over the columns or before the rows of a square. If it has both, they disagree, and the columns' count.
    pub(super) fn of_one_side(text: &'a str) -> Option<Self> {
        let (delimiter, rows) = top(text)?;
        let are_cells = |cells: &[Cow<str>]| cells.iter().all(|cell| is_blank(cell) || numbers::real(cell).is_some());
        // A name may be followed by an address.
        let most = 1 + usize::from(delimiter.is_some() && rows.iter().any(|row| row.fields.len() > 5));
        let labels = |row: &TableRow| row.fields.iter().take(most).take_while(|field| is_text(field)).count();
        let is_apex = |row: &TableRow| delimiter.is_some() && labels(row) == 1 && row.field(1) == Some("0");
        let is_first =
            |row: &TableRow| (row.fields.len() > 2 || is_apex(row)) && are_cells(&row.fields[labels(row).max(1)..]);
        let first = rows.iter().position(|row| !row.is_marked() && is_first(row))?;
        let (above, skipped) = (text::lines_around(text, rows[first].line).0, labels(&rows[first]));
        let has_row_names = skipped > 0;
        let is_row = |row: &TableRow| {
            row.fields.first().is_some_and(|first| is_text(first) == has_row_names)
                && row.fields.get(skipped..).is_some_and(are_cells)
        };
        let mut side =
            rows[first..].iter().take_while(|row| is_row(row)).map(|row| row.fields.len() - skipped).max()?;
        let mut row_names = Vec::new();
        for mut row in table_rows(&text[above.len()..], delimiter).take_while(is_row) {
            // The rows of a lower half go on growing.
            side = side.max(row.fields.len() - skipped);
            row_names.push(row.fields.swap_remove(0));
            if row_names.len() > side {
                break;
            }
        }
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
        is_square.then_some(Self { delimiter, names, parts, skipped })
    }
}
