//! `--demo`: the app carves and solves maze after maze, until a key is pressed.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::widgets::{Clear, Widget};

use super::App;
use crate::generate::{GENERATORS, Generator};
use crate::terminal::{Event, Layers, Program, Property};
use crate::tui::layout::ScreenLayout;
use crate::tui::panes::footer;
use crate::tui::request::{GeneratorSettings, Request};
use crate::world::{Kind, Shape};

/// How long a solved maze stays on show.
const REST: Duration = Duration::from_millis(2500);

pub(crate) struct Demo<'a> {
    app: &'a mut App,
    /// The generator and the solver of each round so far, the latest last. Only the last use of each is kept.
    used: Vec<&'static str>,
    rounds: usize,
    /// The maze on its way has not been given its solver yet.
    needs_solver: bool,
    next_round: Option<Duration>,
}

impl<'a> Demo<'a> {
    /// The first round is what the command line asked for.
    pub(crate) fn new(app: &'a mut App) -> Self {
        Self { app, used: Vec::new(), rounds: 0, needs_solver: false, next_round: None }
    }

    /// None for one that has not had a turn, which comes before all others.
    fn last_use(&self, name: &str) -> Option<usize> {
        self.used.iter().position(|&used| used == name)
    }

    /// Two rounds in three are wall mazes, which go through the shapes.
    fn order_maze(&mut self) {
        let settings = self.app.settings.clone();
        let names = [Some(settings.generator.name), self.app.workspace().map(|each| each.search.algorithm.name())];
        self.used.retain(|&name| !names.contains(&Some(name)));
        self.used.extend(names.into_iter().flatten());
        self.rounds += 1;
        let (has_walls, mut shapes) = (!self.rounds.is_multiple_of(3), Shape::presets());
        let shape = shapes.swap_remove(if has_walls { (self.rounds - self.rounds / 3) % shapes.len() } else { 0 });
        // A size that was given may be too small for the shape.
        let shape =
            if settings.size.is_some_and(|size| shape.fitted(size).is_err()) { Shape::default() } else { shape };
        let is_fit = |it: &&Generator| (it.kind == Kind::Walls) == has_walls && it.check(&shape).is_ok();
        let others = GENERATORS.iter().copied().filter(is_fit);
        let generator = others.min_by_key(|generator| self.last_use(generator.name)).unwrap_or(settings.generator);
        self.app.request(Request::Generate(GeneratorSettings { generator, shape, ..settings }, None));
        (self.needs_solver, self.next_round) = (true, None);
    }

    fn choose_solver(&mut self) {
        let Some(workspace) = self.app.workspace() else { return };
        let able = workspace.preferences.algorithms.iter().filter(|each| each.applies(workspace.maze()).is_ok());
        let chosen = able.min_by_key(|algorithm| self.last_use(algorithm.name())).cloned();
        match (&mut self.app.controller, chosen) {
            // No search is on show while a maze is carved, and that must play on.
            (Some(controller), chosen) if controller.searches().is_empty() => {
                controller.workspace.preferences.chosen = chosen;
                controller.workspace.search_again();
            }
            (Some(controller), Some(chosen)) => controller.select(chosen),
            _ => {}
        }
        (self.app.notice, self.needs_solver) = (None, false);
    }
}

impl Program for Demo<'_> {
    fn handle(&mut self, event: Event) {
        match event {
            Event::Key(_) => self.app.request(Request::Quit),
            Event::Resize(_) => self.app.handle(event),
            Event::Mouse(_) | Event::Paste(_) => {}
        }
    }

    fn learn(&mut self, property: Property) {
        self.app.learn(property);
    }

    fn tick(&mut self, now: Duration) {
        if self.next_round.is_some_and(|due| now >= due) {
            self.order_maze();
        }
        self.app.tick(now);
        if self.needs_solver && self.app.loading.is_none() {
            self.choose_solver();
        }
        if !self.app.is_busy() {
            self.next_round.get_or_insert(now + REST);
        }
    }

    fn draw(&self, buffer: &mut Buffer) -> Layers {
        let layers = self.app.draw(buffer);
        if let Some(layout) = ScreenLayout::of(buffer.area) {
            Clear.render(layout.hints, buffer);
            footer::draw_hints(vec![("any key", "ends the demo")], layout.hints, self.app.theme, buffer);
        }
        layers
    }

    fn is_busy(&self) -> bool {
        self.app.is_busy()
    }

    fn alarm(&self) -> Option<Duration> {
        self.next_round
    }

    fn has_quit(&self) -> bool {
        self.app.has_quit()
    }
}
