//! Editing walls, tiles and numbers.

use std::mem::take;

use crate::render::Viewport;
pub(super) use crate::render::wall_at;
use crate::terminal::{Mouse, MouseAction};
use crate::tui::document::EditKind;
use crate::tui::keys::Action;
use crate::tui::modes::mode::Outcome;
use crate::world::{Direction, Edit, Jumps, Maze, Node, Tiles, Walls, World};

#[derive(Default)]
pub(crate) struct GridEditor {
    /// Whether the next arrow names a wall.
    is_choosing_wall: bool,
    /// Whether the next digit goes on the end of the last.
    is_typing: bool,
    /// The cost last painted; none for an obstacle.
    brush: Option<u32>,
    /// During a drag that has changed something: whether it opens walls rather than builds them.
    drag_opens: Option<bool>,
}

impl GridEditor {
    pub(super) fn prompt(&self) -> Option<&'static str> {
        self.is_choosing_wall
            .then_some("Which wall? An arrow builds or removes it. (Shift with an arrow does both steps.)")
    }

    pub(super) fn act(&mut self, action: Action, maze: &Maze, cursor: &mut Node) -> Outcome {
        let (was_choosing, was_typing, cell) = (take(&mut self.is_choosing_wall), take(&mut self.is_typing), *cursor);
        match (maze.world(), action) {
            (_, Action::Leave | Action::Mark) if was_choosing => Outcome::Done,
            (World::Walls(_), Action::Mark) => {
                self.is_choosing_wall = true;
                Outcome::Done
            }
            (World::Walls(walls), Action::Move(side)) if was_choosing => toggle_wall(walls, cell, side),
            (World::Walls(walls), Action::Dash(side)) => toggle_wall(walls, cell, side),
            (World::Walls(_), Action::Erase) => Outcome::Edit(
                Direction::STRAIGHT.map(|side| Edit::Wall { cell, side, open: true }).into(),
                EditKind::New,
            ),
            (World::Tiles(tiles), Action::Mark | Action::Digit(_) | Action::Erase) => {
                self.brush = match action {
                    Action::Digit(cost) => Some(units(tiles, cost)),
                    Action::Mark if tiles.is_open(cell) => None,
                    _ => Some(units(tiles, 1)),
                };
                self.paint(maze, tiles, cell, EditKind::New)
            }
            (World::Tiles(tiles), Action::Dash(way)) => {
                *cursor = tiles.size().neighbour(cell, way).unwrap_or(cell);
                self.paint(maze, tiles, *cursor, EditKind::New)
            }
            (World::Jumps(jumps), Action::Digit(digit)) => self.type_digit(jumps, cell, digit, was_typing),
            (World::Jumps(_), Action::Erase) => Outcome::Edit(vec![Edit::Number { cell, number: 0 }], EditKind::New),
            _ => Outcome::Unhandled,
        }
    }

    pub(super) fn mouse(
        &mut self,
        Mouse { action, at }: Mouse,
        maze: &Maze,
        cursor: &mut Node,
        viewport: &Viewport,
    ) -> Outcome {
        let (world, is_press) = (maze.world(), action == MouseAction::Press);
        if is_press {
            *self = Self { brush: self.brush, ..Self::default() };
        }
        let (x, y) = viewport.place_at(at);
        let cell = world.size().and_then(|size| size.node(x.floor() as i64, y.floor() as i64));
        let Some(cell) = cell.filter(|_| action != MouseAction::Release && viewport.area.contains(at)) else {
            return Outcome::Done;
        };
        let was_selected = std::mem::replace(cursor, cell) == cell;
        let kind = if self.drag_opens.is_some() { EditKind::Continued } else { EditKind::New };
        match (world, wall_at(world, viewport, at)) {
            (World::Walls(walls), Some((cell, side))) => {
                let open = *self.drag_opens.get_or_insert(!walls.is_open(cell, side));
                if open == walls.is_open(cell, side) {
                    Outcome::Done
                } else {
                    Outcome::Edit(vec![Edit::Wall { cell, side, open }], kind)
                }
            }
            (World::Tiles(tiles), _) => {
                // A click on what the brush would paint takes it away again.
                if is_press && tiles.units(cell) == self.brush.unwrap_or(Tiles::BLOCKED) {
                    self.brush = Some(units(tiles, 1)).filter(|&floor| floor != tiles.units(cell));
                }
                let outcome = self.paint(maze, tiles, cell, kind);
                self.drag_opens = self.drag_opens.or(matches!(outcome, Outcome::Edit(..)).then_some(false));
                outcome
            }
            (World::Jumps(jumps), _) if is_press && was_selected => {
                let number = jumps.number(cell).saturating_add(1) % longest_side(jumps);
                Outcome::Edit(vec![Edit::Number { cell, number }], EditKind::New)
            }
            _ => Outcome::Done,
        }
    }

    fn paint(&self, maze: &Maze, tiles: &Tiles, tile: Node, kind: EditKind) -> Outcome {
        match self.brush.unwrap_or(Tiles::BLOCKED) {
            Tiles::BLOCKED if tile == maze.start() || maze.is_goal(tile) => {
                Outcome::refused("The start and the goal stay open. s and t move them.")
            }
            units if units == tiles.units(tile) => Outcome::Done,
            units => Outcome::Edit(vec![Edit::Tile { tile, units }], kind),
        }
    }

    /// A second digit joins the first only if that makes a jump which fits the grid.
    fn type_digit(&mut self, jumps: &Jumps, cell: Node, digit: u8, was_typing: bool) -> Outcome {
        self.is_typing = true;
        let longer = jumps.number(cell).saturating_mul(10).saturating_add(digit.into());
        let (number, kind) = if was_typing && longer < longest_side(jumps) {
            (longer, EditKind::Continued)
        } else {
            (digit.into(), EditKind::New)
        };
        Outcome::Edit(vec![Edit::Number { cell, number }], kind)
    }
}

fn longest_side(jumps: &Jumps) -> u32 {
    jumps.size().width().max(jumps.size().height())
}

fn units(tiles: &Tiles, cost: u8) -> u32 {
    ((f64::from(cost) * tiles.units_in_one()) as u32).min(Tiles::MAX_COST)
}

fn toggle_wall(walls: &Walls, cell: Node, side: Direction) -> Outcome {
    match walls.size().neighbour(cell, side) {
        Some(_) => Outcome::Edit(vec![Edit::Wall { cell, side, open: !walls.is_open(cell, side) }], EditKind::New),
        None => Outcome::refused("The outer wall stays"),
    }
}
