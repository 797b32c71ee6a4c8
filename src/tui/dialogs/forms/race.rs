//! `c`: who is to race.

use std::sync::Arc;

use crate::tui::algorithm::Runnable;
use crate::tui::dialogs::dialog::Dialog;
use crate::tui::dialogs::form::{Field, Form, FormLogic, Value};
use crate::tui::request::{FEWEST_LANES, MOST_LANES, Request};
use crate::tui::search_run::SearchRun;
use crate::tui::workspace::Workspace;

/// From this width, four lanes are readable.
const WIDE: u16 = 80;
/// Solvers whose differences are worth seeing, for filling the lanes.
const RIVALS: [&str; 4] = ["bfs", "astar", "greedy", "dfs"];

struct Entrants(Vec<Arc<dyn Runnable>>);

/// The searches on show are ticked if they are enough for a race.
pub(crate) fn race(workspace: &Workspace, on_show: &[SearchRun]) -> Box<dyn Dialog> {
    let selected = workspace.search.algorithm.name();
    let mut ticked = vec![selected];
    ticked.extend(RIVALS.into_iter().filter(|&name| name != selected));
    ticked.truncate(if workspace.layout.body.width >= WIDE { MOST_LANES } else { FEWEST_LANES });
    if on_show.len() >= FEWEST_LANES {
        ticked = on_show.iter().map(|lane| lane.algorithm.name()).collect();
    }
    let mut able = workspace.preferences.algorithms.clone();
    able.retain(|algorithm| algorithm.applies(workspace.maze()).is_ok());
    let fields = able.iter().map(|each| Field::new(each.label(), Value::Tick(ticked.contains(&each.name()))));
    Form::open("Race: choose two to four", "race", fields.collect(), Entrants(able))
}

impl FormLogic for Entrants {
    fn note(&self, _fields: &[Field], focus: usize) -> String {
        self.0[focus].summary().into()
    }

    fn submit(&self, fields: &[Field]) -> Result<Request, String> {
        let ticked: Vec<_> =
            self.0.iter().zip(fields).filter(|each| each.1.index() == 1).map(|each| each.0.clone()).collect();
        match ticked.len() {
            FEWEST_LANES..=MOST_LANES => Ok(Request::Race(ticked)),
            count => Err(format!("A race takes two to four solvers, not {count}. Space ticks and unticks.")),
        }
    }
}
