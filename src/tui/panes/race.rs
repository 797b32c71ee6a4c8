//! The titles of a race's lanes, and its table.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Clear, Padding, Row, Table, Widget};

use super::frame::frame;
use crate::render::{Theme, Tone};
use crate::tui::search_run::{SearchRun, tone_of};
use crate::words;

const HEADINGS: [&str; 7] = ["Solver", "Moves", "Cost", "Expanded", "Peak frontier", "Time", "Verdict"];
const VERDICT: usize = 6;
/// Those to leave out of a narrow table, the first first.
const SPARE_COLUMNS: [usize; 6] = [4, 2, 5, 1, 3, 0];

pub(crate) fn title(lane: &SearchRun, step: u64, width: u16, theme: Theme) -> Line<'static> {
    let rule = |length: usize| Span::styled("─".repeat(length), theme.tone(Tone::Quiet));
    let mut line =
        Line::from(vec![rule(1), Span::styled(format!(" {} ", lane.algorithm.label()), theme.tone(Tone::Accent))]);
    let steps = lane.moment(step).map(|moment| (words::counted(moment.step(), "step"), Tone::Normal));
    let verdict = lane.result(step).map(|report| (report.verdict(), tone_of(report)));
    let frontier =
        lane.moment(step).map(|moment| (format!("frontier {}", words::grouped(moment.frontier() as u64)), Tone::Quiet));
    let mut parts: Vec<_> = steps.into_iter().chain(verdict.clone().or(frontier)).collect();
    while !parts.is_empty() && line.width() + parts.iter().map(|part| part.0.len() + 2).sum::<usize>() > width.into() {
        parts.remove(if verdict.is_some() { 0 } else { parts.len() - 1 });
    }
    line.extend(parts.into_iter().map(|(text, tone)| Span::styled(format!(" {text} "), theme.tone(tone))));
    line.push_span(rule(usize::from(width).saturating_sub(line.width())));
    line
}

/// Returns the area that it covers, at the foot of `body`.
pub(crate) fn draw_table(lanes: &[SearchRun], step: u64, body: Rect, theme: Theme, buffer: &mut Buffer) -> Rect {
    let mut rows = vec![(HEADINGS.map(String::from), Tone::Quiet)];
    rows.extend(lanes.iter().map(|lane| row(lane, step)));
    let width = |column: &usize| rows.iter().map(|row| row.0[*column].chars().count() as u16).max().unwrap_or(0);
    let needed = |columns: &[usize], spacing: u16| {
        columns.iter().map(|column| width(column) + spacing).sum::<u16>() + 4 - spacing
    };
    // A number that is cut is a wrong number, so whole columns give way.
    let mut columns: Vec<usize> = (0..HEADINGS.len()).collect();
    for spare in SPARE_COLUMNS {
        if needed(&columns, 1) > body.width {
            columns.retain(|&column| column != spare);
        }
    }
    let spacing = if needed(&columns, 2) <= body.width { 2 } else { 1 };
    let height = (rows.len() as u16 + 2).min(body.height);
    let area = Rect { y: body.bottom() - height, height, ..body };
    let area = area.centered_horizontally(Constraint::Length(needed(&columns, spacing)));
    let widths: Vec<u16> = columns.iter().map(width).collect();
    let rows = rows.iter().enumerate().map(|(index, (texts, tone))| {
        Row::new(columns.iter().map(|&column| {
            let line = Line::from(texts[column].as_str());
            let line = if matches!(column, 0 | VERDICT) { line } else { line.right_aligned() };
            Cell::from(line).style(theme.tone(if index == 0 || column == VERDICT { *tone } else { Tone::Normal }))
        }))
    });
    Clear.render(area, buffer);
    let block = frame("Results", false, theme).padding(Padding::horizontal(1));
    Table::new(rows, widths).column_spacing(spacing).block(block).render(area, buffer);
    area
}

fn row(lane: &SearchRun, step: u64) -> ([String; 7], Tone) {
    let (moment, result) = (lane.moment(step), lane.result(step));
    let texts = [
        Some(lane.algorithm.label().to_owned()),
        result.and_then(|report| report.moves()).map(|moves| words::grouped(moves as u64)),
        result.and_then(|report| report.cost).map(words::decimal),
        moment.map(|moment| words::grouped(moment.step())),
        moment.map(|moment| words::grouped(moment.peak_frontier() as u64)),
        result.map(|report| words::duration(report.time)),
        Some(result.map_or("running".into(), |report| report.verdict())),
    ];
    (texts.map(|text| text.unwrap_or_else(|| "–".into())), result.map_or(Tone::Quiet, tone_of))
}
