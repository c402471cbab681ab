//! The ideas on which there are puzzles, and what makes a position one.

use super::facts::{after, exposed_flips, gives_corner, is_in_odd_region, open_corners};
use crate::game_core::othello::{Position, Square, SquareSet};

/// With fewer moves on offer, a guess would do too well.
const LEAST_MOVES: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleTheme {
    TakeCorner,
    GuardCorners,
    ForcePass,
    QuietMove,
    Parity,
}

impl PuzzleTheme {
    pub const ALL: [PuzzleTheme; 5] = [
        PuzzleTheme::TakeCorner,
        PuzzleTheme::GuardCorners,
        PuzzleTheme::ForcePass,
        PuzzleTheme::QuietMove,
        PuzzleTheme::Parity,
    ];

    /// The name in files.
    pub fn name(self) -> &'static str {
        match self {
            PuzzleTheme::TakeCorner => "take-corner",
            PuzzleTheme::GuardCorners => "guard-corners",
            PuzzleTheme::ForcePass => "force-pass",
            PuzzleTheme::QuietMove => "quiet-move",
            PuzzleTheme::Parity => "parity",
        }
    }

    /// The one move that shows the idea, if there is exactly one among enough others.
    pub fn only_move(self, position: Position) -> Option<Square> {
        let moves = position.legal_moves();
        let fitting: SquareSet = (moves.iter())
            .filter(|&square| self.fits(position, square))
            .collect();
        let is_puzzle = fitting.len() == 1 && moves.len() >= LEAST_MOVES;
        fitting.iter().next().filter(|_| is_puzzle)
    }

    fn fits(self, position: Position, square: Square) -> bool {
        let next = after(position, square);
        match self {
            PuzzleTheme::TakeCorner if open_corners(position).is_empty() => {
                let mut replies = next.legal_moves().iter();
                !next.legal_moves().is_empty() && replies.all(|reply| gives_corner(next, reply))
            }
            PuzzleTheme::TakeCorner => SquareSet::CORNERS.contains(square),
            PuzzleTheme::GuardCorners => !gives_corner(position, square),
            PuzzleTheme::ForcePass => next.must_pass(),
            PuzzleTheme::QuietMove => exposed_flips(position, square).is_empty(),
            PuzzleTheme::Parity => is_in_odd_region(position, square),
        }
    }
}
