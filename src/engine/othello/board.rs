//! A position as the search sees it: two bitboards, and no colours.

use crate::game_core::othello::{Position, Square, SquareSet, bits};

/// What a position is worth to the side to move, in 64ths of a disc of final margin.
pub type Value = i32;

/// One disc of margin.
pub const DISC: Value = 64;

/// More than any position is worth.
pub const INFINITY: Value = 65 * DISC;

/// A value as a number of discs.
pub fn in_discs(value: Value) -> f32 {
    value as f32 / DISC as f32
}

/// The discs of the side to move, and of its opponent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Board {
    pub mover: u64,
    pub opponent: u64,
}

impl From<Position> for Board {
    fn from(position: Position) -> Board {
        Board {
            mover: position.discs(position.turn()).0,
            opponent: position.discs(!position.turn()).0,
        }
    }
}

impl Board {
    #[inline(always)]
    pub fn empties(self) -> SquareSet {
        SquareSet(!(self.mover | self.opponent))
    }

    /// The board after a move whose flips are known.
    #[inline(always)]
    pub fn after(self, square: Square, flips: u64) -> Board {
        Board {
            mover: self.opponent ^ flips,
            opponent: self.mover ^ flips ^ square.bit(),
        }
    }

    #[inline(always)]
    pub fn passed(self) -> Board {
        Board {
            mover: self.opponent,
            opponent: self.mover,
        }
    }

    /// The legal moves. Inner loops use the kernels instead.
    pub fn moves(self) -> SquareSet {
        SquareSet(bits::legal_moves(self.mover, self.opponent))
    }

    /// The board after a legal move. Inner loops use the kernels instead.
    pub fn play(self, square: Square) -> Board {
        self.after(square, bits::flips(self.mover, self.opponent, square.bit()))
    }

    pub fn is_over(self) -> bool {
        self.moves().is_empty() && self.passed().moves().is_empty()
    }

    /// The mover's margin in discs if the game ends here. The winner gets the empty squares.
    #[inline(always)]
    pub fn final_margin(self) -> i32 {
        let lead = self.mover.count_ones() as i32 - self.opponent.count_ones() as i32;
        lead + lead.signum() * i32::from(self.empties().len())
    }

    /// A hash in which every bit depends on every square.
    #[inline(always)]
    pub fn key(self) -> u64 {
        let mover = folded_product(self.mover ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15);
        let opponent = folded_product(self.opponent ^ 0x1319_8a2e_0370_7344, 0xd1b5_4a32_d192_ed03);
        mover.wrapping_add(opponent.rotate_left(23))
    }
}

#[inline(always)]
fn folded_product(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    (product >> 64) as u64 ^ product as u64
}
