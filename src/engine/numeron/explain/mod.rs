//! Deductions in the steps that a person would take.
//!
//! `deduction` knows what is true by trying every secret, and this module knows why. `calls`,
//! `items`, `memo` and `compare` find single steps, `derive` chains them, and `prune` keeps those
//! that the question needs. Every step is sound, but some truths are too deep to have any.

mod calls;
mod compare;
mod derive;
mod fact;
mod items;
mod memo;
mod prune;
mod step;
#[cfg(test)]
pub mod tests;

pub use fact::{Fact, Knowledge};
pub use step::{Call, Clash, Grade, Reason, Role, Share, Step};

use super::{could_be_secret, survey};
use crate::game_core::numeron::{Clue, Code, Digit, Length, Place};
use crate::support::Stop;
use derive::{Goal, derive};

/// The most sentences that still answer a question in a game.
const LONGEST_ANSWER: usize = 8;

/// The answer to "why?" on a cell of the memo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    /// The clues decide the cell. `steps` is empty when there is no short way to see it.
    Decided { fact: Fact, steps: Vec<Step> },
    /// The digit may stand there, as it does in `example`, and it may not.
    Open {
        place: Place,
        digit: Digit,
        example: Code,
    },
    /// No secret fits the clues.
    Contradiction,
}

impl Why {
    /// The indexes of the clues that the answer rests on.
    pub fn clues(&self) -> Vec<usize> {
        match self {
            Why::Decided { steps, .. } => cited(steps),
            Why::Open { .. } | Why::Contradiction => Vec::new(),
        }
    }
}

/// Why a digit must, cannot or may stand at a place.
pub fn why_cell(length: Length, clues: &[Clue], place: Place, digit: Digit, stop: &Stop) -> Why {
    let all = survey(length, clues, stop);
    let possible = match all.possible.get(place.index()) {
        Some(&possible) if all.contradiction.is_none() => possible,
        _ => return Why::Contradiction,
    };
    let fact = if !possible.contains(digit) {
        Fact::NotAt(place, digit)
    } else if possible.len() == 1 {
        Fact::At(place, digit)
    } else {
        let with_it = [clues, &[Clue::Reveal { place, digit }]].concat();
        return match survey(length, &with_it, stop).sample.first() {
            Some(&example) => Why::Open {
                place,
                digit,
                example,
            },
            None => Why::Contradiction,
        };
    };
    let steps = short_answer(length, clues, Goal::All(&[fact])).unwrap_or_default();
    Why::Decided { fact, steps }
}

/// Why a call cannot be the secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Objection {
    pub call: Code,
    /// The clue that it breaks, and its index.
    pub clue: Clue,
    pub index: usize,
    pub ground: Ground,
}

/// How a call is seen to break a clue.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ground {
    /// With the call as the secret, the clue would have been this one.
    WouldBe(Clue),
    /// A SHUFFLE or CHANGE lies between. `steps` is empty when there is no short way to see it.
    Deduced(Vec<Step>),
}

impl Objection {
    /// The indexes of the clues that it rests on.
    pub fn clues(&self) -> Vec<usize> {
        match &self.ground {
            Ground::Deduced(steps) if !steps.is_empty() => cited(steps),
            _ => vec![self.index],
        }
    }
}

/// What speaks against a call being the secret now; `None` when nothing does.
pub fn objection(length: Length, clues: &[Clue], call: Code) -> Option<Objection> {
    let objection = |index: usize, ground| Objection {
        call,
        clue: clues[index],
        index,
        ground,
    };
    let recent = (clues.iter().rposition(|clue| clue.alters_secret())).map_or(0, |last| last + 1);
    for (index, &clue) in clues.iter().enumerate().skip(recent) {
        let would_be = clue.question()?.put_to(call)?;
        if would_be != clue {
            return Some(objection(index, Ground::WouldBe(would_be)));
        }
    }
    if could_be_secret(length, clues, call) {
        return None;
    }
    let index = (0..recent).rfind(|&first| !could_be_secret(length, &clues[first..], call))?;
    let against: Vec<Fact> = Fact::all(length)
        .filter(|fact| !fact.holds_for(call))
        .collect();
    let steps = short_answer(length, clues, Goal::Any(&against)).unwrap_or_default();
    Some(objection(index, Ground::Deduced(steps)))
}

/// The steps from some clues to some facts, if none need be harder than `hardest`.
pub fn steps_to(
    length: Length,
    clues: &[Clue],
    facts: &[Fact],
    hardest: Grade,
) -> Option<Vec<Step>> {
    let clues: Vec<(usize, Clue)> = clues.iter().copied().enumerate().collect();
    derive(length, &clues, Goal::All(facts), hardest)
}

fn short_answer(length: Length, clues: &[Clue], goal: Goal) -> Option<Vec<Step>> {
    let mut clues: Vec<(usize, Clue)> = clues.iter().copied().enumerate().collect();
    let mut best = derive(length, &clues, goal, Grade::Follow)?;
    // The first way found is the easiest, but without one of its clues a shorter one may show.
    for unwanted in cited(&best) {
        let mut fewer = clues.clone();
        fewer.retain(|&(index, clue)| index != unwanted || clue.alters_secret());
        if let Some(steps) = derive(length, &fewer, goal, Grade::Follow)
            && sentences(&steps) < sentences(&best)
        {
            best = steps;
            clues = fewer;
        }
    }
    (sentences(&best) <= LONGEST_ANSWER).then_some(best)
}

/// About how many sentences some steps take.
pub fn sentences(steps: &[Step]) -> usize {
    steps.iter().map(Step::length).sum()
}

/// The indexes of the clues that some steps rest on.
pub fn cited(steps: &[Step]) -> Vec<usize> {
    let mut clues: Vec<usize> = steps.iter().flat_map(|step| step.clues.clone()).collect();
    clues.sort_unstable();
    clues.dedup();
    clues
}
