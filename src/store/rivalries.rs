//! A player's results against other people, worked out from their games.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::HashMap;

use super::Store;
use super::listing::{REMOTE, SHARED, read_all};
use super::players::{Player, PlayerId, plain_name};
use crate::game_core::seat::Seat;
use crate::records::Rivalry;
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
}

impl Store {
    /// The results of the first of two people at this keyboard against the second.
    pub fn rivalry(&self, people: &People) -> Rivalry {
        let first = self.of_player(people.players.first.unwrap_or(self.player));
        let second = Opponent::of(people.players.second, people.name(Seat::Second));
        let mut rivals = first.rivals().into_iter();
        let rival = rivals.find(|it| Some(&it.opponent) == second.as_ref());
        rival.map(|rival| rival.results).unwrap_or_default()
    }

    /// Everyone whom this player has played, at one keyboard or between two terminals, the latest
    /// first. It is for the records to name the files that cannot be read.
    pub fn rivals(&self) -> Vec<Rival> {
        let is_wanted = |name: &str| name.ends_with(SHARED) || name.ends_with(REMOTE);
        let mut games = Vec::from_iter(read_all(self.list(true, is_wanted)).flatten());
        games.sort_by_key(|game| Reverse(game.saved));
        let (players, sides) = (self.players(), LazyCell::new(|| self.remote_sides()));
        let (mut rivals, mut places) = (Vec::<Rival>::new(), HashMap::<Opponent, usize>::new());
        let mut add = |session: Session| {
            let (own, id, name) = match (&session, session.people()) {
                (Session::Remote(game), _) => {
                    let id = sides.get(&(game.terms().id, !game.contact.role.is_host()));
                    (game.seat(), id.copied(), game.notes().their_name.clone())
                }
                (_, people) => {
                    let other = people?.seat_of(self.player)?.other();
                    let name = people?.names[other].clone();
                    (other.other(), people?.players[other], name)
                }
            };
            let guest = name.as_deref().map(plain_name).map(Opponent::Guest);
            let opponent = id.map(Opponent::Player).or(guest)?;
            if let Some(&place) = places.get(&opponent) {
                rivals[place].results = rivals[place].results.with_earlier(session, own)?;
            } else if id != Some(self.player) {
                let results = Rivalry::default().with_earlier(session, own)?;
                places.insert(opponent.clone(), rivals.len());
                let place = players.binary_search_by_key(&id, |it| Some(it.id));
                rivals.push(Rival {
                    opponent,
                    name: name.unwrap_or_default(),
                    player: place.ok().map(|place| players[place].clone()),
                    results,
                });
            }
            Some(())
        };
        games.into_iter().for_each(|game| _ = add(game.session));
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
