//! How far long work has got, and a way to call it off from another thread.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

/// A handle that a worker and its watcher share. Clones see the same figures.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    done: AtomicU64,
    total: AtomicU64,
    cancelled: AtomicBool,
    stage: Mutex<Option<&'static str>>,
}

/// The watcher no longer wants the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("interrupted")]
pub(crate) struct Cancelled;

/// Hears the share of some work that is done, from 0 to 1 and from any thread, and may call the work off.
pub(crate) type Watch<'a> = &'a (dyn Fn(f64) -> Result<(), Cancelled> + Sync);

#[cfg_attr(not(feature = "app"), allow(dead_code))]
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

    /// Runs a part of the work that has a name of its own, such as `Preparing`.
    pub(crate) fn in_stage<T>(&self, name: &'static str, work: impl FnOnce(Watch<'_>) -> T) -> T {
        const PARTS: u64 = 1000;
        let set = |stage| *self.0.stage.lock().unwrap_or_else(PoisonError::into_inner) = stage;
        set(Some(name));
        let result = work(&|share| self.report((share * PARTS as f64) as u64, PARTS));
        set(None);
        result
    }

    /// The name of the part that `fraction` is about, if it is not the work as a whole.
    pub(crate) fn stage(&self) -> Option<&'static str> {
        *self.0.stage.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }
}
