//! Puzzles: the built-in stock, and those found in the player's own games.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::{Answer, Exercise, Goal, Source};
use crate::engine::othello::Engine;
use crate::engine::othello::coach::Idea;
use crate::engine::othello::coach::facts::{gives_corner, open_corners};
use crate::game_core::othello::{Position, Square, SquareSet};
use crate::session::{OthelloSession, Player, Session};
use crate::support::Stop;

/// The most empty squares in a puzzle. So many are solved at once, and a person can still try.
pub const MOST_EMPTIES: u8 = 14;
/// How many of the latest finished games are searched for mistakes.
const RECENT_GAMES: usize = 20;
/// A move that throws no win away is a mistake if it costs this much of the final margin.
const COSTLY: i8 = 6;

/// How hard an endgame is.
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

/// A position and its one right move.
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
        let gives_corner = |square| gives_corner(position, square);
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

    fn on_theme(self, theme: PuzzleTheme) -> Exercise {
        let goal = match theme {
            PuzzleTheme::TakeCorner if open_corners(self.position).is_empty() => Goal::ForceCorner,
            PuzzleTheme::TakeCorner => Goal::TakeCorner,
            PuzzleTheme::GuardCorners => Goal::GuardCorners,
            PuzzleTheme::ForcePass => Goal::ForcePass,
            PuzzleTheme::QuietMove => Goal::FlipInside,
            PuzzleTheme::Parity => Goal::Win,
        };
        Exercise {
            goal,
            // A dot in the corner would be the answer.
            dots: goal != Goal::TakeCorner,
            source: Source::Themed(theme),
            ..self.exercise()
        }
    }

    fn exercise(self) -> Exercise {
        let answers = vec![Answer::Square(self.answer)];
        Exercise::at(self.position, Goal::Win, answers, Source::Endgame)
    }
}

/// An idea on which there are puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleTheme {
    TakeCorner,
    GuardCorners,
    ForcePass,
    QuietMove,
    Parity,
}

impl PuzzleTheme {
    pub const ALL: [PuzzleTheme; 5] = [
        PuzzleTheme::TakeCorner,
        PuzzleTheme::GuardCorners,
        PuzzleTheme::ForcePass,
        PuzzleTheme::QuietMove,
        PuzzleTheme::Parity,
    ];

    /// The name in files.
    pub fn name(self) -> &'static str {
        match self {
            PuzzleTheme::TakeCorner => "take-corner",
            PuzzleTheme::GuardCorners => "guard-corners",
            PuzzleTheme::ForcePass => "force-pass",
            PuzzleTheme::QuietMove => "quiet-move",
            PuzzleTheme::Parity => "parity",
        }
    }
}

/// Every built-in puzzle, the easiest of each idea first.
fn stock() -> &'static [Exercise] {
    static STOCK: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
        use Idea::*;
        let ideas = [Corner, GuardingCorners, ForcedPass, QuietMove, Parity];
        let mut stock = Vec::new();
        for (theme, idea) in PuzzleTheme::ALL.into_iter().zip(ideas.map(Some)) {
            let lines = include_str!("../../../assets/othello/themed-puzzles.txt").lines();
            let own = lines.filter_map(|line| line.strip_suffix(theme.name()));
            let puzzles = own.filter_map(|line| Puzzle::parse(line.trim_end()));
            stock.extend(puzzles.map(|it| Exercise {
                idea,
                ..it.on_theme(theme)
            }));
        }
        for (grade, band) in (1..).zip(Grade::ALL) {
            let idea = Some(if grade == 1 { LastFour } else { LastSix });
            let lines = include_str!("../../../assets/othello/puzzles.txt").lines();
            let mut puzzles: Vec<Puzzle> = lines.filter_map(Puzzle::parse).collect();
            puzzles.retain(|puzzle| band.difficulties().contains(&puzzle.difficulty()));
            // A choice of two can be guessed, so those come last.
            puzzles.sort_by_key(|puzzle| puzzle.position.legal_moves().len() <= 2);
            stock.extend(puzzles.iter().map(|it| Exercise {
                idea,
                grade,
                ..it.exercise()
            }));
        }
        stock
    });
    &STOCK
}

pub fn on(idea: Idea) -> Vec<Exercise> {
    let puzzles = stock().iter().filter(|it| it.idea == Some(idea));
    puzzles.cloned().collect()
}

pub fn find(id: &str) -> Option<Exercise> {
    stock().iter().find(|it| it.id == id).cloned()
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

/// What `find` makes of the latest finished games among `sessions`, which come newest first.
pub fn mistakes(
    sessions: impl Iterator<Item = Session>,
    mut find: impl FnMut(&OthelloSession) -> Option<Exercise>,
) -> Vec<Exercise> {
    let games = sessions.filter_map(|session| match session.into_local() {
        Session::Othello(game) if game.outcome().is_some() => Some(game),
        _ => None,
    });
    let mut mistakes: Vec<Exercise> = Vec::new();
    for game in games.take(RECENT_GAMES) {
        mistakes.extend(find(&game).filter(|new| mistakes.iter().all(|old| old.id != new.id)));
    }
    mistakes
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
