//! The choices that change A* and its relatives.

use super::terrain::Ground;
use crate::world::{Maze, with_space};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Heuristic {
    #[default]
    Auto,
    Manhattan,
    Octile,
    Euclidean,
    Chebyshev,
    Zero,
}

impl Heuristic {
    pub(crate) const ALL: [Self; 6] =
        [Self::Auto, Self::Manhattan, Self::Octile, Self::Euclidean, Self::Chebyshev, Self::Zero];

    pub(crate) fn name(self) -> &'static str {
        ["auto", "manhattan", "octile", "euclidean", "chebyshev", "zero"][self as usize]
    }

    /// This one, or `closest` in place of `Auto`.
    #[inline]
    pub(super) fn or(self, closest: Self) -> Self {
        if self == Self::Auto { closest } else { self }
    }

    /// The cost of going `dx` across and `dy` down, given that of a straight and of a diagonal unit step.
    #[inline]
    pub(super) fn length(self, (dx, dy): (f64, f64), straight: f64, diagonal: f64) -> f64 {
        let (long, short) = (dx.max(dy), dx.min(dy));
        match self {
            Self::Manhattan => (dx + dy) * straight,
            Self::Octile => (long - short) * straight + short * diagonal,
            Self::Auto | Self::Euclidean => (dx * dx + dy * dy).sqrt() * straight,
            Self::Chebyshev => long * straight,
            Self::Zero => 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SearchOptions {
    pub(crate) heuristic: Heuristic,
    /// From 0 to `MAX_WEIGHT`.
    pub(crate) weight: f64,
}

impl Default for SearchOptions {
    fn default() -> Self {
        Self { heuristic: Heuristic::Auto, weight: 1.0 }
    }
}

impl SearchOptions {
    pub(crate) const MAX_WEIGHT: f64 = 100.0;

    /// Whether some move of this maze lowers the weighted estimate by more than the move costs.
    pub(crate) fn can_overestimate(&self, maze: &Maze) -> bool {
        self.weight * with_space!(maze.world(), space => space.steepness(self.heuristic)) > 1.0
    }
}
