//! The people who play here. Each has a folder of their own, named by a number and never by them.

use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::outbox::Waiting;
use super::settings::{OwnSettings, Settings};
use super::{Document, Problem, Store, StoreError, files};
use crate::game_core::seat::PerSeat;
use crate::learn::character::Character;
use crate::session::People;
pub use crate::session::PlayerId;
use crate::support::clean::{narrow, printable};

/// In characters. The other terminal would cut a longer name short.
pub const LONGEST_NAME: usize = 20;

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
            id: PlayerId::default(),
            name: stand_in(1),
            is_named: false,
            face: usual_face(0),
        }
    }
}

impl Player {
    /// `Player 1` answers to the Japanese for it, too.
    pub fn is_called(&self, name: &str) -> bool {
        let plain = |name| plain_name(name).replace("プレイヤー", "player ");
        plain(&self.name) == plain(name)
    }
}

/// The two who sit down to a new game at this keyboard: a player, and their partner or a guest.
pub fn at_keyboard(players: &[Player], current: PlayerId, settings: &Settings) -> People {
    let partner = players.iter().find(|it| Some(it.id) == settings.partner);
    let given = |name: &str| Some(name.trim().to_owned()).filter(|name| !name.is_empty());
    People {
        names: PerSeat {
            first: given(&settings.name),
            second: match partner {
                Some(partner) => given(&partner.name).filter(|_| partner.is_named),
                None => given(&settings.second_name),
            },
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

/// A name as it is compared: case and the width of letters do not count.
pub(super) fn plain_name(name: &str) -> String {
    narrow(name).trim().to_lowercase()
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
    pub settings: OwnSettings,
}

impl Document for PlayerFile {
    const FILE: &'static str = "player.json";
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
        self.data.join("players").join(self.player.0.to_string())
    }

    /// The folder of a deleted player may still hold a person's own files, so it does not tell.
    pub(super) fn exists(&self) -> bool {
        self.path_of::<PlayerFile>().exists()
    }

    /// Everyone, oldest first. There is always at least one, and a damaged file hides nobody.
    pub fn players(&self) -> Vec<Player> {
        self.players_and_problem().0
    }

    /// The same, and the first thing that keeps it from listing everyone by name.
    pub fn players_and_problem(&self) -> (Vec<Player>, Option<StoreError>) {
        let mut problem = files::list(&self.data.join("players")).err();
        let mut players = Vec::new();
        for id in self.player_ids() {
            let file = self.of_player(id).read::<PlayerFile>();
            problem = problem.or(file.as_ref().err().cloned());
            let (file, earlier) = (file.unwrap_or_default(), players.len());
            let name = Some(printable(file.settings.name().trim())).filter(|it| !it.is_empty());
            players.push(Player {
                id,
                is_named: name.is_some(),
                name: name.unwrap_or(stand_in(earlier + 1)),
                face: Character::deserialize(file.face).unwrap_or(usual_face(earlier)),
            });
        }
        (players, problem)
    }

    /// Those who have a folder, oldest first.
    pub(super) fn numbered_folders(&self) -> Vec<PlayerId> {
        let folders = files::list(&self.data.join("players")).unwrap_or_default();
        let numbers = folders
            .iter()
            .filter_map(|it| it.file_name().to_str()?.parse().ok());
        let mut ids: Vec<PlayerId> = numbers.map(PlayerId).collect();
        ids.sort();
        ids
    }

    /// A new home has one player, who has no file yet.
    pub(super) fn player_ids(&self) -> Vec<PlayerId> {
        let mut ids = self.numbered_folders();
        ids.retain(|&id| self.of_player(id).exists());
        ids.resize(ids.len().max(1), PlayerId::default());
        ids
    }

    /// The player last chosen on the screen, or else the oldest.
    pub fn chosen_player(&self) -> PlayerId {
        let (ids, roster) = (self.player_ids(), self.read::<Roster>().unwrap_or_default());
        let chosen = ids.iter().find(|&&id| id == roster.chosen);
        *chosen.unwrap_or(&ids[0])
    }

    /// Makes this store's player the one that this run uses, and that later runs begin with.
    pub fn choose_player(&self) -> Result<(), StoreError> {
        self.use_player();
        let player = self.player;
        self.update(move |roster: &mut Roster| roster.chosen = player)
    }

    pub fn add_player(&self, name: &str, face: Character) -> Result<PlayerId, StoreError> {
        let _lock = self.lock();
        let (players, mut file) = (self.players(), PlayerFile::default());
        let create = |id, file: &PlayerFile| {
            let path = self.of_player(id).path_of::<PlayerFile>();
            files::write(&path, files::to_versioned_json(file))
        };
        let name =
            check_name(name, &players).map_err(|bad| Problem::BadName(bad).at(&self.data))?;
        if !self.of_player(players[0].id).exists() {
            create(players[0].id, &file)?;
        }
        // The time, so that nobody inherits the number of a deleted player.
        let now = jiff::Timestamp::now().as_millisecond().unsigned_abs();
        let unused = players.last().map_or(1, |last| last.id.0.saturating_add(1));
        let id = PlayerId(now.max(unused));
        file.face = json!(face);
        file.settings.0.insert("name".into(), name.into());
        create(id, &file).map(|()| id)
    }

    /// Gives this store's player a name and a face. Their games and results stay theirs.
    pub fn edit_player(&self, name: &str, face: Character) -> Result<(), StoreError> {
        let (own, others): (Vec<_>, Vec<_>) =
            (self.players().into_iter()).partition(|player| player.id == self.player);
        let name = check_name(name, &others).map_err(|bad| Problem::BadName(bad).at(&self.data))?;
        // A player without a name may choose a face and stay so.
        let is_renamed = own.first().is_some_and(|old| old.name != name);
        self.update(move |file: &mut PlayerFile| {
            file.face = json!(face);
            if is_renamed {
                file.settings.0.insert("name".into(), name.into());
            }
        })
    }

    /// Deletes this store's player with all that is theirs alone. The only player cannot be deleted.
    pub fn delete_player(&self) -> Result<(), StoreError> {
        let (_lock, folder) = (self.lock(), self.player_folder());
        if self.player_ids() == [self.player] {
            return Ok(());
        } else if self.is_player_used_elsewhere() {
            return Err(Problem::InUse.at(&folder));
        }
        self.outbox().retain(|it| {
            !it.is_under(&folder)
                && !matches!(it, Waiting::Game(player, _) if *player == self.player)
        });
        for (pair, partner) in self.pair_folders()? {
            for game in files::list(&pair)?.iter().filter(|it| is_ours(&it.path())) {
                self.hand_over(&game.path(), partner)?;
            }
            _ = fs::remove_dir(pair);
        }
        // This goes last, so that a deletion that fails can be tried again.
        let own_file = self.path_of::<PlayerFile>();
        let entries = walkdir::WalkDir::new(&folder).contents_first(true);
        for entry in entries.into_iter().flatten() {
            if entry.file_type().is_dir() {
                _ = fs::remove_dir(entry.path());
            } else if entry.path() != own_file && is_ours(entry.path()) {
                fs::remove_file(entry.path())
                    .map_err(|error| Problem::Unwritable(error.kind()).at(entry.path()))?;
            }
        }
        files::remove(&own_file).map(|()| _ = fs::remove_dir(folder))
    }
}

/// The program wrote this file.
fn is_ours(path: &Path) -> bool {
    let is_versioned = || {
        files::read(path).is_ok_and(|text| text.is_some_and(|it| it.starts_with("{\"format\":")))
    };
    path.ends_with("latest")
        || path.ends_with(".index")
        || (path.extension() == Some("json".as_ref()) && is_versioned())
}
