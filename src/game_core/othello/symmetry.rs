//! The eight ways to turn and mirror the board.

use super::{Position, Square, SquareSet};

/// A turn or reflection: first swap rows with columns, then mirror the columns, then the rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Symmetry {
    transpose: bool,
    mirror_columns: bool,
    mirror_rows: bool,
}

impl Symmetry {
    pub const IDENTITY: Symmetry = Symmetry::new(false, false, false);
    pub const MIRROR_COLUMNS: Symmetry = Symmetry::new(false, true, false);

    /// No turn, then one, two and three quarter turns clockwise.
    pub const TURNS: [Symmetry; 4] = [
        Symmetry::IDENTITY,
        Symmetry::new(true, true, false),
        Symmetry::new(false, true, true),
        Symmetry::new(true, false, true),
    ];

    const fn new(transpose: bool, mirror_columns: bool, mirror_rows: bool) -> Symmetry {
        Symmetry {
            transpose,
            mirror_columns,
            mirror_rows,
        }
    }

    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(|bits| Symmetry::new(bits & 4 != 0, bits & 2 != 0, bits & 1 != 0))
    }

    /// The symmetry that undoes this one.
    pub fn inverse(self) -> Symmetry {
        if self.transpose {
            Symmetry::new(true, self.mirror_rows, self.mirror_columns)
        } else {
            self
        }
    }

    pub fn square(self, square: Square) -> Square {
        Square::from_index(self.set(SquareSet(square.bit())).0.trailing_zeros())
    }

    pub fn set(self, SquareSet(mut bits): SquareSet) -> SquareSet {
        if self.transpose {
            bits = transposed(bits);
        }
        if self.mirror_columns {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.mirror_rows {
            bits = bits.swap_bytes();
        }
        SquareSet(bits)
    }

    pub fn position(self, position: Position) -> Position {
        position.map_discs(|discs| self.set(discs))
    }
}

/// Reflects in the a1-h8 diagonal by swapping ever smaller blocks across it.
fn transposed(mut bits: u64) -> u64 {
    for (distance, blocks) in [
        (28, 0x0f0f_0f0f_0000_0000),
        (14, 0x3333_0000_3333_0000),
        (7, 0x5500_5500_5500_5500),
    ] {
        let differing = blocks & (bits ^ (bits << distance));
        bits ^= differing ^ (differing >> distance);
    }
    bits
}
