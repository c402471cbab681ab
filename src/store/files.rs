//! Reading and writing whole files safely.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Problem, StoreError};

/// The version of every JSON format that this release writes, and the newest that it reads.
const FORMAT: u64 = 1;

/// Far more than any game needs; a larger file is not ours.
const MOST_BYTES: u64 = 16 << 20;

/// The text of a file, or `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<String>, StoreError> {
    let unreadable = |error: io::Error| Problem::Unreadable(error.kind()).at(path);
    let facts = match fs::metadata(path) {
        Err(error)
            if matches!(
                error.kind(),
                io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
            ) =>
        {
            return Ok(None);
        }
        facts => facts.map_err(unreadable)?,
    };
    // Reading a pipe or a device might never end.
    if !facts.is_file() {
        return Err(unreadable(io::ErrorKind::InvalidInput.into()));
    }
    if facts.len() > MOST_BYTES {
        return Err(unreadable(io::ErrorKind::FileTooLarge.into()));
    }
    let bytes = fs::read(path).map_err(unreadable)?;
    // Editors on Windows may add a byte-order mark, or save as UTF-16 or Shift_JIS.
    let (text, _, malformed) = encoding_rs::UTF_8.decode(&bytes);
    Ok(Some(
        if malformed {
            encoding_rs::SHIFT_JIS.decode(&bytes).0
        } else {
            text
        }
        .into_owned(),
    ))
}

/// Replaces a file in one step, so that a crash leaves the old text or the new, never half of one.
/// On Unix only its owner can read it.
pub fn write(path: &Path, text: &str) -> Result<(), StoreError> {
    let attempt = || -> io::Result<()> {
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_data()?;
        draft.persist(path)?;
        Ok(())
    };
    attempt().map_err(|error| Problem::Unwritable(error.kind()).at(path))
}

/// Keeps other running copies from writing until the result is dropped. Where locks do not work,
/// saving goes on without one.
pub fn lock(folder: &Path) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    let file = File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(folder.join(".lock"))
        .ok()?;
    file.lock().ok().map(|()| file)
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u64,
    #[serde(flatten)]
    content: T,
}

pub fn to_versioned_json(path: &Path, content: &impl Serialize) -> Result<String, StoreError> {
    let json = serde_json::to_string(&Versioned {
        format: FORMAT,
        content,
    });
    json.map(|json| json + "\n")
        .map_err(|_| Problem::Unwritable(io::ErrorKind::InvalidData).at(path))
}

pub fn from_versioned_json<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, StoreError> {
    #[derive(Deserialize)]
    struct Anything {}

    let damaged = |error: serde_json::Error| Problem::Damaged(error.to_string()).at(path);
    // The version comes first, since a later format may differ in any other way.
    match serde_json::from_str::<Versioned<Anything>>(text)
        .map_err(damaged)?
        .format
    {
        FORMAT => serde_json::from_str(text).map_err(damaged),
        0 => Err(Problem::Damaged("there is no format 0".into()).at(path)),
        _ => Err(Problem::Newer.at(path)),
    }
}
