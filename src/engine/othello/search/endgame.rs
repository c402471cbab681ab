//! Solves the last ten or so empty squares, where speed counts for more than a clever order of moves.
//!
//! As in `last_two`, `alpha` is in discs, and the result tells whether the margin is more.

use arrayvec::ArrayVec;

use super::last_two::NO_MOVE;
use super::ordering::{freedom, take_best};
use super::stability;
use super::tree::Worker;
use crate::engine::othello::board::Board;
use crate::engine::othello::kernels::Kernels;
use crate::game_core::othello::{Square, SquareSet};

/// With this many empty squares or fewer, the search needs neither the evaluation nor other threads.
pub const LATE_EMPTIES: u8 = 11;

/// With this many or fewer, sorting the moves costs more than it saves.
const UNSORTED_EMPTIES: u8 = 5;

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

/// Bounds on the margin of one late position.
#[derive(Clone, Copy, Default)]
struct Bounds {
    key: u64,
    lower: i8,
    upper: i8,
    best: u8,
}

/// One thread's table of late positions, small enough to stay in its core's cache.
pub struct LateTable(Box<[Bounds]>);

impl LateTable {
    const LEN: usize = 1 << 14;

    pub fn new() -> LateTable {
        LateTable(vec![Bounds::default(); LateTable::LEN].into())
    }

    #[inline(always)]
    fn slot(&mut self, key: u64) -> &mut Bounds {
        &mut self.0[key as usize % LateTable::LEN]
    }
}

impl<K: Kernels> Worker<'_, K> {
    /// Solves a board with more than two and at most [`LATE_EMPTIES`] empty squares.
    #[inline(always)]
    pub(super) fn solve_late(&mut self, board: Board, alpha: i32) -> i32 {
        self.late(
            board,
            self.kernels.moves(board),
            alpha,
            odd_quadrants(board),
        )
    }

    #[inline(always)]
    fn late(&mut self, board: Board, moves: SquareSet, alpha: i32, odd: SquareSet) -> i32 {
        if board.empties().len() <= UNSORTED_EMPTIES {
            self.kernels.run(
                #[inline(always)]
                move || self.by_parity(board, moves, alpha, odd),
            )
        } else {
            self.kernels.run(
                #[inline(always)]
                move || self.fastest_first(board, moves, alpha, odd),
            )
        }
    }

    #[inline(always)]
    fn late_pass(&mut self, board: Board, alpha: i32, odd: SquareSet) -> i32 {
        match self.kernels.moves(board.passed()) {
            SquareSet::EMPTY => board.final_margin(),
            replies => -self.late(board.passed(), replies, -alpha - 1, odd),
        }
    }

    /// Tries first the moves in `odd` quadrants. It keeps nothing, which suits the smallest trees.
    #[inline(always)]
    fn by_parity(&mut self, board: Board, moves: SquareSet, alpha: i32, odd: SquareSet) -> i32 {
        self.nodes += 1;
        if moves.is_empty() {
            return self.late_pass(board, alpha, odd);
        }
        let empties = board.empties().len();
        if empties > 4
            && let Some(ceiling) = stability::ceiling(board, alpha)
        {
            return ceiling;
        }
        let mut best = NO_MOVE;
        let mut untried = moves;
        while best <= alpha && !untried.is_empty() {
            let choice = narrowed(narrowed(untried, odd), SquareSet::CORNERS);
            let square = Square::from_index(choice.0.trailing_zeros());
            untried = untried.without(square);
            let next = board.after(square, self.kernels.flips(board, square));
            let reply = if empties == 3 {
                self.last_two(next, -alpha - 1)
            } else {
                self.late(
                    next,
                    self.kernels.moves(next),
                    -alpha - 1,
                    odd_after(odd, square),
                )
            };
            best = best.max(-reply);
        }
        best
    }

    /// Tries first the moves that leave the fewest replies, as their trees are the smallest.
    #[inline(always)]
    fn fastest_first(&mut self, board: Board, moves: SquareSet, alpha: i32, odd: SquareSet) -> i32 {
        self.nodes += 1;
        if moves.is_empty() {
            return self.late_pass(board, alpha, odd);
        }
        let key = board.key();
        self.kernels.prefetch(self.late_table.slot(key));
        if let Some(ceiling) = stability::ceiling(board, alpha) {
            return ceiling;
        }
        let mut known = *self.late_table.slot(key);
        if known.key != key {
            known = Bounds {
                key,
                lower: -64,
                upper: 64,
                best: u8::MAX,
            };
        } else if i32::from(known.lower) > alpha {
            return known.lower.into();
        } else if i32::from(known.upper) <= alpha {
            return known.upper.into();
        }

        let mut options = ArrayVec::<_, { LATE_EMPTIES as usize + 4 }>::new();
        for square in moves {
            let next = board.after(square, self.kernels.flips(board, square));
            let replies = self.kernels.moves(next);
            let promise = 1000 * i32::from(square.index() == usize::from(known.best))
                + 4 * i32::from(odd.contains(square))
                + square_worth(square)
                - 8 * freedom(replies)
                - openings(next);
            options.push((promise, (square, next, replies)));
        }
        let mut best = NO_MOVE;
        while let Some((square, next, replies)) = take_best(&mut options) {
            best = best.max(-self.late(next, replies, -alpha - 1, odd_after(odd, square)));
            if best > alpha {
                (known.lower, known.best) = (best as i8, square.index() as u8);
                break;
            }
        }
        if best <= alpha {
            known.upper = best as i8;
        }
        *self.late_table.slot(key) = known;
        best
    }
}

/// The squares that are also `preferred`, or all of them if none is.
#[inline(always)]
pub fn narrowed(squares: SquareSet, preferred: SquareSet) -> SquareSet {
    match squares & preferred {
        SquareSet::EMPTY => squares,
        both => both,
    }
}

/// How many empty squares touch the opponent's discs: the moves that the mover may get later.
#[inline(always)]
fn openings(board: Board) -> i32 {
    let inner = board.opponent & 0x7e7e_7e7e_7e7e_7e7e;
    let beside = inner << 1 | inner >> 1;
    let wide = beside | board.opponent;
    ((beside | wide << 8 | wide >> 8) & board.empties().0).count_ones() as i32
}

/// Corners are good, and the squares beside them bad.
#[inline(always)]
fn square_worth(square: Square) -> i32 {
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
