//! Iterative deepening: each search is quick because the one before it left good guesses behind.

use super::endgame::LATE_EMPTIES;
use super::reach::{Confidence, Reach};
use super::team::Search;
use crate::engine::othello::board::{Board, DISC, INFINITY, Value};
use crate::game_core::othello::Square;

/// The result of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub value: Value,
    /// `None` if the mover has no move, or the depth was zero.
    pub best: Option<Square>,
    pub reach: Reach,
}

impl Reach {
    /// The searches that lead up to this one, which comes last.
    pub fn steps(self, board: Board) -> Vec<Reach> {
        let goal = self.on(board);
        let empties = board.empties().len();
        let to_the_end = goal.sees_the_end(board);
        // Close to the end, a midgame search costs more than seeing the rest.
        let deepest = if to_the_end {
            empties.saturating_sub(10)
        } else {
            goal.depth.saturating_sub(2)
        };
        let depths = (2..=deepest).filter(|depth| depth % 2 == deepest % 2);
        let mut steps: Vec<Reach> = depths.map(Reach::selective).collect();
        if to_the_end && empties > LATE_EMPTIES + 6 {
            let selective_solves = Confidence::ALL
                .into_iter()
                .take(1 + usize::from(empties.saturating_sub(20) / 3));
            let selective_solves =
                selective_solves.filter(|&confidence| confidence < goal.confidence);
            steps.extend(selective_solves.map(|confidence| Reach { confidence, ..goal }));
        }
        steps.push(goal);
        steps
    }
}

impl Search<'_> {
    /// Searches step by step up to `goal`, and returns the last step that was finished.
    #[cfg(any(test, feature = "train"))]
    pub fn deepen(&mut self, board: Board, goal: Reach) -> Option<Finding> {
        self.deepen_while(board, goal, |_| true)
    }

    /// The same, but asks after each step whether to go on.
    pub fn deepen_while(
        &mut self,
        board: Board,
        goal: Reach,
        mut go_on: impl FnMut(Finding) -> bool,
    ) -> Option<Finding> {
        let mut latest: Option<Finding> = None;
        for reach in goal.steps(board) {
            let Some(finding) = self.find(board, reach, latest.map(|finding| finding.value)) else {
                break;
            };
            latest = Some(finding);
            if !go_on(finding) {
                break;
            }
        }
        latest
    }

    /// Searches once, starting near `guess`. `None` if the limit was reached.
    pub fn find(&mut self, board: Board, reach: Reach, guess: Option<Value>) -> Option<Finding> {
        let reach = reach.on(board);
        let (value, best) = if board.is_over() {
            (board.final_margin() * DISC, None)
        } else if board.moves().is_empty() {
            (
                -self
                    .find(board.passed(), reach, guess.map(|guess| -guess))?
                    .value,
                None,
            )
        } else if reach.depth == 0 {
            (self.network.guess(board), None)
        } else {
            let (value, best) = self.aspire(board, reach, guess)?;
            (value, Some(best))
        };
        Some(Finding { value, best, reach })
    }

    /// The value of one legal move, by the same standard as a search of `board` with `reach`.
    pub fn value_of(
        &mut self,
        board: Board,
        square: Square,
        reach: Reach,
        guess: Option<Value>,
    ) -> Option<Value> {
        let reply = self.find(board.play(square), reach.below(), guess.map(|guess| -guess))?;
        Some(-reply.value)
    }

    /// The same for one step of a deepening search, with a third of the value that the `earlier` steps
    /// came to. They rest on other guesses, so the blend is nearer the truth than any one of them.
    pub fn blended_value_of(
        &mut self,
        board: Board,
        square: Square,
        reach: Reach,
        earlier: Option<Value>,
    ) -> Option<Value> {
        let value = self.value_of(board, square, reach, earlier)?;
        let is_a_guess = !reach.sees_the_end(board) && value.abs() < 64 * DISC;
        let earlier = earlier.filter(|_| is_a_guess).unwrap_or(value);
        Some((2 * value + earlier) / 3)
    }

    /// A narrow window is quick to search. When the value is outside it, the window moves there.
    fn aspire(
        &mut self,
        board: Board,
        reach: Reach,
        guess: Option<Value>,
    ) -> Option<(Value, Square)> {
        let to_the_end = reach.sees_the_end(board);
        let (mut alpha, mut beta) = match guess {
            Some(guess) if to_the_end => {
                let even = (guess + DISC).div_euclid(2 * DISC) * 2 * DISC;
                (even - DISC, even + DISC)
            }
            Some(guess) => (guess - 2 * DISC, guess + 2 * DISC),
            None => (-INFINITY, INFINITY),
        };
        let mut stride = if to_the_end { DISC } else { 2 * DISC };
        loop {
            let (value, best) =
                self.pass(board, reach, alpha.max(-INFINITY), beta.min(INFINITY))?;
            // A selective search may contradict itself, so its window only ever grows.
            let exact = reach.is_exact(board);
            if value <= alpha {
                alpha = value - stride;
                beta = if exact { value + DISC } else { beta };
            } else if value >= beta {
                alpha = if exact { value - DISC } else { alpha };
                beta = value + stride;
            } else {
                return Some((value, best));
            }
            stride += if exact { 0 } else { 2 * DISC };
        }
    }

    /// A move and the best play after it, for as far as the table remembers. Passes are left out.
    pub fn line(&self, board: Board, first: Square, reach: Reach) -> Vec<Square> {
        let mut line = vec![first];
        let depth = reach.on(board).depth;
        let mut board = board.play(first);
        for depth in (1..depth).rev() {
            if board.moves().is_empty() {
                board = board.passed();
            }
            let trusted = self.table().get(board.key()).filter(|entry| {
                entry.reach.depth >= depth
                    && entry.lower > -INFINITY
                    && board.moves().contains(entry.best)
            });
            let Some(entry) = trusted else { break };
            line.push(entry.best);
            board = board.play(entry.best);
        }
        line
    }
}
