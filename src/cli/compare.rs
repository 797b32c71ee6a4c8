//! `hedgerow compare`.

use clap::Args;
use color_eyre::Result;

use super::console::Console;
use super::exit::Exit;
use super::json::Solution;
use super::options::{Reading, SearchFlags, Subject, timed_report};
use crate::render::plain::Align::{Left, Right};
use crate::search::{Report, SOLVERS, SearchOptions, Setting, ShortestPath, Solver, Soundness, Status};
use crate::words;

const EXAMPLES: &str = "\
Examples:
  hedgerow compare maze.txt
  hedgerow compare level.map --from 3,40 --to 97,8 --weight 1.5";

/// A solver that can take for ever gets only this many successors, a few milliseconds' worth.
const LIMIT: u32 = 50_000;
/// The expansions and moves that an explorer or Theta* gets.
const WORK_LIMIT: u64 = 100_000;

/// Run every solver that applies, and print one table
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Compare {
    /// Print a JSON array with an object for each solver
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    flags: SearchFlags,
    #[command(flatten)]
    reading: Reading,
}

impl Compare {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let opened = self.flags.open(&self.subject, &self.reading, console)?;
        let maze = &opened.maze;
        let shortest = ShortestPath::new();
        self.flags.note_blind_search(maze, console);
        let options = SearchOptions { limit: LIMIT, work_limit: WORK_LIMIT, ..self.flags.options() };
        let solvers: Vec<_> = SOLVERS.iter().copied().filter(|solver| (solver.applies)(maze.world()).is_ok()).collect();
        let table = Solver::A_STAR.uses_table(maze.world(), &options).then_some(Setting::Estimates);
        for setting in options.settings().chain(table) {
            let should_take = |solver: &Solver| match setting {
                Setting::Heuristic | Setting::Weight | Setting::Sight => false,
                Setting::Estimates => solver.uses_heuristic(),
                _ => true,
            };
            let others = solvers.iter().filter(|solver| should_take(solver) && !solver.takes.contains(&setting));
            let names: Vec<_> = others.map(|solver| solver.name).collect();
            if !names.is_empty() {
                console.note(&format!("{} does not apply to {}", setting.flag(), names.join(", ")));
            }
        }
        let (solvers, skipped): (Vec<_>, Vec<_>) = solvers.into_iter().partition(|it| it.is_quick_on(maze.world()));
        let reports = solvers.into_iter().map(|solver| Ok((solver, timed_report(&shortest, maze, solver, &options)?)));
        let reports: Vec<(&Solver, Report)> = reports.collect::<Result<_>>()?;
        if self.json {
            let soundness = Soundness::of(maze, options.weight);
            let solutions =
                reports.iter().map(|(solver, report)| Solution::new(&opened, solver, report, soundness).without_path());
            console.print_json_array(solutions)?;
        } else {
            // Wide enough for any time, so that the columns stay put from one run to the next.
            let heading = ["Solver", "Moves", "Cost", "Expanded", "Peak frontier", "   Time", "Verdict"];
            let rows =
                reports.iter().map(|(solver, report)| row(solver, report)).chain(skipped.into_iter().map(skipped_row));
            let table = console.table(heading, [Left, Right, Right, Right, Right, Right, Left], rows);
            let heuristic =
                self.flags.describe_heuristic(maze, Solver::A_STAR).map(|text| format!("heuristic {text}\n"));
            console.print(&format!("{}\n{}\n{table}", opened.describe(), heuristic.unwrap_or_default()))?;
        }
        Ok(if reports.iter().any(|(_, report)| report.status == Status::Found) { Exit::Done } else { Exit::Unmet })
    }
}

fn row(solver: &Solver, report: &Report) -> [String; 7] {
    [
        solver.name.to_owned(),
        report.moves().map_or("–".to_owned(), |moves| words::grouped(moves as u64)),
        report.cost.map_or("–".to_owned(), words::decimal),
        words::grouped(report.expanded),
        words::grouped(report.peak_frontier as u64),
        words::duration(report.time + report.preparation_time.unwrap_or_default()),
        report.verdict(),
    ]
}

/// For a solver that would take longer to prepare than all the others take to search.
fn skipped_row(solver: &Solver) -> [String; 7] {
    [solver.name, "–", "–", "–", "–", "–", "use solve"].map(str::to_owned)
}
