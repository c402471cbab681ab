//! The kernels on AVX2, where one byte shuffle looks 32 digits up in a table.

use std::arch::x86_64::*;
use std::mem::{MaybeUninit, transmute};

use super::{MOST_KEYS, MOST_PLACES, PASS, Row, Table};

#[inline]
fn load(row: &Row) -> __m256i {
    // SAFETY: both types are 32 bytes, and any bytes are valid in both.
    unsafe { transmute(*row) }
}

#[inline]
fn store(vector: __m256i) -> Row {
    // SAFETY: both types are 32 bytes, and any bytes are valid in both.
    unsafe { transmute(vector) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn look_up(table: &Table, indexes: __m256i) -> __m256i {
    // SAFETY: both types are 16 bytes, and any bytes are valid in both.
    let table: __m128i = unsafe { transmute(*table) };
    _mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), indexes)
}

#[target_feature(enable = "avx2")]
pub fn answer(rows: &[Row], key: &[Table], answers: &mut [Row]) {
    for (batch, answers) in rows.chunks_exact(key.len()).zip(answers) {
        let mut sum = _mm256_setzero_si256();
        for (row, table) in batch.iter().zip(key) {
            sum = _mm256_add_epi8(sum, look_up(table, load(row)));
        }
        *answers = store(sum);
    }
}

#[target_feature(enable = "avx2")]
pub fn tally(batch: &[Row], keys: &[Table], wanted: &[u8], counts: &mut [Row]) {
    // With the length known to the compiler, the batch stays in registers.
    match batch.len() {
        1 => tally_places::<1>(batch, keys, wanted, counts),
        2 => tally_places::<2>(batch, keys, wanted, counts),
        3 => tally_places::<3>(batch, keys, wanted, counts),
        4 => tally_places::<4>(batch, keys, wanted, counts),
        5 => tally_places::<5>(batch, keys, wanted, counts),
        _ => tally_places::<MOST_PLACES>(batch, keys, wanted, counts),
    }
}

#[target_feature(enable = "avx2")]
fn tally_places<const PLACES: usize>(
    batch: &[Row],
    keys: &[Table],
    wanted: &[u8],
    counts: &mut [Row],
) {
    let batch: [__m256i; PLACES] = std::array::from_fn(|place| load(&batch[place]));
    let keys = keys.as_chunks::<PLACES>().0;
    // Clearing this buffer would take longer than tallying a few keys.
    let mut answers = [MaybeUninit::<__m256i>::uninit(); MOST_KEYS];
    let answers = &mut answers[..keys.len()];
    for (answer, key) in answers.iter_mut().zip(keys) {
        let mut sum = look_up(&key[0], batch[0]);
        for place in 1..PLACES {
            sum = _mm256_add_epi8(sum, look_up(&key[place], batch[place]));
        }
        answer.write(sum);
    }
    let passes = wanted.as_chunks::<PASS>().0.iter();
    for (wanted, counts) in passes.zip(counts.as_chunks_mut::<PASS>().0) {
        let mut targets = [_mm256_setzero_si256(); PASS];
        let mut sums = targets;
        for at in 0..PASS {
            targets[at] = _mm256_set1_epi8(wanted[at] as i8);
        }
        for answer in answers.iter() {
            // SAFETY: the loop above wrote one answer for each key, which is all of the slice.
            let answer = unsafe { answer.assume_init() };
            for at in 0..PASS {
                // A match is -1, so subtracting it counts it.
                sums[at] = _mm256_sub_epi8(sums[at], _mm256_cmpeq_epi8(answer, targets[at]));
            }
        }
        for at in 0..PASS {
            counts[at] = store(sums[at]);
        }
    }
}

#[target_feature(enable = "avx2")]
pub fn affordable(counts: &[Row], [first, further]: &[Table; 2], most: u8) -> u32 {
    let fifteen = _mm256_set1_epi8(15);
    let mut sum = _mm256_setzero_si256();
    for row in counts {
        let count = load(row);
        let beyond = _mm256_subs_epu8(count, fifteen);
        let price = _mm256_adds_epu8(
            look_up(first, _mm256_min_epu8(count, fifteen)),
            look_up(further, _mm256_min_epu8(beyond, fifteen)),
        );
        sum = _mm256_adds_epu8(sum, price);
    }
    let capped = _mm256_min_epu8(sum, _mm256_set1_epi8(most as i8));
    _mm256_movemask_epi8(_mm256_cmpeq_epi8(capped, sum)) as u32
}
