//! A row of the table of generators, and the ways to run one.

use std::any::Any;

use super::carving::Carving;
use super::journal::Journal;
use super::observer::{BuildObserver, Mark, Statistic};
use super::order::CarvingOrder;
use crate::progress::{Cancelled, Progress};
use crate::world::{Kind, Maze, Node, Recipe, Size, World};

pub(crate) struct Generator {
    pub(crate) name: &'static str,
    /// One sentence of 60 characters at most.
    pub(crate) summary: &'static str,
    pub(crate) kind: Kind,
    /// Whether `Recipe::loops` means anything to it.
    pub(crate) takes_loops: bool,
    /// What is worth counting while it works, under labels of 13 characters at most.
    pub(crate) figures: &'static [(&'static str, Statistic)],
    /// Whether a build of this size records in about a second and 200 MB.
    pub(crate) is_watchable: fn(Size) -> bool,
    pub(super) watched: Make<Box<dyn BuildObserver>>,
    pub(super) unwatched: Make<()>,
}

type Make<W> = fn(&mut Carving<W>) -> Result<World, Cancelled>;

impl Generator {
    pub(crate) fn recipe(&self, size: Size, seed: u64, loops: u8) -> Recipe {
        Recipe { generator: self.name.to_owned(), size, seed, loops: if self.takes_loops { loops } else { 0 } }
    }

    /// What it calls the cells with each mark, where it counts them.
    pub(crate) fn mark_names(&self) -> Vec<(Mark, &'static str)> {
        let named = |&(name, figure)| if let Statistic::Marked(mark) = figure { Some((mark, name)) } else { None };
        self.figures.iter().filter_map(named).collect()
    }

    /// Makes the maze unwatched, on the current rayon pool. The maze carries the recipe.
    pub(crate) fn build(&self, recipe: &Recipe, progress: &Progress) -> Result<Maze, Cancelled> {
        let world = (self.unwatched)(&mut Carving::new(recipe, progress, ()))?;
        let goal = world.node_count() as Node - 1;
        let maze = Maze::new(world, 0, vec![goal]).expect("every generator leaves its first and last node open");
        Ok(maze.with_recipe(recipe.clone()))
    }

    /// Makes the same world step by step, and keeps every step.
    pub(crate) fn record(&self, recipe: &Recipe, progress: &Progress) -> Result<(World, Journal), Cancelled> {
        self.observe(recipe, progress, Journal::new(recipe.size))
    }

    /// Makes the same world again, to learn each node's place from 1 in the order of carving; 0 if it never changed.
    pub(crate) fn carving_order(&self, recipe: &Recipe, progress: &Progress) -> Result<Vec<u32>, Cancelled> {
        Ok(self.observe(recipe, progress, CarvingOrder::new(recipe.size))?.1.places)
    }

    /// The observer is boxed, so that each generator is compiled once for all of them.
    pub(super) fn observe<O: BuildObserver>(
        &self,
        recipe: &Recipe,
        progress: &Progress,
        observer: O,
    ) -> Result<(World, O), Cancelled> {
        let mut carving = Carving::new(recipe, progress, Box::new(observer) as Box<dyn BuildObserver>);
        let world = (self.watched)(&mut carving)?;
        let observer: Box<dyn Any> = carving.observer;
        Ok((world, *observer.downcast().expect("a generator keeps the observer that it is given")))
    }
}

/// The `is_watchable` of a generator whose work follows the number of cells.
pub(super) fn up_to<const CELLS: usize>(size: Size) -> bool {
    size.cells() <= CELLS
}
