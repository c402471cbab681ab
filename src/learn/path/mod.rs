//! The path through each game: lessons, puzzles and opponents in the order that suits a beginner.

mod next;
mod progress;
mod recall;
#[cfg(test)]
pub mod tests;

use std::ops::Range;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

pub use next::Experience;
pub use progress::{Progress, Stars};

use super::character::Character;
use super::lesson::Words;
use super::{Topic, numeron, othello};
use crate::session;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Numeron,
    Othello,
}

impl GameKind {
    pub const BOTH: [GameKind; 2] = [GameKind::Numeron, GameKind::Othello];

    /// Every step, from the first lesson to the last opponent.
    pub fn path(self) -> &'static [Step] {
        static NUMERON: LazyLock<Vec<Step>> = LazyLock::new(numeron::path::steps);
        static OTHELLO: LazyLock<Vec<Step>> = LazyLock::new(othello::path::steps);
        match self {
            GameKind::Numeron => &NUMERON,
            GameKind::Othello => &OTHELLO,
        }
    }

    /// The path in stages, as ranges of its steps. Each stage ends with a game.
    pub fn stages(self) -> impl Iterator<Item = Range<usize>> {
        let stages = self.path().split_inclusive(Step::is_game);
        stages.scan(0, |end, steps| {
            *end += steps.len();
            Some(*end - steps.len()..*end)
        })
    }

    /// The stage that holds the step with this index.
    pub fn stage_of(self, step: usize) -> usize {
        self.stages().take_while(|stage| stage.end <= step).count()
    }

    /// The game that ends a stage, or the last game if there is no such stage.
    fn game(self, stage: usize) -> &'static Step {
        let end = self.stages().nth(stage).map(|steps| steps.end);
        &self.path()[end.unwrap_or(self.path().len()) - 1]
    }

    /// The index of the step that has a task.
    pub fn index_of(self, task: &str) -> Option<usize> {
        let has_it = |step: &Step| step.tasks.iter().any(|id| id == task);
        self.path().iter().position(has_it)
    }
}

/// What is done at a step.
#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    Lesson {
        id: String,
        title: Words,
        about: Words,
        topics: Vec<Topic>,
    },
    Puzzles(Topic),
    /// As a suggestion it has no tasks yet: see [`Progress::warm_up`].
    WarmUp,
    OthelloGame(session::othello::Setup),
    NumeronGame(session::numeron::Setup),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub game: GameKind,
    pub activity: Activity,
    /// The ids of what earns a star here. Progress is saved under them, so they never change.
    pub tasks: Vec<String>,
    /// It is an easier game in place of the path's, whose star it does not earn.
    pub is_gentler: bool,
}

impl Step {
    pub fn new(
        game: GameKind,
        activity: Activity,
        tasks: impl IntoIterator<Item = impl Into<String>>,
    ) -> Step {
        Step {
            game,
            activity,
            tasks: tasks.into_iter().map(Into::into).collect(),
            is_gentler: false,
        }
    }

    pub fn is_game(&self) -> bool {
        matches!(
            self.activity,
            Activity::OthelloGame(_) | Activity::NumeronGame(_)
        )
    }

    /// What is taught here, if it is a lesson.
    pub fn teaches(&self) -> &[Topic] {
        match &self.activity {
            Activity::Lesson { topics, .. } => topics,
            _ => &[],
        }
    }

    /// A game's opponent, who also presents the other steps of that stage.
    pub fn character(&self) -> Character {
        let game = self.game;
        let index = self.tasks.first().and_then(|id| game.index_of(id));
        match (&self.activity, index) {
            (Activity::OthelloGame(setup), _) => Character::of_othello_level(setup.level),
            (Activity::NumeronGame(setup), _) if setup.mode == session::numeron::Mode::Cpu => {
                Character::of_numeron_level(setup.level)
            }
            (Activity::Lesson { .. } | Activity::Puzzles(_), Some(index)) => {
                game.game(game.stage_of(index)).character()
            }
            _ => Character::COACH,
        }
    }
}

/// How a finished game counts on the path.
pub(super) struct GameResult {
    /// The star that a win earns.
    pub task: String,
    pub is_won: bool,
}
