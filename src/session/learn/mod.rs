//! Othello's lessons and puzzles. `docs/othello-learning.md` describes them.

mod attempt;
mod goal;
mod judge;
mod lessons;
pub mod puzzles;
#[cfg(test)]
mod tests;

use serde::Deserialize;

pub use attempt::Attempt;
pub use goal::{Answer, Goal, Manner};
pub use judge::{Finding, Standing, Verdict};
pub use lessons::lessons;

use crate::game_core::othello::{Position, Square};

/// A text from a lesson file, in both languages.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub en: String,
    pub ja: String,
}

/// Exercises that belong together: a lesson, or the puzzles of one grade.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub topic: Topic,
    pub exercises: Vec<Exercise>,
}

/// What a chapter is about.
#[derive(Clone, Debug)]
pub enum Topic {
    Lesson { title: Words, about: Words },
    Puzzles(puzzles::Grade),
    Mistakes,
}

/// One thing to do on one board. The learner plays the side to move.
#[derive(Clone, Debug)]
pub struct Exercise {
    /// The name under which progress is saved, so it must never change.
    pub id: String,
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

/// Where an exercise comes from, which decides what is said about it.
#[derive(Clone, Debug)]
pub enum Source {
    Lesson {
        ask: Words,
        hint: Words,
        praise: Words,
    },
    Puzzle,
    Mistake {
        played: Square,
    },
}
