//! Reading and writing whole files safely.

use std::fs::{self, DirEntry, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use super::{Problem, StoreError};

/// The format that this release writes, and the newest that it reads. A file of format 1 only lacks
/// fields that have defaults.
pub const FORMAT: u64 = 2;

/// No larger file is written, so a larger file is not ours.
const MOST_BYTES: u64 = 256 << 20;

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
    let decode = |bytes: Vec<u8>| match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(Problem::Damaged("it is not UTF-8".into()).at(path)),
    };
    read_bytes(path)?.map(decode).transpose()
}

/// Replaces a file in one step, so that a crash or a power cut leaves the old text or the new,
/// never half of one. On Unix only its owner can read a new file.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<(), StoreError> {
    change(path, || {
        if content.as_ref().len() as u64 > MOST_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        let folder = path.parent().unwrap_or(path);
        let draft = draft(folder, content.as_ref())?;
        if let Ok(old) = fs::metadata(path) {
            // Some file systems have no permissions to keep.
            _ = draft.as_file().set_permissions(old.permissions());
        }
        Ok(draft.persist(path).map(drop)?)
    })
}

pub fn rename(from: &Path, to: &Path) -> Result<(), StoreError> {
    change(to, || fs::rename(from, to))
}

/// A file that is not there counts as removed.
pub fn remove(path: &Path) -> Result<(), StoreError> {
    match path.symlink_metadata() {
        Ok(_) => change(path, || fs::remove_file(path)),
        Err(_) => Ok(()),
    }
}

/// Frees the name of a damaged file, and keeps the file.
pub fn set_aside(path: &Path) -> Result<(), StoreError> {
    let now = jiff::Timestamp::now().as_millisecond();
    rename(path, &path.with_extension(format!("damaged-{now}")))
}

/// Makes one change at a path. Its folder is made first, and synced afterwards.
fn change(path: &Path, step: impl FnOnce() -> io::Result<()>) -> Result<(), StoreError> {
    #[cfg(test)]
    super::tests::migration::may_be_killed();
    let folder = path.parent().unwrap_or(path);
    (create_folder(folder).and_then(|()| step()))
        .map(|()| sync_folder(folder))
        .map_err(|error| Problem::Unwritable(error.kind()).at(path))
}

/// What a folder holds. One that is not there is empty, unless it is a link to a disk that is not.
pub fn list(folder: &Path) -> Result<Vec<DirEntry>, StoreError> {
    let listed = fs::read_dir(folder).and_then(Iterator::collect);
    let is_absent = || folder.symlink_metadata().is_err();
    match listed.map_err(|error| error.kind()) {
        Err(ErrorKind::NotFound | ErrorKind::NotADirectory) if is_absent() => Ok(Vec::new()),
        listed => listed.map_err(|cause| Problem::Unlistable(cause).at(folder)),
    }
}

/// A file that is there only to be locked. `None` where it cannot be made.
pub fn open_lock(path: &Path) -> Option<File> {
    fs::create_dir_all(path.parent()?).ok()?;
    let mut options = File::options();
    options.create(true).append(true).read(true).open(path).ok()
}

/// A file that is whole and on the disk before it gets its name.
pub fn draft(folder: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(content)?;
    match draft.as_file().sync_data() {
        Err(error) if !is_unsupported(&error) => Err(error),
        _ => Ok(draft),
    }
}

/// Some file systems cannot be asked to sync, such as a network share on macOS.
pub fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    if matches!(error.raw_os_error(), Some(libc::ENOTSUP | libc::ENOTTY)) {
        return true;
    }
    [ErrorKind::Unsupported, ErrorKind::InvalidInput].contains(&error.kind())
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

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    format: u64,
    #[serde(flatten)]
    content: T,
}

pub fn to_versioned_json(content: &impl Serialize) -> String {
    let format = FORMAT;
    let json = serde_json::to_string(&Versioned { format, content });
    json.expect("what is stored is a struct, and its keys are text") + "\n"
}

pub fn from_versioned_json<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, StoreError> {
    #[derive(Deserialize)]
    struct Anything {}

    let damaged = |error: serde_json::Error| Problem::Damaged(error.to_string()).at(path);
    // The version comes first, since a later format may differ in any other way.
    let version: Versioned<Anything> = serde_json::from_str(text).map_err(damaged)?;
    match version.format {
        1..=FORMAT => serde_json::from_str(text).map_err(damaged),
        0 => Err(Problem::Damaged("there is no format 0".into()).at(path)),
        _ => Err(Problem::Newer.at(path)),
    }
}
