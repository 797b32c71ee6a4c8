//! The tools and the brush, along the foot of the Maze pane.

use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::stroke::{Brush, Tool};
use crate::render::{Theme, Tone};
use crate::tui::keys::Action;
use crate::world::World;

pub(super) fn area(maze: Rect) -> Rect {
    Rect { x: maze.x + 1, y: maze.bottom() - 1, width: maze.width - 2, height: 1 }
}

pub(super) fn line(tool: Tool, brush: Brush, world: &World, theme: Theme) -> Line<'static> {
    let span = |text: String, tone| Span::styled(text, Style::reset().patch(theme.tone(tone)));
    let button =
        |each: Tool| span(format!(" {} ", each.name()), if each == tool { Tone::Selected } else { Tone::Quiet });
    let brush = match (brush, world) {
        (Brush::Wall, _) => "█ wall".to_owned(),
        (Brush::Floor(cost), World::Tiles(_)) if cost != 1 => format!("cost {cost}"),
        (Brush::Floor(_), _) => "floor".to_owned(),
    };
    Tool::ALL
        .map(button)
        .into_iter()
        .chain([span("  brush ".into(), Tone::Quiet), span(brush + " ", Tone::Strong)])
        .collect()
}

/// What a click on it asks for.
pub(super) fn action_at(at: Position, area: Rect) -> Option<Action> {
    let mut end = area.x;
    let is_under = |tool: &Tool| {
        end += tool.name().len() as u16 + 2;
        at.x < end
    };
    area.contains(at)
        .then(|| Tool::ALL.iter().position(is_under).map_or(Action::Brush, |index| Action::Tool(index as u8)))
}
