//! One file an algorithm, and the table that lists them.

pub(super) mod astar;
mod best_first;
pub(super) mod bfs;
mod bi_astar;
mod bi_bfs;
mod ch;
mod d_star_lite;
mod dead_end;
mod dfs;
mod flood_fill;
mod ida_star;
mod iddfs;
mod jps;
mod theta_star;
pub(super) mod tuning;
mod wall_follower;

use super::options::SearchOptions;
use super::solver::Solver;
use crate::world::Maze;

/// In menu order.
#[cfg_attr(not(feature = "app"), allow(dead_code))]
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
    Solver::CONTRACTION_HIERARCHY,
];

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Solver {
    /// For replaying a path that no search made. It is in no menu, and never runs.
    pub(crate) const GIVEN_PATH: &Self = &Self { name: "yours", label: "Yours", ..Self::DEFAULTS };

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        SOLVERS.iter().copied().find(|solver| solver.name == name || solver.aliases.contains(&name))
    }

    /// BFS where every move costs the same and no estimates are given, otherwise A*.
    pub(crate) fn default_for(maze: &Maze) -> &'static Self {
        let has_table = Self::A_STAR.uses_table(maze.world(), &SearchOptions::default());
        if maze.world().has_equal_moves() && !has_table { Self::BFS } else { Self::A_STAR }
    }
}
