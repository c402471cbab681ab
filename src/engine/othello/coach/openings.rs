//! The few openings that the course teaches by heart.

use serde::Deserialize;

use super::facts::{after, those};
use crate::game_core::othello::{Position, SquareSet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NamedLine {
    Perpendicular,
    Diagonal,
    Parallel,
    Tiger,
    Cow,
    Rabbit,
}

impl NamedLine {
    fn squares(self) -> &'static str {
        match self {
            NamedLine::Perpendicular => "f5 d6",
            NamedLine::Diagonal => "f5 f6",
            NamedLine::Parallel => "f5 f4",
            NamedLine::Tiger => "f5 d6 c3 d3 c4 f4",
            NamedLine::Cow => "f5 f6 e6 f4 e3 c5",
            NamedLine::Rabbit => "f5 d6 c5 f4 e3 c6",
        }
    }

    /// The moves that keep to it, however the board is turned or mirrored.
    pub fn moves(self, position: Position) -> SquareSet {
        let played = usize::from(60u8.saturating_sub(position.empties().len()));
        let squares = self.squares().split(' ').flat_map(str::parse);
        let next = squares
            .take(played + 1)
            .fold(Position::START, after)
            .canonical()
            .0;
        those(position.legal_moves(), |it| {
            after(position, it).canonical().0 == next
        })
    }
}
