//! Which signs in a drawing of a maze are its walls, its floor and its marks.

use std::collections::BTreeMap;

use crate::mark::printout::LineTopic;
use crate::mark::terms::{Style, Terms};
use crate::world::{Maze, Node};

const FLOOR: &str = " .0·_-⬜";
const ENDPOINTS: &str = "SsAaPpGgEeBbFfTDX";
/// What most programs draw a path with.
const USUAL_MARKS: &str = "*•";
/// The letters that may mark a path. Any other makes the lines words, or moves.
const MARK_LETTERS: &str = "oOxXpPvV";
/// Signs that are one mark between them, since they differ only in the way that they point.
const POINTERS: &str = "^>v<V↑→↓←↗↘↙↖|-+/\\─│┌┐└┘━┃┏┓┗┛═║╔╗╚╝";

/// The cells that have one sign.
pub(super) struct Marks {
    pub(super) cells: Vec<Node>,
    /// Whether it is a sign that paths are usually drawn with.
    pub(super) is_usual: bool,
}

/// A sign for each cell, read as a maze.
pub(super) struct Sketch {
    /// Each set of cells that could be the path, since a drawing may mark the explored cells too.
    pub(super) signs: Vec<Marks>,
    /// Whether all its inner cells look alike, as in an echo.
    pub(super) is_bare: bool,
    /// How many walls and ends are not drawn as such.
    pub(super) misfit: usize,
}

/// What is known of the signs before any drawing is looked at.
pub(super) struct Legend<'a> {
    maze: &'a Maze,
    /// How often each sign stands in the input.
    input: BTreeMap<char, usize>,
    /// The signs that a key in the printout gives to the search, as in `· explored   ○ frontier`.
    searched: String,
    is_expected: bool,
}

impl<'a> Legend<'a> {
    pub(super) fn new(maze: &'a Maze, lines: &[&str], terms: Terms) -> Self {
        let mut input = BTreeMap::new();
        terms.input.chars().for_each(|sign| *input.entry(sign).or_insert(0) += 1);
        let searched = lines.iter().rev().take(16).flat_map(|line| searched_signs(line)).collect();
        Self { maze, input, searched, is_expected: terms.habits.style == Some(Style::Drawing) }
    }

    /// None if the signs are not those of this maze.
    pub(super) fn read(&self, glyphs: &[char]) -> Option<Sketch> {
        let (maze, world) = (self.maze, self.maze.world());
        let cells = || (0..).zip(glyphs.iter().copied());
        let is_inner = |cell: Node| cell != maze.start() && !maze.is_goal(cell);
        let shown_goal = maze.goals().iter().find(|&&goal| !FLOOR.contains(glyphs[goal as usize]));
        let ends = [maze.start(), *shown_goal.unwrap_or(&maze.goals()[0])].map(|end| glyphs[end as usize]);
        let mut signs = BTreeMap::<char, Vec<Node>>::new();
        cells()
            .filter(|&(cell, _)| is_inner(cell))
            .for_each(|(cell, glyph)| signs.entry(glyph).or_default().push(cell));
        if ends == ['1'; 2] && signs.keys().all(|glyph| "01".contains(*glyph)) {
            return Some(self.of_bits(&signs));
        }

        let walls = |cells: &[Node]| cells.iter().filter(|&&cell| !world.is_open(cell)).count();
        // A path may have been drawn over some of the walls, and nowhere else.
        let most_covered = (glyphs.len() - world.open_count()).max(3) - 1;
        let is_over_walls = |glyph: char, cells: &[Node]| {
            (USUAL_MARKS.contains(glyph) || "o+".contains(glyph))
                && cells.len() <= most_covered
                && !self.input.contains_key(&glyph)
        };
        let is_wall = |&glyph: &char, cells: &mut Vec<Node>| {
            let is_letter = glyph.is_alphabetic() && !"XxWwOo".contains(glyph) && !self.input.contains_key(&glyph);
            walls(cells) == cells.len() && !is_over_walls(glyph, cells) && !is_letter
        };
        let has_walls = signs.iter_mut().any(|(glyph, cells)| *glyph != ' ' && is_wall(glyph, cells));
        signs.retain(|glyph, cells| !is_wall(glyph, cells));
        let is_bare = signs.len() <= 1;
        let open_inner = signs.values().map(Vec::len).sum::<usize>();
        let is_given_floor = |glyph: char| {
            !('2'..='9').contains(&glyph) && self.input.get(&glyph).is_some_and(|&count| count >= open_inner.max(1))
        };
        // Dots are the floor, unless spaces are.
        let usual_floor = if signs.contains_key(&' ') { " " } else { FLOOR };
        let has_usual_floor = signs.keys().any(|&glyph| usual_floor.contains(glyph));
        let is_floor = |glyph: char| {
            usual_floor.contains(glyph) || self.searched.contains(glyph) || !has_usual_floor && is_given_floor(glyph)
        };
        let misfit = signs.values().map(|cells| walls(cells)).sum::<usize>();
        if signs.iter().any(|(&glyph, cells)| (is_floor(glyph) || "#█%".contains(glyph)) && walls(cells) > 0) {
            return None;
        }
        // Where the path fills the maze, its sign may be one that is floor elsewhere.
        let is_unknown = |glyph: char| !self.input.is_empty() && !self.input.contains_key(&glyph) && glyph != ' ';
        let filling = signs.iter().find(|&(&glyph, _)| is_bare && is_floor(glyph) && is_unknown(glyph));
        let filling = filling.map(|(_, cells)| Marks { cells: cells.clone(), is_usual: false });
        signs.retain(|&glyph, _| !is_floor(glyph));

        // Digits on their own are more likely to be pairs.
        let has_marked_ends = ends[0] == ends[1] && !is_floor(ends[0]);
        let takes_digits =
            has_walls && world.size()?.width() > 2 || self.is_expected || has_marked_ends && !ends[0].is_alphanumeric();
        let is_mark = |glyph: char| {
            !glyph.is_alphanumeric() && !",:()".contains(glyph)
                || MARK_LETTERS.contains(glyph)
                || takes_digits && glyph.is_ascii_digit()
        };
        let is_named =
            |glyph: char| ENDPOINTS.contains(glyph) || glyph.is_alphabetic() && self.input.contains_key(&glyph);
        let is_end = |glyph: char| is_named(glyph) || !is_floor(glyph) && is_mark(glyph);
        let may_hide_ends = !signs.is_empty() && (has_walls || glyphs.len() > 8) || self.is_expected;
        if !signs.keys().all(|&glyph| is_mark(glyph)) || !(ends.into_iter().all(is_end) || may_hide_ends) {
            return None;
        }
        let misfit = misfit + ends.iter().filter(|&&glyph| !is_named(glyph) && !has_marked_ends).count();
        let is_next_to_goal = maze.goals().iter().any(|&goal| world.move_cost(maze.start(), goal).is_some());
        if has_marked_ends && (signs.contains_key(&ends[0]) || is_next_to_goal) && !POINTERS.contains(ends[0]) {
            let cells = signs.remove(&ends[0]).unwrap_or_default();
            return Some(Sketch { signs: vec![Marks { cells, is_usual: true }], is_bare: false, misfit });
        }
        Some(match signs.is_empty() {
            true => {
                let nothing = Marks { cells: Vec::new(), is_usual: true };
                Sketch { signs: filling.into_iter().chain([nothing]).collect(), is_bare: true, misfit }
            }
            false => Sketch { signs: families(signs), is_bare: false, misfit },
        })
    }

    /// Ones along the path, and zeros everywhere else. An input in which 1 is floor looks the same if it has no fork.
    fn of_bits(&self, signs: &BTreeMap<char, Vec<Node>>) -> Sketch {
        let [zeros, ones] = ['0', '1'].map(|bit| signs.get(&bit).cloned().unwrap_or_default());
        let is_open = |cell: &&Node| self.maze.world().is_open(**cell);
        let misfit = ones.len() - ones.iter().filter(is_open).count();
        let may_be_echo = self.input.is_empty() || self.input.contains_key(&'1');
        let is_bare = may_be_echo && misfit == 0 && !zeros.iter().any(|cell| is_open(&cell));
        Sketch { signs: vec![Marks { cells: ones, is_usual: true }], is_bare, misfit }
    }
}

/// The cells of each sign, where all arrows are one sign, and so are digits that number the steps.
fn families(signs: BTreeMap<char, Vec<Node>>) -> Vec<Marks> {
    let together = |belongs: fn(char) -> bool| -> Vec<Node> {
        signs.iter().filter(|(glyph, _)| belongs(**glyph)).flat_map(|(_, cells)| cells).copied().collect()
    };
    let is_alone = |glyph: char| !POINTERS.contains(glyph) && (!glyph.is_ascii_digit() || signs.len() <= 2);
    let alone = signs.iter().filter(|(glyph, _)| is_alone(**glyph));
    let alone = alone.map(|(&glyph, cells)| Marks { cells: cells.clone(), is_usual: USUAL_MARKS.contains(glyph) });
    let pointers = Marks { cells: together(|glyph| POINTERS.contains(glyph)), is_usual: true };
    let digits = Marks { cells: together(|glyph| glyph.is_ascii_digit()), is_usual: false };
    alone.chain([pointers, digits]).filter(|marks| !marks.cells.is_empty()).collect()
}

/// In a line that explains several signs, those of explored and waiting cells.
fn searched_signs(line: &str) -> Vec<char> {
    let parts: Vec<&str> =
        line.split([' ', '=', ':', ',', '\'', '"']).filter(|part| !part.is_empty()).take(40).collect();
    let entries =
        parts.windows(2).filter(|two| two[1].len() > 2).filter_map(|two| Some((two[0].parse().ok()?, two[1])));
    let entries: Vec<(char, &str)> = entries.collect();
    let is_searched = |word: &str| LineTopic::of_text(word).is_some_and(|topic| topic != LineTopic::Path);
    let found = entries.iter().filter(|(sign, word)| entries.len() > 1 && !sign.is_numeric() && is_searched(word));
    found.filter(|(_, word)| !word.starts_with("wall")).map(|&(sign, _)| sign).collect()
}
