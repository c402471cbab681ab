//! A file's positions as exercises. The answers stay hidden until they are found or asked for.

use super::{Attempt, Exercise, Goal, Source};
use crate::game_core::othello::{Position, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub position: Position,
    /// Moves with their final margins. If the file gives none, the engine has to.
    pub scores: Vec<(Square, i8)>,
}

impl From<Problem> for Attempt {
    fn from(Problem { position, scores }: Problem) -> Attempt {
        let source = Source::File(scores);
        Attempt::new(&Exercise::at(position, Goal::Best, Vec::new(), source))
    }
}
