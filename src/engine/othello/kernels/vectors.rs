//! [`Lanes`] in the vectors of AVX2 and of AVX-512.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::{Avx2, Spread};
use crate::game_core::othello::{Lanes, SquareSet};

/// Declares a vector by the function for each of its operations. Only an [`Avx2`] that has their
/// instructions can [`Spread`] squares into one, so having a vector proves that they can run.
macro_rules! vector {
    (
        $vector:ident: [u64; $len:literal] as $raw:ty,
        $($operator:ident::$method:ident = $function:ident,)* ;
        $($shift:ident::$shift_method:ident = $shift_function:ident,)* ;
        $count:ident, $only_if:ident
    ) => {
        #[derive(Clone, Copy)]
        pub struct $vector($raw);

        $(impl $operator for $vector {
            type Output = $vector;

            #[inline(always)]
            fn $method(self, other: $vector) -> $vector {
                // SAFETY: `self` proves that the processor has the instruction.
                $vector(unsafe { $function(self.0, other.0) })
            }
        })*

        $(impl $shift<u32> for $vector {
            type Output = $vector;

            #[inline(always)]
            fn $shift_method(self, places: u32) -> $vector {
                // SAFETY: `self` proves that the processor has the instruction.
                $vector(unsafe { $shift_function(self.0, self.all(places.into()).0) })
            }
        })*

        impl Not for $vector {
            type Output = $vector;

            #[inline(always)]
            fn not(self) -> $vector {
                self ^ self.all(!0)
            }
        }

        impl Lanes for $vector {
            const LEN: usize = $len;

            #[inline(always)]
            fn all(self, value: u64) -> $vector {
                // SAFETY: any bytes are a vector.
                $vector(unsafe { transmute::<[u64; $len], $raw>([value; $len]) })
            }

            #[inline(always)]
            fn count(self) -> $vector {
                // SAFETY: `self` proves that the processor has the instructions.
                $vector(unsafe { $count(self.0) })
            }

            #[inline(always)]
            fn only_if(self, test: $vector) -> $vector {
                // SAFETY: `self` proves that the processor has the instructions.
                $vector(unsafe { $only_if(self.0, test.0) })
            }

            #[inline(always)]
            fn write(self, cells: &mut [u64]) {
                // SAFETY: any bytes are numbers.
                let lanes = unsafe { transmute::<$raw, [u64; $len]>(self.0) };
                *cells.first_chunk_mut().expect("there is room") = lanes;
            }
        }
    };
}

vector! {
    Four: [u64; 4] as __m256i,
    BitAnd::bitand = _mm256_and_si256, BitOr::bitor = _mm256_or_si256,
    BitXor::bitxor = _mm256_xor_si256, Add::add = _mm256_add_epi64, Sub::sub = _mm256_sub_epi64,;
    Shl::shl = _mm256_sllv_epi64, Shr::shr = _mm256_srlv_epi64,;
    count_four, four_only_if
}

vector! {
    Eight: [u64; 8] as __m512i,
    BitAnd::bitand = _mm512_and_si512, BitOr::bitor = _mm512_or_si512,
    BitXor::bitxor = _mm512_xor_si512, Add::add = _mm512_add_epi64, Sub::sub = _mm512_sub_epi64,;
    Shl::shl = _mm512_sllv_epi64, Shr::shr = _mm512_srlv_epi64,;
    _mm512_popcnt_epi64, eight_only_if
}

/// Looks up the count of each half of each byte, and adds those of a lane.
#[inline]
#[target_feature(enable = "avx2")]
fn count_four(lanes: __m256i) -> __m256i {
    const COUNTS: [i64; 2] = [0x0302_0201_0201_0100, 0x0403_0302_0302_0201];
    let counts = _mm256_setr_epi64x(COUNTS[0], COUNTS[1], COUNTS[0], COUNTS[1]);
    let of_low = |bytes| _mm256_shuffle_epi8(counts, _mm256_and_si256(bytes, _mm256_set1_epi8(15)));
    let bytes = _mm256_add_epi8(of_low(lanes), of_low(_mm256_srli_epi64::<4>(lanes)));
    _mm256_sad_epu8(bytes, _mm256_setzero_si256())
}

#[inline]
#[target_feature(enable = "avx2")]
fn four_only_if(lanes: __m256i, test: __m256i) -> __m256i {
    _mm256_andnot_si256(_mm256_cmpeq_epi64(test, _mm256_setzero_si256()), lanes)
}

#[inline]
#[target_feature(enable = "avx512f")]
fn eight_only_if(lanes: __m512i, test: __m512i) -> __m512i {
    _mm512_maskz_mov_epi64(_mm512_test_epi64_mask(test, test), lanes)
}

impl Spread for Avx2<false> {
    type Lanes = Four;

    #[inline(always)]
    fn spread(self, SquareSet(mut squares): SquareSet) -> Four {
        let mut lanes = [0; 4];
        for lane in &mut lanes {
            *lane = squares & squares.wrapping_neg();
            squares ^= *lane;
        }
        // SAFETY: any bytes are a vector.
        Four(unsafe { transmute::<[u64; 4], __m256i>(lanes) })
    }
}

impl Spread for Avx2<true> {
    type Lanes = Eight;

    #[inline(always)]
    fn spread(self, squares: SquareSet) -> Eight {
        const INDICES: [u8; 64] = {
            let mut indices = [0; 64];
            let mut index = 0;
            while index < 64 {
                indices[index] = index as u8;
                index += 1;
            }
            indices
        };
        // SAFETY: `self` proves that the processor has AVX-512, and any bytes are a vector.
        unsafe {
            let all = transmute::<[u8; 64], __m512i>(INDICES);
            // A shift by 64 leaves nothing in the lanes that are left over.
            let chosen = _mm512_mask_compress_epi8(_mm512_set1_epi8(64), squares.0, all);
            let first = _mm512_cvtepu8_epi64(_mm512_castsi512_si128(chosen));
            Eight(_mm512_sllv_epi64(_mm512_set1_epi64(1), first))
        }
    }
}
