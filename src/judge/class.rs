//! Scoring several programs on every maze.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::hearing::{Failure, Hearing};
use super::problem::{Category, Problem};
use crate::collections::threads;
use crate::mark::Verdict;
use crate::progress::Progress;

/// After so many timeouts in a row, a program fails the larger mazes of that kind without being run on them.
const MOST_TIMEOUTS: usize = 3;

/// How a program did on the mazes of one kind.
#[derive(Clone, Copy, Default)]
pub(crate) struct Score {
    pub(crate) right: usize,
    pub(crate) total: usize,
}

pub(crate) struct Grade {
    /// In the order of `Category::ALL`.
    pub(crate) scores: [Score; Category::ALL.len()],
    /// The smallest maze that it fails, made smaller still. The error says why it could not be run.
    pub(crate) failure: io::Result<Option<Failure>>,
}

impl Grade {
    pub(crate) fn total(&self) -> Score {
        let sum = |part: fn(&Score) -> usize| self.scores.iter().map(part).sum();
        Score { right: sum(|score| score.right), total: sum(|score| score.total) }
    }
}

/// How many a program got right, and the index and the failure of the first that it did not.
type Tally = (usize, Option<(usize, Failure)>);

type Stage<'a> = &'a mut dyn FnMut(&Progress);

/// A grade for each program. `watch` is to run each of the two stages, under its name.
pub(crate) fn grade(hearings: &[Hearing], problems: &[Problem], watch: &dyn Fn(&str, Stage)) -> Vec<Grade> {
    let (mut settled, mut tallies) = (Vec::new(), Vec::new());
    watch("Judging", &mut |progress| {
        let tick = ticker(progress, hearings.len() * problems.len());
        settled = threads::map(hearings, |hearing| hearing.settled(problems));
        let jobs = settled.iter().flat_map(|hearing| Category::ALL.map(|category| (hearing, category)));
        tallies = threads::map(jobs.collect::<Vec<_>>(), |(hearing, category)| match hearing {
            Ok(hearing) => tally(hearing, problems, category, &tick),
            Err(_) => Ok((0, None)),
        });
    });
    let mut tallies = tallies.into_iter();
    let mut jobs = Vec::new();
    for hearing in settled {
        let own: Vec<_> = tallies.by_ref().take(Category::ALL.len()).collect();
        let scores = Category::ALL.map(|category| Score {
            right: own[category as usize].as_ref().map_or(0, |tally| tally.0),
            total: problems.iter().filter(|problem| problem.category == category).count(),
        });
        jobs.push((scores, hearing, own.into_iter().collect::<io::Result<Vec<Tally>>>()));
    }
    let mut grades = Vec::new();
    watch("Shrinking", &mut |progress| {
        let tick = ticker(progress, hearings.len());
        grades = threads::map(std::mem::take(&mut jobs), |(scores, hearing, tallies)| {
            let failure = hearing.and_then(|hearing| {
                let first = tallies?.into_iter().filter_map(|tally| tally.1).min_by_key(|(index, _)| *index);
                first.map(|(_, failure)| hearing.shrink(failure)).transpose()
            });
            tick();
            Grade { scores, failure }
        });
    });
    grades
}

/// What reports each of so many pieces of work as done.
fn ticker(progress: &Progress, total: usize) -> impl Fn() + Sync {
    let done = AtomicU64::new(0);
    move || _ = progress.report(done.fetch_add(1, Relaxed) + 1, total as u64)
}

fn tally(hearing: &Hearing, problems: &[Problem], category: Category, tick: &dyn Fn()) -> io::Result<Tally> {
    let (mut right, mut first, mut timeouts) = (0, None, 0);
    for (index, problem) in problems.iter().enumerate().filter(|(_, problem)| problem.category == category) {
        if timeouts < MOST_TIMEOUTS {
            let failure = hearing.try_one(problem)?;
            right += usize::from(failure.is_none());
            timeouts = if failure.as_ref().is_some_and(|it| it.marking.verdict == Verdict::Timeout) {
                timeouts + 1
            } else {
                0
            };
            first = first.or(failure.map(|failure| (index, failure)));
        }
        tick();
    }
    Ok((right, first))
}
