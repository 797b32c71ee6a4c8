//! The speed, a bar to click or drag, and the step.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::render::{Theme, Tone};
use crate::tui::stage::{Mode, Stage};
use crate::words;

const SPEED_WIDTH: u16 = 11;

fn row(stage: &Stage) -> Option<Rect> {
    let maze = stage.layout.maze;
    match stage.mode {
        Mode::Play(_) | Mode::Edit(_) => None,
        Mode::Race(_) => Some(stage.layout.status),
        _ => Some(Rect { y: maze.bottom() - 1, height: 1, ..maze }.inner(Margin::new(1, 0))),
    }
}

fn step_label(step: u64) -> String {
    format!(" step {} ", words::grouped(step))
}

/// The bar, which keeps its place while the figures beside it change.
pub(in crate::tui) fn track(stage: &Stage) -> Option<Rect> {
    let row = row(stage)?;
    let width = row.width.checked_sub(SPEED_WIDTH + step_label(stage.total()?).len() as u16)?;
    Some(Rect { x: row.x + SPEED_WIDTH, width, ..row }).filter(|_| width >= 3)
}

pub(super) fn draw(stage: &Stage, theme: Theme, buffer: &mut Buffer) {
    let (Some(row), Some(total)) = (row(stage), stage.total()) else { return };
    let span = |text: String, tone: Tone| Span::styled(text, Style::reset().patch(theme.tone(tone)));
    let (speed, tone) = match stage.paused {
        _ if stage.is_at_end() => ("■ done".to_owned(), Tone::Normal),
        true => ("‖ paused".to_owned(), Tone::Warning),
        false => (
            format!("▶ {}/s", words::brief(if stage.speed() < 10.0 { stage.speed() } else { stage.speed().round() })),
            Tone::Normal,
        ),
    };
    let mut line = Line::from(span(format!(" {speed:0$}", usize::from(SPEED_WIDTH - 1)), tone));
    if let Some(track) = track(stage) {
        let last = u64::from(track.width - 1);
        let played = (stage.step() * last).checked_div(total).unwrap_or(last) as usize;
        line.push_span(span(format!("{}●", "━".repeat(played)), Tone::Accent));
        line.push_span(span("─".repeat(last as usize - played), Tone::Quiet));
    }
    line.push_span(span(format!("{:1$}", step_label(stage.step()), step_label(total).len()), Tone::Normal));
    line.render(row, buffer);
}
