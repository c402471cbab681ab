//! The rules of Othello.

pub mod bits;
mod color;
mod game;
mod lanes;
mod position;
mod square;
mod square_set;
mod symmetry;
#[cfg(test)]
mod tests;

pub use color::Color;
pub use game::{Game, Ply};
pub use lanes::Lanes;
pub use position::{IllegalMove, Move, Position, Score};
pub use square::{Direction, Square};
pub use square_set::SquareSet;
pub use symmetry::Symmetry;
