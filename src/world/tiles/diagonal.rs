use crate::world::Direction;

/// Whether a tile map allows diagonal moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagonal {
    /// Only up, down, left and right.
    #[default]
    Never,
    /// When both tiles beside the move are open.
    Clear,
    /// When at least one tile beside the move is open.
    Cut,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Diagonal {
    pub(crate) const ALL: [Self; 3] = [Self::Never, Self::Clear, Self::Cut];

    pub(crate) fn name(self) -> &'static str {
        ["never", "clear", "cut"][self as usize]
    }

    /// A `Direction::bit` for each move from a tile. `open` gives 1 for an open tile at an offset from it, and else 0.
    #[inline(always)]
    pub(super) fn legal_moves(self, open: impl Fn((i64, i64)) -> u8) -> u8 {
        let mut near = 0;
        for way in Direction::ALL {
            near |= open(way.offset()) * way.bit();
        }
        // Each diagonal, four bits up, lies between a straight way and the next one clockwise.
        let (straight, clockwise) = (near & 15, (near & 15) >> 1 | (near & 1) << 3);
        let diagonals = match self {
            Self::Never => 0,
            Self::Clear => straight & clockwise,
            Self::Cut => straight | clockwise,
        };
        open((0, 0)) * (near & (15 | diagonals << 4))
    }
}
