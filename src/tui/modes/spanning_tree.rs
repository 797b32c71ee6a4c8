//! A road map's minimum spanning tree, grown edge by edge.

use std::time::Duration;

use ratatui::buffer::Buffer;

use super::lesson::Lesson;
use super::mode::{Mode, Outcome, State};
use crate::render::{Overlay, Role, Theme, Tone};
use crate::terminal::Layers;
use crate::tui::job::Job;
use crate::tui::keys::Action;
use crate::tui::notice::Notice;
use crate::tui::panes;
use crate::tui::panes::maze::MazePane;
use crate::tui::panes::stats::{Stat, StatsPane};
use crate::tui::workspace::{Controls, Workspace};
use crate::words;
use crate::world::{Edge, Kind, Node, World, spanning_forest};

pub(super) struct SpanningTree(Job<TreeGrowth>);

impl SpanningTree {
    pub(super) fn open(workspace: &Workspace) -> Result<Box<dyn Mode>, &'static str> {
        let maze = workspace.document.maze.clone();
        if maze.world().kind() != Kind::Graph {
            return Err("The spanning tree is for road maps. o opens one, and g makes a town.");
        }
        Ok(Box::new(Self(Job::new(move |_| Ok(TreeGrowth::of(maze.world()))))))
    }
}

impl Mode for SpanningTree {
    fn state<'a>(&'a self, workspace: &'a Workspace) -> State<'a> {
        let usual = State::watching(workspace);
        State { steps: self.0.get().map(TreeGrowth::steps), is_busy: usual.is_busy || self.0.is_pending(), ..usual }
    }

    fn act(&mut self, action: Action, workspace: &mut Controls) -> Outcome {
        match action {
            Action::Lesson => Outcome::Enter(Lesson::of_kruskal_on_roads(workspace)),
            Action::Tree => {
                workspace.rewind();
                Outcome::Leave
            }
            _ => Outcome::Unhandled,
        }
    }

    fn update(&mut self, _frame: Option<Duration>, workspace: &mut Controls) {
        self.0.poll(workspace.host.patience);
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let (mut view, step) = (workspace.unmarked_view(), workspace.step());
        if let Some(forest) = self.0.get() {
            view.overlay = Box::new(forest.at(step));
        }
        let stats =
            |pane: &mut StatsPane| pane.stats(self.0.get().map(|forest| forest.stats(step)).unwrap_or_default());
        panes::draw_three(
            workspace,
            self.state(workspace).areas,
            MazePane::watching(view, workspace),
            stats,
            theme,
            buffer,
        )
    }

    fn status(&self, workspace: &Workspace) -> Option<Notice> {
        Some(match self.0.get() {
            Some(forest) => forest.status(workspace.maze().world(), workspace.step()),
            None => Notice::plain(self.0.describe("Sorting the roads")),
        })
    }
}

struct TreeGrowth {
    /// Each road taken, in order, with the weight of the tree up to and including it.
    taken: Vec<(Edge, f64)>,
    /// For each road and each node, the step that brings it in.
    road_steps: Vec<u32>,
    node_steps: Vec<u32>,
}

impl TreeGrowth {
    /// Only a road map has roads to take.
    fn of(world: &World) -> Self {
        let mut tree =
            Self { taken: Vec::new(), road_steps: Vec::new(), node_steps: vec![u32::MAX; world.node_count()] };
        let World::Graph(graph) = world else { return tree };
        tree.road_steps = vec![u32::MAX; graph.edges().len()];
        for (index, step) in spanning_forest(graph).edges.into_iter().zip(1..) {
            let edge = graph.edges()[index];
            tree.taken.push((edge, tree.weight(tree.steps()) + edge.weight));
            tree.road_steps[index] = step;
            for end in [edge.from, edge.to] {
                tree.node_steps[end as usize] = tree.node_steps[end as usize].min(step);
            }
        }
        tree
    }

    fn steps(&self) -> u64 {
        self.taken.len() as u64
    }

    fn weight(&self, step: u64) -> f64 {
        self.taken[..step as usize].last().map_or(0.0, |taken| taken.1)
    }

    /// How many trees the forest has at a step.
    fn pieces(&self, step: u64) -> u64 {
        self.node_steps.len() as u64 - step
    }

    fn stats(&self, step: u64) -> Vec<Stat> {
        vec![
            Stat::count("Roads taken", step).signed(Role::Path),
            Stat::count("Pieces", self.pieces(step)),
            Stat::new("Weight", words::decimal(self.weight(step))),
        ]
    }

    fn at(&self, step: u64) -> TreeOverlay<'_> {
        TreeOverlay { tree: self, step: step as u32 }
    }

    fn status(&self, world: &World, step: u64) -> Notice {
        let (roads, weight) = (words::counted(step, "road"), words::decimal(self.weight(step)));
        match (self.taken[..step as usize].last(), self.pieces(step)) {
            (_, 1) => Notice::new(Tone::Good, format!("The minimum spanning tree has {roads} and weighs {weight}")),
            (_, trees) if step == self.steps() => {
                Notice::new(Tone::Good, format!("The minimum spanning forest has {trees} trees and weighs {weight}"))
            }
            (None, _) => Notice::plain("Kruskal takes the lightest road that joins two pieces, again and again."),
            (Some((edge, _)), _) => {
                let (from, to, weight) =
                    (world.describe(edge.from), world.describe(edge.to), words::decimal(edge.weight));
                Notice::plain(format!("Took {from} – {to}, of weight {weight}: the lightest that closes no loop."))
            }
        }
    }
}

struct TreeOverlay<'a> {
    tree: &'a TreeGrowth,
    step: u32,
}

impl Overlay for TreeOverlay<'_> {
    fn role(&self, node: Node) -> Role {
        if self.tree.node_steps[node as usize] <= self.step { Role::EXPLORED } else { Role::Plain }
    }

    fn road(&self, index: usize, _edge: &Edge) -> Role {
        match self.tree.road_steps[index] {
            step if step > self.step => Role::Faint,
            step if step == self.step && u64::from(step) < self.tree.steps() => Role::Current,
            _ => Role::Path,
        }
    }
}
