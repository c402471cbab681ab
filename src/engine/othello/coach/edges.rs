//! The shapes that discs make along an edge.

use super::facts::{EDGES, after, moves, open_corners, those};
use crate::game_core::othello::{Color, Position, Square, SquareSet};

/// An edge as seen from one of its two corners.
#[derive(Clone, Copy)]
pub struct Edge {
    corner: i8,
    /// What a step along the edge, and a step inland, add to a square's index.
    along: i8,
    inland: i8,
}

impl Edge {
    pub fn all() -> impl Iterator<Item = Edge> {
        let corners = [(0, 1, 8), (7, -1, 8), (56, 1, -8), (63, -1, -8)];
        let both = |(corner, a, b)| [(corner, a, b), (corner, b, a)];
        (corners.into_iter().flat_map(both)).map(|(corner, along, inland)| Edge {
            corner,
            along,
            inland,
        })
    }

    /// The near corner is 0, its C-square 1, and the far corner 7.
    pub fn at(self, steps: i8) -> Square {
        Square::from_index((self.corner + steps * self.along) as u32)
    }

    /// The X-square of the near corner.
    pub fn x_square(self) -> Square {
        Square::from_index((self.corner + self.along + self.inland) as u32)
    }

    pub fn squares(self) -> SquareSet {
        (0..8).map(|steps| self.at(steps)).collect()
    }

    /// Whether it begins with a shape, in which `X` is a disc of `color` and `-` an empty square.
    fn has(self, shape: &str, position: Position, color: Color) -> bool {
        let mut cells = (0..).zip(shape.bytes());
        cells.all(|(steps, cell)| {
            position.disc_at(self.at(steps)) == (cell == b'X').then_some(color)
        })
    }

    /// Five discs that touch only the far corner.
    pub fn is_unbalanced(self, position: Position, color: Color) -> bool {
        self.has("--XXXXX-", position, color)
    }
}

/// The single empty squares between two edge discs of a colour.
pub fn gaps(position: Position, color: Color) -> SquareSet {
    const SIDES: u64 = 0x8181_8181_8181_8181;
    let discs = (position.discs(color) & EDGES).0;
    let between = (discs << 1 & discs >> 1 & !SIDES) | (discs << 8 & discs >> 8 & SIDES);
    SquareSet(between) & position.empties() & EDGES
}

/// The corners that a move in a gap lets the mover reach along that edge.
pub fn wedged_corners(position: Position, square: Square) -> SquareSet {
    let mover = position.turn();
    if !(gaps(position, !mover) & position.legal_moves()).contains(square) {
        return SquareSet::EMPTY;
    }
    let again = after(position, square).with_turn(mover);
    let edges = Edge::all().filter(|edge| edge.squares().contains(square));
    let is_reached = |edge: &Edge| again.flips(edge.at(0)).contains(edge.at(1));
    edges.filter(is_reached).map(|edge| edge.at(0)).collect()
}

/// The move with which the side to move can flip a disc, if there is one.
pub fn flipper(position: Position, disc: Square) -> Option<Square> {
    let mut moves = position.legal_moves().iter();
    moves.find(|&square| position.flips(square).contains(disc))
}

/// Whether a move is on an edge, and the reply can neither flip it nor take a corner.
pub fn is_safe_edge(position: Position, square: Square) -> bool {
    let next = after(position, square);
    (EDGES & !SquareSet::CORNERS).contains(square)
        && open_corners(next).is_empty()
        && flipper(next, square).is_none()
}

/// The squares that a move opens to the opponent.
pub fn new_replies(position: Position, square: Square) -> SquareSet {
    after(position, square).legal_moves() & !moves(position, !position.turn())
}

/// A colour's moves to spare: safe on an edge, and opening no square to the opponent.
pub fn spare_moves(position: Position, color: Color) -> SquareSet {
    let position = position.with_turn(color);
    those(position.legal_moves() & EDGES, |square| {
        new_replies(position, square).is_empty() && is_safe_edge(position, square)
    })
}
