//! A hash table from the number of a page to its place in a `Paged` store.

/// A collision costs a mispredicted branch, so the table is kept sparse. It is smaller for the first search, which pays
/// for making it and may be the only one.
const FIRST_BUCKETS: usize = 512;
const KEPT_BUCKETS: usize = 4096;
const EMPTY: Bucket = Bucket { page: u32::MAX, place: 0 };

#[derive(Clone, Copy, Debug)]
struct Bucket {
    page: u32,
    place: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct PageTable {
    /// There is a power of two of these, at most a quarter in use.
    buckets: Vec<Bucket>,
    /// How far a hash is shifted to leave the index of a bucket.
    shift: u32,
    /// The indices of those in use, so that emptying costs no more than filling did.
    used: Vec<u32>,
}

impl PageTable {
    pub(super) fn clear(&mut self) {
        match self.buckets.len() {
            0 => drop(self.replace_buckets(FIRST_BUCKETS)),
            KEPT_BUCKETS => self.used.drain(..).for_each(|index| self.buckets[index as usize] = EMPTY),
            _ => drop(self.replace_buckets(KEPT_BUCKETS)),
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, page: u32) -> Option<usize> {
        let bucket = self.buckets[self.index_of(page)];
        (bucket.page == page).then_some(bucket.place as usize)
    }

    /// Gives a new page the next place.
    pub(super) fn push(&mut self, page: u32) {
        let place = self.used.len();
        if place * 4 >= self.buckets.len() {
            let old = self.replace_buckets(self.buckets.len() * 4);
            old.into_iter().filter(|bucket| bucket.page != EMPTY.page).for_each(|bucket| self.insert(bucket));
        }
        self.insert(Bucket { page, place: place as u32 });
    }

    fn insert(&mut self, bucket: Bucket) {
        let index = self.index_of(bucket.page);
        self.buckets[index] = bucket;
        self.used.push(index as u32);
    }

    fn replace_buckets(&mut self, count: usize) -> Vec<Bucket> {
        self.shift = u64::BITS - count.ilog2();
        self.used = Vec::with_capacity(count / 4);
        std::mem::replace(&mut self.buckets, vec![EMPTY; count])
    }

    /// The bucket that holds a page, or the empty one that would. Fibonacci hashing spreads the rows of a grid evenly.
    #[inline(always)]
    fn index_of(&self, page: u32) -> usize {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let mut index = (u64::from(page).wrapping_mul(GOLDEN) >> self.shift) as usize;
        while self.buckets[index].page != page && self.buckets[index].page != EMPTY.page {
            index = (index + 1) & (self.buckets.len() - 1);
        }
        index
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_search_finds_its_own_pages_and_no_others() {
        let mut table = PageTable::default();
        for (search, count) in [200, 40, 900, 3000, 7, 1100].into_iter().enumerate() {
            table.clear();
            let pages = Vec::from_iter((search as u32 % 3..).step_by(3).take(count));
            pages.iter().for_each(|&page| table.push(page));
            for page in 0..9100 {
                assert_eq!(table.get(page), pages.binary_search(&page).ok(), "search {search}");
            }
        }
    }
}
