//! The Stats pane, which is the legend too. Its sections come in order of need, for as long as they fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use super::{Figure, figures, frame};
use crate::render::{Role, Theme, Tone, shortened, wrapped};
use crate::replay::{Moment, Replay};
use crate::search::Ranking;
use crate::tui::stage::{Mode, Stage};
use crate::words;
use crate::world::World;

const LONGEST_QUEUE: usize = 8;
const SHORTEST_LABEL: usize = 4;
const SPARKLINE_ROWS: usize = 3;

/// The rows that Stats needs, even if the list of solvers must shrink for them.
pub(super) fn rows_wanted(stage: Option<&Stage>) -> u16 {
    match stage {
        Some(Stage { mode: Mode::Edit(_), .. }) => 10,
        Some(stage) if stage.pointed().is_some() => 15,
        _ => 8,
    }
}

pub(super) fn draw(stage: Option<&Stage>, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let (width, height) = (usize::from(area.width.saturating_sub(3)), usize::from(area.height.saturating_sub(2)));
    let mut page = Page { lines: Vec::new(), width, height, theme };
    if let Some(stage) = stage.filter(|_| !area.is_empty()) {
        page.fill(stage);
    }
    Paragraph::new(page.lines).block(frame("Stats", false, theme)).render(area, buffer);
}

struct Page {
    lines: Vec<Line<'static>>,
    width: usize,
    height: usize,
    theme: Theme,
}

impl Page {
    fn fill(&mut self, stage: &Stage) {
        match &stage.mode {
            Mode::Build(job) => {
                let figures = job.get().map(|built| built.figures()).unwrap_or_default();
                self.figures(figures.into_iter().map(|(label, count)| Figure::count(label, count)));
            }
            Mode::Tree(job) => self.figures(job.get().map(|tree| tree.figures(stage.step())).unwrap_or_default()),
            Mode::Play(game) => self.figures(game.figures()),
            _ => self.search(stage),
        }
    }

    fn search(&mut self, stage: &Stage) {
        self.figures(figures::of_search(stage));
        if let Some(node) = stage.pointed() {
            self.heading(&format!("Cursor {}", stage.maze().world().place(node)));
            self.figures(figures::of_node(stage, node));
        }
        if let Some(survey) = stage.survey.as_ref().filter(|_| stage.step() == 0 && stage.pointed().is_some()) {
            self.lines.truncate(10);
            self.heading("This maze");
            self.figures(figures::of_survey(survey.get()));
        }
        if let (Some(replay), Some(trial)) = (stage.search.replay(), stage.search.trial()) {
            let moment = replay.at(stage.step());
            let queue_rows = self.room().saturating_sub(SPARKLINE_ROWS + 1).min(LONGEST_QUEUE + 1);
            self.queue(moment, stage.maze().world(), queue_rows);
            self.sparkline(replay, moment, trial.expanded, trial.peak_frontier);
        }
        self.promise(stage);
    }

    fn room(&self) -> usize {
        self.height.saturating_sub(self.lines.len())
    }

    fn figures(&mut self, figures: impl IntoIterator<Item = Figure>) {
        for Figure { sign, label, value } in figures {
            // A number that is cut is a wrong number, so its commas go first, and then the end of its label.
            let room = self.width.saturating_sub(3);
            let is_tight = label.len() + value.len() > room && value.replace(',', "").parse::<u64>().is_ok();
            let value =
                shortened(&if is_tight { value.replace(',', "") } else { value }, room.saturating_sub(SHORTEST_LABEL));
            let label = shortened(label, room.saturating_sub(value.width()));
            let gap = " ".repeat(1 + room.saturating_sub(label.width() + value.width()));
            let sign = Span::styled(sign.glyph().to_string(), self.theme.fill(sign));
            let value = Span::styled(value, self.theme.tone(Tone::Strong));
            self.lines.push(Line::from(vec![sign, Span::raw(format!(" {label}{gap}")), value]));
        }
    }

    fn heading(&mut self, text: &str) {
        let text = format!("─ {} ", shortened(text, self.width.saturating_sub(3)));
        let rule = "─".repeat((self.width + 1).saturating_sub(text.width()));
        self.lines.push(Line::styled(text + &rule, self.theme.tone(Tone::Quiet)));
    }

    /// It keeps all its rows, so that what is under it stays put.
    fn queue(&mut self, moment: Moment<'_>, world: &World, rows: usize) {
        if rows < 3 {
            return;
        }
        let has_h = matches!(moment.solver.ranking, Ranking::LowestF | Ranking::LowestH);
        let column = if self.width < 28 { 4 } else { 6 };
        let row = |place: &str, [f, g, h]: [&str; 3]| {
            let values = if has_h { format!("{f:>column$} {g:>0$} {h:>0$}", column - 1) } else { g.to_owned() };
            let place = shortened(place, self.width.saturating_sub(values.len() + 1));
            format!(" {place}{values:>0$}", self.width.saturating_sub(place.width() + 1))
        };
        let mut lines = vec![Line::styled(row("Next up", ["f", "g", "h"]), self.theme.tone(Tone::Quiet).underlined())];
        lines.extend(moment.queue(rows - 1).into_iter().map(|(node, visit)| {
            let values = [visit.g + visit.h, visit.g, visit.h].map(|value| words::brief(value.into()));
            Line::raw(row(&world.place(node), values.each_ref().map(String::as_str)))
        }));
        lines.resize(rows, Line::default());
        self.lines.extend(lines);
    }

    /// The whole search lies along it, so that each column is drawn once and stays.
    fn sparkline(&mut self, replay: &Replay, moment: Moment<'_>, total: u64, peak: usize) {
        const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let rows = self.room().saturating_sub(1).min(SPARKLINE_ROWS);
        if rows == 0 {
            return;
        }
        self.heading("Frontier's size");
        let steps = (0..self.width as u64).map(|column| total * column / (self.width as u64 - 1).max(1));
        let eighths = |step: u64| (replay.at(step).frontier() * rows * 8).div_ceil(peak.max(1));
        let heights: Vec<usize> = steps.take_while(|&step| step <= moment.step()).map(eighths).collect();
        for row in (0..rows).rev() {
            let bars: String = heights.iter().map(|height| BARS[height.saturating_sub(row * 8).min(8)]).collect();
            self.lines.push(Line::styled(bars, self.theme.ink(Role::Frontier)));
        }
    }

    fn promise(&mut self, stage: &Stage) {
        let solver = stage.search.solver;
        let Some(promises) = stage.search.promises_shortest() else { return };
        let promise = if promises { "It promises" } else { "It does not promise" };
        let text = wrapped(&format!("{} {promise} the shortest path here.", solver.summary), self.width);
        if text.len() < self.room() {
            self.heading(solver.label);
            self.lines.extend(text.into_iter().map(|line| Line::raw(format!(" {line}"))));
        }
    }
}
