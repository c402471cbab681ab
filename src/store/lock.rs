//! Keeps running copies from writing at the same moment, but never keeps one waiting for long.

use std::fs::{File, TryLockError};
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use super::{Problem, Store, files, locked};

/// A write takes milliseconds. A copy that holds the lock for this long has been stopped.
const LONGEST_WAIT: Duration = Duration::from_millis(700);

impl Store {
    /// The right to write, until it is dropped. Where locks do not work, or while a stopped copy has
    /// the lock, it is `None` and saving goes on.
    pub(super) fn lock(&self) -> Option<File> {
        let file = files::open_lock(&self.data.join(".lock"))?;
        let began = Instant::now();
        while matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            if self.shared.lock_is_stuck.load(Relaxed) {
                return None;
            }
            if began.elapsed() > LONGEST_WAIT {
                self.shared.lock_is_stuck.store(true, Relaxed);
                *locked(&self.shared.warning) = Some(Problem::Locked.at(&self.data));
            }
            thread::sleep(Duration::from_millis(2));
        }
        self.shared.lock_is_stuck.store(false, Relaxed);
        Some(file)
    }
}
