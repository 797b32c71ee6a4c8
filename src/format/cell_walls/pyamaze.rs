//! The CSV that the Python package pyamaze saves: `"(row, column)"` from 1, and a 1 for each side that is open.

use super::cells::{CellWalls, bits, cells, fields, join};
use crate::format::markers::Markers;
use crate::format::{Claim, Content, Draft, Format, ParseError, text};
use crate::world::{Direction, World};

pub(in crate::format) static FORMAT: Format = Format {
    name: "pyamaze",
    summary: "pyamaze's CSV: the open sides of each cell",
    takes: &["--wall"],
    recognise: |content| Claim::sure_if(headings(content.text).is_some()),
    read,
    writer: None,
};

/// The line `cell,E,W,N,S`, and the order of its sides.
fn headings(text: &str) -> Option<(&str, [Direction; 4])> {
    const SIDES: [(&str, Direction); 4] =
        [("n", Direction::North), ("e", Direction::East), ("s", Direction::South), ("w", Direction::West)];
    text::head(text).take(20).find_map(|line| {
        let mut headings = fields(line);
        headings.next().filter(|first| first.eq_ignore_ascii_case("cell"))?;
        let side = |heading: &str| SIDES.iter().find(|(name, _)| heading.eq_ignore_ascii_case(name)).map(|side| side.1);
        let sides: [Direction; 4] = headings.take(5).map(side).collect::<Option<Vec<_>>>()?.try_into().ok()?;
        SIDES.iter().all(|(_, side)| sides.contains(side)).then_some((line, sides))
    })
}

/// pyamaze starts at the bottom right, and ends at the top left.
fn read(content: &Content) -> Result<Draft, ParseError> {
    let unheaded = || ParseError::new("it does not begin with \"cell,E,W,N,S\"; check the file and the format");
    let (line, sides) = headings(content.text).ok_or_else(unheaded)?;
    let (above, below) = text::lines_around(content.text, line);
    content.notes.pass_over(above);
    let layout = "\"(row, column)\", counted from 1, and a 0 or a 1 for each side";
    let cells = cells(below, layout, &content.notes, |line, [row, column], is_open| {
        let walls = bits(sides, is_open.map(|is_open| !is_open));
        Some(CellWalls { line, column: column.checked_sub(1)?, row: row.checked_sub(1)?, walls })
    })?;
    let (walls, _) = join(&cells, false, content)?;
    let markers = Markers::by_convention(walls.size().last(), vec![0]);
    Ok(Draft::new(World::Walls(walls), markers))
}
