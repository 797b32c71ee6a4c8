//! The solvers, each a state machine, and the parts that they are made of. Begin with `solvers/astar.rs`.

mod algorithm;
mod distance_field;
mod driver;
mod event;
mod exact;
mod expander;
mod flood;
mod goals;
mod heuristic;
mod library;
mod node_store;
mod open_list;
mod options;
mod order;
mod report;
mod rules;
mod searchable;
mod solver;
mod solvers;
#[cfg(test)]
mod tests;
pub(crate) mod walk;
mod walk_search;

pub use distance_field::DistanceField;
pub(crate) use driver::Search;
pub(crate) use event::Position;
pub use event::{Observer, Opening, Phase, Relaxation, Status};
pub(crate) use heuristic::landmarks;
pub use heuristic::{Inconsistency, Overestimate, Soundness};
pub use library::{AStar, Bfs, DStarLite, Path, SearchError, Searcher, search_states, shortest_path};
pub(crate) use options::Setting;
pub use options::{Course, GoalTest, Heuristic, Revisit, SearchOptions, Ties};
pub use order::{Order, OrderError};
pub(crate) use report::{Report, ShortestPath};
pub(crate) use rules::{Rules, Structure};
pub use solver::Solver;
pub(crate) use solver::{Ranking, Step};
pub(crate) use solvers::SOLVERS;
