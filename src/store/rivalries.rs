//! The results of games between two named people at one keyboard.
//!
//! Such a game is saved with whoever was the current player. Its result is noted in one file for
//! all players, so that both see it.

use serde::{Deserialize, Serialize};

use super::lock::WriteLock;
use super::players::is_same_name;
use super::{Document, Store, StoreError};
use crate::game_core::seat::{PerSeat, Seat};
use crate::records::{Rivalry, SharedResult};
use crate::session::Session;

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct SharedGames {
    /// In the order in which they ended.
    games: Vec<SharedGame>,
}

impl Document for SharedGames {
    const FILE: &'static str = "rivalries.json";
    const IS_SHARED: bool = true;
}

#[derive(Debug, Serialize, Deserialize)]
struct SharedGame {
    file: String,
    names: PerSeat<String>,
    #[serde(flatten)]
    result: SharedResult,
}

impl SharedGame {
    fn seat_of(&self, name: &str) -> Option<Seat> {
        (Seat::BOTH.into_iter()).find(|&seat| is_same_name(&self.names[seat], name))
    }
}

impl Store {
    /// This player's results against one other person.
    pub fn rivalry(&self, partner: &str) -> Rivalry {
        let mut rivalries = self.rivalries().into_iter();
        let found = rivalries.find(|(name, _)| is_same_name(name, partner));
        found.map(|(_, rivalry)| rivalry).unwrap_or_default()
    }

    /// This player's results against everyone they have played, the latest opponent first.
    pub fn rivalries(&self) -> Vec<(String, Rivalry)> {
        let own_name = self.own_name();
        let mut rivalries: Vec<(String, Rivalry)> = Vec::new();
        for game in self.shared_games() {
            let Some(seat) = game.seat_of(&own_name) else {
                continue;
            };
            let partner = &game.names[seat.other()];
            let known = rivalries
                .iter()
                .position(|(name, _)| is_same_name(name, partner));
            let mut rivalry = known.map(|at| rivalries.remove(at).1).unwrap_or_default();
            rivalry.add(game.result, seat);
            rivalries.insert(0, (partner.clone(), rivalry));
        }
        rivalries
    }

    fn shared_games(&self) -> Vec<SharedGame> {
        self.read::<SharedGames>().unwrap_or_default().games
    }

    fn own_name(&self) -> String {
        let own = self
            .players()
            .into_iter()
            .find(|player| player.id == self.player);
        own.unwrap_or_default().name
    }

    /// Notes the result of a game that has just been saved, or drops it if the end was taken back.
    pub(super) fn note_shared_game(
        &self,
        lock: &WriteLock,
        file: &str,
        session: &Session,
    ) -> Result<(), StoreError> {
        if !session.is_shared() {
            return Ok(());
        }
        let Some(result) = SharedResult::of(session) else {
            return self.forget_shared_game(lock, file);
        };
        let mut names = PerSeat {
            first: self.own_name(),
            second: self.settings()?.second_name.trim().to_owned(),
        };
        if let Session::Othello(game) = session {
            names = PerSeat::from_fn(|seat| {
                game.people().names[seat]
                    .clone()
                    .unwrap_or(names[seat].clone())
            });
        }
        if names.first.is_empty()
            || names.second.is_empty()
            || is_same_name(&names.first, &names.second)
        {
            return Ok(());
        }
        self.update_under(lock, |all: &mut SharedGames| {
            match all.games.iter_mut().find(|game| game.file == file) {
                Some(noted) => noted.result = result,
                None => all.games.push(SharedGame {
                    file: file.to_owned(),
                    names,
                    result,
                }),
            }
        })
    }

    pub(super) fn forget_shared_game(
        &self,
        lock: &WriteLock,
        file: &str,
    ) -> Result<(), StoreError> {
        if !self.shared_games().iter().any(|game| game.file == file) {
            return Ok(());
        }
        self.update_under(lock, |all: &mut SharedGames| {
            all.games.retain(|game| game.file != file)
        })
    }

    /// Without a `new` name, the player's results go.
    pub(super) fn rename_in_shared_games(
        &self,
        lock: &WriteLock,
        old: &str,
        new: Option<&str>,
    ) -> Result<(), StoreError> {
        if !self
            .shared_games()
            .iter()
            .any(|game| game.seat_of(old).is_some())
        {
            return Ok(());
        }
        self.update_under(lock, |all: &mut SharedGames| {
            all.games.retain_mut(|game| match (game.seat_of(old), new) {
                (Some(seat), Some(new)) => {
                    game.names[seat] = new.to_owned();
                    true
                }
                (seat, _) => seat.is_none(),
            })
        })
    }
}
