//! Hints and explanations: the help that a player asks for.

use crate::engine::numeron::explain::{Objection, Why, objection, why_cell};
use crate::game_core::numeron::{Clue, Code, Digit, Length, Place};
use crate::support::Stop;

/// What "why?" is asked of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    Cell(Place, Digit),
    /// A call, as the first `clues` clues see it.
    Call {
        call: Code,
        clues: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Explanation {
    Cell(Why),
    CannotBe(Objection),
    CouldBe(Code),
}

impl Doubt {
    pub(super) fn explain(self, length: Length, all: &[Clue], stop: &Stop) -> Explanation {
        match self {
            Doubt::Cell(place, digit) => {
                Explanation::Cell(why_cell(length, all, place, digit, stop))
            }
            Doubt::Call { call, clues } => objection(length, &all[..clues.min(all.len())], call)
                .map_or(Explanation::CouldBe(call), Explanation::CannotBe),
        }
    }
}

impl Explanation {
    /// The indexes of the clues that it rests on.
    pub fn clues(&self) -> Vec<usize> {
        match self {
            Explanation::Cell(why) => why.clues(),
            Explanation::CannotBe(objection) => objection.clues(),
            Explanation::CouldBe(_) => Vec::new(),
        }
    }
}
