//! Looks back on a game: how much of each call was skill, and how much luck.

use super::advice::{HINT_WORK, Position};
use super::deduction::{Candidates, Group};
use super::explore::{Share, bits, merit};
use crate::game_core::numeron::{Answer, Clue, Code, Length};
use crate::support::Stop;

/// A game with more calls than this shares out the work of this many hints.
const FULL_HINTS: usize = 20;

/// One call, set beside the hint that was open to the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CallReview {
    /// The index of the call among the clues.
    pub clue: usize,
    pub call: Code,
    /// The candidates before the call.
    pub before: u32,
    /// The candidates after its answer.
    pub after: u32,
    /// The hint, or the call itself if that was as good.
    pub best: Code,
    /// What the best call tells on average.
    pub best_bits: f32,
    /// What the call tells on average.
    pub expected_bits: f32,
    /// What its answer really told.
    pub gained_bits: f32,
    /// From 0, for a call that could neither hit nor tell, to 1 for one as good as the hint.
    pub skill: f32,
    /// The bits gained less those expected.
    pub luck: f32,
}

/// Reviews every call, up to a contradiction or until `stop` is raised.
pub fn review(length: Length, clues: &[Clue], stop: &Stop) -> Vec<CallReview> {
    let is_call = |clue: &&Clue| matches!(clue, Clue::Call { .. });
    let work = HINT_WORK
        / clues
            .iter()
            .filter(is_call)
            .count()
            .div_ceil(FULL_HINTS)
            .max(1);
    let mut reviews = Vec::new();
    let mut candidates = Candidates::all(length);
    for (index, &clue) in clues.iter().enumerate() {
        if candidates.is_empty() || !clue.fits(length) || stop.is_raised() {
            break;
        }
        if let Clue::Call { call, answer } = clue {
            let adviser =
                Position::new(&candidates, &clues[..index], Default::default(), work, stop);
            reviews.extend(review_call(index, (call, answer), &candidates, adviser));
        }
        candidates.learn(clue);
    }
    reviews
}

/// `None` when no candidate gives the answer.
fn review_call(
    clue: usize,
    (call, answer): (Code, Answer),
    candidates: &Candidates,
    mut adviser: Position,
) -> Option<CallReview> {
    let made = candidates.split(call);
    let outcome = made.iter().find(|group| group.answer == answer)?;
    let hint = adviser.advice().call;
    let hinted = candidates.split(hint);
    let ratio = merit_of(&made, call.length()) / merit_of(&hinted, call.length());
    let as_good = ratio > 0.9999 || adviser.proves_best(call);
    let expected_bits = expected_bits(&made);
    let gained_bits = outcome.chance.recip().log2().max(0.0) as f32;
    Some(CallReview {
        clue,
        call,
        before: candidates.count(),
        after: outcome.count,
        best: if as_good { call } else { hint },
        best_bits: self::expected_bits(if as_good { &made } else { &hinted }),
        expected_bits,
        gained_bits,
        skill: if as_good { 1.0 } else { ratio.max(0.0) },
        luck: gained_bits - expected_bits,
    })
}

fn expected_bits(groups: &[Group]) -> f32 {
    let sum: f32 = groups.iter().map(|group| bits(group.chance as f32)).sum();
    // A certain answer sums to -0, which would be shown with its sign.
    sum.abs()
}

fn merit_of(groups: &[Group], length: Length) -> f32 {
    let (mut hit, mut misses) = (0.0, Vec::new());
    for group in groups {
        let chance = group.chance as f32;
        if group.answer.is_hit(length) {
            hit = chance;
        } else {
            misses.push(Share { chance, best: 0.0 });
        }
    }
    merit(hit, &misses)
}
