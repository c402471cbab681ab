//! The built-in puzzles, as `assets/othello/puzzles.txt` has them.

use std::fmt;
use std::sync::LazyLock;

use clap::ValueEnum;

use crate::engine::othello::coach::Idea;
use crate::engine::othello::coach::facts::{gives_corner, open_corners};
use crate::game_core::othello::{Position, Square, SquareSet};

/// A position whose one best move shows an idea.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub answer: Square,
    pub idea: Idea,
}

/// Every puzzle, by idea and then easiest first.
pub fn all() -> &'static [Puzzle] {
    static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../../assets/othello/puzzles.txt").lines();
        lines.filter_map(Puzzle::parse).collect()
    });
    &ALL
}

impl Puzzle {
    pub fn parse(line: &str) -> Option<Puzzle> {
        let (rest, idea) = line.rsplit_once(' ')?;
        let (position, answer) = rest.rsplit_once(' ')?;
        Some(Puzzle {
            position: position.parse().ok()?,
            answer: answer.parse().ok()?,
            idea: Idea::from_str(idea, false).ok()?,
        })
    }

    /// Whether its answer is the only move that wins, and the game is then played to the end.
    pub fn is_played_out(self) -> bool {
        use Idea::*;
        matches!(
            self.idea,
            Parity | DoubleMove | LastTwo | LastFour | LastSix | Endgame
        )
    }

    /// What there is to read, and a point for each thing that lures away from the answer: a wrong
    /// move flips more, a wrong move takes a corner, the answer lets the opponent take one.
    pub fn difficulty(self) -> u8 {
        let Puzzle {
            position, answer, ..
        } = self;
        let wrong = position.legal_moves().without(answer);
        let flipped = |square| position.flips(square).len();
        let gives_corner = |square| gives_corner(position, square);
        let lures = [
            wrong.iter().any(|square| flipped(square) > flipped(answer)),
            !open_corners(position).is_empty() && !SquareSet::CORNERS.contains(answer),
            gives_corner(answer) && !wrong.iter().all(gives_corner),
        ];
        let reading = match self.is_played_out() {
            true => position.empties().len(),
            false => 2 * self.moves_ahead() + wrong.len() / 2,
        };
        reading + lures.into_iter().map(u8::from).sum::<u8>()
    }

    /// How many moves after the answer must be foreseen.
    fn moves_ahead(self) -> u8 {
        use Idea::*;
        match self.idea {
            GuardingCorners | ForcedPass | TakingEdges => 1,
            Mobility | TheirReply | SharedSquare | Tempo | Wedge | Diagonal => 2,
            NextMove => 3,
            UnbalancedEdge | CornerSacrifice => 4,
            StonerTrap => 5,
            _ => 0,
        }
    }

    /// From 1, for a first try, to 5, for a club player.
    pub fn grade(self) -> u8 {
        ((self.difficulty() + 1) / 3).clamp(1, 5)
    }
}

/// Its line in the file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {} {}", self.position, self.answer, self.idea)
    }
}
