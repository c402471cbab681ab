//! Finding games among very many, while reading as few as possible.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::games::{SavedGame, Slot};
use super::{Store, StoreError, files};
use crate::session::{RemoteSession, Session};

// Some kinds of game must be found at once, however many others there are. Their files' names say so.
pub(super) const REMOTE: &str = "-remote.json";
pub(super) const PACED: &str = "-paced.json";
pub(super) const SHARED: &str = "-two.json";
pub(super) const ANY: &str = ".json";

pub(super) fn file_ending(session: &Session) -> &'static str {
    match session {
        Session::Remote(_) => REMOTE,
        Session::Othello(game) if game.skill().is_some() => PACED,
        _ if session.is_shared() => SHARED,
        _ => ANY,
    }
}

/// One player's games, newest first, none of them read yet.
pub struct GameList {
    store: Store,
    unsaved: Vec<SavedGame>,
    files: Vec<PathBuf>,
}

impl GameList {
    pub fn len(&self) -> usize {
        self.unsaved.len() + self.files.len()
    }

    /// Reads the games from `first` on, each only when the iterator reaches it.
    pub fn read_from(&self, first: usize) -> impl Iterator<Item = Result<SavedGame, StoreError>> {
        (first..self.len()).map(|index| self.read(index))
    }

    fn read(&self, index: usize) -> Result<SavedGame, StoreError> {
        match index.checked_sub(self.unsaved.len()) {
            Some(file) => self.store.load(&self.files[file]),
            None => Ok(self.unsaved[index].clone()),
        }
    }
}

/// One side of a game between two terminals, with its file.
pub type RemoteSave = (RemoteSession, Slot);

impl Store {
    /// Fails if a folder is there and cannot be read.
    pub fn list_games(&self) -> Result<GameList, StoreError> {
        self.list(true, |name| name.ends_with(ANY))
    }

    /// Every saved game, newest first. A folder that cannot be read gives one error.
    pub fn games(&self) -> impl Iterator<Item = Result<SavedGame, StoreError>> + use<> {
        read_all(self.list_games())
    }

    /// The games between two terminals, newest first, and the files that may be one but cannot be read.
    pub fn remote_games(&self) -> impl Iterator<Item = Result<RemoteSave, StoreError>> + use<> {
        let remote = |game: SavedGame| match game.session {
            Session::Remote(session) => Some((*session, game.slot)),
            _ => None,
        };
        let games = read_all(self.list(false, |name| name.ends_with(REMOTE)));
        games.filter_map(move |game| game.map(remote).transpose())
    }

    /// The other side of a game, if it is saved here too and nobody is playing it.
    pub fn free_counterpart(&self, own: &RemoteSession) -> Option<RemoteSave> {
        let mut games = self.remote_games().flatten();
        let other =
            games.find(|(game, _)| game.terms() == own.terms() && game.seat() != own.seat());
        other.filter(|(game, _)| !self.is_seat_held(&game.contact))
    }

    /// The games with such names, and any that are unsaved.
    pub(super) fn list(
        &self,
        with_pairs: bool,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Result<GameList, StoreError> {
        let mut entries = files::list(&self.games_folder())?;
        if with_pairs {
            for (folder, _) in self.pair_folders()? {
                entries.extend(files::list(&folder)?);
            }
        }
        entries.retain(|entry| is_wanted(&entry.file_name().to_string_lossy()));
        entries.sort_by_cached_key(|entry| {
            let modified = entry.metadata().and_then(|facts| facts.modified());
            Reverse((modified.ok(), entry.file_name()))
        });
        let mut files: Vec<PathBuf> = entries.into_iter().map(|entry| entry.path()).collect();
        let unsaved = self.own_unsaved_games();
        for outdated in unsaved.iter().filter_map(|game| game.slot.path()) {
            files.retain(|path| *path != outdated);
        }
        let store = self.clone();
        Ok(GameList {
            store,
            unsaved,
            files,
        })
    }
}

pub(super) fn read_all(
    list: Result<GameList, StoreError>,
) -> impl Iterator<Item = Result<SavedGame, StoreError>> {
    let count = list.as_ref().map_or(1, GameList::len);
    (0..count).map(move |index| list.as_ref().map_err(Clone::clone)?.read(index))
}
