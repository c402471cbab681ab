//! What lessons teach, puzzles practise and progress is counted by.

use super::path::GameKind;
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

    /// The grade of one of its puzzles.
    pub fn grade_of(self, id: &str) -> u8 {
        let puzzle = othello::puzzles::find(id).filter(|_| self.game() == GameKind::Othello);
        puzzle.map_or(1, |puzzle| puzzle.grade)
    }

    /// The ids of its puzzles from a grade up, easiest first. Numer0n's have one grade a topic.
    pub fn puzzles(self, grade: u8) -> Vec<String> {
        match self {
            Topic::Numeron(idea) => idea.puzzles(),
            Topic::Othello(idea) => {
                let puzzles = othello::puzzles::on(idea).into_iter();
                let graded = puzzles.filter(|puzzle| puzzle.grade >= grade);
                graded.map(|puzzle| puzzle.id).collect()
            }
        }
    }
}
