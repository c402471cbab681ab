//! The path through each game: lessons, puzzles and opponents in the order that suits a beginner.

mod numeron;
mod othello;
mod progress;
mod suggestion;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::LazyLock;

use serde::Deserialize;

pub use progress::{Progress, Stars};

use super::character::Character;
use super::othello::puzzles::PuzzleSet;

/// A text from a lesson file.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub en: String,
    pub ja: String,
    /// For young readers, where `ja` has kanji beyond the first school year.
    pub kana: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Numeron,
    Othello,
}

impl GameKind {
    pub const BOTH: [GameKind; 2] = [GameKind::Numeron, GameKind::Othello];

    /// Every step, from the first lesson to the last opponent.
    pub fn path(self) -> &'static [Step] {
        static NUMERON: LazyLock<Vec<Step>> = LazyLock::new(numeron::steps);
        static OTHELLO: LazyLock<Vec<Step>> = LazyLock::new(othello::steps);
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

    /// The opponent whose stage has a task, who also presents that task.
    pub fn host_of(self, task: &str) -> Character {
        let mut onward = self.path().iter().skip_while(|step| !step.has_task(task));
        match onward
            .find(|step| step.is_game())
            .map(|step| &step.activity)
        {
            Some(Activity::OthelloGame(setup)) => Character::of_othello_level(setup.level),
            Some(Activity::NumeronGame(setup))
                if setup.mode == crate::session::numeron::Mode::Cpu =>
            {
                Character::of_numeron_level(setup.level)
            }
            _ if self == GameKind::Othello => Character::Owl,
            _ => Character::Robot,
        }
    }
}

/// What is done at a step.
#[derive(Clone, Debug, PartialEq)]
pub enum Activity {
    Lesson {
        id: String,
        title: Words,
        about: Words,
    },
    OthelloPuzzles(PuzzleSet),
    NumeronPuzzles {
        grade: u8,
    },
    OthelloGame(crate::session::othello::Setup),
    NumeronGame(crate::session::numeron::Setup),
}

/// Why a step is suggested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// It is next on the path.
    Onward,
    /// Its answers were shown a while ago, and its stars are still to earn.
    Revisit,
    /// The player keeps missing its theme.
    Practice,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub game: GameKind,
    pub activity: Activity,
    /// The ids of what earns a star here. Progress is saved under them, so they never change.
    pub tasks: Vec<String>,
    pub purpose: Purpose,
}

impl Step {
    pub fn new(game: GameKind, activity: Activity, tasks: Vec<String>) -> Step {
        Step {
            game,
            activity,
            tasks,
            purpose: Purpose::Onward,
        }
    }

    pub fn is_game(&self) -> bool {
        matches!(
            self.activity,
            Activity::OthelloGame(_) | Activity::NumeronGame(_)
        )
    }

    pub fn character(&self) -> Character {
        self.game
            .host_of(self.tasks.first().map_or("", String::as_str))
    }

    fn has_task(&self, id: &str) -> bool {
        self.tasks.iter().any(|task| task == id)
    }
}

/// How a finished game counts on the path.
struct GameResult {
    game: GameKind,
    /// The star that a win earns.
    task: String,
    is_won: bool,
}
