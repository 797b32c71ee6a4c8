//! The Stats pane, which is the legend too. Its sections come in order of need, for as long as they fit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};
use unicode_width::UnicodeWidthStr;

use super::frame::{frame, rule};
use crate::render::{Role, Theme, Tone, shortened, wrapped};
use crate::words;
use crate::world::World;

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
            let is_blank = self.theme.has_colour() && sign.is_wash();
            let sign = Span::styled(if is_blank { ' ' } else { sign.glyph() }.to_string(), self.theme.fill(sign));
            let value = Span::styled(value, self.theme.tone(Tone::Strong));
            self.lines.push(Line::from(vec![sign, Span::raw(format!(" {label}{gap}")), value]));
        }
    }

    pub(crate) fn heading(&mut self, text: &str) {
        self.lines.push(rule(text, self.width + 1, self.theme));
    }

    /// A heading and a paragraph, if there is room for all of it.
    pub(crate) fn note(&mut self, heading: &str, text: &str) {
        let lines = wrapped(text, self.width);
        if lines.len() < self.room() {
            self.heading(heading);
            self.lines.extend(lines.into_iter().map(|line| Line::raw(format!(" {line}"))));
        }
    }

    /// A gradient between its two ends. `role` is given a share of it, from 0 to 1.
    pub(crate) fn scale(&mut self, name: &str, [first, last]: [String; 2], role: &dyn Fn(f64) -> Role) {
        let (theme, quiet) = (self.theme, self.theme.tone(Tone::Quiet));
        // A unit that both ends share is given once.
        let first =
            first.split_once(' ').filter(|(_, unit)| last.ends_with(&format!(" {unit}"))).map_or(&*first, |it| it.0);
        let first = format!("  {}", format!("{name} {first}").trim_start());
        if !theme.has_colour() {
            let signs = [0.0, 1.0].map(|share| theme.sign(role(share)));
            let key = if signs[0] == signs[1] { String::new() } else { format!(" as {}–{}", signs[0], signs[1]) };
            return self.lines.push(Line::styled(format!("{first}–{last}{key}"), quiet));
        }
        let width = self.width.saturating_sub(first.len() + last.len() + 2);
        let roles = (0..width).map(|column| role(column as f64 / (width - 1).max(1) as f64));
        let mut line = Line::from(Span::styled(first + " ", quiet));
        line.extend(roles.map(|role| Span::styled(" ", theme.fill(role))));
        line.push_span(Span::styled(format!(" {last}"), quiet));
        self.lines.push(line);
    }
}

/// An end of a scale: short, and whole from 10 up.
pub(crate) fn scale_end(value: f64, in_metres: Option<&World>) -> String {
    in_metres
        .map_or_else(|| words::brief(if value < 10.0 { value } else { value.round() }), |it| it.cost_in_words(value))
}
