//! Checks a keeper's answers once its numbers are known.

use super::{Clue, Code, Record};
use crate::game_core::seat::Seat;

/// The first thing that a keeper said which its numbers do not bear out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Falsehood {
    #[error("the numbers do not match the game's length and defence items")]
    WrongNumbers,
    #[error("an answer is untrue of {secret}")]
    Untrue { clue: Clue, secret: Code },
}

/// Holds every clue about a seat against its numbers: the first, then one for each SHUFFLE or CHANGE.
pub fn audit(record: &Record, keeper: Seat, numbers: &[Code]) -> Result<(), Falsehood> {
    let mut numbers = numbers.iter().copied();
    let mut next_number = || {
        numbers
            .next()
            .filter(|number| number.length() == record.rules().length)
    };
    let mut secret = next_number().ok_or(Falsehood::WrongNumbers)?;
    for clue in record.clues_about(keeper) {
        let after = if clue.alters_secret() {
            next_number().ok_or(Falsehood::WrongNumbers)?
        } else {
            secret
        };
        if !clue.links(secret, after) {
            return Err(Falsehood::Untrue { clue, secret });
        }
        secret = after;
    }
    numbers
        .next()
        .map_or(Ok(()), |_| Err(Falsehood::WrongNumbers))
}
