//! The solvers as other programs see them.

mod maze;
mod path;
mod searcher;
mod spaces;
mod states;

pub use path::Path;
pub use searcher::{SearchError, Searcher};
pub use spaces::{AStar, Bfs, shortest_path};
pub use states::search_states;
