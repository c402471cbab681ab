//! Takes a folder of format 1 to format 2. Nothing else knows the old layout.
//!
//! Each step is one rename, write or removal, and is passed over once it has been made. So after a
//! kill the next start goes through them again, and ends with the same folder.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::games::{SavedGame, file_name, file_text};
use super::listing::Kind;
use super::players::{Player, PlayerFile, PlayerId, at_keyboard};
use super::settings::OwnSettings;
use super::settings_file::SettingsFile;
use super::{Problem, Store, StoreError, files, locked};
use crate::game_core::seat::{PerSeat, Seat};
use crate::records::Daily;
use crate::session::othello::Opening;
use crate::session::{People, Session};
use crate::support::decode;

/// The first player had these in the home folder itself.
const FIRST_PLAYERS: [&str; 7] = [
    "games",
    "library",
    "latest",
    "choices.json",
    "progress.json",
    "repertoire.json",
    "player.json",
];

/// `rivalries.json`, which alone knew who had played a finished duel.
#[derive(Default, Deserialize)]
struct Results {
    games: Vec<NotedGame>,
}

#[derive(Deserialize)]
struct NotedGame {
    file: String,
    names: PerSeat<String>,
}

type Done = Result<(), StoreError>;

impl Store {
    /// The file `format` says when it has been done. Until then it is the lock that other copies wait for.
    pub(super) fn migrate(&self) -> Done {
        let path = self.data.join("format");
        let format = || fs::read_to_string(&path).ok()?.trim().parse::<u64>().ok();
        let mut mark = format()
            .is_none()
            .then(|| files::open_lock(&path))
            .flatten();
        mark.as_ref().map(File::lock);
        match format() {
            Some(files::FORMAT) => return Ok(()),
            Some(later) if later > files::FORMAT => return Err(Problem::Newer.at(&self.data)),
            _ => {}
        }
        self.move_players()?;
        let results = self.data.join("rivalries.json");
        let noted = files::read(&results).and_then(|text| match text {
            Some(text) => files::from_versioned_json::<Results>(&results, &text),
            None => Ok(Results::default()),
        });
        let problem = noted.as_ref().err().cloned();
        let noted = noted
            .unwrap_or_default()
            .games
            .into_iter()
            .map(|it| (it.file, it.names))
            .collect();
        let players = self.players();
        for store in players.iter().map(|player| self.of_player(player.id)) {
            store.move_partner(&players)?;
            store.move_games(&players, &noted)?;
            store.move_studies()?;
        }
        for store in players.iter().map(|player| self.of_player(player.id)) {
            if let Some(path) = store
                .games()
                .flatten()
                .next()
                .and_then(|game| game.slot.path())
            {
                files::write(&store.latest_note(), file_name(&path))?;
            }
        }
        match problem {
            None => files::remove(&results)?,
            problem => *locked(&self.shared.warning) = problem,
        }
        // If even this cannot be written, the next start finds nothing left to move.
        _ = mark
            .as_mut()
            .map(|mark| writeln!(mark, "{}", files::FORMAT));
        Ok(())
    }

    /// Gives the first player a folder, with their lines of `settings.toml`, and everyone a file.
    fn move_players(&self) -> Done {
        let roster = files::read(&self.data.join("players.json")).unwrap_or_default();
        let roster: Value = serde_json::from_str(&roster.unwrap_or_default()).unwrap_or_default();
        let (others, path) = (self.numbered_folders(), self.settings_path());
        if roster["first_is_deleted"] != true || others.is_empty() {
            for name in FIRST_PLAYERS {
                move_into(&self.data.join(name), &self.player_folder().join(name))?;
            }
            let lines = own_lines(&path);
            if !lines.is_empty() || !(others.is_empty() || self.exists()) {
                self.update(|file: &mut PlayerFile| file.settings.0.extend(lines))?;
            }
        }
        for store in others.into_iter().map(|id| self.of_player(id)) {
            if !store.exists() {
                store.update(|_: &mut PlayerFile| {})?;
            }
        }
        if let Ok(mut file) = SettingsFile::read(&path)
            && file.stray_key().is_some()
        {
            OwnSettings::KEYS
                .into_iter()
                .for_each(|key| file.remove(key));
            // A file that cannot be changed keeps its lines, and the player is told of them.
            _ = file.write(&path);
        }
        Ok(())
    }

    fn move_partner(&self, players: &[Player]) -> Done {
        let name = self.settings_or_defaults().0.second_name;
        let Some(id) = id_of(&name, players).filter(|&id| id != self.player) else {
            return Ok(());
        };
        self.change_settings(move |it| (it.partner, it.second_name) = (Some(id), String::new()))
    }

    /// Puts each game where format 2 looks for it, and seats the people at a game for two.
    fn move_games(&self, players: &[Player], noted: &HashMap<String, PerSeat<String>>) -> Done {
        let list = match self.list(false, |name| name.ends_with(".json")) {
            Err(_) if self.games_folder().is_file() => return Ok(()),
            list => list?,
        };
        let is_special =
            |it: &SavedGame| Kind::of(&it.session).is_some() || it.session.daily().is_some();
        let mut games: Vec<SavedGame> = list.read_from(0).flatten().filter(is_special).collect();
        games.sort_by_key(|game| game.saved);
        let last_shared = games.iter().rposition(|game| game.session.is_shared());
        let mut dailies = HashMap::<_, Vec<_>>::new();
        for (
            index,
            SavedGame {
                slot,
                saved,
                session,
                ..
            },
        ) in games.into_iter().enumerate()
        {
            let path = slot.path().unwrap_or_default();
            let name = |kind: Kind| {
                format!(
                    "{}-{}{}",
                    file_name(&path.with_extension("")),
                    self.player.0,
                    kind.file_ending()
                )
            };
            match (Kind::of(&session), &session) {
                (Some(Kind::Shared), _)
                    if session
                        .people()
                        .is_some_and(|it| it.seat_of(self.player).is_none()) =>
                {
                    // The partner was a setting. It may have changed since, if there was anyone else.
                    let is_sure = Some(index) == last_shared || players.len() <= 2;
                    let people =
                        self.people_of(&session, noted.get(&file_name(&path)), is_sure, players);
                    let session = session.between(people);
                    let moved = self.folder_for(&session).join(name(Kind::Shared));
                    files::write(&moved, file_text(&session, saved))?;
                    // The list of games goes by this time.
                    _ = File::options()
                        .write(true)
                        .open(&moved)
                        .and_then(|it| it.set_modified(path.metadata()?.modified()?));
                    files::remove(&path)?;
                }
                (Some(kind), _) if !file_name(&path).ends_with(kind.file_ending()) => {
                    files::rename(&path, &path.with_file_name(name(kind)))?
                }
                (None, Session::Numeron(game)) => {
                    let rank = (
                        Daily::day_solved(game).is_some(),
                        session.is_finished(),
                        saved,
                    );
                    dailies
                        .entry(self.new_path(&session))
                        .or_default()
                        .push((rank, path));
                }
                _ => {}
            }
        }
        // Two copies could once each deal a day's game. The one that counts gets the day's name.
        for (wanted, games) in dailies {
            let counted: PathBuf = games.into_iter().max().unwrap_or_default().1;
            if counted != wanted {
                let aside = wanted.with_file_name(format!("again-{}", file_name(&wanted)));
                move_into(&wanted, &aside)?;
                move_into(&counted, &wanted)?;
            }
        }
        Ok(())
    }

    /// Format 1 knew people only by name, and nothing of who sat at an unfinished duel.
    fn people_of(
        &self,
        session: &Session,
        noted: Option<&PerSeat<String>>,
        is_sure: bool,
        players: &[Player],
    ) -> People {
        let mut people = session.people().cloned().unwrap_or_default();
        if let Some(names) = noted {
            people.names = PerSeat::from_fn(|seat| Some(names[seat].clone()));
        } else if people.names == PerSeat::default() {
            people = at_keyboard(players, self.player, &self.settings_or_defaults().0);
            if session.is_finished() || !is_sure {
                (people.names.second, people.players.second) = (None, None);
            }
            return people;
        }
        // The names in a game that was brought from a file may be anyone's.
        if !matches!(session, Session::Othello(game) if game.opening() == Opening::Given) {
            people.players = PerSeat::from_fn(|seat| id_of(people.names[seat].as_ref()?, players));
        }
        if people.seat_of(self.player).is_none() {
            let free = Seat::BOTH
                .into_iter()
                .find(|&seat| people.players[seat].is_none());
            people.players[free.unwrap_or(Seat::First)] = Some(self.player);
        }
        people
    }

    /// The study of a game that was played here had an id that followed from the names on the screen.
    fn move_studies(&self) -> Done {
        for file in files::list(&self.library_folder()).unwrap_or_default() {
            let id = file_name(&file.path().with_extension(""));
            if let Some(new) = self
                .study(&id)
                .ok()
                .flatten()
                .and_then(|it| it.id_of_own_game())
            {
                move_into(&self.study_path(&id), &self.study_path(&new))?;
            }
        }
        Ok(())
    }
}

fn id_of(name: &str, players: &[Player]) -> Option<PlayerId> {
    Some(players.iter().find(|player| player.is_called(name))?.id)
}

/// The first player's lines of `settings.toml`. Each is read alone, so that a typo costs no other.
fn own_lines(path: &Path) -> Vec<(String, Value)> {
    let bytes = files::read_bytes(path)
        .unwrap_or_default()
        .unwrap_or_default();
    let text = decode(&bytes);
    let lines = text
        .lines()
        .filter_map(|line| toml_edit::de::from_str::<HashMap<String, Value>>(line).ok());
    lines
        .flatten()
        .filter(|(key, _)| OwnSettings::KEYS.contains(&&**key))
        .collect()
}

/// Moves a file or a folder, if it is there, and replaces nothing.
fn move_into(from: &Path, to: &Path) -> Done {
    #[cfg(unix)]
    if let (true, Ok(target)) = (from.is_symlink() && from != to, from.canonicalize()) {
        // A relative link would lead nowhere from its new place.
        _ = fs::create_dir_all(to.parent().unwrap_or(to))
            .and_then(|()| std::os::unix::fs::symlink(&target, to));
        if to.is_symlink() && to.canonicalize().is_ok_and(|it| it == target) {
            return files::remove(from);
        }
    }
    if from.is_dir() && to.is_dir() {
        for entry in files::list(from)? {
            move_into(&entry.path(), &to.join(entry.file_name()))?;
        }
        _ = fs::remove_dir(from);
    } else if from.symlink_metadata().is_ok() && to.symlink_metadata().is_err() {
        files::rename(from, to)?;
    }
    Ok(())
}
