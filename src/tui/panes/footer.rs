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

/// The hints have their line to themselves. A status that does not fit its area grows upwards over the panes, unless
/// it `is_commentary`, which would make them flicker: that is cut short.
pub(crate) fn draw(
    status: Option<&Notice>,
    hints: Vec<KeyHint>,
    (area, hint_line): (Rect, Rect),
    is_commentary: bool,
    theme: Theme,
    buffer: &mut Buffer,
) {
    draw_hints(hints, hint_line, theme, buffer);
    let Some(notice) = status else { return };
    let (width, rows) = (usize::from(area.width), usize::from(area.height));
    let mut lines = flowed(notice, width, rows, theme);
    if lines.len() > rows && notice.is_detail_optional {
        lines = flowed(&notice.clone().with_detail(""), width, rows, theme);
    } else if lines.len() > rows && is_commentary {
        lines = packed(pieces(notice, " ", theme), width - 1);
        lines.truncate(rows);
        lines[rows - 1].push_span("…");
    }
    let top = area.y.saturating_sub(lines.len().saturating_sub(rows).min(u16::MAX.into()) as u16);
    for (line, y) in lines.into_iter().zip(top..area.bottom()) {
        let row = Rect { y, height: 1, ..area };
        if y < area.y {
            Clear.render(Rect { x: 0, width: buffer.area.width, ..row }, buffer);
        }
        line.render(row, buffer);
    }
}

/// The notice, broken after each `separator`.
fn pieces(notice: &Notice, separator: &str, theme: Theme) -> Vec<(String, Style)> {
    let stop = if notice.detail.is_empty() || notice.text.ends_with(['.', '!', '?']) { "" } else { "." };
    let mut pieces = Vec::new();
    for (text, style) in [(&format!("{}{stop} ", notice.text), theme.tone(notice.tone)), (&notice.detail, Style::new())]
    {
        pieces.extend(text.replace('\n', " ").split_inclusive(separator).map(|piece| (piece.to_owned(), style)));
    }
    pieces
}

/// Keeps sentences whole if that takes no more than `rows`, and otherwise breaks between any words.
fn flowed(notice: &Notice, width: usize, rows: usize, theme: Theme) -> Vec<Line<'static>> {
    let sentences = pieces(notice, ". ", theme);
    let are_short = sentences.iter().all(|(sentence, _)| sentence.trim_end().width() <= width);
    let lines = packed(sentences, width);
    if are_short && lines.len() <= rows { lines } else { packed(pieces(notice, " ", theme), width) }
}

/// Each piece goes on the line so far if it fits. Only one that is wider than a line is broken.
fn packed(pieces: Vec<(String, Style)>, width: usize) -> Vec<Line<'static>> {
    let (mut lines, mut line, mut used) = (Vec::new(), Line::default(), 0);
    for (mut piece, style) in pieces.iter().map(|(piece, style)| (piece.as_str(), *style)) {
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
