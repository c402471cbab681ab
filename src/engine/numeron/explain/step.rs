//! One step of an explanation: a reason, and what follows from it.

use super::{Fact, sentences};
use crate::game_core::numeron::{Answer, Clue, Code, Digit, DigitSet, Half, Halves, Item, Place};

/// How hard a step is to find, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// Read a clue, and cross out.
    Read = 1,
    /// Count the EATs and BITEs of one call against what is known.
    Count,
    /// Put calls side by side.
    Compare,
    /// Suppose something, and see it fail at once.
    Suppose,
    /// Suppose something, and follow it for a few steps.
    Follow,
}

impl Grade {
    pub const ALL: [Grade; 5] = [
        Grade::Read,
        Grade::Count,
        Grade::Compare,
        Grade::Suppose,
        Grade::Follow,
    ];

    pub fn new(number: u8) -> Option<Grade> {
        (Grade::ALL.into_iter()).find(|grade| grade.get() == number)
    }

    pub fn get(self) -> u8 {
        self as u8
    }

    /// How many sentences may lie between a supposition and its clash.
    pub(super) fn longest_chain(self) -> Option<usize> {
        match self {
            Grade::Read | Grade::Count | Grade::Compare => None,
            Grade::Suppose => Some(1),
            Grade::Follow => Some(3),
        }
    }
}

/// A call with the answer that it got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub code: Code,
    pub answer: Answer,
}

impl Call {
    /// How many of its digits have this role.
    pub fn count(self, role: Role) -> u8 {
        match role {
            Role::Eat => self.answer.eat,
            Role::Bite => self.answer.bite,
            Role::Miss => self.code.length().get().saturating_sub(self.hits()),
        }
    }

    /// How many of its digits are in the secret.
    pub fn hits(self) -> u8 {
        self.answer.eat + self.answer.bite
    }
}

/// What one digit of a call got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Eat,
    Bite,
    Miss,
}

/// What is left to find in a call: besides `known`, `count` of `among` are in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Share {
    pub call: Call,
    pub known: DigitSet,
    pub among: DigitSet,
    pub count: u8,
}

/// Why a step holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// `digits` are all that a call has of a role, so the others have another.
    Found {
        call: Call,
        role: Role,
        digits: DigitSet,
    },
    /// No more digits than the call needs can have this role, so they have it.
    Forced { call: Call, role: Role },
    /// TARGET or DOUBLE said so.
    Told(Item),
    /// HIGH&LOW gave the half of each place.
    Halves(Halves),
    /// CHANGE gave the half of its place.
    ChangedHalf(Place, Half),
    /// Only these pairs of a largest and a smallest digit are left for SLASH.
    Ends {
        span: u8,
        pairs: Vec<(Digit, Digit)>,
    },
    /// A digit is in, and has one place left.
    OnePlace(Place, Digit),
    /// A place has one digit left.
    OneDigit(Place, Digit),
    /// A digit has no place left.
    NoPlace(Digit),
    /// These digits are the whole number.
    AllFound(DigitSet),
    /// No more digits are left than the number needs.
    JustEnough,
    /// The two calls can both hold in only one way.
    Compare { more: Share, fewer: Share },
    /// The calls and the other digits that are in make the whole number.
    Total {
        shares: Vec<Share>,
        others: DigitSet,
    },
    /// The calls and the other digits that are in leave room for every digit that is left.
    Shortfall {
        shares: Vec<Share>,
        others: DigitSet,
    },
    /// It was true before this SHUFFLE or CHANGE, which cannot have altered it.
    Kept(Clue),
    /// CHANGE put a digit that was not in the number at this place.
    Replaced(Place),
    /// Supposing `fact` leads through `steps` to the last of them, which is a clash.
    Suppose { fact: Fact, steps: Vec<Step> },
    /// What has been supposed cannot be.
    Clash(Clash),
}

/// A way in which some facts cannot all be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clash {
    TooMany(Call, Role),
    TooFew(Call, Role),
    Slash(u8),
    NoDigit(Place),
    NoPlace(Digit),
    TooManyDigits(DigitSet),
    TooFewDigits,
}

/// `facts` follow from `given` and `clues` alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub reason: Reason,
    /// Indexes into the list of clues.
    pub clues: Vec<usize>,
    /// What earlier steps have found.
    pub given: Vec<Fact>,
    pub facts: Vec<Fact>,
    /// The secret that `facts` speak of: how many SHUFFLEs and CHANGEs came before it.
    pub stage: usize,
}

impl Step {
    pub(super) fn new(reason: Reason, facts: impl IntoIterator<Item = Fact>) -> Step {
        Step {
            reason,
            clues: Vec::new(),
            given: Vec::new(),
            facts: facts.into_iter().collect(),
            stage: 0,
        }
    }

    pub(super) fn given(mut self, facts: impl IntoIterator<Item = Fact>) -> Step {
        self.given.extend(facts);
        self
    }

    pub(super) fn citing(mut self, clues: impl IntoIterator<Item = usize>) -> Step {
        self.clues.extend(clues);
        self
    }

    /// The secret that `given` speaks of.
    pub(super) fn given_stage(&self) -> usize {
        match self.reason {
            Reason::Kept(_) | Reason::Replaced(_) => self.stage - 1,
            _ => self.stage,
        }
    }

    pub fn grade(&self) -> Grade {
        match &self.reason {
            Reason::Found {
                role: Role::Miss, ..
            } => Grade::Read,
            Reason::Found {
                role: Role::Eat,
                digits,
                ..
            } if digits.is_empty() => Grade::Read,
            Reason::Forced { call, .. } if call.hits() == 0 => Grade::Read,
            Reason::Told(_)
            | Reason::Halves(_)
            | Reason::ChangedHalf(..)
            | Reason::AllFound(_)
            | Reason::JustEnough => Grade::Read,
            Reason::OnePlace(..) | Reason::OneDigit(..) => Grade::Read,
            Reason::Found { .. } | Reason::Forced { .. } | Reason::NoPlace(_) => Grade::Count,
            Reason::Ends { pairs, .. } if pairs.len() == 1 => Grade::Count,
            Reason::Kept(_) | Reason::Replaced(_) => Grade::Count,
            Reason::Ends { .. } | Reason::Compare { .. } => Grade::Compare,
            Reason::Total { .. } | Reason::Shortfall { .. } => Grade::Compare,
            Reason::Suppose { steps, .. }
                if Some(sentences(steps) - 1) > Grade::Suppose.longest_chain() =>
            {
                Grade::Follow
            }
            Reason::Suppose { .. } | Reason::Clash(_) => Grade::Suppose,
        }
    }

    /// About how many sentences it takes.
    pub fn length(&self) -> usize {
        match &self.reason {
            Reason::Suppose { steps, .. } => sentences(steps) + 1,
            Reason::Compare { .. } | Reason::Total { .. } | Reason::Shortfall { .. } => 2,
            _ => 1,
        }
    }
}
