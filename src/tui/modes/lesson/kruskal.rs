//! The lesson on Kruskal's algorithm, which carves a wall maze and finds a road map's spanning tree alike.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::kruskal_run::{KruskalMoment, KruskalRun, SortedEdge};
use super::subject::LessonSubject;
use crate::render::{Overlay, View};
use crate::replay::Construction;
use crate::tui::job::Job;
use crate::tui::modes::mode::Cause;
use crate::tui::notice::Notice;
use crate::tui::panes::lesson::LessonPane;
use crate::tui::workspace::{Controls, Workspace};
use crate::world::{Maze, Node, World};

const CODE_FOR_WALLS: [&str; 7] = [
    "each cell is a set of its own",
    "sort the walls by random weight",
    "for each wall, lightest first:",
    "  find the sets on its two sides",
    "  if they are the same: keep it",
    "  else: remove it, merge the sets",
    "stop when one set is left",
];
const CODE_FOR_ROADS: [&str; 7] = [
    "each node is a set of its own",
    "sort the roads by weight",
    "for each road, lightest first:",
    "  find the sets of its two ends",
    "  if they are the same: skip it",
    "  else: take it, merge the sets",
    "stop at one set, or the last road",
];

pub(super) struct KruskalLesson(Job<KruskalRun>);

impl KruskalLesson {
    /// `construction` must be by Kruskal's algorithm.
    pub(super) fn of_walls(construction: Box<Construction>) -> Self {
        Self(Job::new(move |_| {
            let walls = construction.walls_tried().map(|(ends, weight)| SortedEdge { ends, weight });
            let mut run = KruskalRun::new(construction.world(), walls.collect());
            // The steps after these open dead ends into loops.
            run.candidates.truncate(run.steps);
            Ok(KruskalRun { construction: Some(construction), ..run })
        }))
    }

    pub(super) fn of_roads(maze: Arc<Maze>) -> Self {
        Self(Job::new(move |_| {
            let roads = if let World::Graph(graph) = maze.world() { graph.edges() } else { &[] };
            let mut order: Vec<usize> = (0..roads.len()).collect();
            // Adding zero makes -0 equal to 0.
            order.sort_by(|&a, &b| (roads[a].weight + 0.0).total_cmp(&(roads[b].weight + 0.0)));
            let mut road_steps = vec![0; roads.len()];
            order.iter().zip(1..).for_each(|(&index, step)| road_steps[index] = step);
            let candidates = order
                .iter()
                .map(|&index| roads[index])
                .map(|road| SortedEdge { ends: [road.from, road.to], weight: road.weight });
            Ok(KruskalRun { road_steps, ..KruskalRun::new(maze.world(), candidates.collect()) })
        }))
    }

    fn moment(&self, line: usize, workspace: &Workspace) -> Option<KruskalMoment<'_>> {
        self.0.get().map(|run| run.at(workspace.step(), line))
    }
}

impl LessonSubject for KruskalLesson {
    fn steps(&self, _workspace: &Workspace) -> Option<u64> {
        self.0.get().map(|run| run.steps as u64)
    }

    fn lines_in(&self, step: u64, _workspace: &Workspace) -> usize {
        self.0.get().map_or(1, |run| run.lines((step as usize).min(run.steps)).len())
    }

    fn catch_up(&mut self, line: usize, workspace: &mut Controls) {
        // While the job was running, the step seemed to have one line and so to be whole.
        let line = if self.0.is_pending() { usize::MAX } else { line };
        let Some(run) = self.0.poll(workspace.host.patience) else { return };
        let decided = run.at(workspace.step(), line).decided;
        run.construction.iter_mut().for_each(|construction| construction.seek(decided as u64));
    }

    fn is_behind(&self, _workspace: &Workspace) -> bool {
        self.0.is_pending()
    }

    fn survives(&self, _cause: Cause) -> bool {
        false
    }

    fn latest(&self, workspace: &Workspace) -> Vec<Node> {
        self.moment(0, workspace).map(|moment| moment.highlights()).unwrap_or_default()
    }

    fn view<'a>(&'a self, line: usize, _canvas: Rect, workspace: &'a Workspace) -> View<'a> {
        let view = workspace.unmarked_view();
        let Some(moment) = self.moment(line, workspace) else { return view };
        let world = moment.run.construction.as_ref().map_or(view.world, |construction| construction.world());
        View { world, overlay: Box::new(moment), ..view }
    }

    fn pane(&self, line: usize, workspace: &Workspace) -> LessonPane {
        let (title, world) = ("Kruskal".to_owned(), workspace.maze().world());
        let Some(moment) = self.moment(line, workspace) else { return LessonPane { title, ..LessonPane::default() } };
        let code = if moment.has_walls() { CODE_FOR_WALLS } else { CODE_FOR_ROADS }.map(String::from).into();
        LessonPane {
            title,
            code,
            lit: Some(moment.line as usize),
            queue: moment.sorted(world),
            done: moment.sets(world),
        }
    }

    fn explain(&self, line: usize, workspace: &Workspace) -> Notice {
        let sorting = || Notice::plain(self.0.describe("Sorting"));
        self.moment(line, workspace).map_or_else(sorting, |moment| moment.explain(workspace.maze().world()))
    }
}
