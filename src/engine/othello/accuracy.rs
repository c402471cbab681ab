//! How bad a loss is, and how well a side played over a whole game.

use super::MoveReview;
use crate::game_core::othello::{Color, Position};

/// The least loss in discs of a mistake, and of a blunder.
const MISTAKE: f32 = 4.0;
const BLUNDER: f32 = 10.0;

/// A move's share of the accuracy halves with every this many discs that it loses.
const HALVING_LOSS: f32 = 4.0;

/// What a move's loss amounts to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Sound,
    Mistake,
    Blunder,
}

impl Grade {
    /// The customary sign after a move.
    pub fn mark(self) -> &'static str {
        match self {
            Grade::Sound => "",
            Grade::Mistake => "?",
            Grade::Blunder => "??",
        }
    }
}

impl MoveReview {
    /// The move is proven to have given up a win or a draw.
    pub fn changes_result(&self) -> bool {
        self.exact && self.value.partial_cmp(&0.0) != (self.value + self.loss).partial_cmp(&0.0)
    }

    /// A move that changes the result is a mistake however little it loses.
    pub fn grade(&self) -> Grade {
        if self.loss >= BLUNDER {
            Grade::Blunder
        } else if self.loss >= MISTAKE || self.changes_result() {
            Grade::Mistake
        } else {
            Grade::Sound
        }
    }
}

/// A third of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Midgame,
    Endgame,
}

impl Phase {
    pub const ALL: [Phase; 3] = [Phase::Opening, Phase::Midgame, Phase::Endgame];

    /// Of the move that is due.
    pub fn of(position: Position) -> Phase {
        match position.empties().len() {
            0..=20 => Phase::Endgame,
            21..=40 => Phase::Midgame,
            _ => Phase::Opening,
        }
    }
}

/// How well one side chose its moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Accuracy {
    /// 100 if no move lost anything.
    pub percent: f32,
    /// The discs lost in all.
    pub lost: f32,
    /// Blunders included.
    pub mistakes: usize,
    /// How many moves were judged.
    pub moves: usize,
}

impl Accuracy {
    /// Judges the moves in which `color` had a choice. `None` if there are none.
    pub fn of<'a>(color: Color, reviews: impl Iterator<Item = &'a MoveReview>) -> Option<Accuracy> {
        let was_chosen =
            |it: &&MoveReview| it.before.turn() == color && it.before.legal_moves().len() > 1;
        let chosen: Vec<_> = reviews.filter(was_chosen).collect();
        let losses = || chosen.iter().map(|review| review.loss);
        let kept: f32 = losses().map(|loss| (-loss / HALVING_LOSS).exp2()).sum();
        (!chosen.is_empty()).then(|| Accuracy {
            percent: 100.0 * kept / chosen.len() as f32,
            lost: losses().sum(),
            moves: chosen.len(),
            mistakes: (chosen.iter())
                .filter(|review| review.grade() != Grade::Sound)
                .count(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game_core::othello::Square;
    use crate::testing::othello_game;

    fn review(ply: usize, value: f32, loss: f32, exact: bool) -> MoveReview {
        let square = Square::from_index(0);
        MoveReview {
            ply,
            before: Position::START,
            played: square,
            best: square,
            line: Vec::new(),
            played_line: Vec::new(),
            value,
            loss,
            exact,
            depth: 1,
        }
    }

    #[test]
    fn a_small_loss_is_a_mistake_only_if_it_provably_changes_the_result() {
        for (value, loss, exact, grade) in [
            (2.0, 2.0, true, Grade::Sound),
            (0.0, 0.0, true, Grade::Sound),
            (0.0, 2.0, true, Grade::Mistake),
            (-2.0, 2.0, true, Grade::Mistake),
            (-1.0, 2.0, false, Grade::Sound),
            (20.0, 4.0, false, Grade::Mistake),
            (20.0, 10.0, true, Grade::Blunder),
        ] {
            assert_eq!(review(0, value, loss, exact).grade(), grade);
        }
    }

    #[test]
    fn accuracy_counts_only_the_moves_that_a_side_chose() {
        let game = othello_game("f5d6c3d3");
        let reviews = [(0, 8.0), (1, 0.0), (2, 4.0), (3, 4.0)].map(|(ply, loss)| MoveReview {
            before: game.position_after(ply),
            ..review(ply, 0.0, loss, false)
        });
        let of = |color, dealt| {
            Accuracy::of(color, reviews.iter().skip(dealt))
                .map(|accuracy| (accuracy.percent, accuracy.lost, accuracy.mistakes))
        };
        assert_eq!(of(Color::Black, 0), Some((37.5, 12.0, 2)));
        assert_eq!(of(Color::White, 0), Some((75.0, 4.0, 1)));
        assert_eq!(of(Color::Black, 2), Some((50.0, 4.0, 1)));
        assert_eq!(of(Color::Black, 4), None);
    }
}
