//! Which game a guest plays, given the host's hello.

use crate::session::Seed;
use crate::session::remote::{Contact, Hello, ProtocolError, RemoteSession};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CannotJoin {
    /// The host has moves from this side, but their file is gone, damaged or another player's.
    NotSavedHere,
    Refused(ProtocolError),
}

impl CannotJoin {
    /// What the host is told.
    pub fn reason(self) -> ProtocolError {
        match self {
            CannotJoin::NotSavedHere => ProtocolError::HistoriesDiffer,
            CannotJoin::Refused(reason) => reason,
        }
    }
}

/// The latest saved game of the host's match, with whatever says where it is saved, or else a new one.
pub fn game_to_join<Place: Default>(
    contact: &Contact,
    hello: &Hello,
    saved: Vec<(RemoteSession, Place)>,
    seed: Seed,
) -> Result<(RemoteSession, Place), CannotJoin> {
    let of_this_match = saved
        .into_iter()
        .filter(|(game, _)| game.terms().id == hello.terms.id);
    match of_this_match.max_by_key(|(game, _)| (game.terms().game, game.log().len())) {
        Some((mut game, place)) => {
            game.contact = contact.clone();
            Ok((game, place))
        }
        None if hello.received > 0 => Err(CannotJoin::NotSavedHere),
        None => match RemoteSession::new(contact.clone(), hello.terms.clone(), seed) {
            Ok(game) => Ok((game, Place::default())),
            Err(reason) => Err(CannotJoin::Refused(reason)),
        },
    }
}
