//! Othello's lessons and puzzles. `docs/othello-learning.md` describes them.

mod attempt;
mod chapter_session;
mod goal;
mod judge;
mod lessons;
pub mod problems;
pub mod puzzles;
#[cfg(test)]
mod tests;

pub use attempt::Attempt;
pub use chapter_session::{ChapterSession, Hint};
pub use goal::{Answer, Goal, Manner};
pub use judge::{Finding, Standing, Verdict};
#[cfg(test)]
pub use lessons::lessons;
pub use lessons::{lesson, lesson_on};

use self::puzzles::PuzzleTheme;
use super::path::{Activity, Step, Words};
use crate::game_core::othello::{Position, Square};

/// Exercises that belong together: a lesson, or a set of puzzles.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub topic: Topic,
    pub exercises: Vec<Exercise>,
}

impl Chapter {
    /// The exercises of a step of the path, if it has any.
    pub fn of(step: &Step) -> Option<Chapter> {
        let mut chapter = match &step.activity {
            Activity::Lesson { id, .. } => lesson(id)?,
            Activity::OthelloPuzzles(set) => set.chapter(),
            _ => return None,
        };
        chapter.exercises.retain(|it| step.tasks.contains(&it.id));
        (!chapter.exercises.is_empty()).then_some(chapter)
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.exercises.iter().map(|exercise| exercise.id.as_str())
    }
}

/// What a chapter is about.
#[derive(Clone, Debug)]
pub enum Topic {
    Lesson {
        id: String,
        title: Words,
        about: Words,
    },
    Puzzles(puzzles::PuzzleSet),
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
    Lesson(Box<TaskWords>),
    Endgame,
    Themed(PuzzleTheme),
    Mistake { played: Square },
}

/// What a lesson says at one task.
#[derive(Clone, Debug)]
pub struct TaskWords {
    pub ask: Words,
    pub hint: Words,
    pub praise: Words,
}
