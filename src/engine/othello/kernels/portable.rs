//! The kernels in plain Rust.

use super::Kernels;
use crate::engine::othello::board::Board;
use crate::engine::othello::eval::{Features, Head, PLACES, Rows};
use crate::game_core::othello::{Square, SquareSet, bits};

/// Runs anywhere.
#[derive(Clone, Copy)]
pub struct Portable;

impl Kernels for Portable {
    #[inline(never)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline]
    fn moves(self, board: Board) -> SquareSet {
        board.moves()
    }

    #[inline]
    fn flips(self, board: Board, square: Square) -> u64 {
        bits::flips(board.mover, board.opponent, square.bit())
    }

    #[inline]
    fn advance(self, features: &Features, square: Square, flips: u64) -> Features {
        let mut next = *features;
        next.add(&PLACES[square.index()], 1);
        for flipped in SquareSet(flips) {
            next.add(&PLACES[flipped.index()], 2);
        }
        next.passed()
    }

    fn infer(self, rows: &Rows, features: &Features, extra: [usize; 2], head: &Head) -> i32 {
        let mut sums = head.bias;
        for row in features.rows().chain(extra) {
            for (sum, weight) in sums.iter_mut().zip(rows[row].weights()) {
                *sum = sum.wrapping_add(weight.into());
            }
        }
        let slopes = head.above.iter().zip(&head.below);
        let terms = sums.iter().zip(slopes).map(|(&sum, (&above, &below))| {
            i32::from(sum) * i32::from(if sum > 0 { above } else { below })
        });
        terms.fold(0, i32::wrapping_add)
    }
}
