//! Sharing work among threads, with results in an order that does not depend on how many there are.

use std::cell::Cell;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;

thread_local! {
    static LIMIT: Cell<Option<usize>> = const { Cell::new(None) };
}

/// How many threads work that begins on this one is shared among.
pub(crate) fn count() -> usize {
    static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    LIMIT.get().unwrap_or_else(|| *CORES)
}

/// Runs `work` here, with `limit` threads for whatever it shares out. None leaves the count as it is.
pub(crate) fn limited<T>(limit: Option<usize>, work: impl FnOnce() -> T) -> T {
    struct Restore(Option<usize>);
    impl Drop for Restore {
        fn drop(&mut self) {
            LIMIT.set(self.0);
        }
    }
    let _restore = Restore(LIMIT.replace(limit.or(LIMIT.get())));
    work()
}

/// Runs `work` once on each thread, this one among them. Whatever it shares out in turn stays on its own thread.
pub(crate) fn on_each(work: &(dyn Fn() + Sync)) {
    let alone = || limited(Some(1), work);
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn = |_| thread::Builder::new().spawn_scoped(scope, alone).ok();
        let others: Vec<_> = (1..count()).map_while(spawn).collect();
        alone();
        for other in others {
            other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    });
}

/// The result of `work` on each item, in the items' order. Threads take one item at a time.
pub(crate) fn map<I, T: Send>(items: I, work: impl Fn(I::Item) -> T + Sync) -> Vec<T>
where
    I: IntoIterator<IntoIter: Send>,
{
    map_with(items, || (), |(), item| work(item))
}

/// As `map`, with a scratch value for each thread.
pub(crate) fn map_with<I, S, T: Send>(
    items: I,
    scratch: impl Fn() -> S + Sync,
    work: impl Fn(&mut S, I::Item) -> T + Sync,
) -> Vec<T>
where
    I: IntoIterator<IntoIter: Send>,
{
    let items = items.into_iter();
    let is_single = items.size_hint().1.is_some_and(|most| most <= 1);
    let shared = Mutex::new((items, Vec::new()));
    let take_items = || {
        let (mut own, mut done) = (None, None);
        loop {
            let mut guard = shared.lock().unwrap_or_else(PoisonError::into_inner);
            let (items, results) = &mut *guard;
            if let Some((index, result)) = done.take() {
                results[index] = Some(result);
            }
            let Some(item) = items.next() else { return };
            let index = results.len();
            results.push(None);
            drop(guard);
            done = Some((index, work(own.get_or_insert_with(&scratch), item)));
        }
    };
    if is_single {
        take_items()
    } else {
        on_each(&take_items)
    }
    shared.into_inner().unwrap_or_else(PoisonError::into_inner).1.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_keep_their_order_and_inner_work_stays_on_its_thread() {
        for limit in [1, 2, 7] {
            let results = limited(Some(limit), || map(0..500, |item| (item * 2, count())));
            assert_eq!(results, Vec::from_iter((0..500).map(|item| (item * 2, 1))));
            assert_eq!(limited(Some(limit), || map([()], |()| count())), [limit]);
        }
        assert_eq!(LIMIT.get(), None);
    }
}
