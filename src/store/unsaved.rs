//! What could not be written is kept in memory, and tried again until the program leaves.

use std::path::{Path, PathBuf};
use std::sync::{MutexGuard, PoisonError};

use super::games::{SavedGame, Slot};
use super::players::PlayerId;
use super::{Store, StoreError, files};
use crate::session::Session;

#[derive(Debug, Default)]
pub(super) struct Unsaved {
    /// Oldest first, and each in its latest state only.
    pub games: Vec<UnsavedGame>,
    pub documents: Vec<UnsavedDocument>,
}

#[derive(Debug)]
pub(super) struct UnsavedGame {
    pub player: PlayerId,
    pub game: SavedGame,
}

#[derive(Debug)]
pub(super) struct UnsavedDocument {
    pub path: PathBuf,
    pub text: String,
}

impl Store {
    pub(super) fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        (self.shared.unsaved.lock()).unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has_unsaved(&self) -> bool {
        let unsaved = self.unsaved();
        !(unsaved.games.is_empty() && unsaved.documents.is_empty())
    }

    /// While this holds, nothing may be sent to the other terminal.
    pub fn has_unsaved_remote_game(&self) -> bool {
        let is_remote = |it: &UnsavedGame| matches!(it.game.session, Session::Remote(_));
        self.unsaved().games.iter().any(is_remote)
    }

    /// Every player's games that are not on the disk as they stand, each with its folder.
    pub fn unsaved_games(&self) -> Vec<(Session, PathBuf)> {
        let placed = |it: &UnsavedGame| {
            (
                it.game.session.clone(),
                self.of_player(it.player).games_folder(),
            )
        };
        self.unsaved().games.iter().map(placed).collect()
    }

    /// Tries everything again. What still fails is still kept, and the first failure is returned.
    pub fn save_again(&self) -> Result<(), StoreError> {
        // Meanwhile the list is incomplete, and must not pass for empty on another thread.
        let _alone = self.shared.saving_again.lock();
        let Unsaved { games, documents } = std::mem::take(&mut *self.unsaved());
        let mut outcome = Ok(());
        for UnsavedGame { player, game } in games {
            outcome = outcome.and(self.of_player(player).save_game(&game.slot, &game.session));
        }
        for UnsavedDocument { path, text } in documents {
            outcome = outcome.and(self.write_or_keep(&self.lock(), &path, text));
        }
        outcome
    }

    pub(super) fn write_or_keep(
        &self,
        lock: &super::lock::WriteLock,
        path: &Path,
        text: String,
    ) -> Result<(), StoreError> {
        let written = files::write(lock, path, &text);
        let documents = &mut self.unsaved().documents;
        documents.retain(|document| document.path != path);
        if written.is_err() {
            let path = path.into();
            documents.push(UnsavedDocument { path, text });
        }
        written
    }

    pub(super) fn unsaved_text(&self, path: &Path) -> Option<String> {
        let documents = &self.unsaved().documents;
        let document = documents.iter().find(|document| document.path == path)?;
        Some(document.text.clone())
    }

    /// This player's unsaved games, newest first.
    pub(super) fn own_unsaved_games(&self) -> Vec<SavedGame> {
        let games = &self.unsaved().games;
        let own = games.iter().rev().filter(|it| it.player == self.player);
        own.map(|it| it.game.clone()).collect()
    }

    pub(super) fn forget_unsaved(&self, slot: &Slot) {
        self.unsaved().games.retain(|it| it.game.slot != *slot);
    }
}
