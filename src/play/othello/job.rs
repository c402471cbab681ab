//! The engine's work for a game. The front end chooses the thread.

use std::time::Duration;

use crate::engine::othello::Engine;
use crate::engine::othello::coach::{Debrief, Ideas, Judgement};
use crate::game_core::othello::{Color, Game, Position, Square};
use crate::session::othello::CpuTurn;
use crate::support::Stop;

/// A hint is one search, so that it does not change while the player reaches for it.
const HINT_TIME: Duration = Duration::from_millis(400);

#[derive(Debug)]
pub struct Job {
    /// What is on the board while the job runs.
    pub(super) position: Position,
    pub(super) question: Question,
    pub(super) taught: Ideas,
}

#[derive(Debug)]
pub(super) enum Question {
    Move(Box<CpuTurn>),
    Hint,
    Judgement {
        before: Position,
        played: Square,
    },
    Debrief {
        game: Game,
        color: Color,
        dealt: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub(super) position: Position,
    pub(super) finding: Finding,
}

#[derive(Clone, Debug)]
pub(super) enum Finding {
    Move(Option<Square>),
    Hint(Option<Square>),
    Judgement(Option<Box<Judgement>>),
    Debrief(Option<Box<Debrief>>),
}

impl Job {
    pub fn run(self, engine: &mut Engine, stop: &Stop) -> Answer {
        let (position, taught) = (self.position, self.taught);
        let finding = match self.question {
            Question::Move(turn) => Finding::Move(turn.decide(engine, stop)),
            Question::Hint => {
                let analysis = engine.analyse(position, HINT_TIME, stop, |_| {});
                Finding::Hint(analysis.moves.first().map(|best| best.square))
            }
            Question::Judgement { before, played } => {
                Finding::Judgement(engine.judge(before, played, taught, stop).map(Box::new))
            }
            Question::Debrief { game, color, dealt } => Finding::Debrief(
                engine
                    .debrief(&game, color, dealt, taught, stop)
                    .map(Box::new),
            ),
        };
        Answer { position, finding }
    }
}
