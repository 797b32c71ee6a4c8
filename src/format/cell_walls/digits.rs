//! A number from 0 to 15 for each cell, mostly as a hexadecimal digit, with a bit for each side.
//!
//! Programs differ in which bit is which side, and in whether it marks a wall or a passage. Only the right choice makes
//! neighbours agree and closes the border, so the file itself tells.

use super::cells::{CORNER, CellWalls, SIDES, bits, faults, join};
use crate::format::markers::Markers;
use crate::format::{Claim, Content, Draft, Format, ParseError, numbers, text};
use crate::world::{Direction, Endpoint, World};

pub(in crate::format) static FORMAT: Format = Format {
    name: "hex-walls",
    summary: "a hexadecimal digit a cell, a bit a wall",
    takes: &["--wall"],
    recognise,
    read,
    writer: None,
};

struct Digits<'a> {
    rows: Vec<&'a str>,
    width: usize,
    values: Vec<u8>,
}

/// The bit of each of `SIDES`, and what to flip so that a bit is a wall.
type Code = ([u8; 4], u8);

/// Packed digits, or numbers parted by blanks or commas.
fn values(row: &str) -> Option<Vec<u8>> {
    let value = |cell: &str| match cell.strip_prefix("0x").unwrap_or(cell) {
        digit if digit.len() == 1 => u8::from_str_radix(digit, 16).ok(),
        number => number.parse().ok().filter(|&number| number < 16),
    };
    match row.contains([' ', '\t', ',']) {
        true => row.split([' ', '\t', ',']).filter(|cell| !cell.is_empty()).map(value).collect(),
        false => row.chars().map(|digit| Some(digit.to_digit(16)? as u8)).collect(),
    }
}

impl<'a> Digits<'a> {
    /// The first rows of one length. What stands above them is a title or a size.
    fn find(content: &Content<'a>) -> Option<Self> {
        let lines: Vec<&str> = match content.array() {
            Some(grid) => grid.rows().collect(),
            None if text::is_double_spaced(content.text) => text::filled_lines(content.text).collect(),
            None => text::lines(content.text.trim_start()).map(str::trim).collect(),
        };
        let width = |line: &str| values(line).map(|row| row.len()).filter(|&width| width > 1);
        let is_pair = |pair: &[&str]| width(pair[0]).is_some() && width(pair[0]) == width(pair[1]);
        let first = lines.windows(2).take(20).position(is_pair)?;
        let mut digits = Self { rows: Vec::new(), width: width(lines[first])?, values: Vec::new() };
        for &line in &lines[first..] {
            let Some(row) = values(line).filter(|row| row.len() == digits.width) else { break };
            digits.rows.push(line);
            digits.values.extend(row);
        }
        Some(digits)
    }

    fn has_wall(&self, cell: usize, side: Direction, (order, flip): Code) -> bool {
        SIDES.iter().zip(order).any(|(&other, bit)| other == side && (self.values[cell] ^ flip) & bit != 0)
    }

    /// The code that fits best, and its faults. Among equals, north is 1, east 2, south 4 and west 8.
    fn code(&self) -> (Code, (usize, usize)) {
        let orders = (0..=255u8).map(|index| [6, 4, 2, 0].map(|shift| 1u8 << (index >> shift & 3)));
        let orders = orders.filter(|order| order.iter().sum::<u8>() == 15);
        let codes = [0, 15].into_iter().flat_map(|flip| orders.clone().map(move |order| (order, flip)));
        let judged = codes.map(|code| {
            (code, faults(self.width, self.rows.len(), &|x, y, side| self.has_wall(y * self.width + x, side, code)))
        });
        judged.min_by_key(|(_, (halves, gaps))| halves + gaps).unwrap_or_default()
    }
}

fn recognise(content: &Content) -> Claim {
    // Rows of 0 and 1, or of one number, are told at once, however many there are.
    let is_varied = |line: &str| values(line).is_some_and(|row| row.len() > 1 && row.iter().any(|&value| value > 7));
    let is_worth_reading = text::head(content.text).take(40).any(is_varied) || content.is_program();
    let Some(digits) = is_worth_reading.then(|| Digits::find(content)).flatten() else { return Claim::No };
    let (kinds, cells) = ((0..16).filter(|value| digits.values.contains(value)).count(), digits.values.len());
    match digits.code().1 {
        _ if kinds < 3 || digits.rows.chunk_by(|a, b| a == b).count() * 2 <= digits.rows.len() => Claim::No,
        (0, 0..=4) if cells >= 9 || digits.values.iter().any(|&value| value > 9) => Claim::Sure,
        (halves, gaps) if (halves + gaps) * 12 < digits.width.min(CORNER) * digits.rows.len().min(CORNER) => {
            Claim::Sure
        }
        _ => Claim::No,
    }
}

/// Two lines `X,Y` below the rows are the start and the goal.
fn read(content: &Content) -> Result<Draft, ParseError> {
    let no_rows = || ParseError::new("it has no rows of hexadecimal digits; check the file and the format");
    let digits = Digits::find(content).ok_or_else(no_rows)?;
    let (code, width) = (digits.code().0, digits.width);
    let cell = |cell: usize| {
        let walls = bits(SIDES, SIDES.map(|side| digits.has_wall(cell, side, code)));
        CellWalls { line: digits.rows[cell / width], column: (cell % width) as u64, row: (cell / width) as u64, walls }
    };
    let used = text::span(content.text, digits.rows[0], digits.rows[digits.rows.len() - 1]);
    let (above, below) = text::lines_around(content.text, used);
    let is_row =
        |line: &&str| line.len().abs_diff(digits.rows[0].len()) <= 1 && !line.contains(',') && values(line).is_some();
    let next = text::lines(below)
        .nth(1)
        .map(str::trim)
        .filter(|line| line.len() == digits.rows[0].len() && !line.contains(' ') && width > 3);
    if let Some(row) = text::filled_lines(above)
        .chain(text::filled_lines(below))
        .find(is_row)
        .or(next)
        .filter(|_| !content.is_program())
    {
        return Err(ParseError::about(row, format_args!("is not one of the rows of {width} hexadecimal digits")));
    }
    let (walls, gaps) = join(&Vec::from_iter((0..digits.values.len()).map(cell)), false, content)?;
    let (world, mut markers) = (World::Walls(walls), Markers::default());
    let is_place = |line: &&str| line.split(',').map(|number| numbers::whole(number.trim()).is_some()).eq([true; 2]);
    match (content.array(), &Vec::from_iter(text::filled_lines(below).take_while(is_place))[..]) {
        (Some(grid), _) => grid.check(content)?,
        (None, &[start, goal]) => {
            let locate = |role, place| world.locate(role, place).map_err(|error| ParseError::from(error).placed(place));
            markers.start = locate(Endpoint::Start, start).map(Some);
            markers.goals = locate(Endpoint::Goal, goal).map(|goal| vec![goal]);
            content.notes.pass_over(above);
            content.notes.pass_over(text::after(content.text, goal));
        }
        _ => content.notes.pass_over_around(content.text, used),
    }
    Ok(Draft { gaps, ..Draft::new(world, markers) })
}
