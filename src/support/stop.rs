//! The flag that ends a search early.

use std::sync::Arc;
#[cfg(test)]
use std::sync::atomic::AtomicU64;
use std::sync::atomic::{AtomicBool, Ordering};

/// Clones share one flag: whoever wants the work raises it, and the worker looks at it often.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<Flag>);

#[derive(Debug, Default)]
struct Flag {
    is_raised: AtomicBool,
    /// Zero for no limit.
    #[cfg(test)]
    looks_left: AtomicU64,
}

impl Stop {
    pub fn raise(&self) {
        self.0.is_raised.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn is_raised(&self) -> bool {
        #[cfg(test)]
        self.count_look();
        self.0.is_raised.load(Ordering::Relaxed)
    }
}

/// Tests cut work short by a count, which unlike a time is the same in every run.
#[cfg(test)]
impl Stop {
    pub fn raise_at_look(&self, look: u64) {
        self.0.looks_left.store(look, Ordering::Relaxed);
    }

    fn count_look(&self) {
        let less = |left: u64| left.checked_sub(1);
        if (self.0.looks_left).fetch_update(Ordering::Relaxed, Ordering::Relaxed, less) == Ok(1) {
            self.raise();
        }
    }
}
