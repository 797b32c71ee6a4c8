//! The options that choose a solver and say how it searches.

use std::time::Instant;

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::{bail, ensure, eyre};

use super::reading::{Reading, Subject};
use crate::cli::console::{Console, watched};
use crate::cli::values;
use crate::format::Opened;
use crate::search::{Course, GoalTest, Heuristic, Order, Report, Revisit, SOLVERS, SearchOptions, Setting};
use crate::search::{ShortestPath, Solver, Ties};
use crate::world::{Maze, World};

#[derive(Args)]
#[command(next_help_heading = "Searching")]
pub(in crate::cli) struct Searching {
    /// How to search [default: bfs where every move costs the same, otherwise astar]
    #[arg(long, value_name = "NAME", value_parser = values::solver())]
    solver: Option<&'static Solver>,
    #[command(flatten)]
    pub(in crate::cli) flags: SearchFlags,
}

impl Searching {
    /// Reads the maze, and chooses the solver for it.
    pub(in crate::cli) fn open(
        &self,
        subject: &Subject,
        reading: &Reading,
        console: &Console,
    ) -> Result<(Opened, &'static Solver)> {
        self.asked_for(reading)?;
        let opened = self.flags.open(subject, reading, console)?;
        let solver = self.solver_for(&opened.maze, reading)?;
        // The default solver is no promise of guidance.
        if solver.uses_heuristic() && self.asked_for(reading)?.is_some() {
            self.flags.note_blind_search(&opened.maze, console);
        }
        Ok((opened, solver))
    }

    /// The solver that was named, or else the first that takes the options, if BFS does not.
    pub(in crate::cli) fn asked_for(&self, reading: &Reading) -> Result<Option<&'static Solver>> {
        let settings = self.flags.settings(reading)?;
        let unused = |solver: &Solver| settings.iter().copied().find(|setting| !solver.takes.contains(setting));
        let Some(setting) = unused(self.solver.unwrap_or(Solver::BFS)) else { return Ok(self.solver) };
        let mut able = SOLVERS.iter().copied().filter(|solver| unused(solver).is_none());
        let Some(solver) = self.solver else {
            let flags = settings.iter().map(|setting| setting.flag()).collect::<Vec<_>>().join(", ");
            return able.next().map(Some).ok_or_else(|| eyre!("no solver takes all of {flags}; leave one out"));
        };
        let others = SOLVERS.iter().filter(|other| other.takes.contains(&setting));
        let names: Vec<_> = others.map(|other| other.name).collect();
        bail!("{} has no use for {}; leave it out, or choose one of {}", solver.name, setting.flag(), names.join(", "))
    }

    pub(in crate::cli) fn solver_for(&self, maze: &Maze, reading: &Reading) -> Result<&'static Solver> {
        let solver = self.asked_for(reading)?.unwrap_or_else(|| Solver::default_for(maze));
        if let Err(need) = (solver.applies)(maze.world()) {
            let others = SOLVERS.iter().filter(|other| (other.applies)(maze.world()).is_ok());
            let names: Vec<_> = others.map(|other| other.name).collect();
            bail!(
                "{} {need}\nFor this {}, choose one of {}",
                solver.name,
                maze.world().kind().noun(),
                names.join(", ")
            );
        }
        Ok(solver)
    }
}

// All that goes into `SearchOptions`.
#[derive(Args)]
pub(in crate::cli) struct SearchFlags {
    #[command(flatten)]
    estimating: Estimating,
    /// How far an explorer senses [default: 1, its cell's walls or the eight tiles around it]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..), help_heading = "Searching")]
    sight: Option<u32>,
    #[command(flatten)]
    course: CourseFlags,
}

#[derive(Args)]
#[command(next_help_heading = "Searching")]
pub(in crate::cli) struct Estimating {
    /// How to estimate the cost to the goal [default: auto, the map's own estimates or a distance]
    #[arg(long, value_name = "NAME", value_parser = values::heuristic())]
    heuristic: Option<Heuristic>,
    /// Multiply the estimate; above 1 is quicker but may miss the shortest path [default: 1]
    #[arg(long, value_name = "W", value_parser = values::weight, allow_negative_numbers = true)]
    weight: Option<f64>,
}

#[derive(Args)]
#[command(next_help_heading = "Searching by the book")]
struct CourseFlags {
    /// Search as this course does; any option below overrides it
    #[arg(long, value_name = "NAME", value_parser = values::named(Course::ALL, Course::name))]
    course: Option<Course>,
    /// The order of successors: letters such as NSEW on a grid; name or file on a road map
    #[arg(long, value_name = "ORDER")]
    order: Option<Order>,
    /// Which of equal priorities is taken: the lowest h, the first or last to join, or by name
    #[arg(long, value_name = "RULE", value_parser = values::named(Ties::ALL, Ties::name))]
    ties: Option<Ties>,
    /// When a node is tested for being the goal
    #[arg(long, value_name = "WHEN", value_parser = values::named(GoalTest::ALL, GoalTest::name))]
    goal_test: Option<GoalTest>,
    /// Whether a node is expanded again: never, if found cheaper, or always, which is tree search
    #[arg(long, value_name = "WHEN", value_parser = values::named(Revisit::ALL, Revisit::name))]
    revisit: Option<Revisit>,
}

impl Estimating {
    fn settings(&self) -> impl Iterator<Item = Setting> {
        self.heuristic.map(|_| Setting::Heuristic).into_iter().chain(self.weight.map(|_| Setting::Weight))
    }

    pub(in crate::cli) fn given(&self) -> Option<&'static str> {
        self.settings().next().map(Setting::flag)
    }

    pub(in crate::cli) fn options(&self) -> SearchOptions {
        let usual = SearchOptions::default();
        SearchOptions {
            heuristic: self.heuristic.unwrap_or(usual.heuristic),
            weight: self.weight.unwrap_or(usual.weight),
            ..usual
        }
    }
}

impl SearchFlags {
    pub(in crate::cli) fn options(&self) -> SearchOptions {
        let CourseFlags { course, order, ties, goal_test, revisit } = self.course;
        SearchOptions {
            course,
            order,
            ties,
            goal_test,
            revisit,
            sight: self.sight.unwrap_or(1),
            ..self.estimating.options()
        }
    }

    /// All that the user gave, even where it is the default.
    fn settings(&self, reading: &Reading) -> Result<Vec<Setting>> {
        let (options, has_table) = (self.options(), reading.estimates.is_some());
        ensure!(
            !has_table || options.heuristic == Heuristic::Auto,
            "--estimates and --heuristic both say what h is; leave out one of them"
        );
        let mut settings: Vec<Setting> =
            self.estimating.settings().chain(has_table.then_some(Setting::Estimates)).collect();
        settings.extend(options.settings().filter(|setting| !matches!(setting, Setting::Heuristic | Setting::Weight)));
        settings.extend(self.sight.filter(|&sight| sight == 1).map(|_| Setting::Sight));
        Ok(settings)
    }

    /// Whether nodes named `S` and `G` are the default endpoints.
    pub(in crate::cli) fn has_course(&self) -> bool {
        self.course.course.is_some()
    }

    /// Reads a maze that these options suit.
    pub(in crate::cli) fn open(&self, subject: &Subject, reading: &Reading, console: &Console) -> Result<Opened> {
        self.settings(reading)?;
        let opened = subject.open_for_course(self.has_course(), reading, console)?;
        self.options().check(opened.maze.world()).map_err(|problem| eyre!(problem))?;
        Ok(opened)
    }

    /// Whether the heuristic is a distance, on a map that has none to measure.
    fn is_blind(&self, maze: &Maze) -> bool {
        let options = self.options();
        matches!(maze.world(), World::Graph(graph) if graph.coordinates().is_none())
            && !matches!(options.heuristic, Heuristic::Zero | Heuristic::Landmarks)
            && !Solver::A_STAR.uses_table(maze.world(), &options)
    }

    /// Says so if every estimate is 0, since the search then only seems to be guided.
    pub(in crate::cli) fn note_blind_search(&self, maze: &Maze, console: &Console) {
        if self.is_blind(maze) {
            console.note(
                "the map has no coordinates, so every estimate is 0; give --coords, --estimates or --heuristic landmarks",
            );
        }
    }

    /// The heuristic and its weight in words, unless they are the usual ones.
    pub(in crate::cli) fn describe_heuristic(&self, maze: &Maze, solver: &Solver) -> Option<String> {
        let options = self.options();
        if solver.uses_table(maze.world(), &options) {
            return Some(format!("the table of estimates, weight {}", options.weight));
        }
        if solver.uses_heuristic() && self.is_blind(maze) {
            return Some("0 everywhere, as the map has no coordinates".to_owned());
        }
        self.estimating.given()?;
        let warning = if solver.can_overestimate(maze, &options) { " (can overestimate)" } else { "" };
        Some(format!("{}, weight {}{warning}", options.heuristic.name(), options.weight))
    }

    /// The rules that a solver follows, if the user has set any.
    pub(in crate::cli) fn describe_rules(&self, maze: &Maze, solver: &Solver) -> Option<String> {
        let options = self.options();
        let rules = options.sets_rules().then(|| solver.rules(maze.world(), &options))?;
        let parts = [
            (Setting::Order, format!("order {}", rules.order)),
            (Setting::Ties, format!("ties {}", rules.ties.name())),
            (Setting::GoalTest, format!("goal test {}", rules.goal_test.name())),
            (Setting::Revisit, format!("revisit {}", rules.revisit.name())),
        ];
        let parts: Vec<_> =
            parts.into_iter().filter(|part| solver.takes.contains(&part.0)).map(|part| part.1).collect();
        Some(options.course.map_or(String::new(), |course| format!("{}: ", course.name())) + &parts.join(", "))
    }
}

/// Runs a solver against the clock, showing its progress.
pub(in crate::cli) fn timed_report(
    shortest: &ShortestPath,
    maze: &Maze,
    solver: &Solver,
    options: &SearchOptions,
) -> Result<Report> {
    let (doing, began) = (format!("Solving with {}", solver.name), Instant::now());
    Ok(watched(&doing, |progress| Report::run_beside(shortest, maze, solver, options, progress, &|| began.elapsed()))?)
}
