//! Numer0n's lessons and puzzles. `docs/numeron-learning.md` describes them.

mod attempt;
mod chapter;
mod judge;
mod lessons;
#[cfg(test)]
mod tests;

use serde::Deserialize;

pub use attempt::{Attempt, Hint, Remark};
pub use chapter::{Chapter, Credit, Topic};
pub use judge::Correction;
pub use lessons::{Lesson, lessons};

use super::path::{Progress, Words};
use crate::engine::numeron::explain::{Fact, Grade, Step, steps_to};
use crate::engine::numeron::puzzle::Puzzle;
use crate::engine::numeron::{Survey, survey};
use crate::game_core::numeron::{Clue, Code, Length};
use crate::session::numeron::memo::Memo;
use crate::support::Stop;

/// Every task is about a number of three digits.
pub const LENGTH: Length = Length::DEFAULT;

/// What a task asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Goal {
    /// How many EATs a call gets from a secret that lies open.
    Eats {
        secret: Code,
        call: Code,
    },
    Bites {
        secret: Code,
        call: Code,
    },
    /// What SLASH says of this secret.
    Slash(Code),
    /// Another order of this secret.
    Shuffle(Code),
    /// Something that CHANGE can make of this secret.
    Change(Code),
    /// A digit that must be in.
    In,
    /// Every digit that must be out, crossed out in the memo.
    CrossOut,
    /// Any number that fits the clues.
    Fit,
    /// The one number that fits the clues.
    Find,
    /// A call that gets a different answer from each number that fits the clues.
    Probe,
}

impl Goal {
    /// How many digits are typed.
    pub fn digits(self) -> usize {
        match self {
            Goal::CrossOut => 0,
            Goal::Eats { .. } | Goal::Bites { .. } | Goal::Slash(_) | Goal::In => 1,
            _ => LENGTH.digits(),
        }
    }

    /// Whether the memo is of use.
    pub fn has_memo(self) -> bool {
        matches!(self, Goal::In | Goal::CrossOut | Goal::Fit | Goal::Find)
    }
}

/// One thing to do, in a lesson or as a puzzle.
#[derive(Clone, Debug)]
pub struct Task {
    /// The name under which its star is saved, so it must never change.
    pub id: String,
    pub goal: Goal,
    pub clues: Vec<Clue>,
    /// The marks that are made already.
    pub memo: Memo,
    /// Digits that meet the goal. Others may too.
    pub answer: Code,
    /// A puzzle has none.
    pub script: Option<Script>,
}

/// What a lesson says about a task.
#[derive(Clone, Debug)]
pub struct Script {
    pub ask: Words,
    pub hint: Option<Words>,
    pub praise: Words,
}

impl Task {
    /// The puzzle with this number, which is also its seed on the command line.
    pub fn puzzle(grade: Grade, number: u64) -> Task {
        let Puzzle { clues, answer, .. } = Puzzle::generate(grade, number);
        Task {
            id: puzzle_id(grade, number),
            goal: Goal::Find,
            clues,
            memo: Memo::default(),
            answer,
            script: None,
        }
    }

    pub fn survey(&self) -> Survey {
        survey(LENGTH, &self.clues, &Stop::default())
    }

    /// The deductions that lead to the answer, if the task is one of deduction.
    pub fn steps(&self) -> Vec<Step> {
        let digits = self.answer.digits().iter().copied();
        let facts: Vec<Fact> = match self.goal {
            Goal::Find => Fact::spelling(self.answer),
            Goal::In => digits.map(Fact::In).collect(),
            Goal::CrossOut => digits.map(Fact::Out).collect(),
            _ => return Vec::new(),
        };
        let attempt = |grade| steps_to(LENGTH, &self.clues, &facts, grade);
        Grade::ALL.into_iter().find_map(attempt).unwrap_or_default()
    }
}

fn puzzle_prefix(grade: Grade) -> String {
    format!("numeron/puzzles-{}/", grade.get())
}

pub fn puzzle_id(grade: Grade, number: u64) -> String {
    format!("{}{number}", puzzle_prefix(grade))
}

/// How many puzzles of a grade have earned their star.
pub fn puzzles_solved(grade: Grade, progress: &Progress) -> usize {
    let prefix = puzzle_prefix(grade);
    progress
        .starred()
        .filter(|id| id.starts_with(&prefix))
        .count()
}

/// The number of a puzzle that is due again, or else of the first new one.
pub fn next_puzzle(grade: Grade, progress: &Progress) -> u64 {
    let mut ids: Vec<String> = Vec::new();
    while ids
        .last()
        .is_none_or(|id| progress.has_star(id) || progress.is_postponed(id))
    {
        ids.push(puzzle_id(grade, ids.len() as u64 + 1));
    }
    progress.first_open(&ids).unwrap_or(0) as u64 + 1
}
