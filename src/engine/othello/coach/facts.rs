//! What can be read off a board without a search. The coach, the puzzles and the lessons all mean
//! these by their words.

use crate::engine::othello::search::stability::stable_opponents;
use crate::game_core::othello::{Color, Position, Square, SquareSet};

/// The outermost squares, corners included.
pub const EDGES: SquareSet = SquareSet(0xff81_8181_8181_81ff);
/// The sixteen squares from c3 to f6.
pub const CENTRE: SquareSet = SquareSet(0x0000_3c3c_3c3c_0000);
const COLUMN_A: u64 = 0x0101_0101_0101_0101;
const LONG_DIAGONALS: [SquareSet; 2] = [
    SquareSet(0x8040_2010_0804_0201),
    SquareSet(0x0102_0408_1020_4080),
];
/// So many outside discs side by side are a wall.
const SHORTEST_WALL: u8 = 4;

/// The position after a move, or the same one if the move is illegal.
pub fn after(position: Position, square: Square) -> Position {
    position.place(square).unwrap_or(position)
}

/// Where a colour could play, were it their turn.
pub fn moves(position: Position, color: Color) -> SquareSet {
    position.with_turn(color).legal_moves()
}

/// The squares of a set that pass a test.
pub fn those(squares: SquareSet, passes: impl Fn(Square) -> bool) -> SquareSet {
    squares.iter().filter(|&square| passes(square)).collect()
}

fn widened(SquareSet(bits): SquareSet) -> SquareSet {
    SquareSet(bits | (bits << 1 & !COLUMN_A) | (bits & !COLUMN_A) >> 1)
}

fn heightened(SquareSet(bits): SquareSet) -> SquareSet {
    SquareSet(bits | bits << 8 | bits >> 8)
}

/// Some squares, and all that touch them.
pub fn around(squares: SquareSet) -> SquareSet {
    heightened(widened(squares))
}

/// The up to eight squares around one.
pub fn neighbours(square: Square) -> SquareSet {
    around(SquareSet(square.bit())).without(square)
}

/// The squares of `within` that steps lead to from one square.
fn joined(square: Square, within: SquareSet, step: fn(SquareSet) -> SquareSet) -> SquareSet {
    let mut group = SquareSet(square.bit());
    loop {
        let grown = group | (step(group) & within);
        if grown == group {
            return group;
        }
        group = grown;
    }
}

/// The corners that the side to move can take.
pub fn open_corners(position: Position) -> SquareSet {
    position.legal_moves() & SquareSet::CORNERS
}

/// Whether the opponent can take a corner straight after a move.
pub fn gives_corner(position: Position, square: Square) -> bool {
    !open_corners(after(position, square)).is_empty()
}

/// The corners that open to the mover, if it has one after every reply to a move.
pub fn forced_corners(position: Position, square: Square) -> SquareSet {
    let next = after(position, square);
    let mut corners = SquareSet::EMPTY;
    for reply in next.legal_moves() {
        match open_corners(after(next, reply)) {
            SquareSet::EMPTY => return SquareSet::EMPTY,
            open => corners = corners | open,
        }
    }
    corners
}

/// The squares that touch an empty corner: its X-square and its two C-squares.
pub fn risky_squares(position: Position) -> SquareSet {
    around(position.empties() & SquareSet::CORNERS) & !SquareSet::CORNERS
}

/// The squares that touch an empty corner slantwise.
pub fn x_squares(position: Position) -> SquareSet {
    risky_squares(position) & !EDGES
}

/// The edge squares beside an empty corner.
pub fn c_squares(position: Position) -> SquareSet {
    risky_squares(position) & EDGES
}

/// A colour's discs on C-squares that no disc of theirs backs up along the edge.
#[cfg(feature = "train")]
pub fn lone_c_discs(position: Position, color: Color) -> SquareSet {
    let (discs, c_squares) = (position.discs(color), c_squares(position));
    discs & c_squares & !around(discs & EDGES & !c_squares)
}

/// The empty corner that a square touches.
pub fn empty_corner_beside(position: Position, square: Square) -> Option<Square> {
    let corners = position.empties() & SquareSet::CORNERS;
    (neighbours(square) & corners).iter().next()
}

/// A colour's moves that touch no empty corner.
#[cfg(feature = "train")]
pub fn safe_moves(position: Position, color: Color) -> SquareSet {
    moves(position, color) & !risky_squares(position)
}

/// Discs of a colour that can never be flipped. A few such discs may be left out.
pub fn stable(position: Position, color: Color) -> SquareSet {
    SquareSet(stable_opponents(position.with_turn(!color).into()))
}

/// The mover's discs that a move makes stable.
pub fn made_stable(position: Position, square: Square) -> SquareSet {
    let mover = position.turn();
    stable(after(position, square), mover) & !stable(position, mover)
}

/// A colour's discs that touch an empty square, and are not on an edge.
pub fn outside(position: Position, color: Color) -> SquareSet {
    position.discs(color) & around(position.empties()) & !EDGES
}

/// A colour's outside discs that stand side by side in long rows.
pub fn walls(position: Position, color: Color) -> SquareSet {
    let outside = outside(position, color);
    let row = |disc| joined(disc, outside, |it| widened(it) | heightened(it));
    those(outside, |disc| row(disc).len() >= SHORTEST_WALL)
}

/// The discs that a move flips and that then face an empty square: they give the opponent moves.
pub fn exposed_flips(position: Position, square: Square) -> SquareSet {
    position.flips(square) & around(position.empties().without(square))
}

/// A colour's moves that flip no disc which then faces an empty square.
pub fn quiet_moves(position: Position, color: Color) -> SquareSet {
    let position = position.with_turn(color);
    let is_quiet = |square| exposed_flips(position, square).is_empty();
    those(position.legal_moves(), is_quiet)
}

/// The long diagonal through a square, or no squares.
pub fn diagonal(square: Square) -> SquareSet {
    let mut diagonals = LONG_DIAGONALS.into_iter();
    diagonals.find(|it| it.contains(square)).unwrap_or_default()
}

/// A colour's discs on X-squares whose long diagonal holds no disc of the other colour.
pub fn covered_x_discs(position: Position, color: Color) -> SquareSet {
    let is_covered = |disc| (diagonal(disc) & position.discs(!color)).is_empty();
    those(position.discs(color) & x_squares(position), is_covered)
}

/// The empty squares that are joined to an empty one, itself included.
pub fn region(position: Position, square: Square) -> SquareSet {
    joined(square, position.empties(), around)
}

pub fn is_in_odd_region(position: Position, square: Square) -> bool {
    region(position, square).len() % 2 == 1
}
