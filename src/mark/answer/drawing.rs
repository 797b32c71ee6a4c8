//! Finding copies of the maze in a printout.

use std::ops::RangeInclusive;

use super::signs::{Legend, Marks, Sketch};
use crate::mark::terms::Terms;
use crate::world::{Direction, Maze, Node, Size, Walls, World};

/// What may stand around the cells.
const FRAME: &str = " \t|│║#█[]'\",";
/// An animation may print thousands of copies.
const MOST_COPIES: usize = 8;
/// How many lines below a drawing may pass for rows of it, as blank lines do.
const MOST_SLIP: usize = 4;

/// A copy of the maze.
pub(super) struct DrawnMaze {
    /// Counted from 1.
    pub(super) lines: RangeInclusive<usize>,
    pub(super) signs: Vec<Marks>,
    /// Whether nothing is drawn on it.
    pub(super) is_bare: bool,
}

/// How a row's cells lie in a line.
#[derive(Clone, Copy)]
enum Spacing {
    /// Each is `width` characters, after a margin.
    Fixed { margin: usize, width: usize },
    /// Spaces, commas or quotes part them.
    Fields,
}

/// The last few drawings, the last first.
pub(super) fn find_all(lines: &[&str], maze: &Maze, terms: Terms) -> Vec<DrawnMaze> {
    let (world, legend) = (maze.world(), Legend::new(maze, lines, terms));
    let Some(size) = world.size() else { return Vec::new() };
    let height = size.height() as usize;
    let height = if matches!(world, World::Walls(_)) { 2 * height + 1 } else { height };
    let ending_at = |end: usize| {
        let rows = &lines[end.checked_sub(height)?..end];
        let blank = || rows.iter().filter(|row| row.is_empty()).count();
        let sketch = match world {
            World::Walls(walls) => legend.read(&between_walls(rows, walls)?),
            _ => closest(spacings(rows, size).filter_map(|it| legend.read(&on_cells(rows, it, world, size)?))),
        };
        sketch.filter(|_| blank() < height).map(|sketch| (end, Sketch { misfit: sketch.misfit + blank(), ..sketch }))
    };
    let (mut found, mut end) = (Vec::new(), lines.len());
    while end >= height && found.len() < MOST_COPIES {
        let Some(first) = ending_at(end) else {
            end -= 1;
            continue;
        };
        let slip = if first.1.misfit == 0 { 0 } else { MOST_SLIP.min(height - 1) };
        let higher = (1..=slip).filter_map(|slip| ending_at(end - slip));
        let (last, Sketch { signs, is_bare, .. }) =
            higher.fold(first, |best, other| if other.1.misfit <= best.1.misfit { other } else { best });
        end = last - height;
        found.push(DrawnMaze { lines: end + 1..=last, signs, is_bare });
    }
    found
}

/// The first that fits best.
fn closest(sketches: impl Iterator<Item = Sketch>) -> Option<Sketch> {
    let mut best: Option<Sketch> = None;
    for sketch in sketches {
        if sketch.misfit == 0 {
            return Some(sketch);
        }
        best = best.filter(|best| best.misfit <= sketch.misfit).or(Some(sketch));
    }
    best
}

/// Those that suit the length of the longest row.
fn spacings(rows: &[&str], size: Size) -> impl Iterator<Item = Spacing> {
    let columns = size.width() as usize;
    // Most lines of a long printout are turned down here, without a look at the rest of the rows.
    let is_possible =
        rows.iter().all(|row| row.len() <= 16 * (columns + 4)) && rows.iter().any(|row| row.len() >= columns);
    let longest =
        if is_possible { rows.iter().map(|row| row.trim_end().chars().count()).max().unwrap_or(0) } else { 0 };
    let fixed = (0..=8).flat_map(|margin| (1..=4).map(move |width| (margin, width)));
    let fits = move |&(margin, width): &(usize, usize)| (margin + 1..=margin + width * columns + 3).contains(&longest);
    fixed
        .filter(fits)
        .map(|(margin, width)| Spacing::Fixed { margin, width })
        .chain(is_possible.then_some(Spacing::Fields))
}

impl Spacing {
    fn cells(self, row: &str, columns: usize) -> Option<Vec<&str>> {
        let Self::Fixed { margin, width } = self else {
            let cells: Vec<&str> = match row.find(['\'', '"']) {
                Some(_) => row.split(['\'', '"']).skip(1).step_by(2).collect(),
                None if row.contains(',') => row.trim_matches(['[', ']', ' ', ',']).split(',').collect(),
                None => row.split_whitespace().filter(|field| !["[", "]", "|"].contains(field)).collect(),
            };
            return (cells.len() == columns).then_some(cells);
        };
        // An editor may have stripped the spaces at the end.
        let mut starts =
            row.char_indices().map(|(index, _)| index).skip(margin).step_by(width).chain(std::iter::repeat(row.len()));
        let starts: Vec<usize> = starts.by_ref().take(columns + 1).collect();
        let is_frame = |text: &str| text.chars().all(|glyph| FRAME.contains(glyph));
        let cells = starts.windows(2).map(|ends| &row[ends[0]..ends[1]]);
        (is_frame(&row[..starts[0]]) && is_frame(&row[starts[columns]..])).then(|| cells.collect())
    }
}

/// The sign in each cell of a tile map or a number maze.
fn on_cells(rows: &[&str], spacing: Spacing, world: &World, size: Size) -> Option<Vec<char>> {
    let mut glyphs = Vec::new();
    for row in rows {
        for cell in spacing.cells(row, size.width() as usize)? {
            glyphs.push(glyph(cell, world, glyphs.len() as Node)?);
        }
    }
    Some(glyphs)
}

/// The one sign that a cell shows: a space if it shows only its own cost or number. None if it is no cell.
fn glyph(cell: &str, world: &World, node: Node) -> Option<char> {
    let own = match world {
        World::Jumps(jumps) => Some(f64::from(jumps.number(node))),
        World::Tiles(tiles) if !world.has_equal_moves() => tiles.cost(node),
        _ => None,
    };
    let cell = if own.is_some() { cell.trim() } else { cell.trim().trim_matches(['[', ']']) };
    let is_numeral = |glyph: char| glyph.is_ascii_digit() || glyph == '.';
    let first = cell.chars().next().unwrap_or(' ');
    match cell.chars().find(|&glyph| !is_numeral(glyph) && glyph != ' ') {
        _ if own.is_some() && cell.parse().ok() == own => Some(' '),
        Some(sign) if own.is_some() && cell.chars().filter(|glyph| glyph.is_alphabetic()).count() <= 1 => Some(sign),
        None if own.is_some() && first.is_ascii_digit() => None,
        _ => cell.chars().all(|glyph| glyph == first).then_some(first),
    }
}

/// The sign in each cell of a wall maze that is drawn with lines or blocks.
fn between_walls(rows: &[&str], walls: &Walls) -> Option<Vec<char>> {
    let (size, top) = (walls.size(), rows[0].trim_end());
    let margin = top.chars().take_while(|&glyph| glyph == ' ').count();
    let (length, columns) = (top.chars().count().checked_sub(margin + 1)?, size.width() as usize);
    let pitch = Some(length / columns).filter(|&pitch| pitch >= 2 && length.is_multiple_of(columns))?;
    let (mut glyphs, mut disagreements) = (Vec::new(), 0);
    for row in rows.iter().skip(1).step_by(2) {
        let row: Vec<char> = row.chars().skip(margin).chain(std::iter::repeat(' ')).take(length).collect();
        for cell in row.chunks(pitch) {
            let is_drawn = "|│║┃#█%".contains(cell[0]);
            disagreements += usize::from(is_drawn == walls.is_open(glyphs.len() as Node, Direction::West));
            glyphs.push(cell[1..].iter().copied().find(|&glyph| glyph != ' ').unwrap_or(' '));
        }
        // The entrance may be a gap, and the path may cross a wall or two.
        if disagreements > 2 + glyphs.len() / 16 {
            return None;
        }
    }
    (!top.contains(|glyph: char| glyph.is_ascii_digit()) && disagreements < glyphs.len()).then_some(glyphs)
}
