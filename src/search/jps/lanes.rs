//! A tile map as bits, laid out so that a scan in one direction reads 64 tiles at a time.

use crate::world::Diagonal;

/// Bits in which each line of tiles follows the last, with a blocked tile between them and a blocked margin all round.
pub(super) struct Bitmap {
    words: Vec<u64>,
    /// From a tile to the one beside it in the next line.
    stride: usize,
}

impl Bitmap {
    pub(super) fn new(lines: u32, length: u32) -> Self {
        let stride = length as usize + 1;
        Self { words: vec![0; (stride * lines as usize + 2 * margin(stride)).div_ceil(64)], stride }
    }

    /// The place of the first tile, and the step to the next line.
    pub(super) fn layout(&self) -> (usize, usize) {
        (margin(self.stride), self.stride)
    }

    /// The place of the last bit, which is where the first one goes in `reversed`.
    pub(super) fn last(&self) -> usize {
        self.words.len() * 64 - 1
    }

    #[inline]
    pub(super) fn set(&mut self, place: usize, is_open: bool) {
        self.words[place / 64] |= u64::from(is_open) << (place % 64);
    }

    pub(super) fn reversed(&self) -> Self {
        Self { words: self.words.iter().rev().map(|word| word.reverse_bits()).collect(), stride: self.stride }
    }

    fn window(&self, place: usize) -> u64 {
        join(self.words[place / 64], self.words[place / 64 + 1], place)
    }
}

/// Room to read a window of the line beside any word that holds a tile.
fn margin(stride: usize) -> usize {
    stride + 256
}

/// The 64 bits from `place` on, out of the word that holds it and the next.
#[inline(always)]
fn join(low: u64, high: u64, place: usize) -> u64 {
    ((u128::from(high) << 64 | u128::from(low)) >> (place % 64)) as u64
}

/// What stops a scan, for 64 tiles.
#[derive(Clone, Copy)]
struct Word {
    /// Walls and jump points.
    stops: u64,
    jump_points: u64,
}

/// The map as a scan in one direction meets it.
pub(super) struct Lanes {
    words: Vec<Word>,
    /// Words as they were before a goal was marked in them.
    saved: Vec<(usize, Word)>,
}

impl Lanes {
    pub(super) fn new(open: &Bitmap, diagonal: Diagonal) -> Self {
        let word = |(index, &here): (usize, &u64)| {
            let place = index * 64;
            // A path may have to turn where an obstacle in the line beside it ends.
            let forced = |side: usize| match diagonal {
                Diagonal::Cut => !open.window(side) & open.window(side + 1) & open.window(place + 1),
                _ => !open.window(side - 1) & open.window(side),
            };
            let jump_points =
                if here == 0 { 0 } else { here & (forced(place - open.stride) | forced(place + open.stride)) };
            Word { stops: !here | jump_points, jump_points }
        };
        Self { words: open.words.iter().enumerate().map(word).collect(), saved: Vec::new() }
    }

    /// Makes jump points of these open tiles, in place of those of the last call.
    pub(super) fn mark_goals(&mut self, places: impl Iterator<Item = usize>) {
        while let Some((index, word)) = self.saved.pop() {
            self.words[index] = word;
        }
        for place in places {
            let word = &mut self.words[place / 64];
            self.saved.push((place / 64, *word));
            word.stops |= 1 << (place % 64);
            word.jump_points |= 1 << (place % 64);
        }
    }

    /// How far it is from a tile to the next jump point, unless a wall comes first.
    #[inline(always)]
    pub(super) fn scan(&self, from: usize) -> Option<u32> {
        let mut place = from + 1;
        loop {
            let (low, high) = (self.words[place / 64], self.words[place / 64 + 1]);
            let stops = join(low.stops, high.stops, place);
            if stops != 0 {
                let ahead = stops.trailing_zeros();
                let is_jump_point = join(low.jump_points, high.jump_points, place) >> ahead & 1 != 0;
                return is_jump_point.then_some((place - from) as u32 + ahead);
            }
            place += 64;
        }
    }
}
