//! The titles of a race's lanes, and its results as a table or as cards.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Cell, Padding, Paragraph, Row, Table, Widget};

use super::frame::frame;
use super::search_stats::has_own_cost;
use super::stats::{Stat, StatsPane};
use crate::render::{Role, Theme, Tone, shortened};
use crate::search::{Report, Status};
use crate::tui::search_run::SearchRun;
use crate::words;
use crate::world::World;

const HEADINGS: [&str; 7] = ["Solver", "Moves", "Cost", "Expanded", "Peak frontier", "Time", "Verdict"];
const COST: usize = 2;
const VERDICT: usize = 6;
const WIDEST_GAP: u16 = 4;
/// Those to leave out of a narrow table, the first first.
const SPARE_COLUMNS: [usize; 6] = [4, 2, 5, 1, 3, 0];

/// The lanes that gave the best answer in the fewest steps, from when they have finished.
fn winners(lanes: &[SearchRun], step: u64) -> Vec<&SearchRun> {
    let result = |lane: &SearchRun| {
        let report = lane.report().filter(|report| matches!(report.status, Status::Found | Status::NoPath))?;
        // The user's own answer may be wrong, whatever it claims.
        let is_wrong = lane.review().is_some() && lane.standing(report).1 == Tone::Bad;
        let excess = report.better.and(report.cost).unwrap_or(0.0);
        (!is_wrong).then_some((excess, report.steps))
    };
    let best = lanes.iter().filter_map(result).min_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    let is_judged = best.is_some() && lanes.iter().all(|lane| lane.report().is_some());
    lanes.iter().filter(|lane| is_judged && result(lane) == best && lane.result(step).is_some()).collect()
}

/// The longest wording that fits, for the foot of the results.
fn announcement(lanes: &[SearchRun], step: u64, width: u16, theme: Theme) -> Line<'static> {
    let winners = winners(lanes, step);
    let Some(report) = winners.first().and_then(|lane| lane.report()) else { return Line::default() };
    let names = Vec::from_iter(winners.iter().map(|lane| lane.algorithm.label())).join(" and ");
    let (won, briefly) = if winners.len() == 1 { ("wins", names.as_str()) } else { ("tie", "A tie") };
    let found = match report.status {
        Status::NoPath => "the proof that there is no path",
        _ if report.better.is_some() => "the best of these paths",
        _ => "the shortest path",
    };
    let reason = format!(" ★ {names} {won}, with {found} in {} ", words::counted(report.steps, "step"));
    let wordings = [reason, format!(" ★ {names} {won} "), format!(" ★ {briefly} ")];
    let text = wordings.into_iter().find(|text| text.chars().count() + 2 <= width.into());
    Line::styled(text.unwrap_or_default(), Style::reset().patch(theme.tone(Tone::Good)))
}

pub(crate) fn title(lane: &SearchRun, lanes: &[SearchRun], step: u64, width: u16, theme: Theme) -> Line<'static> {
    let rule = |length: usize| Span::styled("─".repeat(length), theme.tone(Tone::Quiet));
    let mut line =
        Line::from(vec![rule(1), Span::styled(format!(" {} ", lane.algorithm.label()), theme.tone(Tone::Accent))]);
    let is_shortest = lane.result(step).is_some_and(|report| lane.standing(report).1 == Tone::Good);
    let tone = if is_shortest { Tone::Good } else { Tone::Normal };
    let steps = lane.moment(step).map(|moment| (words::counted(moment.step(), "step"), tone));
    let has_won = winners(lanes, step).into_iter().any(|winner| std::ptr::eq(winner, lane));
    let verdict =
        lane.result(step).map(|report| if has_won { ("★ wins".into(), Tone::Good) } else { lane.standing(report) });
    let frontier =
        lane.moment(step).map(|moment| (format!("frontier {}", words::grouped(moment.frontier() as u64)), Tone::Quiet));
    let mut parts: Vec<_> = steps.into_iter().chain(verdict.clone().or(frontier)).collect();
    while !parts.is_empty()
        && line.width() + parts.iter().map(|part| part.0.chars().count() + 2).sum::<usize>() > width.into()
    {
        // The steps of a shortest path say more than the word, and their colour says that too.
        parts.remove(if has_won || (verdict.is_some() && !is_shortest) { 0 } else { parts.len() - 1 });
    }
    line.extend(parts.into_iter().map(|(text, tone)| Span::styled(format!(" {text} "), theme.tone(tone))));
    line.push_span(rule(usize::from(width).saturating_sub(line.width())));
    line
}

/// With a bar for each lane under it, if the area has the rows.
pub(crate) fn draw_table(lanes: &[SearchRun], world: &World, step: u64, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let mut rows = vec![(HEADINGS.map(String::from), Tone::Quiet)];
    rows.extend(lanes.iter().map(|lane| row(lane, world, step)));
    // The columns are as wide as the race's end needs, so that they stand still while it runs.
    let ends: Vec<_> = lanes.iter().map(|lane| final_row(lane, world)).collect();
    let width = |column: &usize| {
        let texts = rows.iter().map(|row| &row.0).chain(&ends);
        texts.map(|texts| texts[*column].chars().count() as u16).max().unwrap_or(0)
    };
    let needed = |columns: &[usize], spacing: u16| {
        columns.iter().map(|column| width(column) + spacing).sum::<u16>() + 4 - spacing
    };
    // A number that is cut is a wrong number, so whole columns give way.
    let mut columns: Vec<usize> = (0..HEADINGS.len()).filter(|&column| column != COST || is_weighted(lanes)).collect();
    for spare in SPARE_COLUMNS {
        if needed(&columns, 1) > area.width {
            columns.retain(|&column| column != spare);
        }
    }
    let spare = area.width.saturating_sub(needed(&columns, 0));
    let spacing = (spare / (columns.len() as u16 - 1).max(1)).clamp(1, WIDEST_GAP);
    let widths: Vec<u16> = columns.iter().map(width).collect();
    let rows = rows.iter().enumerate().map(|(index, (texts, tone))| {
        Row::new(columns.iter().map(|&column| {
            let line = Line::from(texts[column].as_str());
            let line = if matches!(column, 0 | VERDICT) { line } else { line.right_aligned() };
            Cell::from(line).style(theme.tone(if index == 0 || column == VERDICT { *tone } else { Tone::Normal }))
        }))
    });
    let block = frame("Results", false, theme)
        .title_bottom(announcement(lanes, step, area.width, theme))
        .padding(Padding::horizontal(1));
    Table::new(rows, widths.clone()).column_spacing(spacing).block(block).render(area, buffer);
    let inside = area.inner(Margin::new(2, 1));
    if usize::from(inside.height) > 2 * lanes.len() {
        let indent = usize::from(widths[0] + 2);
        let bars = lanes.iter().map(|lane| {
            let mut line = Line::raw(format!("{:indent$}", lane.algorithm.label()));
            line.push_span(bar(lane, lanes, step, usize::from(inside.width).saturating_sub(indent), theme));
            line
        });
        let rows = Rect { y: inside.bottom() - lanes.len() as u16, height: lanes.len() as u16, ..inside };
        Paragraph::new(bars.collect::<Vec<_>>()).render(rows, buffer);
    }
}

/// For a tall, narrow area. Each card has as many of the table's figures as fit.
pub(crate) fn draw_cards(lanes: &[SearchRun], world: &World, step: u64, area: Rect, theme: Theme, buffer: &mut Buffer) {
    // The columns of the table, the most needed first. Where moves differ in cost, the verdict is about the cost.
    let columns: &[usize] = if is_weighted(lanes) { &[3, COST, 1, 4, 5] } else { &[3, 1, 4, 5] };
    let mut pane = StatsPane::new(area, theme);
    let rows = pane.room() / lanes.len();
    for lane in lanes {
        let ((texts, tone), top) = (row(lane, world, step), pane.lines.len());
        pane.lines.push(Line::styled(format!(" {}", lane.algorithm.label()), theme.tone(Tone::Accent)));
        pane.lines.push(Line::from(vec![Span::raw("  "), bar(lane, lanes, step, pane.width - 2, theme)]));
        let figures = columns.iter().copied().take(rows.saturating_sub(3));
        pane.stats(figures.map(|column| Stat::new(HEADINGS[column], texts[column].clone())));
        pane.lines.push(Line::styled(format!("  {}", shortened(&texts[VERDICT], pane.width - 2)), theme.tone(tone)));
        pane.lines.resize(top + rows.min(columns.len() + 4), Line::default());
    }
    pane.draw("Results", buffer);
    if let Some(foot) = area.inner(Margin::new(1, 0)).rows().next_back() {
        let line = announcement(lanes, step, area.width, theme);
        line.clone().render(Rect { width: line.width() as u16, ..foot }, buffer);
    }
}

fn is_weighted(lanes: &[SearchRun]) -> bool {
    lanes.iter().filter_map(SearchRun::report).any(has_own_cost)
}

/// The nodes that a lane has expanded. The slowest lane's fills the width at the end.
fn bar(lane: &SearchRun, lanes: &[SearchRun], step: u64, width: usize, theme: Theme) -> Span<'static> {
    let most = lanes.iter().filter_map(SearchRun::steps).max().unwrap_or(0).max(1);
    let length = (lane.moment(step).map_or(0, |moment| moment.step()) * width as u64).div_ceil(most);
    let style = lane.result(step).map_or(theme.ink(Role::EXPLORED), |report| theme.tone(lane.standing(report).1));
    Span::styled("━".repeat(length as usize), style)
}

fn row(lane: &SearchRun, world: &World, step: u64) -> ([String; 7], Tone) {
    let counts = lane.moment(step).map(|moment| (moment.step(), moment.peak_frontier()));
    (
        texts(lane, world, counts, lane.result(step)),
        lane.result(step).map_or(Tone::Quiet, |report| lane.standing(report).1),
    )
}

fn final_row(lane: &SearchRun, world: &World) -> [String; 7] {
    texts(lane, world, lane.report().map(|report| (report.steps, report.peak_frontier)), lane.report())
}

/// `counts` are the nodes expanded and the peak frontier.
fn texts(lane: &SearchRun, world: &World, counts: Option<(u64, usize)>, result: Option<&Report>) -> [String; 7] {
    let texts = [
        Some(lane.algorithm.label().to_owned()),
        result.and_then(|report| report.moves()).map(|moves| words::grouped(moves as u64)),
        result.and_then(|report| report.cost).map(|cost| world.cost_in_words(cost)),
        counts.map(|counts| words::grouped(counts.0)),
        counts.map(|counts| words::grouped(counts.1 as u64)),
        result.and(lane.time()).map(words::duration),
        Some(result.map_or("running".into(), |report| lane.standing(report).0)),
    ];
    texts.map(|text| text.unwrap_or_else(|| "–".into()))
}
