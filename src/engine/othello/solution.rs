//! Perfect play.

use super::board::{Board, DISC, in_discs};
use super::search::{Limit, Reach};
use super::{Engine, GAME_TABLE_BYTES};
use crate::game_core::othello::{Move, Position};
use crate::support::Stop;

/// How a game ends if neither side errs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// A pass if the side to move is stuck, or the game is over.
    pub best: Move,
    /// The final margin for the side to move.
    pub score: i8,
    pub nodes: u64,
}

/// What a solve believes so far.
pub struct Forecast {
    pub best: Move,
    pub discs: f32,
    /// How many discs that is likely to be off.
    pub error: f32,
}

impl Engine {
    /// Solves a position, unless it is stopped. Each empty square takes two or three times as long.
    pub fn solve(&mut self, position: Position, stop: &Stop) -> Option<Solution> {
        self.solve_with_progress(position, stop, |_| {})
    }

    /// The same, but passes on the result of each search on the way.
    pub fn solve_with_progress(
        &mut self,
        position: Position,
        stop: &Stop,
        mut on_step: impl FnMut(Forecast),
    ) -> Option<Solution> {
        let board = Board::from(position);
        let bytes = match board.empties().len() {
            0..=16 => 1 << 20,
            17..=26 => GAME_TABLE_BYTES,
            _ => 256 << 20,
        };
        let mut search = self.search(bytes, Limit::until(stop));
        let finding = search.deepen_while(board, Reach::EXACT, |step| {
            on_step(Forecast {
                best: step.best.map_or(Move::Pass, Move::Place),
                discs: in_discs(step.value),
                error: step.reach.error(board),
            });
            true
        })?;
        (finding.reach.is_exact(board) && !stop.is_raised()).then_some(Solution {
            best: finding.best.map_or(Move::Pass, Move::Place),
            score: (finding.value / DISC) as i8,
            nodes: search.nodes,
        })
    }
}
