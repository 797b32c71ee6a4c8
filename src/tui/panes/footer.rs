//! The status line and the hint line.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::render::{Theme, Tone, shortened, wrapped};
use crate::tui::keys::KeyHint;
use crate::tui::notice::Notice;

/// The last hints, for leaving and for help, stay when others must go.
const HINTS_KEPT: usize = 2;

/// An error's remedy comes at its end, so a long one runs on into `spare`, if there is one. Says whether it did.
pub(crate) fn draw_status(notice: &Notice, area: Rect, spare: Option<Rect>, theme: Theme, buffer: &mut Buffer) -> bool {
    let width = usize::from(area.width);
    let (lines, style) = (wrapped(&notice.text, width), theme.tone(notice.tone));
    let Some(spare) = spare.filter(|_| lines.len() > 1 && notice.tone != Tone::Normal) else {
        Span::styled(shortened(&notice.text.replace('\n', " "), width), style).render(area, buffer);
        return false;
    };
    Span::styled(&lines[0], style).render(area, buffer);
    Span::styled(shortened(&lines[1..].join(" "), width), style).render(spare, buffer);
    true
}

pub(crate) fn draw_hints(mut hints: Vec<KeyHint>, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let width = |hints: &[KeyHint]| hints.iter().map(|(key, does)| key.chars().count() + does.len() + 3).sum::<usize>();
    while hints.len() > HINTS_KEPT && width(&hints) > usize::from(area.width) + 2 {
        hints.remove(hints.len() - HINTS_KEPT - 1);
    }
    let spans = hints.into_iter().flat_map(|(key, does)| {
        [Span::styled(key, theme.tone(Tone::Accent)), Span::styled(format!(" {does}  "), theme.tone(Tone::Quiet))]
    });
    spans.collect::<Line<'_>>().render(area, buffer);
}
