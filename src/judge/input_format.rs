//! The shapes in which a program can be given its maze.

use super::like::{GridTemplate, RoadTemplate};
use super::problem::{Category, Problem};
use super::promises::{Material, Promises};
use super::suite::suite;
use super::test_case::TestCase;
use crate::format::Format;
use crate::world::Diagonal;

#[derive(Debug)]
pub(crate) struct InputFormat {
    /// Also that of the format that reads it.
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    extension: &'static str,
    pub(super) material: Material,
}

pub(crate) static INPUT_FORMATS: [InputFormat; 6] = [
    row("blocks", "rows of #, ., S and G; no outer wall is promised", "txt", Material::Blocks),
    row("costs", "the same, with a digit from 1 to 9 for each floor tile", "txt", Material::Costs),
    row("edges", "CSV under from,to,weight: two-way roads, from S to G", "csv", Material::Roads),
    row("jumps", "a number maze: its side, then a number on each line", "txt", Material::Jumps),
    row("wall-list", "JSON with the size and each wall as two cells", "json", Material::Walls),
    row("lines", "thin walls drawn with lines; +---+ with --ascii", "txt", Material::Walls),
];

const fn row(name: &'static str, summary: &'static str, extension: &'static str, material: Material) -> InputFormat {
    InputFormat { name, summary, extension, material }
}

pub(super) enum Writer {
    Format { format: &'static Format, ascii: bool },
    Grid(GridTemplate),
    Roads(RoadTemplate),
}

/// How every maze is written for a program: in one of `INPUT_FORMATS`, or like a sample.
pub(crate) struct Layout {
    pub(super) name: &'static str,
    pub(super) extension: String,
    pub(super) promises: Promises,
    pub(super) writer: Writer,
    pub(super) diagonal: Diagonal,
}

impl Layout {
    pub(crate) fn of(input: &InputFormat, ascii: bool, diagonal: Diagonal) -> Self {
        // The writers of these two add what a beginner's program would trip over: a header, and quotes.
        let writer = match input.material {
            Material::Costs => Writer::Grid(GridTemplate::digits()),
            Material::Roads => Writer::Roads(RoadTemplate::csv()),
            _ => Writer::Format { format: Format::named(input.name).expect("each input is a format"), ascii },
        };
        let (extension, promises) = (input.extension.to_owned(), Promises::none(input.material));
        Self { name: input.name, extension, promises, writer, diagonal }
    }

    /// `count` different mazes, the smallest first.
    pub(crate) fn problems(&self, count: usize, seed: u64) -> Vec<Problem> {
        suite(&self.promises, count, seed).into_iter().map(|case| self.pose(case)).collect()
    }

    pub(super) fn pose(&self, case: TestCase) -> Problem {
        let (mut maze, input) = match (&self.writer, &case) {
            (Writer::Grid(template), TestCase::Grid(grid)) => template.write(grid),
            (Writer::Roads(template), TestCase::Roads(roads)) => template.write(roads),
            (Writer::Format { format, ascii }, _) => {
                let maze = case.maze();
                let bytes = format.write(&maze, *ascii).expect("a format holds its own cases");
                (maze, String::from_utf8_lossy(&bytes).into_owned())
            }
            _ => unreachable!("a case is made of its layout's material"),
        };
        maze.set_diagonal(self.diagonal);
        let (extension, name) = (self.extension.clone(), self.name.to_owned());
        Problem { category: Category::of(&maze), maze, input: input.into_bytes(), extension, name, case: Some(case) }
    }
}
