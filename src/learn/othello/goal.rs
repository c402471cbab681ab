//! What an exercise asks for, and what can be answered.

use serde::Deserialize;

use crate::engine::othello::Level;
use crate::engine::othello::coach::facts::after;
use crate::engine::othello::coach::{Idea, NamedLine};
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
    WipeOut,
    /// Play a move that shows an idea.
    Show(Idea),
    /// Play one's side of an opening, to its end.
    Follow(NamedLine),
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
    /// Where the opponent could answer a move.
    FindReplies(Square),
    /// The squares that an idea is about: the X-squares, say, or the opponent's wall.
    Find(Idea),

    CountDiscs(Color),
    CountMoves(Color),
    CountFlips(Square),
    CountReplies(Square),
    /// Whether the opponent can answer a move by taking a corner.
    GivesCorner(Square),
    /// Whether the opponent can answer a move by flipping its disc.
    LosesDisc(Square),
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
            Flip(_) | FlipDisc(_) | FlipLines(_) | WipeOut | Show(_) | Follow(_) | Win | Best
            | Beat(_) | Watch | Improve => Manner::Play,
            FindMoves | FindFlips(_) | FindReplies(_) | Find(_) => Manner::Point,
            CountDiscs(_) | CountMoves(_) | CountFlips(_) | CountReplies(_) | GivesCorner(_)
            | LosesDisc(_) | MustPass | IsOver | WhoWon => Manner::Choose,
        }
    }

    /// The square that the question is about, which the board marks.
    pub fn subject(self) -> Option<Square> {
        use Goal::*;
        match self {
            FlipDisc(square) | FindFlips(square) | FindReplies(square) | CountFlips(square)
            | CountReplies(square) | GivesCorner(square) | LosesDisc(square) => Some(square),
            _ => None,
        }
    }

    /// The squares that a counting question counts.
    pub(super) fn counted(self, position: Position) -> SquareSet {
        match self {
            Goal::CountDiscs(color) => position.discs(color),
            Goal::CountMoves(color) => position.with_turn(color).legal_moves(),
            Goal::CountFlips(square) => position.flips(square),
            Goal::CountReplies(square) => after(position, square).legal_moves(),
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
