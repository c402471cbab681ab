//! A player's results against other people, worked out from their games.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::Timestamp;

use super::Store;
use super::games::SavedGame;
use super::listing::{Kind, read_all};
use super::players::{Player, PlayerId, plain_name};
use crate::game_core::seat::Seat;
use crate::records::{Rivalry, SharedResult};
use crate::session::remote::Token;
use crate::session::{People, Session};

/// A player here is known by their id, and anyone else only by the name that they gave.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Player(PlayerId),
    Guest(String),
}

impl Opponent {
    /// `None` for a guest without a name, who may be another person each time.
    pub fn of(player: Option<PlayerId>, name: &str) -> Option<Opponent> {
        let guest = (!name.is_empty()).then(|| Opponent::Guest(plain_name(name)));
        player.map(Opponent::Player).or(guest)
    }
}

#[derive(Clone, Debug)]
pub struct Rival {
    pub opponent: Opponent,
    /// As it was in the latest game. It is empty if they gave none.
    pub name: String,
    /// As they are now, unless they are a guest or have been deleted.
    pub player: Option<Player>,
    pub results: Rivalry,
    latest: Timestamp,
}

impl Store {
    /// The results of the first of two people at this keyboard against the second.
    pub fn rivalry(&self, people: &People) -> Rivalry {
        let own = people.seat_of(self.player).unwrap_or(Seat::First);
        let opponent = Opponent::of(people.players[own.other()], people.name(own.other()));
        let rival = (self.rivals().into_iter()).find(|it| Some(&it.opponent) == opponent.as_ref());
        let results = rival.map(|rival| rival.results).unwrap_or_default();
        if own == Seat::First {
            results
        } else {
            results.reversed()
        }
    }

    /// Everyone whom this player has played, at one keyboard or between two terminals, the latest
    /// first. It is for the records to name the files that cannot be read.
    pub fn rivals(&self) -> Vec<Rival> {
        let sides = LazyCell::new(|| self.remote_sides());
        let meeting = |SavedGame { saved, session, .. }| {
            let (own, opponent, name) = match &session {
                Session::Remote(game) => {
                    let name = game.notes().their_name.clone()?;
                    let player = sides.get(&(game.terms().id, !game.contact.role.is_host()));
                    let guest = Opponent::Guest(plain_name(&name));
                    (
                        game.seat(),
                        player.copied().map_or(guest, Opponent::Player),
                        name,
                    )
                }
                _ => {
                    let (people, own) =
                        (session.people()?, session.people()?.seat_of(self.player)?);
                    let name = people.name(own.other());
                    (
                        own,
                        Opponent::of(people.players[own.other()], name)?,
                        name.to_owned(),
                    )
                }
            };
            Some((
                saved,
                own,
                opponent,
                name,
                SharedResult::of(&session.into_local())?,
            ))
        };
        let of_kind = |kind| {
            (read_all(self.list_kind(kind)).flatten())
                .filter(move |it| Kind::of(&it.session) == Some(kind))
        };
        let games = of_kind(Kind::Shared).chain(of_kind(Kind::Remote));
        let mut meetings = Vec::from_iter(games.filter_map(meeting));
        meetings.sort_by_key(|&(saved, ..)| saved);

        let players = self.players().into_iter();
        let mut players: HashMap<_, _> = players.map(|it| (Opponent::Player(it.id), it)).collect();
        let mut rivals = HashMap::new();
        for (saved, own, opponent, name, result) in meetings {
            let rival = rivals.entry(opponent.clone()).or_insert_with(|| Rival {
                player: players.remove(&opponent),
                opponent,
                name: String::new(),
                results: Rivalry::default(),
                latest: saved,
            });
            (rival.name, rival.latest) = (name, saved);
            rival.results.add(result, own);
        }
        rivals.remove(&Opponent::Player(self.player));
        let mut rivals = Vec::from_iter(rivals.into_values());
        rivals.sort_by_key(|rival| Reverse(rival.latest));
        rivals
    }

    /// Who had each side of a match between two terminals, where that terminal used this home too.
    fn remote_sides(&self) -> HashMap<(Token, bool), PlayerId> {
        let sides_of = |id| {
            let games = self.of_player(id).remote_games().flatten();
            games.map(move |(game, _)| ((game.terms().id, game.contact.role.is_host()), id))
        };
        self.player_ids().into_iter().flat_map(sides_of).collect()
    }
}
