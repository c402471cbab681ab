//! Endgame puzzles: the built-in stock, and those found in the player's own games.

use std::ops::RangeInclusive;

use super::{Answer, Chapter, Exercise, Goal, Source, Topic};
use crate::engine::othello::Engine;
use crate::game_core::othello::{Position, Square, SquareSet};
use crate::session::{OthelloSession, Player};
use crate::support::Stop;

/// The most empty squares in a puzzle. So many are solved at once, and a person can still try.
pub const MOST_EMPTIES: u8 = 14;
/// A move that throws no win away is a mistake if it costs this much of the final margin.
const COSTLY: i8 = 6;

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Beginner,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Grade {
    pub const ALL: [Grade; 5] = [
        Grade::Beginner,
        Grade::Easy,
        Grade::Medium,
        Grade::Hard,
        Grade::Expert,
    ];

    /// The values of [`Puzzle::difficulty`] that belong here.
    pub fn difficulties(self) -> RangeInclusive<u8> {
        match self {
            Grade::Beginner => 2..=4,
            Grade::Easy => 5..=7,
            Grade::Medium => 8..=10,
            Grade::Hard => 11..=13,
            Grade::Expert => 14..=16,
        }
    }
}

/// An endgame and its one winning move.
#[derive(Clone, Copy, Debug)]
pub struct Puzzle {
    pub position: Position,
    pub answer: Square,
}

impl Puzzle {
    /// One point for each empty square, and one for each thing that lures away from the answer:
    /// a wrong move flips more, a wrong move takes a corner, the answer lets the opponent take one.
    pub fn difficulty(self) -> u8 {
        let Puzzle { position, answer } = self;
        let wrong = position.legal_moves().without(answer);
        let flipped = |square| position.flips(square).len();
        let has_corner = |squares: SquareSet| !(squares & SquareSet::CORNERS).is_empty();
        let gives_corner = |square| {
            position
                .place(square)
                .is_ok_and(|next| has_corner(next.legal_moves()))
        };
        let lures = [
            wrong.iter().any(|square| flipped(square) > flipped(answer)),
            has_corner(wrong) && !SquareSet::CORNERS.contains(answer),
            gives_corner(answer) && !wrong.iter().all(gives_corner),
        ];
        position.empties().len() + lures.into_iter().map(u8::from).sum::<u8>()
    }

    fn parse(line: &str) -> Option<Puzzle> {
        let (position, answer) = line.rsplit_once(' ')?;
        Some(Puzzle {
            position: position.parse().ok()?,
            answer: answer.parse().ok()?,
        })
    }

    fn exercise(self) -> Exercise {
        let answers = vec![Answer::Square(self.answer)];
        endgame(self.position, Goal::Win, answers, Source::Puzzle)
    }
}

/// An endgame's id is its position, which no reordering can change.
fn endgame(position: Position, goal: Goal, answers: Vec<Answer>, source: Source) -> Exercise {
    Exercise {
        id: position.to_string(),
        position,
        goal,
        answers,
        choices: Vec::new(),
        dots: true,
        source,
    }
}

/// The built-in puzzles, a chapter for each grade.
pub fn stock() -> Vec<Chapter> {
    let lines = include_str!("../../../assets/puzzles.txt").lines();
    let puzzles: Vec<Puzzle> = lines.filter_map(Puzzle::parse).collect();
    let chapter = |grade: Grade| Chapter {
        topic: Topic::Puzzles(grade),
        exercises: puzzles
            .iter()
            .filter(|puzzle| grade.difficulties().contains(&puzzle.difficulty()))
            .map(|puzzle| puzzle.exercise())
            .collect(),
    };
    Grade::ALL.map(chapter).into()
}

/// Each legal move with the mover's final margin under perfect play. `None` if stopped.
pub fn scores(position: Position, engine: &mut Engine, stop: &Stop) -> Option<Vec<(Square, i8)>> {
    let score = |square| {
        let reply = engine.solve(position.place(square).ok()?, stop)?;
        Some((square, -reply.score))
    };
    position.legal_moves().iter().map(score).collect()
}

/// The moves whose score is good enough.
pub fn answers(scores: &[(Square, i8)], is_enough: impl Fn(i8) -> bool) -> Vec<Answer> {
    let good = scores.iter().filter(|&&(_, score)| is_enough(score));
    good.map(|&(square, _)| Answer::Square(square)).collect()
}

/// The endgame mistake of a person at this keyboard that is most worth another try: the last
/// win thrown away, or else the costliest move.
pub fn mistake(session: &OthelloSession, engine: &mut Engine, stop: &Stop) -> Option<Exercise> {
    let mut worst: Option<(i8, Exercise)> = None;
    for ply in session.game().plies().iter().rev() {
        let position = ply.before;
        let is_own = session.seating.player(position.turn()) == Player::Person;
        let is_endgame = position.empties().len() <= MOST_EMPTIES;
        let Some(played) = ply.mv.square().filter(|_| is_own && is_endgame) else {
            continue;
        };
        let best = engine.solve(position, stop)?.score;
        let got = -engine.solve(ply.after, stop)?.score;
        let mut exercise = |goal, least: i8| {
            let answers = answers(&scores(position, engine, stop)?, |score| score >= least);
            Some(endgame(position, goal, answers, Source::Mistake { played }))
        };
        if best > 0 && got <= 0 {
            return exercise(Goal::Win, 1);
        }
        let cost = best.saturating_sub(got);
        if cost >= COSTLY && worst.as_ref().is_none_or(|&(most, _)| cost > most) {
            worst = Some((cost, exercise(Goal::Best, best)?));
        }
    }
    worst.map(|(_, exercise)| exercise)
}
