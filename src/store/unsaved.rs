//! What could not be written is kept in memory, and tried again until the program leaves.

use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{MutexGuard, PoisonError};

use super::games::{SavedGame, Slot};
use super::players::PlayerId;
use super::{Problem, Store, StoreError, files, library};
use crate::session::Session;

#[derive(Debug, Default)]
pub(super) struct Unsaved {
    /// Oldest first, and each in its latest state only.
    pub games: Vec<UnsavedGame>,
    pub documents: Vec<UnsavedDocument>,
    /// Oldest first.
    pub changes: Vec<Postponed>,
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

type Writing = Box<dyn FnOnce(&Store) -> Result<(), StoreError> + Send>;

/// A change to a file that cannot be read, and so cannot be made yet.
pub(super) struct Postponed {
    pub path: PathBuf,
    player: PlayerId,
    /// The game with its notes, if it is a study.
    sgf: Option<String>,
    retry: Writing,
}

impl fmt::Debug for Postponed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Postponed({:?})", self.path)
    }
}

impl Unsaved {
    /// Drops what was to be written to the files that are going.
    pub fn forget_files(&mut self, is_going: impl Fn(&Path) -> bool) {
        self.documents.retain(|it| !is_going(&it.path));
        self.changes.retain(|it| !is_going(&it.path));
    }
}

impl Store {
    pub(super) fn unsaved(&self) -> MutexGuard<'_, Unsaved> {
        (self.shared.unsaved.lock()).unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has_unsaved(&self) -> bool {
        let unsaved = self.unsaved();
        !(unsaved.games.is_empty() && unsaved.documents.is_empty() && unsaved.changes.is_empty())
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

    /// The other files that are not as they should be, with its SGF for each study.
    pub fn unsaved_files(&self) -> BTreeMap<PathBuf, Option<String>> {
        let unsaved = self.unsaved();
        let documents =
            (unsaved.documents.iter()).map(|it| (it.path.clone(), library::sgf_in(&it.text)));
        let changes = (unsaved.changes.iter()).map(|it| (it.path.clone(), it.sgf.clone()));
        documents.chain(changes).collect()
    }

    /// Tries everything again. What still fails is still kept, and the first failure is returned.
    pub fn save_again(&self) -> Result<(), StoreError> {
        // Meanwhile the list is incomplete, and must not pass for empty on another thread.
        let _alone = self.shared.saving_again.lock();
        let Unsaved {
            games,
            documents,
            changes,
        } = std::mem::take(&mut *self.unsaved());
        let mut outcome = Ok(());
        for UnsavedGame { player, game } in games {
            outcome = outcome.and(self.of_player(player).save_game(&game.slot, &game.session));
        }
        for UnsavedDocument { path, text } in documents {
            outcome = outcome.and(self.write_or_keep(&self.lock(), &path, text));
        }
        for Postponed { player, retry, .. } in changes {
            outcome = outcome.and(retry(&self.of_player(player)));
        }
        outcome
    }

    /// Why a change to a file must wait: `Err` if it cannot be read, and `Ok` behind earlier changes.
    pub(super) fn reason_to_postpone(&self, path: &Path) -> Option<Result<(), StoreError>> {
        match files::read_bytes(path) {
            Err(error) if matches!(error.problem, Problem::Unreadable(_)) => Some(Err(error)),
            _ => (self.unsaved().changes.iter())
                .any(|it| it.path == path)
                .then_some(Ok(())),
        }
    }

    pub(super) fn postpone(
        &self,
        path: PathBuf,
        sgf: Option<String>,
        retry: impl FnOnce(&Store) -> Result<(), StoreError> + Send + 'static,
    ) {
        let (player, retry) = (self.player, Box::new(retry));
        self.unsaved().changes.push(Postponed {
            path,
            player,
            sgf,
            retry,
        });
    }

    pub(super) fn write_or_keep(
        &self,
        _lock: &super::lock::WriteLock,
        path: &Path,
        text: String,
    ) -> Result<(), StoreError> {
        let written = files::write(path, &text);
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
