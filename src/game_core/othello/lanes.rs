//! Several bitboards side by side, so that a search can make all the moves of a position at once.

use std::hint::select_unpredictable;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// A vector of bitboards or of small numbers. A plain `u64` is the portable one, with a single lane.
pub trait Lanes:
    Copy
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const LEN: usize;

    /// As many lanes, which all hold `value`.
    fn all(self, value: u64) -> Self;

    /// How many bits each lane has set.
    fn count(self) -> Self;

    /// Clears the lanes in which `test` is zero.
    fn only_if(self, test: Self) -> Self;

    /// Writes the lanes to the start of `cells`.
    fn write(self, cells: &mut [u64]);

    #[inline(always)]
    fn greatest(self) -> u64 {
        let mut cells = [0; 8];
        self.write(&mut cells);
        let mut greatest = 0;
        for cell in &cells[..Self::LEN] {
            greatest = greatest.max(*cell);
        }
        greatest
    }
}

impl Lanes for u64 {
    const LEN: usize = 1;

    #[inline(always)]
    fn all(self, value: u64) -> u64 {
        value
    }

    #[inline(always)]
    fn count(self) -> u64 {
        self.count_ones().into()
    }

    #[inline(always)]
    fn only_if(self, test: u64) -> u64 {
        select_unpredictable(test == 0, 0, self)
    }

    #[inline(always)]
    fn write(self, cells: &mut [u64]) {
        cells[0] = self;
    }
}
