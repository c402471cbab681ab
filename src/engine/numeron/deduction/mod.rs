//! Works out exactly which secrets a list of clues leaves.

mod block;
mod candidates;
mod orders;
#[cfg(test)]
mod tests;

pub use candidates::{Candidates, Group};

use crate::game_core::numeron::{Clue, Code, DigitSet, Length};
use crate::support::Stop;

/// No secret fits all the clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction {
    /// The index of the first clue that cannot hold.
    pub clue: usize,
}

/// What a list of clues says about a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Survey {
    /// How many candidates each clue left; zeros from a contradiction on.
    pub left: Vec<u32>,
    /// The digits that each place can hold now.
    pub possible: Vec<DigitSet>,
    /// The lowest [`Survey::SAMPLE`] candidates, ascending.
    pub sample: Vec<Code>,
    pub contradiction: Option<Contradiction>,
}

impl Survey {
    pub const SAMPLE: usize = 200;
}

/// Applies the clues in order. Once `stop` is raised, the rest of them are passed over.
pub fn survey(length: Length, clues: &[Clue], stop: &Stop) -> Survey {
    let mut candidates = Candidates::all(length);
    let learn = |&clue: &Clue| {
        if !stop.is_raised() {
            candidates.learn(clue);
        }
        candidates.count()
    };
    let left: Vec<u32> = clues.iter().map(learn).collect();
    Survey {
        contradiction: (left.iter().position(|&count| count == 0))
            .map(|clue| Contradiction { clue }),
        left,
        possible: (length.places())
            .map(|place| candidates.digits_at(place))
            .collect(),
        sample: candidates.lowest(Survey::SAMPLE),
    }
}

/// Whether a call can be the secret as it is now.
pub fn could_be_secret(length: Length, clues: &[Clue], call: Code) -> bool {
    // Clues since the last SHUFFLE or CHANGE speak of the call itself, and need no deduction.
    let recent = (clues.iter().rposition(|clue| clue.alters_secret())).map_or(0, |last| last + 1);
    let (earlier, recent) = clues.split_at(recent);
    call.length() == length
        && recent
            .iter()
            .all(|clue| clue.fits(length) && clue.links(call, call))
        && (earlier.is_empty()
            || Candidates::after(length, earlier).is_ok_and(|left| left.contains(call)))
}
