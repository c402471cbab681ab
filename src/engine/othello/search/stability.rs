//! Discs that can never be flipped, which cap what the other side can win.

use crate::engine::othello::board::Board;
use crate::game_core::othello::Lanes;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const COLUMN_H: u64 = COLUMN_A << 7;
const SIDES: u64 = COLUMN_A | COLUMN_H;
const ENDS: u64 = 0xff00_0000_0000_00ff;

/// More rounds of [`stable`] find too few more discs to pay in a search.
pub const ROUNDS: u8 = 7;

/// The squares that share no line with an empty one. A step up the line is a left shift by `shift`,
/// and cannot land on `no_way_up`; a step down cannot land on `no_way_down`.
#[inline(always)]
fn full_lines<L: Lanes>(empties: L, shift: u32, no_way_up: u64, no_way_down: u64) -> L {
    let (mut up, mut down) = (empties, empties);
    let (mut way_up, mut way_down) = (!no_way_up, !no_way_down);
    for distance in [shift, 2 * shift, 4 * shift] {
        up = up | up.all(way_up) & (up << distance);
        down = down | down.all(way_down) & (down >> distance);
        way_up &= way_up << distance;
        way_down &= way_down >> distance;
    }
    !(up | down)
}

/// Some of one side's stable `discs`: along each line, such a disc has no empty square, or has the
/// edge or another of them beside it. Each of the `rounds` finds those that rest on the last.
#[inline(always)]
pub fn stable<L: Lanes>(discs: L, empties: L, rounds: u8) -> L {
    let row = full_lines(empties, 1, COLUMN_A, COLUMN_H) | discs.all(SIDES);
    let column = full_lines(empties, 8, 0, 0) | discs.all(ENDS);
    let rising = full_lines(empties, 7, COLUMN_H, COLUMN_A) | discs.all(SIDES | ENDS);
    let falling = full_lines(empties, 9, COLUMN_A, COLUMN_H) | discs.all(SIDES | ENDS);
    let mut stable = discs.all(0);
    for _ in 0..rounds {
        stable = discs
            & (row | stable << 1 | stable >> 1)
            & (column | stable << 8 | stable >> 8)
            & (rising | stable << 7 | stable >> 7)
            & (falling | stable << 9 | stable >> 9);
    }
    stable
}

/// All of the opponent's discs that [`stable`] can find.
pub fn stable_opponents(board: Board) -> u64 {
    stable(
        board.opponent,
        board.empties().0,
        board.opponent.count_ones() as u8,
    )
}

/// Whether a search should count the stable ones among some `discs`, if it takes `needed` of them to
/// settle it. That pays only when there are about as many, and not many squares are empty.
#[inline(always)]
pub fn may_settle(discs: u64, needed: i32, empties: u8) -> bool {
    needed <= discs.count_ones() as i32 + 2 && needed + i32::from(empties) <= 42
}

/// The most discs that the mover can win by, if stable discs show that to be `alpha` or less.
#[inline(always)]
pub fn ceiling(board: Board, alpha: i32) -> Option<i32> {
    if !may_settle(board.opponent, (65 - alpha) / 2, board.empties().len()) {
        return None;
    }
    let ceiling = 64 - 2 * stable(board.opponent, board.empties().0, ROUNDS).count() as i32;
    (ceiling <= alpha).then_some(ceiling)
}
