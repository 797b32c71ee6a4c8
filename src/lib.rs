//! Mazes and path-finding: the engine of the `hedgerow` program. With `default-features = false`, it builds without
//! the program's terminal and command-line crates.
//!
//! ```
//! use hedgerow::{MazeBuilder, Size};
//!
//! let maze = MazeBuilder::new(Size::new(100, 80)?, 1).build()?;
//! assert_eq!(maze.shortest_path().map(|path| path.moves()), Some(398));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! | --- | --- |
//! | make a maze from a seed | [`MazeBuilder`] |
//! | read or write one | [`read_maze`], [`write_maze`] |
//! | make or change one in memory | [`Tiles::from_fn`], [`Walls::open`], [`Jumps::from_fn`], [`GraphBuilder`], [`Maze::new`] |
//! | look at its walls, tiles, numbers or roads | [`Maze::world`] |
//! | solve it | [`Maze::shortest_path`] |
//! | answer many queries, with any solver | [`Searcher`], [`Solver`], [`SearchOptions`] |
//! | prepare once for many threads, with progress | [`Preparation`] |
//! | guide many units to the same places | [`DistanceField`] |
//! | search a map of your own | [`Space`], [`shortest_path`], [`AStar`], [`Bfs`] |
//! | search a puzzle, or any other states | [`search_states`] |
//! | search a step at a time, and watch | [`Searcher::step`], [`AStar::step`], [`Observer`] |
//! | judge a table of estimates | [`Soundness`] |
//! | repair a path as the map changes | [`DStarLite`] |
//! | join a weighted graph most cheaply | [`minimum_spanning_tree`] |
//! | build an algorithm of your own | [`MinHeap`], [`DisjointSet`] |
//!
//! What is documented here keeps working in every later release, and a seed keeps giving the same maze.

mod collections;
mod generate;
mod progress;
mod search;
mod words;
mod world;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "app")]
mod disk;
#[cfg(feature = "formats")]
mod format;
#[cfg(feature = "app")]
mod judge;
#[cfg(feature = "app")]
mod mark;
#[cfg(feature = "app")]
mod render;
#[cfg(feature = "app")]
mod replay;
#[cfg(feature = "app")]
mod samples;
#[cfg(feature = "app")]
mod terminal;
#[cfg(feature = "app")]
mod tui;

pub use collections::{DisjointSet, MinHeap};
#[cfg(feature = "formats")]
pub use format::{Opened, ReadError, ReadErrorKind, WriteError, WriteErrorKind, read_maze, write_maze};
pub use generate::{GenerateError, Generator, MazeBuilder};
pub use search::{
    AStar, Bfs, DStarLite, DistanceField, Path, Preparation, SearchError, Searcher, Solver, search_states,
    shortest_path,
};
pub use search::{Course, GoalTest, Heuristic, Order, OrderError, Revisit, SearchOptions, Ties};
pub use search::{Inconsistency, Observer, Opening, Overestimate, Phase, Relaxation, Soundness, Status};
#[cfg(feature = "app")]
#[doc(hidden)]
pub use tui::Headless;
pub use world::{Cells, Mask, ShapeError, Shaped};
pub use world::{Cost, Diagonal, EndpointError, Graph, Jumps, Maze, Node, Size, SizeError, Space, Tiles, Walls, World};
pub use world::{Edge, GraphBuilder, GraphError, Point};
pub use world::{Forest, GridError, minimum_spanning_tree};
