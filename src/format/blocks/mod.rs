//! A character a tile, or a matrix of 0 and 1.

mod doubts;
mod legend;

use std::ops::Range;

use super::endpoints::has_outer_wall;
use super::grid::{self, Separator, TextGrid};
use super::markers::{Hint, Markers};
use super::tiling::{Tile, Tiling};
use super::{Claim, Content, Draft, Format, ParseError, Writer, numbers};
use crate::collections::IndirectSort;
use crate::words;
use crate::world::{Diagonal, Endpoint, Kind, Maze, Size, Tiles, World};
pub(super) use doubts::offer_walls;
use legend::TileLegend;

pub(super) static FORMAT: Format = Format {
    name: "blocks",
    summary: "a character a tile, or a matrix of 0 and 1",
    takes: &["--wall"],
    recognise,
    read,
    writer: Some(Writer { extensions: &["txt"], kinds: &[Kind::Tiles, Kind::Walls], fit: Tiling::fit, write }),
};

/// The most columns of floor that a size header alone can add.
const MOST_STRIPPED: u64 = 256;

fn recognise(content: &Content) -> Claim {
    let Ok(grid) = content.grid() else { return Claim::No };
    let (census, legend) = (&grid.census, TileLegend::new(grid, content.wall()));
    let count = |wanted: fn(Tile) -> bool| census.count_of(|c| legend.tile(c).is_some_and(wanted));
    let (walls, markers) = (count(|tile| matches!(tile, Tile::Wall)), count(|tile| matches!(tile, Tile::Endpoint(_))));
    let (known, all, digits) = (count(|_| true), census.count_of(|_| true), census.count_of(|c| c.is_ascii_digit()));
    if content.wall().is_some() {
        return match (walls > 0 && grid.has_single_cells(), may_be_costs(grid, &legend)) {
            (true, false) => Claim::Sure,
            (true, true) => Claim::Possible,
            (false, _) if grid.is_numeric() && census.count_in(".") == 0 => Claim::Possible,
            (false, _) => Claim::No,
        };
    }
    if grid.is_numeric() {
        let is_marked = markers > 0 && census.count_in(".") == 0 || walls > census.count_in("1");
        return match known == all && is_marked && grid.has_single_cells() {
            true => Claim::Sure,
            false if census.count_in(".,") == 0 => Claim::Possible,
            false => Claim::No,
        };
    }
    let starts = count(|tile| matches!(tile, Tile::Endpoint(Endpoint::Start)));
    let is_field = markers <= 2 || starts > 0 && (markers == 3 || known > markers);
    // Digits among walls are costs, and among letters they are the weights of roads.
    let has_costs = known < all && all - known <= digits && !legend.is_pacman;
    let has_names = digits > 0 && markers > digits && grid.separator != Separator::Packed;
    if walls + markers == 0 || walls == 0 && !is_field || has_costs || has_names {
        Claim::No
    } else if known * 4 >= all * 3 && grid.has_single_cells() {
        Claim::Sure
    } else if known * 2 >= all && walls > 3 {
        Claim::Likely
    } else {
        Claim::No
    }
}

/// The two commonest cells of a grid, if it has little else.
pub(super) fn likely_walls(content: &Content) -> Vec<String> {
    const SAMPLE: usize = 4096;
    let Some(grid) = content.grid().ok().filter(|_| content.wall().is_none()) else { return Vec::new() };
    let mut cells: Vec<&str> = grid.rows().flat_map(|row| grid.separator.cells(row.trim())).take(SAMPLE).collect();
    cells.retain(|cell| !cell.trim().is_empty());
    cells.sort_unstable();
    let mut kinds: Vec<&[&str]> = cells.chunk_by(|a, b| a == b).collect();
    kinds.sort_indirect_by_key(|kind| std::cmp::Reverse(kind.len()));
    kinds.truncate(2);
    let is_drawn = grid.is_numeric() || grid.rows().nth(2).is_some() && grid.has_single_cells();
    let is_two_tone = kinds.iter().map(|kind| kind.len()).sum::<usize>() * 4 >= cells.len() * 3;
    // Among numbers, one of the two is 0, and the other is the likelier wall.
    kinds.sort_indirect_by_key(|kind| kind[0] == "0");
    let has_zero = !grid.is_numeric() || kinds.iter().any(|kind| numbers::real(kind[0]) == Some(0.0));
    kinds.iter().filter(|_| is_drawn && is_two_tone && has_zero).map(|kind| kind[0].to_owned()).collect()
}

/// Whether the floor that `--wall` leaves is digits that differ, and so would lose something by being plain floor.
fn may_be_costs(grid: &TextGrid, legend: &TileLegend) -> bool {
    let census = &grid.census;
    // A matrix of 0 and 1 often has a 2 and a 3 for its endpoints.
    let has_codes =
        census.count_in("0") > 0 && legend.tile('1') == Some(Tile::Wall) && census.count_in("23456789") <= 2;
    let has_other_floor = census.count_of(|c| !c.is_ascii_digit() && legend.tile(c) == Some(Tile::Floor)) > 0
        || grid.separator == Separator::Packed && grid.rows().any(|row| row.trim().contains(' '));
    !floor_digits(grid, legend).is_empty() && !has_codes && !has_other_floor
}

/// The digits above 1 that are floor.
fn floor_digits(grid: &TextGrid, legend: &TileLegend) -> String {
    let is_floor = |&digit: &char| grid.census.count_of(|c| c == digit) > 0 && legend.tile(digit) == Some(Tile::Floor);
    ('2'..='9').filter(is_floor).collect()
}

/// The part of the rows that is the maze.
#[derive(PartialEq)]
struct Crop {
    columns: Range<usize>,
    /// Rows of floor above and below.
    padding: (usize, usize),
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let grid = content.grid()?;
    grid.check(content)?;
    let legend = TileLegend::new(grid, content.wall());
    legend.named_walls.iter().for_each(|walls| walls.note_absent(grid, &content.notes));
    let mut shortest = (usize::MAX, "");
    let (mut left, mut right, mut longest, mut rows, mut blank) = (usize::MAX, 0, 0, 0, None);
    for row in grid.rows() {
        let (mut is_blank, mut length) = (true, 0);
        for (x, cell) in grid.separator.cells(row).enumerate() {
            if !cell.trim().is_empty() || legend.is_blank_wall {
                (left, right, is_blank) = (left.min(x), right.max(x + 1), false);
            }
            length = x + 1;
        }
        (longest, shortest) = (longest.max(length), if length < shortest.0 { (length, row) } else { shortest });
        (rows, blank) = (rows + 1, blank.or(is_blank.then_some(row)));
    }
    let cropped = Crop { columns: left.min(right)..right, padding: (0, 0) };
    let (mut size, mut costs, mut markers) = tiles(grid, &legend, &cropped, rows)?;
    if legend.has_drawn_floor || has_outer_wall(size, |tile| costs[tile as usize] != Tiles::BLOCKED) {
        blank.map_or(Ok(()), |row| Err(grid::blank_line(row)))?;
    } else {
        let (above, below) = grid.blank_rows;
        // A size header brings back the spaces that an editor stripped.
        let stated = grid
            .header
            .width_for(above + rows + below)
            .filter(|width| (right as u64..=longest as u64 + MOST_STRIPPED).contains(width));
        let whole = Crop { columns: 0..stated.map_or(longest, |width| width as usize), padding: (above, below) };
        if whole != cropped {
            (size, costs, markers) = tiles(grid, &legend, &whole, rows)?;
        }
    }
    if legend.has_drawn_floor && !legend.is_blank_wall && shortest.0 < right {
        let (length, width) = (words::counted(shortest.0.saturating_sub(left) as u64, "tile"), size.width());
        let message = format!("this row has {length} and the longest has {width}");
        doubts::check_short_rows(grid, &legend, ParseError::at(shortest.1, &message))?;
        content.notes.add_at(shortest.1, format!("{message}, so it ends in floor"));
    }
    doubts::check_walls(content, grid, &legend, size, &costs, &markers)?;
    grid.header.check(size, &mut markers)?;
    Ok(Draft::new(World::Tiles(Tiles::new(size, costs, Diagonal::Never)), markers))
}

fn tiles(
    grid: &TextGrid,
    legend: &TileLegend,
    crop: &Crop,
    rows: usize,
) -> Result<(Size, Vec<u32>, Markers), ParseError> {
    let (width, (above, below)) = (crop.columns.len(), crop.padding);
    let size = Size::counted(width as u64, (above + rows + below) as u64)?;
    let (mut costs, mut markers) = (vec![1; above * width], Markers::default());
    let (odd, mut signs) = (doubts::odd_signs(grid, legend), Vec::new());
    for row in grid.rows() {
        let end = costs.len() + width;
        for (x, cell) in grid.separator.cells(row).enumerate().take(crop.columns.end) {
            match legend.read(cell).map_err(|error| doubts::offer_for_unknown(error, cell, grid, legend))? {
                _ if x < crop.columns.start => {}
                Tile::Wall => costs.push(Tiles::BLOCKED),
                Tile::Floor => {
                    if !odd.is_empty() && odd.contains(cell) && !cell.is_empty() {
                        signs.push((costs.len() as u32, cell));
                    }
                    costs.push(1);
                }
                Tile::Endpoint(role) => {
                    markers.mark(role, costs.len() as u32, cell);
                    costs.push(1);
                }
            }
        }
        costs.resize(end, if legend.is_blank_wall { Tiles::BLOCKED } else { 1 });
    }
    costs.resize(size.cells(), 1);
    if let Some((_, sign)) = signs.first() {
        markers.suspect(ParseError::about(sign, "may mark the start or the goal"), Hint::of_signs(&signs));
    }
    Ok((size, costs, markers))
}

/// Tile `x`, `y` is character `x` of line `y`. The floor is dots, which no editor strips.
fn write(maze: &Maze, _ascii: bool) -> Vec<u8> {
    let mut text = Vec::new();
    if let Some(tiling) = Tiling::new(maze) {
        tiling.push_rows(&mut text, |tile| match tile {
            Tile::Wall => b'#',
            Tile::Floor => b'.',
            Tile::Endpoint(Endpoint::Start) => b'S',
            Tile::Endpoint(Endpoint::Goal) => b'G',
        });
    }
    text
}
