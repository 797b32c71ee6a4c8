use std::marker::PhantomData;

use super::entry::Entry;
use crate::collections::MinHeap;
use crate::world::Cost;

const BUCKETS: u64 = 64;
/// How far down the stack a new entry may be slid before the heap is the cheaper home.
const SLIDE: usize = 16;
/// A bucket that grew past this many entries gives its memory back.
const KEPT: usize = 1 << 14;
const FIRST_ROOM: usize = 32;

/// A priority queue that is exact for any keys, and fastest when each new key is a little above the last one taken.
///
/// A key is the `Cost::key` of a `C`. Such keys wait unsorted in a ring of buckets, and a bucket is sorted when its
/// turn comes. A heap takes the rest.
#[derive(Clone, Debug)]
pub(in crate::search) struct BucketQueue<C> {
    /// A bucket is `2^shift` wide, which for a whole cost is at least 1.
    shift: i32,
    /// `2^-shift`.
    scale: f64,
    /// Without sorting, entries of one bucket come out in any order.
    sorts: bool,
    current: u64,
    /// Entries of the current bucket or below, the lowest last.
    stack: Vec<Entry>,
    /// The buckets after the current one, each at its number modulo `BUCKETS`.
    ring: Box<[Vec<Entry>; BUCKETS as usize]>,
    /// A bit for each bucket of the ring that holds something.
    occupied: u64,
    misfits: MinHeap<Entry>,
    /// Empty buckets, whose memory the next to be filled take over.
    spare: Vec<Vec<Entry>>,
    /// Room for sorting.
    halves: Vec<u64>,
    cost: PhantomData<C>,
}

impl<C: Cost> BucketQueue<C> {
    pub(in crate::search) fn new() -> Self {
        Self {
            shift: 0,
            scale: 1.0,
            sorts: true,
            current: 0,
            stack: Vec::new(),
            ring: Box::new([const { Vec::new() }; BUCKETS as usize]),
            occupied: 0,
            misfits: MinHeap::new(),
            spare: Vec::new(),
            halves: Vec::new(),
            cost: PhantomData,
        }
    }

    /// A queue for Dijkstra's algorithm where only the distances matter. Nothing in a bucket narrower than the cheapest
    /// move can improve anything else in it, so no bucket needs sorting.
    pub(in crate::search) fn for_distances(cheapest: f64, dearest: f64) -> Self {
        let mut queue = Self::new();
        queue.reset(dearest);
        if 1.0 / queue.scale <= cheapest {
            queue.set_shift(cheapest.log2().floor());
            queue.sorts = 1.0 / queue.scale > cheapest;
        }
        queue
    }

    /// Empties it, for costs that are seldom more than `span` above the last one taken.
    pub(in crate::search) fn reset(&mut self, span: f64) {
        self.stack.clear();
        while self.occupied != 0 {
            self.ring[self.occupied.trailing_zeros() as usize].clear();
            self.occupied &= self.occupied - 1;
        }
        self.misfits.clear();
        self.current = 0;
        self.set_shift((span / (BUCKETS - 1) as f64).log2().ceil());
    }

    fn set_shift(&mut self, shift: f64) {
        self.shift = if C::IS_WHOLE { (shift as i32).clamp(0, 63) } else { (shift as i32).clamp(-500, 500) };
        self.scale = 0.5f64.powi(self.shift);
    }

    #[inline(always)]
    fn bucket(&self, entry: Entry) -> u64 {
        if C::IS_WHOLE { entry.key() >> self.shift } else { (f64::from_bits(entry.key()) * self.scale) as i64 as u64 }
    }

    #[inline(always)]
    pub(in crate::search) fn insert(&mut self, entry: Entry) {
        let bucket = self.bucket(entry);
        if bucket <= self.current {
            if self.stack.last().is_none_or(|&top| entry <= top) {
                self.stack.push(entry);
            } else {
                self.slide_in(entry);
            }
        } else if bucket - self.current < BUCKETS {
            let waiting = &mut self.ring[(bucket % BUCKETS) as usize];
            if waiting.capacity() == 0 {
                *waiting = self.spare.pop().unwrap_or_else(|| Vec::with_capacity(FIRST_ROOM));
            }
            waiting.push(entry);
            self.occupied |= 1 << (bucket % BUCKETS);
        } else {
            self.misfits.insert(entry);
        }
    }

    #[inline(always)]
    pub(in crate::search) fn extract_min(&mut self) -> Option<Entry> {
        if self.stack.is_empty() {
            self.advance();
        }
        match self.misfits.get_min() {
            Some(misfit) if self.stack.last().is_none_or(|top| misfit < top) => self.misfits.extract_min(),
            _ => self.stack.pop(),
        }
    }

    fn slide_in(&mut self, entry: Entry) {
        if self.stack.len().checked_sub(SLIDE).is_some_and(|deep| self.stack[deep] < entry) {
            return self.misfits.insert(entry);
        }
        let mut place = self.stack.len();
        self.stack.push(entry);
        while place > 0 && self.stack[place - 1] < entry {
            self.stack[place] = self.stack[place - 1];
            place -= 1;
        }
        self.stack[place] = entry;
    }

    fn sort_stack(&mut self) {
        if !C::IS_WHOLE || self.shift > 0 {
            return self.stack.sort_unstable_by(|a, b| b.cmp(a));
        }
        // The keys are all the same, and the other halves sort twice as fast without them.
        self.halves.clear();
        self.halves.extend(self.stack.iter().map(|entry| entry.bits() as u64));
        self.halves.sort_unstable();
        for (entry, &half) in self.stack.iter_mut().rev().zip(&self.halves) {
            *entry = Entry::new(entry.key(), (half >> 32) as u32, half as u32);
        }
    }

    /// Moves on to the bucket of the lowest entry.
    fn advance(&mut self) {
        let ahead = self.occupied.rotate_right((self.current % BUCKETS) as u32).trailing_zeros();
        let next = (self.occupied != 0).then(|| self.current + u64::from(ahead));
        let misfit = self.misfits.get_min().map(|&entry| self.bucket(entry));
        match (next, misfit) {
            (Some(next), _) if misfit.is_none_or(|misfit| next <= misfit) => {
                let slot = (next % BUCKETS) as usize;
                let emptied = std::mem::replace(&mut self.stack, std::mem::take(&mut self.ring[slot]));
                self.spare.extend((1..=KEPT).contains(&emptied.capacity()).then_some(emptied));
                if self.sorts {
                    self.sort_stack();
                }
                self.occupied &= !(1 << slot);
                self.current = next;
            }
            (_, Some(misfit)) => self.current = self.current.max(misfit),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;

    fn agrees_with_a_heap<C: Cost>(key_of: fn(u64) -> u64) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for (span, spread, fall) in
            [(0, 3, 0), (60, 60, 0), (5000, 4000, 0), (60, 9000, 0), (900, 900, 700), (9, u64::MAX, 0)]
        {
            let (mut queue, mut heap, mut last) = (BucketQueue::<C>::new(), MinHeap::new(), 0u64);
            for item in 0..30_000 {
                if item % 9000 == 0 {
                    queue.reset(span.into());
                    heap.clear();
                }
                for _ in 0..random.next_u64() % if item % 3000 < 2000 { 4 } else { 2 } {
                    let cost = last.saturating_add(random.next_u64() % spread).saturating_sub(fall);
                    let entry = Entry::new(key_of(cost), random.next_u32() % 4, item);
                    queue.insert(entry);
                    heap.insert((entry, cost));
                }
                let lowest = heap.extract_min();
                assert_eq!(queue.extract_min(), lowest.map(|(entry, _)| entry));
                last = lowest.map_or(last, |(_, cost)| cost);
            }
        }
    }

    #[test]
    fn it_agrees_with_a_heap_on_rising_falling_and_scattered_keys() {
        agrees_with_a_heap::<u64>(|cost| cost);
        agrees_with_a_heap::<f64>(|cost| (cost as f64 / 3.0).to_bits());
    }
}
