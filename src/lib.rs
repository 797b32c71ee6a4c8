//! Maze and path-finding algorithms.

// Without the app, much of the engine has no caller but the public API.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]
#![allow(dead_code, unused_imports)]

mod collections;
mod format;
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

#[cfg(feature = "app")]
#[doc(hidden)]
pub use tui::Headless;

pub use collections::{DisjointSet, MinHeap};

pub use format::{ReadError, ReadErrorKind, WriteError, read_maze, write_maze};

pub use generate::{GenerateError, MazeBuilder};

pub use search::{AStar, Bfs, Observer, Opening, Path, Phase, Status, shortest_path};

pub use world::{Forest, minimum_spanning_tree};

pub use world::{Cost, Diagonal, EndpointError, Graph, Jumps, Maze, Node, Size, SizeError, Space, Tiles, Walls, World};
