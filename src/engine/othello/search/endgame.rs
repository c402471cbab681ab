//! Solves the last dozen empty squares, where speed counts for more than a clever order of moves.
//!
//! `alpha` is in discs, and the result is a bound on the final margin that tells whether it is more.
//!
//! Nearly every position here follows a blunder, so the answer is easy to guess and the work is to
//! prove it. The side that is *ahead* needs one good move, and looks for the shortest proof. The side
//! that is *behind* must try all of its moves, so their order hardly matters. A wrong guess only
//! costs time.

use std::hint::select_unpredictable;

use super::children::{Children, holes};
use super::last_squares::NO_MOVE;
use super::leaves::Node;
use super::tree::Worker;
use crate::engine::othello::board::{Board, DISC, Value};
use crate::engine::othello::kernels::Kernels;
use crate::game_core::othello::{Square, SquareSet};

/// With this many empty squares or fewer, the search needs neither the shared table nor other threads.
pub const LATE_EMPTIES: u8 = 12;

/// A side is taken to be behind if the evaluation falls short by this much.
const CLEARLY: Value = 5 * DISC;

/// With so few empty squares, a result is quicker to find again than to keep.
const UNSTORED_EMPTIES: usize = 5;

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

impl<K: Kernels> Worker<'_, K> {
    /// Solves a node with more than three and at most [`LATE_EMPTIES`] empty squares.
    #[inline(always)]
    pub(super) fn solve_late(&mut self, node: &Node, alpha: i32) -> i32 {
        match self.estimate(node) < alpha * DISC - CLEARLY {
            true => self.behind(node.board, node.moves, alpha),
            false => self.ahead(node.board, alpha),
        }
    }

    #[inline(always)]
    fn ahead(&mut self, board: Board, alpha: i32) -> i32 {
        match board.empties().len() {
            4 => self.in_turn::<true>(board, self.kernels.moves(board), alpha),
            5 => self.shortest_first::<UNSTORED_EMPTIES>(board, alpha),
            6..=8 => self.shortest_first::<8>(board, alpha),
            _ => self.shortest_first::<{ LATE_EMPTIES as usize }>(board, alpha),
        }
    }

    #[inline(always)]
    fn behind(&mut self, board: Board, moves: SquareSet, alpha: i32) -> i32 {
        match board.empties().len() {
            4 => self.in_turn::<true>(board, moves, alpha),
            _ => self.in_turn::<false>(board, moves, alpha),
        }
    }

    /// Tries first the holes of one square. With `FOUR` squares left, odd quadrants come next.
    #[inline(always)]
    fn in_turn<const FOUR: bool>(&mut self, board: Board, moves: SquareSet, alpha: i32) -> i32 {
        self.kernels.run(
            #[inline(always)]
            move || {
                self.nodes += 1;
                if moves.is_empty() {
                    return match self.kernels.moves(board.passed()) {
                        SquareSet::EMPTY => board.final_margin(),
                        _ => -self.ahead(board.passed(), -alpha - 1),
                    };
                }
                let holes = SquareSet(holes(board.empties().0));
                let odd = if FOUR { odd_quadrants(board) } else { moves };
                let mut best = NO_MOVE;
                let mut untried = moves;
                while !untried.is_empty() {
                    let choice = narrowed(narrowed(untried, holes), odd);
                    let choice = narrowed(choice, SquareSet::CORNERS);
                    let square = Square::from_index(choice.0.trailing_zeros());
                    let next = board.after(square, self.kernels.flips(board, square));
                    let reply = match FOUR {
                        true => self.last_three(next, -alpha - 1, odd_after(odd, square)),
                        false => self.ahead(next, -alpha - 1),
                    };
                    best = best.max(-reply);
                    untried = untried.without(square);
                    untried = select_unpredictable(best > alpha, SquareSet::EMPTY, untried);
                }
                best
            },
        )
    }

    /// Tries first the moves whose proofs look shortest, on a board with at most `EMPTIES` empty.
    #[inline(always)]
    fn shortest_first<const EMPTIES: usize>(&mut self, board: Board, alpha: i32) -> i32 {
        self.kernels.run(
            #[inline(always)]
            move || {
                self.nodes += 1;
                let (key, is_stored) = (board.key(), EMPTIES > UNSTORED_EMPTIES);
                if is_stored && let Some(bound) = self.late_table.get(key, alpha) {
                    return bound;
                }
                let mut children = Children::<EMPTIES>::new(board);
                if let Some(floor) = children.make(self.kernels, alpha) {
                    return floor;
                }
                let Some((next, replies)) = children.take_best() else {
                    return self.behind(board, SquareSet::EMPTY, alpha);
                };
                let mut best = -self.behind(next, replies, -alpha - 1);
                // If that move was not enough, the guess was wrong.
                while best <= alpha
                    && let Some((next, _)) = children.take_best()
                {
                    best = best.max(-self.ahead(next, -alpha - 1));
                }
                if is_stored {
                    self.late_table.put(key, alpha, best);
                }
                best
            },
        )
    }
}

/// The squares that are also `preferred`, or all of them if none is.
#[inline(always)]
fn narrowed(squares: SquareSet, preferred: SquareSet) -> SquareSet {
    let both = squares & preferred;
    select_unpredictable(both.is_empty(), squares, both)
}
