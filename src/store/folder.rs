//! Lists folders, so that a player can pick a file of games.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::files;
use super::import::{display_name, is_name_file};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderEntry {
    /// Safe to show.
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

/// The folders and then the files in a folder, by name. Hidden ones, pipes, devices and WTHOR's
/// lists of names are left out.
fn entries(folder: &Path) -> io::Result<Vec<FolderEntry>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (name, path) = (display_name(entry.file_name().as_ref()), entry.path());
        let is_folder = path.is_dir();
        if !name.starts_with('.') && (is_folder || path.is_file() && !is_name_file(&path)) {
            entries.push(FolderEntry {
                name,
                path,
                is_folder,
            });
        }
    }
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}

/// A file itself, or a folder's files and then those of its subfolders. A subfolder that cannot be
/// listed comes with its error.
pub(super) fn files_in(path: &Path) -> io::Result<Vec<(PathBuf, io::Result<()>)>> {
    if !path.is_dir() {
        return Ok(vec![(path.to_owned(), Ok(()))]);
    }
    let (mut files, mut pending) = (Vec::new(), vec![path.to_owned()]);
    // A link may lead back to a folder that has been read.
    let mut seen = HashSet::new();
    while let Some(folder) = pending.pop() {
        if !seen.insert(folder.canonicalize().unwrap_or_else(|_| folder.clone())) {
            continue;
        }
        match entries(&folder) {
            Ok(entries) => {
                let (folders, here): (Vec<_>, _) = entries.into_iter().partition(|it| it.is_folder);
                files.extend(here.into_iter().map(|it| (it.path, Ok(()))));
                pending.extend(folders.into_iter().rev().map(|it| it.path));
            }
            Err(error) if folder == path => return Err(error),
            Err(error) => files.push((folder, Err(error))),
        }
    }
    Ok(files)
}

/// A folder's full path and its entries, after one for the folder above. `None` for a file.
pub fn list(path: &Path) -> io::Result<Option<(PathBuf, Vec<FolderEntry>)>> {
    if !path.is_dir() {
        return Ok(None);
    }
    let folder = path.canonicalize()?;
    let above = folder.parent().map(|path| FolderEntry {
        name: "..".to_owned(),
        path: path.to_owned(),
        is_folder: true,
    });
    let entries = above.into_iter().chain(entries(&folder)?).collect();
    Ok(Some((folder, entries)))
}

/// The file or folder that typed text names, if there is one. A file that is dragged into a
/// terminal arrives in quotes, or with its blanks escaped.
pub fn named_by(text: &str, from: &Path) -> Option<PathBuf> {
    let text = text.trim();
    let bare = text.trim_matches(['"', '\'']).replace("\\ ", " ");
    let at_home = bare
        .strip_prefix("~/")
        .and_then(|rest| Some(env::home_dir()?.join(rest)));
    let mut paths = [from.join(text), from.join(&bare)]
        .into_iter()
        .chain(at_home);
    paths.find(|path| path.is_file() || path.is_dir())
}

/// Writes a text to the file that `name` means in a folder, and says which that was. No file is ever
/// replaced: if the name is taken, a number is added to it.
pub fn save_new(name: &str, folder: &Path, text: &str) -> io::Result<PathBuf> {
    let at_home = (name.strip_prefix("~/")).and_then(|rest| Some(env::home_dir()?.join(rest)));
    let mut wanted = at_home.unwrap_or_else(|| folder.join(name));
    if wanted.is_dir() {
        wanted.push("othello");
    }
    let numbered = |number: u32| {
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(ending) = wanted.extension() {
            name.push(".");
            name.push(ending);
        }
        wanted.with_file_name(name)
    };
    let mut draft = files::draft(wanted.parent().unwrap_or(folder), text.as_bytes())?;
    for path in std::iter::once(wanted.clone()).chain((2..10_000).map(numbered)) {
        match draft.persist_noclobber(&path) {
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => draft = taken.file,
            persisted => return Ok(persisted.map(|_| path)?),
        }
    }
    Err(io::ErrorKind::AlreadyExists.into())
}
