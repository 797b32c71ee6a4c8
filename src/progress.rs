//! How far long work has got, and a way to call it off from another thread.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A handle that a worker and its watcher share. Clones see the same figures.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
}

/// The watcher no longer wants the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Cancelled;

impl Progress {
    /// Called by the worker every few milliseconds of work; `total` is 0 while it is unknown.
    pub(crate) fn report(&self, done: u64, total: u64) -> Result<(), Cancelled> {
        self.0.done.store(done, Relaxed);
        self.0.total.store(total, Relaxed);
        if self.0.cancelled.load(Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// The share done, from 0 to 1, once the total is known.
    pub(crate) fn fraction(&self) -> Option<f64> {
        let total = self.0.total.load(Relaxed);
        (total > 0).then(|| (self.0.done.load(Relaxed) as f64 / total as f64).min(1.0))
    }

    pub(crate) fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }
}
