//! Lists folders, so that a player can pick a file of games.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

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
pub(super) fn entries(folder: &Path) -> io::Result<Vec<FolderEntry>> {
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
