//! The greedy strategy: always the call whose answer tells the most.

use super::sieve::Sieve;
use super::symmetry::{CallLists, Symmetry};
use crate::engine::numeron::columns::Columns;
use crate::game_core::numeron::{Code, Length};

/// Picks calls by entropy. Ties go to a call that may be the secret, and then to the lowest.
pub struct Greedy {
    length: Length,
    sieve: Sieve,
    calls: CallLists,
}

impl Greedy {
    /// A chooser for sets of up to `most` secrets.
    pub fn new(length: Length, most: usize) -> Greedy {
        // The entropy is greatest where the sum of size × log(size) is least.
        let prices = logarithms(most).into_iter().zip(0..);
        Greedy {
            length,
            sieve: Sieve::new(length, prices.map(|(log, size)| log * size).collect()),
            calls: CallLists::new(length),
        }
    }

    /// The best call for some ascending secrets.
    pub fn call(&mut self, secrets: &[Code], symmetry: &Symmetry) -> Code {
        self.sieve.load(secrets);
        let mut best = (secrets[0], u64::MAX);
        if secrets.len() <= 64 {
            // Among a few secrets one is often perfect, which saves looking at any probe.
            let own = Columns::new(self.length, secrets.to_vec());
            best = self.sieve.cheapest(&own, best.1, 0).unwrap_or(best);
            if best.1 > 0 {
                let calls = self.calls.distinct(secrets, symmetry);
                best = self.sieve.cheapest(&calls, best.1, 0).unwrap_or(best);
            }
            return best.0;
        }
        let calls = self.calls.distinct(secrets, symmetry);
        self.sieve.sift(&calls, best.1, |call, price| {
            let may_hit = |call| secrets.binary_search(&call).is_ok();
            if price < best.1 || (may_hit(call) && !may_hit(best.0)) {
                best = (call, price);
            }
            price + 1
        });
        best.0
    }
}

/// Fixed-point logarithms of 0 to `most`. Each is the sum of those of its prime factors, so that
/// splits of equal entropy tie exactly.
fn logarithms(most: usize) -> Vec<u64> {
    let mut logs = vec![0; most + 1];
    for number in 2..=most {
        if logs[number] == 0 {
            logs[number] = ((number as f64).log2() * f64::from(1 << 30)).round() as u64;
        }
        for factor in 2..=number.min(most / number) {
            logs[number * factor] = logs[number] + logs[factor];
        }
    }
    logs
}
