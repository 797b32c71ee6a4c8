//! Trying a program on a suite of mazes, and shrinking the first that it fails on.

use std::collections::HashSet;
use std::io::{self, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::input_format::InputFormat;
use super::process::{Contestant, Ending, Interrupts, MAX_OUTPUT};
use super::suite::suite;
use super::test_case::TestCase;
use crate::mark::{self, Axes, Marker, Marking, Verdict};
use crate::progress::Progress;
use crate::words;
use crate::world::Maze;

/// The most runs that shrinking may take.
const SHRINKING_RUNS: usize = 500;
/// What a step of shrinking counts for when it must wait for the program to time out.
const RUNS_IN_A_TIMEOUT: usize = 25;
/// While shrinking a hang, a run is given this many times as long as the slowest that passed.
const SLACK: u32 = 5;
const SHORTEST_LIMIT: Duration = Duration::from_millis(250);

/// A program, and how it is to be tried. The work is shared among the threads of the current rayon pool.
pub(crate) struct Hearing<'a> {
    pub(crate) program: &'a dyn Contestant,
    pub(crate) time_limit: Duration,
    pub(crate) format: &'static InputFormat,
    pub(crate) ascii: bool,
    pub(crate) axes: Option<Axes>,
    pub(crate) interrupts: &'a Interrupts,
}

pub(crate) struct Ruling {
    /// The mazes up to the first that it failed on.
    pub(crate) tried: usize,
    pub(crate) failure: Option<Failure>,
    /// The order of pairs in the answers that were right.
    axes: Option<Axes>,
    /// The longest that a right answer took.
    slowest: Duration,
}

pub(crate) struct Failure {
    case: TestCase,
    pub(crate) maze: Maze,
    /// The maze as the program was given it.
    pub(crate) input: String,
    pub(crate) marking: Marking,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

/// What the runs of one round have in common.
#[derive(Clone, Copy)]
struct Terms {
    axes: Option<Axes>,
    limit: Duration,
    /// The one verdict that counts as a failure; without it, all but `Right` do.
    sought: Option<Verdict>,
}

impl Hearing<'_> {
    /// Runs the program on `count` mazes, the smallest first, until it fails.
    pub(crate) fn try_suite(&self, count: usize, seed: u64, progress: &Progress) -> io::Result<Ruling> {
        let terms = Terms { axes: self.axes, limit: self.time_limit, sought: None };
        self.first_failure(&suite(self.format.material, count, seed), terms, progress)
    }

    /// Simplifies the maze for as long as the verdict stays.
    pub(crate) fn shrink(&self, ruling: &mut Ruling) -> io::Result<()> {
        let Some(first) = ruling.failure.take() else { return Ok(()) };
        // On a tiny maze both orders of a pair make some sense, so keep to the one that the program has shown.
        let shown = ruling.axes.filter(|_| !first.marking.has_cell_numbers());
        let full = Terms { axes: self.axes.or(shown), limit: self.time_limit, sought: None };
        let once = |case: &TestCase| self.first_failure(std::slice::from_ref(case), full, &Progress::default());
        let hangs = first.marking.verdict == Verdict::Timeout;
        let first = if hangs { first } else { once(&first.case)?.failure.unwrap_or(first) };
        let limit = if hangs { (ruling.slowest * SLACK).max(SHORTEST_LIMIT).min(full.limit) } else { full.limit };
        let terms = Terms { limit, sought: Some(first.marking.verdict), ..full };

        let (mut smallest, mut known, mut runs) = (None::<Failure>, HashSet::new(), 0);
        while runs < SHRINKING_RUNS {
            let mut cases = smallest.as_ref().unwrap_or(&first).case.simplifications();
            let mut listed = HashSet::new();
            cases.retain(|case| !known.contains(case) && listed.insert(case.clone()));
            cases.truncate(SHRINKING_RUNS - runs);
            let round = self.first_failure(&cases, terms, &Progress::default())?;
            runs += round.tried + if hangs { RUNS_IN_A_TIMEOUT } else { 0 };
            known.extend(cases.into_iter().take(round.tried));
            let Some(smaller) = round.failure else { break };
            smallest = Some(smaller);
        }
        if let Some(hurried) = smallest.as_ref().filter(|_| limit < full.limit) {
            smallest = once(&hurried.case)?.failure;
        }
        ruling.failure = smallest.or(Some(first));
        Ok(())
    }

    /// The threads take the cases in order, and a run is called off only by the failure of an earlier case. So the
    /// result does not depend on their number or their speed.
    fn first_failure(&self, cases: &[TestCase], terms: Terms, progress: &Progress) -> io::Result<Ruling> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));
        let results = Mutex::new(Vec::new());
        rayon::broadcast(|_| {
            for index in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)) {
                let is_wanted = || index < end.load(Relaxed) && !self.interrupts.is_pending();
                if !is_wanted() || progress.report(index as u64, cases.len() as u64).is_err() {
                    break;
                }
                let result = self.try_case(&cases[index], terms, &is_wanted);
                if !result.as_ref().is_ok_and(|ruling| ruling.failure.is_none()) {
                    end.fetch_min(index + 1, Relaxed);
                }
                results.lock().expect("no thread panics while it holds the lock").push((index, result));
            }
        });
        if self.interrupts.is_pending() {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let mut results = results.into_inner().expect("no thread panics while it holds the lock");
        results.sort_by_key(|(index, _)| *index);
        let (mut all, mut votes) =
            (Ruling { tried: end.into_inner(), failure: None, axes: None, slowest: Duration::ZERO }, [0; 2]);
        for (_, result) in results.into_iter().take(all.tried) {
            let one = result?;
            one.axes.inspect(|&axes| votes[axes as usize] += 1);
            (all.failure, all.slowest) = (one.failure, all.slowest.max(one.slowest));
        }
        all.axes =
            (votes[0] != votes[1]).then_some(if votes[0] > votes[1] { Axes::ColumnFirst } else { Axes::RowFirst });
        Ok(all)
    }

    fn try_case(&self, case: &TestCase, terms: Terms, is_wanted: &dyn Fn() -> bool) -> io::Result<Ruling> {
        let (maze, input) = (case.maze(), case.text(self.format, self.ascii));
        let mut file =
            tempfile::Builder::new().prefix("hedgerow-").suffix(&format!(".{}", self.format.extension)).tempfile()?;
        file.write_all(input.as_bytes())?;
        let ends = [maze.start(), maze.goals()[0]].map(|node| maze.world().place(node));
        let run = self.program.run(file.path(), &ends, terms.limit, is_wanted)?;
        let (stdout, stderr) = (mark::decode(&run.stdout), mark::decode(&run.stderr));
        let marked = || Marker::new(&maze, terms.axes).mark(&stdout);
        let marking = match run.ending {
            Ending::Exited(status) if status.success() => marked(),
            // Like grep, and like hedgerow, a program may say with this status that it has found nothing.
            Ending::Exited(status) if status.code() == Some(1) && stderr.is_empty() => {
                let says_no_path =
                    |marking: &Marking| marking.path.is_empty() && marking.verdict != Verdict::Unreadable;
                Some(marked()).filter(says_no_path).unwrap_or_else(|| crash(status))
            }
            Ending::Exited(status) => crash(status),
            Ending::TooMuchOutput => {
                let limit = MAX_OUTPUT >> 20;
                Marking::new(Verdict::Timeout, format!("it was stopped at the limit of {limit} MiB of output"))
            }
            Ending::OutOfTime | Ending::CalledOff => {
                let limit = words::decimal(terms.limit.as_secs_f64());
                Marking::new(Verdict::Timeout, format!("it was stopped at the limit of {limit} s"))
            }
        };
        let is_right = marking.verdict == Verdict::Right;
        let fails = terms.sought.map_or(!is_right, |sought| marking.verdict == sought);
        Ok(Ruling {
            tried: 1,
            axes: marking.proven_axes.filter(|_| is_right),
            slowest: if is_right { run.time } else { Duration::ZERO },
            failure: fails.then(|| Failure { case: case.clone(), maze, input, marking, stdout, stderr }),
        })
    }
}

fn crash(status: ExitStatus) -> Marking {
    let reason = match status.signal() {
        Some(signal) => {
            format!("it was ended by {}", signal_hook::low_level::signal_name(signal).unwrap_or("a signal"))
        }
        None => format!("it ended with exit status {}", status.code().unwrap_or_default()),
    };
    Marking::new(Verdict::Crashed, reason)
}
