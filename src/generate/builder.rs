//! The way that a Rust program asks for a maze.

use super::{GENERATORS, Generator};
use crate::progress::Progress;
use crate::words;
use crate::world::{Maze, Size};

/// Makes a maze from a seed, with its start at the top left and its goal at the bottom right.
///
/// The same size, seed and options give the same maze on every machine and in every release.
///
/// ```
/// use hedgerow::{MazeBuilder, Size, World};
///
/// let (columns, rows, seed) = (4, 3, 7);
/// let maze = MazeBuilder::new(Size::new(columns, rows)?, seed).build()?;
///
/// // Cells are numbered row by row, and a wall is the two cells that it parts.
/// let World::Walls(walls) = maze.world() else { unreachable!("Kruskal makes walls") };
/// assert_eq!(walls.pairs().collect::<Vec<_>>(), [(1, 2), (1, 5), (2, 3), (4, 8), (6, 7), (6, 10)]);
///
/// let braided = MazeBuilder::new(Size::new(40, 20)?, seed).generator("backtracker").loops(25).build()?;
/// assert_eq!(braided.goals(), [799]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct MazeBuilder {
    size: Size,
    seed: u64,
    generator: String,
    loops: u8,
}

/// Why a [`MazeBuilder`] cannot make what it was asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No generator has this name.
    #[error("there is no generator called {}; choose from {}", words::printable(.0), names())]
    UnknownGenerator(String),
    /// The share of dead ends to open is over 100.
    #[error("loops is a percentage of the dead ends, so {0} is too many; give 0 to 100")]
    TooManyLoops(u8),
    /// Loops were asked of this generator, which does not make a maze of thin walls.
    #[error("{0} has no dead ends to open; loops apply only to wall mazes")]
    LoopsDoNotApply(&'static str),
}

fn names() -> String {
    GENERATORS.iter().map(|generator| generator.name).collect::<Vec<_>>().join(", ")
}

impl MazeBuilder {
    /// A Kruskal maze with no loops.
    pub fn new(size: Size, seed: u64) -> Self {
        Self { size, seed, generator: GENERATORS[0].name.to_owned(), loops: 0 }
    }

    /// Chooses the generator by its name on the command line, such as `prim`, `caves`, `numbers` or `town`.
    pub fn generator(self, name: &str) -> Self {
        Self { generator: name.to_owned(), ..self }
    }

    /// Opens this percentage of a wall maze's dead ends.
    pub fn loops(self, percent: u8) -> Self {
        Self { loops: percent, ..self }
    }

    /// Makes the maze. A large Kruskal maze is shared among the threads of the current rayon pool.
    pub fn build(&self) -> Result<Maze, GenerateError> {
        let unknown = || GenerateError::UnknownGenerator(self.generator.clone());
        let generator = Generator::named(&self.generator).ok_or_else(unknown)?;
        match self.loops {
            101.. => Err(GenerateError::TooManyLoops(self.loops)),
            1.. if !generator.takes_loops => Err(GenerateError::LoopsDoNotApply(generator.name)),
            loops => {
                let built = generator.build(&generator.recipe(self.size, self.seed, loops), &Progress::default());
                Ok(built.expect("nobody else holds the progress, so nobody cancels it"))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bad_options_are_errors_that_name_the_cause() {
        let builder = || MazeBuilder::new(Size::new(3, 3).unwrap(), 1);
        let unknown = builder().generator("prims").build().unwrap_err();
        assert_eq!(unknown, GenerateError::UnknownGenerator("prims".to_owned()));
        assert!(unknown.to_string().starts_with("there is no generator called prims; choose from kruskal, prim, "));
        assert_eq!(builder().loops(101).build(), Err(GenerateError::TooManyLoops(101)));
        assert_eq!(builder().generator("caves").loops(1).build(), Err(GenerateError::LoopsDoNotApply("caves")));
    }
}
