//! A small picture of a maze, as lines of a dialog.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::render::{Camera, Theme};
use crate::tui::document::Document;

/// The whole maze and its endpoints, in exactly this many columns and rows.
pub(super) fn preview(document: &Document, size: Size, theme: Theme) -> Vec<Line<'static>> {
    let area = Rect::new(0, 0, size.width.max(1), size.height.max(1));
    let mut buffer = Buffer::empty(area);
    document.view().draw(&Camera::fitted(document.extent).viewport(area), theme, &mut buffer);
    let line = |row: &[ratatui::buffer::Cell]| {
        let mut covered = 0;
        let spans = row.iter().map(|cell| Span::styled(cell.symbol().to_owned(), cell.style()));
        // A wide character covers the cell after it.
        let shown = spans.filter(|span| {
            let is_shown = covered == 0;
            covered = if is_shown { span.width().max(1) } else { covered } - 1;
            is_shown
        });
        shown.collect()
    };
    buffer.content.chunks(area.width.into()).map(line).collect()
}
