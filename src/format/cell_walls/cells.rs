//! Reading the cells of a file that gives four walls for each, and joining them into a maze.

use crate::format::{Content, Flag, Notes, ParseError, ReadErrorKind, numbers, text};
use crate::words;
use crate::world::{Direction, Node, Size, Walls};

/// Clockwise from the top, as most files give them.
pub(super) const SIDES: [Direction; 4] = [Direction::North, Direction::East, Direction::South, Direction::West];

/// How many rows and columns show how a file gives its walls.
pub(super) const CORNER: usize = 48;

/// One cell, as its file has it.
#[derive(Clone, Copy)]
pub(super) struct CellWalls<'a> {
    /// Empty in a binary file.
    pub(super) line: &'a str,
    /// Counted from 0. Which way the rows run is the format's to say.
    pub(super) column: u64,
    pub(super) row: u64,
    /// A `Direction::bit` for each side with a wall.
    pub(super) walls: u8,
}

/// The words of a line, whatever parts or brackets them.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || ",;|()[]\"".contains(c)).filter(|field| !field.is_empty())
}

/// Two whole numbers that place a cell, and whether each of its sides is marked 1.
pub(super) fn six_numbers(line: &str) -> Option<([u64; 2], [bool; 4])> {
    let whole = |field| numbers::whole(numbers::without_point(field).unwrap_or(field));
    let [first, second, ref sides @ ..] = fields(line).take(7).map(whole).collect::<Option<Vec<u64>>>()?[..] else {
        return None;
    };
    let sides: [u64; 4] = sides.try_into().ok()?;
    sides.iter().all(|&side| side <= 1).then(|| ([first, second], sides.map(|side| side == 1)))
}

/// A cell for each line of `text` that is mostly numbers. `layout` says how to write one.
pub(super) fn cells<'a>(
    text: &'a str,
    layout: &str,
    notes: &Notes,
    cell: impl Fn(&'a str, [u64; 2], [bool; 4]) -> Option<CellWalls<'a>>,
) -> Result<Vec<CellWalls<'a>>, ParseError> {
    let mut cells = Vec::new();
    for line in text::filled_lines(text) {
        match six_numbers(line).and_then(|(place, sides)| cell(line, place, sides)) {
            Some(cell) => cells.push(cell),
            None if text::is_comment(line) || fields(line).filter(|field| numbers::is_numeral(field)).count() < 4 => {
                notes.pass_over(line);
            }
            None => return Err(ParseError::about(line, format_args!("is not a cell; write {layout}"))),
        }
    }
    Ok(cells)
}

/// The `Direction::bit` of each of `sides` that has a wall.
pub(super) fn bits(sides: [Direction; 4], has_wall: [bool; 4]) -> u8 {
    sides.into_iter().zip(has_wall).filter(|&(_, has_wall)| has_wall).map(|(side, _)| side.bit()).sum()
}

/// How many inner walls only one of their two cells has, and how many gaps the outer wall has.
/// `has_wall` takes a column, a row from the top and a side.
pub(super) fn faults(
    width: usize,
    height: usize,
    has_wall: &dyn Fn(usize, usize, Direction) -> bool,
) -> (usize, usize) {
    let (mut halves, mut gaps) = (0, 0);
    for (x, y) in (0..height.min(CORNER)).flat_map(|y| (0..width.min(CORNER)).map(move |x| (x, y))) {
        let [north, east, south, west] = SIDES.map(|side| has_wall(x, y, side));
        halves += usize::from(x + 1 < width && east != has_wall(x + 1, y, Direction::West));
        halves += usize::from(y + 1 < height && south != has_wall(x, y + 1, Direction::North));
        let border = [(y == 0, north), (x + 1 == width, east), (y + 1 == height, south), (x == 0, west)];
        gaps += border.iter().filter(|&&(is_outer, stands)| is_outer && !stands).count();
    }
    (halves, gaps)
}

/// The maze that the cells fill, and the cells at the gaps in its outer wall.
pub(super) fn join(
    cells: &[CellWalls],
    rows_run_up: bool,
    content: &Content,
) -> Result<(Walls, Vec<Node>), ParseError> {
    let extent = |along: fn(&CellWalls) -> u64| cells.iter().map(along).max().map(|last| last.saturating_add(1));
    let no_cells = || ParseError::new("it has no cells; check the file and the format");
    let (width, height) = extent(|cell| cell.column).zip(extent(|cell| cell.row)).ok_or_else(no_cells)?;
    let size = Size::counted(width, height)?;
    if cells.len() < size.cells() {
        let (wanted, found) = (words::counted(size.cells() as u64, "cell"), words::grouped(cells.len() as u64));
        return Err(ParseError::new(format!(
            "a maze of {size} has {wanted}, but there are {found}; check that the file is whole"
        )));
    }
    let mut by_node: Vec<Option<&CellWalls>> = vec![None; size.cells()];
    for cell in cells {
        let y = if rows_run_up { height - 1 - cell.row } else { cell.row };
        if by_node[size.at(cell.column as u32, y as u32) as usize].replace(cell).is_some() {
            return Err(ParseError::about(cell.line, "gives a cell for the second time; keep one line for each"));
        }
    }
    let by_node: Vec<&CellWalls> = by_node.into_iter().flatten().collect();
    let has_wall = |node: Node, side: Direction| by_node[node as usize].walls & side.bit() != 0;
    if content.wall().is_some_and(|wall| !["either", "both"].contains(&wall)) {
        return Err(ParseError::new("its cells give their walls, so a wall is one that either or both of them have"));
    }
    let (mut walls, mut gaps) = (Walls::closed(size), Vec::new());
    for (node, side) in (0..=size.last()).flat_map(|node| SIDES.map(|side| (node, side))) {
        match (size.neighbour(node, side), content.wall()) {
            _ if has_wall(node, side) => {}
            (None, _) => gaps.push(node),
            (Some(next), None) if has_wall(next, side.opposite()) => {
                let (x, y) = size.position(node);
                let message = format!("the cell {x},{y} lacks a wall that its neighbour has");
                let question = ParseError::at(by_node[node as usize].line, message).of_kind(ReadErrorKind::Ambiguous);
                let question = question.offer("such a wall stands", [Flag::Wall("either".into())]);
                return Err(question.offer("such a wall is open", [Flag::Wall("both".into())]));
            }
            (Some(next), Some("either")) if has_wall(next, side.opposite()) => {}
            (Some(_), _) => walls.set_open(node, side, true),
        }
    }
    gaps.dedup();
    Ok((walls, gaps))
}
