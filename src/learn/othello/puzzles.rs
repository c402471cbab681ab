//! Puzzles: the built-in stock, and those found in the player's own games.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::stock::{self, Puzzle};
use super::{Answer, Exercise, Goal, Source, TaskWords};
use crate::engine::othello::Engine;
use crate::engine::othello::coach::Idea;
use crate::game_core::othello::{Position, Square, SquareSet};
use crate::session::{OthelloSession, Player};
use crate::support::Stop;

/// Mistakes are looked for from so many empty squares on. So many are solved at once, and a person can still try.
const MOST_EMPTIES: u8 = 14;
/// A move that throws no win away is a mistake if it costs this much of the final margin.
const COSTLY: i8 = 6;

/// What is said at every puzzle on one idea.
pub fn words(idea: Idea) -> Option<&'static TaskWords> {
    static WORDS: LazyLock<BTreeMap<Idea, TaskWords>> = LazyLock::new(|| {
        toml_edit::de::from_str(include_str!("../../../assets/othello/puzzle-words.toml"))
            .expect("the tests read it too")
    });
    WORDS.get(&idea)
}

fn exercise(puzzle: &Puzzle) -> Option<Exercise> {
    let source = Source::Lesson(Box::new(words(puzzle.idea)?.clone()));
    let goal = match puzzle.is_played_out() {
        true => Goal::Win,
        false => Goal::Show(puzzle.idea),
    };
    let answers = vec![Answer::Square(puzzle.answer)];
    Some(Exercise {
        idea: Some(puzzle.idea),
        grade: puzzle.grade(),
        // A dot in the corner would be the answer.
        dots: puzzle.is_played_out() || !SquareSet::CORNERS.contains(puzzle.answer),
        ..Exercise::at(puzzle.position, goal, answers, source)
    })
}

/// The built-in puzzles on an idea, easiest first.
pub fn on(idea: Idea) -> impl Iterator<Item = &'static Puzzle> {
    stock::all()
        .iter()
        .filter(move |puzzle| puzzle.idea == idea)
}

/// A puzzle's id is its position.
pub fn find(id: &str) -> Option<Exercise> {
    let position: Position = id.parse().ok()?;
    exercise(stock::all().iter().find(|it| it.position == position)?)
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
        let is_own = session.seating().player(position.turn()) == Player::Person;
        let is_endgame = position.empties().len() <= MOST_EMPTIES;
        let Some(played) = ply.mv.square().filter(|_| is_own && is_endgame) else {
            continue;
        };
        let best = engine.solve(position, stop)?.score;
        let got = -engine.solve(ply.after, stop)?.score;
        let mut exercise = |goal, least: i8| {
            let answers = answers(&scores(position, engine, stop)?, |score| score >= least);
            Some(Exercise::at(
                position,
                goal,
                answers,
                Source::Mistake { played },
            ))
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
