//! The one judgement behind the coach, hints and the review: the engine says how much a move lost,
//! and a fact checked on the board says why.

mod debrief;
pub mod edges;
pub mod facts;
mod faults;
mod idea;
mod merits;
mod openings;
mod reason;
mod showing;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub use debrief::{Debrief, Retry};
pub use idea::{Idea, Ideas};
pub use merits::merit;
pub use openings::NamedLine;
pub use reason::{Fact, Reason};
pub use showing::payoff;

use super::board::Board;
use super::review::review_move;
use super::search::{Limit, Reach};
use super::{Engine, Grade, MoveReview};
use crate::game_core::othello::{Game, Ply, Position, Square, SquareSet};
use crate::support::Stop;

/// Quick enough to answer at once.
const DEPTH: u8 = 10;
/// Praise is rare, and must not be taken back by the review, so it gets a second look.
const PRAISE_DEPTH: u8 = 12;
const TABLE_BYTES: usize = 2 << 20;

/// A move that loses fewer discs than this is as good as the best.
const GOOD: f32 = 2.0;
/// From this loss on, even a fault of shape deserves a word.
const COSTLY: f32 = 8.0;

/// How the coach speaks of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Warn,
    Praise,
}

/// What there is to learn from one move.
#[derive(Clone, Debug, PartialEq)]
pub struct Judgement {
    pub before: Position,
    pub played: Square,
    /// The played move itself, if none is better.
    pub best: Square,
    /// How many discs more the best move was worth.
    pub loss: f32,
    /// What was wrong with a mistake, or right about a good move.
    pub reason: Option<Reason>,
    /// `None` when there is nothing to teach.
    pub tone: Option<Tone>,
    /// The played move, then as much of the punishment as the reason speaks of.
    pub line: Vec<Square>,
}

impl Judgement {
    pub fn of(review: &MoveReview) -> Judgement {
        Judgement::knowing(review, Ideas::ALL)
    }

    /// The same for a player who has been taught only some ideas. It gives no other reason.
    pub fn knowing(review: &MoveReview, taught: Ideas) -> Judgement {
        let mut judgement = Judgement {
            before: review.before,
            played: review.played,
            best: review.best,
            loss: review.loss,
            reason: None,
            tone: None,
            line: vec![review.played],
        };
        if judgement.is_good() {
            judgement.reason = merit(review.before, review.played, taught);
            judgement.tone = judgement.is_notable().then_some(Tone::Praise);
        } else if review.grade() != Grade::Sound
            && let Some((reason, line)) = faults::fault(review, taught)
        {
            let matters = review.loss >= COSTLY || review.changes_result();
            judgement.tone = (matters || reason.fact.is_notable()).then_some(Tone::Warn);
            judgement.reason = Some(reason);
            judgement.line = line;
        }
        judgement
    }

    pub fn is_good(&self) -> bool {
        self.loss < GOOD
    }

    /// A beginner sees its reason at a glance.
    pub fn is_notable(&self) -> bool {
        self.reason.is_some_and(|it| it.fact.is_notable())
    }

    /// Whether a warning is worth stopping the game for: a beginner errs too often to stop for all.
    pub fn is_grave(&self) -> bool {
        self.tone == Some(Tone::Warn) && self.is_notable() && self.loss >= COSTLY
    }

    /// The squares to light while the reason is told.
    pub fn squares(&self) -> SquareSet {
        self.reason.map_or(SquareSet::EMPTY, Reason::squares)
    }

    /// The line as moves to play out, passes included.
    pub fn plies(&self) -> Vec<Ply> {
        play_out(self.before, &self.line).plies().to_vec()
    }
}

impl Engine {
    /// Judges one move. `None` if it is illegal, or if stopped.
    pub fn judge(
        &mut self,
        before: Position,
        played: Square,
        taught: Ideas,
        stop: &Stop,
    ) -> Option<Judgement> {
        before.place(played).ok()?;
        let mut search = self.search(TABLE_BYTES, Limit::until(stop));
        let mut judge_at = |depth| {
            let goal = Reach::for_depth(depth, Board::from(before));
            let review = review_move(&mut search, before, played, goal)?;
            Some(Judgement::knowing(&review, taught))
        };
        let mut judgement = judge_at(DEPTH)?;
        if judgement.tone == Some(Tone::Praise) {
            judgement = judge_at(PRAISE_DEPTH)?;
        }
        (!stop.is_raised()).then_some(judgement)
    }
}

/// The game of a line, as far as that is legal.
fn play_out(start: Position, line: &[Square]) -> Game {
    let mut game = Game::new(start);
    _ = line.iter().try_for_each(|&square| game.place(square));
    game
}
