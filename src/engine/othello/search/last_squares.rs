//! The last three empty squares, where most of a solve's nodes are. A wrongly predicted branch costs
//! more here than a move that need not have been tried, so there are as few branches as can be.

use std::hint::select_unpredictable;

use super::tree::Worker;
use crate::engine::othello::board::Board;
use crate::engine::othello::kernels::Kernels;
use crate::game_core::othello::{Square, SquareSet};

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

/// The two diagonals through a square.
#[derive(Clone, Copy)]
struct Diagonals {
    squares: [u64; 2],
    /// The columns that each crosses.
    columns: [u8; 2],
}

static DIAGONALS: [Diagonals; 64] = {
    let mut all = [Diagonals {
        squares: [0; 2],
        columns: [0; 2],
    }; 64];
    let mut at = 0;
    while at < 64 * 64 * 2 {
        let (square, other, which) = (at / 128, at / 2 % 64, at % 2);
        let right = (other % 8) as i32 - (square % 8) as i32;
        let down = (other / 8) as i32 - (square / 8) as i32;
        if right == [down, -down][which] {
            all[square].squares[which] |= 1 << other;
            all[square].columns[which] |= 1 << (other % 8);
        }
        at += 1;
    }
    all
};

/// The final margin of the owner of `mover`, who is to move with one square left.
#[inline(always)]
fn last_one(mover: u64, square: Square) -> i32 {
    const COLUMN_A: u64 = 0x0101_0101_0101_0101;
    let index = square.index() % 64;
    let (column, row) = (index % 8, index / 8);
    let Diagonals { squares, columns } = DIAGONALS[index];
    // Each product gathers the squares of a line into the top byte.
    let in_row = (mover >> (8 * row)) as u8;
    let in_column = ((mover >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
    let in_falling = ((mover & squares[0]).wrapping_mul(COLUMN_A) >> 56) as u8;
    let in_rising = ((mover & squares[1]).wrapping_mul(COLUMN_A) >> 56) as u8;
    let count = |place: usize, line: u8| i32::from(LINE_FLIPS[place][usize::from(line)]);
    let won = count(column, in_row)
        + count(row, in_column)
        + count(column, in_falling)
        + count(column, in_rising);
    let lost = count(column, !in_row)
        + count(row, !in_column)
        + count(column, in_falling ^ columns[0])
        + count(column, in_rising ^ columns[1]);
    let lead = 2 * mover.count_ones() as i32 - 63;
    // If neither side can play there, the square goes to the leader.
    let passed = lead - 1 - 2 * lost + 2 * i32::from((lost == 0) & (lead > 0));
    select_unpredictable(won > 0, lead + 1 + 2 * won, passed)
}

impl<K: Kernels> Worker<'_, K> {
    /// The final margin with two empty squares.
    #[inline(always)]
    fn last_two(&mut self, mut board: Board, first: Square, second: Square) -> i32 {
        let mut sign = 1;
        loop {
            self.nodes += 1;
            let flips = self.kernels.flips(board, first);
            let other_flips = self.kernels.flips(board, second);
            if flips | other_flips != 0 {
                self.nodes += u64::from(flips != 0) + u64::from(other_flips != 0);
                let margin = -last_one(board.opponent ^ flips, second);
                let other = -last_one(board.opponent ^ other_flips, first);
                let margin = select_unpredictable(flips != 0, margin, NO_MOVE);
                return sign * margin.max(select_unpredictable(other_flips != 0, other, NO_MOVE));
            } else if sign < 0 {
                return -board.final_margin();
            }
            board = board.passed();
            sign = -1;
        }
    }

    /// With three empty squares, a bound on the final margin that tells whether it is more than
    /// `alpha` discs. A square in an `odd` quadrant is tried first.
    #[inline(always)]
    pub(super) fn last_three(&mut self, mut board: Board, mut alpha: i32, odd: SquareSet) -> i32 {
        let first = Square::from_index((board.empties() & odd).0.trailing_zeros());
        let rest = board.empties().without(first).0;
        let second = Square::from_index(rest.trailing_zeros());
        let third = Square::from_index(63 ^ rest.leading_zeros());
        let orders = [
            [first, second, third],
            [second, first, third],
            [third, first, second],
        ];
        let mut sign = 1;
        loop {
            self.nodes += 1;
            let flips = [
                self.kernels.flips(board, first),
                self.kernels.flips(board, second),
                self.kernels.flips(board, third),
            ];
            let mut untried = u32::from(flips[0] != 0)
                | u32::from(flips[1] != 0) << 1
                | u32::from(flips[2] != 0) << 2;
            let mut best = NO_MOVE;
            while untried != 0 {
                let at = untried.trailing_zeros() as usize;
                let [square, a, b] = orders[at];
                best = best.max(-self.last_two(board.after(square, flips[at]), a, b));
                untried = select_unpredictable(best > alpha, 0, untried & (untried - 1));
            }
            if best > NO_MOVE {
                return sign * best;
            } else if sign < 0 {
                return -board.final_margin();
            }
            board = board.passed();
            alpha = -alpha - 1;
            sign = -1;
        }
    }
}
