//! Rows of a name and some figures, as in a queue.

use unicode_width::UnicodeWidthStr;

use crate::render::shortened;

/// So that the columns stay put while the figures are small.
const NARROWEST_COLUMN: usize = 3;
const SHORTEST_NAME: usize = 5;

/// Lays out rows in a width, with each column as wide as its widest figure. A figure that is cut is a wrong figure, so
/// names are shortened first, and then the last columns left out.
pub(crate) fn laid_out(rows: &[(String, Vec<String>)], width: usize) -> Vec<String> {
    let widest = |column: usize| rows.iter().filter_map(|row| row.1.get(column)).map(|figure| figure.width()).max();
    let mut columns: Vec<usize> = (0..).map_while(widest).map(|widest| widest.max(NARROWEST_COLUMN) + 1).collect();
    while columns.len() > 1 && columns.iter().sum::<usize>() + SHORTEST_NAME > width {
        columns.pop();
    }
    let room = width.saturating_sub(columns.iter().sum());
    let line = |(name, figures): &(String, Vec<String>)| {
        let name = shortened(name, room);
        let figures: String =
            figures.iter().zip(&columns).map(|(figure, &column)| format!("{figure:>column$}")).collect();
        format!("{name}{}{figures}", " ".repeat(room.saturating_sub(name.width())))
    };
    rows.iter().map(line).collect()
}
