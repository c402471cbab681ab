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
pub mod players;
pub mod progress;
pub mod records;
#[cfg(test)]
mod released_formats;
mod rivalries;
pub mod seats;
pub mod settings;
mod settings_file;
#[cfg(test)]
mod tests;
mod unsaved;

use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::{env, io};

use etcetera::BaseStrategy;

pub use document::Document;
#[cfg(any(fuzzing, test))]
pub use game_format::GameFile;

use crate::support::clean::printable;
use players::{BadName, PlayerId};

/// One user's folders, as one of the players has them. Nothing is created until something is saved.
#[derive(Clone, Debug)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
    player: PlayerId,
    shared: Arc<Shared>,
}

/// What all clones of a store have in common, whoever their player is.
#[derive(Debug)]
struct Shared {
    unsaved: Mutex<unsaved::Unsaved>,
    saving_again: Mutex<()>,
    lock_is_stuck: AtomicBool,
    owes_lock_warning: AtomicBool,
}

impl Store {
    /// Keeps everything in one folder.
    pub fn at(folder: &Path) -> Store {
        Store::new(folder.into(), folder.into())
    }

    /// `BITEFLIP_HOME` if it is set, else the system's usual folders.
    pub fn of_user() -> anyhow::Result<Store> {
        if let Some(folder) = env::var_os("BITEFLIP_HOME").filter(|folder| !folder.is_empty()) {
            return Ok(Store::at(folder.as_ref()));
        }
        let usual = etcetera::choose_base_strategy()
            .map_err(|_| anyhow::anyhow!("there is no home folder: set BITEFLIP_HOME"))?;
        Ok(Store::new(
            usual.config_dir().join("biteflip"),
            usual.data_dir().join("biteflip"),
        ))
    }

    /// It begins with the player who was chosen last.
    fn new(config: PathBuf, data: PathBuf) -> Store {
        let shared = Arc::new(Shared {
            unsaved: Mutex::default(),
            saving_again: Mutex::default(),
            lock_is_stuck: AtomicBool::new(false),
            owes_lock_warning: AtomicBool::new(false),
        });
        let player = PlayerId::FIRST;
        let home = Store {
            config,
            data,
            player,
            shared,
        };
        home.of_player(home.chosen_player())
    }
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
