//! A grid of characters or numbers, however it was typed: packed, spaced, as CSV or as a list in a program.

mod body;
mod census;
mod header;
mod labels;
mod literal;
mod named_walls;
mod separator;

pub(super) use body::has_words;
pub(super) use census::Census;
pub(super) use labels::counts_up;
pub(super) use named_walls::NamedWalls;
pub(super) use separator::{Separator, is_spaced};

use super::markers::Markers;
use super::{Notes, ParseError, numbers, text};
use crate::words;
use crate::world::Size;
use header::SizeHeader;
use literal::Cut;

pub(super) struct TextGrid<'a> {
    text: &'a str,
    /// The rows with their header.
    used: &'a str,
    /// From the first row to the last.
    body: &'a str,
    cut: Cut,
    /// Whether a blank line follows every row.
    is_double_spaced: bool,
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
        let labelled = || labels::find(text);
        let (used, body, cut, header, error) = match literal::find(text).or_else(labelled) {
            Some((used, body, cut)) => (used, body, cut, SizeHeader::default(), None),
            None => {
                let (run, error) = body::find(text, wall)?;
                let (header, body) = SizeHeader::split(run);
                (text::span(text, run, body), body, Cut::Lines, header, error)
            }
        };
        // Without an outer wall, a blank line may be a row of floor.
        let is_double_spaced = text::is_double_spaced(body) && text::head(body).take(1).all(|row| !row.contains("   "));
        let blank_rows = if cut == Cut::Lines { body::blank_rows(text, body) } else { (0, 0) };
        let (separator, census) = (Separator::Packed, Census::default());
        let mut grid = Self { text, used, body, cut, is_double_spaced, separator, header, census, blank_rows, error };
        grid.separator = Separator::of(|| grid.rows(), grid.header.has_one_column(|| grid.rows().count()));
        grid.census = Census::of(grid.rows(), grid.separator);
        Some(grid)
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let step = if self.is_double_spaced && self.cut == Cut::Lines { 2 } else { 1 };
        // Tabs that indent every row alike are no part of the grid, whereas spaces may be floor.
        let margin = &self.body[..self.body.len() - self.body.trim_start_matches([' ', '\t']).len()];
        let is_tabbed = self.body.lines().take(20).any(|line| line.trim().contains('\t'));
        let indent = if is_tabbed { "" } else { margin.trim_end_matches(' ') };
        let is_table = self.separator == Separator::Mark('|');
        let rows = self.cut.rows(self.body).step_by(step).filter(move |row| !(is_table && text::is_table_rule(row)));
        rows.map(move |row| row.strip_prefix(indent).unwrap_or(row))
    }

    /// Refuses a grid whose layout is wrong, and notes the lines around it.
    pub(super) fn check(&self, notes: &Notes) -> Result<(), ParseError> {
        notes.pass_over_around(self.text, self.used);
        self.cut.between_rows(self.body).for_each(|text| notes.pass_over(text));
        if let Cut::Labelled(_) = self.cut {
            notes.add_at(self.used, "ignored the labels of the columns and of the rows");
        }
        self.header.note_surplus(notes);
        self.error.clone().map_or(Ok(()), Err)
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

    /// Whether it is a list in a program.
    pub(super) fn is_array(&self) -> bool {
        matches!(self.cut, Cut::Brackets | Cut::Strings(_))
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

    /// Reads a grid whose rows must all be as long as each other. `value` is given each field and its cell.
    pub(super) fn numbers<T>(
        &self,
        notes: &Notes,
        mut value: impl FnMut(&'a str, u32, &mut Markers) -> Result<T, ParseError>,
    ) -> Result<(Size, Vec<T>, Markers), ParseError> {
        self.check(notes)?;
        let width = self.rows().next().map_or(0, |row| self.fields(row).count());
        let height = self.rows().count();
        let size = Size::new(width as u64, height as u64)?;
        let (mut values, mut markers) = (Vec::new(), Markers::default());
        for row in self.rows() {
            let (before, mut fields) = (values.len(), self.fields(row));
            for field in fields.by_ref().take(width) {
                values.push(value(field, values.len() as u32, &mut markers)?);
            }
            match values.len() - before + fields.count() {
                0 => return Err(blank_line(row)),
                found if found != width => {
                    let found = words::counted(found as u64, "cell");
                    let message = format!("this row has {found} and the first has {width}");
                    return Err(ParseError::at(row, message));
                }
                _ => {}
            }
        }
        self.header.check(size, &mut markers)?;
        Ok((size, values, markers))
    }
}

pub(super) fn blank_line(row: &str) -> ParseError {
    ParseError::at(row, "a blank line splits the grid; remove it, or keep one maze in a file")
}
