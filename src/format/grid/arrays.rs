//! Which of a program's arrays could be a maze.

use super::has_words;
use crate::collections::IndirectSort;
use crate::format::literal::{self, Array};
use crate::format::{numbers, text};

/// The largest first.
pub(super) fn find<'a>(text: &'a str, wall: &str) -> Vec<Array<'a>> {
    let has_any = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, text.as_bytes()).is_some();
    let has_long_string = || has_any(*b"`\"'") && ["`", "\"\"\"", "'''"].iter().any(|sign| text.contains(sign));
    if !has_any(*b"[{(") && !has_long_string() {
        return Vec::new();
    }
    let is_drawn = |array: &Array| !array.rows.iter().take(20).any(|row| has_words(row, wall) && !row.contains(','));
    let is_grid = |array: &Array| {
        let least = if array.source.contains('\n') { 2 } else { 3 };
        array.width > 2 && array.rows.len() >= least && !is_steps(array)
    };
    let mut arrays = literal::arrays(text);
    arrays.retain(|array| is_drawn(array) && (array.source.len() * 2 >= text.trim().len() || is_grid(array)));
    // A search fills an array with zeros to mark its trail in.
    if !arrays.iter().all(is_blank) {
        arrays.retain(|array| !is_blank(array));
    }
    arrays.sort_indirect_by_key(|array| std::cmp::Reverse(array.source.len()));
    arrays
}

fn cells<'a>(array: &Array<'a>) -> impl Iterator<Item = &'a str> {
    array.rows.iter().flat_map(|row| row.split(',')).map(str::trim)
}

fn is_blank(array: &Array) -> bool {
    let first = cells(array).next().filter(|first| numbers::is_numeral(first) || literal::boolean(first).is_some());
    cells(array).all(|cell| Some(cell) == first)
}

/// Whether it lists the ways to step, as `{{0, 1, 0, -1}, {1, 0, -1, 0}}` and `[(0, 1, 'R'), (0, -1, 'L')]` do.
fn is_steps(array: &Array) -> bool {
    let is_step = |cell: &str| ["-1", "0", "1", "+1"].contains(&cell) || cell.starts_with(['"', '\'']);
    let is_listed = array.rows.len() == 2 || array.width == 3 && array.rows.len() > 3;
    is_listed && cells(array).all(is_step) && cells(array).any(|cell| cell == "-1")
}

/// What an array holds besides its rows and their punctuation: comments, or a row that has lost a bracket.
pub(super) fn between_rows<'a>(source: &'a str, rows: &[&'a str]) -> impl Iterator<Item = &'a str> {
    let is_punctuation = |c: char| c.is_whitespace() || "[]{}(),;'\"`\\".contains(c);
    let gaps = rows.iter().copied().chain([&source[source.len()..]]).scan(0, move |end, row| {
        let start = text::offset(source, row);
        Some(&source[std::mem::replace(end, start + row.len())..start])
    });
    gaps.flat_map(text::lines)
        .map(move |line| line.trim_matches(is_punctuation))
        .filter(|line| !line.ends_with(".append"))
}
