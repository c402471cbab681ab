//! Reads the files that a player names.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use crate::notation::othello::wthor::{self, Names};
use crate::notation::othello::{self, ReadError, Records};
use crate::support::clean::printable;

const MOST_BYTES: u64 = 256 << 20;

/// Why a file gives no games at all.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error("it is larger than 256 MiB")]
    TooLarge,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Content(#[from] ReadError),
}

/// The bytes of a file, or of standard input for `-`. More than 256 MiB is refused.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, ImportError> {
    if is_standard_input(path) {
        return read_within_limit(io::stdin(), 0);
    }
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    read_within_limit(file, length)
}

/// A pipe or a device gives no `length` beforehand, so what arrives is counted too.
fn read_within_limit(source: impl Read, length: u64) -> Result<Vec<u8>, ImportError> {
    if length > MOST_BYTES {
        return Err(ImportError::TooLarge);
    }
    let mut bytes = Vec::with_capacity(length as usize);
    if source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
        return Err(ImportError::TooLarge);
    }
    Ok(bytes)
}

/// How to speak of a path in a message. It is safe to show.
pub fn display_name(path: &Path) -> String {
    if is_standard_input(path) {
        "standard input".to_owned()
    } else {
        printable(&path.to_string_lossy())
    }
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// WTHOR's players and tournaments, read once for all the game files in a folder.
#[derive(Default)]
pub struct NameFiles {
    folder: Option<PathBuf>,
    names: Names,
}

impl NameFiles {
    fn beside(&mut self, games: &Path) -> &Names {
        let folder = games.parent().filter(|folder| *folder != Path::new(""));
        let folder = folder.unwrap_or(Path::new("."));
        if self.folder.as_deref() != Some(folder) {
            self.names = Names::read(&name_file(folder, "jou"), &name_file(folder, "trn"));
            self.folder = Some(folder.to_owned());
        }
        &self.names
    }
}

/// A file of Othello games in any format, read into memory.
pub struct GameFile<'a> {
    bytes: Vec<u8>,
    names: Option<&'a Names>,
}

impl<'a> GameFile<'a> {
    /// Reads a file, or standard input for `-`. WTHOR games get their names from the files beside
    /// them, if those are there.
    pub fn open(path: &Path, names: &'a mut NameFiles) -> Result<GameFile<'a>, ImportError> {
        let bytes = read_bytes(path)?;
        let has_names = wthor::is_game_file(&bytes) && !is_standard_input(path);
        let names = has_names.then(|| names.beside(path));
        Ok(GameFile { bytes, names })
    }

    /// The games in order, with an error in the place of each bad one.
    pub fn records(&self) -> Result<Records<'_>, ImportError> {
        let records = othello::read(&self.bytes)?;
        Ok(match self.names {
            Some(names) => records.with_names(names),
            None => records,
        })
    }
}

/// Whether a path is that of a WTHOR file of players or tournaments.
pub(super) fn is_name_file(path: &Path) -> bool {
    let is = |wanted| (path.extension()).is_some_and(|found| found.eq_ignore_ascii_case(wanted));
    is("jou") || is("trn")
}

/// The bytes of `WTHOR.<extension>` or `WTH.<extension>` in a folder, in any letter case. Empty
/// if there is neither.
fn name_file(folder: &Path, extension: &str) -> Vec<u8> {
    let entries = fs::read_dir(folder);
    let paths = entries
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let candidates: Vec<PathBuf> = paths
        .filter(|path| is_name_file(path) && path.is_file())
        .collect();
    let read = |stem| {
        let wanted = format!("{stem}.{extension}");
        let is_wanted = |path: &&PathBuf| {
            (path.file_name()).is_some_and(|name| name.eq_ignore_ascii_case(&wanted))
        };
        read_bytes(candidates.iter().find(is_wanted)?).ok()
    };
    ["wthor", "wth"]
        .into_iter()
        .find_map(read)
        .unwrap_or_default()
}
