use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Tells one state of a world from every other, so that what was worked out from it is known to be stale. A clone
/// shares it. It plays no part in whether two worlds are equal.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct Revision(u64);

impl Revision {
    pub(super) fn new() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Relaxed))
    }

    pub(crate) fn is(self, other: Self) -> bool {
        self.0 == other.0
    }
}

impl PartialEq for Revision {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
