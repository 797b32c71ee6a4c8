//! What parts one cell of a row from the next.

use crate::format::{literal, text};

/// How many rows decide it.
const SAMPLE: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::format) enum Separator {
    /// Nothing: each character is a cell.
    Packed,
    /// Any run of blanks.
    Spaces,
    /// One space, which leaves room for cells that are spaces. Holds the parity of the cells' columns.
    Alternate(usize),
    Mark(char),
    /// Anything between words that are true or false, whose cells are `1` and `0`.
    Booleans,
}

impl Separator {
    pub(super) fn of<'a, I: Iterator<Item = &'a str>>(rows: impl Fn() -> I, has_one_column: bool) -> Self {
        let sample: Vec<&str> = rows().map(str::trim).filter(|row| !row.is_empty()).take(SAMPLE).collect();
        let most = |test: &dyn Fn(&str) -> bool| sample.iter().filter(|row| test(row)).count() * 2 > sample.len();
        let first = sample.first().copied().unwrap_or_default();
        let has_digit = |row: &str| row.contains(|c: char| c.is_ascii_digit());
        let is_tabbed = |row: &str| row.contains('\t') && !row.contains(",\t");
        if first.split([',', ' ']).next().and_then(literal::boolean).is_some() {
            Self::Booleans
        } else if is_table(&sample) {
            Self::Mark('|')
        } else if most(&|row| row.contains(';')) {
            Self::Mark(';')
        } else if is_tabbed(first) || most(&is_tabbed) {
            if most(&has_digit) && sample.iter().any(|row| row.contains("\t\t") || row.contains(' ')) {
                Self::Spaces
            } else {
                Self::Mark('\t')
            }
        } else if most(&|row| row.contains(',') && !(is_spaced(row) && has_digit(row))) {
            Self::Mark(',')
        } else if let Some(parity) = alternation(rows(), &sample) {
            Self::Alternate(parity)
        } else if has_one_column || is_spaced(first) && most(&is_spaced) && are_fields(&sample) && rows().any(has_digit)
        {
            Self::Spaces
        } else {
            Self::Packed
        }
    }

    /// An empty cell is an empty slice.
    pub(in crate::format) fn cells(self, row: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        let glyphs = text::glyphs(row.trim_end_matches('\t')).map(|(_, glyph)| glyph);
        match self {
            // A variation selector only says how the character before it is drawn.
            Self::Packed => Box::new(glyphs.filter(|&glyph| glyph != "\u{fe0f}")),
            Self::Spaces => Box::new(row.split_whitespace().map(|field| field.trim_matches(['"', '\'']))),
            Self::Alternate(parity) => Box::new(glyphs.skip(parity).step_by(2)),
            Self::Booleans => {
                Box::new(row.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()).map(bit))
            }
            Self::Mark('|') => Box::new(row.trim().split_terminator('|').skip(1).map(str::trim)),
            Self::Mark(mark) => Box::new(
                text::split_unquoted(row, move |c| c == mark)
                    .map(|field| field.trim().trim_matches(['"', '\'']).trim()),
            ),
        }
    }
}

/// `1` for true and `0` for false. Any other word is itself.
pub(super) fn bit(word: &str) -> &str {
    literal::boolean(word).map_or(word, |truth| ["0", "1"][usize::from(truth)])
}

/// Whether the rows have bars around every cell, as in Markdown.
fn is_table(sample: &[&str]) -> bool {
    let bars = sample.first().map_or(0, |row| row.matches('|').count());
    bars > 3 && sample.iter().all(|row| row.starts_with('|') && row.ends_with('|') && row.matches('|').count() == bars)
}

/// Whether blanks part the fields with no comma beside them, as in `1,5 2,5`, where the commas are decimal.
pub(in crate::format) fn is_spaced(row: &str) -> bool {
    row.split_whitespace().nth(1).is_some()
        && !row.contains("\",")
        && row.split_whitespace().all(|field| !field.starts_with(',') && !field.ends_with(','))
}

/// Whether the words of these rows are single tiles or numbers, not stretches of wall.
fn are_fields(sample: &[&str]) -> bool {
    let is_field = |field: &str| field.chars().nth(1).is_none() || field.contains(char::is_alphanumeric);
    sample.iter().flat_map(|row| row.split_whitespace()).all(is_field)
}

/// The parity of the columns that hold everything, if the others are only there to space them.
fn alternation<'a>(rows: impl Iterator<Item = &'a str>, sample: &[&str]) -> Option<usize> {
    let first = sample.first()?;
    let has_floor = sample.iter().any(|row| row.contains(['.', '0', '_', '-', '·'])) && first.contains(' ');
    let is_wall = |row: &&str| row.split(' ').filter(|tile| !tile.is_empty()).count() * 3 > row.chars().count().max(8);
    let mut columns = rows.flat_map(|row| row.chars().enumerate()).filter(|(_, c)| !c.is_whitespace());
    let parity = columns.next()?.0 % 2;
    ((has_floor || is_wall(first) && sample.len() > 2) && columns.all(|(column, _)| column % 2 == parity))
        .then_some(parity)
}
