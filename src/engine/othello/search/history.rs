//! Which moves have lately refuted a line. Such a move often refutes the lines beside it too.

use std::hint::select_unpredictable;

use crate::game_core::othello::{Square, SquareSet};

/// For each side, told apart by the parity of the empty squares, a score for each square.
pub struct History([[u16; 64]; 2]);

impl History {
    pub fn new() -> History {
        // Until there is a record, corners come first and the squares beside them last.
        #[rustfmt::skip]
    const WORTH: [u16; 64] = [
        6, 1, 4, 3, 3, 4, 1, 6,
        1, 0, 2, 2, 2, 2, 0, 1,
        4, 2, 3, 3, 3, 3, 2, 4,
        3, 2, 3, 3, 3, 3, 2, 3,
        3, 2, 3, 3, 3, 3, 2, 3,
        4, 2, 3, 3, 3, 3, 2, 4,
        1, 0, 2, 2, 2, 2, 0, 1,
        6, 1, 4, 3, 3, 4, 1, 6,
    ];
        History([WORTH.map(|worth| 10_000 + 2000 * worth); 2])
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
