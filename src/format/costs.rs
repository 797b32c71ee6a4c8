//! A grid of what each tile costs to enter: digits, or separated numbers.

use super::descriptor::Fit;
use super::grid::{NamedWalls, Separator};
use super::numbers::{self, Amounts};
use super::{Claim, Content, Draft, Format, ParseError, Writer, endpoints, markers};
use crate::words;
use crate::world::{Diagonal, Endpoint, Kind, Maze, Node, Tiles, World};

pub(super) static FORMAT: Format = Format {
    name: "costs",
    summary: "digits or numbers: what each tile costs to enter",
    takes: &["--wall"],
    recognise,
    read,
    writer: Some(Writer { extensions: &["txt"], kinds: &[Kind::Tiles], fit, write }),
};

const WALLS: &str = "#█Xx";
/// As many as leave room for a cost of 1.
const MOST_DECIMALS: u8 = 6;

fn recognise(content: &Content) -> Claim {
    let Ok(grid) = content.grid() else { return Claim::No };
    let census = &grid.census;
    let named = content.wall().map(|option| NamedWalls::new(option, grid).glyphs).unwrap_or_default();
    let digits = census.count_of(|c| c.is_ascii_digit());
    let walls = census.count_of(|c| "#█".contains(c) || named.contains(c) && !c.is_ascii_digit() && !"-.".contains(c));
    let (starts, goals) = (census.count_in("Ss"), census.count_in("GgEe"));
    let decimals = if grid.separator == Separator::Packed { 0 } else { census.count_in(".,") };
    let dots = if grid.separator == Separator::Packed && starts == 1 { census.count_in(".") } else { 0 };
    let signs = census.count_in("-") * usize::from(content.wall().is_some());
    let is_all_costs = digits + decimals + dots + signs + walls + starts + goals == census.count_of(|_| true)
        || grid.has_only_numerals();
    let has_bare_points = || grid.rows().any(|row| grid.fields(row).any(|field| field == "."));
    // A number maze has no walls, and its start needs a number.
    if digits > 0 && is_all_costs && (walls > 0 || starts == 1) && (decimals == 0 || !has_bare_points()) {
        Claim::Sure
    } else if grid.is_numeric()
        || digits > 0 && (is_all_costs || walls + starts > 0 && census.count_of(char::is_alphabetic) <= 2)
    {
        Claim::Possible
    } else {
        Claim::No
    }
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let grid = content.grid()?;
    let mut amounts = Amounts::new("cost", grid.separator == Separator::Mark(';'));
    let walls = NamedWalls::new(content.wall().unwrap_or(WALLS), grid);
    if content.wall().is_some() {
        walls.note_absent(grid, &content.notes);
    }
    // Each cost has its own number of decimals in its top bits, until all are read and the most is known.
    const SHIFT: u32 = 24;
    let (mut decimals, mut finest) = (0, "");
    let (size, mut costs, markers) = grid.numbers(content, |field, tile, markers| {
        if walls.contains(field) || field.len() > 2 && numbers::is_infinite(field) {
            return Ok(Tiles::BLOCKED);
        }
        let glyph = field.parse::<char>().ok();
        if let Some(role) = glyph.and_then(markers::role) {
            markers.mark(role, tile, field);
            return Ok(1);
        }
        match glyph {
            Some(digit @ '0'..='9') => Ok(digit as u32 & 15),
            Some('.' | ' ') => Ok(1),
            _ => {
                let cost = amounts.read(field)?;
                let held = (0..=MOST_DECIMALS).find_map(|places| Some((numbers::units(cost, places)?, places)));
                let (units, places) = held.ok_or_else(|| too_fine(field))?;
                if places > decimals {
                    (decimals, finest) = (places, field);
                }
                Ok(units | u32::from(places) << SHIFT)
            }
        }
    })?;
    amounts.finish(&content.notes)?;
    for cost in costs.iter_mut().filter(|cost| decimals > 0 && **cost != Tiles::BLOCKED) {
        let scaled = (*cost % (1 << SHIFT)).checked_mul(10u32.pow(u32::from(decimals) - (*cost >> SHIFT)));
        *cost = scaled.filter(|&units| units <= Tiles::MAX_COST).ok_or_else(|| too_fine(finest))?;
    }
    Ok(Draft::new(World::Tiles(Tiles::new(size, costs, Diagonal::Never).with_decimals(decimals)), markers))
}

fn too_fine(field: &str) -> ParseError {
    let limit = words::grouped(Tiles::MAX_COST.into());
    ParseError::about(
        field,
        format_args!("has too many digits; round the costs, so that none is over {limit} of the last decimal place"),
    )
}

/// Whether the start and the goals are written as letters. A letter costs 1, so another cost is kept where it can be.
fn letters(maze: &Maze, tiles: &Tiles) -> (bool, bool) {
    let costs_one = |&tile: &Node| tiles.cost(tile) == Some(1.0);
    let has_goals = maze.goals().iter().all(costs_one);
    let taken = if has_goals { maze.goals() } else { &[] };
    (costs_one(&maze.start()) || !endpoints::is_default(maze, Endpoint::Start, taken), has_goals)
}

fn fit(maze: &Maze) -> Fit {
    let World::Tiles(tiles) = maze.world() else { return Fit::Whole };
    let (has_start, has_goals) = letters(maze, tiles);
    let lettered = usize::from(has_start) + if has_goals { maze.goals().len() } else { 0 };
    let has_walls = tiles.open_count() < tiles.size().cells();
    if tiles.diagonal() != Diagonal::Never {
        Fit::Lacks("diagonal moves")
    } else if let Some(feature) = markers::overlap(maze) {
        Fit::Lacks(feature)
    } else if !has_goals && !endpoints::is_default(maze, Endpoint::Goal, &[maze.start()]) {
        Fit::Lacks("a goal with a cost of its own anywhere but at the end")
    } else if has_start && tiles.cost(maze.start()) != Some(1.0) {
        Fit::Omits("has S in place of the start's own cost, which no path pays")
    } else if (has_start || has_walls)
        && (tiles.cost_range().1 > 1 || tiles.decimals() > 0)
        && tiles.open_count() > lettered
    {
        Fit::Whole
    } else {
        Fit::Unlabelled
    }
}

fn write(maze: &Maze, _ascii: bool) -> Vec<u8> {
    let World::Tiles(tiles) = maze.world() else { return Vec::new() };
    let (has_start, has_goals) = letters(maze, tiles);
    let mut text = Vec::new();
    // So few columns could be taken for a header, or for digits.
    if tiles.size().width() <= if is_packed(tiles) { 1 } else { 2 } {
        text.extend(format!("{} {}\n", tiles.size().height(), tiles.size().width()).bytes());
    }
    let letter =
        |tile| markers::letter(maze, tile).filter(|&letter| if letter == b'S' { has_start } else { has_goals });
    push_rows(&mut text, tiles, letter);
    text
}

fn is_packed(tiles: &Tiles) -> bool {
    tiles.decimals() == 0 && tiles.cost_range().1 <= 9
}

/// Appends the costs, with `#` for a wall and `glyph` in place of any that has one.
pub(super) fn push_rows(text: &mut Vec<u8>, tiles: &Tiles, glyph: impl Fn(Node) -> Option<u8>) {
    // With no number among them, spaces would pass for floor.
    let has_number = (0..=tiles.size().last()).any(|tile| tiles.is_open(tile) && glyph(tile).is_none());
    numbers::push_rows(text, tiles.size(), has_number && !is_packed(tiles), |text, tile| match glyph(tile) {
        Some(glyph) => text.push(glyph),
        None if tiles.is_open(tile) => numbers::push(text, tiles.units(tile), tiles.decimals()),
        None => text.push(b'#'),
    });
}
