//! Drawing on a grid with the mouse.

use ratatui::layout::Position;

use super::grid::{GridEditor, draw, edited, longest_side};
use super::stroke::{Brush, Stroke, Tool, touching};
use crate::render::{Viewport, wall_at};
use crate::terminal::{Mouse, MouseAction};
use crate::tui::document::EditKind;
use crate::tui::modes::mode::Outcome;
use crate::tui::workspace::nearest_node;
use crate::world::{Direction, Edit, Maze, Node, World};

impl GridEditor {
    pub(super) fn mouse(
        &mut self,
        Mouse { action, at }: Mouse,
        maze: &Maze,
        cursor: &mut Node,
        viewport: &Viewport,
    ) -> Outcome {
        let (world, is_press) = (maze.world(), action == MouseAction::Press);
        if is_press {
            self.let_go();
        }
        // A drag that overshoots the grid draws as far as its edge.
        let edge = || world.size().filter(|_| !is_press).map(|_| nearest_node(world, viewport.place_at(at)));
        let cell = cell_at(world, viewport, at).or_else(edge);
        self.is_click = is_press || (self.is_click && self.drag.is_some_and(|last| last.0 == at));
        let was_selected = cell.is_some_and(|cell| std::mem::replace(cursor, cell) == cell);
        match (world, self.tool, action, cell) {
            (World::Jumps(jumps), _, MouseAction::Press, Some(cell)) if was_selected => {
                let number = jumps.number(cell).saturating_add(1) % longest_side(jumps);
                Outcome::Edit(vec![Edit::Number { cell, number }], EditKind::New)
            }
            (World::Jumps(_), ..) => Outcome::Done,
            (_, Tool::Pen, MouseAction::Press | MouseAction::Drag, Some(cell)) => {
                self.drag_pen(maze, (at, cell), viewport)
            }
            // A click that the brush has nothing to do with builds.
            (_, Tool::Pen, MouseAction::Release, Some(cell)) if self.is_click && !self.has_drawn => {
                self.laying = Some(Brush::Wall);
                self.drag_pen(maze, (at, cell), viewport)
            }
            (_, Tool::Pen, ..) => Outcome::Done,
            (_, _, MouseAction::Press, Some(cell)) => self.use_tool(maze, cell),
            (_, _, MouseAction::Release, _) if self.anchor.is_some() => self.use_tool(maze, *cursor),
            _ => Outcome::Done,
        }
    }

    /// A terminal reports only some of the places that a quick drag passes, so the pen draws from the last to this.
    /// A drag that begins on what the brush lays down clears instead.
    fn drag_pen(&mut self, maze: &Maze, (at, cell): (Position, Node), viewport: &Viewport) -> Outcome {
        let (world, (last_at, last_cell)) = (maze.world(), self.drag.replace((at, cell)).unwrap_or((at, cell)));
        let kind = if self.has_drawn { EditKind::Continued } else { EditKind::New };
        let mut brush = |is_laid: bool| *self.laying.get_or_insert(if is_laid { Brush::Floor(1) } else { self.brush });
        let outcome = if let World::Tiles(tiles) = world {
            let brush = brush(tiles.units(cell) == self.brush.units(tiles));
            draw(Stroke { tool: Tool::Pen, brush, ends: [last_cell, cell] }, maze, kind)
        } else {
            let is_open = |&(cell, side): &(Node, Direction)| {
                touching(world, cell).into_iter().any(|near| near.1 == side && world.move_cost(cell, near.0).is_some())
            };
            let mut walls = Vec::from_iter(between(last_at, at).filter_map(|at| wall_under(world, viewport, at)));
            let open = walls.first().is_some_and(|first| brush(!is_open(first)) != Brush::Wall);
            walls.retain(|wall| is_open(wall) != open);
            edited(walls.into_iter().map(|(cell, side)| Edit::Wall { cell, side, open }).collect(), kind)
        };
        self.has_drawn |= matches!(outcome, Outcome::Edit(..));
        outcome
    }
}

fn cell_at(world: &World, viewport: &Viewport, at: Position) -> Option<Node> {
    let (x, y) = Some(viewport.place_at(at)).filter(|_| viewport.area.contains(at))?;
    if let World::Shaped(shaped) = world {
        shaped.cell_at((x, y))
    } else {
        world.size()?.node_at(x.floor() as i64, y.floor() as i64)
    }
}

/// The inner wall, standing or not, at a position of the screen.
pub(super) fn wall_under(world: &World, viewport: &Viewport, at: Position) -> Option<(Node, Direction)> {
    /// Nearer to a cell's middle than this, a click is on the cell.
    const MIDDLE: f64 = 0.25;
    let World::Shaped(shaped) = world else { return wall_at(world, viewport, at) };
    let (cell, place) = (cell_at(world, viewport, at)?, viewport.place_at(at));
    let is_outer = (place.0 - shaped.centre(cell).0).hypot(place.1 - shaped.centre(cell).1) > MIDDLE;
    Some((cell, shaped.side_nearest(cell, place).filter(|side| is_outer && shaped.sides(cell) & side.bit() != 0)?))
}

/// Every position of the screen on the way from one to another.
fn between(from: Position, to: Position) -> impl Iterator<Item = Position> {
    let steps = from.x.abs_diff(to.x).max(from.y.abs_diff(to.y));
    (0..=steps).map(move |step| {
        let share = f64::from(step) / f64::from(steps.max(1));
        let along = |from: u16, to: u16| (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round() as u16;
        Position::new(along(from.x, to.x), along(from.y, to.y))
    })
}
