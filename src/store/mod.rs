//! What is kept on disk: saved games, settings and progress, and other people's game files.

pub mod archive;
pub mod choices;
mod document;
mod files;
pub mod folder;
mod game_format;
pub mod games;
pub mod import;
pub mod progress;
pub mod records;
#[cfg(test)]
mod released_formats;
pub mod seats;
pub mod settings;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::{env, io};

use etcetera::BaseStrategy;

pub use document::Document;

/// The folders that hold one user's files. Nothing is created until something is saved.
#[derive(Clone, Debug)]
pub struct Store {
    config: PathBuf,
    data: PathBuf,
}

impl Store {
    /// Keeps everything in one folder.
    pub fn at(folder: &Path) -> Store {
        Store {
            config: folder.into(),
            data: folder.into(),
        }
    }

    /// `BITEFLIP_HOME` if it is set, else the system's usual folders.
    pub fn of_user() -> anyhow::Result<Store> {
        if let Some(folder) = env::var_os("BITEFLIP_HOME").filter(|folder| !folder.is_empty()) {
            return Ok(Store::at(folder.as_ref()));
        }
        let usual = etcetera::choose_base_strategy()
            .map_err(|_| anyhow::anyhow!("there is no home folder: set BITEFLIP_HOME"))?;
        Ok(Store {
            config: usual.config_dir().join("biteflip"),
            data: usual.data_dir().join("biteflip"),
        })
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
    Unwritable(io::ErrorKind),
}

impl Problem {
    fn at(self, path: &Path) -> StoreError {
        StoreError {
            path: path.into(),
            problem: self,
        }
    }
}
