//! Grids saved with a label for every row and column, as pandas and R save them.

use crate::format::{numbers, text};

/// A heading such as `,0,1,2` or `,A,B,C` with its rows, and the rows without their labels, if each has its number.
pub(super) fn find(text: &str) -> Option<(&str, Vec<&str>)> {
    let (heading, mark) = text::head(text).take(5).find_map(|line| Some((line, mark_of(line)?)))?;
    let body = text::after(text, heading).trim();
    let rows = || text::lines(body).map(|line| line.split_once(mark).unwrap_or((line, line)));
    counts_up(rows().map(|(label, _)| label))
        .then(|| (text::span(text, heading, body), rows().map(|(_, row)| row).collect()))
}

/// What parts the labels, if the line is an empty corner and then those of the columns.
fn mark_of(line: &str) -> Option<char> {
    let line = line.strip_prefix("\"\"").unwrap_or(line);
    let mark = line.chars().next().filter(|c| matches!(c, ',' | ';'))?;
    let labels = line[1..].split(mark).map(|label| label.trim_start_matches(['"', 'V']));
    (super::body::is_lettering(line) || counts_up(labels)).then_some(mark)
}

/// Whether there are several labels, and they count from 0 or from 1.
pub(in crate::format) fn counts_up<'a>(labels: impl Iterator<Item = &'a str>) -> bool {
    let mut found = labels.map(|label| numbers::whole(label.trim_matches([' ', '"']))).peekable();
    let Some(first @ (0 | 1)) = found.next().flatten() else { return false };
    found.peek().is_some() && found.zip(first + 1..).all(|(number, wanted)| number == Some(wanted))
}
