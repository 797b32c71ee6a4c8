//! A game: where the player has walked, and what keys do to that.

use std::sync::Arc;
use std::time::Duration;

use super::moves::{self, RoadsTowards};
use super::sight;
use crate::replay::Route;
use crate::search::Report;
use crate::tui::job::Job;
use crate::tui::keys::Action;
use crate::tui::modes::mode::Outcome;
use crate::world::{Direction, Edit, Kind, Maze, Node};

pub(super) struct Game {
    pub(super) maze: Arc<Maze>,
    /// From the start to the player.
    pub(super) trail: Route,
    /// How many moves each key made, so that a run is undone as one.
    strides: Vec<usize>,
    undone: Vec<Vec<Node>>,
    /// The cost of the trail up to each of its nodes.
    costs: Vec<f64>,
    /// Where the moves from here land, ascending.
    pub(super) landings: Vec<Node>,
    pub(super) seen: Vec<bool>,
    pub(super) fog: bool,
    /// On a road map: the last arrow, and the neighbour that it chose.
    pub(super) choice: Option<(Direction, Node)>,
    /// Those that the same arrow goes on to.
    later_choices: RoadsTowards,
    /// A shortest path from where the player stands.
    pub(super) hint: Option<Job<Report>>,
    pub(super) hints_taken: u64,
    pub(super) best: Job<(Route, Report)>,
    began: Option<Duration>,
    /// From the first move, until the last.
    pub(super) played: Duration,
    is_clock_stopped: bool,
}

impl Game {
    pub(super) fn new(maze: Arc<Maze>, fog: bool) -> Self {
        let solved = maze.clone();
        let mut game = Self {
            trail: Route::default(),
            costs: vec![0.0],
            landings: Vec::new(),
            strides: Vec::new(),
            undone: Vec::new(),
            seen: vec![false; maze.world().node_count()],
            maze,
            fog,
            choice: None,
            later_choices: RoadsTowards::default(),
            hint: None,
            hints_taken: 0,
            best: Job::new(move |progress| {
                Report::shortest(&solved, progress).map(|report| (Route::new(report.path.clone()), report))
            }),
            began: None,
            played: Duration::ZERO,
            is_clock_stopped: false,
        };
        game.look_from(game.maze.start());
        game.retrail(vec![game.maze.start()]);
        game
    }

    pub(super) fn player(&self) -> Node {
        self.trail.nodes()[self.trail.nodes().len() - 1]
    }

    pub(super) fn is_busy(&self) -> bool {
        self.best.is_pending() || self.hint.as_ref().is_some_and(Job::is_pending)
    }

    pub(super) fn poll(&mut self, patience: Duration) {
        self.best.poll(patience);
        self.hint.as_mut().and_then(|hint| hint.poll(patience));
    }

    /// The clock runs from the first move to the last.
    pub(super) fn tell_time(&mut self, now: Duration) {
        if self.trail.nodes().len() > 1 {
            self.began.get_or_insert(now);
        }
        if !(self.is_clock_stopped && self.has_arrived()) {
            self.played = now - self.began.unwrap_or(now);
        }
        self.is_clock_stopped = self.has_arrived();
    }

    /// When the running clock next shows another second.
    pub(super) fn next_second(&self) -> Option<Duration> {
        self.began.filter(|_| !self.has_arrived()).map(|began| began + Duration::from_secs(self.played.as_secs() + 1))
    }

    pub(super) fn act(&mut self, action: Action) -> Outcome {
        match action {
            Action::Move(_) | Action::Dash(_) | Action::Take | Action::Hint if self.has_arrived() => {}
            Action::Move(way) if self.maze.world().kind() == Kind::Graph => self.choose(way),
            Action::Move(way) | Action::Dash(way) => return self.go(way, action == Action::Dash(way)),
            Action::Take => match self.chosen() {
                Some(node) => self.step_to(node),
                None => return Outcome::refused("Choose a road with the arrows first"),
            },
            Action::Hint => self.ask(),
            Action::Fog => self.fog ^= true,
            Action::First => *self = Self::new(self.maze.clone(), self.fog),
            Action::Undo => return self.take_back(),
            Action::Redo => match self.undone.pop() {
                Some(nodes) => self.walk(&nodes),
                None => return Outcome::refused("No move to redo"),
            },
            _ => return Outcome::Unhandled,
        }
        Outcome::Done
    }

    /// Moves to a node, if one move reaches it.
    pub(super) fn step_to(&mut self, node: Node) {
        if !self.has_arrived() && self.maze.world().move_cost(self.player(), node).is_some() {
            self.undone.clear();
            self.walk(&[node]);
        }
    }

    pub(super) fn has_arrived(&self) -> bool {
        self.maze.is_goal(self.player())
    }

    pub(super) fn hinted(&self) -> Option<Node> {
        self.hint.as_ref()?.get()?.path.get(1).copied()
    }

    /// The road that `Enter` would take.
    pub(super) fn chosen(&self) -> Option<Node> {
        self.choice.map(|choice| choice.1).or_else(|| self.hinted())
    }

    /// The same arrow again goes on to the next road, so that every one can be chosen.
    fn choose(&mut self, way: Direction) {
        let next = self.choice.filter(|choice| choice.0 == way).and_then(|_| self.later_choices.next());
        let first = || {
            self.later_choices = RoadsTowards::new(self.maze.world(), self.player(), way);
            self.later_choices.next()
        };
        self.choice = next.or_else(first).map(|to| (way, to));
    }

    fn go(&mut self, way: Direction, runs: bool) -> Outcome {
        let Some(first) = moves::towards(self.maze.world(), self.player(), way) else {
            return Outcome::refused(moves::obstacle(self.maze.world(), self.player(), way));
        };
        self.undone.clear();
        self.walk(&if runs { moves::run(&self.maze, self.player(), first) } else { vec![first] });
        Outcome::Done
    }

    fn walk(&mut self, nodes: &[Node]) {
        for (&from, &to) in [self.player()].iter().chain(nodes).zip(nodes) {
            self.costs.push(self.cost() + self.maze.world().move_cost(from, to).unwrap_or(0.0));
            self.look_from(to);
        }
        self.strides.push(nodes.len());
        self.retrail([self.trail.nodes(), nodes].concat());
    }

    fn look_from(&mut self, node: Node) {
        sight::from(self.maze.world(), node).into_iter().for_each(|seen| self.seen[seen as usize] = true);
    }

    pub(super) fn cost(&self) -> f64 {
        self.costs[self.costs.len() - 1]
    }

    fn take_back(&mut self) -> Outcome {
        let Some(stride) = self.strides.pop() else { return Outcome::refused("No move to undo") };
        let (earlier, last) = self.trail.nodes().split_at(self.trail.nodes().len() - stride);
        self.undone.push(last.to_vec());
        self.retrail(earlier.to_vec());
        Outcome::Done
    }

    fn retrail(&mut self, nodes: Vec<Node>) {
        self.costs.truncate(nodes.len());
        (self.trail, self.choice, self.hint) = (Route::new(nodes), None, None);
        self.landings = self.maze.world().neighbours(self.player());
        self.landings.sort_unstable();
    }

    fn ask(&mut self) {
        let (maze, player) = (self.maze.clone(), self.player());
        self.hints_taken += u64::from(self.hint.is_none());
        self.choice = None;
        self.hint = Some(Job::new(move |progress| {
            let mut maze = Arc::unwrap_or_clone(maze);
            maze.edit(vec![Edit::Start(player)]);
            Report::shortest(&maze, progress)
        }));
    }
}
