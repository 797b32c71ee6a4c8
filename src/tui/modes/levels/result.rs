//! The end of a level: the player's trail beside the solvers' searches, and the stars.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{Level, Levels, name};
use crate::render::{Camera, Role, Theme, Tone, View, Zoom};
use crate::search::Report;
use crate::tui::modes::play::clock::result_time;
use crate::tui::scores::{MOST_STARS, Score};
use crate::tui::search_run::SearchRun;
use crate::tui::workspace::Workspace;
use crate::words;
use crate::world::Kind;

fn expanded(search: &SearchRun) -> u64 {
    search.report().map_or(0, |report| report.expanded)
}

impl Levels {
    pub(super) fn draw_result(
        &self,
        result: (Score, Option<Score>),
        workspace: &Workspace,
        theme: Theme,
        buffer: &mut Buffer,
    ) {
        if let Some(index) = self.enlarged {
            return self.draw_search(index, workspace.layout.body, workspace, theme, buffer);
        }
        let [above, below] = Layout::vertical([Constraint::Fill(1); 2]).areas(workspace.layout.body);
        let [[own, card], [first, second]] =
            [above, below].map(|row| Layout::horizontal([Constraint::Fill(1); 2]).spacing(2).areas(row));
        for (index, area) in [own, first, second].into_iter().enumerate() {
            self.draw_search(index, area, workspace, theme, buffer);
        }
        let lines = self.card(result, theme);
        let width = lines.iter().map(Line::width).max().unwrap_or(0) as u16;
        let area = card.centered(Constraint::Length(width), Constraint::Length(lines.len() as u16));
        Paragraph::new(lines).render(area, buffer);
    }

    /// The first is the player's own.
    fn draw_search(&self, index: usize, area: Rect, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) {
        // The title may lie on a box-drawn outer wall, as on a pane's border.
        let camera = Camera::fitted(workspace.document.extent);
        let is_boxed = workspace.maze().world().kind() == Kind::Walls && camera.zoom(area) == Zoom::Normal;
        let top = u16::from(!is_boxed);
        let viewport = camera.viewport(Rect { y: area.y + top, height: area.height.saturating_sub(top), ..area });
        let (who, cells, view) = match index.checked_sub(1).map(|index| &self.searches[index]) {
            None => ("You", self.game.visited.len() as u64, self.game.view(workspace.view())),
            Some(search) => {
                let end = search.steps().unwrap_or(0);
                let mut view = View { traces: Vec::from_iter(search.trace(end, 1.0)), ..workspace.view() };
                if let Some(overlay) = search.overlay(workspace.maze(), end, viewport.zoom) {
                    view.overlay = Box::new(overlay);
                }
                (name(search), expanded(search), view)
            }
        };
        view.draw(&viewport, theme, buffer);
        let title = [
            Span::styled(format!(" {who}"), theme.tone(Tone::Accent)),
            Span::raw(format!(" visited {} ", words::counted(cells, "cell"))),
        ];
        let row = Rect { y: area.y + (viewport.headroom() + top).saturating_sub(1), height: 1, ..area };
        Line::from_iter(title).centered().render(row.intersection(buffer.area), buffer);
    }

    fn card(&self, (score, earlier): (Score, Option<Score>), theme: Theme) -> Vec<Line<'static>> {
        let deed = |is_done: bool, text: String| match is_done {
            true => Line::from(vec![Span::styled("★ ", theme.ink(Role::Path)), Span::raw(text)]),
            false => Line::styled(format!("· {text}"), theme.tone(Tone::Quiet)),
        };
        let (ghost, par) = (name(self.ghost()), self.level.par);
        let race = match par.checked_sub(score.time).filter(|lead| !lead.is_zero()) {
            Some(lead) => deed(true, format!("Ahead of {ghost} by {}", result_time(lead))),
            None => deed(false, format!("{ghost} was there in {}", result_time(par))),
        };
        let flaw = self.game.best.get().and_then(|(_, best)| self.flaw(best));
        let record = match earlier {
            Some(earlier) if earlier.time <= score.time => format!("Your best is {}", result_time(earlier.time)),
            Some(_) => "Your best time yet!".to_owned(),
            None => format!("{} of {} stars", self.scores.stars(), Level::LAST * u32::from(MOST_STARS)),
        };
        let next = self.level.next_name().map_or("That was the last level!".into(), |name| format!("Next: {name}"));
        vec![
            Line::styled(format!(" Level {} won ", self.level.number), theme.tone(Tone::Good).reversed()),
            Line::default(),
            deed(true, format!("Arrived in {}", result_time(score.time))),
            race,
            deed(flaw.is_none(), flaw.unwrap_or("The best way there is".into())),
            Line::default(),
            Line::raw(record),
            Line::styled(next, theme.tone(Tone::Accent)),
        ]
    }

    /// What keeps the player's way from the third star.
    pub(super) fn flaw(&self, best: &Report) -> Option<String> {
        match self.game.excess(best) {
            Some(extra) => Some(format!("The best way saves {extra}")),
            None if self.game.hints_taken > 0 => Some("The best way, but with hints".into()),
            None if self.game.visited.len() > best.path.len() => Some("The best way, after a false turn".into()),
            None => None,
        }
    }

    /// What there is to learn from the three pictures.
    pub(super) fn moral(&self) -> String {
        let [blind, aimed] = &self.searches;
        let (name, saved) = (name(blind), expanded(blind).saturating_sub(expanded(aimed)));
        match saved {
            0 => format!("{name} spreads evenly. A* leans towards G, which gained it nothing here."),
            _ => format!("{name} spreads evenly. A* leans towards G, and so spared {}.", words::counted(saved, "cell")),
        }
    }
}
