//! Which line of an edge list heads its columns.

use super::columns::{self, Columns};
use super::rows::{TableRow, most};
use crate::format::{numbers, text};

/// How far down the headings may stand.
pub(super) const MOST_TITLES: usize = 20;

/// How many of a row's first two fields are among those of another row.
pub(super) fn shared_nodes(rows: &[TableRow], index: usize) -> usize {
    let others =
        || rows.iter().enumerate().filter(|&(other, _)| other != index).flat_map(|(_, row)| row.fields.iter().take(2));
    rows[index].fields.iter().take(2).filter(|&name| !name.is_empty() && others().any(|other| other == name)).count()
}

/// The headings, and which of the rows they are.
pub(super) fn find_headings<'a>(rows: &[TableRow<'a>], delimiter: Option<char>) -> Option<(usize, TableRow<'a>)> {
    let next = |index: usize| rows[index + 1..].iter().find(|row| !row.is_marked()).or(rows.get(index + 1));
    let named = |index: usize| {
        let (mut row, next) = (rows[index].clone(), next(index).or(delimiter.map(|_| &rows[index]))?);
        // NumPy and SNAP write their headings as a comment.
        if row.is_marked() && delimiter.is_none() {
            row.fields.retain(|field| field.contains(char::is_alphanumeric));
        }
        let (ends, width) = (columns::ends(&row)?, next.fields.len());
        let is_in_step = match row.is_marked() {
            true => width == row.fields.len() && ends.0 + 1 == ends.1 && next.line.starts_with(char::is_alphanumeric),
            false => delimiter.is_some() || width.abs_diff(row.fields.len()) <= 1 && ends.0 <= 1,
        };
        // pandas prints, and R writes, a number before each row and no heading over it.
        let is_indexed =
            width == row.fields.len() + 1 && (width > 3 && next.is_number(width - 1) || !next.is_number(1));
        if is_indexed && delimiter.is_none() && numbers::whole(&next.fields[0]).is_some_and(|index| index <= 1) {
            row.fields.insert(0, "".into());
        }
        is_in_step.then_some((index, row))
    };
    let titles =
        |is_marked| (0..rows.len()).filter(move |&index| rows[index].is_marked() == is_marked).take(MOST_TITLES);
    let heads_pairs = |&index: &usize| {
        let Some(stem) = columns::stem(&rows[index]) else { return false };
        let is_pair = |row: &TableRow| row.fields.len() == 2;
        let has_stem = |row: &TableRow| row.fields.iter().any(|name| text::folded(name).starts_with(&stem));
        let below = &rows[index + 1..];
        is_pair(&rows[index]) && most(below, is_pair) && !below.iter().any(has_stem) && shared_nodes(rows, index) == 0
    };
    // Any other words are headings if they stand above a full row of CSV, and no road leads to them.
    let unnamed = || {
        let is_data = |&index: &usize| {
            let row = &rows[index];
            row.field(2).is_some_and(numbers::is_numeral)
                || row.is_number(0) && row.is_number(1)
                || shared_nodes(rows, index) > 0
        };
        let first = titles(false).find(is_data)?;
        let above = titles(false).take_while(|&index| index < first).last()?;
        let width = rows[above].fields.len();
        (delimiter.is_some() && width >= 3 && width == rows[first].fields.len()).then_some(above)
    };
    let other = || titles(false).take(3).find(heads_pairs).or_else(unnamed).map(|index| (index, rows[index].clone()));
    let commented = || (0..titles(false).next()?).rev().find_map(named);
    titles(false).find_map(named).or_else(other).or_else(commented)
}

/// Where the user has named the columns: the first full row, if it has a word where the others have numbers.
pub(super) fn headings_of<'a>(rows: &[TableRow<'a>], chosen: &Columns) -> Option<(usize, TableRow<'a>)> {
    let index = rows.iter().position(|row| !row.is_marked() && row.fields.len() >= chosen.count)?;
    let (row, below) = (&rows[index], &rows[index + 1..]);
    let is_word = |column: usize| row.field(column).is_some_and(|field| !numbers::is_numeral(field));
    let has_numbers = |column: usize| most(below, |row| row.is_number(column));
    let is_heading = (0..chosen.count).all(|column| is_word(column) || row.field(column).is_none())
        && (0..chosen.count).any(has_numbers);
    (is_heading || columns::ends(row).is_some() || columns::stem(row).is_some() && shared_nodes(rows, index) == 0)
        .then(|| (index, row.clone()))
}
