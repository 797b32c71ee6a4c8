//! `hedgerow compare`.

use clap::Args;
use color_eyre::Result;

use super::Exit;
use super::console::Console;
use super::json::Solution;
use super::options::{Estimating, Reading, Subject};
use crate::render::plain::Align::{Left, Right};
use crate::search::{Report, SOLVERS, Solver, Status};
use crate::words;

const EXAMPLES: &str = "\
Examples:
  hedgerow compare maze.txt
  hedgerow compare level.map --from 3,40 --to 97,8 --weight 1.5";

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
    estimating: Estimating,
    #[command(flatten)]
    reading: Reading,
}

impl Compare {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let opened = self.subject.open(&self.reading, console)?;
        let solvers = SOLVERS.iter().filter(|solver| (solver.applies)(opened.maze.world()).is_ok());
        let trials = solvers.map(|&solver| Ok((solver, self.estimating.trial(&opened.maze, solver)?)));
        let trials: Vec<(&Solver, Report)> = trials.collect::<Result<_>>()?;
        if self.json {
            let solutions = trials.iter().map(|(solver, trial)| Solution::new(&opened, solver, trial).without_path());
            console.print_json_array(solutions)?;
        } else {
            // Wide enough for any time, so that the columns stay put from one run to the next.
            let heading = ["Solver", "Moves", "Cost", "Expanded", "Peak frontier", "   Time", "Verdict"];
            let rows = trials.iter().map(|(solver, trial)| row(solver, trial));
            let table = console.table(heading, [Left, Right, Right, Right, Right, Right, Left], rows);
            let heuristic = self.estimating.describe(&opened.maze).map(|text| format!("heuristic {text}\n"));
            console.print(&format!("{}\n{}\n{table}", opened.describe(), heuristic.unwrap_or_default()))?;
        }
        Ok(if trials.iter().any(|(_, trial)| trial.status == Status::Found) { Exit::Done } else { Exit::Unmet })
    }
}

fn row(solver: &Solver, trial: &Report) -> [String; 7] {
    [
        solver.name.to_owned(),
        trial.moves().map_or("–".to_owned(), |moves| words::grouped(moves as u64)),
        trial.cost.map_or("–".to_owned(), words::decimal),
        words::grouped(trial.expanded),
        words::grouped(trial.peak_frontier as u64),
        words::duration(trial.time),
        trial.verdict(),
    ]
}
