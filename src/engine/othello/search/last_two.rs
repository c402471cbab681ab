//! The last two empty squares, where many of a solve's nodes are.
//!
//! Each function takes `alpha` in discs, and returns a bound on the mover's final margin that tells
//! whether it is more than `alpha`.

use super::tree::Worker;
use crate::engine::othello::board::Board;
use crate::engine::othello::kernels::Kernels;
use crate::game_core::othello::Square;

/// Less than any margin: no move has been found yet.
pub const NO_MOVE: i32 = -65;

/// For a place on a full line and the mover's discs on it, how many discs a move there flips.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut at = 0;
    while at < 8 * 256 {
        let (place, line) = (at / 256, at % 256);
        let (above, below) = (line >> (place + 1), line & ((1 << place) - 1));
        if above != 0 {
            counts[place][line] += above.trailing_zeros() as u8;
        }
        if below != 0 {
            counts[place][line] += (place - 1) as u8 - below.ilog2() as u8;
        }
        at += 1;
    }
    counts
};

/// For each square, its two diagonals.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut masks = [[0; 2]; 64];
    let mut at = 0;
    while at < 64 * 64 {
        let (square, other) = (at / 64, at % 64);
        let right = (other % 8) as i32 - (square % 8) as i32;
        let down = (other / 8) as i32 - (square / 8) as i32;
        masks[square][0] |= ((right == down) as u64) << other;
        masks[square][1] |= ((right == -down) as u64) << other;
        at += 1;
    }
    masks
};

/// How many discs the owner of `discs` flips from the only empty square.
#[inline(always)]
fn last_flips(discs: u64, square: Square) -> i32 {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let index = square.index() % 64;
    let (column, row) = (index % 8, index / 8);
    let [falling, rising] = DIAGONALS[index];
    // Each product gathers the squares of a line into the top byte.
    let in_column = ((discs >> column) & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let in_falling = (discs & falling).wrapping_mul(COLUMN_A) >> 56;
    let in_rising = (discs & rising).wrapping_mul(COLUMN_A) >> 56;
    let count = LINE_FLIPS[column][usize::from((discs >> (8 * row)) as u8)]
        + LINE_FLIPS[row][in_column as usize]
        + LINE_FLIPS[column][in_falling as usize]
        + LINE_FLIPS[column][in_rising as usize];
    count.into()
}

/// The final margin of the owner of `mover`, who is to move with one square left.
#[inline(always)]
fn last_one(mover: u64, square: Square) -> i32 {
    let lead = 2 * mover.count_ones() as i32 - 63;
    match last_flips(mover, square) {
        0 => match last_flips(!mover, square) {
            0 => lead + lead.signum(),
            lost => lead - 1 - 2 * lost,
        },
        won => lead + 1 + 2 * won,
    }
}

impl<K: Kernels> Worker<'_, K> {
    /// Solves exactly two empty squares.
    #[inline(always)]
    pub(super) fn last_two(&mut self, board: Board, alpha: i32) -> i32 {
        let empties = board.empties().0;
        let first = Square::from_index(empties.trailing_zeros());
        let second = Square::from_index(63 ^ empties.leading_zeros());
        match self.either(board, alpha, first, second) {
            NO_MOVE => match self.either(board.passed(), -alpha - 1, first, second) {
                NO_MOVE => board.final_margin(),
                reply => -reply,
            },
            best => best,
        }
    }

    #[inline(always)]
    fn either(&mut self, board: Board, alpha: i32, first: Square, second: Square) -> i32 {
        self.nodes += 1;
        let best = self.margin_after(board, first, second);
        if best > alpha {
            best
        } else {
            best.max(self.margin_after(board, second, first))
        }
    }

    #[inline(always)]
    fn margin_after(&mut self, board: Board, square: Square, last: Square) -> i32 {
        match self.kernels.flips(board, square) {
            0 => NO_MOVE,
            flips => {
                self.nodes += 1;
                -last_one(board.opponent ^ flips, last)
            }
        }
    }
}
