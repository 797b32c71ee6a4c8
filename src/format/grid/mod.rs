//! A grid of characters or numbers, however it was typed: packed, spaced, as CSV or as a list in a program.

mod arrays;
mod body;
mod census;
mod checks;
mod header;
mod labels;
mod named_walls;
mod separator;

pub(super) use body::has_words;
pub(super) use census::Census;
pub(super) use labels::counts_up;
pub(super) use named_walls::NamedWalls;
pub(super) use separator::{Separator, is_spaced};

use super::{ParseError, numbers, text};
use header::SizeHeader;

/// How the rows stand in the text.
enum Layout<'a> {
    Lines,
    /// Lines that each begin with their number.
    Labelled,
    /// The name and the source of each array that could be the maze. The rows are those of the first.
    Arrays(Vec<(&'a str, &'a str)>),
}

pub(super) struct TextGrid<'a> {
    /// The rows with their header.
    used: &'a str,
    rows: Vec<&'a str>,
    layout: Layout<'a>,
    pub(super) separator: Separator,
    pub(super) header: SizeHeader<'a>,
    pub(super) census: Census,
    /// The lines of spaces just above and below that are as long as a row.
    pub(super) blank_rows: (usize, usize),
    /// What is wrong with the layout. It matters only once a format has claimed the file.
    error: Option<ParseError>,
}

impl<'a> TextGrid<'a> {
    /// `wall` holds characters that are tiles even if they spell words.
    pub(super) fn find(text: &'a str, wall: &str) -> Option<Self> {
        let arrays = arrays::find(text, wall);
        let layout = Layout::Arrays(arrays.iter().map(|array| (array.name, array.source)).collect());
        if let Some(array) = arrays.into_iter().next() {
            return Some(Self::new(array.source, array.rows, layout, SizeHeader::default()));
        } else if let Some((used, rows)) = labels::find(text) {
            return Some(Self::new(used, rows, Layout::Labelled, SizeHeader::default()));
        }
        let (run, error) = body::find(text, wall)?;
        let (header, body) = SizeHeader::split(run);
        let grid = Self::new(text::span(text, run, body), body::rows(body), Layout::Lines, header);
        Some(Self { blank_rows: body::blank_rows(text, body), error, ..grid })
    }

    fn new(used: &'a str, mut rows: Vec<&'a str>, layout: Layout<'a>, header: SizeHeader<'a>) -> Self {
        let separator = Separator::of(|| rows.iter().copied(), header.has_one_column(|| rows.len()));
        rows.retain(|row| separator != Separator::Mark('|') || !text::is_table_rule(row));
        let census = Census::of(&rows, separator);
        Self { used, rows, layout, separator, header, census, blank_rows: (0, 0), error: None }
    }

    pub(super) fn rows(&self) -> std::iter::Copied<std::slice::Iter<'_, &'a str>> {
        self.rows.iter().copied()
    }

    /// Whether it is a grid of numbers and little else.
    pub(super) fn is_numeric(&self) -> bool {
        let digits = self.census.count_of(|c| c.is_ascii_digit());
        let is_mostly_digits = digits >= self.census.count_of(|c| !c.is_ascii_digit() && !".,".contains(c));
        digits > 0 && (is_mostly_digits || self.has_only_numerals())
    }

    /// Whether there are words such as `inf` or `1e3`, and all else is numbers, walls and markers.
    pub(super) fn has_only_numerals(&self) -> bool {
        let is_other = |cell: &str| !numbers::is_numeral(cell) && !"#█SsGgEe".contains(cell);
        self.separator != Separator::Packed && self.census.count_in("nNeE∞") > 0 && !self.has_cell(is_other)
    }

    pub(super) fn has_only_bits(&self) -> bool {
        self.census.count_of(|c| !"01".contains(c)) == 0
    }

    /// Whether every row has as many cells as the first.
    pub(super) fn is_even(&self) -> bool {
        let mut widths = self.rows().map(|row| self.fields(row).count());
        widths.next().is_some_and(|first| widths.all(|width| width == first)) && self.error.is_none()
    }

    pub(super) fn has_cell(&self, test: impl Fn(&str) -> bool) -> bool {
        self.rows().any(|row| self.separator.cells(row).any(&test))
    }

    pub(super) fn has_single_cells(&self) -> bool {
        self.separator == Separator::Packed || !self.has_cell(|cell| cell.chars().nth(1).is_some())
    }

    /// The cells of a row of numbers, without the empty ones that a spreadsheet adds on either side.
    pub(super) fn fields(&self, row: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let row = row.trim_matches(|c: char| c.is_whitespace() || c != '|' && self.separator == Separator::Mark(c));
        let separator = if let Separator::Alternate(_) = self.separator { Separator::Spaces } else { self.separator };
        separator.cells(row).filter(move |_| !row.is_empty())
    }
}

pub(super) fn has_arrays(text: &str, wall: &str) -> bool {
    !arrays::find(text, wall).is_empty()
}

pub(super) fn blank_line(row: &str) -> ParseError {
    ParseError::at(row, "a blank line splits the grid; remove it, or keep one maze in a file")
}
