//! Which sides of games between two terminals are being played right now. When both terminals share
//! a home folder, this keeps each out of the other's file.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use super::Store;
use crate::session::remote::{Contact, Digest, Role};

/// A lock that the system also lifts if the program is killed.
#[derive(Debug)]
pub struct HeldSeat {
    _lock: Option<(File, tempfile::TempPath)>,
}

impl Store {
    fn seat_file(&self, contact: &Contact) -> PathBuf {
        let (role, port) = match &contact.role {
            Role::Host { port, .. } => ("host", *port),
            Role::Guest { address } => ("guest", address.port),
        };
        let name = Digest::of(&format!("{role} {port} {}", contact.code.key()));
        self.data.join("seats").join(hex::encode(&name.0[..8]))
    }

    /// `None` if another running copy has the seat. Where locks do not work, play goes on without.
    pub fn hold_seat(&self, contact: &Contact) -> Option<HeldSeat> {
        let path = self.seat_file(contact);
        let created =
            fs::create_dir_all(self.data.join("seats")).and_then(|()| File::create(&path));
        let Ok(file) = created else {
            return Some(HeldSeat { _lock: None });
        };
        // A copy that only looks holds the lock for an instant.
        for _ in 0..10 {
            if !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                let _lock = tempfile::TempPath::try_from_path(path)
                    .ok()
                    .map(|path| (file, path));
                return Some(HeldSeat { _lock });
            }
            thread::sleep(Duration::from_millis(20));
        }
        None
    }

    pub fn is_seat_held(&self, contact: &Contact) -> bool {
        let file = File::open(self.seat_file(contact));
        file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}
