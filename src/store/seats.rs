//! What running copies are using right now: their players, and their sides of games between two
//! terminals. When both terminals share a home folder, this keeps each out of the other's file.

use std::fs::{File, TryLockError};
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use super::{Store, files, locked};
use crate::session::remote::{Contact, Digest, Role};

/// A lock that the system also lifts if the program is killed.
#[derive(Debug)]
pub struct HeldSeat {
    _lock: Option<(File, tempfile::TempPath)>,
}

impl Store {
    fn player_lock(&self) -> Option<File> {
        files::open_lock(&self.data.join(format!("seats/player-{}", self.player.0)))
    }

    /// Says that this copy is using this player, and no longer any other.
    pub fn use_player(&self) {
        let file = self.player_lock().filter(|it| it.try_lock_shared().is_ok());
        *locked(&self.shared.player_in_use) = file.map(|file| (self.player, file));
    }

    pub(super) fn is_player_used_elsewhere(&self) -> bool {
        let own = locked(&self.shared.player_in_use)
            .take_if(|(id, _)| *id == self.player)
            .is_some();
        let is_used = (self.player_lock())
            .is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        if own {
            self.use_player();
        }
        is_used
    }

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
        let Some(file) = files::open_lock(&path) else {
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
