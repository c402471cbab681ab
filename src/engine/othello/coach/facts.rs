//! What can be read off a board without a search.

use crate::engine::othello::search::stability::stable_opponents;
use crate::game_core::othello::{Color, Direction, Position, Square, SquareSet};

/// The position after a move, or the same one if the move is illegal.
pub fn after(position: Position, square: Square) -> Position {
    position.place(square).unwrap_or(position)
}

/// The corners that the side to move can take.
pub fn open_corners(position: Position) -> SquareSet {
    position.legal_moves() & SquareSet::CORNERS
}

/// Whether the opponent can take a corner straight after a move.
pub fn gives_corner(position: Position, square: Square) -> bool {
    !open_corners(after(position, square)).is_empty()
}

/// The up to eight squares around one.
pub fn neighbours(square: Square) -> SquareSet {
    let steps = Direction::ALL.into_iter();
    steps.filter_map(|step| square.step(step)).collect()
}

/// The empty corner that a square touches.
pub fn empty_corner_beside(position: Position, square: Square) -> Option<Square> {
    let corners = position.empties() & SquareSet::CORNERS;
    (neighbours(square) & corners).iter().next()
}

/// The empty squares that are joined to an empty one, itself included.
pub fn region(position: Position, square: Square) -> SquareSet {
    let mut region = SquareSet::EMPTY.with(square);
    loop {
        let around: SquareSet = region.iter().flat_map(neighbours).collect();
        let grown = region | (around & position.empties());
        if grown == region {
            return region;
        }
        region = grown;
    }
}

pub fn is_in_odd_region(position: Position, square: Square) -> bool {
    region(position, square).len() % 2 == 1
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

/// The discs that a move flips and that then face an empty square: they give the opponent moves.
pub fn exposed_flips(position: Position, square: Square) -> SquareSet {
    let empties = position.empties().without(square);
    let faces_out = |&disc: &Square| !(neighbours(disc) & empties).is_empty();
    position.flips(square).iter().filter(faces_out).collect()
}

/// Whether a move flips just a disc or two, none of which faces an empty square.
pub fn is_quiet(position: Position, square: Square) -> bool {
    matches!(position.flips(square).len(), 1 | 2) && exposed_flips(position, square).is_empty()
}

/// The moves that touch no empty corner, and open none to the opponent.
pub fn safe_moves(position: Position) -> SquareSet {
    let open_already = open_corners(position.with_turn(!position.turn()));
    let is_safe = |&square: &Square| {
        let opened = open_corners(after(position, square)) & !open_already;
        opened.is_empty() && empty_corner_beside(position, square).is_none()
    };
    position.legal_moves().iter().filter(is_safe).collect()
}
