//! Finding a program's input in its output, where it is no answer.

use std::ops::Range;

use crate::world::{Maze, Node, World};

/// A size, and perhaps the ends, may stand above the maze in the input and be left out of an echo.
const MOST_HEADER_LINES: usize = 3;

/// The indices of the first lines that repeat the input, in its own layout or as lists.
pub(super) fn find(lines: &[&str], maze: &Maze, input: &str) -> Option<Range<usize>> {
    let (printed, input) = (contents(lines), contents(&input.lines().collect::<Vec<_>>()));
    let input: Vec<String> = input.into_iter().map(|(_, content)| content).collect();
    let spare = match maze.world().size() {
        Some(size) => input.len().saturating_sub(size.height() as usize).min(MOST_HEADER_LINES),
        // A list of roads may have headings.
        None => usize::from(
            input.first().is_some_and(|line| line.len() > 6 && !line.contains(|c: char| c.is_ascii_digit())),
        ),
    };
    let numbers = rows_of_numbers(maze.world(), printed.len());
    let copies = (0..=spare).map(|skipped| &input[skipped..]).chain([&numbers[..]]);
    copies.filter(|copy| !copy.is_empty()).find_map(|copy| {
        let is_copy = |window: &&[(usize, String)]| window.iter().map(|line| &line.1).eq(copy);
        let window = printed.windows(copy.len()).find(is_copy)?;
        Some(window[0].0..window[copy.len() - 1].0 + 1)
    })
}

/// The index of each line that has something, and what it has besides spaces, brackets and commas.
fn contents(lines: &[&str]) -> Vec<(usize, String)> {
    let is_spacing = |sign: char| sign.is_whitespace() || ",;|'\"".contains(sign);
    // Brackets inside a row may be the marks of a path.
    let content =
        |line: &&str| line.trim_matches(|sign| is_spacing(sign) || "[](){}".contains(sign)).replace(is_spacing, "");
    lines.iter().map(content).enumerate().filter(|(_, content)| !content.is_empty()).collect()
}

/// The jumps or the costs, which a program may print as a table however they were given. None if there is no room.
fn rows_of_numbers(world: &World, room: usize) -> Vec<String> {
    let number = |cell: Node| match world {
        World::Jumps(jumps) => Some(jumps.number(cell).to_string()),
        World::Tiles(tiles) if !tiles.has_one_cost() => tiles.cost(cell).map(|cost| cost.to_string()),
        _ => None,
    };
    let Some(size) = world.size().filter(|size| size.height() as usize <= room) else { return Vec::new() };
    let row = |y| (0..size.width()).map(|x| number(size.at(x, y))).collect::<Option<String>>();
    (0..size.height()).map(row).collect::<Option<_>>().unwrap_or_default()
}
