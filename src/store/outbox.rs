//! Every game, study and document is written through one outbox. What cannot be written waits there
//! as a change, and is made in the file as that is by then, so that what another copy saved survives.

use std::path::{Path, PathBuf};
use std::sync::MutexGuard;

use super::games::{SavedGame, Slot};
use super::players::PlayerId;
use super::{Problem, Store, StoreError, files, locked};
use crate::session::Session;

/// Gives a file's next text from its present one, which is `None` if there is no file.
pub(super) type Change = Box<dyn Fn(Option<String>) -> Result<String, StoreError> + Send>;

pub(super) enum Waiting {
    /// In its latest state only.
    Game(PlayerId, Box<SavedGame>),
    File(ChangedFile),
}

pub(super) struct ChangedFile {
    path: PathBuf,
    /// Oldest first.
    changes: Vec<Change>,
    /// The game with its notes, if it is a study.
    sgf: Option<String>,
}

impl ChangedFile {
    fn after(&self, text: Option<String>) -> Result<Option<String>, StoreError> {
        (self.changes.iter()).try_fold(text, |text, change| change(text).map(Some))
    }

    /// A damaged file is first moved aside; one from a newer release is left alone.
    fn write(&self) -> Result<(), StoreError> {
        let text = match files::read(&self.path).and_then(|text| self.after(text)) {
            Err(error) if matches!(error.problem, Problem::Damaged(_)) => {
                files::set_aside(&self.path).and_then(|()| self.after(None))
            }
            text => text,
        };
        files::write(&self.path, text?.unwrap_or_default())
    }
}

impl Waiting {
    pub fn is_game(&self, slot: &Slot) -> bool {
        matches!(self, Waiting::Game(_, game) if game.slot == *slot)
    }

    pub fn is_under(&self, path: &Path) -> bool {
        matches!(self, Waiting::File(file) if file.path.starts_with(path))
    }
}

impl Store {
    pub(super) fn outbox(&self) -> MutexGuard<'_, Vec<Waiting>> {
        locked(&self.shared.outbox)
    }

    /// The text that a file has once the changes that wait for it are made.
    pub(super) fn text_of(&self, path: &Path) -> Result<Option<String>, StoreError> {
        // It is held throughout, or a change might be both on the disk and in the outbox.
        let outbox = self.outbox();
        match outbox.iter().find(|it| it.is_under(path)) {
            Some(Waiting::File(file)) => file.after(files::read(path)?),
            _ => files::read(path),
        }
    }

    pub(super) fn change_file(
        &self,
        path: &Path,
        sgf: Option<String>,
        change: Change,
    ) -> Result<(), StoreError> {
        let mut outbox = self.outbox();
        let earlier = outbox.extract_if(.., |it| it.is_under(path)).next();
        let mut changes = match earlier {
            Some(Waiting::File(file)) => file.changes,
            _ => Vec::new(),
        };
        changes.push(change);
        outbox.push(Waiting::File(ChangedFile {
            path: path.into(),
            changes,
            sgf,
        }));
        drop(outbox);
        self.send(|it| it.is_under(path))
    }

    /// Writes under the lock, and returns the first failure. What a mended disk would cure stays.
    pub(super) fn send(&self, is_due: impl Fn(&Waiting) -> bool) -> Result<(), StoreError> {
        let (_lock, mut outcome) = (self.lock(), Ok(()));
        self.outbox().retain(|waiting| {
            let written = match waiting {
                _ if !is_due(waiting) => return true,
                Waiting::Game(player, game) => self.of_player(*player).write_game(game),
                Waiting::File(file) => file.write(),
            };
            let problem = written.as_ref().map_err(|error| &error.problem);
            let stays = matches!(
                problem,
                Err(Problem::Unreadable(_) | Problem::Unwritable(_))
            );
            outcome = outcome.clone().and(written);
            stays
        });
        outcome
    }

    /// Tries everything again.
    pub fn save_again(&self) -> Result<(), StoreError> {
        match self.has_unsaved() {
            true => self.send(|_| true),
            false => Ok(()),
        }
    }

    pub fn has_unsaved(&self) -> bool {
        !self.outbox().is_empty()
    }

    /// While this holds, nothing may be sent to the other terminal.
    pub fn has_unsaved_remote_game(&self) -> bool {
        (self.outbox().iter()).any(
            |it| matches!(it, Waiting::Game(_, game) if matches!(game.session, Session::Remote(_))),
        )
    }

    /// For a person to keep: each file that is not as it should be, with a game's session or a
    /// study's SGF.
    pub fn unsaved(&self) -> Vec<(PathBuf, Option<Session>, Option<String>)> {
        let described = |waiting: &Waiting| match waiting {
            Waiting::Game(player, game) => {
                let path = self.of_player(*player).new_path(&game.session);
                (path, Some(game.session.clone()), None)
            }
            Waiting::File(file) => (file.path.clone(), None, file.sgf.clone()),
        };
        self.outbox().iter().map(described).collect()
    }

    /// This player's unsaved games, newest first.
    pub(super) fn own_unsaved_games(&self) -> Vec<SavedGame> {
        let own = |waiting: &Waiting| match waiting {
            Waiting::Game(player, game) if *player == self.player => Some(SavedGame::clone(game)),
            _ => None,
        };
        self.outbox().iter().rev().filter_map(own).collect()
    }
}
