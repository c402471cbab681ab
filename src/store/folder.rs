//! Lists folders, so that a player can pick a file of games.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::files;
use walkdir::{DirEntry, WalkDir};

use super::archive::fold;
use super::import::{display_name, is_name_file};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderEntry {
    /// Safe to show.
    pub name: String,
    /// The same as a search compares it.
    pub words: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

/// All that is in a folder and its subfolders: each one's files by name, and then its folders. Hidden
/// ones, pipes, devices and WTHOR's lists of names are left out.
pub(super) fn walk(folder: &Path, depth: usize) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    // A link may lead to a folder that has been read.
    let mut seen = HashSet::new();
    let is_wanted = move |entry: &DirEntry| match entry.file_type() {
        _ if entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".") => false,
        kind if kind.is_dir() => {
            entry.depth() == depth || seen.insert(entry.path().canonicalize().ok())
        }
        kind => kind.is_file() && !is_name_file(entry.path()),
    };
    let order = |entry: &DirEntry| {
        (
            entry.file_type().is_dir(),
            entry.file_name().to_ascii_lowercase(),
        )
    };
    let is_bad_link = |error: &walkdir::Error| {
        error.depth() > 0
            && error
                .io_error()
                .is_none_or(|it| it.kind() == io::ErrorKind::NotFound)
    };
    let entries = WalkDir::new(folder)
        .follow_links(true)
        .max_depth(depth)
        .sort_by_key(order)
        .into_iter();
    entries
        .filter_entry(is_wanted)
        .filter(move |entry| !entry.as_ref().is_err_and(is_bad_link))
}

/// A folder's full path, and its entries: itself, the folder above, the other folders and then the files.
/// `None` for a file.
pub fn list(path: &Path) -> io::Result<Option<(PathBuf, Vec<FolderEntry>)>> {
    if !path.is_dir() {
        return Ok(None);
    }
    let folder = fs::read_dir(path).and_then(|_| path.canonicalize())?;
    let names = walk(&folder, 1)
        .flatten()
        .skip(1)
        .map(|it| it.file_name().to_owned());
    let entry = |name: OsString| {
        let (path, name) = (folder.join(&name), display_name(name.as_ref()));
        FolderEntry {
            is_folder: path.is_dir(),
            words: fold(&name),
            name,
            path,
        }
    };
    let mut entries: Vec<_> = ["".into(), "..".into()]
        .into_iter()
        .chain(names)
        .map(entry)
        .collect();
    entries.sort_by_key(|entry| !entry.is_folder);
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
