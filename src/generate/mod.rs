//! The generators, each a state machine, and the table that lists them.

mod aldous_broder;
mod area;
mod backtracker;
mod binary_tree;
mod builder;
mod carving;
mod division;
mod eller;
mod generator;
mod hunt_and_kill;
mod journal;
mod kruskal;
#[cfg(feature = "app")]
mod letters;
mod loops;
mod numbers;
mod observer;
mod order;
mod prim;
mod rng;
mod sidewinder;
mod tiles;
mod town;
mod walk;
mod weave;
mod wilson;

pub use builder::MazeBuilder;
pub use generator::{GenerateError, Generator};
#[cfg(feature = "app")]
pub(crate) use journal::{BuildChange, Journal};
#[cfg(feature = "app")]
pub(crate) use letters::text_mask;
#[cfg(feature = "app")]
pub(crate) use observer::{Mark, Statistic};
#[cfg(feature = "app")]
pub(crate) use tiles::tile_units;

/// In menu order, Kruskal first.
pub(crate) static GENERATORS: &[&Generator] = &[
    &kruskal::GENERATOR,
    &prim::GENERATOR,
    &backtracker::GENERATOR,
    &wilson::GENERATOR,
    &aldous_broder::GENERATOR,
    &eller::GENERATOR,
    &hunt_and_kill::GENERATOR,
    &division::GENERATOR,
    &sidewinder::GENERATOR,
    &binary_tree::GENERATOR,
    &tiles::obstacles::GENERATOR,
    &tiles::caves::GENERATOR,
    &tiles::terrain::GENERATOR,
    &numbers::GENERATOR,
    &town::GENERATOR,
];

impl Generator {
    /// Kruskal's algorithm, which carves every shape and weaves.
    pub const KRUSKAL: &'static Self = &kruskal::GENERATOR;
    /// Prim's algorithm.
    pub const PRIM: &'static Self = &prim::GENERATOR;
    /// A random depth-first walk, which makes long corridors.
    pub const BACKTRACKER: &'static Self = &backtracker::GENERATOR;
    /// Wilson's algorithm, which is unbiased.
    pub const WILSON: &'static Self = &wilson::GENERATOR;
    /// The Aldous-Broder walk, which is unbiased.
    pub const ALDOUS_BRODER: &'static Self = &aldous_broder::GENERATOR;
    /// Eller's algorithm, for rectangles of squares.
    pub const ELLER: &'static Self = &eller::GENERATOR;
    /// Hunt-and-kill.
    pub const HUNT_AND_KILL: &'static Self = &hunt_and_kill::GENERATOR;
    /// Recursive division, for rectangles of squares.
    pub const DIVISION: &'static Self = &division::GENERATOR;
    /// Sidewinder, for whole rows or rings.
    pub const SIDEWINDER: &'static Self = &sidewinder::GENERATOR;
    /// The binary tree, for whole rows or rings.
    pub const BINARY_TREE: &'static Self = &binary_tree::GENERATOR;
    /// A tile map with scattered obstacles.
    pub const OBSTACLES: &'static Self = &tiles::obstacles::GENERATOR;
    /// A tile map of caves.
    pub const CAVES: &'static Self = &tiles::caves::GENERATOR;
    /// A tile map with costs from 1 to 9.
    pub const TERRAIN: &'static Self = &tiles::terrain::GENERATOR;
    /// A number maze.
    pub const NUMBERS: &'static Self = &numbers::GENERATOR;
    /// A road map.
    pub const TOWN: &'static Self = &town::GENERATOR;

    /// Every generator, Kruskal first.
    pub fn all() -> &'static [&'static Self] {
        GENERATORS
    }

    /// The generator with this name on the command line, such as `prim` or `caves`.
    pub fn named(name: &str) -> Option<&'static Self> {
        GENERATORS.iter().copied().find(|generator| generator.name == name)
    }
}

#[cfg(test)]
mod tests;
