//! The game: level after level on the whole screen, against a solver's ghost.

mod difficulty;
mod ghost;
mod level;
mod plans;
mod result;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use self::ghost::WithGhost;
pub(crate) use self::level::Level;
use super::mode::{Cause, Mode, Outcome, State};
use super::play::clock::result_time;
use super::play::game::Game;
use super::play::keys::WALK;
use crate::render::{Camera, SearchOverlay, Theme, Tone, View, Zoom};
use crate::search::{SearchOptions, Solver};
use crate::terminal::Key::{self, Char};
use crate::terminal::{Layers, Mouse};
use crate::tui::keys::table::{APP, LEAVE, VIEW};
use crate::tui::keys::{Action, KeyGroup, Keymap, bind};
use crate::tui::layout::Areas;
use crate::tui::notice::Notice;
use crate::tui::panes::frame::frame;
use crate::tui::request::Request;
use crate::tui::scores::{Score, Scores, stars};
use crate::tui::search_run::{STEP_BUDGET, SearchRun};
use crate::tui::workspace::{Controls, Workspace};
use crate::tui::{algorithm, stored};

#[rustfmt::skip]
static CHOICE: KeyGroup = KeyGroup("Levels", &[
    bind("r", "again", "this level again", &[(Char('r'), Action::Again), (Key::Home, Action::Again)]),
    bind("[ ]", "level", "a level back, on", &[(Char('['), Action::Stride(false)), (Char(']'), Action::Stride(true))])
        .each(&["previous level", "next level"]),
]);

static PLAYING: Keymap = Keymap {
    groups: &[&WALK, &CHOICE, &VIEW, &LEAVE, &APP],
    hints: &["arrows", "shift", "u", "n", "r", "[ ]", "esc", "?"],
};

#[rustfmt::skip]
static ARRIVED: Keymap = Keymap {
    groups: &[
        &KeyGroup("Levels", &[
            bind("enter", "next level", "the next level", &[(Key::Enter, Action::Stride(true)), (Char(' '), Action::Stride(true))]),
            bind("tab", "look closer", "each search, large", &[(Key::Tab, Action::Table)]),
        ]),
        &CHOICE, &LEAVE, &APP,
    ],
    hints: &["enter", "r", "tab", "[ ]", "esc", "?"],
};

pub(crate) struct Levels {
    level: Level,
    game: Game,
    /// BFS, or Dijkstra where costs differ, and A*. They take turns at being the ghost.
    searches: [SearchRun; 2],
    scores: Scores,
    /// Once the player has arrived: their score, and the best before it.
    result: Option<(Score, Option<Score>)>,
    /// Which of the player's trail and the searches has the screen to itself, after that.
    enlarged: Option<usize>,
    /// What went wrong with the file of scores.
    complaint: Option<String>,
    /// The area that the camera was last fitted to.
    canvas: Rect,
}

impl Levels {
    /// The workspace must hold the level's maze.
    pub(crate) fn new(level: Level, scores: Scores, workspace: &Workspace) -> Self {
        let maze = &workspace.document.maze;
        let blind = if maze.world().has_equal_moves() { Solver::BFS } else { Solver::DIJKSTRA };
        let search = |solver| SearchRun::new(maze, algorithm::of(solver), &SearchOptions::default(), &workspace.host);
        let (game, searches) = (Game::new(maze.clone(), level.plan.has_fog), [blind, Solver::A_STAR].map(search));
        Self { level, game, searches, scores, result: None, enlarged: None, complaint: None, canvas: Rect::ZERO }
    }

    fn ghost(&self) -> &SearchRun {
        &self.searches[1 - self.level.number as usize % 2]
    }

    /// The ghost keeps the game's own clock, so it waits for the first move and allows for the link.
    fn ghost_share(&self) -> f64 {
        self.game.clock.played.div_duration_f64(self.level.par).min(1.0)
    }

    fn keep_score(&mut self, workspace: &Workspace) {
        let Some((_, best)) = self.game.best.get().filter(|_| self.game.has_arrived() && self.result.is_none()) else {
            return;
        };
        let is_perfect = self.flaw(best).is_none();
        let score = Score {
            stars: 1 + u8::from(self.ghost_share() < 1.0) + u8::from(is_perfect),
            time: self.game.clock.played,
        };
        self.result = Some((score, self.scores.best(self.level.number)));
        self.scores.add(self.level.number, score);
        let folder = workspace.host.data_folder.as_deref();
        (self.scores, self.complaint) = stored::update(folder, &mut |kept: &mut Scores| kept.add_all(&self.scores));
    }

    /// Shows the whole level, or scrolls over it on a screen too small to show its walls.
    fn fit(&mut self, workspace: &mut Controls) {
        let canvas = self.state(workspace).areas.canvas;
        if std::mem::replace(&mut self.canvas, canvas) != canvas {
            *workspace.camera_mut() = Camera::fitted(workspace.document.extent);
            let is_in_pixels = workspace.camera.zoom(canvas) == Zoom::Compact && self.level.plan.has_square_walls();
            if is_in_pixels || matches!(workspace.camera.zoom(canvas), Zoom::Overview(_)) {
                workspace.zoom_to_play_at(self.game.player(), canvas);
            }
        }
    }

    fn go_to(&self, number: u32) -> Outcome {
        match number {
            0 => Outcome::refused("This is the first level"),
            _ if number > Level::LAST => Outcome::refused("That was the last level. [ goes back for more stars."),
            _ if number > self.scores.level_reached() => Outcome::refused("Win this level first"),
            _ => Outcome::Request(Request::Level(number, self.scores.clone())),
        }
    }

    fn draw_game(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) {
        const TRACK: usize = 20;
        let (areas, ghost) = (self.state(workspace).areas, self.ghost());
        let plain = |text: String, tone| Span::styled(text, Style::reset().patch(theme.tone(tone)));
        let gone = (self.ghost_share() * TRACK as f64) as usize;
        let race = Line::from(vec![
            plain(format!(" {} ghost ", name(ghost)), Tone::Normal),
            plain("━".repeat(gone), if gone < TRACK { Tone::Accent } else { Tone::Warning }),
            plain("·".repeat(TRACK - gone) + " G ", Tone::Quiet),
        ]);
        let best = self.scores.best(self.level.number);
        let best = best.map(|best| format!(" best {} {} ", stars(best.stars), result_time(best.time)));
        let cost = self.level.plan.has_terrain.then(|| format!(" cost {} ", self.game.cost()));
        frame(&format!("Level {}", self.level.number), true, theme)
            .title(plain(format!(" {} ", self.level.plan.name), Tone::Strong))
            .title(plain(format!(" difficulty {} ", self.level.difficulty), Tone::Quiet))
            .title(plain(best.unwrap_or_default(), Tone::Quiet))
            .title(Line::from(plain(format!(" {} ", self.game.clock.text()), Tone::Strong)).right_aligned())
            .title_bottom(race.centered())
            .title_bottom(Line::from(plain(cost.unwrap_or_default(), Tone::Normal)).right_aligned())
            .render(areas.maze, buffer);
        let (viewport, view) = (workspace.camera.viewport(areas.canvas), self.game.view(workspace.view()));
        let step = (ghost.steps().unwrap_or(0) as f64 * self.ghost_share()) as u64;
        let ghost = ghost.moment(step).zip(ghost.scale()).filter(|_| step > 0);
        let ghost = ghost.map(|(moment, scale)| SearchOverlay::new(moment, scale));
        let overlay = Box::new(WithGhost { game: view.overlay, ghost, world: view.world });
        View { overlay, ..view }.draw(&viewport, theme, buffer);
    }
}

/// Short enough for a title.
fn name(search: &SearchRun) -> &'static str {
    if search.algorithm.name() == Solver::BFS.name { "BFS" } else { search.algorithm.label() }
}

impl Mode for Levels {
    fn state<'a>(&'a self, workspace: &'a Workspace) -> State<'a> {
        let is_racing = self.game.clock.is_running() && self.ghost_share() < 1.0;
        State {
            areas: Areas { timeline: Rect::ZERO, ..Areas::of_maze(workspace.layout.body) },
            is_busy: is_racing || self.game.is_busy() || self.searches.iter().any(|search| search.is_behind(u64::MAX)),
            alarm: self.game.clock.next_second(),
            pointed: Some(self.game.player()),
            ..State::with_keys(if self.game.has_arrived() { &ARRIVED } else { &PLAYING }, workspace)
        }
    }

    fn begin(&mut self, cause: Cause, workspace: &mut Controls) -> bool {
        workspace.rewind();
        self.fit(workspace);
        cause == Cause::Opened
    }

    fn act(&mut self, action: Action, workspace: &mut Controls) -> Outcome {
        // The key after the winning move may come before the next frame does.
        if self.game.has_arrived() {
            self.game.best.wait(Duration::MAX);
            self.keep_score(workspace);
        }
        match action {
            Action::Again => self.go_to(self.level.number),
            Action::Stride(forwards) => {
                self.go_to(if forwards { self.level.number + 1 } else { self.level.number - 1 })
            }
            Action::Table => {
                self.enlarged =
                    self.enlarged.map_or(Some(0), |index| (index < self.searches.len()).then_some(index + 1));
                Outcome::Done
            }
            _ => self.game.act(action),
        }
    }

    fn mouse(&mut self, mouse: Mouse, workspace: &mut Controls) -> Outcome {
        self.game.mouse(mouse, self.state(workspace).areas.canvas, workspace)
    }

    fn update(&mut self, frame: Option<Duration>, workspace: &mut Controls) {
        self.fit(workspace);
        self.game.update(frame, &workspace.host);
        for search in &mut self.searches {
            search.catch_up(workspace.maze(), u64::MAX, STEP_BUDGET, workspace.host.patience);
        }
        if frame.is_some() {
            self.keep_score(workspace);
        }
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        match self.result {
            Some(result) => self.draw_result(result, workspace, theme, buffer),
            None => self.draw_game(workspace, theme, buffer),
        }
        Layers { overlay: Rect::ZERO, bulk: self.state(workspace).areas.canvas }
    }

    fn status(&self, _workspace: &Workspace) -> Option<Notice> {
        let ghost = name(self.ghost());
        Some(match (&self.complaint, self.game.prompt()) {
            (Some(complaint), _) => Notice::failure(complaint),
            _ if self.result.is_some() => Notice::plain(self.moral()),
            (_, Some(prompt)) => prompt,
            _ if self.ghost_share() >= 1.0 => {
                Notice::refusal(format!("{ghost} has found G. Finish anyway, or r races it again."))
            }
            _ => Notice::plain(self.level.plan.advice),
        })
    }
}
