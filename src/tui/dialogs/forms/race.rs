//! `c`: who is to race.

use crate::search::{SOLVERS, Solver};
use crate::tui::app::Request;
use crate::tui::dialogs::Dialog;
use crate::tui::dialogs::form::{Field, Form, Purpose, Value};
use crate::tui::race::{FEWEST_LANES, MOST_LANES};
use crate::tui::stage::{Mode, Stage};

/// From this width, four lanes are readable.
const WIDE: u16 = 120;
/// Solvers whose differences are worth seeing, for filling the lanes.
const RIVALS: [&str; 4] = ["bfs", "astar", "greedy", "dfs"];

struct Entrants(Vec<&'static Solver>);

pub(in crate::tui) fn race(stage: &Stage) -> Box<dyn Dialog> {
    let mut ticked = vec![stage.search.solver.name];
    ticked.extend(RIVALS.into_iter().filter(|&name| name != stage.search.solver.name));
    ticked.truncate(if stage.layout.body.width >= WIDE { MOST_LANES } else { FEWEST_LANES });
    if let Mode::Race(race) = &stage.mode {
        ticked = race.lanes.iter().map(|lane| lane.solver.name).collect();
    }
    let able: Vec<_> = SOLVERS.iter().copied().filter(|solver| (solver.applies)(stage.maze()).is_ok()).collect();
    let fields =
        able.iter().map(|solver| Field { label: solver.label, value: Value::Tick(ticked.contains(&solver.name)) });
    Form::open("Race: choose two to four", "race", fields.collect(), Entrants(able))
}

impl Purpose for Entrants {
    fn note(&self, _fields: &[Field], focus: usize) -> String {
        self.0[focus].summary.into()
    }

    fn submit(&self, fields: &[Field]) -> Result<Request, String> {
        let ticked: Vec<_> = self.0.iter().zip(fields).filter(|each| each.1.index() == 1).map(|each| *each.0).collect();
        match ticked.len() {
            FEWEST_LANES..=MOST_LANES => Ok(Request::Race(ticked)),
            count => Err(format!("A race takes two to four solvers, not {count}. Space ticks and unticks.")),
        }
    }
}
