//! What lessons teach, puzzles practise and progress is counted by.

use super::path::{GameKind, Progress};
use super::{numeron, othello};
use crate::engine::othello::coach;

/// An idea of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Numeron(numeron::Idea),
    Othello(coach::Idea),
}

impl Topic {
    /// A game's topics, in the order of its course.
    pub fn all(game: GameKind) -> Vec<Topic> {
        match game {
            GameKind::Numeron => numeron::Idea::ALL.map(Topic::Numeron).into(),
            GameKind::Othello => coach::Idea::all().map(Topic::Othello).collect(),
        }
    }

    pub fn game(self) -> GameKind {
        match self {
            Topic::Numeron(_) => GameKind::Numeron,
            Topic::Othello(_) => GameKind::Othello,
        }
    }

    /// The name in files, such as `wedge`. No two topics share one.
    pub fn name(self) -> String {
        match self {
            Topic::Numeron(idea) => idea.to_string(),
            Topic::Othello(idea) => idea.to_string(),
        }
    }

    /// The ids of its puzzles or, if it has none, of its lessons' tasks but for the last, which is long.
    pub(super) fn exercises(self) -> Vec<String> {
        let puzzles = self.puzzles(1);
        let path = self.game().path().iter();
        let lessons = path.filter(|step| puzzles.is_empty() && step.teaches().contains(&self));
        let tasks = lessons.flat_map(|step| &step.tasks[..step.tasks.len() - 1]);
        puzzles.iter().chain(tasks).cloned().collect()
    }

    /// A puzzle of Numer0n may hold an item's clue, which is unfair before the lesson on items.
    pub(super) fn suits(self, id: &str, progress: &Progress) -> bool {
        let has_item = |it: numeron::Exercise| it.clues.iter().any(|clue| clue.item().is_some());
        self.game() == GameKind::Othello
            || progress.is_taught(Topic::Numeron(numeron::Idea::Attacking))
            || !numeron::Exercise::find(id).is_some_and(has_item)
    }

    /// The grade of one of its puzzles.
    pub fn grade_of(self, id: &str) -> u8 {
        match self {
            Topic::Numeron(_) => numeron::read_puzzle_id(id).map_or(1, |it| it.0.get() - 2),
            Topic::Othello(_) => othello::puzzles::find(id).map_or(1, |puzzle| puzzle.grade),
        }
    }

    /// The ids of its puzzles from a grade up, easiest first. Numer0n's grades are 3, 4 and 5 digits.
    pub fn puzzles(self, grade: u8) -> Vec<String> {
        match self {
            Topic::Numeron(idea) => idea.puzzles(grade + 2),
            Topic::Othello(idea) => {
                let puzzles = othello::puzzles::on(idea);
                let graded = puzzles.filter(|puzzle| puzzle.grade() >= grade);
                graded.map(|puzzle| puzzle.position.to_string()).collect()
            }
        }
    }
}
