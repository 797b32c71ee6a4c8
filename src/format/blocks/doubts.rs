//! Where a block maze can be read in more than one way.

use super::legend::TileLegend;
use crate::format::endpoints::{has_outer_wall, ring};
use crate::format::grid::{Separator, TextGrid};
use crate::format::markers::Markers;
use crate::format::tiling::Tile;
use crate::format::{Content, Flag, ParseError, ReadErrorKind, numbers};
use crate::world::{Direction, Node, Size, Tiles};

fn glyphs(grid: &TextGrid, test: impl Fn(char) -> bool) -> String {
    grid.census.most_common().filter(|&c| test(c)).collect()
}

fn walls(grid: &TextGrid, legend: &TileLegend) -> String {
    glyphs(grid, |c| legend.tile(c) == Some(Tile::Wall))
}

fn has_spaces(grid: &TextGrid) -> bool {
    grid.separator == Separator::Packed && grid.rows().any(|row| row.trim().contains(' '))
}

/// A character that the legend lacks is floor or a wall.
pub(super) fn offer_for_unknown(error: ParseError, cell: &str, grid: &TextGrid, legend: &TileLegend) -> ParseError {
    if cell.parse::<i64>().is_ok() && !grid.has_single_cells() {
        return error.or_use("--wall to list the numbers that are walls");
    } else if legend.named_walls.is_some() || cell == "\t" || !grid.has_single_cells() {
        return error;
    }
    let (walls, unknown) = (walls(grid, legend), glyphs(grid, |c| legend.tile(c).is_none()));
    // Letters beside a row, or in place of one, are a note and no tiles.
    if unknown.chars().count() > 4 || !grid.is_even() && unknown.chars().count() > 2 {
        return error.or_use("--wall to name all the walls");
    }
    let offer = |error: ParseError, meaning: String, walls: String| match walls.is_empty() {
        true => error,
        false => error.offer(meaning, [Flag::As("blocks"), Flag::Wall(walls)]),
    };
    let error = offer(error, format!("{cell} is no wall"), walls.clone());
    offer(error, format!("{cell} is a wall"), walls + cell)
}

/// One or two characters that `--wall` leaves as floor, in a maze without markers.
pub(super) fn odd_signs(grid: &TextGrid, legend: &TileLegend) -> String {
    let count = |c| grid.census.count_of(|other| other == c);
    let odd = glyphs(grid, |c| legend.tile(c) == Some(Tile::Floor) && !legend.is_usual_floor(c) && count(c) == 1);
    let are_signs = legend.named_walls.is_some() && grid.census.count_in(&odd) <= 2 && grid.has_single_cells();
    if are_signs { odd } else { String::new() }
}

/// Refuses a short row whose missing tiles could be walked to. Where spaces are floor too, an editor has stripped them.
pub(super) fn check_short_rows(grid: &TextGrid, legend: &TileLegend, error: ParseError) -> Result<(), ParseError> {
    let open = |row| grid.separator.cells(row).map(|cell| !matches!(legend.read(cell), Ok(Tile::Wall))).collect();
    let rows: Vec<Vec<bool>> = grid.rows().map(|row| open(row.trim_end())).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    // A number alone on its line is a size or a count, and no row.
    if grid.separator != Separator::Packed && width > 3 && grid.rows().any(|row| numbers::whole(row.trim()).is_some()) {
        return Err(error);
    }
    let meets_gap = |row: &[bool], other: &[bool]| row.iter().skip(other.len()).any(|&is_open| is_open);
    let is_reached = rows.iter().any(|row| row.len() < width && row.last() == Some(&true))
        || rows.windows(2).any(|pair| meets_gap(&pair[0], &pair[1]) || meets_gap(&pair[1], &pair[0]));
    // A spreadsheet leaves out the empty cells at the end of a row.
    let is_sheet = matches!(grid.separator, Separator::Mark(_)) && grid.has_cell(str::is_empty);
    let walls = walls(grid, legend);
    if !is_reached || legend.named_walls.is_some() || has_spaces(grid) || is_sheet {
        return Ok(());
    }
    let walls = if walls.is_empty() { "#".to_owned() } else { walls };
    let error = error.offer("short rows end in floor", [Flag::Wall(walls.clone())]);
    Err(error.offer("short rows end in wall", [Flag::Wall(walls + " ")]))
}

/// Refuses a maze that would make more sense with its floor for walls.
pub(super) fn check_walls(
    content: &Content,
    grid: &TextGrid,
    legend: &TileLegend,
    size: Size,
    costs: &[u32],
    markers: &Markers,
) -> Result<(), ParseError> {
    let is_open = |tile: u32| costs[tile as usize] != Tiles::BLOCKED;
    let (census, options) = (&grid.census, content.options);
    let question = |message, walls: [&str; 2]| {
        Err(offer_walls(ParseError::new(message).of_kind(ReadErrorKind::Ambiguous), &walls.map(str::to_owned)))
    };
    if legend.named_walls.is_some() {
        return Ok(());
    } else if walls(grid, legend).is_empty() {
        let floor = glyphs(grid, |c| legend.tile(c) == Some(Tile::Floor)).chars().next().filter(|_| has_spaces(grid));
        return floor
            .map_or(Ok(()), |floor| question("it has two kinds of floor and no wall", [&floor.to_string(), " "]));
    } else if let (Ok(Some(start)), Ok([goal])) = (&markers.start, markers.goals.as_deref())
        && census.count_of(|c| !"01".contains(c)) == 2
        && !has_outer_wall(size, is_open)
        && are_joined(size, [*start, *goal], &|tile| !is_open(tile))
        && !are_joined(size, [*start, *goal], &is_open)
    {
        return question("its ends are joined only by 1s, so 1 may be the floor", ["1", "0"]);
    } else if !grid.has_only_bits() || options.from.is_some() && options.to.is_some() {
        return Ok(());
    }
    let has_ends_in_walls = !is_open(0) && !is_open(size.last()) && !has_outer_wall(size, is_open);
    let has_ring_of_floor = size.width().min(size.height()) > 4
        && ring(size).filter(|&tile| !is_open(tile)).count() <= 2
        && census.count_in("1") * 3 > size.cells();
    match (has_ends_in_walls, has_ring_of_floor) {
        (true, _) => question("its first and last corners are 1, so 1 may be the floor", ["1", "0"]),
        (_, true) => question("its border is 0, so 0 may be the wall", ["1", "0"]),
        _ => Ok(()),
    }
}

fn are_joined(size: Size, [start, goal]: [Node; 2], is_floor: &dyn Fn(Node) -> bool) -> bool {
    let (mut is_seen, mut waiting) = (vec![false; size.cells()], vec![start]);
    while let Some(tile) = waiting.pop() {
        let near = Direction::STRAIGHT.into_iter().filter_map(|way| size.neighbour(tile, way));
        waiting.extend(near.filter(|&near| !std::mem::replace(&mut is_seen[near as usize], true) && is_floor(near)));
    }
    is_seen[goal as usize]
}

pub(in crate::format) fn offer_walls(error: ParseError, walls: &[String]) -> ParseError {
    walls.iter().fold(error, |error, wall| {
        let name = if wall == " " { "a space" } else { wall };
        error.offer(format!("{name} is a wall"), [Flag::As("blocks"), Flag::Wall(wall.clone())])
    })
}
