//! What each solver makes of the maze on show, worked out in the background.

mod groups;

use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

pub(super) use self::groups::{Row, group_of, rows};
use super::document::Document;
use super::host::Host;
use super::job::Job;
use super::search_run::within_memory;
use crate::progress::{Cancelled, Progress};
use crate::search::{Report, SOLVERS, SearchOptions, ShortestPath, Solver, Status, Structure};
use crate::world::{Kind, Maze, World};

/// On a larger maze, only the solvers that the user tries get a score.
const MOST_NODES: usize = 1 << 21;
/// The same for a road map, which is slow to copy, as an edit must while a job is reading it.
const MOST_NODES_OF_ROADS: usize = 1 << 18;
/// The same for solvers that go over a maze many times.
const MOST_NODES_IF_SLOW: usize = 1 << 14;
/// Those that go over it many times are stopped after this much work for each node, or `MOST_WORK` in all.
const WORK_PER_NODE: usize = 128;
const MOST_WORK: usize = 400_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// A shortest path, or the proof that there is none.
    Right,
    Longer,
    /// A path of straight lines, which no path on the grid is a measure of.
    AnyAngle,
    /// It stopped, or was stopped, without an answer.
    Unfinished,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Score {
    pub(super) expanded: u64,
    pub(super) verdict: Verdict,
    /// Whether it can be the best.
    pub(super) competes: bool,
}

impl Score {
    fn of(solver: &Solver, report: &Report) -> Self {
        let verdict = match report.status {
            Status::Found if report.on_grid.is_some() => Verdict::AnyAngle,
            Status::Found if !report.is_shortest() => Verdict::Longer,
            Status::Found | Status::NoPath => Verdict::Right,
            _ => Verdict::Unfinished,
        };
        Self { expanded: report.expanded, verdict, competes: groups::competes(solver) }
    }
}

/// The scores for one maze and one set of options.
pub(super) struct Scoreboard {
    /// An edit moves a maze that has a weak pointer to it, so this tells one maze from another without keeping it.
    maze: Weak<Maze>,
    options: SearchOptions,
    /// For each of `SOLVERS`, as the job comes to it.
    estimated: Arc<[OnceLock<Score>]>,
    /// The same from the searches that the user has run, which the job may have left out or stopped short.
    watched: Vec<Option<Score>>,
    job: Option<Job<()>>,
}

impl Scoreboard {
    pub(super) fn new(document: &Document, options: &SearchOptions) -> Self {
        Self {
            maze: Arc::downgrade(&document.maze),
            options: *options,
            estimated: SOLVERS.iter().map(|_| OnceLock::new()).collect(),
            watched: vec![None; SOLVERS.len()],
            job: None,
        }
    }

    pub(super) fn is_for(&self, document: &Document, options: &SearchOptions) -> bool {
        self.maze.as_ptr() == Arc::as_ptr(&document.maze) && self.options == *options
    }

    /// Starts or polls the work.
    pub(super) fn update(&mut self, document: &Document, host: &Host) {
        let world = document.maze.world();
        if world.node_count() > if world.kind() == Kind::Graph { MOST_NODES_OF_ROADS } else { MOST_NODES } {
            return;
        }
        let job = self.job.get_or_insert_with(|| {
            let (maze, options, scores) = (document.maze.clone(), self.options, self.estimated.clone());
            Job::new(move |progress| score_all(&maze, &options, &scores, progress))
        });
        // No key waits for it, unless the host waits for all work to end.
        job.poll(host.patience.saturating_sub(Host::PATIENCE));
    }

    pub(super) fn note(&mut self, name: &str, report: &Report) {
        if let Some(index) = index_of(name) {
            self.watched[index] = Some(Score::of(SOLVERS[index], report));
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.as_ref().is_some_and(Job::is_pending)
    }

    pub(super) fn score(&self, name: &str) -> Option<Score> {
        index_of(name).and_then(|index| self.watched[index].or(self.estimated[index].get().copied()))
    }

    fn scores(&self) -> impl Iterator<Item = Score> {
        SOLVERS.iter().filter_map(|solver| self.score(solver.name))
    }

    pub(super) fn has_scores(&self) -> bool {
        self.scores().next().is_some()
    }

    /// The fewest nodes that a solver that competes expanded for a right answer, once there are two to compare.
    pub(super) fn best(&self) -> Option<u64> {
        let right = self.scores().filter(|score| score.verdict == Verdict::Right && score.competes);
        right.map(|score| score.expanded).min().filter(|_| !self.is_busy() && self.scores().nth(1).is_some())
    }

    /// What a full bar stands for. A solver that expands each node many times would leave no bar to the rest.
    pub(super) fn full_bar(&self, world: &World) -> u64 {
        let usual = self.scores().map(|score| score.expanded).filter(|&count| count <= world.open_count() as u64);
        usual.max().unwrap_or(0).max(1)
    }
}

fn index_of(name: &str) -> Option<usize> {
    SOLVERS.iter().position(|solver| solver.name == name)
}

fn score_all(
    maze: &Maze,
    options: &SearchOptions,
    scores: &[OnceLock<Score>],
    progress: &Progress,
) -> Result<(), Cancelled> {
    let (world, shortest) = (maze.world(), ShortestPath::new());
    let work = (WORK_PER_NODE * world.open_count()).min(MOST_WORK) as u32;
    let options = within_memory(options);
    let options = SearchOptions {
        limit: options.limit.min(work),
        work_limit: options.work_limit.min(MOST_WORK as u64),
        ..options
    };
    for (solver, score) in SOLVERS.iter().zip(scores) {
        if (solver.applies)(world).is_ok() && is_quick(solver, world) {
            let report = Report::run_beside(&shortest, maze, solver, &options, progress, &|| Duration::ZERO)?;
            score.get_or_init(|| Score::of(solver, &report));
        }
    }
    Ok(())
}

fn is_quick(solver: &Solver, world: &World) -> bool {
    let is_slow = solver.structure == Structure::Rounds || solver.explorer.is_some() || solver.is_any_angle();
    solver.is_quick_on(world) && (!is_slow || world.open_count() <= MOST_NODES_IF_SLOW)
}
