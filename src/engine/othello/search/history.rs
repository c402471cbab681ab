//! Which moves have lately refuted a line. Such a move often refutes the lines beside it too.

use std::array;
use std::hint::select_unpredictable;

use super::endgame::square_worth;
use crate::game_core::othello::{Square, SquareSet};

/// For each side, told apart by the parity of the empty squares, a score for each square.
pub struct History([[u16; 64]; 2]);

impl History {
    pub fn new() -> History {
        // Until there is a record, corners come first and the squares beside them last.
        let worth = |index| square_worth(Square::from_index(index as u32)) as u16;
        let start = array::from_fn(|index| 10_000 + 2000 * worth(index));
        History([start; 2])
    }

    /// The move with the best record. There must be a move.
    #[inline(always)]
    pub fn best(&self, empties: u8, moves: SquareSet) -> Square {
        let scores = &self.0[usize::from(empties % 2)];
        let mut top = 0;
        for square in moves {
            top = top.max(u32::from(scores[square.index() % 64]) << 6 | square.index() as u32);
        }
        Square::from_index(top)
    }

    /// Moves a square's score a little toward the most if it refuted the line, or else toward zero.
    #[inline(always)]
    pub fn note(&mut self, empties: u8, square: Square, refuted: bool) {
        let score = &mut self.0[usize::from(empties % 2)][square.index() % 64];
        let goal = select_unpredictable(refuted, u16::MAX, 0);
        *score = *score - *score / 16 + goal / 16;
    }
}
