//! What Stats says about a walk.

use crate::render::{Role, wrapped};
use crate::replay::{MOST_AFRESH, WalkReplay};
use crate::search::walk::Trip;
use crate::tui::panes::stats::{Stat, StatsPane};
use crate::tui::workspace::Workspace;
use crate::words;
use crate::world::Node;

/// `touched` is the number of cells in the last repair.
pub(super) fn fill(pane: &mut StatsPane, walk: Option<&WalkReplay>, touched: Option<usize>, workspace: &Workspace) {
    let Some(walk) = walk else { return };
    let (step, explorer) = (walk.current(), walk.explorer);
    let route = walk.route().map(|route| words::counted(route.nodes().len() as u64 - 1, "move"));
    let trip = step.map(|step| match step.trip {
        Trip::Out => "to the goal",
        Trip::Back => "to the start",
        Trip::Run => "proved route",
    });
    let afresh = match walk.afresh() {
        None if step.is_some() => format!(">{}", words::brief(MOST_AFRESH as f64)),
        count => words::grouped(count.unwrap_or(0)),
    };
    pane.stats([
        Stat::count("Moves", step.map_or(0, |step| step.moves.into())).signed(Role::EXPLORED),
        Stat::maybe("Still to go", step.and_then(|step| walk.distance(step.at)).map(words::decimal))
            .signed(Role::Track),
        Stat::count(explorer.repairs, step.map_or(0, |step| step.repairs.into())),
        Stat::maybe("The last", touched.map(|cells| words::counted(cells as u64, "cell"))).signed(Role::Frontier),
        Stat::count("Expanded", step.map_or(0, |step| step.expanded)),
        if explorer.is_compared_with_astar {
            Stat::new("A* afresh", afresh)
        } else {
            Stat::maybe("Trip", trip.map(Into::into))
        },
        Stat::maybe("Path", route).signed(Role::Path),
        Stat::maybe("Search time", workspace.search.report().map(|report| words::duration(report.time))),
    ]);
    if let Some(cell) = workspace.pointed() {
        pane.heading(&format!("Cursor {}", walk.world().place(cell)));
        pane.stats(of_cell(walk, cell));
    }
    let algorithm = &workspace.search.algorithm;
    let text = wrapped(&format!("{} Faint walls are those that it has not seen.", algorithm.summary()), pane.width);
    if text.len() < pane.room() {
        pane.heading(algorithm.label());
        pane.lines.extend(text.into_iter().map(|line| format!(" {line}").into()));
    }
}

fn of_cell(walk: &WalkReplay, cell: Node) -> [Stat; 3] {
    let answer = |is_so: bool| if is_so { "yes" } else { "no" }.to_owned();
    [
        Stat::maybe("Distance", walk.distance(cell).map(words::decimal)),
        Stat::new("Seen", answer(walk.known().has_seen(cell))),
        Stat::new("Walked on", answer(walk.has_stood_on(cell))),
    ]
}
