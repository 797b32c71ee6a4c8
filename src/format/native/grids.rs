//! The rows of a wall maze, a tile map or a number maze.

use super::Settings;
use crate::format::{ParseError, numbers, text};
use crate::words;
use crate::world::{Diagonal, Direction, Jumps, Size, Tiles, Walls};

/// The rows, once there are known to be as many as the size needs.
pub(super) fn rows(body: &str, wanted: u32) -> Result<impl Iterator<Item = &str> + Clone, ParseError> {
    let found = text::filled_lines(body).count() as u64;
    if found != u64::from(wanted) {
        let message = format!(
            "the size needs {}, but there are {found}; correct one of them",
            words::counted(wanted.into(), "line")
        );
        return Err(ParseError::at(body.trim_start(), message));
    }
    Ok(text::filled_lines(body))
}

pub(super) fn wrong_length(row: &str, wanted: usize, noun: &str) -> ParseError {
    ParseError::at(
        row,
        format!("the size needs {} on this line; correct one of them", words::counted(wanted as u64, noun)),
    )
}

pub(super) fn read_walls(size: Size, body: &str) -> Result<Walls, ParseError> {
    let (right, bottom) = (2 * size.width() as usize, 2 * size.height() as usize);
    let rows = rows(body, bottom as u32 + 1)?;
    if let Some(row) = rows.clone().find(|row| row.chars().count() != right + 1) {
        return Err(wrong_length(row, right + 1, "character"));
    }
    let mut walls = Walls::closed(size);
    for (y, row) in rows.enumerate() {
        let drawn = if y % 2 == 0 { b"+-" } else { b"| " };
        for (x, byte) in row.bytes().enumerate().filter(|&(x, byte)| byte != drawn[x % 2]) {
            let is_inner_wall = x % 2 != y % 2 && (1..right).contains(&x) && (1..bottom).contains(&y);
            if byte != b' ' || !is_inner_wall {
                let piece = text::glyphs(&row[x..]).next().map_or(row, |(_, piece)| piece);
                let wanted =
                    format!("\"{}\"{}", char::from(drawn[x % 2]), if is_inner_wall { " or a space" } else { "" });
                return Err(ParseError::about(piece, format_args!("does not belong here; write {wanted}")));
            }
            let side = if y % 2 == 0 { Direction::North } else { Direction::West };
            walls.set_open(size.at(x as u32 / 2, y as u32 / 2), side, true);
        }
    }
    Ok(walls)
}

pub(super) fn push_walls(text: &mut Vec<u8>, walls: &Walls) {
    let size = walls.size();
    text.reserve((2 * size.width() as usize + 2) * (2 * size.height() as usize + 1) + "end\n".len());
    let glyph = |cell, side, wall| if walls.is_open(cell, side) { b' ' } else { wall };
    for y in 0..size.height() {
        let cells = size.at(0, y)..size.at(0, y + 1);
        text.extend(cells.clone().flat_map(|cell| [b'+', glyph(cell, Direction::North, b'-')]));
        text.extend(b"+\n");
        text.extend(cells.flat_map(|cell| [glyph(cell, Direction::West, b'|'), b' ']));
        text.extend(b"|\n");
    }
    text.extend(b"+-".repeat(size.width() as usize));
    text.extend(b"+\n");
}

/// A row is a character a cell, unless it has spaces or only one cell.
fn read_cells(
    size: Size,
    body: &str,
    wanted: &str,
    value: impl Fn(&str) -> Option<u32>,
) -> Result<Vec<u32>, ParseError> {
    let (width, mut values) = (size.width() as usize, Vec::new());
    for row in rows(body, size.height())? {
        let end = values.len() + width;
        let push = |field| {
            values.push(
                value(field)
                    .ok_or_else(|| ParseError::about(field, format_args!("does not belong here; write {wanted}")))?,
            );
            Ok::<_, ParseError>(())
        };
        if width == 1 || row.contains(' ') || row.contains('\t') {
            row.split_ascii_whitespace().take(width + 1).try_for_each(push)?;
        } else {
            text::glyphs(row).map(|(_, field)| field).take(width + 1).try_for_each(push)?;
        }
        if values.len() != end {
            return Err(wrong_length(row, width, "cell"));
        }
    }
    Ok(values)
}

pub(super) fn read_jumps(size: Size, body: &str) -> Result<Jumps, ParseError> {
    Ok(Jumps::new(size, read_cells(size, body, "a whole number", |field| field.parse().ok())?))
}

pub(super) fn read_tiles(settings: &Settings, body: &str) -> Result<Tiles, ParseError> {
    let size = settings.size()?;
    let named = |name| Diagonal::ALL.into_iter().find(|rule| rule.name() == name);
    let diagonal = settings.optional("diagonal", "never, clear or cut", named)?.unwrap_or_default();
    let places = |text: &str| text.parse().ok().filter(|&places| places <= 9);
    let decimals = settings.optional("decimals", "a number from 0 to 9", places)?.unwrap_or(0);
    let wanted = format!("#, a dot, or a cost with {}", words::counted(decimals.into(), "decimal"));
    let costs = read_cells(size, body, &wanted, |field| match field.as_bytes() {
        b"#" => Some(Tiles::BLOCKED),
        b"." if decimals == 0 => Some(1),
        &[digit @ b'0'..=b'9'] if decimals == 0 => Some((digit & 15).into()),
        b"." => numbers::units(1.0, decimals),
        _ => numbers::units(field.parse().ok()?, decimals),
    })?;
    Ok(Tiles::new(size, costs, diagonal).with_decimals(decimals))
}
