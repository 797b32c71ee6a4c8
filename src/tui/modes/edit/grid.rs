//! Editing walls, tiles and numbers.

use std::collections::BTreeSet;
use std::mem::take;

use ratatui::layout::Position;

use super::stroke::{Brush, MOST_CELLS, Stroke, Tool, touching};
use crate::tui::document::EditKind;
use crate::tui::keys::Action;
use crate::tui::modes::mode::Outcome;
use crate::words;
use crate::world::{Arrow, Direction, Edit, Jumps, Maze, Node, World};

#[derive(Default)]
pub(crate) struct GridEditor {
    pub(super) tool: Tool,
    pub(super) brush: Brush,
    /// Where the line or the rectangle that is being drawn began.
    pub(super) anchor: Option<Node>,
    /// Its cells, as far as the cursor.
    pub(super) outline: BTreeSet<Node>,
    /// Whether the next arrow names a wall.
    is_choosing_wall: bool,
    /// The two walls that the last arrow might have meant, each with the arrow that picks it.
    fork: Option<[(Direction, Node); 2]>,
    /// Whether the next digit goes on the end of the last.
    is_typing: bool,
    /// Where the pen was last dragged to, and the cell there.
    pub(super) drag: Option<(Position, Node)>,
    /// What that drag lays down, once it has met a tile or a wall.
    pub(super) laying: Option<Brush>,
    /// Whether the mouse has stayed where it was pressed.
    pub(super) is_click: bool,
    /// Whether it has changed anything yet.
    pub(super) has_drawn: bool,
}

impl GridEditor {
    /// Drops what was half done, and keeps the tool and the brush.
    pub(super) fn let_go(&mut self) {
        *self = Self { tool: self.tool, brush: self.brush, ..Self::default() };
    }

    pub(super) fn prompt(&self) -> Option<String> {
        let name = self.tool.name();
        Some(match (self.tool, self.anchor) {
            _ if self.fork.is_some() => "Two walls lie that way. A second arrow picks one.".into(),
            _ if self.is_choosing_wall => {
                "Which wall? An arrow builds or removes it. (Shift with an arrow does both steps.)".into()
            }
            (_, Some(_)) => format!("Move to the other end of the {name}, and press space. Esc lets it go."),
            _ => return None,
        })
    }

    pub(super) fn act(&mut self, action: Action, maze: &Maze, cursor: &mut Node) -> Outcome {
        let (was_choosing, was_typing, cell) = (take(&mut self.is_choosing_wall), take(&mut self.is_typing), *cursor);
        let (world, fork) = (maze.world(), self.fork.take());
        match (world, action) {
            (World::Jumps(jumps), Action::Digit(digit)) => return self.type_digit(jumps, cell, digit, was_typing),
            (World::Jumps(_), Action::Erase) => {
                return Outcome::Edit(vec![Edit::Number { cell, number: 0 }], EditKind::New);
            }
            (World::Jumps(_), _) => return Outcome::Unhandled,
            (_, Action::Leave | Action::Mark) if was_choosing || fork.is_some() => {}
            (_, Action::Move(way) | Action::Dash(way)) if fork.is_some() => {
                let picked = fork.into_iter().flatten().find(|choice| choice.0 == way);
                return picked.map_or(Outcome::Done, |(_, beyond)| toggle_wall(world, cell, Some(beyond)));
            }
            (_, Action::Leave) if self.anchor.is_some() => self.let_go(),
            (_, Action::Tool(index)) => {
                let tool = Tool::ALL[usize::from(index)];
                *self = Self {
                    tool: if tool == self.tool { Tool::Pen } else { tool },
                    brush: self.brush,
                    ..Self::default()
                };
            }
            (_, Action::Brush) => self.brush = if self.brush == Brush::Wall { Brush::Floor(1) } else { Brush::Wall },
            (_, Action::Mark) if self.tool != Tool::Pen => return self.use_tool(maze, cell),
            (_, Action::Digit(cost)) if self.tool != Tool::Pen => self.brush = Brush::Floor(cost),
            (World::Tiles(_), Action::Erase) if self.tool != Tool::Pen => self.brush = Brush::Floor(1),
            (World::Tiles(tiles), Action::Mark | Action::Digit(_) | Action::Erase) => {
                self.brush = match action {
                    Action::Digit(cost) => Brush::Floor(cost),
                    Action::Mark if tiles.is_open(cell) => Brush::Wall,
                    _ => Brush::Floor(1),
                };
                return draw(self.stroke([cell; 2]), maze, EditKind::New);
            }
            (World::Tiles(tiles), Action::Dash(way)) if self.tool == Tool::Pen => {
                *cursor = tiles.size().neighbour(cell, way).unwrap_or(cell);
                return draw(self.stroke([*cursor; 2]), maze, EditKind::New);
            }
            (World::Tiles(_), _) => return Outcome::Unhandled,
            (_, Action::Mark) => self.is_choosing_wall = true,
            (_, Action::Move(way)) if was_choosing => return self.choose_wall(world, cell, way),
            (_, Action::Dash(way)) => return self.choose_wall(world, cell, way),
            (_, Action::Erase) => {
                let opened = touching(world, cell).into_iter().map(|(_, side)| Edit::Wall { cell, side, open: true });
                return Outcome::Edit(opened.collect(), EditKind::New);
            }
            _ => return Outcome::Unhandled,
        }
        Outcome::Done
    }

    /// Keeps the outline in step with the cursor.
    pub(super) fn follow(&mut self, world: &World, cursor: Node) {
        self.outline = self.anchor.and_then(|anchor| self.stroke([anchor, cursor]).cells(world)).unwrap_or_default();
    }

    fn stroke(&self, ends: [Node; 2]) -> Stroke {
        Stroke { tool: self.tool, brush: self.brush, ends }
    }

    /// Fills, or begins a line or a rectangle, or ends it.
    pub(super) fn use_tool(&mut self, maze: &Maze, cell: Node) -> Outcome {
        match self.anchor.take().or((self.tool == Tool::Fill).then_some(cell)) {
            Some(anchor) => draw(self.stroke([anchor, cell]), maze, EditKind::New),
            None => {
                self.anchor = Some(cell);
                Outcome::Done
            }
        }
    }

    fn choose_wall(&mut self, world: &World, cell: Node, way: Direction) -> Outcome {
        let World::Shaped(shaped) = world else {
            return toggle_wall(world, cell, world.size().and_then(|size| size.neighbour(cell, way)));
        };
        match shaped.arrow_through(cell, way, u8::MAX) {
            Arrow::Blocked => toggle_wall(world, cell, None),
            Arrow::Go(beyond) => toggle_wall(world, cell, Some(beyond)),
            Arrow::Fork(choices) => {
                self.fork = Some(choices);
                Outcome::Done
            }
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

pub(super) fn draw(stroke: Stroke, maze: &Maze, kind: EditKind) -> Outcome {
    let (tool, world) = (stroke.tool, maze.world());
    let Some(mut cells) = stroke.cells(world) else {
        let most = words::grouped(MOST_CELLS as u64);
        return Outcome::refused(format!("A {} changes at most {most} cells. Part the area first.", tool.name()));
    };
    if matches!(world, World::Tiles(_)) && stroke.brush == Brush::Wall {
        cells.retain(|&tile| tile != maze.start() && !maze.is_goal(tile));
    }
    match cells.is_empty() {
        true => Outcome::refused("The start and the goal stay open. s and t move them."),
        false => edited(stroke.edits(&cells, world), kind),
    }
}

pub(super) fn edited(edits: Vec<Edit>, kind: EditKind) -> Outcome {
    if edits.is_empty() { Outcome::Done } else { Outcome::Edit(edits, kind) }
}

pub(super) fn longest_side(jumps: &Jumps) -> u32 {
    jumps.size().width().max(jumps.size().height())
}

fn toggle_wall(world: &World, cell: Node, beyond: Option<Node>) -> Outcome {
    match touching(world, cell).into_iter().find(|near| Some(near.0) == beyond) {
        Some((beyond, side)) => {
            Outcome::Edit(vec![Edit::Wall { cell, side, open: world.move_cost(cell, beyond).is_none() }], EditKind::New)
        }
        None => Outcome::refused("The outer wall stays"),
    }
}
