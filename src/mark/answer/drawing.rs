//! Finding the maze in a printout, and the marks that have been drawn on it.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::world::{Direction, Maze, Node, Size, Walls, World};

const FLOOR: &str = " .0·_-⬜";
const ENDPOINTS: &str = "SsAaPpGgEeBbFfTDX";
/// The letters that may mark a path. Any other makes the lines words, or moves.
const MARK_LETTERS: &str = "oOxXpPvV";
/// Signs that are one mark between them, since they differ only in the way that they point.
const POINTERS: &str = "^>v<V↑→↓←↗↘↙↖|-+/\\─│┌┐└┘━┃┏┓┗┛═║╔╗╚╝";
/// What may stand around the cells.
const FRAME: &str = " \t|│║#█[]'\",";

/// A copy of the maze.
pub(super) struct DrawnMaze {
    /// Counted from 1.
    pub(super) lines: RangeInclusive<usize>,
    /// Each set of cells that could be the path, since a drawing may mark the explored cells too.
    /// A bare maze has one, which is empty.
    pub(super) markings: Vec<Vec<Node>>,
}

/// How a row's cells lie in a line.
#[derive(Clone, Copy)]
enum Spacing {
    /// Each is `width` characters, after a margin.
    Fixed { margin: usize, width: usize },
    /// Spaces, commas or quotes part them.
    Fields,
}

/// The last few drawings in a text, the last first. An animation may print thousands.
pub(super) fn find_all(text: &str, maze: &Maze) -> Vec<DrawnMaze> {
    let Some(size) = maze.world().size() else { return Vec::new() };
    let lines: Vec<&str> = text.lines().collect();
    let height = size.height() as usize;
    let height = if matches!(maze.world(), World::Walls(_)) { 2 * height + 1 } else { height };
    let (mut found, mut end) = (Vec::new(), lines.len());
    while end >= height && found.len() < 8 {
        let rows = &lines[end - height..end];
        let markings = match maze.world() {
            World::Walls(walls) => between_walls(rows, walls).and_then(|glyphs| markings(maze, &glyphs, None)),
            _ => spacings(rows, size).find_map(|spacing| on_cells(rows, spacing, maze, size)),
        };
        let used = if markings.is_some() { height } else { 1 };
        found.extend(markings.map(|markings| DrawnMaze { lines: end - height + 1..=end, markings }));
        end -= used;
    }
    found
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

/// The markings on a tile map or a number maze.
fn on_cells(rows: &[&str], spacing: Spacing, maze: &Maze, size: Size) -> Option<Vec<Vec<Node>>> {
    let (world, mut glyphs) = (maze.world(), Vec::new());
    for row in rows {
        for cell in spacing.cells(row, size.width() as usize)? {
            glyphs.push(glyph(cell, world, glyphs.len() as Node)?);
        }
    }
    let walls: Vec<char> =
        (0..=size.last()).filter(|&cell| !world.is_open(cell)).map(|cell| glyphs[cell as usize]).collect();
    let mut counts = BTreeMap::new();
    walls.iter().for_each(|&wall| *counts.entry(wall).or_insert(0) += 1);
    // A path may have been drawn over some of the walls.
    let wall = counts.into_iter().max_by_key(|&(wall, count)| (count, "#█".contains(wall))).map(|(wall, _)| wall);
    let is_open_too = |wall| (0..=size.last()).any(|cell| world.is_open(cell) && glyphs[cell as usize] == wall);
    match wall {
        // Ones along the path, and zeros everywhere else.
        Some('0') | None if glyphs.iter().all(|glyph| "01".contains(*glyph)) && is_open_too('0') => {
            let is_plain = !matches!(world, World::Jumps(_)) && size.cells() > 4 && size.width() > 2;
            let ones = glyphs.iter().map(|&glyph| if glyph == '1' { '*' } else { ' ' });
            markings(maze, &ones.collect::<Vec<_>>(), None).filter(|_| is_plain && glyphs[maze.start() as usize] == '1')
        }
        Some(wall) if is_open_too(wall) => markings(maze, &glyphs, None).filter(|_| walls.len() <= 2 && wall == '*'),
        _ => markings(maze, &glyphs, wall),
    }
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

/// None if the signs are not those of a maze.
fn markings(maze: &Maze, glyphs: &[char], wall: Option<char>) -> Option<Vec<Vec<Node>>> {
    let is_endpoint = |cell: Node| cell == maze.start() || maze.is_goal(cell);
    let inner = || (0..).zip(glyphs.iter().copied()).filter(|&(cell, glyph)| !is_endpoint(cell) && Some(glyph) != wall);
    // Dots are the floor, unless spaces are.
    let floor = if inner().any(|(_, glyph)| glyph == ' ') { " " } else { FLOOR };
    // Digits on their own are more likely to be pairs.
    let takes_digits = wall.is_some() && maze.world().size()?.width() > 2;
    let is_sign = |glyph: char| {
        !glyph.is_alphanumeric() && !",:()".contains(glyph)
            || MARK_LETTERS.contains(glyph)
            || takes_digits && glyph.is_ascii_digit()
    };
    let mut marks = BTreeMap::<char, Vec<Node>>::new();
    for (cell, glyph) in inner().filter(|&(_, glyph)| !floor.contains(glyph)) {
        marks.entry(Some(glyph).filter(|&glyph| is_sign(glyph))?).or_default().push(cell);
    }
    let shows_endpoint = |&cell: &Node| {
        let glyph = glyphs[cell as usize];
        ENDPOINTS.contains(glyph) || marks.contains_key(&glyph) || !floor.contains(glyph) && is_sign(glyph)
    };
    let is_marked = |cell| shows_endpoint(cell) || !marks.is_empty() && (wall.is_some() || glyphs.len() > 8);
    if ![maze.start(), maze.goals()[0]].iter().all(is_marked) {
        return None;
    }
    let together = |belongs: fn(char) -> bool| -> Vec<Node> {
        marks.iter().filter(|(glyph, _)| belongs(**glyph)).flat_map(|(_, cells)| cells).copied().collect()
    };
    let families = [together(|glyph| POINTERS.contains(glyph)), together(|glyph| glyph.is_ascii_digit())];
    let is_alone = |glyph: char| !POINTERS.contains(glyph) && (!glyph.is_ascii_digit() || marks.len() <= 2);
    let alone = marks.iter().filter(|(glyph, _)| is_alone(**glyph)).map(|(_, cells)| cells.clone());
    let found: Vec<_> = alone.chain(families).filter(|cells| !cells.is_empty()).collect();
    Some(if found.is_empty() { vec![Vec::new()] } else { found })
}
