//! What one line of a search has just done, and why.

use super::partial_step::PartialStep;
use super::pseudocode::{self, Statement};
use crate::search::{Opening, Phase, Ranking, Relaxation, Revisit, Solver, Structure, Ties};
use crate::words::{self, decimal};
use crate::world::{Maze, World};

const MOST_NAMED: usize = 8;

/// What a solver ranks a way by, as in `f 393 = g 140 + h 253`.
pub(crate) fn figures(solver: &Solver, way: &Opening) -> String {
    let [f, g, h] = [way.g + way.h, way.g, way.h].map(decimal);
    match solver.ranking {
        Ranking::LowestH => format!("h {h}"),
        Ranking::LowestG => format!("g {g}"),
        _ if solver.uses_heuristic() => format!("f {f} = g {g} + h {h}"),
        _ => format!("depth {g}"),
    }
}

/// The figure that decides a way's turn. Ways with the same one are tied.
pub(crate) fn priority(solver: &Solver, way: &Opening) -> f64 {
    match solver.ranking {
        Ranking::LowestF => way.g + way.h,
        Ranking::LowestH => way.h,
        _ => way.g,
    }
}

pub(crate) fn are_tied(solver: &Solver, a: &Opening, b: &Opening) -> bool {
    let [a, b] = [a, b].map(|way| priority(solver, way));
    // Each is a sum of two figures that were rounded as they were turned into the user's units.
    (a - b).abs() <= a.max(b) * 4.0 * f64::EPSILON
}

/// Why a solver takes a way before all others, as in `has the lowest g: 75`.
pub(crate) fn reason(solver: &Solver, way: &Opening) -> String {
    let figures = figures(solver, way);
    match solver.structure {
        Structure::Queue => format!("is at the front of the queue, with {figures}"),
        Structure::Stack | Structure::Rounds => format!("is on top of the stack, with {figures}"),
        _ => format!("has the lowest {}", figures.replacen(' ', ": ", 1)),
    }
}

/// What decides among tied ways.
pub(crate) fn tie_rule(solver: &Solver, ties: Ties) -> &'static str {
    match (solver.structure, ties) {
        (Structure::Queue | Structure::Stack | Structure::Rounds, _) => "the order of successors decides",
        (_, Ties::First) => "the first to be pushed goes first",
        (_, Ties::Last) => "the last to be pushed goes first",
        (_, Ties::Name) => "ties go by name",
        (Structure::ByEstimate, _) => "the lower g goes first",
        _ if solver.uses_heuristic() => "the lower h goes first",
        _ => "either may go first",
    }
}

pub(super) fn explain(step: &PartialStep<'_>, maze: &Maze) -> String {
    let (solver, world, execution) = (step.after.solver, maze.world(), step.execution());
    let Some(taken) = step.detail.taken else { return beginning(step, world) };
    let name = world.describe(taken.node);
    match (execution.statement, execution.successor) {
        (Statement::Test, Some(way)) => {
            format!("{} is the goal, so the search stops as it is pushed.", world.describe(way.node))
        }
        (_, Some(way)) => verdict_on(way, step, world),
        (Statement::Pop, _) => {
            let side = match taken.phase {
                Phase::Backward => " from the goal's side",
                _ if step.is_two_way => " from the start's side",
                _ => "",
            };
            format!("Take {name}{side}, which {}.{}", reason(solver, taken), tie(taken, step, world))
        }
        (Statement::Test, _) if maze.is_goal(taken.node) => {
            format!("{name} is the goal. Its parents lead back to the start.")
        }
        (Statement::Test, _) => format!("{name} is not the goal, so the search goes on."),
        (Statement::Each, _) => successors(&name, step, world),
        _ => match step.detail.next_bound {
            Some(bound) => format!(
                "The stack is empty. The bound rises to {}, the least that was past it, and all begins again.",
                decimal(bound)
            ),
            None if step.result.is_some_and(|result| !result.path.is_empty()) => {
                "The two sides have met, and neither can do better.".into()
            }
            None => format!("The {} is empty, and the goal was never reached.", pseudocode::container(solver)),
        },
    }
}

fn beginning(step: &PartialStep<'_>, world: &World) -> String {
    let solver = step.after.solver;
    match step.detail.successors {
        [start] => format!(
            "The {} holds only the start, {}: {}.",
            pseudocode::container(solver),
            world.describe(start.node),
            figures(solver, start)
        ),
        _ => "One search begins at the start, and another at the goal.".to_owned(),
    }
}

/// A sentence on the way that was next in line, if it had the same priority.
fn tie(taken: &Opening, step: &PartialStep<'_>, world: &World) -> String {
    let solver = step.after.solver;
    let is_ranked = matches!(solver.structure, Structure::ByCost | Structure::ByEstimate);
    let is_rival = |way: &&Opening| is_ranked && way.phase == taken.phase && are_tied(solver, way, taken);
    step.frontier().first().copied().filter(is_rival).map_or(String::new(), |rival| {
        let is_undecided = step.rules.ties == Ties::LowestH && (rival.g, rival.h) == (taken.g, taken.h);
        let rule = if is_undecided { "either may go first" } else { tie_rule(solver, step.rules.ties) };
        format!(" It ties with {}, and {rule}.", world.describe(rival.node))
    })
}

fn successors(name: &str, step: &PartialStep<'_>, world: &World) -> String {
    let ways: Vec<_> = step.detail.successors.iter().filter(|way| way.parent.is_some()).collect();
    let mut names: Vec<String> = ways.iter().take(MOST_NAMED).map(|way| world.describe(way.node)).collect();
    names.extend(
        (ways.len() > MOST_NAMED).then(|| format!("and {} more", words::grouped((ways.len() - MOST_NAMED) as u64))),
    );
    let names = names.join(if world.size().is_some() { "; " } else { ", " });
    let stops_early = step.lines.last().is_some_and(|last| last.statement == Statement::Test);
    match ways.len() {
        0 => format!("{name} has no successors."),
        _ if stops_early => format!("The successors of {name}, as far as the search will get: {names}."),
        1 => format!("{name} has one successor, {names}."),
        _ => format!("The successors of {name}, in order: {names}."),
    }
}

fn verdict_on(way: &Opening, step: &PartialStep<'_>, world: &World) -> String {
    let (solver, name) = (step.after.solver, world.describe(way.node));
    let (list, figures) = (pseudocode::container(solver), figures(solver, way));
    // The frontier has the exact figure of a node that waits; the record has that of any, to seven digits.
    let waiting = step
        .before
        .waiting()
        .and_then(|ways| ways.into_iter().find(|old| (old.node, old.phase) == (way.node, way.phase)));
    let recorded = || step.before.visit(way.node).or(step.after.visit(way.node)).map(|visit| f64::from(visit.g));
    let old = waiting.map(|old| old.g).or_else(recorded).unwrap_or(way.g);
    let is_cheaper =
        way.g < old * (1.0 - 1e-6) && matches!(solver.structure, Structure::ByCost | Structure::ByEstimate);
    let [g, old] = if waiting.is_some() && way.g != old { words::apart(way.g, old) } else { [way.g, old].map(decimal) };
    match way.relaxation {
        Relaxation::Cheaper => {
            format!("Keep {name}: this way, g {g}, beats the g {old} that it was waiting with. It now has {figures}.")
        }
        Relaxation::Reopened => format!(
            "Keep {name}: it was explored at g {old}, but this way costs {g}, so it is reopened with {figures}."
        ),
        Relaxation::Renewed => format!("Keep {name}: it is on the stack already, and moves up to be taken from here."),
        Relaxation::Explored if is_cheaper => {
            format!(
                "Drop {name}: it is explored. This way is cheaper, g {g} against {old}, but this search reopens nothing. a can change that."
            )
        }
        Relaxation::Explored if step.rules.revisit == Revisit::Cheaper => {
            format!("Drop {name}: it was explored at g {old}, and this way, g {g}, is no cheaper.")
        }
        Relaxation::Explored => format!("Drop {name}: it has been explored."),
        Relaxation::Reached => format!("Drop {name}: it has been reached before, and this search keeps the first way."),
        Relaxation::NoCheaper => {
            format!("Drop {name}: it has been reached with g {old}, and this way, g {g}, is no better.")
        }
        Relaxation::Cycle => format!("Drop {name}: it is on the path that led here, so it would make a loop."),
        Relaxation::PastBound => {
            format!("Drop {name}: {figures} is past the bound, {}.", decimal(step.before.bound().unwrap_or(0.0)))
        }
        _ if solver.structure == Structure::Rounds => format!("Keep {name}: {figures} is within the bound."),
        _ if step.rules.revisit == Revisit::Always => {
            format!("Keep {name}: a tree search keeps every successor. It joins the {list} with {figures}.")
        }
        _ => format!("Keep {name}: it is new. It joins the {list} with {figures}."),
    }
}
