//! The sandwich rule on raw bitboards, in portable code.
//!
//! Shifting a bitboard by 1, 8, 7 or 9 moves every disc one step along a row, a column or a
//! diagonal.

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
fn runs(from: u64, through: u64, shift: u32) -> (u64, u64) {
    let mut up = through & (from << shift);
    let mut down = through & (from >> shift);
    up |= through & (up << shift);
    down |= through & (down >> shift);
    // A run is at most six long, so two double steps finish it.
    let pairs_up = through & (through << shift);
    let pairs_down = pairs_up >> shift;
    for _ in 0..2 {
        up |= pairs_up & (up << (2 * shift));
        down |= pairs_down & (down >> (2 * shift));
    }
    (up, down)
}

/// The empty squares on which `mover` would flip something.
#[inline]
pub fn legal_moves(mover: u64, opponent: u64) -> u64 {
    let mut moves = 0;
    for (shift, flippable) in LINES {
        let (up, down) = runs(mover, opponent & flippable, shift);
        moves |= (up << shift) | (down >> shift);
    }
    moves & !(mover | opponent)
}

/// The discs that `mover` flips by playing on the single bit `placed`.
#[inline]
pub fn flips(mover: u64, opponent: u64, placed: u64) -> u64 {
    let mut flipped = 0;
    for (shift, flippable) in LINES {
        let (up, down) = runs(placed, opponent & flippable, shift);
        flipped |= if (up << shift) & mover != 0 { up } else { 0 };
        flipped |= if (down >> shift) & mover != 0 {
            down
        } else {
            0
        };
    }
    flipped
}
