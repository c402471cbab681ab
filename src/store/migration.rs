//! Takes a folder of format 1 to format 2. Nothing else knows the old layout.
//!
//! Each step is one rename, write or removal, and is passed over once it has been made. So after a
//! kill the next start goes through them again, and ends with the same folder.

use std::collections::HashMap;
use std::fs::{self, File};
use std::path::Path;

use serde_json::Value;

use super::games::{file_name, file_text};
use super::listing::{ANY, file_ending};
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
const FIRST_PLAYERS: &str =
    "games library latest choices.json progress.json repertoire.json player.json";

/// Who played each finished game for two, by the name of its file.
type Noted = HashMap<String, PerSeat<String>>;

type Done = Result<(), StoreError>;

impl Store {
    /// The file `format` says when it has been done. Other copies wait for that.
    pub(super) fn migrate(&self) -> Done {
        let path = self.data.join("format");
        let format = || fs::read_to_string(&path).ok()?.trim().parse().ok();
        let is_old = format() < Some(files::FORMAT);
        let lock = is_old.then(|| files::open_lock(&self.data.join("seats/format")));
        lock.iter().flatten().for_each(|lock| _ = lock.lock());
        match format() {
            Some(files::FORMAT) => return Ok(()),
            Some(later) if later > files::FORMAT => return Err(Problem::Newer.at(&self.data)),
            _ => self.move_players()?,
        }
        let (results, players) = (self.data.join("rivalries.json"), self.players());
        let noted = read_results(&results);
        let stores = Vec::from_iter(players.iter().map(|player| self.of_player(player.id)));
        for store in &stores {
            store.move_partner(&players)?;
            store.move_games(&players, noted.as_ref().unwrap_or(&Noted::new()))?;
            store.move_studies()?;
        }
        for store in &stores {
            if let Some(path) = store.games().find_map(|game| game.ok()?.slot.path()) {
                files::write(&store.latest_note(), file_name(&path))?;
            }
        }
        match noted {
            Ok(_) => files::remove(&results)?,
            Err(problem) => *locked(&self.shared.warning) = Some(problem),
        }
        // If even this cannot be written, the next start finds nothing left to move.
        _ = fs::write(&path, format!("{}\n", files::FORMAT));
        Ok(())
    }

    /// Gives the first player a folder, with their lines of `settings.toml`, and everyone a file.
    fn move_players(&self) -> Done {
        let roster = files::read(&self.data.join("players.json")).unwrap_or_default();
        let roster: Value = serde_json::from_str(&roster.unwrap_or_default()).unwrap_or_default();
        let (others, path) = (self.numbered_folders(), self.settings_path());
        if roster["first_is_deleted"] != true || others.is_empty() {
            for name in FIRST_PLAYERS.split(' ') {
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
            for key in OwnSettings::KEYS {
                file.remove(key);
            }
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
    fn move_games(&self, players: &[Player], noted: &Noted) -> Done {
        let list = match self.list(false, |name| name.ends_with(ANY)) {
            Err(_) if self.games_folder().is_file() => return Ok(()),
            list => list?,
        };
        let is_special = |it: &Session| file_ending(it) != ANY || it.daily().is_some();
        let games = list.read_from(0).flatten();
        let mut games = Vec::from_iter(games.filter(|game| is_special(&game.session)));
        games.sort_by_key(|game| game.saved);
        let last_shared = games.iter().rposition(|game| game.session.is_shared());
        // Two copies could once each deal a day's game. The one that counts gets the day's name.
        let mut dailies = HashMap::new();
        for (index, game) in games.iter().enumerate() {
            let (session, path) = (&game.session, game.slot.path().unwrap_or_default());
            let ending = file_ending(session);
            let stem = file_name(&path.with_extension(""));
            let name = format!("{stem}-{}{ending}", self.player.0);
            if let (Some(date), Session::Numeron(daily)) = (session.daily(), session) {
                let rank = (Daily::day_solved(daily), session.is_finished(), index, path);
                let best = dailies.entry(date).or_insert(rank.clone());
                *best = rank.max(best.clone());
            } else if session.people().map(|it| it.seat_of(self.player)) == Some(None) {
                // The partner was a setting. It may have changed since, if there was anyone else.
                let is_sure = Some(index) == last_shared || players.len() <= 2;
                let names = noted.get(&file_name(&path));
                let people = self.people_of(session, names, is_sure, players);
                let session = session.clone().between(people);
                let moved = self.folder_for(&session).join(name);
                files::write(&moved, file_text(&session, game.saved))?;
                // The list of games goes by this time.
                let file = File::options().write(true).open(&moved);
                _ = file.and_then(|file| file.set_modified(path.metadata()?.modified()?));
                files::remove(&path)?;
            } else if !file_name(&path).ends_with(ending) {
                files::rename(&path, &path.with_file_name(name))?;
            }
        }
        for (date, (.., counted)) in dailies {
            let wanted = self.daily_path(date);
            if counted != wanted {
                move_into(
                    &wanted,
                    &wanted.with_file_name(format!("again-{date}.json")),
                )?;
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
            let study = self.study(&id).unwrap_or_default();
            if let Some(new) = study.and_then(|it| it.id_of_own_game()) {
                move_into(&self.study_path(&id), &self.study_path(&new))?;
            }
        }
        Ok(())
    }
}

fn id_of(name: &str, players: &[Player]) -> Option<PlayerId> {
    Some(players.iter().find(|player| player.is_called(name))?.id)
}

/// `rivalries.json` alone knew who had played a finished duel.
fn read_results(path: &Path) -> Result<Noted, StoreError> {
    let text = files::read(path)?.unwrap_or(r#"{"format":1}"#.into());
    let file: Value = files::from_versioned_json(path, &text)?;
    let names = |game: &Value| serde_json::from_value(game["names"].clone()).ok();
    let noted = |game: &Value| Some((game["file"].as_str()?.to_owned(), names(game)?));
    let games = file["games"].as_array().into_iter().flatten();
    Ok(games.filter_map(noted).collect())
}

/// The first player's lines of `settings.toml`. Each is read alone, so that a typo costs no other.
fn own_lines(path: &Path) -> Vec<(String, Value)> {
    let bytes = files::read_bytes(path).ok().flatten().unwrap_or_default();
    let parse = |line: &str| toml_edit::de::from_str::<HashMap<String, Value>>(line);
    let mut lines = Vec::from_iter(decode(&bytes).split(['\r', '\n']).flat_map(parse).flatten());
    lines.retain(|(key, _)| OwnSettings::KEYS.contains(&key.as_str()));
    lines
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
