//! The sandwich rule on raw bitboards: on one `u64`, or on a vector of them.
//!
//! Shifting a bitboard by 1, 8, 7 or 9 moves every disc one step along a row, a column or a
//! diagonal.

use super::Lanes;

/// Columns b to g. A run of flipped discs along a row or a diagonal lies within them, which stops
/// a shift from wrapping round the edge.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// Each line's shift, with the squares on which a disc can be flipped along it.
const LINES: [(u32, u64); 4] = [
    (1, INNER_COLUMNS),
    (8, !0),
    (7, INNER_COLUMNS),
    (9, INNER_COLUMNS),
];

/// The unbroken runs of `through` that begin next to `from`, towards h8 and towards a1.
#[inline(always)]
fn runs<L: Lanes>(from: L, through: L, shift: u32) -> (L, L) {
    let mut up = through & (from << shift);
    let mut down = through & (from >> shift);
    up = up | through & (up << shift);
    down = down | through & (down >> shift);
    // A run is at most six long, so two double steps finish it.
    let pairs_up = through & (through << shift);
    let pairs_down = pairs_up >> shift;
    for _ in 0..2 {
        up = up | pairs_up & (up << (2 * shift));
        down = down | pairs_down & (down >> (2 * shift));
    }
    (up, down)
}

/// The empty squares on which `mover` would flip something.
#[inline(always)]
pub fn legal_moves<L: Lanes>(mover: L, opponent: L) -> L {
    let mut moves = mover.all(0);
    for (shift, flippable) in LINES {
        let (up, down) = runs(mover, opponent & mover.all(flippable), shift);
        moves = moves | (up << shift) | (down >> shift);
    }
    moves & !(mover | opponent)
}

/// The discs that `mover` flips by playing on the single bit `placed`.
#[inline(always)]
pub fn flips<L: Lanes>(mover: L, opponent: L, placed: L) -> L {
    let mut flipped = mover.all(0);
    for (shift, flippable) in LINES {
        let (up, down) = runs(placed, opponent & mover.all(flippable), shift);
        flipped = flipped | up.only_if(up & (mover >> shift));
        flipped = flipped | down.only_if(down & (mover << shift));
    }
    flipped
}
