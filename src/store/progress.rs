//! Which of Othello's lessons and puzzles have been solved.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Document;
use crate::session::learn::{Chapter, Exercise};

/// Exercises are kept by id, so a release may add or reorder them, and ids it does not know survive.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub solved: BTreeSet<String>,
}

impl Document for Progress {
    const FILE: &'static str = "progress.json";
}

impl Progress {
    pub fn has_solved(&self, exercise: &Exercise) -> bool {
        self.solved.contains(&exercise.id)
    }

    /// How many of a chapter's exercises are solved.
    pub fn count(&self, chapter: &Chapter) -> usize {
        let exercises = chapter.exercises.iter();
        exercises.filter(|each| self.has_solved(each)).count()
    }

    /// The index of a chapter's first exercise that is not solved.
    pub fn next_in(&self, chapter: &Chapter) -> Option<usize> {
        let mut exercises = chapter.exercises.iter();
        exercises.position(|each| !self.has_solved(each))
    }
}
