//! What Stats says about a search.

use ratatui::text::Line;

use super::stats::{Stat, StatsPane, scale_end};
use super::table;
use crate::render::{Role, Tone, arrow};
use crate::replay::{Measure, Moment, Replay, Scale, Visit, Zone};
use crate::search::{Ranking, Report, Solver};
use crate::tui::search_run::SearchRun;
use crate::tui::workspace::Workspace;
use crate::words;
use crate::world::{Node, Survey, World};

const LONGEST_QUEUE: usize = 8;
const SPARKLINE_ROWS: usize = 3;

/// The node under the cursor, and what else is known for it.
#[derive(Default)]
pub(crate) struct Inspection<'a> {
    pub(crate) node: Option<Node>,
    /// How long the search's way to the node is, in words.
    pub(crate) route: Option<String>,
    /// Asks for the maze's own figures, which may still be being counted.
    pub(crate) survey: Option<Option<&'a Survey>>,
}

pub(crate) fn fill(pane: &mut StatsPane, workspace: &Workspace, inspection: Inspection<'_>) {
    fill_at(pane, workspace, workspace.step(), inspection);
}

pub(crate) fn fill_at(pane: &mut StatsPane, workspace: &Workspace, step: u64, inspection: Inspection<'_>) {
    let (search, world) = (&workspace.search, workspace.maze().world());
    of_search(pane, workspace, step);
    let own_rows = pane.lines.len();
    if let Some(node) = inspection.node {
        pane.heading(&format!("Cursor {}", world.describe(node)));
        pane.stats(of_node(workspace, step, node, inspection.route));
    }
    if let Some(survey) = inspection.survey {
        pane.lines.truncate(own_rows + 2);
        pane.heading("This maze");
        pane.stats(of_survey(survey));
    }
    let (Some(replay), Some(report)) = (search.replay(), search.report()) else { return };
    let moment = replay.at(step);
    if report.peak_frontier > 1 {
        sparkline(pane, replay, moment, report.steps, report.peak_frontier);
    }
    // Once the search is over, nothing is next.
    if search.result(step).is_none() && report.peak_frontier > 1 {
        queue(pane, moment, world, pane.room().min(LONGEST_QUEUE + 1));
    }
    promise(pane, search);
}

/// It has as many rows while the search runs as at its end, so that what is under it stays put.
fn of_search(pane: &mut StatsPane, workspace: &Workspace, step: u64) {
    let (search, world) = (&workspace.search, workspace.maze().world());
    let (moment, result) = (search.moment(step), search.result(step));
    let count = |count: fn(Moment<'_>) -> usize| moment.map_or(0, count) as u64;
    let (explored, frontier) = (count(|moment| moment.explored()), count(|moment| moment.frontier()));
    let is_filling = search.algorithm.solver() == Solver::DEAD_END;
    let (role, in_metres) =
        (if is_filling { Role::Filled } else { Role::Explored }, world.is_in_metres().then_some(world));
    match search.scale() {
        Some(scale @ Scale { measure, ends: (first, last), .. }) => {
            let ends = [first, last].map(|end| scale_end(end.into(), in_metres.filter(|_| measure.is_cost())));
            let shade = |share: f64| role(Role::shade(scale.share_of(first + (last - first) * share as f32)));
            pane.scale(measure.name(), ends, &shade);
        }
        None => pane.lines.push(Line::default()),
    }
    pane.stats([
        Stat::count("Explored", explored).signed(role(Role::SHADES / 2)),
        Stat::count("Frontier", frontier).signed(Role::Frontier),
        Stat::count("Unexplored", world.open_count() as u64 - explored - frontier),
        Stat::count("Peak frontier", count(|moment| moment.peak_frontier())),
    ]);
    // In a town the path is a length, and its moves are only the map's bends.
    let length = |report: &Report| match (report.moves(), report.cost) {
        (_, Some(cost)) if in_metres.is_some() => world.cost_in_words(cost),
        (moves, _) => moves.map_or("none".into(), |moves| words::counted(moves as u64, "move")),
    };
    let cost = search.report().filter(|report| in_metres.is_none() && has_own_cost(report)).and_then(|it| it.cost);
    pane.stats([match result {
        Some(report) => Stat::new("Path", length(report)).signed(Role::Path),
        None => rank(search.algorithm.solver(), moment, world),
    }]);
    pane.stats(result.and(cost).map(|cost| Stat::new("Cost", words::decimal(cost))));
    pane.stats(search.time().map(|time| Stat::new("Search time", words::duration(time))));
    let preparation = search.report().and_then(|report| report.preparation_time);
    pane.stats(preparation.map(|time| Stat::new("Prepared in", words::duration(time))));
    if result.is_none() && cost.is_some() {
        pane.lines.push(Line::default());
    }
}

/// Whether the cost of its path says anything that the number of moves does not.
pub(super) fn has_own_cost(report: &Report) -> bool {
    report.cost != report.moves().map(|moves| moves as f64)
}

/// Where a running search has got to.
fn rank(solver: &Solver, moment: Option<Moment<'_>>, world: &World) -> Stat {
    let (rank, bound) = (moment.and_then(Moment::rank), moment.and_then(Moment::bound));
    let cost = rank.map(|cost| world.cost_in_words(cost));
    match solver.ranking {
        Ranking::Layer => return Stat::maybe("Layer", rank.map(words::decimal)).signed(Role::Layer),
        Ranking::LowestG => Stat::maybe("Taken at g", cost),
        Ranking::LowestF => Stat::maybe("Taken at f", cost),
        Ranking::LowestH => Stat::maybe("Taken at h", cost),
        Ranking::Unranked if bound.is_some() => Stat::maybe("Bound", bound.map(words::decimal)),
        Ranking::Unranked => Stat::count("Steps", moment.map_or(0, Moment::step)),
    }
    .signed(Role::Current)
}

/// What a node is, and how the search stands with it.
fn of_node(workspace: &Workspace, step: u64, node: Node, route: Option<String>) -> Vec<Stat> {
    let (world, moment) = (workspace.maze().world(), workspace.search.moment(step));
    let ways = words::grouped(world.neighbours(node).len() as u64);
    let mut stats = vec![match world {
        World::Tiles(tiles) => Stat::new("Tile cost", tiles.cost(node).map_or("blocked".into(), words::decimal)),
        World::Jumps(jumps) => Stat::count("Number", jumps.number(node).into()),
        World::Graph(graph) if graph.estimates().is_some() => {
            Stat::maybe("Estimate", graph.estimates().map(|table| words::decimal(table[node as usize])))
        }
        _ => Stat::new("Ways out", ways),
    }];
    let Some((moment, visit)) = moment.and_then(|moment| Some((moment, moment.visit(node)?))) else { return stats };
    let (zone, sign) =
        if moment.zone(node) == Zone::Explored { ("explored", Role::EXPLORED) } else { ("frontier", Role::Frontier) };
    stats.push(Stat::new("Zone", zone.into()).signed(sign));
    let [g, h, f] = [visit.g, visit.h, visit.g + visit.h].map(|value| words::brief(value.into()));
    stats.push(match moment.solver.uses_heuristic() {
        _ if world.is_in_metres() && Measure::of(moment.solver).is_cost() => {
            Stat::new("So far", world.cost_in_words(visit.g.into()))
        }
        true => Stat::new("g+h=f", format!("{g}+{h}={f}")),
        false => Stat::new("g so far", g),
    });
    let way = |parent: Node| world.size().and_then(|size| size.heading(node, parent)).map_or(' ', arrow);
    stats.push(Stat::maybe("Parent", visit.parent.map(|parent| format!("{} {}", way(parent), world.describe(parent)))));
    stats.extend(route.map(|moves| Stat::new("Route", moves).signed(Role::Track)));
    stats
}

fn of_survey(survey: Option<&Survey>) -> Vec<Stat> {
    let stat = |label: &'static str, count: fn(&Survey) -> usize| {
        Stat::maybe(label, survey.map(|survey| words::grouped(count(survey) as u64)))
    };
    vec![
        stat("Dead ends", |survey| survey.dead_ends),
        stat("Junctions", |survey| survey.junctions),
        stat("Loops", |survey| survey.loops),
        stat("Regions", |survey| survey.regions),
    ]
}

/// The headings of the figures that a row of the frontier has.
pub(crate) fn column_names(solver: &Solver) -> Vec<String> {
    let names: &[&str] = match solver.ranking {
        Ranking::LowestH => &["h", "g"],
        Ranking::LowestG => &["g"],
        _ if solver.uses_heuristic() => &["f", "g", "h"],
        _ => &["depth"],
    };
    names.iter().map(|&name| name.to_owned()).collect()
}

pub(crate) fn columns(solver: &Solver, g: f64, h: f64, shown: fn(f64) -> String) -> Vec<String> {
    let value = |name: String| match name.as_str() {
        "f" => g + h,
        "h" => h,
        _ => g,
    };
    column_names(solver).into_iter().map(value).map(shown).collect()
}

/// It keeps all its rows, so that what is under it stays put.
fn queue(pane: &mut StatsPane, moment: Moment<'_>, world: &World, rows: usize) {
    if rows < 3 {
        return;
    }
    let row = |(node, visit): (Node, Visit)| {
        (format!(" {}", world.describe(node)), columns(moment.solver, visit.g.into(), visit.h.into(), words::brief))
    };
    let mut texts = vec![(" Next up".to_owned(), column_names(moment.solver))];
    texts.extend(moment.queue(rows - 1).into_iter().map(row));
    let mut lines: Vec<_> = table::laid_out(&texts, pane.width).into_iter().map(Line::raw).collect();
    lines[0].style = pane.theme.tone(Tone::Quiet).underlined();
    lines.resize(rows, Line::default());
    pane.lines.extend(lines);
}

/// The whole search lies along it, so that each column is drawn once and stays.
fn sparkline(pane: &mut StatsPane, replay: &Replay, moment: Moment<'_>, total: u64, peak: usize) {
    const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let rows = pane.room().saturating_sub(1).min(SPARKLINE_ROWS);
    if rows == 0 {
        return;
    }
    pane.heading("Frontier's size");
    let steps = (0..pane.width as u64).map(|column| total * column / (pane.width as u64 - 1).max(1));
    let eighths = |step: u64| (replay.at(step).frontier() * rows * 8).div_ceil(peak.max(1));
    let heights: Vec<usize> = steps.take_while(|&step| step <= moment.step()).map(eighths).collect();
    for row in (0..rows).rev() {
        let bars: String = heights.iter().map(|height| BARS[height.saturating_sub(row * 8).min(8)]).collect();
        pane.lines.push(Line::styled(bars, pane.theme.ink(Role::Frontier)));
    }
}

fn promise(pane: &mut StatsPane, search: &SearchRun) {
    let Some(promises) = search.promises_shortest().filter(|_| search.review().is_none()) else { return };
    let promise = if promises { "It promises" } else { "It does not promise" };
    pane.note(search.algorithm.label(), &format!("{} {promise} the shortest path here.", search.algorithm.summary()));
}
