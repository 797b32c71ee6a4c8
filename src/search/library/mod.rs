//! The solvers as other programs see them.

mod d_star_lite;
mod maze;
mod path;
mod searcher;
mod spaces;
mod states;

pub use d_star_lite::DStarLite;
pub use path::Path;
pub use searcher::{SearchError, Searcher};
pub use spaces::{AStar, Bfs, shortest_path};
pub use states::search_states;
