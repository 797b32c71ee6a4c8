//! What all the mazes for one program have in common.

use crate::world::Direction;

/// What the mazes of a format are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Material {
    Blocks,
    Costs,
    Walls,
    Jumps,
    Roads,
}

/// What a program may take for granted of its mazes.
#[derive(Clone, Debug)]
pub(super) struct Promises {
    pub(super) material: Material,
    pub(super) is_square: bool,
    /// The sides of the grid that the start, and the goal, always lie along. Two make a corner.
    pub(super) sides: [Vec<Direction>; 2],
    /// Whether there are no walls among the costs, or no zeros among the jumps.
    pub(super) is_all_open: bool,
    /// Whether every jump has one digit, or every road the weight 1.
    pub(super) has_small_numbers: bool,
}

impl Promises {
    pub(super) fn none(material: Material) -> Self {
        Self {
            material,
            is_square: false,
            sides: [Vec::new(), Vec::new()],
            is_all_open: false,
            has_small_numbers: false,
        }
    }
}
