//! Saving and loading one game. Each has a file in its player's folder `games`.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;

use super::game_format::GameFile;
use super::listing::Kind;
use super::unsaved::UnsavedGame;
use super::{Problem, Store, StoreError, files};
use crate::session::{NumeronSession, Session};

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

    pub(super) fn path(&self) -> Option<PathBuf> {
        self.file().as_ref().map(|file| file.path.clone())
    }
}

impl PartialEq for Slot {
    fn eq(&self, other: &Slot) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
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

/// A game as the text of its file, for a person to keep when it cannot be saved.
pub fn file_text(session: &Session) -> Result<String, StoreError> {
    files::to_versioned_json("games".as_ref(), &GameFile::new(session, Timestamp::now()))
}

pub(super) fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

impl Store {
    pub(super) fn games_folder(&self) -> PathBuf {
        self.player_folder().join("games")
    }

    /// Holds the name of the game saved last, so that the menu need not list the folder to open.
    pub(super) fn latest_note(&self) -> PathBuf {
        self.player_folder().join("latest")
    }

    pub(super) fn latest_name(&self) -> Option<String> {
        files::read(&self.latest_note()).ok()?
    }

    /// Saves a game. If that fails, the game is kept for [`Store::save_again`].
    pub fn save_game(&self, slot: &Slot, session: &Session) -> Result<(), StoreError> {
        let written = self.write_game(slot, session);
        self.forget_unsaved(slot);
        if matches!(&written, Err(error) if error.problem != Problem::PlayedElsewhere) {
            let game = SavedGame {
                slot: slot.clone(),
                saved: Timestamp::now(),
                session: session.clone(),
                is_open_elsewhere: false,
            };
            let player = self.player;
            self.unsaved().games.push(UnsavedGame { player, game });
        }
        written
    }

    fn write_game(&self, slot: &Slot, session: &Session) -> Result<(), StoreError> {
        let lock = self.lock();
        let path = self.path_for(slot, session)?;
        let text = file_text(session)?;
        files::write(&path, &text)?;
        let name = file_name(&path);
        *slot.file() = Some(KnownFile { path, text });
        if self.latest_name().as_ref() != Some(&name) {
            // The note only saves time: `games` finds the game without it.
            _ = files::write(&self.latest_note(), &name);
        }
        // The game is safe by now, and a result that cannot be written is tried again by itself.
        _ = self.note_shared_game(&lock, &name, session);
        Ok(())
    }

    /// If another running copy or a person has changed a game's file, the game takes a new one, so
    /// that both lines of play survive. A daily game has only one line.
    fn path_for(&self, slot: &Slot, session: &Session) -> Result<PathBuf, StoreError> {
        if let Some(file) = slot.file().as_ref()
            && files::read(&file.path).is_ok_and(|text| text.is_none_or(|text| text == file.text))
        {
            return Ok(file.path.clone());
        }
        if let Session::Numeron(game) = session
            && let Some(date) = game.daily()
        {
            let of_date = || self.games_folder().join(format!("daily-{date}.json"));
            let path = slot.path().unwrap_or_else(of_date);
            match self.load(&path).map(|saved| saved.session) {
                Ok(Session::Numeron(saved)) if goes_on_from(game, &saved) => return Ok(path),
                Ok(_) => return Err(Problem::PlayedElsewhere.at(&path)),
                Err(_) if !path.exists() => return Ok(path),
                Err(_) => {}
            }
        }
        let time = Timestamp::now().strftime("%Y%m%d-%H%M%S");
        let ending = Kind::of(session).map_or(".json", Kind::file_ending);
        let name = format!("{time}-{:08x}{ending}", rand::random::<u32>());
        Ok(self.games_folder().join(name))
    }

    pub fn delete_game(&self, slot: &Slot) -> Result<(), StoreError> {
        self.forget_unsaved(slot);
        let Some(KnownFile { path, .. }) = slot.file().take() else {
            return Ok(());
        };
        fs::remove_file(&path).map_err(|error| Problem::Unwritable(error.kind()).at(&path))?;
        self.forget_shared_game(&self.lock(), &file_name(&path))
    }

    /// The game that was played last, found in the same time however many there are.
    pub fn latest_game(&self) -> Option<SavedGame> {
        self.own_unsaved_games().into_iter().next().or_else(|| {
            let name = self.latest_name()?;
            let path = self.games_folder().join(Path::new(&name).file_name()?);
            self.load(&path).ok()
        })
    }

    pub(super) fn load(&self, path: &Path) -> Result<SavedGame, StoreError> {
        let text =
            files::read(path)?.ok_or_else(|| Problem::Unreadable(ErrorKind::NotFound).at(path))?;
        let file: GameFile = files::from_versioned_json(path, &text)?;
        let saved = file.saved;
        let session = file
            .replay()
            .map_err(|error| Problem::Damaged(format!("{error:#}")).at(path))?;
        let is_open_elsewhere = match &session {
            Session::Remote(game) => !game.is_settled() && self.is_seat_held(&game.contact),
            _ => false,
        };
        let path = path.into();
        Ok(SavedGame {
            slot: Slot(Arc::new(Mutex::new(Some(KnownFile { path, text })))),
            saved,
            session,
            is_open_elsewhere,
        })
    }
}

/// Writing `game` over `saved` would lose no action, and would not hide any help.
fn goes_on_from(game: &NumeronSession, saved: &NumeronSession) -> bool {
    game.record().events().starts_with(saved.record().events())
        && (game.marks().helped || !saved.marks().helped)
}
