//! `Yours`: the path or the log that the user's own program printed, as a row of Algorithms.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::algorithm::{Recording, Runnable};
use super::disk_file::DiskFile;
use super::review::Review;
use crate::disk;
use crate::mark::{self, LogRule, Marker, Marking, Terms, Verdict};
use crate::progress::{Cancelled, Progress};
use crate::replay::{Replay, Route};
use crate::search::{Opening, Phase, Relaxation, Report, SearchOptions, Solver, Status};
use crate::world::{Maze, Node};

/// What `--answer` or `--log` names.
pub(crate) struct Printout {
    pub(crate) path: PathBuf,
    /// As first read, which is all that a pipe will ever give.
    pub(crate) bytes: Vec<u8>,
    pub(crate) is_log: bool,
}

pub(super) struct Yours {
    printout: Printout,
    /// What a log claims to be a run of. Without one, it is held to the maze's default.
    claimed: Option<&'static Solver>,
    /// None for a pipe.
    file: Option<Mutex<DiskFile>>,
    review: Mutex<Option<Arc<Review>>>,
}

impl Yours {
    pub(super) const NAME: &str = "yours";

    pub(super) fn new(printout: Printout, claimed: Option<&'static Solver>) -> Arc<Self> {
        let is_file = !disk::is_stream(&printout.path) && printout.path.is_file();
        let file = is_file.then(|| Mutex::new(DiskFile::at(printout.path.clone())));
        Arc::new(Self { printout, claimed, file, review: Mutex::default() })
    }

    pub(super) fn can_change(&self) -> bool {
        self.file.is_some()
    }

    /// Whether the file has changed since this was last asked.
    pub(super) fn has_changed(&self) -> bool {
        let Some(mut file) = self.file.as_ref().map(|file| file.lock().unwrap_or_else(PoisonError::into_inner)) else {
            return false;
        };
        let has_changed = file.has_changed();
        if has_changed {
            *file = DiskFile::at(file.path.clone());
        }
        has_changed
    }

    fn text(&self, progress: &Progress) -> Result<String, String> {
        if !self.can_change() {
            return Ok(mark::decode(&self.printout.bytes));
        }
        let source = disk::load_within(&self.printout.path, mark::limit(self.printout.is_log), progress)
            .map_err(|error| error.to_string())?;
        Ok(mark::decode(&source.bytes))
    }
}

impl Runnable for Yours {
    fn solver(&self) -> &'static Solver {
        if self.printout.is_log { self.claimed.unwrap_or(Solver::BFS) } else { Solver::GIVEN_PATH }
    }

    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn label(&self) -> &'static str {
        "Yours"
    }

    fn summary(&self) -> &'static str {
        "What your program printed. It is read again when the file changes."
    }

    fn applies(&self, _maze: &Maze) -> Result<(), &'static str> {
        Ok(())
    }

    fn record(
        &self,
        maze: &Maze,
        options: &SearchOptions,
        progress: &Progress,
        _clock: fn() -> Duration,
    ) -> Result<Recording, Cancelled> {
        let marker = Marker::new(maze, Terms::default());
        progress.report(0, 0)?;
        let solver = self.claimed.unwrap_or_else(|| Solver::default_for(maze));
        let rule = self.printout.is_log.then(|| LogRule::new(solver, *options)).transpose();
        let (recording, review) = match rule.and_then(|rule| Ok((rule, self.text(progress)?))) {
            Ok((Some(rule), text)) => of_log(&marker, &rule, &text),
            Ok((None, text)) => of_path(&marker, marker.mark(&text)),
            Err(reason) => of_path(&marker, Marking::new(Verdict::Unreadable, reason)),
        };
        let mut latest = self.review.lock().unwrap_or_else(PoisonError::into_inner);
        // A job that has been called off must not replace the review of the one that followed it.
        progress.report(0, 0)?;
        *latest = Some(Arc::new(review));
        Ok(recording)
    }

    fn review(&self) -> Option<Arc<Review>> {
        self.review.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

fn of_log(marker: &Marker, rule: &LogRule, text: &str) -> (Recording, Review) {
    let log = rule.mark(marker, text);
    let replay = Replay::of_events(marker.maze, rule.solver(), |observer| {
        rule.retell(&log, marker.maze, usize::MAX, observer);
        ending(&log.marking)
    });
    let review = Review::new(&log.marking, log.slip, log.note, false);
    (recording(marker, log.marking, replay), review)
}

/// Each place is a step, which opens the next.
fn of_path(marker: &Marker, marking: Marking) -> (Recording, Review) {
    let (maze, path) = (marker.maze, &marking.path);
    let slip = marker.slip(&marking);
    let replay = Replay::of_events(maze, Solver::GIVEN_PATH, |observer| {
        let (mut before, mut g): (Option<Node>, _) = (None, 0.0);
        for (step, &node) in (1..).zip(path) {
            g += before.and_then(|before| maze.world().move_cost(before, node)).unwrap_or(0.0);
            observer
                .opened(Opening { relaxation: Relaxation::Revisited, ..Opening::new(node, before.replace(node), g) });
            observer.expanded(node, Phase::Forward);
            // Only a node that has been reached can be marked as due.
            for &due in slip.iter().filter(|slip| slip.kept == step).flat_map(|slip| &slip.due) {
                observer.opened(Opening {
                    relaxation: Relaxation::Revisited,
                    ..Opening::new(due, Some(node), g + maze.world().move_cost(node, due).unwrap_or(0.0))
                });
            }
        }
        ending(&marking)
    });
    let remark = slip
        .as_ref()
        .and_then(|slip| marker.explain_slip(&marking, slip))
        .map(|words| format!("The first slip is {words}"));
    let review = Review::new(&marking, slip, remark, true);
    (recording(marker, marking, replay), review)
}

fn ending(marking: &Marking) -> Status {
    match marking.verdict {
        _ if marking.cost.is_some() => Status::Found,
        Verdict::Right => Status::NoPath,
        _ => Status::GaveUp,
    }
}

fn recording(marker: &Marker, marking: Marking, replay: Replay) -> Recording {
    let (status, steps) = (ending(&marking), replay.recorded());
    let whole = if status == Status::Found { marking.path.clone() } else { Vec::new() };
    let judged = Report::of_path(marker.maze, status, whole, marker.best.as_ref().map_or(&[], |best| &best.nodes));
    let report = Report { steps, expanded: steps, peak_frontier: replay.at(steps).peak_frontier(), ..judged };
    Recording { path: Route::new(marking.path), ..Recording::new(report, replay) }
}
