//! The last four empty squares, where most of a solve's nodes are.
//!
//! Each function takes `alpha` in discs, and returns a bound on the mover's final margin that tells
//! whether it is more than `alpha`.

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

/// For each square, its two diagonals and its neighbours.
static SURROUNDINGS: [[u64; 4]; 64] = {
    let mut masks = [[0; 4]; 64];
    let mut at = 0;
    while at < 64 * 64 {
        let (square, other) = (at / 64, at % 64);
        let right = (other % 8) as i32 - (square % 8) as i32;
        let down = (other / 8) as i32 - (square / 8) as i32;
        masks[square][0] |= ((right == down) as u64) << other;
        masks[square][1] |= ((right == -down) as u64) << other;
        masks[square][2] |= ((right.abs() <= 1 && down.abs() <= 1) as u64) << other;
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
    let [falling, rising, ..] = SURROUNDINGS[index];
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

/// Defines the search of some empty squares: `$moves` tries each in turn, and `$name` adds passing.
macro_rules! solver {
    ($name:ident, $moves:ident, [$($all:ident),*], $next:ident: $($square:ident [$($rest:ident),*])*) => {
        #[inline(always)]
        fn $moves(&mut self, board: Board, alpha: i32, [$($all),*]: [Square; [$(stringify!($all)),*].len()]) -> i32 {
            let mut best = NO_MOVE;
            $(
                if let Some(next) = self.after_move(board, $square) {
                    best = best.max(-self.$next(next, -alpha - 1, [$($rest),*]));
                    if best > alpha {
                        return best;
                    }
                }
            )*
            best
        }

        #[inline(always)]
        fn $name(&mut self, mut board: Board, mut alpha: i32, squares: [Square; [$(stringify!($all)),*].len()]) -> i32 {
            let mut sign = 1;
            loop {
                self.nodes += 1;
                match self.$moves(board, alpha, squares) {
                    NO_MOVE if sign < 0 => return -board.final_margin(),
                    NO_MOVE => (board, alpha, sign) = (board.passed(), -alpha - 1, -1),
                    best => return sign * best,
                }
            }
        }
    };
}

impl<K: Kernels> Worker<'_, K> {
    #[inline(always)]
    fn after_move(&self, board: Board, square: Square) -> Option<Board> {
        if board.opponent & SURROUNDINGS[square.index() % 64][2] == 0 {
            return None;
        }
        match self.kernels.flips(board, square) {
            0 => None,
            flips => Some(board.after(square, flips)),
        }
    }

    #[inline(always)]
    fn one(&mut self, board: Board, _alpha: i32, [square]: [Square; 1]) -> i32 {
        self.nodes += 1;
        last_one(board.mover, square)
    }

    solver!(two, moves_of_two, [a, b], one: a [b] b [a]);
    solver!(three, moves_of_three, [a, b, c], two: a [b, c] b [a, c] c [a, b]);
    solver!(four, moves_of_four, [a, b, c, d], three_apart: a [b, c, d] b [a, c, d] c [d, a, b] d [c, a, b]);

    /// Keeps `three` out of line, or its code would be repeated four times.
    #[inline(always)]
    fn three_apart(&mut self, board: Board, alpha: i32, squares: [Square; 3]) -> i32 {
        self.kernels.run(
            #[inline(always)]
            move || self.three(board, alpha, squares),
        )
    }

    /// Solves exactly four empty squares, trying first those in the `odd` quadrants.
    #[inline(always)]
    pub(super) fn last_four(&mut self, board: Board, alpha: i32, odd: SquareSet) -> i32 {
        let (mut first, mut later) = ((board.empties() & odd).0, (board.empties() & !odd).0);
        let mut squares = [Square::from_index(0); 4];
        for square in &mut squares {
            if first == 0 {
                first = std::mem::take(&mut later);
            }
            *square = Square::from_index(first.trailing_zeros());
            first &= first.wrapping_sub(1);
        }
        self.four(board, alpha, squares)
    }
}
