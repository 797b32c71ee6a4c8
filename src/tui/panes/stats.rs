//! The Stats pane, which is the legend too. Its sections come in order of need, for as long as they fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use super::frame::frame;
use crate::render::{Role, Theme, Tone, shortened};
use crate::words;

/// The rows that Stats needs, even if the list of solvers must shrink for them.
pub(crate) const USUAL_ROWS: u16 = 8;
const SHORTEST_LABEL: usize = 4;

/// A label and its value.
pub(crate) struct Stat {
    /// The role whose sign and colour it is the legend for.
    sign: Role,
    label: &'static str,
    value: String,
}

impl Stat {
    pub(crate) fn new(label: &'static str, value: String) -> Self {
        Self { sign: Role::Plain, label, value }
    }

    pub(crate) fn count(label: &'static str, count: u64) -> Self {
        Self::new(label, words::grouped(count))
    }

    /// A dash stands for what is not known yet.
    pub(crate) fn maybe(label: &'static str, value: Option<String>) -> Self {
        Self::new(label, value.unwrap_or_else(|| "–".into()))
    }

    pub(crate) fn signed(self, sign: Role) -> Self {
        Self { sign, ..self }
    }
}

pub(crate) struct StatsPane {
    pub(crate) lines: Vec<Line<'static>>,
    /// The columns that a line may use.
    pub(crate) width: usize,
    pub(crate) theme: Theme,
    area: Rect,
}

impl StatsPane {
    pub(crate) fn new(area: Rect, theme: Theme) -> Self {
        Self { lines: Vec::new(), width: area.width.saturating_sub(3).into(), theme, area }
    }

    pub(crate) fn draw(self, title: &str, buffer: &mut Buffer) {
        Paragraph::new(self.lines).block(frame(title, false, self.theme)).render(self.area, buffer);
    }

    /// The rows that are still free.
    pub(crate) fn room(&self) -> usize {
        usize::from(self.area.height.saturating_sub(2)).saturating_sub(self.lines.len())
    }

    pub(crate) fn stats(&mut self, stats: impl IntoIterator<Item = Stat>) {
        for Stat { sign, label, value } in stats {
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

    pub(crate) fn heading(&mut self, text: &str) {
        let text = format!("─ {} ", shortened(text, self.width.saturating_sub(3)));
        let rule = "─".repeat((self.width + 1).saturating_sub(text.width()));
        self.lines.push(Line::styled(text + &rule, self.theme.tone(Tone::Quiet)));
    }
}
