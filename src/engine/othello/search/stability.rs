//! Discs that can never be flipped, which cap what the other side can win.

use crate::engine::othello::board::Board;

const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const SIDES: u64 = COLUMN_A | COLUMN_A << 7;
const ENDS: u64 = 0xff00_0000_0000_00ff;

/// The squares that share no line with an empty one. A step up the line is a left shift by `shift`,
/// and cannot land on `no_way_up`; a step down cannot land on `no_way_down`.
#[inline(always)]
fn full_lines(empties: u64, shift: u32, no_way_up: u64, no_way_down: u64) -> u64 {
    let (mut up, mut down) = (empties, empties);
    let (mut way_up, mut way_down) = (!no_way_up, !no_way_down);
    for distance in [shift, 2 * shift, 4 * shift] {
        up |= way_up & (up << distance);
        down |= way_down & (down >> distance);
        way_up &= way_up << distance;
        way_down &= way_down >> distance;
    }
    !(up | down)
}

/// Some of the opponent's stable discs: along each line, such a disc has no empty square, or has
/// the edge or another of them beside it.
#[inline(always)]
pub fn stable_opponents(board: Board) -> u64 {
    const COLUMN_H: u64 = COLUMN_A << 7;
    let empties = board.empties().0;
    let row = full_lines(empties, 1, COLUMN_A, COLUMN_H) | SIDES;
    let column = full_lines(empties, 8, 0, 0) | ENDS;
    let rising = full_lines(empties, 7, COLUMN_H, COLUMN_A) | SIDES | ENDS;
    let falling = full_lines(empties, 9, COLUMN_A, COLUMN_H) | SIDES | ENDS;
    let mut stable = 0;
    loop {
        let grown = board.opponent
            & (row | stable << 1 | stable >> 1)
            & (column | stable << 8 | stable >> 8)
            & (rising | stable << 7 | stable >> 7)
            & (falling | stable << 9 | stable >> 9);
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// The most discs that the mover can win by, if stable discs show that to be `alpha` or less.
#[inline(always)]
pub fn ceiling(board: Board, alpha: i32) -> Option<i32> {
    // Counting pays only when the mover needs a big win and the opponent has discs to spare.
    let empties = i32::from(board.empties().len());
    if alpha < 2 * empties - 4 || 64 - 2 * (board.opponent.count_ones() as i32) > alpha - 12 {
        return None;
    }
    let ceiling = 64 - 2 * stable_opponents(board).count_ones() as i32;
    (ceiling <= alpha).then_some(ceiling)
}
