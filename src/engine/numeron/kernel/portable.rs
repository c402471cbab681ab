//! The kernels in plain Rust, for any processor.

use super::{LANES, MOST_KEYS, Row, Table};

fn answer_batch(batch: &[Row], key: &[Table]) -> Row {
    let mut sums = Row::default();
    for (row, table) in batch.iter().zip(key) {
        for (sum, digit) in sums.iter_mut().zip(row) {
            *sum += table[usize::from(digit & 15)];
        }
    }
    sums
}

pub fn answer(rows: &[Row], key: &[Table], answers: &mut [Row]) {
    for (batch, answers) in rows.chunks_exact(key.len()).zip(answers) {
        *answers = answer_batch(batch, key);
    }
}

pub fn tally(batch: &[Row], keys: &[Table], wanted: &[u8], counts: &mut [Row]) {
    counts.fill(Row::default());
    for key in keys.chunks_exact(batch.len()).take(MOST_KEYS) {
        let answers = answer_batch(batch, key);
        for (counts, &wanted) in counts.iter_mut().zip(wanted) {
            for (count, &answer) in counts.iter_mut().zip(&answers) {
                *count += u8::from(answer == wanted);
            }
        }
    }
}

pub fn affordable(counts: &[Row], [first, further]: &[Table; 2], most: u8) -> u32 {
    let price = |count: u8| {
        u32::from(first[usize::from(count.min(15))])
            + u32::from(further[usize::from(count.saturating_sub(15).min(15))])
    };
    (0..LANES).fold(0, |lanes, lane| {
        let sum: u32 = counts.iter().map(|row| price(row[lane])).sum();
        lanes | u32::from(sum.min(255) <= u32::from(most)) << lane
    })
}
