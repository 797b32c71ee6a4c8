//! The numbers above and below a grid: its size, and perhaps more.

use super::body::is_blank;
use crate::format::markers::Markers;
use crate::format::{Fault, ReadErrorKind, numbers, text};
use crate::world::Size;

const MOST_LINES: usize = 6;
const MOST_NUMBERS: usize = 6;

#[derive(Default)]
pub(in crate::format) struct Header<'a> {
    above: Vec<u64>,
    place: &'a str,
    /// A line below the grid with a number other than 0.
    footer: Option<&'a str>,
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;\"".contains(c)).filter(|field| !field.is_empty())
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

impl<'a> Header<'a> {
    /// Parts a run of lines into the header and the rows.
    pub(super) fn split(run: &'a str) -> (Self, &'a str) {
        let mut lines = text::lines(run).filter(|line| !is_blank(line));
        let (mut header, Some(mut last)) = (Self::default(), lines.next_back()) else { return (Self::default(), run) };
        let has_digits = |line: &str| line.contains(|c: char| c.is_ascii_digit());
        let is_drawn = lines
            .clone()
            .take(MOST_LINES + 1)
            .any(|line| !has_digits(line) && line.contains(['#', '%', '*', 'X', '█']));
        while let Some((found, above)) =
            wholes(last).filter(|found| is_drawn && found.len() > 1).zip(lines.clone().next_back())
        {
            header.footer = header.footer.or(found.iter().any(|&number| number > 0).then_some(last));
            (last, _) = (above, lines.next_back());
        }
        let mut first = lines.next().unwrap_or(last);
        header.place = first;
        for _ in 0..MOST_LINES {
            let Some(found) = wholes(first).filter(|_| first.as_ptr() != last.as_ptr()) else { break };
            let rows = || lines.clone().count() as u64 + 1;
            let is_header = if shape(first) == shape(last) {
                header.above.is_empty() && found.len() == 2 && (found == [rows(), 2] || found == [2, rows()])
            } else {
                let is_short = found.len() > 1 || found[0] < 100_000 && !first.trim_start().starts_with('0');
                // Rows of one number each differ in length, and only a size can stand above them.
                is_short && !header.has_one_column(|| rows() as usize + 1) && (found.len() <= 2 || !has_digits(last))
            };
            if !is_header {
                break;
            }
            header.above.extend(found);
            first = lines.next().unwrap_or(last);
        }
        (header, text::span(run, first, last))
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
    pub(in crate::format) fn check(&self, size: Size, markers: &mut Markers) -> Result<(), Fault> {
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
            return Err(Fault::about(self.place.trim(), complaint));
        }
        if let Some(place) = self.footer.or((self.above.len() > 3).then_some(self.place)) {
            let message =
                "the numbers beside the grid may be its start and goal; give those with --from X,Y and --to X,Y";
            markers.doubt(Fault::at(place, message).of_kind(ReadErrorKind::Endpoint));
        }
        Ok(())
    }
}
