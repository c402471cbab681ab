//! What the controller asks the engine, and what comes back.

use std::time::Duration;

use crate::engine::othello::Engine;
use crate::engine::othello::coach::{Debrief, Ideas, Judgement};
use crate::game_core::othello::{Color, Game, Position, Square};
use crate::session::othello::CpuTurn;
use crate::support::Stop;

/// A hint is one search, so that it does not change while the player reaches for it.
const HINT_TIME: Duration = Duration::from_millis(400);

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
pub struct Reply {
    /// What was on the board when it was asked.
    pub(super) position: Position,
    pub(super) answer: Answer,
}

#[derive(Clone, Debug)]
pub(super) enum Answer {
    Move(Option<Square>),
    Hint(Option<Square>),
    Judgement(Option<Box<Judgement>>),
    Debrief(Option<Box<Debrief>>),
}

impl Question {
    pub(super) fn put_to(
        self,
        engine: &mut Engine,
        position: Position,
        taught: Ideas,
        stop: &Stop,
    ) -> Reply {
        let answer = match self {
            Question::Move(turn) => Answer::Move(turn.decide(engine, stop)),
            Question::Hint => {
                let analysis = engine.analyse(position, HINT_TIME, stop, |_| {});
                Answer::Hint(analysis.moves.first().map(|best| best.square))
            }
            Question::Judgement { before, played } => {
                Answer::Judgement(engine.judge(before, played, taught, stop).map(Box::new))
            }
            Question::Debrief { game, color, dealt } => Answer::Debrief(
                engine
                    .debrief(&game, color, dealt, taught, stop)
                    .map(Box::new),
            ),
        };
        Reply { position, answer }
    }
}
