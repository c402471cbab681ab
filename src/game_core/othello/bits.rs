//! The sandwich rule on raw bitboards: on one `u64`, or on a vector of them.
//!
//! Shifting a bitboard by 1, 8, 7 or 9 moves every disc one step along a row, a column or a
//! diagonal.

use super::Lanes;

/// Columns b to g. A run of flipped discs along a row or a diagonal lies within them, which stops
/// a shift from wrapping round the edge.
const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// Unites what `along` finds on each line, given its shift and the discs that can be flipped along it.
/// A loop over the four is not unrolled for vectors, and slows a solve.
#[inline(always)]
fn on_every_line<L: Lanes>(opponent: L, along: impl Fn(u32, L) -> L) -> L {
    let inner = opponent & opponent.all(INNER_COLUMNS);
    (along(1, inner) | along(8, opponent)) | (along(7, inner) | along(9, inner))
}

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
    let moves = on_every_line(
        opponent,
        #[inline(always)]
        |shift, flippable| {
            let (up, down) = runs(mover, flippable, shift);
            (up << shift) | (down >> shift)
        },
    );
    moves & !(mover | opponent)
}

/// The discs that `mover` flips by playing on the single bit `placed`.
#[inline(always)]
pub fn flips<L: Lanes>(mover: L, opponent: L, placed: L) -> L {
    on_every_line(
        opponent,
        #[inline(always)]
        |shift, flippable| {
            let (up, down) = runs(placed, flippable, shift);
            up.only_if(up & (mover >> shift)) | down.only_if(down & (mover << shift))
        },
    )
}
