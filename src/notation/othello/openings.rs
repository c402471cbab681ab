//! A player's own list of openings, such as XOT's.

use std::collections::HashSet;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{ReadError, read};
use crate::game_core::othello::{Game, Position, Square};

/// Openings that are dealt to the players, and so are nobody's choice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OpeningList {
    lines: Vec<(Position, Vec<Square>)>,
    /// Where the openings end, each in its canonical orientation.
    ends: HashSet<Position>,
}

/// The opening of a list that cannot be read, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("opening {number}: {cause}")]
pub struct BadOpening {
    pub number: usize,
    pub cause: ReadError,
}

impl OpeningList {
    /// Reads a file of games in any format, as a rule one a line. It has at least one.
    pub fn read(bytes: &[u8]) -> Result<OpeningList, BadOpening> {
        let records = read(bytes).map_err(|cause| BadOpening { number: 1, cause })?;
        let mut list = OpeningList::default();
        for (number, record) in (1..).zip(records) {
            let game = record.map_err(|cause| BadOpening { number, cause })?.game;
            list.ends.insert(game.position().canonical().0);
            list.lines.push((game.start(), game.squares().collect()));
        }
        Ok(list)
    }

    /// How many plies of a game are the longest opening that it reaches, whichever way round and in
    /// whatever order. 0 if it reaches none.
    pub fn dealt_plies(&self, game: &Game) -> usize {
        let mut plies = game.plies().iter();
        let last = plies.rposition(|ply| self.ends.contains(&ply.after.canonical().0));
        last.map_or(0, |index| index + 1)
    }

    /// One of the openings, drawn by lot.
    pub fn deal(&self, chance: &mut impl Rng) -> Game {
        let Some((start, squares)) = self.lines.choose(chance) else {
            return Game::default();
        };
        let mut game = Game::new(*start);
        let replayed = squares.iter().try_for_each(|&square| game.place(square));
        debug_assert!(
            replayed.is_ok(),
            "the opening was replayed when it was read"
        );
        game
    }
}
