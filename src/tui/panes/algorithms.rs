//! The Algorithms pane: the solvers that apply to the maze, each with its score.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::frame::{frame, rule};
use crate::render::{Role, Theme, Tone, shortened};
use crate::tui::algorithm::Runnable;
use crate::tui::scoreboard::{Row, Score, Scoreboard, Verdict};
use crate::tui::workspace::Workspace;
use crate::words;

const BEST: (&str, Tone) = ("★", Tone::Good);
const LONGER: (&str, Tone) = ("+", Tone::Warning);
/// The columns of a row that are kept for its label and for its score, where a bar stands between them.
const LABEL_WIDTH: usize = 19;
const SCORE_WIDTH: usize = 6;

pub(crate) fn draw(workspace: &Workspace, area: Rect, is_focused: bool, theme: Theme, buffer: &mut Buffer) {
    let (rows, list, board) = (workspace.rows(), area.inner(Margin::new(1, 1)), workspace.scores());
    let shown = &rows[first_shown(workspace, &rows, list.height)..];
    let (best, full_bar) = board.map_or((None, 1), |board| (board.best(), board.full_bar(workspace.maze().world())));
    let mut block = frame("Algorithms", is_focused, theme);
    let plain = |text: String, tone: Tone| Span::styled(text, Style::reset().patch(theme.tone(tone)));
    let mut marks = Vec::new();
    for (row, place) in shown.iter().zip(list.rows()) {
        let algorithm = match row {
            Row::Heading(heading) => {
                rule(heading, place.width.into(), theme).render(place, buffer);
                continue;
            }
            Row::Algorithm(algorithm) => algorithm,
        };
        let score = board.and_then(|board| board.score(algorithm.name()));
        let mark = score.and_then(|score| mark(score, best));
        let (figure, width) = (score.map(figure).unwrap_or_default(), usize::from(place.width));
        let mut result = Line::from_iter(mark.map(|(sign, tone)| plain(format!("{sign} "), tone)));
        result.push_span(plain(
            figure,
            mark.map_or(if is_selected(workspace, row) { Tone::Strong } else { Tone::Normal }, |mark| mark.1),
        ));
        let label = shortened(algorithm.label(), width.saturating_sub(3 + result.width()));
        match is_selected(workspace, row) {
            true => Line::styled(format!("▸ {label}"), theme.tone(Tone::Accent)).render(place, buffer),
            false => Line::raw(format!("  {label}")).render(place, buffer),
        }
        let share = score.map_or(0.0, |score| (score.expanded as f64 / full_bar as f64).min(1.0));
        if theme.tint().is_none() {
            let (room, x) = (width.saturating_sub(LABEL_WIDTH + SCORE_WIDTH), place.x + LABEL_WIDTH as u16);
            let bar = "━".repeat((share * room as f64).ceil() as usize);
            buffer.set_stringn(x.min(place.right()), place.y, bar, room, theme.ink(Role::EXPLORED));
        }
        let result_width = (result.width() as u16).min(place.width);
        result.render(Rect { x: place.right() - result_width, width: result_width, ..place }, buffer);
        if let Some(tint) = theme.tint() {
            let length = (share * width.saturating_sub(2) as f64).ceil() as u16;
            buffer
                .set_style(Rect { x: place.x + 2, width: length, ..place }.intersection(place), Style::new().bg(tint));
        }
        marks.extend(mark);
    }
    if board.is_some_and(Scoreboard::has_scores) {
        block = block.title(Line::from(plain(" expanded ".into(), Tone::Quiet)).right_aligned());
    }
    let below = shown.iter().skip(list.height.into()).filter(|row| matches!(row, Row::Algorithm(_))).count();
    let more = if below > 0 { format!(" {below} more ") } else { String::new() };
    let mut key = Line::default();
    for (mark, meaning) in [(BEST, "best"), (LONGER, "longer")].into_iter().filter(|each| marks.contains(&each.0)) {
        if key.width() + meaning.len() + more.len() + 4 <= list.width.into() {
            let gap = if key.spans.is_empty() { " " } else { "" };
            key.extend([plain(format!("{gap}{}", mark.0), mark.1), plain(format!(" {meaning} "), Tone::Quiet)]);
        }
    }
    block.title_bottom(key).title_bottom(Line::from(plain(more, Tone::Quiet)).right_aligned()).render(area, buffer);
}

fn mark(score: Score, best: Option<u64>) -> Option<(&'static str, Tone)> {
    match score.verdict {
        Verdict::Right if best == Some(score.expanded) && score.competes => Some(BEST),
        Verdict::Longer => Some(LONGER),
        _ => None,
    }
}

fn figure(score: Score) -> String {
    let count = if score.expanded < 10_000 { score.expanded.to_string() } else { words::brief(score.expanded as f64) };
    if score.verdict == Verdict::Unfinished { format!(">{count}") } else { count }
}

/// The pane when there is no maze to choose a solver for.
pub(super) fn draw_dimmed(labels: &[&str], area: Rect, theme: Theme, buffer: &mut Buffer) {
    let lines: Vec<_> =
        labels.iter().map(|label| Line::styled(format!("  {label}"), theme.tone(Tone::Quiet))).collect();
    Paragraph::new(lines).block(frame("Algorithms", true, theme)).render(area, buffer);
}

pub(crate) fn row_at(workspace: &Workspace, area: Rect, at: Position) -> Option<Arc<dyn Runnable>> {
    let (rows, list) = (workspace.rows(), Some(area.inner(Margin::new(1, 1))).filter(|list| list.contains(at))?);
    match rows.get(first_shown(workspace, &rows, list.height) + usize::from(at.y - list.y))? {
        Row::Algorithm(algorithm) => Some(Arc::clone(algorithm)),
        Row::Heading(_) => None,
    }
}

fn is_selected(workspace: &Workspace, row: &Row<'_>) -> bool {
    matches!(row, Row::Algorithm(algorithm) if algorithm.name() == workspace.search.algorithm.name())
}

/// A short pane scrolls, as late as it can, to keep the selected solver and the row after it in view.
fn first_shown(workspace: &Workspace, rows: &[Row<'_>], height: u16) -> usize {
    let (selected, height) = (rows.iter().position(|row| is_selected(workspace, row)).unwrap_or(0), height.into());
    (selected + 2).saturating_sub(height).min(selected).min(rows.len().saturating_sub(height))
}
