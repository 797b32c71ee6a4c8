//! What keys do to the stage.

use super::{Mode, Stage};
use crate::generate::Generator;
use crate::render::Camera;
use crate::replay::Construction;
use crate::search::{SOLVERS, Solver};
use crate::tui::document::Stroke;
use crate::tui::edit::Outcome;
use crate::tui::job::Job;
use crate::tui::keys::Action;
use crate::tui::notice::Notice;
use crate::tui::tree::Tree;
use crate::world::{Edit, Node, Role, World};

impl Stage {
    /// Returns what to tell the user, if anything.
    pub(in crate::tui) fn act(&mut self, action: Action) -> Option<Notice> {
        let viewport = self.viewport();
        let outcome = match &mut self.mode {
            Mode::Play(game) => game.act(action),
            Mode::Edit(editor) => editor.act(action, &self.document.maze, &mut self.cursor, &viewport),
            _ => Outcome::Unhandled,
        };
        if matches!(outcome, Outcome::Unhandled) {
            return self.act_alone(action);
        }
        let notice = self.conclude(outcome);
        self.reveal_handle();
        notice
    }

    pub(super) fn conclude(&mut self, outcome: Outcome) -> Option<Notice> {
        match outcome {
            Outcome::Change(edits, stroke) => self.change(edits, stroke),
            Outcome::Refused(why) => return Some(Notice::refusal(why)),
            Outcome::Done | Outcome::Unhandled => {}
        }
        None
    }

    fn act_alone(&mut self, action: Action) -> Option<Notice> {
        match action {
            Action::Focus if self.layout.side.is_empty() => self.select_next(true),
            Action::Focus => {
                self.choices.is_maze_focused ^= true;
                self.summon_cursor();
            }
            Action::Solver(forwards) => self.select_next(forwards),
            Action::Step(forwards) => self.step_by(forwards, false),
            Action::Stride(forwards) => self.step_by(forwards, true),
            Action::Pause if self.is_at_end() && !self.is_busy() && !matches!(self.mode, Mode::Build(_)) => {
                self.again()
            }
            Action::Pause => self.paused ^= true,
            Action::First => {
                self.seek(0);
                self.paused = true;
            }
            Action::Last => self.finish(),
            Action::Again => self.again(),
            Action::Speed(faster) => self.change_speed(faster),
            Action::Move(way) => self.move_cursor(way, false),
            Action::Dash(way) => self.move_cursor(way, true),
            Action::Put(role) => return self.put(role, self.pointed(), Stroke::New),
            Action::Zoom(inwards) => return self.zoom(inwards),
            Action::Fit => self.camera = Camera::fitted(self.document.extent),
            Action::Rebuild => return self.rebuild(),
            Action::Tree => return self.grow_tree(),
            Action::Table => self.toggle_table(),
            Action::Play => self.play(false),
            Action::Edit => {
                self.summon_cursor();
                self.edit();
            }
            Action::Undo | Action::Redo => return self.retrace(action == Action::Undo),
            Action::Leave => self.leave(),
            _ => {}
        }
        None
    }

    pub(super) fn select(&mut self, solver: &'static Solver) {
        self.choices.solver = Some(solver);
        if let Mode::Play(_) = self.mode {
            self.mode = Mode::Watch;
        }
        self.restart();
    }

    fn select_next(&mut self, forwards: bool) {
        let (count, stride) = (SOLVERS.len(), if forwards { 1 } else { SOLVERS.len() - 1 });
        let own = SOLVERS.iter().position(|solver| solver.name == self.search.solver.name).unwrap_or(0);
        let mut others = (1..count).map(|distance| SOLVERS[(own + distance * stride) % count]);
        if let Some(next) = others.find(|solver| (solver.applies)(self.maze()).is_ok()) {
            self.select(next);
        }
    }

    fn again(&mut self) {
        self.skip_carving();
        self.rewind();
    }

    fn finish(&mut self) {
        self.skip_carving();
        self.seek(u64::MAX);
    }

    fn skip_carving(&mut self) {
        if let Mode::Build(_) = self.mode {
            self.mode = Mode::Watch;
        }
    }

    fn leave(&mut self) {
        match self.mode {
            Mode::Watch => self.choices.is_maze_focused = false,
            Mode::Edit(_) => self.mode = Mode::Watch,
            _ => self.enter(Mode::Watch),
        }
    }

    fn toggle_table(&mut self) {
        let step = self.step();
        if let Mode::Race(race) = &mut self.mode {
            race.table = Some(!race.shows_table(step));
        }
    }

    /// Moves an endpoint. That is work to be saved only in the editor.
    pub(super) fn put(&mut self, role: Role, node: Option<Node>, stroke: Stroke) -> Option<Notice> {
        let Some(node) = node.filter(|&node| self.maze().world().is_open(node)) else {
            let ground = if node.is_some() { "an open tile" } else { "a node" };
            return Some(Notice::refusal(format!("The {} must be on {ground}", role.name())));
        };
        let edit = if role == Role::Start { Edit::Start(node) } else { Edit::Goals(vec![node]) };
        let (was_paused, is_editing) = (self.paused && !self.is_at_end(), matches!(self.mode, Mode::Edit(_)));
        self.change(vec![edit], if is_editing { stroke } else { Stroke::Tentative });
        (self.paused, self.camera.follows) = (was_paused, false);
        None
    }

    fn retrace(&mut self, backwards: bool) -> Option<Notice> {
        if !if backwards { self.document.undo() } else { self.document.redo() } {
            return Some(Notice::refusal(if backwards { "No edit to undo" } else { "No edit to redo" }));
        }
        if let Mode::Edit(editor) = &mut self.mode {
            editor.let_go(self.document.maze.world(), &self.camera.viewport(self.layout.canvas()));
        }
        self.restart();
        None
    }

    fn rebuild(&mut self) -> Option<Notice> {
        let recipe = self.maze().recipe().cloned();
        let Some((generator, recipe)) = recipe.and_then(|recipe| Some((Generator::named(&recipe.generator)?, recipe)))
        else {
            return Some(Notice::refusal("Only a generated maze, unedited, has a building to watch. r makes one."));
        };
        if !Construction::is_watchable(generator, recipe.size) {
            return Some(Notice::refusal("This maze is too large to watch being built. g makes a smaller one."));
        }
        self.enter(Mode::Build(Job::new(move |progress| {
            Construction::record(generator, &recipe, progress).map(Box::new)
        })));
        None
    }

    fn grow_tree(&mut self) -> Option<Notice> {
        let maze = self.document.maze.clone();
        match (&self.mode, maze.world()) {
            (Mode::Tree(_), _) => self.leave(),
            (_, World::Graph(_)) => self.enter(Mode::Tree(Job::new(move |_| Ok(Tree::of(maze.world()))))),
            _ => return Some(Notice::refusal("The spanning tree is for road maps. o opens one, and g makes a town.")),
        }
        None
    }
}
