//! One maze that a program is tried on.

use rand::RngExt;

use super::grid_case::GridCase;
use super::input_format::{InputFormat, Material};
use super::road_case::RoadCase;
use crate::format::Format;
use crate::world::Maze;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum TestCase {
    Grid(GridCase),
    Roads(RoadCase),
}

impl TestCase {
    pub(super) fn maze(&self) -> Maze {
        match self {
            Self::Grid(grid) => grid.maze(),
            Self::Roads(roads) => roads.maze(),
        }
    }

    /// Its cells or nodes.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.cells(),
            Self::Roads(roads) => roads.node_count(),
        }
    }

    /// What the program is given.
    pub(super) fn text(&self, format: &InputFormat, ascii: bool) -> String {
        match self {
            Self::Roads(roads) => roads.csv(),
            Self::Grid(grid) if format.material == Material::Costs => grid.digits(),
            Self::Grid(grid) => {
                let bytes = Format::named(format.name).and_then(|writer| writer.write(&grid.maze(), ascii).ok());
                bytes.and_then(|bytes| String::from_utf8(bytes).ok()).expect("a format holds its own cases")
            }
        }
    }

    pub(super) fn mutated(&self, rng: &mut impl RngExt) -> Self {
        match self {
            Self::Grid(grid) => Self::Grid(grid.mutated(rng)),
            Self::Roads(roads) => Self::Roads(roads.mutated(rng)),
        }
    }

    /// The same problem, set out so that ties fall in other ways.
    pub(super) fn variants(&self, rng: &mut impl RngExt) -> Vec<Self> {
        match self {
            Self::Grid(grid) => grid.orientations().into_iter().map(Self::Grid).collect(),
            Self::Roads(roads) => (0..2).map(|_| Self::Roads(roads.reordered(rng))).collect(),
        }
    }

    /// Cases that are one step simpler, the boldest step first. Taking such steps must come to an end.
    pub(super) fn simplifications(&self) -> Vec<Self> {
        match self {
            Self::Grid(grid) => grid.smaller().into_iter().chain(grid.plainer()).map(Self::Grid).collect(),
            Self::Roads(roads) => roads.smaller().into_iter().chain(roads.plainer()).map(Self::Roads).collect(),
        }
    }
}
