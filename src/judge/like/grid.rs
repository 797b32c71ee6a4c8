//! Writing mazes on a grid as a sample is written.

use std::collections::BTreeMap;

use super::alignment::{self, Alignment, Part, Picture};
use super::imitation::{Imitation, Refusal, first_difference, line_after};
use super::margins::{self, Fact, Figures, Margins};
use crate::judge::grid_case::GridCase;
use crate::judge::promises::{Material, Promises};
use crate::world::{Direction, Maze, Node, Size, World};

/// For the start and the goal, the side of the outer wall that it opens, if it does.
pub(in crate::judge) type Doors = [Option<Direction>; 2];

pub(in crate::judge) struct GridTemplate {
    margins: Margins,
    /// A cost or a jump that has none is written as its number, and an end that has none as its cell.
    signs: BTreeMap<Part, String>,
    gap: String,
    row_break: String,
    newline: &'static str,
    /// Whether a ring of blocks runs round the maze.
    is_walled: bool,
    doors: Doors,
}

impl GridTemplate {
    /// Rows of digits, `#`, `S` and `G`.
    pub(in crate::judge) fn digits() -> Self {
        let signs =
            [(Part::Block, "#"), (Part::End(0), "S"), (Part::End(1), "G")].map(|(part, sign)| (part, sign.into()));
        let (margins, gap, row_break) = (Margins::plain("", "\n"), String::new(), "\n".to_owned());
        Self { margins, signs: signs.into(), gap, row_break, newline: "\n", is_walled: false, doors: [None; 2] }
    }

    pub(in crate::judge) fn write(&self, case: &GridCase) -> (Maze, String) {
        let maze = if self.is_walled { case.walled(self.doors).maze() } else { case.maze() };
        let text = self.text(&maze).replace('\n', self.newline);
        (maze, text)
    }

    fn text(&self, maze: &Maze) -> String {
        let Picture { parts, columns } = picture(maze, self.doors, &|end| self.signs.contains_key(&Part::End(end)));
        let sign = |part: &Part| match (self.signs.get(part), part) {
            (None, Part::Floor(bits)) => f64::from_bits(*bits).to_string(),
            (sign, _) => sign.cloned().unwrap_or_default(),
        };
        let rows = parts.chunks(columns).map(|row| row.iter().map(sign).collect::<Vec<_>>().join(&self.gap));
        self.margins.around(&rows.collect::<Vec<_>>().join(&self.row_break), maze)
    }
}

/// A cell as if it were no end.
fn cell_part(world: &World, cell: Node) -> Part {
    let number = match world {
        World::Jumps(jumps) => Some(jumps.number(cell).into()),
        World::Tiles(tiles) => tiles.cost(cell),
        _ => Some(1.0),
    };
    number.map_or(Part::Block, |number: f64| Part::Floor(number.to_bits()))
}

fn picture(maze: &Maze, doors: Doors, is_marked: &dyn Fn(usize) -> bool) -> Picture {
    let (world, size) = (maze.world(), maze.world().size().expect("a grid has a size"));
    let end_at = |cell: Node| [cell == maze.start(), maze.is_goal(cell)].iter().position(|&is_end| is_end);
    let cell = |cell: Node| end_at(cell).filter(|&end| is_marked(end)).map_or(cell_part(world, cell), Part::End);
    let World::Walls(walls) = world else {
        return Picture { parts: (0..=size.last()).map(cell).collect(), columns: size.width() as usize };
    };
    let part = |x: u32, y: u32| {
        let (column, row) = ((x / 2).min(size.width() - 1), (y / 2).min(size.height() - 1));
        let near = size.at(column, row);
        let side = |way: Direction| {
            let is_door = end_at(near).is_some_and(|end| doors[end] == Some(way));
            Part::Side { is_upright: y % 2 == 1, is_closed: !is_door && !walls.is_open(near, way) }
        };
        match (x % 2, y % 2) {
            (0, 0) => Part::Post,
            (0, _) => side(if x / 2 == column { Direction::West } else { Direction::East }),
            (_, 0) => side(if y / 2 == row { Direction::North } else { Direction::South }),
            _ => cell(near),
        }
    };
    let parts = (0..=2 * size.height()).flat_map(|y| (0..=2 * size.width()).map(move |x| (x, y)));
    Picture { parts: parts.map(|(x, y)| part(x, y)).collect(), columns: 2 * size.width() as usize + 1 }
}

/// The sides of a grid that a cell is at most `depth` cells from.
pub(super) fn sides(size: Size, cell: Node, depth: u32) -> Vec<Direction> {
    Direction::STRAIGHT.into_iter().filter(|&way| size.leap(cell, way, depth + 1).is_none()).collect()
}

pub(super) fn imitate(
    text: &str,
    maze: &Maze,
    newline: &'static str,
    is_told_ends: bool,
) -> Result<Imitation<GridTemplate>, Refusal> {
    let (world, size) = (maze.world(), maze.world().size().expect("a grid has a size"));
    if size.width().min(size.height()) < 2 {
        return Err(Refusal {
            line: 1,
            cause: "a sample needs two rows and two columns, to show what parts them".into(),
        });
    }
    let ends = [maze.start(), maze.goals()[0]];
    let is_sealed = |cell: Node| match sides(size, cell, 0).len() {
        0 => true,
        count => !world.is_open(cell) || count == 1 && ends.contains(&cell),
    };
    let is_walled =
        matches!(world, World::Tiles(_)) && size.width().min(size.height()) > 2 && (0..=size.last()).all(is_sealed);
    let [starts, goals] = ends.map(|end| match world {
        World::Walls(_) => [None].into_iter().chain(sides(size, end, 0).into_iter().map(Some)).collect(),
        _ => vec![sides(size, end, 0).pop().filter(|_| is_walled)],
    });
    let mut refusals = Vec::new();
    for doors in starts.iter().flat_map(|&start| goals.iter().map(move |&goal| [start, goal])) {
        let sample = Sample { text, maze, size, is_walled, doors, newline, is_told_ends };
        match alignment::find_all(text, &picture(maze, doors, &|_| true)) {
            Ok(alignments) => {
                for alignment in alignments {
                    match sample.imitate(alignment) {
                        Ok(imitation) => return Ok(imitation),
                        Err(refusal) => refusals.push((true, refusal)),
                    }
                }
            }
            Err(line) => {
                let cause = "it is not a row of cells with one sign for a wall and one for floor".into();
                refusals.push((false, Refusal { line, cause }));
            }
        }
    }
    let likeliest = refusals
        .into_iter()
        .rev()
        .max_by_key(|(is_aligned, refusal)| (*is_aligned, !is_aligned as usize * refusal.line));
    Err(likeliest.expect("there is one way to place the doors, at least").1)
}

struct Sample<'a> {
    text: &'a str,
    maze: &'a Maze,
    size: Size,
    is_walled: bool,
    doors: Doors,
    newline: &'static str,
    is_told_ends: bool,
}

impl Sample<'_> {
    fn imitate(
        &self,
        Alignment { mut signs, gap, row_break, body }: Alignment,
    ) -> Result<Imitation<GridTemplate>, Refusal> {
        let Self { text, maze, size, is_walled, doors, newline, .. } = *self;
        let (world, ends) = (maze.world(), [maze.start(), maze.goals()[0]]);
        let refusal = |cause: &str| Refusal { line: line_after(&text[..body.start]), cause: cause.to_owned() };
        let material = match world {
            World::Tiles(tiles) if tiles.has_one_cost() => Material::Blocks,
            World::Tiles(_) => Material::Costs,
            World::Jumps(_) => Material::Jumps,
            _ => Material::Walls,
        };
        let has_numbers = matches!(material, Material::Costs | Material::Jumps);
        let number = |sign: &str| sign.parse().ok().map(|number: f64| Part::Floor(number.to_bits()));
        let is_misread = |(&part, sign): (&Part, &String)| match part {
            Part::Floor(_) => number(sign).is_some_and(|own| own != part),
            Part::End(end) => number(sign).is_some_and(|own| own != cell_part(world, ends[end])),
            _ => false,
        };
        if has_numbers && signs.iter().any(is_misread) {
            return Err(refusal("its numbers are not those of the maze"));
        }
        for (end, own) in ends.map(|cell| cell_part(world, cell)).into_iter().enumerate() {
            let sign = &signs[&Part::End(end)];
            // A goal of 0 is a mark, since no jump is made from it.
            let is_number = has_numbers && number(sign) == Some(own) && (end, &sign[..]) != (1, "0");
            if is_number || signs.get(&own).is_some_and(|floor| floor.trim() == sign.trim()) && !has_numbers {
                signs.remove(&Part::End(end));
            }
        }
        let kinds = signs.keys().filter(|part| !matches!(part, Part::End(_))).count();
        if !has_numbers && kinds < if material == Material::Walls { 6 } else { 2 } {
            return Err(refusal("a sample needs both walls and ways between them, to show their signs"));
        }
        if material == Material::Blocks {
            let floor = signs.iter().find(|(part, _)| matches!(part, Part::Floor(_))).map(|(_, sign)| sign.clone());
            signs.extend(floor.map(|sign| (Part::Floor(1f64.to_bits()), sign)));
        }

        let readings = Figures::new(text, body.clone(), &|_| false)
            .explain(&plans(), &|word, fact| margins::is_true(word, fact, maze))?;
        let facts = |margins: &Margins, of_ends: bool| -> Vec<Fact> {
            margins.facts().filter(|fact| matches!(fact, Fact::Coordinate { .. }) == of_ends).collect()
        };
        let is_in_doubt = |of_ends| readings.iter().any(|other| facts(other, of_ends) != facts(&readings[0], of_ends));
        let are_ends_stated = !facts(&readings[0], true).is_empty();
        let mut notes = Vec::new();
        let mut promises = Promises {
            is_square: is_in_doubt(false) || is_in_doubt(true) || facts(&readings[0], false).len() == 1,
            is_all_open: has_numbers && !signs.contains_key(&Part::Block) && !signs.contains_key(&Part::Floor(0)),
            has_small_numbers: gap.is_empty(),
            ..Promises::none(material)
        };
        if is_in_doubt(true) || is_in_doubt(false) && facts(&readings[0], false).len() == 2 {
            notes.push(
                "it does not show whether rows or columns come first, so every maze is square; give an oblong sample for others"
                    .into(),
            );
        }
        for (end, corner) in
            [[Direction::North, Direction::West], [Direction::East, Direction::South]].into_iter().enumerate()
        {
            let is_shown =
                signs.get(&Part::End(end)).is_some_and(|sign| sign != "0") || are_ends_stated || self.is_told_ends;
            let near = sides(size, ends[end], is_walled.into());
            let is_in_a_corner = near.len() == 2 && near[0] != near[1].opposite();
            promises.sides[end] = match doors[end] {
                _ if is_in_doubt(true) => corner.to_vec(),
                Some(door) if is_shown || !is_in_a_corner => vec![door],
                _ if is_shown => Vec::new(),
                _ if is_in_a_corner && (material != Material::Jumps || near == corner) => near,
                _ => {
                    return Err(refusal(
                        "its start or goal is neither marked nor in a corner; put {from} and {to} in the command",
                    ));
                }
            };
        }
        let mut template =
            GridTemplate { margins: readings[0].clone(), signs, gap, row_break, newline, is_walled, doors };
        if let Some(line) = first_difference(text, &template.text(maze)) {
            return Err(Refusal { line, cause: "it is laid out otherwise than the first row".into() });
        }
        let is_blank_floor =
            template.signs.get(&Part::Floor(1f64.to_bits())).is_some_and(|sign| sign.trim().is_empty());
        if is_blank_floor && template.margins.drop_blank_lines() {
            notes.push("its blank lines are left out, since a program could take one for a row of floor".into());
        }
        Ok(Imitation { writer: template, promises, notes })
    }
}

/// Each order in which a header may give the size and the ends, or leave them out.
fn plans() -> Vec<Vec<Fact>> {
    let sizes = [
        vec![Fact::Height, Fact::Width],
        vec![Fact::Width, Fact::Height],
        vec![Fact::Width],
        vec![Fact::Height],
        Vec::new(),
    ];
    let stated = |(is_column_first, origin): (bool, u32)| -> Vec<Fact> {
        let pair =
            |end| [is_column_first, !is_column_first].map(|is_column| Fact::Coordinate { end, is_column, origin });
        [pair(0), pair(1)].concat()
    };
    let ends = [(false, 0), (true, 0), (false, 1), (true, 1)].map(stated);
    let both = sizes
        .iter()
        .flat_map(|size| ends.iter().flat_map(move |ends| [[&size[..], ends].concat(), [ends, &size[..]].concat()]));
    both.chain(sizes.clone()).collect()
}
