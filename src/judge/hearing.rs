//! Trying a program on mazes, and shrinking the first that it fails on.

use std::collections::HashSet;
use std::io;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::input_format::Layout;
use super::problem::Problem;
use super::process::{Contestant, Ending, Interrupts, MAX_OUTPUT, ProgramRun};
use crate::collections::IndirectSort;
use crate::collections::threads;
use crate::mark::{self, Accept, Axes, Habits, Marker, Marking, Terms, Verdict};
use crate::progress::Progress;
use crate::words;

/// The most mazes that are spent on learning how a program prints. One usually does.
const PROBES: usize = 6;
/// The most runs that shrinking may take.
const SHRINKING_RUNS: usize = 500;
/// What a step of shrinking counts for when it must wait for the program to time out.
const RUNS_IN_A_TIMEOUT: usize = 25;
/// While shrinking a hang, a run is given this many times as long as the program took to show how it prints.
const SLACK: u32 = 5;
const SHORTEST_LIMIT: Duration = Duration::from_millis(250);

/// A program, and how it is to be tried.
#[derive(Clone, Copy)]
pub(crate) struct Hearing<'a> {
    pub(crate) program: &'a dyn Contestant,
    pub(crate) time_limit: Duration,
    /// What writes the smaller mazes of a shrinking; none for a teacher's own files.
    pub(crate) layout: Option<&'a Layout>,
    pub(crate) habits: Habits,
    pub(crate) accept: Accept,
    pub(crate) interrupts: &'a Interrupts,
    /// How long a run that ends is known to take.
    pub(crate) usual_time: Duration,
}

pub(crate) struct Failure {
    pub(crate) problem: Problem,
    pub(crate) marking: Marking,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Hearing<'_> {
    /// The same, held to the way that the program prints on mazes that tell the readings apart.
    pub(crate) fn settled(&self, problems: &[Problem]) -> io::Result<Self> {
        let mut probes: Vec<_> = problems.iter().filter_map(|problem| Some((problem.doubt()?, problem))).collect();
        probes.sort_indirect_by_key(|probe| probe.0);
        let (mut hearing, mut votes) = (*self, [0; 2]);
        for (_, problem) in probes.into_iter().take(PROBES) {
            let run = self.run(problem, &|| true)?;
            if !matches!(run.ending, Ending::Exited(_)) {
                break;
            }
            hearing.usual_time = hearing.usual_time.max(run.time);
            let (input, stdout) = (mark::decode(&problem.input), mark::decode(&run.stdout));
            let marker = |habits| Marker::new(&problem.maze, Terms { habits, accept: self.accept, input: &input });
            if let Some(habits) = marker(self.habits).habits(&stdout) {
                return Ok(Self { habits, ..hearing });
            }
            for axes in Axes::BOTH {
                let verdict = marker(Habits { axes: Some(axes), ..self.habits }).mark(&stdout).verdict;
                votes[axes as usize] += usize::from(verdict == Verdict::Right);
            }
        }
        // Where both orders make a legal path, one may still be right again and again, and that is no chance.
        if votes[0].abs_diff(votes[1]) >= 2 {
            hearing.habits.axes = self.habits.axes.or(Some(Axes::BOTH[usize::from(votes[1] > votes[0])]));
        }
        Ok(hearing)
    }

    /// Runs the program on the mazes in their order until it fails. Gives how many it was tried on, and that failure.
    pub(crate) fn first_failure(
        &self,
        problems: &[Problem],
        progress: &Progress,
    ) -> io::Result<(usize, Option<Failure>)> {
        self.first_with(&|_| true, problems, progress)
    }

    /// Simplifies the maze for as long as the verdict stays.
    pub(crate) fn shrink(&self, first: Failure) -> io::Result<Failure> {
        let Some(layout) = self.layout else { return Ok(first) };
        let verdict = first.marking.verdict;
        let hangs = verdict == Verdict::Timeout;
        let short_limit = (self.usual_time * SLACK).max(SHORTEST_LIMIT).min(self.time_limit);
        let hurried = Self { time_limit: if hangs { short_limit } else { self.time_limit }, ..*self };
        let (mut smallest, mut known, mut runs) = (None::<Failure>, HashSet::new(), 0);
        while runs < SHRINKING_RUNS {
            let case = smallest.as_ref().unwrap_or(&first).problem.case.as_ref();
            let mut cases = case.map(|case| case.simplifications(&layout.promises)).unwrap_or_default();
            let mut listed = HashSet::new();
            cases.retain(|case| !known.contains(case) && listed.insert(case.clone()));
            cases.truncate(SHRINKING_RUNS - runs);
            let problems: Vec<Problem> = cases.iter().map(|case| layout.pose(case.clone())).collect();
            let (tried, smaller) = hurried.first_with(&|other| other == verdict, &problems, &Progress::default())?;
            runs += tried + if hangs { RUNS_IN_A_TIMEOUT } else { 0 };
            known.extend(cases.into_iter().take(tried));
            let Some(smaller) = smaller else { break };
            smallest = Some(smaller);
        }
        if let Some(unsure) = smallest.as_ref().filter(|_| hurried.time_limit < self.time_limit) {
            smallest = self.try_one(&unsure.problem)?;
        }
        Ok(smallest.unwrap_or(first))
    }

    /// The threads take the mazes in order, and a run is called off only by the failure of an earlier one. So the result
    /// does not depend on their number or their speed.
    fn first_with(
        &self,
        is_sought: &(dyn Fn(Verdict) -> bool + Sync),
        problems: &[Problem],
        progress: &Progress,
    ) -> io::Result<(usize, Option<Failure>)> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(problems.len()));
        let stops = Mutex::new(Vec::new());
        threads::on_each(&|| {
            for index in std::iter::repeat_with(|| next.fetch_add(1, Relaxed)) {
                let is_wanted = || index < end.load(Relaxed);
                if !is_wanted() || progress.report(index as u64, problems.len() as u64).is_err() {
                    break;
                }
                let failure = self.run(&problems[index], &is_wanted).map(|run| self.mark(&problems[index], run));
                if let Some(stop) = failure.map(|it| it.filter(|it| is_sought(it.marking.verdict))).transpose() {
                    end.fetch_min(index + 1, Relaxed);
                    stops.lock().expect("no thread panics while it holds the lock").push((index, stop));
                }
            }
        });
        let stops = stops.into_inner().expect("no thread panics while it holds the lock");
        let first = stops.into_iter().min_by_key(|(index, _)| *index).map(|(_, stop)| stop);
        Ok((end.into_inner(), first.transpose()?))
    }

    pub(super) fn try_one(&self, problem: &Problem) -> io::Result<Option<Failure>> {
        Ok(self.mark(problem, self.run(problem, &|| true)?))
    }

    fn run(&self, problem: &Problem, is_wanted: &dyn Fn() -> bool) -> io::Result<ProgramRun> {
        self.interrupts.check()?;
        let run = self.program.run(problem, self.time_limit, &|| is_wanted() && self.interrupts.check().is_ok());
        self.interrupts.check().and(run)
    }

    /// None if the answer is right.
    fn mark(&self, problem: &Problem, run: ProgramRun) -> Option<Failure> {
        let [input, stdout, stderr] = [&problem.input, &run.stdout, &run.stderr].map(|bytes| mark::decode(bytes));
        let stopped = |limit: String| Marking::new(Verdict::Timeout, format!("it was stopped at the limit of {limit}"));
        let marking = match run.ending {
            Ending::Exited(status) => {
                let marker =
                    Marker::new(&problem.maze, Terms { habits: self.habits, accept: self.accept, input: &input });
                mark_exit(&marker, status, &stdout, &stderr)
            }
            Ending::TooMuchOutput => stopped(format!("{} MiB of output", MAX_OUTPUT >> 20)),
            Ending::OutOfTime | Ending::CalledOff => stopped(words::decimal(self.time_limit.as_secs_f64()) + " s"),
        };
        (marking.verdict != Verdict::Right).then(|| Failure { problem: problem.clone(), marking, stdout, stderr })
    }
}

/// A program may say that there is no path by failing, as grep does, or by an exception, as CS50 teaches.
fn mark_exit(marker: &Marker, status: ExitStatus, stdout: &str, stderr: &str) -> Marking {
    let Some(code) = status.code() else {
        let signal = status.signal().and_then(signal_hook::low_level::signal_name).unwrap_or("a signal");
        return Marking::new(Verdict::Crashed, format!("it was ended by {signal}"));
    };
    let marking = marker.mark(stdout);
    let says_no_path = marking.verdict == Verdict::Missed || marking.verdict == Verdict::Right && marker.best.is_none();
    match mark::no_path_error(stderr) {
        Some(line) if code != 0 || marking.verdict == Verdict::Unreadable => {
            Marking { reading: Some("\"no path\", on standard error".to_owned()), ..marker.mark_denial(line) }
        }
        _ if code == 0 || says_no_path && stderr.is_empty() => marking,
        _ => Marking::new(Verdict::Crashed, format!("it ended with exit status {code}")),
    }
}
