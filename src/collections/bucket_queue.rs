use super::MinHeap;

/// An item in a `BucketQueue`, packed so that one comparison orders by key, then tie, then item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Entry(u128);

impl Entry {
    #[inline]
    pub(crate) fn new(key: u64, tie: u32, item: u32) -> Self {
        Self(u128::from(key) << 64 | u128::from(tie) << 32 | u128::from(item))
    }

    #[inline]
    pub(crate) fn key(self) -> u64 {
        (self.0 >> 64) as u64
    }

    #[inline]
    pub(crate) fn tie(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline]
    pub(crate) fn item(self) -> u32 {
        self.0 as u32
    }
}

const BUCKETS: u64 = 64;
/// How far down the stack a new entry may be slid before the heap is the cheaper home.
const SLIDE: usize = 16;
/// A bucket that grew past this many entries gives its memory back.
const KEPT: usize = 1 << 14;

/// A priority queue that is exact for any keys, and fastest when each new key is a little above the last one taken.
///
/// Such keys wait unsorted in a ring of buckets, and a bucket is sorted when its turn comes. A heap takes the rest.
#[derive(Clone, Debug)]
pub(crate) struct BucketQueue {
    /// A key's bucket is `key >> shift`.
    shift: u32,
    current: u64,
    /// Entries of the current bucket or below, the lowest last.
    stack: Vec<Entry>,
    /// The buckets after the current one, each at its number modulo `BUCKETS`.
    ring: Box<[Vec<Entry>; BUCKETS as usize]>,
    /// A bit for each bucket of the ring that holds something.
    occupied: u64,
    misfits: MinHeap<Entry>,
    /// Room for sorting.
    halves: Vec<u64>,
}

impl BucketQueue {
    /// A queue for keys that are seldom more than `reach` above the last one taken.
    pub(crate) fn new(reach: u64) -> Self {
        Self {
            shift: (reach / (BUCKETS - 1) + 1).next_power_of_two().ilog2(),
            current: 0,
            stack: Vec::new(),
            ring: Box::new([const { Vec::new() }; BUCKETS as usize]),
            occupied: 0,
            misfits: MinHeap::new(),
            halves: Vec::new(),
        }
    }

    pub(crate) fn clear(&mut self) {
        self.stack.clear();
        self.ring.iter_mut().for_each(Vec::clear);
        self.misfits.clear();
        (self.current, self.occupied) = (0, 0);
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, entry: Entry) {
        let bucket = entry.key() >> self.shift;
        if bucket <= self.current {
            if self.stack.last().is_none_or(|&top| entry <= top) {
                self.stack.push(entry);
            } else {
                self.slide_in(entry);
            }
        } else if bucket - self.current < BUCKETS {
            self.ring[(bucket % BUCKETS) as usize].push(entry);
            self.occupied |= 1 << (bucket % BUCKETS);
        } else {
            self.misfits.insert(entry);
        }
    }

    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<Entry> {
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
        if self.shift > 0 {
            return self.stack.sort_unstable_by(|a, b| b.cmp(a));
        }
        // The keys are all the same, and the other halves sort twice as fast without them.
        self.halves.clear();
        self.halves.extend(self.stack.iter().map(|entry| entry.0 as u64));
        self.halves.sort_unstable();
        for (entry, &half) in self.stack.iter_mut().rev().zip(&self.halves) {
            entry.0 = entry.0 >> 64 << 64 | u128::from(half);
        }
    }

    /// Moves on to the bucket of the lowest entry.
    fn advance(&mut self) {
        let ahead = self.occupied.rotate_right((self.current % BUCKETS) as u32).trailing_zeros();
        let next = (self.occupied != 0).then(|| self.current + u64::from(ahead));
        let misfit = self.misfits.get_min().map(|entry| entry.key() >> self.shift);
        match (next, misfit) {
            (Some(next), _) if misfit.is_none_or(|misfit| next <= misfit) => {
                let slot = (next % BUCKETS) as usize;
                if self.stack.capacity() > KEPT {
                    self.stack = Vec::new();
                }
                std::mem::swap(&mut self.stack, &mut self.ring[slot]);
                self.sort_stack();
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

    #[test]
    fn it_agrees_with_a_heap_on_rising_falling_and_scattered_keys() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for (reach, spread, fall) in
            [(1, 3, 0), (60, 60, 0), (5000, 4000, 0), (60, 9000, 0), (900, 900, 700), (9, u64::MAX, 0)]
        {
            let (mut queue, mut heap, mut last) = (BucketQueue::new(reach), MinHeap::new(), 0u64);
            for item in 0..30_000 {
                if item % 9000 == 0 {
                    queue.clear();
                    heap.clear();
                }
                for _ in 0..random.next_u64() % if item % 3000 < 2000 { 4 } else { 2 } {
                    let key = last.saturating_add(random.next_u64() % spread).saturating_sub(fall);
                    let entry = Entry::new(key, random.next_u32() % 4, item);
                    queue.push(entry);
                    heap.insert(entry);
                }
                let lowest = queue.pop();
                assert_eq!(lowest, heap.extract_min());
                last = lowest.map_or(last, Entry::key);
            }
        }
    }
}
