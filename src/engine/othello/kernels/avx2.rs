//! The kernels in AVX2. For moves and flips, a vector's four lanes are the row, the column and the
//! two diagonals.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Kernels;
use crate::engine::othello::board::Board;
use crate::engine::othello::eval::{Features, Head, PATTERNS, PLACES, Row, Rows, WIDTH};
use crate::game_core::othello::{Square, SquareSet};

/// Proof that the processor has AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Avx2> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Avx2(()))
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// For each square, the four rays that lead towards h8 and the four that lead towards a1.
#[repr(align(64))]
struct Rays([[[u64; 4]; 2]; 64]);

static RAYS: Rays = {
    const STEPS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 1), (1, 1)];
    let mut rays = [[[0; 4]; 2]; 64];
    let mut at = 0;
    while at < 64 * 8 {
        let (square, way, lane) = (at / 8, at / 4 % 2, at % 4);
        let sign = 1 - 2 * way as i32;
        let (right, down) = (sign * STEPS[lane].0, sign * STEPS[lane].1);
        let (mut column, mut row) = (square as i32 % 8 + right, square as i32 / 8 + down);
        while 0 <= column && column < 8 && 0 <= row && row < 8 {
            rays[square][way][lane] |= 1 << (8 * row + column);
            (column, row) = (column + right, row + down);
        }
        at += 1;
    }
    Rays(rays)
};

impl Avx2 {
    /// How far a bitboard is shifted to take `count` steps along each lane.
    #[inline(always)]
    fn steps(self, count: i64) -> __m256i {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { _mm256_setr_epi64x(count, 8 * count, 7 * count, 9 * count) }
    }

    #[inline(always)]
    fn union_of_lanes(self, lanes: __m256i) -> u64 {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe {
            let high = _mm256_extracti128_si256::<1>(lanes);
            let two = _mm_or_si128(_mm256_castsi256_si128(lanes), high);
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        }
    }
}

impl Kernels for Avx2 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` proves that the processor has these features.
        unsafe { with_avx2(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> SquareSet {
        const INNER: i64 = 0x7e7e_7e7e_7e7e_7e7e;
        // SAFETY: `self` proves that the processor has AVX2.
        let ends = unsafe {
            let (one, two) = (self.steps(1), self.steps(2));
            let mover = _mm256_set1_epi64x(board.mover as i64);
            let through = _mm256_and_si256(
                _mm256_set1_epi64x(board.opponent as i64),
                _mm256_setr_epi64x(INNER, -1, INNER, INNER),
            );
            let mut up = _mm256_and_si256(through, _mm256_sllv_epi64(mover, one));
            let mut down = _mm256_and_si256(through, _mm256_srlv_epi64(mover, one));
            up = _mm256_or_si256(up, _mm256_and_si256(through, _mm256_sllv_epi64(up, one)));
            down = _mm256_or_si256(
                down,
                _mm256_and_si256(through, _mm256_srlv_epi64(down, one)),
            );
            let pairs_up = _mm256_and_si256(through, _mm256_sllv_epi64(through, one));
            let pairs_down = _mm256_srlv_epi64(pairs_up, one);
            for _ in 0..2 {
                let further_up = _mm256_and_si256(pairs_up, _mm256_sllv_epi64(up, two));
                let further_down = _mm256_and_si256(pairs_down, _mm256_srlv_epi64(down, two));
                up = _mm256_or_si256(up, further_up);
                down = _mm256_or_si256(down, further_down);
            }
            _mm256_or_si256(_mm256_sllv_epi64(up, one), _mm256_srlv_epi64(down, one))
        };
        SquareSet(self.union_of_lanes(ends)) & board.empties()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        // SAFETY: `self` proves that the processor has AVX2, and any 32 bytes are a vector.
        let runs = unsafe {
            let [up, down] = transmute::<[[u64; 4]; 2], [__m256i; 2]>(RAYS.0[square.index() % 64]);
            let mover = _mm256_set1_epi64x(board.mover as i64);
            let opponent = _mm256_set1_epi64x(board.opponent as i64);
            let zero = _mm256_setzero_si256();

            // Upwards, a run ends at the lowest square that is not the opponent's.
            let ends = _mm256_andnot_si256(opponent, up);
            let reached = _mm256_xor_si256(ends, _mm256_add_epi64(ends, _mm256_set1_epi64x(-1)));
            let reached = _mm256_and_si256(reached, up);
            let open = _mm256_cmpeq_epi64(_mm256_and_si256(reached, mover), zero);
            let run_up = _mm256_andnot_si256(open, _mm256_and_si256(reached, opponent));

            // Downwards it ends at the highest, which is smeared over the rest of the ray.
            let mut beyond = _mm256_andnot_si256(opponent, down);
            beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, self.steps(1)));
            beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, self.steps(2)));
            beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, self.steps(4)));
            let run = _mm256_andnot_si256(beyond, down);
            let next = _mm256_srlv_epi64(run, self.steps(1));
            let anchor = _mm256_and_si256(next, _mm256_and_si256(down, mover));
            let run_down = _mm256_andnot_si256(_mm256_cmpeq_epi64(anchor, zero), run);
            _mm256_or_si256(run_up, run_down)
        };
        self.union_of_lanes(runs)
    }

    #[inline(always)]
    fn advance(self, features: &Features, square: Square, flips: u64) -> Features {
        // SAFETY: `self` proves that the processor has AVX2, and any 96 bytes are both three
        // vectors and a `Features`.
        unsafe {
            let mut flipped = [_mm256_setzero_si256(); 3];
            for disc in SquareSet(flips) {
                let places = transmute::<Features, [__m256i; 3]>(PLACES[disc.index()]);
                for part in 0..3 {
                    flipped[part] = _mm256_sub_epi16(flipped[part], places[part]);
                }
            }
            let placed = transmute::<Features, [__m256i; 3]>(PLACES[square.index() % 64]);
            let mut next = transmute::<Features, [__m256i; 3]>(*features);
            for part in 0..3 {
                let twice = _mm256_add_epi16(flipped[part], flipped[part]);
                next[part] = _mm256_sub_epi16(twice, _mm256_add_epi16(next[part], placed[part]));
            }
            transmute::<[__m256i; 3], Features>(next)
        }
    }

    #[inline(always)]
    fn infer(self, rows: &Rows, features: &Features, extra: [usize; 2], head: &Head) -> i32 {
        // SAFETY: `self` proves that the processor has AVX2, and any bytes are a vector.
        unsafe {
            // Whole words are added, and their high bytes apart. The low bytes' sum is what is left.
            let (mut words, mut high) = (_mm256_setzero_si256(), _mm256_setzero_si256());
            macro_rules! add_rows {
                ($($row:expr),*) => {$(
                    let row = transmute::<Row, __m256i>(rows[$row]);
                    words = _mm256_add_epi16(words, row);
                    high = _mm256_add_epi16(high, _mm256_srli_epi16::<8>(row));
                )*};
            }
            // Written out rather than looped over, so that the compiler drops the bounds checks.
            macro_rules! add_patterns {
                ($($pair:literal)*) => {
                    const { assert!(2 * [$($pair),*].len() == PATTERNS) };
                    $(add_rows!(features.row(2 * $pair), features.row(2 * $pair + 1));)*
                };
            }
            add_patterns!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22);
            add_rows!(extra[0], extra[1]);
            let low = _mm256_sub_epi16(words, _mm256_slli_epi16::<8>(high));
            let excess = _mm256_set1_epi16(i16::from(Row::ZERO) * (PATTERNS as i16 + 2));
            let bias = transmute::<[i16; WIDTH], [__m256i; 2]>(head.bias);
            let sums = [
                _mm256_add_epi16(low, _mm256_sub_epi16(bias[0], excess)),
                _mm256_add_epi16(high, _mm256_sub_epi16(bias[1], excess)),
            ];
            let above = transmute::<[i16; WIDTH], [__m256i; 2]>(head.above);
            let below = transmute::<[i16; WIDTH], [__m256i; 2]>(head.below);
            let mut total = _mm256_setzero_si256();
            for half in 0..2 {
                let positive = _mm256_cmpgt_epi16(sums[half], _mm256_setzero_si256());
                let slopes = _mm256_blendv_epi8(below[half], above[half], positive);
                total = _mm256_add_epi32(total, _mm256_madd_epi16(sums[half], slopes));
            }
            let high = _mm256_extracti128_si256::<1>(total);
            let four = _mm_add_epi32(_mm256_castsi256_si128(total), high);
            let two = _mm_add_epi32(four, _mm_unpackhi_epi64(four, four));
            _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<1>(two)))
        }
    }

    #[inline(always)]
    fn prefetch<T>(self, cell: &T) {
        // SAFETY: every x86-64 processor has this instruction, and it reads nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(cell).cast()) }
    }
}
