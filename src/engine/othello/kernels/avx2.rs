//! The kernels in AVX2. For moves and flips, a vector's four lanes are the row, the column and the
//! two diagonals.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{Kernels, Spread};
use crate::engine::othello::board::Board;
use crate::engine::othello::eval::{
    Features, Head, MOBILITY_VIEWS, Mobility, PATTERN_VIEWS, PATTERNS, PLACES, Rows, VIEWS, WIDTH,
};
use crate::game_core::othello::{Square, SquareSet};

/// Proof that the processor has AVX2 and the bit instructions that came with it. If `EXTENDED`, it
/// also has those of AVX-512 as Ice Lake and Zen 4 have them.
#[derive(Clone, Copy)]
pub struct Avx2<const EXTENDED: bool>(());

impl<const EXTENDED: bool> Avx2<EXTENDED> {
    pub fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        let extended = is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512cd")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512vpopcntdq");
        (present && (extended || !EXTENDED)).then_some(Avx2(()))
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
    work()
}

#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
#[target_feature(enable = "avx512vl,avx512cd,avx512bw,avx512dq,avx512vbmi2,avx512vpopcntdq")]
fn with_avx512<R>(work: impl FnOnce() -> R) -> R {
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
            column += right;
            row += down;
        }
        at += 1;
    }
    Rays(rays)
};

impl<const EXTENDED: bool> Avx2<EXTENDED> {
    /// How far a bitboard is shifted to take `count` steps along each lane.
    #[inline(always)]
    fn steps(self, count: i64) -> __m256i {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { _mm256_setr_epi64x(count, 8 * count, 7 * count, 9 * count) }
    }

    #[inline(always)]
    fn add(self, sums: &mut __m256i, weights: &[i8; WIDTH]) {
        // SAFETY: `self` proves that the processor has AVX2, and any 16 bytes are half a vector.
        *sums = unsafe {
            let weights = transmute::<[i8; WIDTH], __m128i>(*weights);
            _mm256_add_epi16(*sums, _mm256_cvtepi8_epi16(weights))
        };
    }

    /// The discs that are flipped along `rays` that lead towards a1. A run ends at the highest square
    /// that is not the opponent's.
    #[inline(always)]
    fn runs_down(self, rays: __m256i, mover: __m256i, opponent: __m256i) -> __m256i {
        // SAFETY: `self` proves that the processor has AVX2, and AVX-512 if `EXTENDED`.
        unsafe {
            let zero = _mm256_setzero_si256();
            let mut beyond = _mm256_andnot_si256(opponent, rays);
            if EXTENDED {
                let h8 = _mm256_set1_epi64x(i64::MIN);
                let end = _mm256_srlv_epi64(h8, _mm256_lzcnt_epi64(beyond));
                let anchor = _mm256_and_si256(end, mover);
                let above = _mm256_xor_si256(_mm256_sub_epi64(zero, anchor), anchor);
                return _mm256_and_si256(above, rays);
            }
            // With no way to count leading zeros, that square is smeared over the rest of the ray.
            beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, self.steps(1)));
            beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, self.steps(2)));
            beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, self.steps(4)));
            let run = _mm256_andnot_si256(beyond, rays);
            let next = _mm256_srlv_epi64(run, self.steps(1));
            let anchor = _mm256_and_si256(next, _mm256_and_si256(rays, mover));
            _mm256_andnot_si256(_mm256_cmpeq_epi64(anchor, zero), run)
        }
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

impl<const EXTENDED: bool> Kernels for Avx2<EXTENDED>
where
    Self: Spread,
{
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        // SAFETY: `self` proves that the processor has these features.
        unsafe {
            if EXTENDED {
                with_avx512(work)
            } else {
                with_avx2(work)
            }
        }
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

            _mm256_or_si256(run_up, self.runs_down(down, mover, opponent))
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
    fn infer(self, rows: &Rows, features: &Features, mobility: &Mobility, head: &Head) -> i32 {
        // SAFETY: `self` proves that the processor has AVX2, and any 32 bytes are a vector.
        unsafe {
            let mut shared = transmute::<[i16; WIDTH], __m256i>(head.view_bias);
            let mut pools = transmute::<[[i16; WIDTH]; 2], [__m256i; 2]>(head.pool_bias);
            for row in mobility.counts {
                self.add(&mut shared, &rows[row].0[0]);
                self.add(&mut pools[1], &rows[row].0[1]);
            }
            let mut views = [shared; VIEWS];
            // Written out rather than looped over, so that the views stay in registers.
            macro_rules! add_rows {
                ($(($row:expr, $pair:expr))*) => {$(
                    self.add(&mut views[const { $pair[0] }], &rows[$row].0[0]);
                    self.add(&mut views[const { $pair[1] }], &rows[$row].0[1]);
                )*};
            }
            macro_rules! add_eights {
                ($($first:literal)*) => {
                    const { assert!(8 * [$($first),*].len() == PATTERNS) };
                    $(add_eights!($first + 0 1 2 3 4 5 6 7);)*
                };
                ($first:literal + $($at:literal)*) => {
                    add_rows!($((features.row($first + $at), PATTERN_VIEWS[$first + $at]))*)
                };
                (mobility $($at:literal)*) => {
                    add_rows!($((mobility.local[$at], MOBILITY_VIEWS[$at]))*)
                };
            }
            add_eights!(0 8 16 24 32 40);
            add_eights!(mobility 0 1 2 3 4 5 6 7);
            let zero = _mm256_setzero_si256();
            for sums in views {
                pools[0] = _mm256_add_epi16(pools[0], sums);
                pools[1] = _mm256_add_epi16(pools[1], _mm256_max_epi16(sums, zero));
            }
            let above = transmute::<[[i16; WIDTH]; 2], [__m256i; 2]>(head.above);
            let below = transmute::<[[i16; WIDTH]; 2], [__m256i; 2]>(head.below);
            let mut total = zero;
            for pool in 0..2 {
                let positive = _mm256_cmpgt_epi16(pools[pool], zero);
                let slopes = _mm256_blendv_epi8(below[pool], above[pool], positive);
                total = _mm256_add_epi32(total, _mm256_madd_epi16(pools[pool], slopes));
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
