//! Rough measures of how close a player is to a hit.

use crate::engine::numeron::deduction::Candidates;
use crate::engine::numeron::explore::Share;
use crate::game_core::numeron::{Item, ItemSet};

/// The chance of a hit in one turn, for a good player who holds these items.
pub fn reach(candidates: &Candidates, items: ItemSet) -> f32 {
    // How many wrong candidates the best item in hand deals with, for each that a call does.
    let power = |item| match item {
        Item::Double => 8.0,
        Item::HighLow | Item::Slash | Item::Target => 3.0,
        Item::Shuffle | Item::Change => 1.0,
    };
    let power = items.iter().map(power).fold(1.0, f32::max);
    let others = candidates.odds().best.recip() as f32 - 1.0;
    1.0 / (1.0 + others / power)
}

/// The worth of a hit, by how soon it comes.
#[derive(Clone, Copy)]
pub struct Race {
    /// The chance of living to make the next call.
    pub next: f32,
    /// The same for each call after that.
    pub later: f32,
}

impl Race {
    /// The chance of a hit in time, after a call with these outcomes.
    pub fn worth(self, hit: f32, misses: &[Share]) -> f32 {
        hit + self.next * self.worth_of_calling(misses)
    }

    /// The chance of a hit in time, when one of these groups is known and a call is due.
    pub fn worth_of_calling(self, groups: &[Share]) -> f32 {
        let worth = |group: &Share| {
            let rest = group.chance - group.best;
            if rest <= 0.0 {
                return group.best;
            }
            // After a miss, the calls still needed grow with the logarithm of what is left.
            let calls = 1.0 + 0.42 * (0.75 + 0.25 * rest / group.best).log2().max(0.0);
            group.best + rest * self.later.powf(calls)
        };
        groups.iter().map(worth).sum()
    }
}
