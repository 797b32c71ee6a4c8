//! All the randomness that generators use. A seed's maze rests on every line here, so none may change.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

use crate::world::Direction;

#[derive(Clone)]
pub(super) struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// An independent stream, for a pass that cannot borrow this one.
    pub(super) fn fork(&mut self) -> Self {
        Self::new(self.0.next_u64())
    }

    /// The top 32 bits of the next draw.
    #[inline]
    pub(super) fn weight(&mut self) -> u32 {
        (self.0.next_u64() >> 32) as u32
    }

    /// A number in `0..bound`, from one draw. No outcome's chance is off by more than 2^-64.
    #[inline]
    pub(super) fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u32
    }

    /// True `times` in `out_of`.
    #[inline]
    pub(super) fn chance(&mut self, times: u32, out_of: u32) -> bool {
        self.below(out_of) < times
    }

    /// One of the `Direction::bit`s in `sides`; none, and no draw, if there are none.
    #[inline]
    pub(super) fn side(&mut self, sides: u8) -> Option<Direction> {
        (sides != 0).then(|| {
            let (count, bits) = &SET_BITS[usize::from(sides)];
            Direction::numbered(bits >> (4 * self.below(*count)))
        })
    }

    /// Fisher and Yates's shuffle.
    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        // A copy can stay in registers.
        let mut rng = self.clone();
        for last in 1..items.len() {
            items.swap(last, rng.below(last as u32 + 1) as usize);
        }
        *self = rng;
    }
}

/// For each byte, how many bits are set, and their numbers from the lowest, in four bits each.
static SET_BITS: [(u32, u32); 256] = {
    let mut table = [(0, 0); 256];
    let mut byte = 1;
    while byte < table.len() {
        let (count, bits) = table[byte & (byte - 1)];
        table[byte] = (count + 1, bits << 4 | byte.trailing_zeros());
        byte += 1;
    }
    table
};
