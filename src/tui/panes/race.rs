//! The lanes of a race, and its table.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Clear, Padding, Row, Table, Widget};

use super::frame;
use crate::render::{Theme, Tone};
use crate::terminal::Layers;
use crate::tui::race::Race;
use crate::tui::search::{Search, tone_of};
use crate::tui::stage::Stage;
use crate::words;

const HEADINGS: [&str; 7] = ["Solver", "Moves", "Cost", "Expanded", "Peak frontier", "Time", "Verdict"];
const VERDICT: usize = 6;
/// Those to leave out of a narrow table, the first first.
const SPARE_COLUMNS: [usize; 6] = [4, 2, 5, 1, 3, 0];

pub(super) fn draw(stage: &Stage, race: &Race, theme: Theme, buffer: &mut Buffer) -> Layers {
    let (body, step) = (stage.layout.body, stage.step());
    for (lane, area) in race.lanes.iter().zip(race.areas(stage.document.extent, body)) {
        let viewport = stage.camera.viewport(area);
        stage.view_of(lane).draw(&viewport, theme, buffer);
        title(lane, step, area.width, theme)
            .render(Rect { y: area.y + viewport.headroom() - 1, height: 1, ..area }, buffer);
    }
    let overlay = if race.shows_table(step) { draw_table(stage, race, theme, buffer) } else { Rect::ZERO };
    Layers { overlay, bulk: body }
}

fn title(lane: &Search, step: u64, width: u16, theme: Theme) -> Line<'static> {
    let rule = |length: usize| Span::styled("─".repeat(length), theme.tone(Tone::Quiet));
    let mut line =
        Line::from(vec![rule(1), Span::styled(format!(" {} ", lane.solver.label), theme.tone(Tone::Accent))]);
    let steps = lane.moment(step).map(|moment| (words::counted(moment.step(), "step"), Tone::Normal));
    let verdict = lane.result(step).map(|trial| (trial.verdict(), tone_of(trial)));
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

fn draw_table(stage: &Stage, race: &Race, theme: Theme, buffer: &mut Buffer) -> Rect {
    let mut rows = vec![(HEADINGS.map(String::from), Tone::Quiet)];
    rows.extend(race.lanes.iter().map(|lane| row(lane, stage.step())));
    let body = stage.layout.body;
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

fn row(lane: &Search, step: u64) -> ([String; 7], Tone) {
    let (moment, result) = (lane.moment(step), lane.result(step));
    let texts = [
        Some(lane.solver.label.to_owned()),
        result.and_then(|trial| trial.moves()).map(|moves| words::grouped(moves as u64)),
        result.and_then(|trial| trial.cost).map(words::decimal),
        moment.map(|moment| words::grouped(moment.step())),
        moment.map(|moment| words::grouped(moment.peak_frontier() as u64)),
        result.map(|trial| words::duration(trial.time)),
        Some(result.map_or("running".into(), |trial| trial.verdict())),
    ];
    (texts.map(|text| text.unwrap_or_else(|| "–".into())), result.map_or(Tone::Quiet, tone_of))
}
