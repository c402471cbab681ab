//! The transposition table, which all threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::reach::{Confidence, Reach};
use crate::engine::othello::board::{INFINITY, Value};
use crate::engine::othello::huge_pages;
use crate::game_core::othello::Square;

/// What a search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub lower: Value,
    pub upper: Value,
    pub reach: Reach,
    pub best: Square,
}

impl Entry {
    /// The meaning of a search between `alpha` and `beta` that returned `value`.
    #[inline(always)]
    pub fn new(value: Value, alpha: Value, beta: Value, reach: Reach, best: Square) -> Entry {
        Entry {
            lower: if value > alpha { value } else { -INFINITY },
            upper: if value < beta { value } else { INFINITY },
            reach,
            best,
        }
    }

    /// A bound that makes a search with this reach and window needless.
    #[inline(always)]
    pub fn settles(self, reach: Reach, alpha: Value, beta: Value) -> Option<Value> {
        if self.reach < reach {
            None
        } else if self.lower >= beta {
            Some(self.lower)
        } else if self.upper <= alpha {
            Some(self.upper)
        } else {
            None
        }
    }

    /// Keeps what an older entry for the same position still has to add.
    #[inline(always)]
    fn merged_with(mut self, old: Entry) -> Entry {
        if old.reach > self.reach {
            return old;
        }
        // When every move failed low, none of them is known to be best.
        if self.lower == -INFINITY {
            self.best = old.best;
        }
        if old.reach == self.reach && old.lower <= self.upper && self.lower <= old.upper {
            if old.lower > self.lower {
                self.lower = old.lower;
                self.best = old.best;
            }
            self.upper = self.upper.min(old.upper);
        }
        self
    }

    /// The age and the depth come last, so that the entry least worth keeping is the least number.
    #[inline(always)]
    fn pack(self, age: u8) -> u64 {
        u64::from(self.lower as u16)
            | u64::from(self.upper as u16) << 16
            | (self.best.index() as u64) << 32
            | (self.reach.confidence as u64) << 40
            | u64::from(self.reach.depth) << 48
            | u64::from(age) << 56
    }

    #[inline(always)]
    fn unpack(data: u64) -> Entry {
        Entry {
            lower: (data as i16).into(),
            upper: ((data >> 16) as i16).into(),
            best: Square::from_index((data >> 32) as u32),
            reach: Reach {
                confidence: Confidence::ALL[(data >> 40) as usize % 4],
                depth: (data >> 48) as u8,
            },
        }
    }
}

/// Two words: the key XOR the data, then the data. A slot that two threads wrote at once therefore
/// matches no key.
type Slot = [AtomicU64; 2];

/// The words in a cache line, which hold the slots that one key may use.
const BUCKET_WORDS: usize = 8;

/// Positions by their 64-bit key.
pub struct Table {
    words: Box<[AtomicU64]>,
    /// The first word that begins a cache line.
    start: usize,
    buckets: usize,
    age: u8,
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        let buckets = (bytes / size_of::<[u64; BUCKET_WORDS]>()).max(1);
        let words = huge_pages::zeros((buckets + 1) * BUCKET_WORDS);
        let start = words
            .as_ptr()
            .align_offset(size_of::<[u64; BUCKET_WORDS]>())
            % BUCKET_WORDS;
        Table {
            words,
            start,
            buckets,
            age: 0,
        }
    }

    pub fn bytes(&self) -> usize {
        self.buckets * size_of::<[u64; BUCKET_WORDS]>()
    }

    /// Lets what is stored from now on push out all that came before.
    pub fn grow_older(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    pub fn bucket(&self, key: u64) -> &[Slot] {
        let bucket = ((u128::from(key) * self.buckets as u128) >> 64) as usize;
        self.words[self.start + bucket * BUCKET_WORDS..][..BUCKET_WORDS]
            .as_chunks()
            .0
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Entry> {
        for [check, data] in self.bucket(key) {
            let data = data.load(Relaxed);
            if check.load(Relaxed) ^ data == key {
                return Some(Entry::unpack(data));
            }
        }
        None
    }

    #[inline(always)]
    pub fn put(&self, key: u64, mut entry: Entry) {
        let slots = self.bucket(key);
        let (mut chosen, mut least_worth) = (&slots[0], u64::MAX);
        for slot @ [check, data] in slots {
            let data = data.load(Relaxed);
            if check.load(Relaxed) ^ data == key {
                entry = entry.merged_with(Entry::unpack(data));
                chosen = slot;
                break;
            }
            // Counted from the next age on, the present one is the greatest.
            let worth = data.wrapping_sub(u64::from(self.age.wrapping_add(1)) << 56);
            if worth < least_worth {
                chosen = slot;
                least_worth = worth;
            }
        }
        let data = entry.pack(self.age);
        chosen[0].store(key ^ data, Relaxed);
        chosen[1].store(data, Relaxed);
    }
}
