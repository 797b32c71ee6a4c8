//! One maze that a program is tried on.

use rand::RngExt;

use super::grid_case::GridCase;
use super::promises::Promises;
use super::road_case::{Naming, RoadCase};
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
            Self::Roads(roads) => roads.maze_with(Naming::Words, false),
        }
    }

    /// Its cells or nodes.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Grid(grid) => grid.cells(),
            Self::Roads(roads) => roads.node_count(),
        }
    }

    /// Changed as little as will keep the promises. None if its two ends then meet.
    pub(super) fn keeping(&self, promises: &Promises) -> Option<Self> {
        match self {
            Self::Grid(grid) => grid.keeping(promises).map(Self::Grid),
            Self::Roads(roads) if promises.has_small_numbers => Some(Self::Roads(roads.unweighted())),
            Self::Roads(_) => Some(self.clone()),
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
    pub(super) fn simplifications(&self, promises: &Promises) -> Vec<Self> {
        let all: Vec<Self> = match self {
            Self::Grid(grid) => {
                grid.smaller(promises.is_square).into_iter().chain(grid.plainer()).map(Self::Grid).collect()
            }
            Self::Roads(roads) => roads.smaller().into_iter().chain(roads.plainer()).map(Self::Roads).collect(),
        };
        all.iter().filter_map(|case| case.keeping(promises)).filter(|case| case != self).collect()
    }
}
