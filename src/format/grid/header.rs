//! The numbers above and below a grid: its size, and perhaps more.

use crate::format::markers::{Hint, Markers};
use crate::format::text::is_blank;
use crate::format::{Notes, ParseError, numbers, text};
use crate::world::Size;

const MOST_NUMBERS: usize = 6;

#[derive(Default)]
pub(in crate::format) struct SizeHeader<'a> {
    above: Vec<u64>,
    place: &'a str,
    /// The pairs of numbers below the grid, which may give the start and the goal.
    endpoints: Option<&'a str>,
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let has_decimal_commas = line.contains([';', '\t']) || super::separator::is_spaced(line);
    let is_separator = move |c: char| c.is_whitespace() || c == ';' || c == ',' && !has_decimal_commas;
    text::split_unquoted(line, is_separator).map(|field| field.trim_matches('"')).filter(|field| !field.is_empty())
}

fn has_digits(line: &str) -> bool {
    line.contains(|c: char| c.is_ascii_digit())
}

/// The few whole numbers that are all a line holds.
fn wholes(line: &str) -> Option<Vec<u64>> {
    let parts = fields(line).flat_map(|field| field.split(['x', '×'])).filter(|part| !part.is_empty());
    let found: Vec<u64> = parts.take(MOST_NUMBERS + 1).map(numbers::whole).collect::<Option<_>>()?;
    let is_size =
        !line.contains(['x', '×']) || found.len() == 2 && !found.contains(&0) && line.matches('x').count() < 2;
    (is_size && (1..=MOST_NUMBERS).contains(&found.len())).then_some(found)
}

/// The number of fields, and the length of a lone one.
fn shape(line: &str) -> (usize, usize) {
    match fields(line).count() {
        1 => (1, fields(line).map(|field| field.chars().count()).sum()),
        count => (count, 0),
    }
}

/// The run without the pairs of numbers that follow a drawn maze, and those if they are more than a closing `0 0`.
fn without_footer(run: &str) -> (&str, Option<&str>) {
    let mut lines = text::lines(run).rev().filter(|line| !is_blank(line)).take(MOST_NUMBERS);
    let is_pairs = |line: &str| wholes(line).is_some_and(|found| found.len().is_multiple_of(2));
    let is_packed = |line: &str| fields(line).any(|field| field.chars().nth(1).is_some());
    let is_drawn = |line: &&str| {
        let is_narrower = |below: &str| fields(below).count() < fields(line).count();
        !has_digits(line) && (is_packed(line) || text::lines(text::after(run, line)).all(is_narrower))
    };
    let Some(last) = lines.find(|line| !is_pairs(line)).filter(is_drawn) else { return (run, None) };
    let footer = Some(text::after(run, last).trim()).filter(|lines| lines.contains(|c| matches!(c, '1'..='9')));
    (text::span(run, &run[..0], last), footer)
}

impl<'a> SizeHeader<'a> {
    /// Parts a run of lines into the header and the rows.
    pub(super) fn split(run: &'a str) -> (Self, &'a str) {
        let (run, endpoints) = without_footer(run);
        let mut lines = text::lines(run).filter(|line| !is_blank(line));
        let last = lines.clone().next_back().unwrap_or(run);
        let mut first = lines.next().unwrap_or(run);
        let mut header = Self { above: Vec::new(), place: first, endpoints };
        while first.as_ptr() != last.as_ptr() && header.above.len() < MOST_NUMBERS {
            let rows = || lines.clone().count();
            let Some(found) = wholes(first).filter(|found| header.takes(found, first, last, rows)) else { break };
            header.above.extend(found);
            first = lines.next().unwrap_or(last);
        }
        (header, text::span(run, first, last))
    }

    /// Whether the numbers found on a line belong to the header, given the last row and how many rows would be left.
    fn takes(&self, found: &[u64], line: &str, last: &str, rows: impl Fn() -> usize) -> bool {
        if shape(line) == shape(last) {
            return self.above.is_empty()
                && found.len() == 2
                && (found == [rows() as u64, 2] || found == [2, rows() as u64]);
        }
        let is_short = found.len() > 1 || found[0] < 100_000 && !line.trim_start().starts_with('0');
        // Rows of one number each differ in length, and only a size can stand above them.
        is_short && !self.has_one_column(|| rows() + 1) && (found.len() <= 2 || !has_digits(last))
    }

    pub(super) fn note_surplus(&self, notes: &Notes) {
        if self.above.len() > 2 {
            notes.add_at(self.place, "ignored the numbers above the grid that are not its size");
        }
    }

    pub(super) fn has_one_column(&self, rows: impl Fn() -> usize) -> bool {
        self.above.len() == 2 && self.above.contains(&1) && self.width_for(rows()) == Some(1)
    }

    /// The columns that it gives to a grid of this many rows.
    pub(in crate::format) fn width_for(&self, rows: usize) -> Option<u64> {
        match self.above[..] {
            [height, width] | [width, height] if height == rows as u64 => Some(width),
            _ => None,
        }
    }

    /// Refuses a grid of another size than the header's. Any further numbers may be the endpoints.
    pub(in crate::format) fn check(&self, size: Size, markers: &mut Markers) -> Result<(), ParseError> {
        let (width, height) = (u64::from(size.width()), u64::from(size.height()));
        let is_size = |width, height| match self.above[..] {
            [] => true,
            [side] => side == height || side == width,
            _ => self.above.windows(2).any(|pair| pair == [width, height] || pair == [height, width]),
        };
        // A maze with a tile for each wall may count only its cells.
        let counts_cells = width % 2 == 1 && height % 2 == 1 && is_size(width / 2, height / 2);
        if !is_size(width, height) && !counts_cells {
            if let [rows, columns, ..] = self.above[..] {
                numbers::size(columns.max(1), rows.max(1), self.place)?;
            }
            let complaint =
                format!("is not the size of the grid below, {width} columns by {height} rows; correct one of them");
            return Err(ParseError::about(self.place.trim(), complaint));
        }
        if let Some(place) = self.endpoints.or((self.above.len() > 3).then_some(self.place)) {
            let below: Vec<u64> =
                self.endpoints.into_iter().flat_map(text::lines).filter_map(wholes).flatten().collect();
            let hints = match (&below[..], &self.above[..]) {
                (&[a, b, c, d, ..], _) | ([], &[_, .., a, b, c, d]) => {
                    Hint::of_pairs([Some([a, b]), Some([c, d])], true)
                }
                (&[a, b], _) | ([], &[_, _, a, b]) => Hint::of_pairs([Some([a, b]), None], true),
                _ => Vec::new(),
            };
            markers.suspect(ParseError::at(place, "the numbers beside the grid may be its start and goal"), hints);
        }
        Ok(())
    }
}
