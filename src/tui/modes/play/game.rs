//! A game: where the player has walked, and what keys do to that.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::clock::Clock;
use super::moves::{self, RoadsTowards};
use super::sight;
use crate::replay::Route;
use crate::search::Report;
use crate::terminal::{Mouse, MouseAction};
use crate::tui::host::Host;
use crate::tui::job::Job;
use crate::tui::keys::Action;
use crate::tui::modes::mode::Outcome;
use crate::tui::workspace::Workspace;
use crate::world::{Arrow, Direction, Edit, Kind, Maze, Node};

pub(crate) struct Game {
    pub(crate) maze: Arc<Maze>,
    /// From the start to the player.
    pub(crate) trail: Route,
    /// How many moves each key made, so that a run is undone as one.
    strides: Vec<usize>,
    undone: Vec<Vec<Node>>,
    /// The cost of the trail up to each of its nodes.
    costs: Vec<f64>,
    /// Where the moves from here land, ascending.
    pub(crate) landings: Vec<Node>,
    pub(crate) seen: Vec<bool>,
    pub(crate) fog: bool,
    /// On a road map: the last arrow, and the neighbour that it chose.
    pub(crate) choice: Option<(Direction, Node)>,
    /// Those that the same arrow goes on to.
    later_choices: RoadsTowards,
    /// A shortest path from where the player stands.
    pub(crate) hint: Option<Job<Report>>,
    pub(crate) hints_taken: u64,
    pub(crate) best: Job<(Route, Report)>,
    /// Where two passages lead the way of the last arrow: each, with the arrow that takes it. And whether to run.
    pub(crate) fork: Option<([(Direction, Node); 2], bool)>,
    /// Every node that the player has stood on, even if they took the move back.
    pub(crate) visited: HashSet<Node>,
    pub(crate) clock: Clock,
}

impl Game {
    pub(crate) fn new(maze: Arc<Maze>, fog: bool) -> Self {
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
            fork: None,
            visited: HashSet::new(),
            clock: Clock::default(),
        };
        game.look_from(game.maze.start());
        game.retrail(vec![game.maze.start()]);
        game
    }

    pub(crate) fn player(&self) -> Node {
        self.trail.nodes()[self.trail.nodes().len() - 1]
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.best.is_pending() || self.hint.as_ref().is_some_and(Job::is_pending)
    }

    pub(crate) fn update(&mut self, frame: Option<Duration>, host: &Host) {
        self.best.poll(host.patience);
        self.hint.as_mut().and_then(|hint| hint.poll(host.patience));
        if let Some(now) = frame {
            self.clock.tick(now, host.round_trip, self.has_arrived());
        }
    }

    /// A click on a node that one move reaches goes there.
    pub(crate) fn mouse(&mut self, Mouse { action, at }: Mouse, canvas: Rect, workspace: &Workspace) -> Outcome {
        if action != MouseAction::Press || !canvas.contains(at) {
            return Outcome::Unhandled;
        }
        if let Some(node) = workspace.node_at(canvas, at) {
            self.step_to(node);
        }
        Outcome::Done
    }

    pub(crate) fn act(&mut self, action: Action) -> Outcome {
        match action {
            Action::Move(_) | Action::Dash(_) | Action::Take | Action::Hint if self.has_arrived() => {}
            Action::Move(way) if self.maze.world().kind() == Kind::Graph => self.choose(way),
            Action::Move(way) | Action::Dash(way) => return self.go(way, action == Action::Dash(way)),
            Action::Take => match self.chosen() {
                Some(node) if !self.landings.contains(&node) => return Outcome::refused("That turn is forbidden here"),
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
    pub(crate) fn step_to(&mut self, node: Node) {
        if !self.has_arrived() && self.landings.contains(&node) {
            self.undone.clear();
            self.walk(&[node]);
        }
    }

    pub(crate) fn has_arrived(&self) -> bool {
        self.maze.is_goal(self.player())
    }

    pub(crate) fn hinted(&self) -> Option<Node> {
        self.hint.as_ref()?.get()?.path.get(1).copied()
    }

    /// The road that `Enter` would take.
    pub(crate) fn chosen(&self) -> Option<Node> {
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

    fn go(&mut self, way: Direction, mut runs: bool) -> Outcome {
        let picked = self.fork.take().and_then(|(choices, ran)| {
            let (_, node) = choices.into_iter().find(|choice| choice.0 == way)?;
            runs |= ran;
            Some(Arrow::Go(node))
        });
        match picked.unwrap_or_else(|| moves::arrow(self.maze.world(), self.player(), way)) {
            Arrow::Blocked => return Outcome::refused(moves::obstacle(self.maze.world(), self.player(), way)),
            Arrow::Fork(choices) => {
                self.clock.note_key();
                self.fork = Some((choices, runs));
            }
            Arrow::Go(first) => {
                let nodes = if runs { moves::run(&self.maze, self.player(), first) } else { vec![first] };
                if self.maze.world().forbidden_turn(&[self.trail.nodes(), &nodes].concat()).is_some() {
                    return Outcome::refused("That turn is forbidden here");
                }
                self.undone.clear();
                self.walk(&nodes);
            }
        }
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
        self.visited.insert(node);
        sight::from(self.maze.world(), node).into_iter().for_each(|seen| self.seen[seen as usize] = true);
    }

    pub(crate) fn cost(&self) -> f64 {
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
        if !self.trail.nodes().is_empty() {
            self.clock.note_key();
        }
        self.fork = None;
        self.costs.truncate(nodes.len());
        (self.trail, self.choice, self.hint) = (Route::new(nodes), None, None);
        self.landings = self.maze.world().neighbours(self.player());
        if self.maze.world().kind() == Kind::Graph {
            let is_allowed =
                |&next: &Node| self.maze.world().forbidden_turn(&[self.trail.nodes(), &[next]].concat()).is_none();
            self.landings = self.landings.iter().copied().filter(is_allowed).collect();
        }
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
