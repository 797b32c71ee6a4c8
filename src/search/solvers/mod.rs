//! One file an algorithm, and the table that lists them.

pub(super) mod astar;
pub(super) mod bfs;
mod bi_astar;
mod bi_bfs;
mod d_star_lite;
mod dead_end;
mod dfs;
mod dijkstra;
mod flood_fill;
mod greedy;
mod ida_star;
mod iddfs;
mod jps;
mod theta_star;
mod wall_follower;

use super::options::SearchOptions;
use super::solver::Solver;
use crate::world::Maze;

/// In menu order.
pub(crate) static SOLVERS: &[&Solver] = &[
    Solver::BFS,
    Solver::A_STAR,
    Solver::DIJKSTRA,
    Solver::GREEDY,
    Solver::DFS,
    Solver::BI_BFS,
    Solver::BI_A_STAR,
    Solver::JUMP_POINTS,
    Solver::WALL_FOLLOWER,
    Solver::DEAD_END,
    Solver::IDDFS,
    Solver::IDA_STAR,
    Solver::FLOOD_FILL,
    Solver::D_STAR_LITE,
    Solver::THETA_STAR,
];

impl Solver {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        SOLVERS.iter().copied().find(|solver| solver.name == name || solver.aliases.contains(&name))
    }

    /// BFS where every move costs the same and no estimates are given, otherwise A*.
    pub(crate) fn default_for(maze: &Maze) -> &'static Self {
        let has_table = Self::A_STAR.uses_table(maze.world(), &SearchOptions::default());
        if maze.world().has_equal_moves() && !has_table { Self::BFS } else { Self::A_STAR }
    }
}
