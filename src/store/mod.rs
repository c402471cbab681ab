//! What is kept on disk: saved games, settings and progress, and other people's game files.

pub mod archive;
pub mod choices;
mod document;
mod files;
pub mod folder;
mod game_format;
pub mod games;
pub mod import;
pub mod library;
pub mod listing;
mod lock;
mod migration;
mod outbox;
pub mod players;
pub mod records;
pub mod rivalries;
pub mod seats;
pub mod settings;
mod settings_file;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{env, io};

use etcetera::BaseStrategy;

pub use document::Document;
#[cfg(any(fuzzing, test))]
pub use game_format::GameFile;

use crate::support::clean::printable;
use players::{BadName, PlayerId};

/// One user's folders, as one of the players has them.
#[derive(Clone)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
    player: PlayerId,
    shared: Arc<Shared>,
}

/// What all clones of a store have in common, whoever their player is.
#[derive(Default)]
struct Shared {
    outbox: Mutex<Vec<outbox::Waiting>>,
    lock_is_stuck: AtomicBool,
    /// What the player has yet to be told, though nothing has failed.
    warning: Mutex<Option<StoreError>>,
    /// Keeps other copies from deleting the player whom this one is using.
    player_in_use: Mutex<Option<(PlayerId, File)>>,
}

impl Store {
    /// Keeps everything in one folder.
    #[cfg(test)]
    pub fn at(folder: &Path) -> Store {
        Store::open(folder.into(), folder.into()).unwrap()
    }

    /// The folders for the settings and for all else: `BITEFLIP_HOME` if it is set, or the usual ones.
    pub fn usual_folders() -> anyhow::Result<(PathBuf, PathBuf)> {
        if let Some(folder) = env::var_os("BITEFLIP_HOME").filter(|folder| !folder.is_empty()) {
            return Ok((folder.clone().into(), folder.into()));
        }
        let usual = etcetera::choose_base_strategy()
            .map_err(|_| anyhow::anyhow!("there is no home folder: set BITEFLIP_HOME"))?;
        Ok((
            usual.config_dir().join("biteflip"),
            usual.data_dir().join("biteflip"),
        ))
    }

    /// It begins with the player who was chosen last. It fails only if the folder has an earlier
    /// format, and cannot be brought up to date.
    pub fn open(config: PathBuf, data: PathBuf) -> Result<Store, StoreError> {
        let home = Store {
            config,
            data,
            player: PlayerId::default(),
            shared: Arc::default(),
        };
        home.migrate()?;
        Ok(home.of_player(home.chosen_player()))
    }

    /// Gives each warning once.
    pub fn take_warning(&self) -> Option<StoreError> {
        locked(&self.shared.warning).take()
    }
}

/// A panic on another thread is no reason to stop saving.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Something wrong with one file. The file itself is never lost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoreError {
    pub path: PathBuf,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    Damaged(String),
    /// A mistake in a file that people edit.
    Mistake {
        line: usize,
        cause: String,
    },
    /// It has a format that only a later release knows.
    Newer,
    Unreadable(io::ErrorKind),
    /// A whole folder of games cannot be read.
    Unlistable(io::ErrorKind),
    Unwritable(io::ErrorKind),
    /// A copy that has been stopped holds the lock.
    Locked,
    /// Another copy has made a call in this daily game, so this one's attempt is not kept.
    PlayedElsewhere,
    BadName(BadName),
    /// Another running copy has this player.
    InUse,
    /// `settings.toml` has a line that belongs to a player.
    PlayersOwn(&'static str),
}

impl StoreError {
    pub fn file_name(&self) -> String {
        printable(&games::file_name(&self.path))
    }
}

impl Problem {
    fn at(self, path: &Path) -> StoreError {
        StoreError {
            path: path.into(),
            problem: self,
        }
    }
}
