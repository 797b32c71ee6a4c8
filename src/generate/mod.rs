//! The generators, each a state machine, and the table that lists them.

use crate::progress::{Cancelled, Progress};
use crate::world::{Kind, Maze, Recipe};

pub(crate) struct Generator {
    pub(crate) name: &'static str,
    /// One sentence of 60 characters at most.
    pub(crate) summary: &'static str,
    pub(crate) kind: Kind,
    /// Whether `Recipe::loops` means anything to it.
    pub(crate) takes_loops: bool,
}

/// In menu order, Kruskal first.
pub(crate) static GENERATORS: &[&Generator] = &[];

impl Generator {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        GENERATORS.iter().copied().find(|generator| generator.name == name)
    }

    pub(crate) fn recipe(&self, size: crate::world::Size, seed: u64, loops: u8) -> Recipe {
        Recipe { generator: self.name.to_owned(), size, seed, loops: if self.takes_loops { loops } else { 0 } }
    }

    /// Makes the maze unwatched, on the current rayon pool. The maze carries the recipe.
    pub(crate) fn build(&self, _recipe: &Recipe, _progress: &Progress) -> Result<Maze, Cancelled> {
        todo!()
    }
}
