//! The people who play here. Each has a folder of their own, named by a number and never by them.
//!
//! The first player's folder is the home folder itself, and their name and aids are in
//! `settings.toml`. So a home from before there were players is that player's, just as it lies.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::choices::Choices;
use super::lock::WriteLock;
use super::progress::Progress;
use super::settings::Settings;
use super::{Document, Problem, Store, StoreError};
use crate::game_core::seat::PerSeat;
use crate::learn::character::Character;
use crate::session::People;
pub use crate::session::PlayerId;
use crate::study::repertoire::Repertoire;
use crate::support::clean::{narrow, printable};

/// In characters. The other terminal would cut a longer name short.
pub const LONGEST_NAME: usize = 20;

impl PlayerId {
    pub const FIRST: PlayerId = PlayerId(0);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// Never empty: one who has given no name is `Player 1`.
    pub name: String,
    pub is_named: bool,
    pub face: Character,
}

impl Default for Player {
    fn default() -> Player {
        Player {
            id: PlayerId::FIRST,
            name: stand_in(1),
            is_named: false,
            face: usual_face(0),
        }
    }
}

impl Player {
    /// Case and the width of letters do not count.
    pub fn is_called(&self, name: &str) -> bool {
        is_same_name(&self.name, name)
    }
}

/// The two who sit down to a new game at this keyboard: a player, and their partner or a guest.
pub fn at_keyboard(players: &[Player], current: PlayerId, settings: &Settings) -> People {
    let partner = players
        .iter()
        .find(|it| it.is_called(&settings.second_name));
    let given = |name: &str| Some(name.trim().to_owned()).filter(|name| !name.is_empty());
    People {
        names: PerSeat {
            first: given(&settings.name),
            second: given(&settings.second_name),
        },
        players: PerSeat {
            first: Some(current),
            second: partner.map(|partner| partner.id),
        },
    }
}

/// The face of one who has chosen none, after so many earlier players.
pub fn usual_face(earlier: usize) -> Character {
    Character::FOR_PLAYERS[earlier % Character::FOR_PLAYERS.len()]
}

fn stand_in(number: usize) -> String {
    format!("Player {number}")
}

pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    let plain = |name: &str| narrow(name).trim().to_lowercase();
    plain(one) == plain(other)
}

/// Why a player cannot be called that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadName {
    Empty,
    TooLong,
    NotText,
    Taken,
}

/// The name as it is kept, if it is one and none of `others` has it.
pub fn check_name<'a>(
    name: &str,
    others: impl IntoIterator<Item = &'a Player>,
) -> Result<String, BadName> {
    let name = name.trim();
    if unicode_width::UnicodeWidthStr::width(name) == 0 {
        Err(BadName::Empty)
    } else if printable(name) != name {
        Err(BadName::NotText)
    } else if name.chars().count() > LONGEST_NAME {
        Err(BadName::TooLong)
    } else if others.into_iter().any(|other| other.is_called(name)) {
        Err(BadName::Taken)
    } else {
        Ok(name.to_owned())
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Roster {
    /// Who was last chosen on the screen.
    chosen: PlayerId,
    first_is_deleted: bool,
}

impl Document for Roster {
    const FILE: &'static str = "players.json";
    const IS_SHARED: bool = true;
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct PlayerFile {
    /// A character's name, which may be one that only a later release has.
    face: serde_json::Value,
    /// Unused for the first player.
    pub settings: OwnSettings,
}

impl Document for PlayerFile {
    const FILE: &'static str = "player.json";
}

/// The settings that differ from player to player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnSettings {
    name: String,
    second_name: String,
    flip_preview: bool,
    coach: bool,
    deduction: bool,
    young_reader: bool,
}

impl Default for OwnSettings {
    fn default() -> OwnSettings {
        OwnSettings::of(&Settings::default())
    }
}

impl OwnSettings {
    pub fn of(settings: &Settings) -> OwnSettings {
        OwnSettings {
            name: settings.name.clone(),
            second_name: settings.second_name.clone(),
            flip_preview: settings.flip_preview,
            coach: settings.coach,
            deduction: settings.deduction,
            young_reader: settings.young_reader,
        }
    }

    pub fn apply_to(&self, settings: &mut Settings) {
        settings.name = printable(&self.name);
        settings.second_name = printable(&self.second_name);
        settings.flip_preview = self.flip_preview;
        settings.coach = self.coach;
        settings.deduction = self.deduction;
        settings.young_reader = self.young_reader;
    }
}

impl Store {
    /// The same home, as another player has it.
    pub fn of_player(&self, player: PlayerId) -> Store {
        Store {
            player,
            ..self.clone()
        }
    }

    pub fn player_id(&self) -> PlayerId {
        self.player
    }

    pub(super) fn player_folder(&self) -> PathBuf {
        match self.player {
            PlayerId::FIRST => self.data.clone(),
            PlayerId(number) => self.data.join("players").join(number.to_string()),
        }
    }

    /// Everyone, oldest first. There is always at least one, and a damaged file hides nobody.
    pub fn players(&self) -> Vec<Player> {
        self.players_and_problem().0
    }

    /// The same, and the first thing that keeps it from listing everyone by name.
    pub fn players_and_problem(&self) -> (Vec<Player>, Option<StoreError>) {
        let (ids, mut problem) = self.ids_and_problem();
        let mut players = Vec::new();
        for id in ids {
            let store = self.of_player(id);
            let file = store.read::<PlayerFile>().unwrap_or_else(|error| {
                problem.get_or_insert(error);
                PlayerFile::default()
            });
            let name = match id {
                PlayerId::FIRST => store.settings().unwrap_or_default().name,
                _ => printable(&file.settings.name),
            };
            let is_named = !name.trim().is_empty();
            let name = match name.trim() {
                "" => stand_in(players.len() + 1),
                name => name.to_owned(),
            };
            let face = Character::deserialize(file.face).unwrap_or(usual_face(players.len()));
            players.push(Player {
                id,
                name,
                is_named,
                face,
            });
        }
        (players, problem)
    }

    fn player_ids(&self) -> Vec<PlayerId> {
        self.ids_and_problem().0
    }

    fn ids_and_problem(&self) -> (Vec<PlayerId>, Option<StoreError>) {
        let folder = self.data.join("players");
        let listed = fs::read_dir(&folder).map_err(|error| error.kind());
        let problem = match listed {
            Err(cause) if cause != ErrorKind::NotFound && self.data.is_dir() => {
                Some(Problem::Unlistable(cause).at(&folder))
            }
            _ => None,
        };
        let folders = listed.into_iter().flatten().flatten();
        let numbers = folders.filter_map(|folder| folder.file_name().to_str()?.parse().ok());
        let mut ids: Vec<PlayerId> = numbers.map(PlayerId).collect();
        if ids.is_empty() || !self.roster().first_is_deleted {
            ids.push(PlayerId::FIRST);
        }
        ids.sort();
        ids.dedup();
        (ids, problem)
    }

    fn roster(&self) -> Roster {
        self.read().unwrap_or_default()
    }

    /// The player last chosen on the screen, or else the oldest.
    pub fn chosen_player(&self) -> PlayerId {
        let ids = self.player_ids();
        let chosen = self.roster().chosen;
        if ids.contains(&chosen) {
            chosen
        } else {
            ids[0]
        }
    }

    /// Makes this store's player the one that later runs begin with.
    pub fn choose_player(&self) -> Result<(), StoreError> {
        let player = self.player;
        self.update(move |roster: &mut Roster| roster.chosen = player)
    }

    pub fn add_player(&self, name: &str, face: Character) -> Result<PlayerId, StoreError> {
        let lock = self.lock();
        let players = self.players();
        let name =
            check_name(name, &players).map_err(|bad| Problem::BadName(bad).at(&self.data))?;
        // The time, so that nobody inherits the number of a deleted player.
        let now = jiff::Timestamp::now().as_millisecond().unsigned_abs();
        let unused = players.last().map_or(1, |last| last.id.0.saturating_add(1));
        let store = self.of_player(PlayerId(now.max(unused)));
        let added = store.update_under(&lock, |file: &mut PlayerFile| {
            file.face = json!(face);
            file.settings.name = name;
        });
        if added.is_err() {
            store.forget_all_unsaved();
            _ = fs::remove_dir(store.player_folder());
        }
        added.map(|()| store.player)
    }

    /// Gives this store's player a name and a face. Their games and results stay theirs.
    pub fn edit_player(&self, name: &str, face: Character) -> Result<(), StoreError> {
        let lock = self.lock();
        let (own, others): (Vec<_>, Vec<_>) =
            (self.players().into_iter()).partition(|player| player.id == self.player);
        let name = check_name(name, &others).map_err(|bad| Problem::BadName(bad).at(&self.data))?;
        if let Some(old) = own.first().filter(|old| old.name != name) {
            self.change_settings_under(&lock, |settings| settings.name = name.clone())?;
            self.replace_partner(&lock, &old.name, &name);
            self.rename_in_shared_games(&lock, &old.name, Some(&name))?;
        }
        self.update_under(&lock, |file: &mut PlayerFile| file.face = json!(face))
    }

    /// Deletes this store's player with all that is theirs. The only player cannot be deleted.
    pub fn delete_player(&self) -> Result<(), StoreError> {
        let lock = self.lock();
        let players = self.players();
        let own = players.iter().find(|player| player.id == self.player);
        let Some(own) = own.filter(|_| players.len() > 1) else {
            return Ok(());
        };
        self.forget_all_unsaved();
        self.remove_own_files()
            .map_err(|error| Problem::Unwritable(error.kind()).at(&self.player_folder()))?;
        if self.player == PlayerId::FIRST {
            self.update_under(&lock, |roster: &mut Roster| roster.first_is_deleted = true)?;
            // A file with a mistake in it is left alone, and its name is no longer read.
            _ = self.change_settings_under(&lock, |it| OwnSettings::default().apply_to(it));
        }
        self.replace_partner(&lock, &own.name, "");
        self.rename_in_shared_games(&lock, &own.name, None)
    }

    /// Whoever has `old` as the second player at their keyboard has `new` from now on.
    fn replace_partner(&self, lock: &WriteLock, old: &str, new: &str) {
        for store in self.player_ids().into_iter().map(|id| self.of_player(id)) {
            if store
                .settings()
                .is_ok_and(|it| is_same_name(&it.second_name, old))
            {
                // At worst they choose their partner again.
                _ = store.change_settings_under(lock, |it| it.second_name = new.to_owned());
            }
        }
    }

    /// The first player's folder also holds what is everyone's, and perhaps a person's own files.
    fn remove_own_files(&self) -> io::Result<()> {
        let unless_absent = |removed: io::Result<()>| match removed {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            other => other,
        };
        if self.player != PlayerId::FIRST {
            return unless_absent(fs::remove_dir_all(self.player_folder()));
        }
        unless_absent(fs::remove_dir_all(self.library_folder()))?;
        let games = fs::read_dir(self.games_folder())
            .into_iter()
            .flatten()
            .flatten();
        let games = games
            .map(|game| game.path())
            .filter(|path| path.extension() == Some("json".as_ref()));
        let documents = [
            self.latest_note(),
            self.path_of::<Choices>(),
            self.path_of::<Progress>(),
            self.path_of::<Repertoire>(),
            self.path_of::<PlayerFile>(),
        ];
        games
            .chain(documents)
            .try_for_each(|path| unless_absent(fs::remove_file(path)))
    }

    fn forget_all_unsaved(&self) {
        let (folder, library) = (self.player_folder(), self.library_folder());
        let mut unsaved = self.unsaved();
        unsaved.games.retain(|game| game.player != self.player);
        unsaved
            .forget_files(|path| path.parent() == Some(&folder) || path.parent() == Some(&library));
    }
}
