//! The card that a player gets for arriving.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::game::Game;
use crate::render::{Role, Theme, Tone, wrapped};
use crate::search::Report;
use crate::tui::panes::frame::frame;
use crate::words;

const MOST_STARS: usize = 3;
/// A way that costs up to this many times the least is a near miss.
const NEAR: f64 = 1.25;
const WIDTH: u16 = 24;

/// It takes the place of the list of solvers, so that both ways stay in view. Without a list, it lies on the maze.
pub(super) fn draw(game: &Game, best: &Report, list: Rect, canvas: Rect, theme: Theme, buffer: &mut Buffer) -> Rect {
    let lowest = best.cost.unwrap_or(0.0);
    let (stars, praise) = match game.excess(best) {
        None if game.hints_taken == 0 => (3, "Perfect! There is no shorter way.".to_owned()),
        None => (2, "A shortest way. Now try one without hints.".to_owned()),
        Some(extra) => (if game.cost() <= lowest * NEAR { 2 } else { 1 }, format!("The best way saves {extra}.")),
    };
    let star = |index: usize| match index < stars {
        true => Span::styled(" ★ ", theme.ink(Role::Path)),
        false => Span::styled(" · ", theme.tone(Tone::Quiet)),
    };
    let mut lines = vec![
        Line::styled("  You made it!  ", theme.tone(Tone::Good).reversed()),
        Line::default(),
        (0..MOST_STARS).map(star).collect(),
        Line::default(),
        Line::styled(
            format!("{} in {}", words::counted(game.moves(), "move"), game.clock.text()),
            theme.tone(Tone::Strong),
        ),
    ];
    lines.extend(wrapped(&praise, usize::from(list.width.max(WIDTH) - 4)).into_iter().map(Line::raw));
    if usize::from(list.height) < lines.len() + 2 {
        lines.retain(|line| line.width() > 0);
    }
    let height = lines.len() as u16 + 2;
    let area = if list.is_empty() || list.height < height {
        canvas.centered(Constraint::Length(WIDTH), Constraint::Length(height))
    } else {
        list
    };
    let margin = vec![Line::default(); usize::from(area.height.saturating_sub(height) / 2)];
    let block = frame("Solved", false, theme).border_style(theme.tone(Tone::Good));
    Clear.render(area, buffer);
    Paragraph::new([margin, lines].concat()).centered().block(block).render(area, buffer);
    area
}
