//! The inner loops of the solver. Each runs on AVX2 where the processor has it.
#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;

/// How many codes are worked on at once.
pub const LANES: usize = 32;
/// The most keys that [`tally`] takes, so that a count fits in a byte.
pub const MOST_KEYS: usize = 255;
/// [`tally`] counts this many answers in one pass, and takes a multiple of it.
pub const PASS: usize = 5;
/// The most places that [`tally`] takes.
pub const MOST_PLACES: usize = 6;

/// One byte for each lane.
pub type Row = [u8; LANES];
/// A byte for each value from 0 to 15.
pub type Table = [u8; 16];

macro_rules! dispatch {
    ($kernel:ident($($argument:expr),*)) => {{
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2, which is all that the kernel needs.
            return unsafe { avx2::$kernel($($argument),*) };
        }
        portable::$kernel($($argument),*)
    }};
}

/// For each batch in `rows`, looks each place's digits up in that place's table, and adds up.
pub fn answer(rows: &[Row], key: &[Table], answers: &mut [Row]) {
    dispatch!(answer(rows, key, answers))
}

/// Answers one batch with many keys, and counts in each lane how often each wanted answer came.
pub fn tally(batch: &[Row], keys: &[Table], wanted: &[u8], counts: &mut [Row]) {
    dispatch!(tally(batch, keys, wanted, counts))
}

/// Prices every count, and sets a bit for each lane whose sum, capped at 255, is at most `most`.
/// The first table prices a count up to 15, and the second up to 15 more.
pub fn affordable(counts: &[Row], prices: &[Table; 2], most: u8) -> u32 {
    dispatch!(affordable(counts, prices, most))
}

#[cfg(test)]
mod tests {
    use proptest::array::{uniform, uniform2};
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded_cases;

    proptest! {
        #![proptest_config(seeded_cases(100))]

        #[test]
        fn answers_agree_with_the_portable_twin(
            places in 1..=10_usize,
            rows in vec(uniform(0..10_u8), 30),
            key in vec(uniform(0..12_u8), 10),
        ) {
            let (mut fast, mut plain) = ([Row::default(); 3], [Row::default(); 3]);
            answer(&rows[..3 * places], &key[..places], &mut fast);
            portable::answer(&rows[..3 * places], &key[..places], &mut plain);
            prop_assert_eq!(fast, plain);
        }

        #[test]
        fn tallies_agree_with_the_portable_twin(
            batch in vec(uniform(0..10_u8), 1..=MOST_PLACES),
            keys in vec(uniform(0..3_u8), 0..=MOST_KEYS),
        ) {
            let keys = &keys[..keys.len() / batch.len() * batch.len()];
            let wanted = [0, 1, 2, 3, 4, 5, 6, 8, 9, u8::MAX];
            let (mut fast, mut plain) = ([[7; LANES]; 10], [[9; LANES]; 10]);
            tally(&batch, keys, &wanted, &mut fast);
            portable::tally(&batch, keys, &wanted, &mut plain);
            prop_assert_eq!(fast, plain);
        }

        #[test]
        fn prices_agree_with_the_portable_twin(
            counts in vec(uniform(prop_oneof![0..35_u8, any::<u8>()]), 1..8),
            prices in uniform2(uniform(0..60_u8)),
            most: u8,
        ) {
            prop_assert_eq!(
                affordable(&counts, &prices, most),
                portable::affordable(&counts, &prices, most)
            );
        }
    }
}
