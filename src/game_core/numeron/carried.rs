//! Where a match stands when one of its duels begins.

use super::{ItemSet, Rules};
use crate::game_core::seat::{PerSeat, Seat};

/// All that one duel hands on to the next. A game that is no match has only the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Carried {
    /// Counts from 1, and counts a duel that is played again.
    pub duel: usize,
    pub score: PerSeat<u8>,
    pub loadouts: PerSeat<ItemSet>,
    pub used: PerSeat<ItemSet>,
}

impl Carried {
    pub fn first(rules: Rules) -> Carried {
        Carried {
            duel: 1,
            score: PerSeat::default(),
            loadouts: PerSeat::from_fn(|_| rules.dealt_items()),
            used: PerSeat::default(),
        }
    }

    /// The seats take turns to call first.
    pub fn opener(self) -> Seat {
        Seat::BOTH[(self.duel - 1) % 2]
    }
}
