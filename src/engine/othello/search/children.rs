//! Makes all the moves of a late position side by side, and ranks them by how short a proof they promise.

use super::stability;
use crate::engine::othello::board::Board;
use crate::engine::othello::kernels::Kernels;
use crate::game_core::othello::{Lanes, SquareSet, bits};

/// Enough for every move of a late position, in whole vectors.
const ROOM: usize = 16;

/// The moves of a board with at most `EMPTIES` empty squares.
pub struct Children<const EMPTIES: usize> {
    board: Board,
    /// The square of each move, with the discs that it flips.
    gains: [u64; ROOM],
    replies: [u64; ROOM],
    /// A move's promise above its index, so that the greatest rank names the next move to try without
    /// a branch. Zero for no move, or one that has been taken.
    ranks: [u64; ROOM],
}

impl<const EMPTIES: usize> Children<EMPTIES> {
    #[inline(always)]
    pub fn new(board: Board) -> Self {
        Children {
            board,
            gains: [0; ROOM],
            replies: [0; ROOM],
            ranks: [0; ROOM],
        }
    }

    /// Makes the moves. If one leaves so many stable discs that the margin must be more than `alpha`,
    /// returns a bound that says so.
    #[inline(always)]
    pub fn make<K: Kernels>(&mut self, kernels: K, alpha: i32) -> Option<i32> {
        let Board { mover, opponent } = self.board;
        let all_empties = self.board.empties();
        let needed = (alpha + 66) / 2;
        let counts_stable = stability::may_settle(mover, needed, all_empties.len());
        // Where every empty square has a lane, it takes less time to try them all than to find the moves.
        let squares = match EMPTIES <= K::Lanes::LEN {
            true => all_empties,
            false => kernels.moves(self.board),
        };
        let mut unmade = squares;
        for at in (0..EMPTIES).step_by(K::Lanes::LEN) {
            let square = kernels.spread(unmade);
            let all = |value| square.all(value);
            let flips = bits::flips(all(mover), all(opponent), square);
            let (own, other) = (all(mover) | flips | square, all(opponent) ^ flips);
            let empties = all(all_empties.0) ^ square;
            let mut promise = all(1000);
            if counts_stable {
                let stable = stability::stable(own, empties, stability::ROUNDS).count();
                if stable.only_if(flips).greatest() as i32 >= needed {
                    return Some(2 * needed - 64);
                }
                promise = promise + (stable << 1);
            }
            let replies = bits::legal_moves(other, own);
            let corners = all(SquareSet::CORNERS.0);
            promise = promise + ((square & corners).count() << 3)
                - ((replies.count() + (replies & corners).count()) << 4)
                - ((replies & holes(empties)).count() << 3)
                - own.count();
            let index = (all(squares.0) & (square - all(1).only_if(square))).count();
            (promise << 4 | index)
                .only_if(flips)
                .write(&mut self.ranks[at..]);
            (flips | square).write(&mut self.gains[at..]);
            replies.write(&mut self.replies[at..]);
            for _ in 0..K::Lanes::LEN {
                unmade.0 &= unmade.0.wrapping_sub(1);
            }
            if unmade.is_empty() {
                break;
            }
        }
        None
    }

    /// Removes the move with the most promise, and returns the board after it with the replies.
    #[inline(always)]
    pub fn take_best(&mut self) -> Option<(Board, SquareSet)> {
        let mut top = 0;
        for index in 0..EMPTIES.next_multiple_of(8) {
            top = top.max(self.ranks[index]);
        }
        let index = top as usize % ROOM;
        self.ranks[index] = 0;
        let next = Board {
            mover: self.board.opponent & !self.gains[index],
            opponent: self.board.mover | self.gains[index],
        };
        (top != 0).then_some((next, SquareSet(self.replies[index])))
    }
}

/// The squares that touch one of these.
#[inline(always)]
fn neighbours<L: Lanes>(squares: L) -> L {
    let beyond_a = squares.all(0xfefe_fefe_fefe_fefe);
    let beside = squares << 1 & beyond_a | (squares & beyond_a) >> 1;
    let wide = beside | squares;
    beside | wide << 8 | wide >> 8
}

/// The squares that touch no empty square. Whoever fills such a hole has the last move there.
#[inline(always)]
pub fn holes<L: Lanes>(empties: L) -> L {
    !neighbours(empties)
}
