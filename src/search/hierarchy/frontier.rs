//! The nodes that a query has reached and not yet expanded.

/// A set of numbers that gives up its lowest first, where none is added below the last one taken.
pub(super) struct RisingSet {
    bits: Vec<u64>,
    /// A bit for each word of `bits` that is not 0.
    summary: Vec<u64>,
    /// The words of `summary` before this one are 0.
    cursor: usize,
}

impl RisingSet {
    pub(super) fn new(limit: usize) -> Self {
        let words = limit.div_ceil(64);
        Self { bits: vec![0; words], summary: vec![0; words.div_ceil(64)], cursor: 0 }
    }

    /// Empties it, so that any number may be added again.
    pub(super) fn clear(&mut self) {
        while self.pop().is_some() {}
        self.cursor = 0;
    }

    /// Does nothing unless it `is_added`, but without a branch.
    #[inline(always)]
    pub(super) fn add_if(&mut self, is_added: bool, number: usize) {
        self.bits[number / 64] |= u64::from(is_added) << (number % 64);
        self.summary[number / 4096] |= u64::from(is_added) << (number / 64 % 64);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<usize> {
        while *self.summary.get(self.cursor)? == 0 {
            self.cursor += 1;
        }
        let summary = &mut self.summary[self.cursor];
        let index = self.cursor * 64 + summary.trailing_zeros() as usize;
        let word = &mut self.bits[index];
        let number = index * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        *summary &= *summary - u64::from(*word == 0);
        Some(number)
    }
}
