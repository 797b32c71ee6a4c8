//! Marking a search by the order of its expansions.

mod audit;
mod diagnosis;
mod referee;
mod ties;
mod transcript;
mod wording;

use super::marker::{Marker, Marking, Slip};
use super::places::Target;
use super::printout::Notation;
use super::terms::Style;
use super::verdict::Verdict;
use crate::search::{GoalTest, Observer, SearchOptions, Solver};
use crate::words;
use crate::world::{Maze, Node};
use audit::{Audit, Breach, MARKABLE, Standard, title};
use referee::{Discipline, Referee};
use transcript::Transcript;

/// A solver whose logs can be marked, and its options.
#[derive(Clone, Copy)]
pub(crate) struct LogRule {
    solver: &'static Solver,
    options: SearchOptions,
}

/// A log, marked.
pub(crate) struct MarkedLog {
    pub(crate) marking: Marking,
    pub(crate) slip: Option<Slip>,
    /// What was passed over.
    pub(crate) note: Option<String>,
    /// Each step that takes an open node, and the rule that they were held to.
    steps: Option<(Vec<Node>, Discipline)>,
}

/// One way to read a log, and how far that keeps the rule.
struct LogReading<'a> {
    style: Style,
    targets: Vec<Target<'a>>,
    audit: Audit,
}

impl LogReading<'_> {
    /// The wrong numbers of a line may keep the rule for a step longer by chance, but they seldom miss every wall.
    fn fit(&self, maze: &Maze) -> impl Ord + use<> {
        let is_open = |target: &Target| target.node().is_some_and(|node| maze.world().is_open(node));
        (self.audit.kept > 0, self.targets.iter().all(is_open), self.audit.progress())
    }
}

impl LogRule {
    /// The error says which solvers would do.
    pub(crate) fn new(solver: &'static Solver, options: SearchOptions) -> Result<Self, String> {
        let able = Self::solvers();
        let refusal = || format!("a log of {} cannot be marked; choose one of {}", solver.name, able.join(", "));
        able.contains(&solver.name).then_some(Self { solver, options }).ok_or_else(refusal)
    }

    /// The names of the solvers whose logs can be marked.
    pub(crate) fn solvers() -> [&'static str; MARKABLE.len()] {
        MARKABLE.map(|row| row.0.name)
    }

    pub(crate) fn solver(&self) -> &'static Solver {
        self.solver
    }

    pub(crate) fn mark(&self, marker: &Marker, text: &str) -> MarkedLog {
        let Some((transcript, reading)) = self.read(marker, text) else {
            let reason = "no line of it names a place; print each node as it is expanded, one to a line";
            return MarkedLog {
                marking: Marking::new(Verdict::Unreadable, reason),
                slip: None,
                note: None,
                steps: None,
            };
        };
        let (maze, LogReading { style, targets, audit }) = (marker.maze, reading);
        let (world, count) = (maze.world(), words::counted(targets.len() as u64, "step"));
        let open_node = |target: &Target| target.node().filter(|&node| world.is_open(node));
        let marking = match audit.breach {
            None => {
                let end = if audit.path.is_empty() { "finds that there is no path" } else { "reaches the goal" };
                let cost = world.path_cost(&audit.path).filter(|_| !audit.path.is_empty());
                let reason = format!("it keeps the rule of {} and {end} in {count}", title(self.solver));
                Marking { cost, path: audit.path.clone(), ..Marking::new(Verdict::Right, reason) }
            }
            Some(breach) => {
                let (taken, index) = (targets.get(audit.kept).copied(), audit.kept.min(targets.len() - 1));
                let number = transcript.number(index);
                let line = if number == index + 1 { String::new() } else { format!(", on line {number},") };
                let what = wording::explain(&audit, breach, taken, world, |target| style.name(world, target));
                let other = taken.filter(|_| !matches!(breach, Breach::WrongTie(_) | Breach::PastGoal(_)));
                let other = other.and_then(|_| diagnosis::diagnose(maze, self.solver, &self.options, &targets));
                let other = other.map_or_else(String::new, |other| format!(". The log is a perfect run of {other}"));
                let other = other + &taken.map(|taken| marker.suggestion(taken)).unwrap_or_default();
                let verdict = if taken.is_some() { Verdict::WrongStep } else { Verdict::Incomplete };
                Marking {
                    step: taken.map(|_| number),
                    ..Marking::new(verdict, format!("step {}{line} {what}{other}", index + 1))
                }
            }
        };
        let taken = targets.get(audit.kept).and_then(open_node);
        MarkedLog {
            marking: Marking { reading: Some(format!("{}, {count}", style.describe())), style, ..marking },
            slip: audit.breach.map(|_| Slip { kept: audit.kept, taken, due: audit.due }),
            note: transcript.passed_over(text),
            steps: Some((targets.iter().filter_map(open_node).collect(), audit.discipline)),
        }
    }

    /// The reading that keeps the rule longest. Cell numbers are tried only if pairs have not got under way.
    fn read<'a>(&self, marker: &Marker, text: &'a str) -> Option<(Transcript<'a>, LogReading<'a>)> {
        let estimate = self.solver.estimator(marker.maze, &self.options);
        let standard = Standard::new(marker.maze, self.solver, &self.options, &estimate);
        let mut best: Option<(Transcript, LogReading)> = None;
        for notation in Notation::of_places(marker.names.as_ref(), marker.terms.habits) {
            let is_settled = |(transcript, best): &(Transcript<'a>, LogReading)| match notation {
                Notation::Pairs { .. } => best.audit.breach.is_none() || transcript.is_alike_in(text, notation),
                _ => best.audit.kept > 0,
            };
            if best.as_ref().is_some_and(is_settled) {
                continue;
            }
            let Some(transcript) = Transcript::find(text, notation) else { continue };
            let read = |style: Style| {
                let targets: Vec<Target> =
                    transcript.steps.iter().map(|step| style.target(marker.maze.world(), step.1)).collect();
                LogReading { style, audit: self.with_ties(marker.maze, standard.audit(&targets), &targets), targets }
            };
            let readings = Style::of_place(transcript.steps[0].1, marker.terms.habits).into_iter().map(read);
            // A log that has merely left out its start must not pass for one that counts from 1.
            let readings = readings.filter(|reading| !reading.style.counts_from_one() || reading.audit.kept > 2);
            let reading = readings.rev().max_by_key(|reading| reading.fit(marker.maze))?;
            // A number in a sentence is no log.
            let is_log =
                reading.audit.kept > 0 || transcript.steps.len() > 1 || matches!(notation, Notation::Pairs { .. });
            let beats = |best: &LogReading| reading.audit.kept > 0 && reading.fit(marker.maze) > best.fit(marker.maze);
            if is_log && best.as_ref().is_none_or(|(_, best)| beats(best)) {
                best = Some((transcript, reading));
            }
        }
        best
    }

    fn with_ties(&self, maze: &Maze, audit: Audit, log: &[Target]) -> Audit {
        // A goal that is logged as soon as it is seen has jumped the queue with the referee's consent.
        let has_early_goal = self.solver.rules(maze.world(), &self.options).goal_test == GoalTest::Generate;
        let is_goal = |target: &Target| target.node().is_some_and(|node| maze.is_goal(node));
        let kept = &log[..audit.kept];
        let compared = if has_early_goal && kept.last().is_some_and(is_goal) { &kept[..kept.len() - 1] } else { kept };
        match ties::first_wrong_tie(maze, self.solver, &self.options, compared) {
            Some((kept, due)) => {
                Audit { kept, breach: Some(Breach::WrongTie(due)), due: vec![due], path: Vec::new(), ..audit }
            }
            None => audit,
        }
    }

    /// Tells the log as a search's events, for at most `steps` steps, and past its wrong step too.
    pub(crate) fn retell(&self, log: &MarkedLog, maze: &Maze, steps: usize, observer: &mut dyn Observer) {
        let Some((nodes, discipline)) = &log.steps else { return };
        let estimate = self.solver.estimator(maze, &self.options);
        let mut referee = Referee::new(maze, &estimate, *discipline, observer);
        nodes.iter().take(steps).for_each(|&node| referee.take(node, observer));
    }
}
