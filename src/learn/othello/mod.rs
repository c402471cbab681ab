//! Othello's lessons and puzzles. `docs/othello-learning.md` describes them.

mod attempt;
mod goal;
mod judge;
mod lessons;
pub mod moments;
pub mod path;
pub mod problems;
pub mod puzzles;
pub mod stock;
#[cfg(test)]
mod tests;

use serde::Deserialize;

pub use attempt::{Attempt, Hint};
pub use goal::{Answer, Goal, Manner};
pub use judge::{Finding, Standing};
pub use lessons::{habit, lessons};

use super::lesson::Words;
use crate::engine::othello::coach::{Idea, Judgement};
use crate::game_core::othello::{Position, Square};

/// One thing to do on one board. The learner plays the side to move.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "lessons::WrittenTask")]
pub struct Exercise {
    /// The name under which progress is saved, so it must never change.
    pub id: String,
    pub idea: Option<Idea>,
    /// A puzzle's, from 1 to 5.
    pub grade: u8,
    pub position: Position,
    pub goal: Goal,
    /// Everything that meets the goal.
    pub answers: Vec<Answer>,
    /// What a question offers.
    pub choices: Vec<Answer>,
    /// Whether the legal moves are shown.
    pub dots: bool,
    pub source: Source,
}

impl Exercise {
    /// Its id is its position, which no reordering can change.
    pub fn at(position: Position, goal: Goal, answers: Vec<Answer>, source: Source) -> Exercise {
        Exercise {
            id: position.to_string(),
            idea: None,
            grade: 1,
            position,
            goal,
            answers,
            choices: Vec::new(),
            dots: true,
            source,
        }
    }
}

/// Where an exercise comes from, which decides what is said about it.
#[derive(Clone, Debug)]
pub enum Source {
    Lesson(Box<TaskWords>),
    /// A page of a lesson, which is only watched.
    Page(Box<Words>),
    /// The moments of a game that are only watched.
    Proud(Box<Judgement>),
    End {
        is_won: bool,
    },
    Mistake {
        played: Square,
    },
    /// A file's problem. Its moves have their final margins, once the file or the engine gives them.
    File(Vec<(Square, i8)>),
}

/// What is said at a task of a lesson, or at a puzzle.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaskWords {
    pub ask: Words,
    pub hint: Words,
    pub praise: Words,
    /// Of a move that does not show a puzzle's idea.
    pub miss: Option<Words>,
}
