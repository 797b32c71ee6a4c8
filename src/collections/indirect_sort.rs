//! A stable sort that is compiled once. The standard one is compiled again for every call, at some 10 kB each.

use std::cmp::Ordering;

/// For wherever sorting is not the work that takes the time.
pub(crate) trait IndirectSort<T> {
    fn sort_indirect_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    fn sort_indirect_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.sort_indirect_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> IndirectSort<T> for [T] {
    fn sort_indirect_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|a, b| compare(&self[a], &self[b]));
        swaps.into_iter().enumerate().for_each(|(place, other)| self.swap(place, other));
    }
}

/// For each place in turn, the place to swap it with.
#[inline(never)]
fn swaps(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.sort_by(|&a, &b| compare(a, b));
    // Which item is in each place, and where each item is, as the swaps are made.
    let (mut items, mut places) = (Vec::from_iter(0..count), Vec::from_iter(0..count));
    for (place, wanted) in order.iter_mut().enumerate() {
        *wanted = places[*wanted];
        places[items[place]] = *wanted;
        items.swap(place, *wanted);
    }
    order
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..<_>::default() })]
        #[test]
        fn it_agrees_with_the_standard_sort(mut ours: Vec<(bool, bool, u8)>) {
            let mut standard = ours.clone();
            standard.sort_by_key(|item| (item.0, item.1));
            ours.sort_indirect_by_key(|item| (item.0, item.1));
            prop_assert_eq!(ours, standard);
        }
    }
}
