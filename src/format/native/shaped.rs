//! The rows and `bridge` lines of a shaped maze.

use super::Settings;
use super::grids::{rows, wrong_length};
use crate::format::{ParseError, text};
use crate::world::Direction::{East, North, South, SouthEast, SouthWest};
use crate::world::{Cells, Node, Shaped, Side, Size};

const LEFT_OUT: u8 = b'.';
const BRIDGES: [(&str, Side); 2] = [("level", East), ("upright", North)];

/// The sides that a cell's digit has a bit for, from the lowest. Each wall is one cell's alone.
fn own_sides(shaped: &Shaped, cell: Node) -> &'static [Side] {
    match shaped.cells() {
        Cells::Polar if cell == 0 => &[],
        // Clockwise, and inwards.
        Cells::Polar => &[East, North],
        _ => &[East, South, SouthEast, SouthWest],
    }
}

/// Of a place's one cell, or of the two in a crossing, the one with another cell beyond this side.
fn layer(shaped: &Shaped, cell: Node, side: Side) -> Option<Node> {
    [Some(cell), shaped.below(cell)].into_iter().flatten().find(|&cell| shaped.sides(cell) & side.bit() != 0)
}

/// The first cell of each row or ring, and how many it has.
fn lines(shaped: &Shaped) -> Vec<(Node, u32)> {
    let size = shaped.size();
    match shaped.cells() {
        Cells::Polar => (0..).map_while(|ring| Some((shaped.node(ring, 0)?, shaped.ring_length(ring)))).collect(),
        _ => (0..size.height()).map(|y| (size.at(0, y), size.width())).collect(),
    }
}

pub(super) fn read(settings: &Settings, body: &str) -> Result<Shaped, ParseError> {
    let named = |name| Cells::ALL.into_iter().find(|cells| cells.name() == name);
    let (cells, size) = (settings.parse("cells", "square, hex, triangle or polar", named)?, settings.size()?);
    let first_bridge = text::filled_lines(body).find(|line| text::first_word(line).0 == "bridge");
    let (digits, bridges) = body.split_at(first_bridge.map_or(body.len(), |line| text::offset(body, line)));
    let mut shaped = with_bridges(read_cells(cells, size, digits)?, bridges)?;
    for (row, (first, length)) in text::filled_lines(digits).zip(lines(&shaped)) {
        if row.chars().count() != length as usize {
            return Err(wrong_length(row, length as usize, "character"));
        }
        for (cell, (_, digit)) in (first..).zip(text::glyphs(row)) {
            if !shaped.contains(cell) {
                continue;
            }
            let wanted = if cells == Cells::Polar { "a digit" } else { "a dot or a hexadecimal digit" };
            let bits = u8::from_str_radix(digit, 16)
                .map_err(|_| ParseError::about(digit, format_args!("does not belong here; write {wanted}")))?;
            for bit in (0..4).filter(|bit| bits >> bit & 1 == 1) {
                let way = own_sides(&shaped, cell).get(bit).and_then(|&side| Some((layer(&shaped, cell, side)?, side)));
                let (cell, side) = way.ok_or_else(|| {
                    ParseError::about(digit, "opens a side with no cell beyond it; correct the digit")
                })?;
                shaped.set_open(cell, side, true);
            }
        }
    }
    Ok(shaped)
}

/// The cells, with every wall standing.
fn read_cells(cells: Cells, size: Size, digits: &str) -> Result<Shaped, ParseError> {
    if cells == Cells::Polar {
        if size.width() != size.height() || size.width() < 3 {
            return Err(ParseError::new(format!("rings cannot be {size}; write their width twice, such as 9x9")));
        }
        return rows(digits, size.width().div_ceil(2)).map(|_| Shaped::closed(cells, size));
    }
    let (rows, width) = (rows(digits, size.height())?, size.width() as usize);
    if let Some(row) = rows.clone().find(|row| row.chars().count() != width) {
        return Err(wrong_length(row, width, "character"));
    }
    let inside: Vec<bool> = rows.flat_map(str::chars).map(|digit| digit != char::from(LEFT_OUT)).collect();
    if !inside.contains(&true) {
        return Err(ParseError::at(digits.trim_start(), "every cell is left out; write a digit for some"));
    }
    Ok(Shaped::masked(cells, size, &inside))
}

fn with_bridges(shaped: Shaped, lines: &str) -> Result<Shaped, ParseError> {
    let mut bridges = std::collections::BTreeMap::new();
    for line in text::filled_lines(lines) {
        let bridge = match line.split_whitespace().take(4).collect::<Vec<_>>()[..] {
            ["bridge", place, way] => shaped.locate(place).zip(BRIDGES.into_iter().find(|known| known.0 == way)),
            _ => None,
        };
        let (cell, (_, side)) = bridge.ok_or_else(|| {
            ParseError::at(line, "this is no bridge of the maze; write bridge, a cell's X,Y, and level or upright")
        })?;
        let plain_neighbours = shaped.beyond(cell, u8::MAX).filter(|(beyond, _)| !bridges.contains_key(beyond));
        if shaped.cells() != Cells::Square || plain_neighbours.count() != 4 || bridges.insert(cell, side).is_some() {
            return Err(ParseError::at(line, "a bridge needs a square to itself, with four round it that have none"));
        }
    }
    Ok(shaped.with_crossings(&Vec::from_iter(bridges)))
}

pub(super) fn push(text: &mut Vec<u8>, shaped: &Shaped) {
    let digit = |cell: Node| {
        let is_open = |side| layer(shaped, cell, side).is_some_and(|cell| shaped.is_open(cell, side));
        let bits = own_sides(shaped, cell).iter().rev().fold(0, |bits, &side| bits << 1 | usize::from(is_open(side)));
        if shaped.contains(cell) { b"0123456789abcdef"[bits] } else { LEFT_OUT }
    };
    for (first, length) in lines(shaped) {
        text.extend((first..first + length).map(digit).chain([b'\n']));
    }
    for &cell in shaped.crossings() {
        let (way, _) = BRIDGES[usize::from(shaped.sides(cell) & East.bit() == 0)];
        text.extend(format!("bridge {} {way}\n", shaped.name(cell)).bytes());
    }
}
