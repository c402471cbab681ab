//! Remembers something about each set of secrets.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::game_core::numeron::Code;

/// Stands for a set of secrets. With 128 bits, the chance that any two of a billion sets share
/// one is below 10⁻²⁰.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fingerprint(u64, u64);

impl Fingerprint {
    pub fn of(secrets: &[Code]) -> Fingerprint {
        (secrets.iter()).fold(Fingerprint(0, 0), |Fingerprint(a, b), secret| {
            let pack = |bits: u64, digit: u8| bits << 4 | u64::from(digit);
            let first = scramble(secret.digits().iter().map(|d| d.get()).fold(1, pack));
            Fingerprint(a.wrapping_add(first), b.wrapping_add(scramble(first)))
        })
    }
}

/// Spreads every bit over the whole word, by the steps of SplitMix64.
fn scramble(bits: u64) -> u64 {
    let bits = bits.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// A fingerprint is already a good hash, so this only folds it.
#[derive(Default)]
pub struct Fold(u64);

impl Hasher for Fold {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(scramble(self.0 ^ u64::from(byte)));
        }
    }

    fn write_u64(&mut self, word: u64) {
        self.0 ^= word;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub type Memory<T> = HashMap<Fingerprint, T, BuildHasherDefault<Fold>>;
