//! An object for each cell, in JSON or in a program, that says which of its sides have a wall.

use super::cells::{CellWalls, SIDES, bits, faults, join};
use crate::collections::IndirectSort;
use crate::format::literal::{self, Literal, LiteralKind, TokenKind};
use crate::format::markers::{Hint, Markers};
use crate::format::{Claim, Content, Draft, Format, ParseError, numbers, text};
use crate::world::{Direction, Endpoint, World};

pub(in crate::format) static FORMAT: Format = Format {
    name: "cell-walls",
    summary: "a JSON object for each cell, with its four walls",
    takes: &["--wall"],
    recognise: |content| Claim::sure_if(source(content.text).is_some()),
    read,
    writer: None,
};

/// What each of `SIDES` may be called, once `wall`, `has` and the like are taken off.
const SIDE_NAMES: [&[&str]; 4] =
    [&["north", "top", "up", "n"], &["east", "right", "e"], &["south", "bottom", "down", "s"], &["west", "left", "w"]];
const COLUMNS: [&str; 5] = ["col", "column", "c", "x", "j"];
const ROWS: [&str; 4] = ["row", "r", "y", "i"];
const MARKS: [(Endpoint, &[&str]); 2] = [
    (Endpoint::Start, &["start", "isstart", "entrance"]),
    (Endpoint::Goal, &["goal", "isgoal", "end", "isend", "exit", "isexit", "finish", "isfinish"]),
];

fn side(key: &str) -> Option<usize> {
    let bare =
        ["walls", "wall", "has", "open", "border"].iter().fold(text::folded(key), |key, word| key.replace(word, ""));
    SIDE_NAMES.iter().position(|names| names.contains(&bare.as_str()))
}

fn truth(word: &str) -> Option<bool> {
    literal::boolean(word).or(["0", "1"].iter().position(|bit| *bit == word).map(|bit| bit == 1))
}

/// The text from the outermost bracket around the first cell, if there is one near the top.
fn source(text: &str) -> Option<&str> {
    const MOST_TOKENS: usize = 2000;
    text::head(text).take(60).find(|line| line.contains('{'))?;
    let tokens: Vec<_> = literal::tokens(text).take(MOST_TOKENS).collect();
    let (mut open, mut sides) = (Vec::new(), 0u8);
    for (index, token) in tokens.iter().enumerate() {
        let ahead = |count: usize| tokens.get(index + count).map_or("", |token| token.source);
        match token.kind {
            TokenKind::Open => {
                open.push(token.source);
                sides = 0;
            }
            TokenKind::Close => drop(open.pop()),
            _ if ahead(1) != ":" => {}
            _ if token.value == "walls" && ahead(2) == "[" && truth(ahead(3)).is_some() && ahead(10) == "]" => {
                sides = 15
            }
            _ => sides |= side(token.value).filter(|_| truth(ahead(2)).is_some()).map_or(0, |side| 1 << side),
        }
        if sides == 15 && open.len() > 1 {
            return Some(&text[text::offset(text, open.iter().find(|&&bracket| bracket != "(")?)..]);
        }
    }
    None
}

fn entry<'a, 'b>(object: &'b Literal<'a>, keys: &[&str]) -> Option<&'b Literal<'a>> {
    let is_key = |key: &Literal, wanted: &str| key.name().is_some_and(|key| text::folded(&key) == wanted);
    keys.iter().find_map(|wanted| object.entries().iter().find(|(key, _)| is_key(key, wanted))).map(|(_, value)| value)
}

fn whole(object: &Literal, keys: &[&str]) -> Option<u64> {
    numbers::whole(entry(object, keys)?.source)
}

/// What a cell says of each of `SIDES`. A list goes clockwise from the top.
fn sides(cell: &Literal) -> Option<[bool; 4]> {
    let walls = entry(cell, &["walls", "wall", "borders"])
        .filter(|walls| !matches!(walls.kind, LiteralKind::Word(_)))
        .unwrap_or(cell);
    if !std::ptr::eq(walls, cell) && !walls.items().is_empty() {
        return walls.items().iter().map(|item| truth(item.source)).collect::<Option<Vec<_>>>()?.try_into().ok();
    }
    let mut found = [None; 4];
    for (key, value) in walls.entries() {
        key.name()
            .and_then(|key| side(&key))
            .into_iter()
            .for_each(|side| found[side] = found[side].or(truth(value.source)));
    }
    Some([found[0]?, found[1]?, found[2]?, found[3]?])
}

/// The list of cells or of rows of cells, and the object that holds it.
fn list<'a, 'b>(value: &'b Literal<'a>, holder: &'b Literal<'a>) -> Option<(&'b Literal<'a>, &'b Literal<'a>)> {
    let is_list = |first: &Literal| sides(first.items().first().unwrap_or(first)).is_some();
    match value.items().first() {
        Some(first) => is_list(first).then_some((value, holder)),
        None => value.entries().iter().find_map(|(_, inner)| list(inner, value)),
    }
}

/// Each cell with its column and row: as it gives them, else by its place in the lists.
fn cells<'a, 'b>(list: &'b Literal<'a>, holder: &Literal) -> Result<Vec<(CellWalls<'a>, &'b Literal<'a>)>, ParseError> {
    let is_flat = list.items()[0].items().is_empty();
    let width = whole(holder, &["width", "cols", "columns", "numcols", "w", "size"]).filter(|&width| width > 0);
    let rows = if is_flat { std::slice::from_ref(list) } else { list.items() };
    let placed = (0..)
        .zip(rows)
        .flat_map(|(row, cells)| (0..).zip(cells.items()).map(move |(column, cell)| (column, row, cell)));
    let cell = |(column, row, cell): (u64, u64, &'b Literal<'a>)| {
        let walls =
            sides(cell).ok_or_else(|| ParseError::at(cell.source, "this cell does not give all four of its sides"))?;
        let counted = if is_flat { width.map(|width| (column % width, column / width)) } else { Some((column, row)) };
        let place = whole(cell, &COLUMNS).zip(whole(cell, &ROWS)).or(counted);
        let (column, row) = place
            .ok_or_else(|| ParseError::at(cell.source, "this cell has no row and column, and the maze no width"))?;
        Ok((CellWalls { line: cell.source, column, row, walls: bits(SIDES, walls) }, cell))
    };
    placed.map(cell).collect()
}

/// Lays the cells out in the way that makes neighbours agree and closes the border: the lists may be columns, the rows
/// may run upwards, and true may be a passage.
fn orient(cells: &mut [CellWalls]) {
    let (left, top) = cells.iter().fold((u64::MAX, u64::MAX), |(x, y), cell| (x.min(cell.column), y.min(cell.row)));
    let turned = |way: u8| {
        let mut turned = cells.to_vec();
        for cell in &mut turned {
            let (x, y) = (cell.column - left.min(1), cell.row - top.min(1));
            (cell.column, cell.row) = if way & 2 == 0 { (x, y) } else { (y, x) };
            cell.walls ^= bits(SIDES, [way & 1 == 1; 4]);
        }
        let bottom = turned.iter().map(|cell| cell.row).max().unwrap_or(0);
        turned.iter_mut().filter(|_| way & 4 != 0).for_each(|cell| cell.row = bottom - cell.row);
        turned.sort_indirect_by_key(|cell| (cell.row, cell.column));
        turned
    };
    let count = |way: &u8| {
        let cells = turned(*way);
        let width = cells.iter().take_while(|cell| cell.row == cells[0].row).count();
        let has_wall = |x: usize, y: usize, side: Direction| cells[y * width + x].walls & side.bit() != 0;
        let (halves, gaps) = faults(width, cells.len() / width, &has_wall);
        halves + gaps
    };
    let way = (0..8).min_by_key(count).unwrap_or(0);
    cells.copy_from_slice(&turned(way));
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let no_cells = || ParseError::new("it has no list of cells that each give their four walls");
    let outer = literal::parse(source(content.text).ok_or_else(no_cells)?)?;
    let (list, holder) = list(&outer, &outer).ok_or_else(no_cells)?;
    content.notes.pass_over_program(content.text, outer.source, "list of cells");
    let given = cells(list, holder)?;
    let mut cells: Vec<CellWalls> = given.iter().map(|&(cell, _)| cell).collect();
    orient(&mut cells);
    let (walls, gaps) = join(&cells, false, content)?;
    let mut markers = Markers::default();
    // `orient` has put the cells in the order of their nodes.
    let node = |line: &str| cells.iter().position(|cell| cell.line.as_ptr() == line.as_ptr()).map(|node| node as u32);
    let at = |place: (u64, u64)| {
        given.iter().find(|(cell, _)| (cell.column, cell.row) == place).and_then(|(cell, _)| node(cell.line))
    };
    let mut pairs = [None; 2];
    for (end, (role, keys)) in MARKS.into_iter().enumerate() {
        for (cell, _) in given
            .iter()
            .filter(|(_, object)| entry(object, keys).is_some_and(|mark| mark.source.eq_ignore_ascii_case("true")))
            .take(64)
        {
            node(cell.line).into_iter().for_each(|node| markers.mark(role, node, &cell.line[..1]));
        }
        let Some(stated) = entry(holder, keys).or(entry(&outer, keys)) else { continue };
        match whole(stated, &COLUMNS).zip(whole(stated, &ROWS)) {
            Some(place) => {
                let outside = || ParseError::at(stated.source, format!("the {} is none of the cells", role.name()));
                markers.mark(role, at(place).ok_or_else(outside)?, &stated.source[..1]);
            }
            None => pairs[end] = Some(stated),
        }
    }
    let world = World::Walls(walls);
    if let Some(stated) = pairs.iter().flatten().next() {
        let pair = |stated: &Literal| match stated.items() {
            [first, second] => numbers::whole(first.source).zip(numbers::whole(second.source)),
            _ => None,
        };
        let hint = |(meaning, is_swapped): (&str, bool)| {
            let place = |(first, second)| at(if is_swapped { (second, first) } else { (first, second) });
            // A place that is no cell rules the hint out.
            let places =
                pairs.map(|stated| Some(pair(stated?).and_then(place).map_or("?".into(), |node| world.place(node))));
            Hint { meaning: meaning.into(), places }
        };
        let hints = [("row then column", true), ("column then row", false)].map(hint);
        markers.state(ParseError::at(stated.source, "this gives an end, but not how it counts"), hints.into());
    }
    Ok(Draft { gaps, ..Draft::new(world, markers) })
}
