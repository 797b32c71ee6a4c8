//! The end of a level: the player's trail beside the solvers' searches, and the stars.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::Levels;
use crate::render::{Camera, Role, Theme, Tone, View};
use crate::tui::modes::play::game::clock;
use crate::tui::scores::{MOST_STARS, Score};
use crate::tui::search_run::SearchRun;
use crate::tui::workspace::Workspace;
use crate::words;

pub(super) fn stars(count: u8) -> String {
    "★".repeat(count.into()) + &"·".repeat((MOST_STARS - count).into())
}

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
            [above, below].map(|row| Layout::horizontal([Constraint::Fill(1); 2]).areas(row));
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
        let canvas = Rect { y: area.y + 1, height: area.height.saturating_sub(1), ..area };
        let viewport = Camera::fitted(workspace.document.extent).viewport(canvas);
        let (name, cells, view) = match index.checked_sub(1).map(|index| &self.searches[index]) {
            None => ("You", self.game.cells_visited(), self.game.view(workspace.view())),
            Some(search) => {
                let end = search.steps().unwrap_or(0);
                let mut view = View { traces: Vec::from_iter(search.trace(end, 1.0)), ..workspace.view() };
                if let Some(overlay) = search.overlay(workspace.maze(), end, viewport.zoom) {
                    view.overlay = Box::new(overlay);
                }
                (search.algorithm.label(), expanded(search), view)
            }
        };
        view.draw(&viewport, theme, buffer);
        let title = [
            Span::styled(name, theme.tone(Tone::Accent)),
            Span::raw(format!(" visited {}", words::counted(cells, "cell"))),
        ];
        let row = Rect { y: area.y + viewport.headroom(), height: 1, ..area };
        Line::from_iter(title).centered().render(row.intersection(buffer.area), buffer);
    }

    fn card(&self, (score, earlier): (Score, Option<Score>), theme: Theme) -> Vec<Line<'static>> {
        let deed = |is_done: bool, text: String| match is_done {
            true => Line::from(vec![Span::styled("★ ", theme.ink(Role::Path)), Span::raw(text)]),
            false => Line::styled(format!("· {text}"), theme.tone(Tone::Quiet)),
        };
        let (ghost, par) = (self.ghost().algorithm.label(), clock(self.level.par, true));
        let (has_won, time) = (score.time < self.level.par, clock(score.time, true));
        let shortest = match self.game.best.get().and_then(|(_, best)| self.game.excess(best)) {
            Some(extra) => format!("The best way saves {extra}"),
            None if self.game.hints_taken > 0 => "The best way, but with hints".to_owned(),
            None => "The best way there is".to_owned(),
        };
        let record = match earlier {
            Some(earlier) if earlier.time <= score.time => format!("Your best is {}", clock(earlier.time, true)),
            Some(_) => "Your best time yet!".to_owned(),
            None => format!("{} so far", words::counted(self.scores.stars().into(), "star")),
        };
        vec![
            Line::styled(format!(" Level {} won ", self.level.number), theme.tone(Tone::Good).reversed()),
            Line::default(),
            deed(true, format!("Arrived in {time}")),
            deed(
                has_won,
                if has_won { format!("Ahead of {ghost}, at {par}") } else { format!("{ghost} was there in {par}") },
            ),
            deed(score.stars - u8::from(has_won) > 1, shortest),
            Line::default(),
            Line::raw(record),
        ]
    }

    /// What there is to learn from the three pictures.
    pub(super) fn moral(&self) -> String {
        let [blind, aimed] = &self.searches;
        let (name, saved) = (blind.algorithm.label(), expanded(blind).saturating_sub(expanded(aimed)));
        match saved {
            0 => format!("{name} spreads evenly. A* leans towards G, which gained it nothing here."),
            _ => format!("{name} spreads evenly. A* leans towards G, and so spared {}.", words::counted(saved, "cell")),
        }
    }
}
