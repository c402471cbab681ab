//! What one thread has found out about positions with few empty squares.

/// Bounds on the margin of one late position.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub key: u64,
    pub lower: i8,
    pub upper: i8,
    /// Which of the moves reached `lower`, counted from a1.
    pub best: u8,
}

impl Bounds {
    #[inline(always)]
    pub fn unknown(key: u64) -> Bounds {
        Bounds {
            key,
            lower: -64,
            upper: 64,
            best: u8::MAX,
        }
    }
}

/// One thread's table of late positions, small enough to stay in its core's cache.
pub struct LateTable(Box<[Bounds]>);

impl LateTable {
    const LEN: usize = 1 << 15;

    pub fn new() -> LateTable {
        LateTable(vec![Bounds::default(); LateTable::LEN].into())
    }

    #[inline(always)]
    pub fn slot(&mut self, key: u64) -> &mut Bounds {
        &mut self.0[key as usize % LateTable::LEN]
    }
}
