//! Reading and writing whole files safely.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::thread;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::encoding::{BadByte, TextForm};
use super::lock::WriteLock;
use super::{Problem, StoreError};

/// The version of every JSON format that this release writes, and the newest that it reads.
const FORMAT: u64 = 1;

/// Far more than any game needs; a larger file is not ours.
const MOST_BYTES: u64 = 16 << 20;

/// Where the holder of the lock prepares a file. With one name, crashes cannot pile drafts up.
const DRAFT: &str = ".draft";

/// Any other draft is this and six letters.
const DRAFT_PREFIX: &str = ".tmp";

/// No write takes this long, so an older draft was left by a crash.
const DRAFT_LIFE: Duration = Duration::from_secs(60);

/// The bytes of a file, or `None` if there is no such file.
pub fn read_bytes(path: &Path) -> Result<Option<Vec<u8>>, StoreError> {
    let unreadable = |cause: ErrorKind| Problem::Unreadable(cause).at(path);
    let facts = match fs::metadata(path).map_err(|error| error.kind()) {
        Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
        facts => facts.map_err(unreadable)?,
    };
    // Reading a pipe or a device might never end.
    if facts.is_dir() {
        return Err(unreadable(ErrorKind::IsADirectory));
    } else if !facts.is_file() {
        return Err(unreadable(ErrorKind::InvalidInput));
    }
    if facts.len() > MOST_BYTES {
        return Err(unreadable(ErrorKind::FileTooLarge));
    }
    let bytes = fs::read(path).map_err(|error| unreadable(error.kind()))?;
    Ok(Some(bytes))
}

/// The text of a file that the program wrote, or `None` if there is no such file.
pub fn read(path: &Path) -> Result<Option<String>, StoreError> {
    let decode = |bytes: Vec<u8>| match TextForm::decode(&bytes) {
        Ok((text, _)) => Ok(text),
        Err(BadByte { line }) => {
            Err(Problem::Damaged(format!("line {line} is not UTF-8")).at(path))
        }
    };
    read_bytes(path)?.map(decode).transpose()
}

/// Replaces a file in one step, so that a crash or a power cut leaves the old text or the new,
/// never half of one. On Unix only its owner can read a new file.
pub fn write(lock: &WriteLock, path: &Path, content: impl AsRef<[u8]>) -> Result<(), StoreError> {
    let attempt = || -> io::Result<()> {
        let folder = path.parent().unwrap_or(path);
        create_folder(folder)?;
        let mut draft = new_draft(lock, folder)?;
        draft.write_all(content.as_ref())?;
        if let Ok(old) = fs::metadata(path) {
            // Some file systems have no permissions to keep.
            _ = draft.as_file().set_permissions(old.permissions());
        }
        draft.as_file().sync_data()?;
        let mut draft = draft.into_temp_path();
        with_retries(cfg!(windows), || fs::rename(&draft, path))?;
        draft.disable_cleanup(true);
        sync_folder(folder);
        Ok(())
    };
    attempt().map_err(|error| Problem::Unwritable(error.kind()).at(path))
}

fn new_draft(lock: &WriteLock, folder: &Path) -> io::Result<tempfile::NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    if lock.is_held() {
        _ = fs::remove_file(folder.join(DRAFT));
        if let Ok(draft) = builder.prefix(DRAFT).rand_bytes(0).tempfile_in(folder) {
            return Ok(draft);
        }
    }
    builder
        .prefix(DRAFT_PREFIX)
        .rand_bytes(6)
        .tempfile_in(folder)
}

fn create_folder(folder: &Path) -> io::Result<()> {
    if !folder.is_dir() {
        fs::create_dir_all(folder)?;
        folder.ancestors().skip(1).take(3).for_each(sync_folder);
    }
    Ok(())
}

/// A new name lasts through a power cut only once its folder is on the disk. Windows and some file
/// systems cannot be asked for that.
fn sync_folder(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// On Windows a file cannot be replaced while another program, such as a virus scanner, has it open.
pub(super) fn with_retries(
    may_be_in_use: bool,
    mut rename: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for pause in [5, 15, 40, 100, 250] {
        match rename() {
            Err(error) if may_be_in_use && error.kind() != ErrorKind::NotFound => {
                thread::sleep(Duration::from_millis(pause));
            }
            outcome => return outcome,
        }
    }
    rename()
}

/// Removes the drafts that crashes have left in a folder.
pub fn clear_old_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let ending = name
            .to_str()
            .and_then(|name| name.strip_prefix(DRAFT_PREFIX));
        if ending.is_some_and(|it| it.len() == 6 && it.chars().all(char::is_alphanumeric))
            && let Ok(written) = entry.metadata().and_then(|facts| facts.modified())
            && written.elapsed().is_ok_and(|age| age > DRAFT_LIFE)
        {
            _ = fs::remove_file(entry.path());
        }
    }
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
