//! Solves the last ten or so empty squares, where speed counts for more than a clever order of moves.
//!
//! `alpha` is in discs, and the result is a bound on the final margin that tells whether it is more.

use std::hint::select_unpredictable;

use super::last_squares::NO_MOVE;
use super::late_table::Bounds;
use super::ordering::freedom;
use super::stability;
use super::tree::Worker;
use crate::engine::othello::board::Board;
use crate::engine::othello::kernels::Kernels;
use crate::game_core::othello::{Square, SquareSet};

/// With this many empty squares or fewer, the search needs neither the evaluation nor other threads.
pub const LATE_EMPTIES: u8 = 11;

const QUADRANTS: [u64; 4] = [
    0x0f0f_0f0f,
    0xf0f0_f0f0,
    0x0f0f_0f0f << 32,
    0xf0f0_f0f0 << 32,
];

/// The quadrants with an odd number of empty squares. Who moves first there tends to move last too.
#[inline(always)]
fn odd_quadrants(board: Board) -> SquareSet {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((board.empties().0 & quadrant).count_ones() % 2);
    }
    SquareSet(odd)
}

#[inline(always)]
fn odd_after(odd: SquareSet, square: Square) -> SquareSet {
    SquareSet(odd.0 ^ QUADRANTS[(square.index() >> 2 & 1) | (square.index() >> 4 & 2)])
}

/// The moves of a late position, made and ranked.
struct Children {
    /// The board after each move, and the replies to it.
    made: [(Board, SquareSet); LATE_EMPTIES as usize],
    /// A move's promise above its index, so that the greatest rank names the next move to try without
    /// a branch. Zero once it has been tried.
    ranks: [u16; 16],
}

impl<K: Kernels> Worker<'_, K> {
    /// Solves a board with more than three and at most [`LATE_EMPTIES`] empty squares.
    #[inline(always)]
    pub(super) fn solve_late(&mut self, board: Board, alpha: i32) -> i32 {
        let moves = self.kernels.moves(board);
        self.late(board, moves, alpha, odd_quadrants(board))
    }

    /// The fewer squares are left, the less it pays to sort the moves or to keep the result.
    #[inline(always)]
    fn late(&mut self, board: Board, moves: SquareSet, alpha: i32, odd: SquareSet) -> i32 {
        match board.empties().len() {
            4 => self.by_parity::<4>(board, moves, alpha, odd),
            5 => self.by_parity::<5>(board, moves, alpha, odd),
            6 => self.fastest_first::<false>(board, moves, alpha, odd),
            _ => self.fastest_first::<true>(board, moves, alpha, odd),
        }
    }

    #[inline(always)]
    fn late_pass(&mut self, board: Board, alpha: i32, odd: SquareSet) -> i32 {
        match self.kernels.moves(board.passed()) {
            SquareSet::EMPTY => board.final_margin(),
            replies => -self.late(board.passed(), replies, -alpha - 1, odd),
        }
    }

    /// Tries first the holes of one square, and then the moves in `odd` quadrants.
    #[inline(always)]
    fn by_parity<const EMPTIES: u8>(
        &mut self,
        board: Board,
        moves: SquareSet,
        alpha: i32,
        odd: SquareSet,
    ) -> i32 {
        self.kernels.run(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves.is_empty() {
                    return self.late_pass(board, alpha, odd);
                }
                let holes = holes(board);
                let mut best = NO_MOVE;
                let mut untried = moves;
                while !untried.is_empty() {
                    let choice = narrowed(narrowed(untried, holes), odd);
                    let choice = narrowed(choice, SquareSet::CORNERS);
                    let square = Square::from_index(choice.0.trailing_zeros());
                    let next = board.after(square, self.kernels.flips(board, square));
                    let odd = odd_after(odd, square);
                    let reply = if EMPTIES == 4 {
                        self.last_three(next, -alpha - 1, odd)
                    } else {
                        self.by_parity::<4>(next, self.kernels.moves(next), -alpha - 1, odd)
                    };
                    best = best.max(-reply);
                    untried = untried.without(square);
                    untried = select_unpredictable(best > alpha, SquareSet::EMPTY, untried);
                }
                best
            },
        )
    }

    /// Tries first the moves that leave the fewest replies, as their trees are the smallest.
    #[inline(always)]
    fn fastest_first<const STORED: bool>(
        &mut self,
        board: Board,
        moves: SquareSet,
        alpha: i32,
        odd: SquareSet,
    ) -> i32 {
        self.kernels.run(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves.is_empty() {
                    return self.late_pass(board, alpha, odd);
                }
                let mut known = Bounds::unknown(board.key());
                if STORED {
                    self.kernels.prefetch(self.late_table.slot(known.key));
                }
                if let Some(ceiling) = stability::ceiling(board, alpha) {
                    return ceiling;
                }
                // The table's slot arrives meanwhile.
                let mut children = Children::NONE;
                let mut top = children.fill(self.kernels, board, moves);
                if STORED && self.late_table.slot(known.key).key == known.key {
                    known = *self.late_table.slot(known.key);
                    if i32::from(known.lower) > alpha {
                        return known.lower.into();
                    } else if i32::from(known.upper) <= alpha {
                        return known.upper.into();
                    } else if known.best < moves.len() {
                        top = children.ranks[usize::from(known.best)];
                    }
                }
                let (mut best, mut index) = (NO_MOVE, 0);
                while top != 0 {
                    index = usize::from(top % 16);
                    children.ranks[index] = 0;
                    let (next, replies) = children.made[index];
                    let filled = next.empties().0 ^ board.empties().0;
                    let odd = odd_after(odd, Square::from_index(filled.trailing_zeros()));
                    best = best.max(-self.late(next, replies, -alpha - 1, odd));
                    let next_rank = children.ranks.into_iter().fold(0, u16::max);
                    top = select_unpredictable(best > alpha, 0, next_rank);
                }
                if STORED {
                    known.lower = select_unpredictable(best > alpha, best as i8, known.lower);
                    known.best = select_unpredictable(best > alpha, index as u8, known.best);
                    known.upper = select_unpredictable(best > alpha, known.upper, best as i8);
                    *self.late_table.slot(known.key) = known;
                }
                best
            },
        )
    }
}

impl Children {
    const NONE: Children = Children {
        made: [(
            Board {
                mover: 0,
                opponent: 0,
            },
            SquareSet::EMPTY,
        ); LATE_EMPTIES as usize],
        ranks: [0; 16],
    };

    /// Makes the moves, and returns the greatest rank.
    #[inline(always)]
    fn fill(&mut self, kernels: impl Kernels, board: Board, moves: SquareSet) -> u16 {
        let mut top = 0;
        for (index, square) in moves.iter().enumerate() {
            let next = board.after(square, kernels.flips(board, square));
            let replies = kernels.moves(next);
            self.made[index] = (next, replies);
            let rank = ((1000 + late_promise(square, next, replies)) as u16) << 4 | index as u16;
            self.ranks[index % 16] = rank;
            top = top.max(rank);
        }
        top
    }
}

/// How soon to try a move that leads to `next`. A reply in a hole is as bad as two others.
#[inline(always)]
pub fn late_promise(square: Square, next: Board, replies: SquareSet) -> i32 {
    square_worth(square) - 8 * freedom(replies) - 7 * i32::from((replies & holes(next)).len())
}

/// The squares that are also `preferred`, or all of them if none is.
#[inline(always)]
fn narrowed(squares: SquareSet, preferred: SquareSet) -> SquareSet {
    let both = squares & preferred;
    select_unpredictable(both.is_empty(), squares, both)
}

/// The squares that touch no empty square. Whoever fills such a hole has the last move there.
#[inline(always)]
fn holes(board: Board) -> SquareSet {
    let empties = board.empties().0;
    let beside = (empties & 0x7f7f_7f7f_7f7f_7f7f) << 1 | (empties & 0xfefe_fefe_fefe_fefe) >> 1;
    let wide = beside | empties;
    SquareSet(!(beside | wide << 8 | wide >> 8))
}

/// Corners are good, and the squares beside them bad.
#[inline(always)]
pub fn square_worth(square: Square) -> i32 {
    #[rustfmt::skip]
    const WORTH: [i8; 64] = [
        6, 1, 4, 3, 3, 4, 1, 6,
        1, 0, 2, 2, 2, 2, 0, 1,
        4, 2, 3, 3, 3, 3, 2, 4,
        3, 2, 3, 3, 3, 3, 2, 3,
        3, 2, 3, 3, 3, 3, 2, 3,
        4, 2, 3, 3, 3, 3, 2, 4,
        1, 0, 2, 2, 2, 2, 0, 1,
        6, 1, 4, 3, 3, 4, 1, 6,
    ];
    WORTH[square.index() % 64].into()
}
