//! Prices thousands of calls by the sizes of the groups that they make, and keeps the cheap ones.

use crate::engine::numeron::columns::{Columns, push_key, slot};
use crate::engine::numeron::kernel::{self, LANES, MOST_KEYS, PASS, Row, Table};
use crate::game_core::numeron::{Answer, Code, Length};

/// Every answer that a wrong call can get.
pub fn misses(length: Length) -> impl Iterator<Item = Answer> {
    let places = length.get();
    // Two long codes must share digits; and with all but one in place, the last cannot bite.
    let shared = (2 * places).saturating_sub(10)..=places;
    shared
        .flat_map(|shared| (0..=shared).map(move |eat| (eat, shared - eat)))
        .filter(move |&(eat, bite)| eat < places && (eat, bite) != (places - 1, 1))
        .map(|(eat, bite)| Answer { eat, bite })
}

/// A price list for groups, and the room to apply it in.
pub struct Sieve {
    /// The price of a group of each size. It starts at 0 and never falls.
    prices: Vec<u64>,
    /// The slots of the misses, padded to whole passes with one that never comes.
    wanted: Vec<u8>,
    misses: usize,
    keys: Vec<Table>,
    counts: Vec<Row>,
    wide_counts: Vec<[u32; LANES]>,
    /// The rough prices for the limits that need no rounding, which nearly all are.
    unrounded: [Table; 2],
}

/// The prices squeezed into bytes and rounded down, so that no cheap call is lost.
struct RoughPrices {
    tables: [Table; 2],
    most: u8,
}

impl Sieve {
    pub fn new(length: Length, prices: Vec<u64>) -> Sieve {
        let mut wanted: Vec<u8> = misses(length).map(|miss| slot(miss, length)).collect();
        let misses = wanted.len();
        wanted.resize(misses.next_multiple_of(PASS), u8::MAX);
        Sieve {
            unrounded: rough_tables(&prices, 1),
            prices,
            misses,
            keys: Vec::new(),
            counts: vec![Row::default(); wanted.len()],
            wide_counts: vec![[0; LANES]; misses],
            wanted,
        }
    }

    pub fn price(&self, size: usize) -> u64 {
        self.prices[size]
    }

    /// Sets the secrets that the calls are to split.
    pub fn load(&mut self, secrets: &[Code]) {
        self.keys.clear();
        for &secret in secrets {
            push_key(secret, &mut self.keys);
        }
    }

    /// The first of the cheapest calls, if it costs less than `limit`. A call that costs
    /// `enough` ends the search.
    pub fn cheapest(&mut self, calls: &Columns, limit: u64, enough: u64) -> Option<(Code, u64)> {
        let mut best = None;
        self.sift(calls, limit, |call, price| {
            best = Some((call, price));
            if price <= enough { 0 } else { price }
        });
        best
    }

    /// Reports, in order, each call that costs less than `limit`; `keep` returns the next limit.
    /// A call costs the prices of its groups, of which the hit is free.
    pub fn sift(
        &mut self,
        calls: &Columns,
        mut limit: u64,
        mut keep: impl FnMut(Code, u64) -> u64,
    ) {
        let mut rough = self.rough_prices(limit);
        for (codes, batch) in calls.batches() {
            if limit == 0 {
                return;
            }
            let wide = self.keys.len() > MOST_KEYS * batch.len();
            let mut lanes = u32::MAX >> (LANES - codes.len());
            if wide {
                self.tally_wide(batch);
            } else {
                kernel::tally(batch, &self.keys, &self.wanted, &mut self.counts);
                lanes &= kernel::affordable(&self.counts[..self.misses], &rough.tables, rough.most);
            }
            let old_limit = limit;
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                lanes &= lanes - 1;
                let price = if wide {
                    self.price_of(&self.wide_counts, lane)
                } else {
                    self.price_of(&self.counts[..self.misses], lane)
                };
                if price < limit {
                    limit = keep(codes[lane], price);
                }
            }
            if limit != old_limit {
                rough = self.rough_prices(limit);
            }
        }
    }

    fn price_of<T: Copy + Into<u32>>(&self, counts: &[[T; LANES]], lane: usize) -> u64 {
        let size = |row: &[T; LANES]| row[lane].into() as usize;
        counts.iter().map(|row| self.prices[size(row)]).sum()
    }

    fn tally_wide(&mut self, batch: &[Row]) {
        self.wide_counts.fill([0; LANES]);
        for keys in self.keys.chunks(MOST_KEYS * batch.len()) {
            kernel::tally(batch, keys, &self.wanted, &mut self.counts);
            for (sums, counts) in self.wide_counts.iter_mut().zip(&self.counts) {
                for (sum, &count) in sums.iter_mut().zip(counts) {
                    *sum += u32::from(count);
                }
            }
        }
    }

    fn rough_prices(&self, limit: u64) -> RoughPrices {
        let unit = limit.div_ceil(255).max(1);
        RoughPrices {
            tables: if unit == 1 {
                self.unrounded
            } else {
                rough_tables(&self.prices, unit)
            },
            most: (limit.saturating_sub(1) / unit) as u8,
        }
    }
}

fn rough_tables(prices: &[u64], unit: u64) -> [Table; 2] {
    let rough = |size: usize| (prices[size.min(prices.len() - 1)] / unit).min(255) as u8;
    let first: Table = std::array::from_fn(rough);
    [
        first,
        std::array::from_fn(|beyond| rough(15 + beyond) - first[15]),
    ]
}
