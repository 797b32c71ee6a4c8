//! The speed, a bar to click or drag, and the step.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::render::{Theme, Tone};
use crate::tui::timeline::Timeline;
use crate::words;

const SPEED_WIDTH: u16 = 11;

fn step_label(step: u64) -> String {
    format!(" step {} ", words::grouped(step))
}

/// The bar, which keeps its place while the figures beside it change.
pub(crate) fn track(timeline: &Timeline, row: Rect) -> Option<Rect> {
    let width = row.width.checked_sub(SPEED_WIDTH + step_label(timeline.total()?).len() as u16)?;
    Some(Rect { x: row.x + SPEED_WIDTH, width, ..row }).filter(|_| width >= 3)
}

pub(crate) fn draw(timeline: &Timeline, row: Rect, theme: Theme, buffer: &mut Buffer) {
    let Some(total) = timeline.total().filter(|_| !row.is_empty()) else { return };
    let span = |text: String, tone: Tone| Span::styled(text, Style::reset().patch(theme.tone(tone)));
    let (speed, tone) = match timeline.paused {
        _ if timeline.is_at_end() => ("■ done".to_owned(), Tone::Normal),
        true => ("‖ paused".to_owned(), Tone::Warning),
        false => (
            format!(
                "▶ {}/s",
                words::brief(if timeline.speed() < 10.0 { timeline.speed() } else { timeline.speed().round() })
            ),
            Tone::Normal,
        ),
    };
    let mut line = Line::from(span(format!(" {speed:0$}", usize::from(SPEED_WIDTH - 1)), tone));
    if let Some(track) = track(timeline, row) {
        let last = u64::from(track.width - 1);
        let played = (timeline.step() * last).checked_div(total).unwrap_or(last) as usize;
        line.push_span(span(format!("{}●", "━".repeat(played)), Tone::Accent));
        line.push_span(span("─".repeat(last as usize - played), Tone::Quiet));
    }
    line.push_span(span(format!("{:1$}", step_label(timeline.step()), step_label(total).len()), Tone::Normal));
    line.render(row, buffer);
}
