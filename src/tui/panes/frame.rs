//! The border of a pane or a dialog.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};

use crate::render::{Theme, Tone, shortened};
use crate::tui::dialogs::Popup;

/// A pane's border and title. The one with the focus is brighter.
pub(crate) fn frame(title: &str, is_focused: bool, theme: Theme) -> Block<'static> {
    let (border, heading) = if is_focused { (Tone::Accent, Tone::Accent) } else { (Tone::Quiet, Tone::Strong) };
    let heading = Span::styled(format!(" {title} "), Style::reset().patch(theme.tone(heading)));
    Block::bordered().border_type(BorderType::Rounded).border_style(theme.tone(border)).title(heading)
}

/// A heading within a pane, ruled to its width.
pub(super) fn rule(text: &str, width: usize, theme: Theme) -> Line<'static> {
    let mut line = Line::styled(format!("─ {} ", shortened(text, width.saturating_sub(4))), theme.tone(Tone::Quiet));
    line.push_span("─".repeat(width.saturating_sub(line.width())));
    line
}

/// Returns the area that it covers.
pub(crate) fn draw_popup(popup: Popup, body: Rect, theme: Theme, buffer: &mut Buffer) -> Rect {
    let (area, first) = popup.placement(body);
    Clear.render(area, buffer);
    let block = frame(popup.title, true, theme).padding(Padding::horizontal(1));
    Paragraph::new(popup.lines).scroll((first as u16, 0)).block(block).render(area, buffer);
    area
}
