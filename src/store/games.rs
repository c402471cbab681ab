//! Saving and loading one game. Its file lies in its player's folder `games`, or in the folder of the
//! pair who play it at one keyboard.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use jiff::Timestamp;
use jiff::civil::Date;

use super::game_format::GameFile;
use super::listing::file_ending;
use super::outbox::Waiting;
use super::{Problem, Store, StoreError, files, locked};
use crate::session::{NumeronSession, PlayerId, Session};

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
    pub(super) fn path(&self) -> Option<PathBuf> {
        locked(&self.0).as_ref().map(|file| file.path.clone())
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

/// A game as the text of its file.
pub fn file_text(session: &Session, saved: Timestamp) -> String {
    files::to_versioned_json(&GameFile::new(session, saved))
}

pub(super) fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

impl Store {
    pub(super) fn games_folder(&self) -> PathBuf {
        self.player_folder().join("games")
    }

    /// The folders that this player has with others, each with that other player.
    pub(super) fn pair_folders(&self) -> Result<Vec<(PathBuf, PlayerId)>, StoreError> {
        let with_partner = |folder: std::fs::DirEntry| {
            let name = folder.file_name();
            let (one, other) = name.to_str()?.split_once('-')?;
            let pair = [PlayerId(one.parse().ok()?), PlayerId(other.parse().ok()?)];
            let own = pair.iter().position(|&id| id == self.player)?;
            Some((folder.path(), pair[1 - own]))
        };
        let folders = files::list(&self.data.join("pairs"))?;
        Ok(folders.into_iter().filter_map(with_partner).collect())
    }

    /// The other player here whom a game belongs to.
    fn partner_in(&self, session: &Session) -> Option<PlayerId> {
        let people = session.people()?;
        let partner = people.players[people.seat_of(self.player)?.other()]?;
        self.of_player(partner).exists().then_some(partner)
    }

    pub(super) fn folder_for(&self, session: &Session) -> PathBuf {
        let Some(partner) = self.partner_in(session).filter(|&it| it != self.player) else {
            return self.games_folder();
        };
        let (one, other) = (partner.min(self.player).0, partner.max(self.player).0);
        self.data.join(format!("pairs/{one}-{other}"))
    }

    pub(super) fn daily_path(&self, date: Date) -> PathBuf {
        self.games_folder().join(format!("daily-{date}.json"))
    }

    pub(super) fn new_path(&self, session: &Session) -> PathBuf {
        if let Some(date) = session.daily() {
            return self.daily_path(date);
        }
        let time = Timestamp::now().strftime("%Y%m%d-%H%M%S");
        let ending = file_ending(session);
        let name = format!("{time}-{:08x}{ending}", rand::random::<u32>());
        self.folder_for(session).join(name)
    }

    /// Holds the name of the game saved last, so that the menu need not list the folder to open.
    pub(super) fn latest_note(&self) -> PathBuf {
        self.player_folder().join("latest")
    }

    /// Saves a game. If that fails, the game is kept for [`Store::save_again`].
    pub fn save_game(&self, slot: &Slot, session: &Session) -> Result<(), StoreError> {
        let game = SavedGame {
            slot: slot.clone(),
            saved: Timestamp::now(),
            session: session.clone(),
            is_open_elsewhere: false,
        };
        self.outbox().retain(|it| !it.is_game(slot));
        self.outbox().push(Waiting::Game(self.player, game.into()));
        self.send(|it| it.is_game(slot))
    }

    pub(super) fn write_game(&self, game: &SavedGame) -> Result<(), StoreError> {
        let path = self.path_for(&game.slot, &game.session)?;
        let (name, text) = (file_name(&path), file_text(&game.session, game.saved));
        files::write(&path, &text)?;
        *locked(&game.slot.0) = Some(KnownFile { path, text });
        for owner in self
            .partner_in(&game.session)
            .into_iter()
            .chain([self.player])
        {
            let note = self.of_player(owner).latest_note();
            if files::read(&note) != Ok(Some(name.clone())) {
                // The note only saves time: `games` finds the game without it.
                _ = files::write(&note, &name);
            }
        }
        Ok(())
    }

    /// If another running copy or a person has changed a game's file, the game takes a new one, so
    /// that both lines of play survive. A daily game has only one line.
    fn path_for(&self, slot: &Slot, session: &Session) -> Result<PathBuf, StoreError> {
        if let Some(file) = locked(&slot.0).as_ref()
            && files::read(&file.path).is_ok_and(|text| text.as_ref() == Some(&file.text))
        {
            return Ok(file.path.clone());
        }
        let path = self.new_path(session);
        let (Session::Numeron(game), true) = (session, path.exists()) else {
            return Ok(path);
        };
        match self.load(&path).map(|saved| saved.session) {
            Ok(Session::Numeron(saved)) if goes_on_from(game, &saved) => {}
            Ok(_) => return Err(Problem::PlayedElsewhere.at(&path)),
            Err(error) if matches!(error.problem, Problem::Damaged(_)) => files::set_aside(&path)?,
            Err(error) => return Err(error),
        }
        Ok(path)
    }

    /// A game of two players stays with the other.
    pub fn delete_game(&self, slot: &Slot) -> Result<(), StoreError> {
        self.outbox().retain(|it| !it.is_game(slot));
        let Some(KnownFile { path, .. }) = locked(&slot.0).take() else {
            return Ok(());
        };
        let (_lock, pairs) = (self.lock(), self.pair_folders()?);
        match pairs.iter().find(|(folder, _)| path.starts_with(folder)) {
            Some(&(_, partner)) => self.hand_over(&path, partner),
            None => files::remove(&path),
        }
    }

    pub(super) fn hand_over(&self, game: &Path, partner: PlayerId) -> Result<(), StoreError> {
        let folder = self.of_player(partner).games_folder();
        files::rename(game, &folder.join(file_name(game)))
    }

    /// The game that was played last, found in the same time however many there are.
    pub fn latest_game(&self) -> Option<SavedGame> {
        self.own_unsaved_games().into_iter().next().or_else(|| {
            let name = file_name(files::read(&self.latest_note()).ok()??.as_ref());
            let load = |folder: PathBuf| self.load(&folder.join(&name)).ok();
            let in_pair = || {
                self.pair_folders()
                    .ok()?
                    .into_iter()
                    .find_map(|it| load(it.0))
            };
            load(self.games_folder()).or_else(in_pair)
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
