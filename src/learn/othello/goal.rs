//! What an exercise asks for, and what can be answered.

use serde::Deserialize;

use crate::engine::othello::Level;
use crate::game_core::othello::{Color, Position, Square, SquareSet};

/// What is asked of the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// Flip at least so many discs.
    Flip(u8),
    FlipDisc(Square),
    /// Flip in at least so many directions.
    FlipLines(u8),
    FlipFewest,
    ForcePass,
    WipeOut,
    TakeCorner,
    /// Leave the opponent no corner to take.
    GuardCorners,
    /// Be able to take a corner after any reply.
    ForceCorner,
    /// Place a disc that can never be flipped.
    PlaceStable,
    LeaveFewestMoves,
    /// Flip only discs that face no empty square.
    FlipInside,
    /// Find a move that the coach approves.
    Improve,
    /// Play on to a win against perfect defence.
    Win,
    /// Find a move that ends with the most discs against perfect defence.
    Best,
    /// Win a short game against a level. Any move may be played.
    Beat(Level),
    /// Nothing: the moves are only shown.
    Watch,

    FindMoves,
    /// The discs that a move would flip.
    FindFlips(Square),
    FindCorners,
    /// The empty squares diagonally next to an empty corner.
    FindRiskySquares,
    /// One's own discs that can never be flipped.
    FindStable,
    /// The empty squares in groups of odd size.
    FindOddRegions,

    CountDiscs(Color),
    CountMoves(Color),
    CountFlips(Square),
    MustPass,
    IsOver,
    WhoWon,
}

/// How a goal is answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// By playing any one of the answers.
    Play,
    /// By pointing at each of the answers.
    Point,
    /// By picking one of a few choices.
    Choose,
}

impl Goal {
    pub fn manner(self) -> Manner {
        use Goal::*;
        match self {
            Flip(_) | FlipDisc(_) | FlipLines(_) | FlipFewest | ForcePass | WipeOut
            | TakeCorner | GuardCorners | ForceCorner | PlaceStable | LeaveFewestMoves | Win
            | Best | Beat(_) | Watch | FlipInside | Improve => Manner::Play,
            FindMoves | FindFlips(_) | FindCorners | FindRiskySquares | FindStable
            | FindOddRegions => Manner::Point,
            CountDiscs(_) | CountMoves(_) | CountFlips(_) | MustPass | IsOver | WhoWon => {
                Manner::Choose
            }
        }
    }

    /// The square that the question is about, which the board marks.
    pub fn subject(self) -> Option<Square> {
        match self {
            Goal::FlipDisc(square) | Goal::FindFlips(square) | Goal::CountFlips(square) => {
                Some(square)
            }
            _ => None,
        }
    }

    /// The squares that a counting question counts.
    pub(super) fn counted(self, position: Position) -> SquareSet {
        match self {
            Goal::CountDiscs(color) => position.discs(color),
            Goal::CountMoves(color) => position.with_turn(color).legal_moves(),
            Goal::CountFlips(square) => position.flips(square),
            _ => SquareSet::EMPTY,
        }
    }
}

/// Something that a learner can answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged)]
pub enum Answer {
    Square(Square),
    Number(u8),
    Truth(bool),
    Side(Color),
}

impl Answer {
    pub fn square(self) -> Option<Square> {
        match self {
            Answer::Square(square) => Some(square),
            _ => None,
        }
    }
}
