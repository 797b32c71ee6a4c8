//! The way that a Rust program asks for a maze.

use super::{GenerateError, Generator};
use crate::progress::Progress;
use crate::world::{Cells, Mask, Maze, Shape, Size};

/// Makes a maze from a seed. A rectangle has its start at the top left and its goal at the bottom right.
///
/// The same size, seed and options give the same maze on every machine and in every release.
///
/// ```
/// use hedgerow::{Cells, Generator, Mask, MazeBuilder, Size, World};
///
/// let (columns, rows, seed) = (4, 3, 7);
/// let maze = MazeBuilder::new(Size::new(columns, rows)?, seed).build()?;
///
/// // Cells are numbered row by row, and a wall is the two cells that it parts.
/// let World::Walls(walls) = maze.world() else { unreachable!("Kruskal makes walls") };
/// assert_eq!(walls.pairs().collect::<Vec<_>>(), [(1, 2), (1, 5), (2, 3), (4, 8), (6, 7), (6, 10)]);
///
/// let braided = MazeBuilder::new(Size::new(40, 20)?, seed).generator(Generator::BACKTRACKER).loops(25).build()?;
/// assert_eq!(braided.goals(), [799]);
///
/// let heart = MazeBuilder::new(Size::new(30, 24)?, seed).cells(Cells::Hex).mask(Mask::HEART).build()?;
/// assert!(matches!(heart.world(), World::Shaped(_)) && heart.shortest_path().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct MazeBuilder {
    size: Size,
    seed: u64,
    generator: &'static Generator,
    loops: u8,
    shape: Shape,
}

impl MazeBuilder {
    /// A Kruskal rectangle of squares, with no loops.
    pub fn new(size: Size, seed: u64) -> Self {
        Self { size, seed, generator: Generator::KRUSKAL, loops: 0, shape: Shape::default() }
    }

    /// Chooses the generator.
    pub fn generator(self, generator: &'static Generator) -> Self {
        Self { generator, ..self }
    }

    /// Opens this percentage of a wall maze's dead ends.
    pub fn loops(self, percent: u8) -> Self {
        Self { loops: percent, ..self }
    }

    /// Chooses the shape of the cells. Rings are as many cells across as the size is wide.
    pub fn cells(mut self, cells: Cells) -> Self {
        self.shape.cells = cells;
        self
    }

    /// Keeps only the cells in a figure, and those of a corridor between any of its parts that do not touch.
    pub fn mask(mut self, mask: Mask) -> Self {
        self.shape.mask = Some(mask);
        self
    }

    /// Tries a crossing at this percentage of the inner cells. It needs square cells and Kruskal's algorithm.
    pub fn weave(mut self, percent: u8) -> Self {
        self.shape.weave = percent;
        self
    }

    /// Makes the maze. A large Kruskal maze is shared among the machine's cores.
    pub fn build(&self) -> Result<Maze, GenerateError> {
        let Self { size, seed, generator, loops, ref shape } = *self;
        match loops {
            101.. => Err(GenerateError::TooManyLoops(loops)),
            1.. if !generator.takes_loops => Err(GenerateError::LoopsDoNotApply(generator.name)),
            _ => {
                let built = generator.build(&generator.shaped_recipe(shape, size, seed, loops)?, &Progress::default());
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
        assert_eq!(builder().loops(101).build(), Err(GenerateError::TooManyLoops(101)));
        assert_eq!(
            builder().generator(Generator::CAVES).loops(1).build(),
            Err(GenerateError::LoopsDoNotApply("caves"))
        );
    }
}
