//! The Lesson pane: pseudocode with one line lit, the structure that the algorithm takes from, and what it has done.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::stats::StatsPane;
use super::table;
use crate::render::{Theme, Tone, shortened};
use crate::words;

/// No pane has room for more rows or items than this.
pub(crate) const MOST_SHOWN: usize = 200;
/// With fewer rows than this for the rest, the code shrinks to its lit line.
const ROWS_BESIDE_CODE: usize = 7;

#[derive(Default)]
pub(crate) struct LessonPane {
    pub(crate) title: String,
    pub(crate) code: Vec<String>,
    pub(crate) lit: Option<usize>,
    pub(crate) queue: QueueSection,
    pub(crate) done: SetSection,
}

/// A queue, a stack or a sorted list, with what comes next on top.
#[derive(Default)]
pub(crate) struct QueueSection {
    pub(crate) heading: String,
    pub(crate) columns: Vec<String>,
    /// The first of its `total` rows.
    pub(crate) rows: Vec<QueueRow>,
    pub(crate) total: usize,
}

pub(crate) struct QueueRow {
    /// A sign for a row that has just joined or changed, or is being looked at, and the tone of that row.
    pub(crate) mark: Option<(char, Tone)>,
    pub(crate) name: String,
    pub(crate) figures: Vec<String>,
}

/// Items that run on like words.
#[derive(Default)]
pub(crate) struct SetSection {
    pub(crate) heading: String,
    /// Some of its `total` items, those that matter most first.
    pub(crate) items: Vec<(String, Tone)>,
    pub(crate) total: usize,
    pub(crate) separator: &'static str,
    /// Whether the items are the latest first, and to be shown the other way round.
    pub(crate) is_history: bool,
}

impl LessonPane {
    pub(crate) fn draw(self, area: Rect, theme: Theme, buffer: &mut Buffer) {
        let mut pane = StatsPane::new(area, theme);
        let (has_room, width) = (pane.room() >= self.code.len() + ROWS_BESIDE_CODE, pane.width + 1);
        for (index, line) in self.code.iter().enumerate().filter(|(index, _)| has_room || self.lit == Some(*index)) {
            let tone = if self.lit == Some(index) { Tone::Selected } else { Tone::Normal };
            pane.lines.push(Line::styled(format!("{line:width$}"), theme.tone(tone)));
        }
        let set_rows = (pane.room() / 3).saturating_sub(1).max(1);
        let queue_rows = pane.room().saturating_sub(set_rows + 2);
        self.queue.fill(&mut pane, queue_rows);
        self.done.fill(&mut pane, set_rows);
        pane.draw(&self.title, buffer);
    }
}

impl QueueSection {
    /// It keeps all its rows, so that what is under it stays put.
    pub(crate) fn fill(&self, pane: &mut StatsPane, rows: usize) {
        let end = pane.lines.len() + 1 + rows;
        let shown = &self.rows[..self.rows.len().min(if self.total > rows { rows.saturating_sub(1) } else { rows })];
        let mut texts = vec![(format!("─ {} ", self.heading), self.columns.clone())];
        texts.extend(
            shown
                .iter()
                .map(|row| (format!("{} {}", row.mark.map_or(' ', |mark| mark.0), row.name), row.figures.clone())),
        );
        let tones = shown.iter().map(|row| row.mark.map_or(Tone::Normal, |mark| mark.1));
        let lines = table::laid_out(&texts, pane.width).into_iter().zip([Tone::Quiet].into_iter().chain(tones));
        pane.lines.extend(lines.map(|(line, tone)| Line::styled(line, pane.theme.tone(tone))));
        let hidden = &self.rows[shown.len()..];
        let rest = match (self.total - shown.len(), hidden.iter().filter(|row| row.mark.is_some()).count()) {
            (0, _) if shown.is_empty() => "  (empty)".to_owned(),
            (0, _) => String::new(),
            (more, 0) => format!("  and {} more", words::grouped(more as u64)),
            (more, fresh) => format!("  and {} more, {fresh} just pushed", words::grouped(more as u64)),
        };
        pane.lines.push(Line::styled(rest, pane.theme.tone(Tone::Quiet)));
        pane.lines.resize(end, Line::default());
    }
}

impl SetSection {
    fn fill(&self, pane: &mut StatsPane, rows: usize) {
        pane.heading(&format!("{} ({})", self.heading, words::grouped(self.total as u64)));
        let mut fitting =
            (0..=self.items.len()).map(|count| self.lines(count, pane)).take_while(|lines| lines.len() <= rows);
        let lines = fitting.by_ref().last().unwrap_or_default();
        pane.lines.extend(lines);
    }

    /// The first `count` items, and an ellipsis for the rest.
    fn lines(&self, count: usize, pane: &StatsPane) -> Vec<Line<'static>> {
        let rest = (count < self.total).then(|| ("…".to_owned(), Tone::Quiet));
        let mut items: Vec<_> = self.items[..count].iter().cloned().chain(rest).collect();
        if self.is_history {
            items.reverse();
        }
        let (mut lines, last) = (Vec::<Line<'_>>::new(), items.len().saturating_sub(1));
        for (index, (item, tone)) in items.into_iter().enumerate() {
            let separator = if index < last { self.separator } else { "" };
            let text = format!(" {}{separator}", shortened(&item, pane.width.saturating_sub(3)));
            let span = Span::styled(text, pane.theme.tone(tone));
            match lines.last_mut() {
                Some(line) if line.width() + span.content.width() <= pane.width + 1 => line.push_span(span),
                _ => lines.push(span.into()),
            }
        }
        lines
    }
}
