//! Micromouse mazes: `.num`, with a line `x y north east south west` a cell, and `.maz`, with a byte a cell.

use std::collections::HashSet;

use super::cells::{CellWalls, SIDES, bits, cells, join, six_numbers};
use crate::format::markers::Markers;
use crate::format::{Claim, Content, Draft, Format, ParseError, text};
use crate::world::World;

pub(in crate::format) static FORMAT: Format = Format {
    name: "micromouse",
    summary: "a micromouse maze, as .num lines or .maz bytes",
    takes: &["--wall"],
    recognise,
    read,
    writer: None,
};

fn recognise(content: &Content) -> Claim {
    if maz_side(content).is_some() {
        return Claim::Sure;
    }
    let lines = || text::head(content.text).filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
    let places: HashSet<[u64; 2]> = lines().filter_map(|line| Some(six_numbers(line)?.0)).collect();
    match places.len() {
        count if count * 4 <= lines().count() * 3 || !places.contains(&[0, 0]) && count < 16 => Claim::No,
        // So few lines could be a matrix of 0 and 1.
        ..=4 => Claim::Possible,
        _ => Claim::Sure,
    }
}

/// The side of a classic or a half-size `.maz`, which has no signature but its length and its outer wall.
fn maz_side(content: &Content) -> Option<usize> {
    let bytes = content.bytes;
    let side = [16, 32].into_iter().find(|side| side * side == bytes.len())?;
    let border = (0..side).flat_map(|i| [(i * side + side - 1, 1), (side * (side - 1) + i, 2), (i * side, 4), (i, 8)]);
    let standing = border.filter(|&(cell, bit)| bytes[cell] & bit != 0).count();
    // Some tools keep flags of their own in the upper bits.
    let is_binary = content.text.is_empty() || bytes.iter().all(|&byte| byte < 16);
    (is_binary && standing * 8 >= 4 * side * 7).then_some(side)
}

/// A mouse starts at the bottom left, and ends in any cell of the centre.
fn read(content: &Content) -> Result<Draft, ParseError> {
    let cells = match maz_side(content) {
        Some(side) => {
            if content.bytes.iter().any(|&byte| byte >= 16) {
                content.notes.add("ignored the upper four bits of each byte");
            }
            let cell = |(index, byte): (usize, &u8)| {
                let walls = bits(SIDES, [1, 2, 4, 8].map(|bit| byte & bit != 0));
                CellWalls { line: "", column: (index / side) as u64, row: (index % side) as u64, walls }
            };
            content.bytes.iter().enumerate().map(cell).collect()
        }
        None => {
            let layout = "x, y, and a 0 or a 1 for the north, east, south and west walls";
            cells(content.text, layout, &content.notes, |line, [column, row], has_wall| {
                Some(CellWalls { line, column, row, walls: bits(SIDES, has_wall) })
            })?
        }
    };
    let (walls, _) = join(&cells, true, content)?;
    let size = walls.size();
    let middle = |length: u32| (length - 1) / 2..=length / 2;
    let centre = middle(size.height()).flat_map(|y| middle(size.width()).map(move |x| size.at(x, y)));
    let markers = Markers::by_convention(size.at(0, size.height() - 1), centre.collect());
    Ok(Draft::new(World::Walls(walls), markers))
}
