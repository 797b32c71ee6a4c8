//! What each character of a block maze stands for.

use crate::format::grid::{NamedWalls, TextGrid};
use crate::format::tiling::Tile;
use crate::format::{ParseError, markers};
use crate::world::Endpoint;

/// Walls wherever they occur.
const SOLID: &str = "#█▓▉▇■◼⬛🧱";
/// Walls if they are the commonest and there are no solid ones; otherwise they may be a goal, a path or a cost.
const WALLS: &str = "%Xx*@▒Ww1";
/// Walls if nothing else is.
const RARE_WALLS: &str = "+";
/// Walls where they frame a maze of solid ones.
const FRAME: &str = "+-|─│┌┐└┘═║╔╗╚╝";
const FLOORS: &str = ".0·•░□◻⬜";
/// Floor if nothing else is.
const RARE_FLOORS: &str = "_-oO";

pub(super) struct TileLegend<'a> {
    /// With these, whatever is neither wall nor marker is floor.
    pub(super) named_walls: Option<NamedWalls<'a>>,
    wall: Option<char>,
    is_framed: bool,
    floor: Option<char>,
    goal: Option<char>,
    /// Dots are food to be reached, and ghosts and capsules are floor.
    pub(super) is_pacman: bool,
    /// Whether the floor is something other than spaces, so that spaces around the maze are only a margin.
    pub(super) has_drawn_floor: bool,
    pub(super) is_blank_wall: bool,
    ascii: [Option<Tile>; 128],
}

impl<'a> TileLegend<'a> {
    pub(super) fn new(grid: &TextGrid<'a>, option: Option<&'a str>) -> Self {
        let (census, named_walls) = (&grid.census, option.map(|option| NamedWalls::new(option, grid)));
        let wall = [SOLID, WALLS, RARE_WALLS]
            .into_iter()
            .find_map(|set| census.commonest(set))
            .filter(|_| named_walls.is_none());
        let has = |role| census.count_of(|c| markers::role(c) == Some(role)) > 0;
        let is_pacman = census.count_in("Pp") > 0
            && census.count_in("SsAa") == 0
            && (wall == Some('%') && census.count_in(".") > 0 || !has(Endpoint::Goal));
        let floor = census
            .commonest(RARE_FLOORS)
            .filter(|&floor| census.count_in(FLOORS) == 0 && census.count_of(|c| c == floor) > 1 && !is_pacman);
        let is_lone = |&goal: &char| census.count_of(|c| c == goal) == 1 && Some(goal) != wall;
        let goal = markers::RARE_GOALS.chars().find(is_lone).filter(|_| has(Endpoint::Start) && !has(Endpoint::Goal));
        let is_blank_wall = named_walls.as_ref().is_some_and(|walls| walls.glyphs.contains(' '));
        let mut legend = Self {
            named_walls,
            wall,
            is_framed: census.count_in("|│║") > 1 && census.count_in(SOLID) > 0,
            floor,
            goal,
            is_pacman,
            has_drawn_floor: false,
            is_blank_wall,
            ascii: [None; 128],
        };
        legend.ascii = std::array::from_fn(|code| legend.tile(char::from(code as u8)));
        legend.has_drawn_floor = census.count_of(|c| matches!(legend.tile(c), Some(Tile::Floor))) > 0;
        legend
    }

    /// Whether it is floor in any maze, or the commonest floor of this one.
    pub(super) fn is_usual_floor(&self, c: char) -> bool {
        c.is_whitespace() || FLOORS.contains(c) || self.floor == Some(c)
    }

    pub(super) fn tile(&self, c: char) -> Option<Tile> {
        let is_wall = self.named_walls.as_ref().map_or_else(
            || SOLID.contains(c) || self.wall == Some(c) || self.is_framed && FRAME.contains(c),
            |walls| walls.glyphs.contains(c),
        );
        let role = markers::role(c).or((self.goal == Some(c)).then_some(Endpoint::Goal));
        match (c, role) {
            _ if is_wall => Some(Tile::Wall),
            ('.', _) if self.is_pacman => Some(Tile::Endpoint(Endpoint::Goal)),
            ('G' | 'g' | 'o' | '1'..='4', _) if self.is_pacman => Some(Tile::Floor),
            (_, Some(role)) => Some(Tile::Endpoint(role)),
            ('\t', _) => None,
            _ if self.is_usual_floor(c) => Some(Tile::Floor),
            _ => self.named_walls.as_ref().map(|_| Tile::Floor),
        }
    }

    #[inline]
    pub(super) fn read(&self, cell: &str) -> Result<Tile, ParseError> {
        // A matrix saved from floating point has 1.0 and 0.0.
        let digit =
            || cell.parse::<f64>().ok().and_then(|number| ('0'..='9').zip(0..).find(|&(_, n)| number == f64::from(n)));
        let mut glyphs = cell.chars();
        let tile = match (glyphs.next().unwrap_or(' '), glyphs.next()) {
            (c, None) => self.ascii.get(c as usize).copied().unwrap_or_else(|| self.tile(c)),
            _ => match &self.named_walls {
                Some(walls) if walls.contains(cell) => Some(Tile::Wall),
                // The ids of a map editor's tiles.
                Some(_) if cell.parse::<i64>().is_ok() => Some(Tile::Floor),
                _ => digit().and_then(|(digit, _)| self.tile(digit)),
            },
        };
        tile.ok_or_else(|| unknown(cell))
    }
}

fn unknown(cell: &str) -> ParseError {
    if cell == "\t" {
        ParseError::at(cell, "a tab could be any number of tiles; replace it with spaces")
    } else if cell.chars().nth(1).is_some() {
        ParseError::about(cell, "is more than one tile")
    } else {
        ParseError::about(cell, "is not a known wall, floor or marker")
    }
}
