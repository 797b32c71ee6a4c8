//! The solvers, each a state machine, and the parts that they are made of. Begin with `solvers/astar.rs`.

mod algorithm;
mod distance_field;
mod driver;
mod event;
mod exact;
mod expander;
#[cfg(feature = "formats")]
mod farthest;
mod flood;
mod goals;
mod heuristic;
mod hierarchy;
mod jump_points;
mod library;
mod node_store;
mod open_list;
mod options;
mod order;
mod preparation;
#[cfg(feature = "app")]
mod report;
mod restricted;
mod rules;
mod setup;
mod solver;
mod solvers;
mod step;
#[cfg(test)]
mod tests;
#[cfg(feature = "app")]
mod verdict;
pub(crate) mod walk;
mod walk_search;

pub use distance_field::DistanceField;
#[cfg(feature = "app")]
pub(crate) use driver::Search;
#[cfg(feature = "app")]
pub(crate) use event::Position;
pub use event::{Observer, Opening, Phase, Relaxation, Status};
pub use heuristic::{Inconsistency, Overestimate, Soundness};
#[cfg(feature = "app")]
pub(crate) use hierarchy::{HierarchyStory, Shortcut};
pub use library::{AStar, Bfs, DStarLite, Path, SearchError, Searcher, search_states, shortest_path};
#[cfg(feature = "app")]
pub(crate) use options::Setting;
pub use options::{Course, GoalTest, Heuristic, Revisit, SearchOptions, Ties};
pub use order::{Order, OrderError};
pub use preparation::Preparation;
#[cfg(feature = "app")]
pub(crate) use report::{Report, ShortestPath};
#[cfg(feature = "app")]
pub(crate) use rules::{Rules, Structure};
#[cfg(feature = "app")]
pub(crate) use solver::Ranking;
pub use solver::Solver;
#[cfg(feature = "app")]
pub(crate) use solvers::SOLVERS;
#[cfg(feature = "app")]
pub(crate) use step::Step;

/// The nodes that `Heuristic::Landmarks` measures from.
#[cfg(test)]
pub(crate) fn landmarks(world: &crate::world::World) -> Vec<crate::world::Node> {
    Solver::A_STAR
        .prepare_unwatched(world, &SearchOptions { heuristic: Heuristic::Landmarks, ..<_>::default() })
        .landmarks()
}
