//! An exercise under way, and the endgames that are played out in it.

use super::judge::{self, Finding, Standing, Verdict};
use super::{Answer, Exercise, Goal, Manner, puzzles};
use crate::engine::othello::Engine;
use crate::engine::othello::coach::Ideas;
use crate::game_core::othello::{Game, Position, Square, SquareSet};
use crate::support::Stop;

/// How far a learner has come in one exercise.
#[derive(Clone, Debug)]
pub struct Attempt {
    pub goal: Goal,
    pub position: Position,
    /// What would be right now.
    pub answers: Vec<Answer>,
    /// The squares that have been pointed out.
    pub found: SquareSet,
}

impl Attempt {
    pub fn new(exercise: &Exercise) -> Attempt {
        Attempt {
            goal: exercise.goal,
            position: exercise.position,
            answers: exercise.answers.clone(),
            found: SquareSet::EMPTY,
        }
    }

    /// Judges an answer, and moves on if it is a step in the right direction. `None` if stopped.
    pub fn answer(&mut self, answer: Answer, engine: &mut Engine, stop: &Stop) -> Option<Verdict> {
        let (goal, position) = (self.goal, self.position);
        let is_right = self.answers.contains(&answer);
        let Some(square) = answer.square() else {
            return Some(judge::choice(goal, position, is_right));
        };
        Some(match goal {
            _ if goal.manner() == Manner::Point => self.point(square, is_right),
            _ if position.place(square).is_err() => judge::illegal(position, square),
            Goal::Win if is_right => self.play_on(square, engine, stop)?,
            Goal::Win | Goal::Best => self.play_out(square, is_right, engine, stop)?,
            Goal::Improve => {
                judge::coached(&engine.judge(position, square, Ideas::ALL, stop)?, is_right)
            }
            _ if is_right => judge::right_move(goal, position, square),
            _ => judge::wrong_move(goal, position, square),
        })
    }

    fn point(&mut self, square: Square, is_right: bool) -> Verdict {
        if self.found.contains(square) {
            return Verdict::new(Standing::Onward, Finding::FoundAlready);
        }
        if !is_right {
            return judge::wrong_square(self.goal, self.position, square);
        }
        self.found = self.found.with(square);
        self.answers.retain(|left| left.square() != Some(square));
        match self.answers.len() {
            0 => judge::all_found(self.goal, self.position),
            left => Verdict::new(Standing::Onward, Finding::MoreToFind(left)),
        }
    }

    /// Makes a winning move, and the best replies until it is the learner's turn again.
    fn play_on(&mut self, square: Square, engine: &mut Engine, stop: &Stop) -> Option<Verdict> {
        let learner = self.position.turn();
        let is_due = |now: Position| now.turn() == learner && !now.must_pass();
        let game = perfect_play(self.position, square, is_due, engine, stop)?;
        self.position = game.position();
        let scores = puzzles::scores(self.position, engine, stop)?;
        self.answers = puzzles::answers(&scores, |score| score > 0);
        let verdict = match self.position.score() {
            Some(score) => Verdict::new(Standing::Solved, Finding::Won(score)),
            None => Verdict::new(Standing::Onward, Finding::StillWinning),
        };
        Some(verdict.showing(&game))
    }

    /// Shows how the game ends after a move, if neither side errs from then on.
    fn play_out(
        &self,
        square: Square,
        is_right: bool,
        engine: &mut Engine,
        stop: &Stop,
    ) -> Option<Verdict> {
        let game = perfect_play(self.position, square, |_| false, engine, stop)?;
        let score = game.position().score()?;
        let verdict = match self.goal {
            _ if is_right => Verdict::new(Standing::Solved, Finding::BestEnding(score)),
            Goal::Win => Verdict::new(Standing::Wrong, Finding::NoWin(score)),
            _ => Verdict::new(Standing::Wrong, Finding::NotBest(score)),
        };
        Some(verdict.showing(&game))
    }
}

/// A move and the perfect play after it, up to the end or a position that `is_far_enough`.
fn perfect_play(
    start: Position,
    first: Square,
    is_far_enough: impl Fn(Position) -> bool,
    engine: &mut Engine,
    stop: &Stop,
) -> Option<Game> {
    let mut game = Game::new(start);
    game.place(first).ok()?;
    while !game.position().is_over() && !is_far_enough(game.position()) {
        game.apply(engine.solve(game.position(), stop)?.best).ok()?;
    }
    Some(game)
}
