//! The status line and the hint line.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::render::{Theme, Tone};
use crate::tui::keys::KeyHint;
use crate::tui::notice::Notice;

/// The last hints, for leaving and for help, stay when others must go.
const HINTS_KEPT: usize = 2;
/// Between the end of a long status and the hints beside it.
const GAP: u16 = 3;

/// A status is never cut. What does not fit its area runs on into the hint line, if it `may_spill`, and then upwards
/// over the panes. The hints get what is left of their line.
pub(crate) fn draw(
    status: Option<&Notice>,
    hints: Vec<KeyHint>,
    (area, mut hint_line): (Rect, Rect),
    may_spill: bool,
    theme: Theme,
    buffer: &mut Buffer,
) {
    let rows = usize::from(area.height) + usize::from(may_spill);
    let lines = status.map(|notice| flowed(notice, area.width.into(), rows, may_spill, theme)).unwrap_or_default();
    let top = area.y.saturating_sub(lines.len().saturating_sub(rows).min(u16::MAX.into()) as u16);
    for (line, y) in lines.into_iter().zip(top..area.y + rows as u16) {
        let row = Rect { y, height: 1, ..area };
        if y < area.y {
            Clear.render(Rect { x: 0, width: buffer.area.width, ..row }, buffer);
        } else if y == hint_line.y {
            let used = (line.width() as u16 + GAP).min(hint_line.width);
            hint_line = Rect { x: hint_line.x + used, width: hint_line.width - used, ..hint_line };
        }
        line.render(row, buffer);
    }
    draw_hints(hints, hint_line, theme, buffer);
}

/// Keeps sentences whole if that takes no more than `rows` and leaves the hints half of their line, and otherwise breaks
/// between any words.
fn flowed(notice: &Notice, width: usize, rows: usize, may_spill: bool, theme: Theme) -> Vec<Line<'static>> {
    let stop = if notice.detail.is_empty() || notice.text.ends_with(['.', '!', '?']) { "" } else { "." };
    let parts = [(format!("{}{stop} ", notice.text), theme.tone(notice.tone)), (notice.detail.clone(), Style::new())];
    let parts = parts.map(|(text, style)| (text.replace('\n', " "), style));
    let split = |after: &'static str| {
        parts.iter().flat_map(move |(text, style)| text.split_inclusive(after).map(move |piece| (piece, *style)))
    };
    let sentences = packed(split(". "), width);
    let are_whole = sentences.len() <= rows && split(". ").all(|(sentence, _)| sentence.trim_end().width() <= width);
    let crowds_hints =
        may_spill && !notice.detail.is_empty() && sentences.get(rows - 1).is_some_and(|last| last.width() > width / 2);
    if are_whole && !crowds_hints { sentences } else { packed(split(" "), width) }
}

/// Each piece goes on the line so far if it fits. Only one that is wider than a line is broken.
fn packed<'a>(pieces: impl Iterator<Item = (&'a str, Style)>, width: usize) -> Vec<Line<'static>> {
    let (mut lines, mut line, mut used) = (Vec::new(), Line::default(), 0);
    for (mut piece, style) in pieces.filter(|(piece, _)| !piece.is_empty()) {
        while used + piece.trim_end().width() > width {
            if used == 0 {
                let mut columns = piece.char_indices().scan(0, |sum, (at, glyph)| {
                    *sum += glyph.width().unwrap_or(0);
                    Some((at, *sum))
                });
                let end = columns.find(|&(at, sum)| at > 0 && sum > width).map_or(piece.len(), |(at, _)| at);
                line.push_span(Span::styled(piece[..end].to_owned(), style));
                piece = &piece[end..];
            }
            lines.push(std::mem::take(&mut line));
            used = 0;
        }
        used += piece.width();
        line.push_span(Span::styled(piece.to_owned(), style));
    }
    lines.push(line);
    lines
}

pub(crate) fn draw_hints(mut hints: Vec<KeyHint>, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let width = |hints: &[KeyHint]| hints.iter().map(|(key, does)| key.chars().count() + does.len() + 3).sum::<usize>();
    while !hints.is_empty() && width(&hints) > usize::from(area.width) + 2 {
        hints.remove(hints.len().saturating_sub(HINTS_KEPT + 1));
    }
    let spans = hints.into_iter().flat_map(|(key, does)| {
        [Span::styled(key, theme.tone(Tone::Accent)), Span::styled(format!(" {does}  "), theme.tone(Tone::Quiet))]
    });
    spans.collect::<Line<'_>>().render(area, buffer);
}
