//! What a wrong log is a perfect run of.

use super::audit::{Breach, MARKABLE, Standard, title};
use super::referee::Discipline;
use crate::mark::places::Target;
use crate::search::{GoalTest, Heuristic, Revisit, SearchOptions, Solver};
use crate::world::{Diagonal, Maze, World};

/// A way to get a rule wrong.
type Mistake = fn(&mut Discipline);

/// As in `DFS: a stack for a queue`. The likeliest mistakes are tried first.
pub(super) fn diagnose(maze: &Maze, solver: &Solver, options: &SearchOptions, log: &[Target]) -> Option<String> {
    let free = SearchOptions {
        heuristic: options.heuristic,
        weight: options.weight,
        revisit: options.revisit,
        ..SearchOptions::default()
    };
    let fits_with = |maze: &Maze, estimated: &Maze, solver: &Solver, options: &SearchOptions, change: Mistake| {
        let estimate = solver.estimator(estimated, options);
        let mut standard = Standard::new(maze, solver, options, &estimate);
        standard.disciplines.iter_mut().for_each(change);
        // A log that is cut short may still show what it is a run of.
        matches!(standard.audit(log).breach, None | Some(Breach::Unfinished { .. }))
    };
    let fits = |solver: &Solver, options: &SearchOptions| fits_with(maze, maze, solver, options, |_| {});
    let (name, is_grid) = (title(solver), maze.world().size().is_some());
    if fits(solver, &free) {
        return Some(format!("{name} by other rules than those asked for"));
    }
    if fits(solver, &SearchOptions { goal_test: Some(GoalTest::Generate), ..free }) {
        return Some(format!("{name} that accepts the goal when it first sees it"));
    }

    let likely: &[(&Solver, &str)] = match solver {
        _ if solver == Solver::BFS => &[(Solver::DFS, "a stack for a queue")],
        _ if solver == Solver::DFS => &[(Solver::BFS, "a queue for a stack")],
        _ if solver == Solver::DIJKSTRA => &[(Solver::BFS, "the costs are left out")],
        _ if solver == Solver::GREEDY => &[(Solver::A_STAR, "g is added to the estimate")],
        _ => &[(Solver::DIJKSTRA, "there is no estimate"), (Solver::GREEDY, "there is no g in f")],
    };
    let changes: [(Mistake, &str); 3] = [
        (|discipline| discipline.updates = false, "that never gives a waiting node a cheaper parent"),
        (|discipline| discipline.counts_costs = false, "in which every move costs 1"),
        (|discipline| discipline.revisit = Revisit::Always, "with no explored set (--revisit always)"),
    ];
    let other = likely.iter().find(|(other, _)| fits(other, &free));
    let mistake = other.map(|(other, cause)| format!("{}: {cause}", title(other))).or_else(|| {
        let change = changes.into_iter().find(|&(change, _)| fits_with(maze, maze, solver, &free, change));
        change.map(|(_, how)| format!("{name} {how}"))
    });
    // Another heuristic is no bug, so it comes first. A short log may fit both.
    let metrics = [Heuristic::Manhattan, Heuristic::Euclidean, Heuristic::Chebyshev, Heuristic::Octile];
    let mut metrics = metrics.into_iter().filter(|_| is_grid && solver.uses_heuristic());
    if let Some(metric) = metrics.find(|&heuristic| fits(solver, &SearchOptions { heuristic, ..free })) {
        let mistake = mistake.map_or_else(String::new, |mistake| format!("; if that is not yours, of {mistake}"));
        return Some(format!("{name} with --heuristic {}{mistake}", metric.name()));
    }
    if mistake.is_some() {
        return mistake;
    }

    if solver.uses_heuristic() {
        let mut weights = [1.0, 2.0, 1.5, 3.0, 5.0, 10.0, 0.5].into_iter();
        if let Some(weight) = weights.find(|&weight| fits(solver, &SearchOptions { weight, ..free })) {
            return Some(format!("{name} with --weight {weight}"));
        }
    }

    let World::Tiles(tiles) = maze.world() else { return other_solver(solver, |other| fits(other, &free)) };
    for rule in Diagonal::ALL.into_iter().filter(|&rule| rule != tiles.diagonal()) {
        let mut slanted = maze.clone();
        slanted.set_diagonal(rule);
        // A program that moves diagonally by mistake has kept its estimate, and often its cost of 1.
        let costings: [Mistake; 2] = [|_| {}, |discipline| discipline.counts_costs = false];
        let fits_by =
            |estimated| costings.iter().any(|&costing| fits_with(&slanted, estimated, solver, &free, costing));
        if fits_by(&slanted) || fits_by(maze) {
            let moves = if rule == Diagonal::Never { "without diagonal moves" } else { "with diagonal moves" };
            return Some(format!("{name} {moves} (--diagonal {})", rule.name()));
        }
    }
    other_solver(solver, |other| fits(other, &free))
}

fn other_solver(solver: &Solver, fits: impl Fn(&Solver) -> bool) -> Option<String> {
    let mut others = MARKABLE.into_iter().map(|row| row.0).filter(|&other| other != solver);
    others.find(|other| fits(other)).map(|other| format!("{} (--solver {})", title(other), other.name))
}
