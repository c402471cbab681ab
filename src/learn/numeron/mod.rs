//! Numer0n's lessons and puzzles. `docs/numeron-learning.md` describes them.

mod attempt;
mod judge;
pub mod moments;
pub(super) mod path;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

pub use attempt::{Attempt, Hint, Remark};
pub use judge::Correction;

use super::Topic;
use super::lesson::{Lesson, Words, Written};
use super::path::GameKind;
use crate::engine::numeron::explain::{Fact, Grade, Step, steps_to};
use crate::engine::numeron::puzzle::{DIGITS, Puzzle};
use crate::engine::numeron::{Survey, survey};
use crate::game_core::numeron::{Clue, Code, Length};
use crate::notation::numeron::parse_clue;
use crate::session::numeron::memo::Memo;
use crate::support::Stop;

/// Every lesson is about a number of three digits.
pub const LENGTH: Length = Length::DEFAULT;

/// How many puzzles of each grade are offered.
const PUZZLES: u64 = 999;

/// An idea of the game, in the order of the course. Progress is saved under its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Idea {
    EatAndBite,
    CrossingOut,
    Counting,
    Comparing,
    Probing,
    Attacking,
    Defending,
    Supposing,
    Following,
}

impl Idea {
    #[rustfmt::skip]
    pub const ALL: [Idea; 9] = [
        Idea::EatAndBite, Idea::CrossingOut, Idea::Counting, Idea::Comparing, Idea::Probing,
        Idea::Attacking, Idea::Defending, Idea::Supposing, Idea::Following,
    ];

    /// The hardest idea that the puzzles of a grade need.
    pub fn of(grade: Grade) -> Idea {
        match grade {
            Grade::Read => Idea::CrossingOut,
            Grade::Count => Idea::Counting,
            Grade::Compare => Idea::Comparing,
            Grade::Suppose => Idea::Supposing,
            Grade::Follow => Idea::Following,
        }
    }

    /// The ids of its puzzles with so many digits or more, the shortest first.
    pub(super) fn puzzles(self, digits: u8) -> Vec<String> {
        let grade = Grade::ALL.into_iter().find(|&it| Idea::of(it) == self);
        let lengths = (digits..=*DIGITS.end()).flat_map(Length::new);
        let ids =
            |length| (1..=PUZZLES).flat_map(move |number| Some(puzzle_id(length, grade?, number)));
        lengths.flat_map(ids).collect()
    }
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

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
    /// Whether the memo is of use.
    pub fn has_memo(self) -> bool {
        matches!(self, Goal::In | Goal::CrossOut | Goal::Fit | Goal::Find)
    }
}

/// One thing to do, in a lesson or as a puzzle. A puzzle has no words of its own.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Exercise {
    /// The name under which its star is saved, so it must never change.
    pub id: String,
    pub idea: Option<Idea>,
    pub goal: Goal,
    #[serde(default, deserialize_with = "read_clues")]
    pub clues: Vec<Clue>,
    /// The marks that are made already.
    #[serde(default)]
    pub memo: Memo,
    /// Digits that meet the goal. Others may too.
    pub answer: Code,
    pub ask: Option<Words>,
    pub hint: Option<Words>,
    pub praise: Option<Words>,
}

fn read_clues<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Clue>, D::Error> {
    let text = String::deserialize(input)?;
    let read = |clue| parse_clue(clue, LENGTH).map_err(D::Error::custom);
    text.split_whitespace().map(read).collect()
}

/// Numer0n's lessons have nothing to watch: each task's cards show its idea.
#[derive(Deserialize)]
pub enum NoPage {}

impl Written for Exercise {
    const GAME: GameKind = GameKind::Numeron;
    type Idea = Idea;
    type Page = NoPage;

    fn topic(idea: Idea) -> Topic {
        Topic::Numeron(idea)
    }

    fn id(&self) -> &str {
        &self.id
    }

    fn join(&mut self, lesson: &str, idea: Option<Idea>) {
        self.id = format!("numeron/{lesson}/{}", self.id);
        self.idea = self.idea.or(idea);
    }
}

/// Every lesson, in the order of the course.
pub fn lessons() -> &'static [Lesson<Exercise>] {
    static LESSONS: LazyLock<Vec<Lesson<Exercise>>> =
        LazyLock::new(|| Lesson::read(include_str!("../../../assets/numeron/lessons.toml")));
    &LESSONS
}

impl Exercise {
    /// The puzzle with this number, which is also its seed on the command line.
    pub fn puzzle(length: Length, grade: Grade, number: u64) -> Exercise {
        let Puzzle { clues, answer, .. } = Puzzle::generate(length, grade, number);
        Exercise::finding(
            puzzle_id(length, grade, number),
            Idea::of(grade),
            clues,
            answer,
        )
    }

    fn finding(id: String, idea: Idea, clues: Vec<Clue>, answer: Code) -> Exercise {
        Exercise {
            id,
            idea: Some(idea),
            goal: Goal::Find,
            clues,
            memo: Memo::default(),
            answer,
            ask: None,
            hint: None,
            praise: None,
        }
    }

    pub fn find(id: &str) -> Option<Exercise> {
        let mut exercises = lessons().iter().flat_map(|lesson| &lesson.exercises);
        match read_puzzle_id(id) {
            Some((length, grade, number)) => Some(Exercise::puzzle(length, grade, number)),
            None => exercises.find(|it| it.id == id).cloned(),
        }
    }

    /// The length of the number that it is about.
    pub fn length(&self) -> Length {
        match self.goal {
            Goal::Find => self.answer.length(),
            _ => LENGTH,
        }
    }

    /// How many digits are typed.
    pub fn digits(&self) -> usize {
        match self.goal {
            Goal::CrossOut => 0,
            _ => self.answer.digits().len(),
        }
    }

    pub fn survey(&self) -> Survey {
        survey(self.length(), &self.clues, &Stop::default())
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
        let attempt = |grade| steps_to(self.length(), &self.clues, &facts, grade);
        Grade::ALL.into_iter().find_map(attempt).unwrap_or_default()
    }
}

/// Such as `numeron/puzzles-2/7`, or `numeron/puzzles-2/7x5` with five digits.
pub fn puzzle_id(length: Length, grade: Grade, number: u64) -> String {
    let longer = (length != LENGTH).then(|| format!("x{}", length.get()));
    format!(
        "numeron/puzzles-{}/{number}{}",
        grade.get(),
        longer.unwrap_or_default()
    )
}

pub(super) fn read_puzzle_id(id: &str) -> Option<(Length, Grade, u64)> {
    let (grade, rest) = id.strip_prefix("numeron/puzzles-")?.split_once('/')?;
    let (number, digits) = rest.split_once('x').unwrap_or((rest, "3"));
    let length = Length::new(digits.parse().ok().filter(|it| DIGITS.contains(it))?)?;
    Some((
        length,
        Grade::new(grade.parse().ok()?)?,
        number.parse().ok()?,
    ))
}
