//! What one thread has found out about positions with few empty squares.

const LEN: usize = 1 << 14;

/// Set in a word whose bound is the least that the margin can be, and not the most.
const IS_FLOOR: u64 = 1 << 8;

/// Small enough to stay in a core's cache. A word holds most of a key, and a bound in its low bits.
pub struct LateTable(Box<[u64]>);

impl LateTable {
    pub fn new() -> LateTable {
        LateTable(vec![0; LEN].into())
    }

    /// A bound that tells whether the margin is more than `alpha`.
    #[inline(always)]
    pub fn get(&self, key: u64, alpha: i32) -> Option<i32> {
        let word = self.0[key as usize % LEN];
        let bound = i32::from(word as i8);
        ((word ^ key) >> 16 == 0 && (word & IS_FLOOR != 0) == (bound > alpha)).then_some(bound)
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, alpha: i32, bound: i32) {
        let kind = IS_FLOOR * u64::from(bound > alpha);
        self.0[key as usize % LEN] = key & !0xffff | kind | u64::from(bound as u8);
    }
}
