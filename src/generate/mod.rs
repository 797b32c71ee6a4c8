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
mod wilson;

pub use builder::{GenerateError, MazeBuilder};
pub(crate) use generator::Generator;
pub(crate) use journal::{BuildChange, Journal};
pub(crate) use observer::{Mark, Statistic};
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
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        GENERATORS.iter().copied().find(|generator| generator.name == name)
    }
}

#[cfg(test)]
mod tests;
