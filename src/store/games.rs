//! The saved games: one file each, in the folder `games`.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;

use super::game_format::GameFile;
use super::{Problem, Store, StoreError, files};
use crate::session::{RemoteSession, Session};

/// The file that a game is saved in. A new game has none until its first save. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Slot(Arc<Mutex<Option<KnownFile>>>);

/// A file as this process last read or wrote it.
#[derive(Debug)]
struct KnownFile {
    path: PathBuf,
    text: String,
}

impl Slot {
    fn file(&self) -> MutexGuard<'_, Option<KnownFile>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Clone, Debug)]
pub struct SavedGame {
    pub slot: Slot,
    pub saved: Timestamp,
    pub session: Session,
    /// It is one side of a game between two terminals, and another running copy is playing it.
    pub is_open_elsewhere: bool,
}

impl SavedGame {
    /// Whether Continue may offer it.
    pub fn can_go_on(&self) -> bool {
        !self.session.is_finished() && !self.is_open_elsewhere
    }
}

impl Store {
    fn games_folder(&self) -> PathBuf {
        self.data.join("games")
    }

    /// Holds the name of the game saved last, so that the menu need not list the folder to open.
    fn latest_note(&self) -> PathBuf {
        self.data.join("latest")
    }

    /// Saves a game. If another running copy has changed its file meanwhile, this one takes a new
    /// file, so both lines of play survive.
    pub fn save_game(&self, slot: &Slot, session: &Session) -> Result<(), StoreError> {
        let _lock = files::lock(&self.data);
        let now = Timestamp::now();
        let mut known = slot.file();
        let path = match known.as_ref() {
            Some(file)
                if files::read(&file.path)
                    .is_ok_and(|text| text.is_none_or(|text| text == file.text)) =>
            {
                file.path.clone()
            }
            _ => self.games_folder().join(format!(
                "{}-{:08x}.json",
                now.strftime("%Y%m%d-%H%M%S"),
                rand::random::<u32>()
            )),
        };
        let text = files::to_versioned_json(&path, &GameFile::new(session, now))?;
        files::write(&path, &text)?;
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        *known = Some(KnownFile { path, text });
        if files::read(&self.latest_note()) != Ok(Some(name.clone())) {
            // The note only saves time: `games` finds the game without it.
            let _ = files::write(&self.latest_note(), &name);
        }
        Ok(())
    }

    pub fn delete_game(&self, slot: &Slot) -> Result<(), StoreError> {
        let Some(KnownFile { path, .. }) = slot.file().take() else {
            return Ok(());
        };
        fs::remove_file(&path).map_err(|error| Problem::Unwritable(error.kind()).at(&path))
    }

    /// The game that was saved last, found in the same time however many there are.
    pub fn latest_game(&self) -> Option<SavedGame> {
        let name = files::read(&self.latest_note()).ok()??;
        self.load(&self.games_folder().join(Path::new(&name).file_name()?))
            .ok()
    }

    /// Every saved game, newest first. Each is read only when the iterator reaches it.
    pub fn games(&self) -> impl Iterator<Item = Result<SavedGame, StoreError>> + use<> {
        let entries = fs::read_dir(self.games_folder())
            .into_iter()
            .flatten()
            .flatten();
        let mut files: Vec<_> = entries
            .filter(|entry| {
                entry
                    .path()
                    .extension()
                    .is_some_and(|extension| extension == "json")
            })
            .map(|entry| {
                Reverse((
                    entry.metadata().and_then(|facts| facts.modified()).ok(),
                    entry.file_name().into_boxed_os_str(),
                ))
            })
            .collect();
        files.sort_unstable();
        let store = self.clone();
        files
            .into_iter()
            .map(move |Reverse((_, name))| store.load(&store.games_folder().join(&*name)))
    }

    /// The games between two terminals, newest first.
    pub fn remote_games(&self) -> impl Iterator<Item = (RemoteSession, Slot)> + use<> {
        self.games()
            .flatten()
            .filter_map(|game| match game.session {
                Session::Remote(session) => Some((*session, game.slot)),
                _ => None,
            })
    }

    /// The other side of a game, if it is saved here too and nobody is playing it.
    pub fn free_counterpart(&self, own: &RemoteSession) -> Option<(RemoteSession, Slot)> {
        let mut games = self.remote_games();
        let other =
            games.find(|(game, _)| game.terms() == own.terms() && game.seat() != own.seat());
        other.filter(|(game, _)| !self.is_seat_held(&game.contact))
    }

    fn load(&self, path: &Path) -> Result<SavedGame, StoreError> {
        let text = files::read(path)?
            .ok_or_else(|| Problem::Unreadable(std::io::ErrorKind::NotFound).at(path))?;
        let file: GameFile = files::from_versioned_json(path, &text)?;
        let saved = file.saved;
        let session = file
            .replay()
            .map_err(|error| Problem::Damaged(format!("{error:#}")).at(path))?;
        Ok(SavedGame {
            slot: Slot(Arc::new(Mutex::new(Some(KnownFile {
                path: path.into(),
                text,
            })))),
            saved,
            is_open_elsewhere: matches!(&session, Session::Remote(game) if !game.is_settled() && self.is_seat_held(&game.contact)),
            session,
        })
    }
}
