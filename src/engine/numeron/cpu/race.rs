//! Rough measures of how close a player is to a hit.

use super::View;
use crate::engine::numeron::deduction::Candidates;
use crate::engine::numeron::explore::Share;
use crate::game_core::numeron::{Item, ItemSet, Step};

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

/// A duel as a race between two players who use no more items.
#[derive(Clone, Copy)]
pub struct Odds {
    /// The candidates that each has left, as if all were equally likely: the CPU's first.
    pub left: [f32; 2],
    /// The calls that each will have made by the end of this round.
    pub calls: [i32; 2],
}

impl Odds {
    pub fn of(view: &View) -> Odds {
        let left = |keeper| view.candidates(keeper).odds().bits.exp2() as f32;
        let (record, seat) = (view.record, view.seat);
        let own = match record.step() {
            Step::Attack(_) => record.calls_left_this_turn().into(),
            _ => 0,
        };
        Odds {
            left: [left(seat.other()), left(seat)],
            calls: [
                own,
                i32::from(record.opener() == seat || record.is_last_turn()),
            ],
        }
    }

    /// The chance that a side has hit by the end of so many more rounds.
    fn of_hitting(self, side: usize, rounds: i32) -> f32 {
        // The second call deals with eight wrong candidates, and each later one with six times as many.
        let power = match self.calls[side] + rounds {
            ..=0 => return 0.0,
            _ if rounds < 0 => return 0.0,
            1 => 1.0,
            calls => 8.0 * 6f32.powi(calls - 2),
        };
        1.0 / (1.0 + (self.left[side] - 1.0).max(0.0) / power)
    }

    /// The chance that somebody hits before the CPU can use another item.
    pub fn of_ending(self) -> f32 {
        let theirs = self.of_hitting(1, 1 - self.calls[1]);
        1.0 - (1.0 - self.of_hitting(0, 0)) * (1.0 - theirs)
    }

    /// The CPU's chance to take the duel, where hitting in the same round is worth `tie`.
    pub fn of_winning(self, tie: f32) -> f32 {
        let in_round =
            |side, round| self.of_hitting(side, round) - self.of_hitting(side, round - 1);
        let worth = |round| 1.0 - self.of_hitting(1, round) + tie * in_round(1, round);
        (0..14).map(|round| in_round(0, round) * worth(round)).sum()
    }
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
