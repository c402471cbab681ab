//! Keeps running copies from writing at the same moment, but never keeps one waiting for long.

use std::fs::{self, File, TryLockError};
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use super::{Problem, Store, StoreError};

/// A write takes milliseconds. A copy that holds the lock for this long has been stopped.
const LONGEST_WAIT: Duration = Duration::from_millis(700);

/// The right to write, until it is dropped. Where locks do not work, or while a stopped copy has the
/// lock, it holds nothing and saving goes on.
pub type WriteLock = Option<File>;

impl Store {
    pub(super) fn lock(&self) -> WriteLock {
        let mut options = File::options();
        options.create(true).append(true).read(true);
        let file =
            fs::create_dir_all(&self.data).and_then(|()| options.open(self.data.join(".lock")));
        let Ok(file) = file else {
            return None;
        };
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => {}
                outcome => {
                    self.shared.lock_is_stuck.store(false, Relaxed);
                    return outcome.ok().map(|()| file);
                }
            }
            if self.shared.lock_is_stuck.load(Relaxed) {
                return None;
            }
            if began.elapsed() > LONGEST_WAIT {
                self.shared.lock_is_stuck.store(true, Relaxed);
                self.shared.owes_lock_warning.store(true, Relaxed);
            }
            thread::sleep(Duration::from_millis(2));
        }
    }

    /// Says, once, that writing has gone ahead without the lock.
    pub fn take_lock_warning(&self) -> Option<StoreError> {
        let is_owed = self.shared.owes_lock_warning.swap(false, Relaxed);
        is_owed.then(|| Problem::Locked.at(&self.data))
    }
}
