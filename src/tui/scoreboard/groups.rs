//! The rows of the Algorithms pane: the solvers that apply to a maze, in a few groups.

use std::sync::Arc;

use crate::search::{SOLVERS, Solver};
use crate::tui::algorithm::Runnable;
use crate::world::Maze;

/// The first group needs no heading.
const HEADINGS: [&str; 4] = ["", "Refinements", "Prepared first", "By hand or robot"];
const BASICS: [&Solver; 5] = [Solver::BFS, Solver::A_STAR, Solver::DIJKSTRA, Solver::GREEDY, Solver::DFS];
const PREPARED: [&Solver; 2] = [Solver::JUMP_POINTS, Solver::CONTRACTION_HIERARCHY];

/// Whether its count of nodes is all of its work. That of the others leaves out a preparation, or a walk.
pub(super) fn competes(solver: &Solver) -> bool {
    !PREPARED.contains(&solver) && solver.explorer.is_none()
}

#[derive(Clone, Copy)]
pub(crate) enum Row<'a> {
    Heading(&'static str),
    Algorithm(&'a Arc<dyn Runnable>),
}

/// The user's own search is in the first.
pub(crate) fn group_of(algorithm: &dyn Runnable) -> usize {
    match SOLVERS.iter().find(|solver| solver.name == algorithm.name()) {
        Some(solver) if solver.explorer.is_some() || [Solver::WALL_FOLLOWER, Solver::DEAD_END].contains(solver) => 3,
        Some(solver) if PREPARED.contains(solver) => 2,
        Some(solver) if !BASICS.contains(solver) => 1,
        _ => 0,
    }
}

/// The algorithms must be in the order of their groups.
pub(crate) fn rows<'a>(algorithms: &'a [Arc<dyn Runnable>], maze: &Maze) -> Vec<Row<'a>> {
    let (mut rows, mut last_group) = (Vec::new(), 0);
    for algorithm in algorithms.iter().filter(|algorithm| algorithm.applies(maze).is_ok()) {
        let group = group_of(&**algorithm);
        if group != std::mem::replace(&mut last_group, group) {
            rows.push(Row::Heading(HEADINGS[group]));
        }
        rows.push(Row::Algorithm(algorithm));
    }
    rows
}
