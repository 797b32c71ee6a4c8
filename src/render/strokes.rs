//! The box-drawing characters of each wall style, and of the routes that run between such walls.

use super::{Role, WallStyle};
use crate::world::{Direction, junction};

/// Indexed by `Direction::bit`s.
const HEAVY: [char; 16] = [' ', '╹', '╺', '┗', '╻', '┃', '┏', '┣', '╸', '┛', '━', '┻', '┓', '┫', '┳', '╋'];
const DOUBLE: [char; 16] = [' ', '║', '═', '╚', '║', '║', '╔', '╠', '═', '╝', '═', '╩', '╗', '╣', '╦', '╬'];

impl WallStyle {
    /// The character with an arm for each `Direction::bit` in `arms`, which are straight and at least one.
    pub(super) fn glyph(self, arms: u8) -> char {
        match (self, junction(arms)) {
            (Self::Rounded, '┌') => '╭',
            (Self::Rounded, '┐') => '╮',
            (Self::Rounded, '└') => '╰',
            (Self::Rounded, '┘') => '╯',
            (Self::Light | Self::Rounded, light) => light,
            (Self::Heavy, _) => HEAVY[usize::from(arms)],
            (Self::Double, _) => DOUBLE[usize::from(arms)],
            // Half a row is as thick as a whole column.
            (Self::Solid, _) if arms & Direction::North.bit() == 0 => '▄',
            (Self::Solid, _) => '█',
        }
    }

    /// The line of a route among these walls. It is never their own, so the two differ without colour.
    pub(super) fn for_route(self, role: Role) -> Self {
        match if role == Role::Path { Self::Heavy } else { Self::Double } {
            usual if usual == self => Self::Rounded,
            usual => usual,
        }
    }
}
