//! The evaluations that one thread made last. Each step of a deepening search asks for many again.

use crate::engine::othello::board::Value;

/// Small enough to stay in a core's cache. A word holds most of a key, and a value in its low bits.
pub struct Estimates(Box<[u64]>);

impl Estimates {
    const LEN: usize = 1 << 14;

    pub fn new() -> Estimates {
        Estimates(vec![0; Estimates::LEN].into())
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Value> {
        let word = self.0[key as usize % Estimates::LEN];
        ((word ^ key) >> 16 == 0).then_some((word as i16).into())
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, value: Value) {
        self.0[key as usize % Estimates::LEN] = key & !0xffff | u64::from(value as u16);
    }
}
