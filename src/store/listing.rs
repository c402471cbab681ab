//! Finding games among very many, while reading as few as possible.

use std::cmp::Reverse;
use std::ffi::OsStr;
use std::fs::{self, DirEntry, File};
use std::io::{ErrorKind, Read};
use std::num::NonZero;
use std::path::Path;
use std::thread;
use std::time::SystemTime;

use super::games::{SavedGame, Slot};
use super::{Problem, Store, StoreError};
use crate::session::{RemoteSession, Session};

/// So many files are searched for a game of a [`Kind`] whose name does not tell of it.
const RECENT_FILES: usize = 1_000;

/// The games that must be found at once, however many others there are. Their files' names say so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Remote,
    Paced,
}

impl Kind {
    pub fn of(session: &Session) -> Option<Kind> {
        match session {
            Session::Remote(_) => Some(Kind::Remote),
            Session::Othello(game) => game.skill().map(|_| Kind::Paced),
            _ => None,
        }
    }

    pub fn file_ending(self) -> &'static str {
        match self {
            Kind::Remote => "-remote.json",
            Kind::Paced => "-paced.json",
        }
    }

    /// What every such file has in its text.
    fn word(self) -> &'static str {
        match self {
            Kind::Remote => "\"remote\"",
            Kind::Paced => "\"skill\"",
        }
    }
}

/// One player's games, newest first, none of them read yet.
#[derive(Debug)]
pub struct GameList {
    store: Store,
    unsaved: Vec<SavedGame>,
    files: Vec<Box<OsStr>>,
}

impl GameList {
    pub fn len(&self) -> usize {
        self.unsaved.len() + self.files.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Reads the games from `first` on, each only when the iterator reaches it.
    pub fn read_from(&self, first: usize) -> impl Iterator<Item = Result<SavedGame, StoreError>> {
        (first..self.len()).map(|index| self.read(index))
    }

    fn read(&self, index: usize) -> Result<SavedGame, StoreError> {
        match index.checked_sub(self.unsaved.len()) {
            Some(file) => (self.store).load(&self.store.games_folder().join(&*self.files[file])),
            None => Ok(self.unsaved[index].clone()),
        }
    }
}

struct Entry {
    name: Box<OsStr>,
    file: DirEntry,
}

/// One side of a game between two terminals, with its file.
pub type RemoteSave = (RemoteSession, Slot);

impl Store {
    /// Fails if the folder is there and cannot be read.
    pub fn list_games(&self) -> Result<GameList, StoreError> {
        Ok(self.list(&self.entries()?, |_| true))
    }

    /// The daily games, and perhaps a few others. A streak may reach back to any file.
    pub(super) fn list_dailies(&self) -> Result<GameList, StoreError> {
        Ok(self.list(&self.entries()?, |entry| may_hold(entry, "\"daily\"")))
    }

    /// The games of a kind, and perhaps a few others. One under another name, as earlier releases gave
    /// it, is found if it is the game played last or among those begun last.
    pub(super) fn list_kind(&self, kind: Kind) -> Result<GameList, StoreError> {
        let mut entries = self.entries()?;
        if entries.len() > RECENT_FILES {
            // Names begin with the time of the first save.
            entries.select_nth_unstable_by(RECENT_FILES, |one, other| other.name.cmp(&one.name));
        }
        let latest = self.latest_name();
        let mut older = entries.split_off(RECENT_FILES.min(entries.len()));
        older.retain(|entry| {
            let name = entry.name.to_string_lossy();
            name.ends_with(kind.file_ending()) || latest.as_deref() == Some(&name)
        });
        entries.append(&mut older);
        Ok(self.list(&entries, |entry| may_hold(entry, kind.word())))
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
        read_all(self.list_kind(Kind::Remote)).filter_map(move |game| game.map(remote).transpose())
    }

    /// The other side of a game, if it is saved here too and nobody is playing it.
    pub fn free_counterpart(&self, own: &RemoteSession) -> Option<RemoteSave> {
        let mut games = self.remote_games().flatten();
        let other =
            games.find(|(game, _)| game.terms() == own.terms() && game.seat() != own.seat());
        other.filter(|(game, _)| !self.is_seat_held(&game.contact))
    }

    fn entries(&self) -> Result<Vec<Entry>, StoreError> {
        let folder = self.games_folder();
        let named = |file: DirEntry| Entry {
            name: file.file_name().into_boxed_os_str(),
            file,
        };
        let entries =
            fs::read_dir(&folder).and_then(|files| files.map(|it| it.map(named)).collect());
        let mut entries: Vec<Entry> = match entries {
            Ok(entries) => entries,
            Err(error) if is_absent(&folder, error.kind()) => Vec::new(),
            Err(error) => return Err(Problem::Unlistable(error.kind()).at(&folder)),
        };
        entries.retain(|entry| entry.name.as_encoded_bytes().ends_with(b".json"));
        Ok(entries)
    }

    fn list(&self, entries: &[Entry], is_wanted: impl Fn(&DirEntry) -> bool + Sync) -> GameList {
        let mut files = filter_map_in_parallel(entries, |Entry { name, file }| {
            is_wanted(file).then(|| Reverse((modified(file), name.clone())))
        });
        files.sort_unstable();
        let mut files: Vec<_> = files.into_iter().map(|Reverse((_, name))| name).collect();
        let unsaved = self.own_unsaved_games();
        for outdated in unsaved.iter().filter_map(|game| game.slot.path()) {
            files.retain(|name| outdated.file_name() != Some(name));
        }
        let store = self.clone();
        GameList {
            store,
            unsaved,
            files,
        }
    }
}

pub(super) fn read_all(
    list: Result<GameList, StoreError>,
) -> impl Iterator<Item = Result<SavedGame, StoreError>> {
    let count = list.as_ref().map_or(1, GameList::len);
    (0..count).map(move |index| list.as_ref().map_err(Clone::clone)?.read(index))
}

/// A link to a disk that is not there is not an empty folder.
fn is_absent(folder: &Path, cause: ErrorKind) -> bool {
    cause == ErrorKind::NotFound && !folder.is_symlink()
}

fn modified(entry: &DirEntry) -> Option<SystemTime> {
    entry.metadata().and_then(|facts| facts.modified()).ok()
}

/// A short file as the program writes it can be searched without being parsed. Any other may hold
/// anything.
fn may_hold(entry: &DirEntry, word: &str) -> bool {
    let mut bytes = [0; 4096];
    let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
    let read = is_file.then(|| File::open(entry.path())?.read(&mut bytes));
    let text = read.and_then(|length| str::from_utf8(&bytes[..length.ok()?]).ok());
    let is_whole =
        |text: &&str| text.starts_with("{\"format\":1,") && text.trim_end().ends_with('}');
    text.filter(is_whole).is_none_or(|text| text.contains(word))
}

/// The time goes into a call to the system for each file, and those run side by side.
fn filter_map_in_parallel<T: Sync, U: Send>(
    items: &[T],
    map: impl Fn(&T) -> Option<U> + Sync,
) -> Vec<U> {
    const LEAST_SHARE: usize = 2_000;
    let work = |share: &[T]| share.iter().filter_map(&map).collect::<Vec<U>>();
    if items.len() <= LEAST_SHARE {
        return work(items);
    }
    let cores = thread::available_parallelism().map_or(1, NonZero::get);
    let shares = items.chunks(items.len().div_ceil(cores).max(LEAST_SHARE));
    thread::scope(|scope| {
        let start = |share| {
            (
                share,
                thread::Builder::new().spawn_scoped(scope, move || work(share)),
            )
        };
        let started: Vec<_> = shares.map(start).collect();
        let finish = |(share, thread): (_, std::io::Result<thread::ScopedJoinHandle<_>>)| {
            thread
                .ok()
                .and_then(|it| it.join().ok())
                .unwrap_or_else(|| work(share))
        };
        started.into_iter().flat_map(finish).collect()
    })
}
