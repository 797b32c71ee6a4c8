//! `?`: the keys of the mode that the user is in.

use ratatui::layout::{Position, Size};
use ratatui::text::{Line, Span};

use super::dialog::{Dialog, Popup, Reply};
use crate::render::{Theme, Tone};
use crate::terminal::{Arrow, Key};
use crate::tui::keys::KeyHint;

const LABEL_WIDTH: usize = 12;
const HELP_WIDTH: usize = 25;
const COLUMN_WIDTH: usize = LABEL_WIDTH + HELP_WIDTH;

struct KeyList {
    groups: Vec<(&'static str, Vec<KeyHint>)>,
    /// The line to keep in view on a small screen.
    focus: usize,
}

pub(crate) fn keys(groups: Vec<(&'static str, Vec<KeyHint>)>) -> Box<dyn Dialog> {
    Box::new(KeyList { groups, focus: 0 })
}

/// The rows that some groups take, with their headings.
fn height(groups: &[(&str, Vec<KeyHint>)]) -> usize {
    groups.iter().map(|group| 1 + group.1.len()).sum()
}

/// Blank lines part the groups if they fit in `rows`.
fn column(groups: &[(&str, Vec<KeyHint>)], rows: usize, theme: Theme) -> Vec<Line<'static>> {
    let is_roomy = height(groups) + groups.len() <= rows + 1;
    let mut lines = Vec::new();
    for (heading, keys) in groups {
        lines.extend((is_roomy && !lines.is_empty()).then(|| Line::raw(" ".repeat(COLUMN_WIDTH))));
        let rule = "─".repeat(COLUMN_WIDTH - heading.len() - 3) + "  ";
        let heading = Span::styled(format!("{heading} "), theme.tone(Tone::Strong));
        lines.push(Line::from(vec![heading, Span::styled(rule, theme.tone(Tone::Quiet))]));
        lines.extend(keys.iter().map(|(label, help)| {
            let label = Span::styled(format!("{label:LABEL_WIDTH$}"), theme.tone(Tone::Accent));
            Line::from(vec![label, Span::raw(format!("{help:HELP_WIDTH$}"))])
        }));
    }
    lines
}

impl Dialog for KeyList {
    fn press(&mut self, key: Key) -> Reply {
        const SCROLL: usize = 4;
        match key {
            Key::Esc | Key::Char('?') => return Reply::Close,
            Key::Arrow(Arrow::Down) => self.focus = (self.focus + SCROLL).min(height(&self.groups) - 1),
            Key::Arrow(Arrow::Up) => self.focus = self.focus.saturating_sub(SCROLL),
            _ => return Reply::Pass,
        }
        Reply::Stay
    }

    fn click(&mut self, _at: Position, _room: Size) -> Reply {
        Reply::Close
    }

    fn popup(&self, room: Size, theme: Theme) -> Popup {
        let (columns, count) = ((usize::from(room.width) / COLUMN_WIDTH).clamp(1, 2), self.groups.len());
        let taller = |&split: &usize| height(&self.groups[..split]).max(height(&self.groups[split..]));
        let split = (1..count).rev().min_by_key(taller).filter(|_| columns == 2).unwrap_or(count);
        let [mut lines, right] =
            [&self.groups[..split], &self.groups[split..]].map(|groups| column(groups, room.height.into(), theme));
        lines.resize(lines.len().max(right.len()), Line::raw(" ".repeat(COLUMN_WIDTH)));
        lines.iter_mut().zip(right).for_each(|(line, beside)| line.extend(beside));
        let mut hints = vec![("? esc", "close")];
        hints.extend((lines.len() > room.height.into()).then_some(("↑↓", "scroll")));
        let width = room.width.min((columns * COLUMN_WIDTH) as u16);
        Popup { title: "Keys", width, focus: self.focus.min(lines.len() - 1), lines, hints }
    }
}
