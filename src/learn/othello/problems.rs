//! A file's positions, worked through as puzzles. The answers stay hidden until they are found or asked for.

use std::collections::BTreeSet;

use crate::game_core::othello::{IllegalMove, Position, Square, SquareSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub position: Position,
    /// Moves with their final margins. If the file gives none, the engine has to.
    pub scores: Vec<(Square, i8)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Asking,
    /// A move or a request for the answer waits for the scores.
    Checking,
    /// With its margin, unless the file leaves that out.
    Wrong(Square, Option<i8>),
    Solved {
        best: SquareSet,
        margin: i8,
    },
    Shown {
        best: SquareSet,
        margin: i8,
    },
}

pub struct Problems {
    problems: Vec<Problem>,
    index: usize,
    guess: Option<Square>,
    is_shown: bool,
    solved: BTreeSet<usize>,
}

impl Problems {
    /// `None` if there are none.
    pub fn new(problems: Vec<Problem>) -> Option<Problems> {
        (!problems.is_empty()).then(|| Problems {
            problems,
            index: 0,
            guess: None,
            is_shown: false,
            solved: BTreeSet::new(),
        })
    }

    pub fn position(&self) -> Position {
        self.problems[self.index].position
    }

    /// The present one's number, how many there are, and how many are solved.
    pub fn progress(&self) -> (usize, usize, usize) {
        (self.index + 1, self.problems.len(), self.solved.len())
    }

    /// After the last comes the first.
    pub fn turn(&mut self, step: isize) {
        self.index = (self.index as isize + step).rem_euclid(self.problems.len() as isize) as usize;
        self.guess = None;
        self.is_shown = false;
    }

    pub fn standing(&self) -> Standing {
        let scores = &self.problems[self.index].scores;
        let Some(margin) = scores.iter().map(|&(_, score)| score).max() else {
            let is_waiting = self.is_shown || self.guess.is_some();
            return if is_waiting {
                Standing::Checking
            } else {
                Standing::Asking
            };
        };
        let best: SquareSet = scores
            .iter()
            .filter(|it| it.1 == margin)
            .map(|it| it.0)
            .collect();
        match self.guess {
            _ if self.is_shown => Standing::Shown { best, margin },
            Some(square) if best.contains(square) => Standing::Solved { best, margin },
            Some(square) => {
                let own = scores.iter().find(|it| it.0 == square);
                Standing::Wrong(square, own.map(|it| it.1))
            }
            None => Standing::Asking,
        }
    }

    pub fn guess(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.position().place(square)?;
        self.guess = Some(square);
        self.count();
        Ok(())
    }

    pub fn show_answer(&mut self) {
        self.is_shown = true;
    }

    pub fn set_scores(&mut self, scores: Vec<(Square, i8)>) {
        self.problems[self.index].scores = scores;
        self.count();
    }

    fn count(&mut self) {
        if matches!(self.standing(), Standing::Solved { .. }) {
            self.solved.insert(self.index);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::square;

    #[test]
    fn only_a_best_move_that_was_not_shown_counts() {
        let scores = vec![(square("f5"), 2), (square("d3"), -4)];
        let problem = |scores| Problem {
            position: Position::START,
            scores,
        };
        let mut problems = Problems::new(vec![problem(scores.clone()), problem(vec![])]).unwrap();
        problems.guess(square("d3")).unwrap();
        assert_eq!(problems.standing(), Standing::Wrong(square("d3"), Some(-4)));
        problems.show_answer();
        problems.guess(square("f5")).unwrap();
        problems.turn(1);
        problems.guess(square("f5")).unwrap();
        assert_eq!(
            (problems.standing(), problems.progress()),
            (Standing::Checking, (2, 2, 0))
        );
        problems.set_scores(scores);
        assert_eq!(problems.progress(), (2, 2, 1));
    }
}
