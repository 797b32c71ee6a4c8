//! Jump points as bits, laid out so that a scan in one direction reads 64 tiles at a time.

use crate::world::{Direction, Size};

/// A bit for each tile, in the order that scans in one straight direction meet them.
#[derive(Clone)]
pub(super) struct Lanes {
    words: Vec<u64>,
    /// A tile's bit is at `origin + x * across + y * down`.
    origin: i64,
    across: i64,
    down: i64,
}

impl Lanes {
    pub(super) fn new(size: Size, way: Direction) -> Self {
        let (dx, dy) = way.offset();
        let (across, down) =
            if dy == 0 { (dx, dx * i64::from(size.width())) } else { (dy * i64::from(size.height()), dy) };
        let origin = if dx + dy < 0 { size.last().into() } else { 0 };
        Self { words: vec![0; size.cells() / 64 + 2], origin, across, down }
    }

    #[inline(always)]
    fn place(&self, (x, y): (u32, u32)) -> usize {
        (self.origin + i64::from(x) * self.across + i64::from(y) * self.down) as usize
    }

    /// Sets a tile's bit, and gives what it was.
    #[inline]
    pub(super) fn replace(&mut self, position: (u32, u32), is_jump_point: bool) -> bool {
        let place = self.place(position);
        let word = &mut self.words[place / 64];
        let bit = 1 << (place % 64);
        let was = *word & bit != 0;
        *word = if is_jump_point { *word | bit } else { *word & !bit };
        was
    }

    /// How far it is from a tile to the next jump point, of which there must be one.
    #[inline(always)]
    pub(super) fn scan(&self, position: (u32, u32)) -> u32 {
        let from = self.place(position);
        let mut place = from + 1;
        loop {
            let (low, high) = (self.words[place / 64], self.words[place / 64 + 1]);
            let ahead = ((u128::from(high) << 64 | u128::from(low)) >> (place % 64)) as u64;
            if ahead != 0 {
                return (place - from) as u32 + ahead.trailing_zeros();
            }
            place += 64;
        }
    }
}
