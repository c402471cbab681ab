//! The rows that the two sides' legal moves select. They come first among the rows.

use crate::engine::othello::board::Board;
use crate::game_core::othello::SquareSet;

const COUNTS: usize = 3 * 8 * 20;
const FIRST_CORNER_ROW: usize = 2 * COUNTS;
const FIRST_EDGE_ROW: usize = FIRST_CORNER_ROW + (1 << 12);

/// How many rows there are for moves.
pub const MOBILITY_ROWS: usize = FIRST_EDGE_ROW + (1 << 16);

/// The two views that see each of [`Mobility::local`].
pub const MOBILITY_VIEWS: [[usize; 2]; 8] = [
    [0, 4],
    [1, 5],
    [2, 6],
    [3, 7],
    [0, 1],
    [2, 3],
    [4, 6],
    [5, 7],
];

/// Where the mover can play, and where the opponent could, as numbers of rows.
#[derive(Clone, Copy)]
pub struct Mobility {
    /// For the four squares in each corner, and then for each edge.
    pub local: [usize; 8],
    /// For how many moves each side has. The first half of such a row adds to every view, and the
    /// second to the pool of the views' positive sums.
    pub counts: [usize; 2],
}

impl Mobility {
    #[inline(always)]
    pub fn new(board: Board, mover: SquareSet, opponent: SquareSet) -> Mobility {
        const EVEN_BITS: u64 = 0x5555_5555_5555_5555;
        let empties = board.empties().0;
        let left = two_columns([mover.0, opponent.0, empties], 0);
        let right = two_columns([mover.0, opponent.0, empties], 6);
        let right = (right & EVEN_BITS) << 1 | (right >> 1) & EVEN_BITS;
        Mobility {
            local: [
                corner_row(left),
                corner_row(right),
                corner_row(left.swap_bytes()),
                corner_row(right.swap_bytes()),
                edge_row(mover.0, opponent.0),
                edge_row(mover.0 >> 56, opponent.0 >> 56),
                edge_row(column(mover, 0), column(opponent, 0)),
                edge_row(column(mover, 7), column(opponent, 7)),
            ],
            counts: [count_row(mover), COUNTS + count_row(opponent)],
        }
    }
}

/// Two columns of each bitboard, side by side in the low six bits of each byte.
#[inline(always)]
fn two_columns([a, b, c]: [u64; 3], first: u32) -> u64 {
    const PAIR: u64 = 0x0303_0303_0303_0303;
    (a >> first & PAIR) | (b >> first & PAIR) << 2 | (c >> first & PAIR) << 4
}

#[inline(always)]
fn corner_row(columns: u64) -> usize {
    FIRST_CORNER_ROW + (columns & 0x3f | columns >> 2 & 0xfc0) as usize
}

/// A column's squares, gathered into the low byte.
#[inline(always)]
fn column(squares: SquareSet, column: u32) -> u64 {
    (squares.0 >> column & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

#[inline(always)]
fn edge_row(mover: u64, opponent: u64) -> usize {
    FIRST_EDGE_ROW + usize::from(u16::from_le_bytes([mover as u8, opponent as u8]))
}

#[inline(always)]
fn count_row(moves: SquareSet) -> usize {
    const BESIDE_CORNERS: SquareSet = SquareSet(0x42c3_0000_0000_c342);
    let corners = usize::from((moves & SquareSet::CORNERS).len());
    let risky = usize::from((moves & BESIDE_CORNERS).len());
    let others = usize::from((moves & !BESIDE_CORNERS).len());
    (corners.min(2) * 8 + risky.min(7)) * 20 + others.min(19)
}

/// The row of the same moves as the other view sees them. Counts have no such row.
pub fn mirror_row(row: usize) -> Option<usize> {
    if let Some(bits) = row.checked_sub(FIRST_EDGE_ROW) {
        let mirrored = (bits as u16).reverse_bits().swap_bytes();
        return Some(FIRST_EDGE_ROW + usize::from(mirrored));
    }
    // The two squares beside the corner change places.
    const B1: usize = 0b10_10_10;
    const A2: usize = B1 << 5;
    let bits = row.checked_sub(FIRST_CORNER_ROW)?;
    Some(FIRST_CORNER_ROW + (bits & !(B1 | A2) | (bits & B1) << 5 | (bits & A2) >> 5))
}
