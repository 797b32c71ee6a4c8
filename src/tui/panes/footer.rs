//! The status line and the hint line.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::timeline;
use crate::render::{Theme, Tone, shortened, wrapped};
use crate::tui::app::App;
use crate::tui::dialogs::Sheet;
use crate::tui::keys::{self, Action, Context};
use crate::tui::layout::Layout;

/// The last hints, for leaving and for help, stay when others must go.
const HINTS_KEPT: usize = 2;

pub(super) fn draw(app: &App, sheet: Option<&Sheet>, layout: &Layout, buffer: &mut Buffer) {
    let width = usize::from(layout.status.width);
    match (app.status(), &app.stage) {
        (Some(notice), _) => {
            let (lines, style) = (wrapped(&notice.text, width), app.theme.tone(notice.tone));
            // An error's remedy comes at its end, so a long one takes the hint line too.
            if lines.len() > 1 && notice.tone != Tone::Normal && sheet.is_none() {
                Span::styled(&lines[0], style).render(layout.status, buffer);
                return Span::styled(shortened(&lines[1..].join(" "), width), style).render(layout.hints, buffer);
            }
            Span::styled(shortened(&notice.text.replace('\n', " "), width), style).render(layout.status, buffer);
        }
        (None, Some(stage)) => timeline::draw(stage, app.theme, buffer),
        (None, None) => {}
    }
    draw_hints(sheet.map_or_else(|| hints(app), |sheet| sheet.hints.clone()), layout.hints, app.theme, buffer);
}

/// The line is short, so what leads it depends on how things stand.
fn hints(app: &App) -> Vec<(&'static str, &'static str)> {
    use Action::*;
    let ((context, kind), stage) = (app.keymap(), app.stage.as_ref());
    let has_no_list = context == Context::Cursor && stage.is_some_and(|stage| stage.layout.side.is_empty());
    let pressing: &[Action] = match stage {
        _ if has_no_list => &[NewMaze, Focus],
        Some(stage) if context == Context::Edit && stage.document.has_unsaved_edits() => {
            &[Mark, Digit(0), Carry, Undo, Write]
        }
        Some(stage) if context == Context::Solvers && stage.is_at_end() => {
            &[NewMaze, Solver(true), Race, Play, Edit, Open, Write]
        }
        _ => &[],
    };
    let hints = keys::hints(context, kind, pressing).into_iter();
    hints.map(|hint| if has_no_list && hint.0 == "tab" { ("tab", "solver") } else { hint }).collect()
}

fn draw_hints(mut hints: Vec<(&str, &str)>, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let width =
        |hints: &[(&str, &str)]| hints.iter().map(|(key, does)| key.chars().count() + does.len() + 3).sum::<usize>();
    while hints.len() > HINTS_KEPT && width(&hints) > usize::from(area.width) + 2 {
        hints.remove(hints.len() - HINTS_KEPT - 1);
    }
    let spans = hints.into_iter().flat_map(|(key, does)| {
        [Span::styled(key, theme.tone(Tone::Accent)), Span::styled(format!(" {does}  "), theme.tone(Tone::Quiet))]
    });
    spans.collect::<Line<'_>>().render(area, buffer);
}
