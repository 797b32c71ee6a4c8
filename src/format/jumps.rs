//! Number mazes: `n` and then n² lines of one number, or rows of numbers.

use super::descriptor::Fit;
use super::markers::{self, Markers};
use super::{Claim, Content, Draft, Format, Notes, ParseError, Writer, endpoints, grid, numbers, text};
use crate::words;
use crate::world::{Endpoint, Jumps, Kind, Maze, World};

pub(super) static FORMAT: Format = Format {
    name: "jumps",
    summary: "a number maze: each cell says how far to jump",
    takes: &[],
    recognise,
    read,
    writer: Some(Writer { extensions: &["txt"], kinds: &[Kind::Jumps], fit, write }),
};

fn recognise(content: &Content) -> Claim {
    if column_header(content.text).is_some() {
        Claim::Sure
    } else if content.grid().is_ok_and(|grid| grid.is_numeric() && grid.census.count_in(".,") == 0) {
        Claim::Possible
    } else {
        Claim::No
    }
}

/// The line that gives `n`, and `n`, if a column of numbers follows it rather than rows of digits.
fn column_header(text: &str) -> Option<(&str, u64)> {
    let is_title = |line: &&str| grid::has_words(line, "") || line.chars().all(|c| "-=".contains(c));
    let mut lines = text::head(text).skip_while(is_title);
    let header = lines.next()?;
    let side = numbers::whole(header).filter(|_| !header.starts_with('0'))?;
    let sample: Vec<&str> = lines.take(64).filter(|line| !grid::has_words(line, "") || is_goal(line)).collect();
    let (last, others) = sample.split_last()?;
    if !others.iter().all(|line| numbers::whole(line).is_some()) || last.contains([' ', '\t', ',', ';']) {
        return None;
    }
    let could_be_rows = |width: u64| width > 1 && sample.iter().all(|line| line.len() as u64 == width);
    let is_plain = !could_be_rows(side)
        && !could_be_rows(header.len() as u64)
        && sample.iter().all(|line| line.len() <= 2 || (line.len() as u64) < side.min(4))
        && (numbers::whole(last).is_some() || is_goal(last));
    let is_complete = || text::filled_lines(text::after(text, header)).count() as u64 == side.saturating_mul(side);
    (is_plain || is_complete()).then_some((header, side))
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let (size, numbers, markers) = match column_header(content.text) {
        Some((header, side)) => {
            let size = numbers::size(side, side, header)?;
            content.notes.pass_over(text::lines_around(content.text, header).0);
            let (numbers, markers) = read_column(text::after(content.text, header), size.cells(), &content.notes)?;
            if numbers.len() != size.cells() {
                let (wanted, found) =
                    (words::counted(size.cells() as u64, "number"), words::grouped(numbers.len() as u64));
                let message =
                    format!("a side of {side} needs {wanted}, but there are {found}; check that the file is whole");
                return Err(ParseError::at(header, message));
            }
            (size, numbers, markers)
        }
        None => content.grid()?.numbers(content, cell)?,
    };
    Ok(Draft::new(World::Jumps(Jumps::new(size, numbers)), markers))
}

/// Takes short numbers straight from the bytes, and leaves any other line to `cell`.
fn read_column(text: &str, promised: usize, notes: &Notes) -> Result<(Vec<u32>, Markers), ParseError> {
    let (mut numbers, mut markers) = (Vec::with_capacity(promised.min(text.len() / 2)), Markers::default());
    let mut rest = text.as_bytes();
    while !rest.is_empty() {
        rest = match *rest {
            [ones @ b'0'..=b'9', b'\n', ref rest @ ..] | [ones @ b'0'..=b'9', b'\r', b'\n', ref rest @ ..] => {
                numbers.push((ones & 15).into());
                rest
            }
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9', b'\n', ref rest @ ..] => {
                numbers.push(((tens & 15) * 10 + (ones & 15)).into());
                rest
            }
            _ => {
                let length = rest.iter().position(|&byte| byte == b'\n').map_or(rest.len(), |end| end + 1);
                let line = text[text.len() - rest.len()..][..length].trim();
                if text::is_comment(line) || numbers.len() == promised && grid::has_words(line, "") {
                    notes.pass_over(line);
                } else if !line.is_empty() {
                    numbers.push(cell(line, numbers.len() as u32, &mut markers)?);
                }
                &rest[length..]
            }
        };
    }
    Ok((numbers, markers))
}

fn is_goal(field: &str) -> bool {
    field.parse().is_ok_and(|c| markers::role(c) == Some(Endpoint::Goal) || "Xx*★$".contains(c))
        || ["goal", "end", "finish"].iter().any(|word| field.eq_ignore_ascii_case(word))
}

fn cell(field: &str, cell: u32, markers: &mut Markers) -> Result<u32, ParseError> {
    if let Some(number) = numbers::whole(numbers::without_point(field).unwrap_or(field)) {
        Ok(number.try_into().unwrap_or(u32::MAX))
    } else if is_goal(field) {
        markers.mark(Endpoint::Goal, cell, field);
        Ok(0)
    } else {
        Err(ParseError::about(field, "is not the length of a jump; write a whole number, 0 or more"))
    }
}

fn fit(maze: &Maze) -> Fit {
    match maze.world().size() {
        _ if !endpoints::are_default(maze) => Fit::Lacks("endpoints other than the top left and the bottom right"),
        Some(size) if size.width() == size.height() => Fit::Whole,
        _ => Fit::Unlabelled,
    }
}

fn write(maze: &Maze, _ascii: bool) -> Vec<u8> {
    let World::Jumps(jumps) = maze.world() else { return Vec::new() };
    let (width, height) = (jumps.size().width(), jumps.size().height());
    if width != height {
        let mut text = format!("{height} {width}\n").into_bytes();
        push_rows(&mut text, jumps);
        return text;
    }
    let mut text = format!("{width}\n").into_bytes();
    for cell in 0..=jumps.size().last() {
        numbers::push(&mut text, jumps.number(cell), 0);
        text.push(b'\n');
    }
    text
}

pub(super) fn push_rows(text: &mut Vec<u8>, jumps: &Jumps) {
    numbers::push_rows(text, jumps.size(), true, |text, cell| numbers::push(text, jumps.number(cell), 0));
}
