//! A row of the table of generators, and the ways to run one.

use std::any::Any;
use std::fmt;

use super::carving::Carving;
use super::journal::Journal;
use super::observer::{BuildObserver, Mark, Statistic};
use super::order::CarvingOrder;
use crate::progress::{Cancelled, Progress};
use crate::world::{Cells, Kind, Maze, Node, Recipe, Shape, ShapeError, Size, World};

/// A way to make a maze, such as [`Generator::PRIM`].
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub struct Generator {
    pub(crate) name: &'static str,
    /// One sentence of 60 characters at most.
    pub(crate) summary: &'static str,
    pub(crate) kind: Kind,
    /// Whether `Recipe::loops` means anything to it.
    pub(crate) takes_loops: bool,
    pub(super) shapes: Shapes,
    /// What is worth counting while it works, under labels of 13 characters at most.
    pub(crate) figures: &'static [(&'static str, Statistic)],
    /// Whether a build of this size records in about a second and 200 MB.
    pub(crate) is_watchable: fn(Size) -> bool,
    pub(super) watched: Make<Box<dyn BuildObserver>>,
    pub(super) unwatched: Make<()>,
}

type Make<W> = fn(&mut Carving<W>) -> Result<World, Cancelled>;

/// The shapes that a generator can carve.
#[derive(Clone, Copy)]
pub(super) enum Shapes {
    All,
    AllButWoven,
    /// Those made of whole rows or rings, in which every cell touches the one before.
    Rows,
    /// Only a plain rectangle of squares, for this reason.
    Plain(&'static str),
    /// It makes another kind of maze.
    NoWalls,
}

/// Why a [`MazeBuilder`](crate::MazeBuilder) cannot make what it was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// The share of dead ends to open is over 100.
    #[error("loops is a percentage of the dead ends, so {0} is too many; give 0 to 100")]
    TooManyLoops(u8),
    /// Loops were asked of this generator, which does not make a maze of thin walls.
    #[error("{0} has no dead ends to open; loops apply only to wall mazes")]
    LoopsDoNotApply(&'static str),
    /// The generator cannot carve the cells, the mask or the crossings.
    #[error("{generator} cannot make {what}, since {reason}; choose a generator that can, such as kruskal")]
    #[non_exhaustive]
    CannotCarve {
        /// Its name.
        generator: &'static str,
        /// What it cannot make.
        what: &'static str,
        /// Why not.
        reason: String,
    },
    /// No generator could make the shape at this size.
    #[error(transparent)]
    Shape(#[from] ShapeError),
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Generator {
    /// Its name on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether it can carve a shape, at some size.
    pub(crate) fn check(&self, shape: &Shape) -> Result<(), GenerateError> {
        shape.check()?;
        let (what, reason) = match (self.shapes, shape) {
            (Shapes::All, _) => return Ok(()),
            _ if shape.is_plain() => return Ok(()),
            (Shapes::NoWalls, _) => ("a shaped maze", format!("it makes a {}", self.kind.noun())),
            (_, Shape { weave: 1.., .. }) => {
                ("crossings", "it cannot begin from passages that are laid already".into())
            }
            (Shapes::Plain(reason), Shape { mask: Some(_), .. }) => ("a masked maze", reason.into()),
            (Shapes::Plain(reason), _) => (shape.cells.plural(), reason.into()),
            (Shapes::Rows, Shape { mask: Some(_), .. }) => ("a masked maze", "it needs whole rows".into()),
            (Shapes::Rows, Shape { cells: Cells::Triangle, .. }) => {
                ("triangles", "it needs a way up from every cell, and half of them have none".into())
            }
            _ => return Ok(()),
        };
        Err(GenerateError::CannotCarve { generator: self.name, what, reason })
    }

    /// The recipe of a maze of any shape, if there is one.
    pub(crate) fn shaped_recipe(
        &self,
        shape: &Shape,
        size: Size,
        seed: u64,
        loops: u8,
    ) -> Result<Recipe, GenerateError> {
        self.check(shape)?;
        let size = shape.true_size(size);
        Ok(Recipe { shape: shape.fitted(size)?, ..self.recipe(size, seed, loops) })
    }

    /// The recipe of a plain rectangle.
    pub(crate) fn recipe(&self, size: Size, seed: u64, loops: u8) -> Recipe {
        let loops = if self.takes_loops { loops } else { 0 };
        Recipe { generator: self.name.to_owned(), size, seed, loops, shape: Shape::default() }
    }

    /// What it calls the cells with each mark, where it counts them.
    pub(crate) fn mark_names(&self) -> Vec<(Mark, &'static str)> {
        let named = |&(name, figure)| if let Statistic::Marked(mark) = figure { Some((mark, name)) } else { None };
        self.figures.iter().filter_map(named).collect()
    }

    /// Makes the maze unwatched. The maze carries the recipe.
    pub(crate) fn build(&self, recipe: &Recipe, progress: &Progress) -> Result<Maze, Cancelled> {
        let world = (self.unwatched)(&mut Carving::new(recipe, progress))?;
        let (start, goal) = match &world {
            World::Shaped(shaped) => shaped.usual_ends(),
            _ => (0, world.node_count() as Node - 1),
        };
        let maze = Maze::new(world, start, vec![goal]).expect("every generator leaves its ends open");
        Ok(maze.with_recipe(recipe.clone()))
    }

    /// Makes the same world step by step, and keeps every step.
    pub(crate) fn record(&self, recipe: &Recipe, progress: &Progress) -> Result<(World, Journal), Cancelled> {
        self.observe(recipe, progress, Journal::new)
    }

    /// Makes the same world again, to learn each node's place from 1 in the order of carving; 0 if it never changed.
    pub(crate) fn carving_order(&self, recipe: &Recipe, progress: &Progress) -> Result<Vec<u32>, Cancelled> {
        Ok(self.observe(recipe, progress, CarvingOrder::new)?.1.places)
    }

    /// The observer is made for a number of nodes. It is boxed, so that each generator is compiled once for all of them.
    pub(super) fn observe<O: BuildObserver>(
        &self,
        recipe: &Recipe,
        progress: &Progress,
        observer: impl FnOnce(usize) -> O,
    ) -> Result<(World, O), Cancelled> {
        let carving = Carving::new(recipe, progress);
        let observer: Box<dyn BuildObserver> = Box::new(observer(carving.cells.len()));
        let mut carving = carving.watched_by(observer);
        let world = (self.watched)(&mut carving)?;
        let observer: Box<dyn Any> = carving.observer;
        Ok((world, *observer.downcast().expect("a generator keeps the observer that it is given")))
    }
}

impl PartialEq for Generator {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Generator {}

impl fmt::Debug for Generator {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}

/// The `is_watchable` of a generator whose work follows the number of cells.
pub(super) fn up_to<const CELLS: usize>(size: Size) -> bool {
    size.cells() <= CELLS
}
