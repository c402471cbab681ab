//! The kernels in plain Rust.

use super::{Kernels, Spread};
use crate::engine::othello::board::Board;
use crate::engine::othello::eval::{
    Features, Head, MOBILITY_VIEWS, Mobility, PATTERN_VIEWS, PATTERNS, PLACES, Rows, VIEWS, WIDTH,
};
use crate::game_core::othello::{Square, SquareSet, bits};

/// Runs anywhere.
#[derive(Clone, Copy)]
pub struct Portable;

impl Spread for Portable {
    type Lanes = u64;

    #[inline(always)]
    fn spread(self, squares: SquareSet) -> u64 {
        squares.0 & squares.0.wrapping_neg()
    }
}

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

    fn infer(self, rows: &Rows, features: &Features, mobility: &Mobility, head: &Head) -> i32 {
        let mut shared = head.view_bias;
        let mut pools = head.pool_bias;
        for row in mobility.counts {
            add(&mut shared, rows[row].0[0].map(i16::from));
            add(&mut pools[1], rows[row].0[1].map(i16::from));
        }
        let mut views = [shared; VIEWS];
        let mut add_row = |row: usize, [first, second]: [usize; 2]| {
            add(&mut views[first], rows[row].0[0].map(i16::from));
            add(&mut views[second], rows[row].0[1].map(i16::from));
        };
        (0..PATTERNS).for_each(|pattern| add_row(features.row(pattern), PATTERN_VIEWS[pattern]));
        for (row, pair) in mobility.local.into_iter().zip(MOBILITY_VIEWS) {
            add_row(row, pair);
        }
        for sums in views {
            add(&mut pools[0], sums);
            add(&mut pools[1], sums.map(|sum| sum.max(0)));
        }
        let slopes = head
            .above
            .as_flattened()
            .iter()
            .zip(head.below.as_flattened());
        let terms = pools.as_flattened().iter().zip(slopes);
        let terms = terms.map(|(&total, (&above, &below))| {
            i32::from(total) * i32::from(if total > 0 { above } else { below })
        });
        terms.fold(0, i32::wrapping_add)
    }
}

#[inline]
fn add(sums: &mut [i16; WIDTH], more: [i16; WIDTH]) {
    for (sum, term) in sums.iter_mut().zip(more) {
        *sum = sum.wrapping_add(term);
    }
}
