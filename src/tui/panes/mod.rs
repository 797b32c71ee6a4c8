//! Drawing the app, one file a pane.

mod algorithms;
mod figures;
mod footer;
mod maze;
mod race;
mod stats;
mod timeline;

pub(super) use algorithms::solver_at;
pub(super) use figures::Figure;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};
pub(super) use timeline::track as timeline_track;

use super::app::App;
use super::dialogs::Sheet;
use super::layout::Layout;
use super::stage::{Mode, Stage};
use crate::render::{Theme, Tone, put_stand_ins};
use crate::terminal::Layers;

pub(super) fn draw(app: &App, buffer: &mut Buffer) -> Layers {
    let Some(layout) = Layout::of(buffer.area) else {
        Span::raw("Terminal too small").render(buffer.area, buffer);
        return Layers::default();
    };
    let mut layers = match &app.stage {
        Some(stage @ Stage { mode: Mode::Race(lanes), .. }) => race::draw(stage, lanes, app.theme, buffer),
        stage => {
            maze::draw(stage.as_ref(), layout.maze, app.theme, buffer);
            let (list, figures) = layout.side_panes(stats::rows_wanted(stage.as_ref()));
            algorithms::draw(stage.as_ref(), list, app.theme, buffer);
            stats::draw(stage.as_ref(), figures, app.theme, buffer);
            Layers { overlay: Rect::ZERO, bulk: layout.canvas() }
        }
    };
    let room = Size::new(layout.body.width - 4, layout.body.height - 2);
    let sheet = app.dialog.as_ref().map(|dialog| dialog.sheet(room, app.theme));
    footer::draw(app, sheet.as_ref(), &layout, buffer);
    if let Some(sheet) = sheet {
        layers.overlay = draw_sheet(sheet, layout.body, app.theme, buffer);
    }
    put_stand_ins(app.theme.0, buffer);
    layers
}

/// A pane's border and title. The one with the focus is brighter.
fn frame(title: &str, is_focused: bool, theme: Theme) -> Block<'static> {
    let (border, heading) = if is_focused { (Tone::Accent, Tone::Accent) } else { (Tone::Quiet, Tone::Strong) };
    let heading = Span::styled(format!(" {title} "), ratatui::style::Style::reset().patch(theme.tone(heading)));
    Block::bordered().border_type(BorderType::Rounded).border_style(theme.tone(border)).title(heading)
}

fn draw_sheet(sheet: Sheet, body: Rect, theme: Theme, buffer: &mut Buffer) -> Rect {
    let height = (sheet.lines.len() as u16 + 2).min(body.height);
    let area = body.centered(Constraint::Length(sheet.width + 4), Constraint::Length(height));
    let (rows, count) = (usize::from(height - 2), sheet.lines.len());
    let first = sheet.focus.saturating_sub(rows / 2).min(count - rows);
    Clear.render(area, buffer);
    let block = frame(sheet.title, true, theme).padding(Padding::horizontal(1));
    Paragraph::new(sheet.lines).scroll((first as u16, 0)).block(block).render(area, buffer);
    area
}
