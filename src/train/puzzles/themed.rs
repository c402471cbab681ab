//! Puzzles on a theme: one move shows the idea, and the engine finds it clearly the best.

use std::ops::RangeInclusive;

use rand::RngExt;

use crate::engine::othello::coach::facts::{
    after, exposed_flips, gives_corner, is_in_odd_region, open_corners,
};
use crate::engine::othello::{Engine, Level};
use crate::game_core::chance::Chance;
use crate::game_core::othello::{Color, Position, Square, SquareSet};
use crate::learn::othello::puzzles::PuzzleTheme;
use crate::support::Stop;

/// A shallow search weeds out most candidates before the deep one.
const DEPTHS: [u8; 2] = [4, 12];
/// How many discs the answer is worth more than any other move.
const LEAST_LEAD: f32 = 4.0;
/// With fewer moves on offer, a guess would do too well.
const LEAST_MOVES: u8 = 4;
const MOST_GAMES: usize = 1_000_000;

/// Puzzles that are wanted.
struct Batch {
    theme: PuzzleTheme,
    empties: RangeInclusive<u8>,
    /// Whether a corner is on offer at once.
    has_corner: Option<bool>,
    found: Vec<(Position, Square)>,
}

/// Two batches for each theme, the easier first.
fn batches() -> Vec<Batch> {
    use PuzzleTheme::*;
    let batch = |(theme, empties, has_corner)| Batch {
        theme,
        empties,
        has_corner,
        found: Vec::new(),
    };
    let wanted = [
        (TakeCorner, 20..=48, Some(true)),
        (TakeCorner, 16..=44, Some(false)),
        (GuardCorners, 24..=48, Some(false)),
        (GuardCorners, 12..=23, Some(false)),
        (ForcePass, 6..=13, Some(false)),
        (ForcePass, 14..=44, Some(false)),
        (QuietMove, 38..=50, Some(false)),
        (QuietMove, 22..=37, Some(false)),
        (Parity, 5..=7, None),
        (Parity, 8..=11, None),
    ];
    wanted.map(batch).into()
}

/// The lines of `assets/othello/themed-puzzles.txt`, with `each` in every batch.
pub fn lines(each: usize, engine: &mut Engine, chance: &mut Chance) -> Vec<String> {
    let mut batches = batches();
    for _ in 0..MOST_GAMES {
        let mut open = batches
            .iter_mut()
            .filter(|it| it.found.len() < each)
            .peekable();
        if open.peek().is_none() {
            break;
        }
        // One puzzle a game, so that no two look alike.
        let positions = play(engine, chance);
        for batch in open {
            if let Some(puzzle) = positions.iter().find_map(|&it| batch.puzzle(it, engine)) {
                batch.found.push(puzzle);
                break;
            }
        }
    }
    let mut lines = Vec::new();
    for Batch {
        theme, mut found, ..
    } in batches
    {
        found.sort_by_key(|(position, _)| position.legal_moves().len());
        let line = |(position, answer)| format!("{position} {answer} {}", theme.name());
        lines.extend(found.into_iter().map(line));
    }
    lines
}

/// The positions of a game between two levels that err as people do, each with Black to move.
fn play(engine: &mut Engine, chance: &mut Chance) -> Vec<Position> {
    let levels = Color::BOTH.map(|_| Level::new(chance.random_range(2..=6)).unwrap_or_default());
    let mut positions = Vec::new();
    let mut position = Position::START;
    loop {
        let mover = position.turn();
        let level = levels[usize::from(mover == Color::White)];
        let Some(square) = engine.choose(position, level, chance, &Stop::default()) else {
            return positions;
        };
        let (own, other) = (position.discs(mover), position.discs(!mover));
        positions.push(Position::new(own, other, Color::Black));
        position = after(position, square).after_forced_pass();
    }
}

/// The one move that shows the idea, if there is exactly one among enough others.
fn only_move(theme: PuzzleTheme, position: Position) -> Option<Square> {
    let moves = position.legal_moves();
    let fitting: SquareSet = (moves.iter())
        .filter(|&square| fits(theme, position, square))
        .collect();
    let is_puzzle = fitting.len() == 1 && moves.len() >= LEAST_MOVES;
    fitting.iter().next().filter(|_| is_puzzle)
}

fn fits(theme: PuzzleTheme, position: Position, square: Square) -> bool {
    let next = after(position, square);
    match theme {
        PuzzleTheme::TakeCorner if open_corners(position).is_empty() => {
            let mut replies = next.legal_moves().iter();
            !next.legal_moves().is_empty() && replies.all(|reply| gives_corner(next, reply))
        }
        PuzzleTheme::TakeCorner => SquareSet::CORNERS.contains(square),
        PuzzleTheme::GuardCorners => !gives_corner(position, square),
        PuzzleTheme::ForcePass => next.must_pass(),
        PuzzleTheme::QuietMove => exposed_flips(position, square).is_empty(),
        PuzzleTheme::Parity => is_in_odd_region(position, square),
    }
}

impl Batch {
    fn puzzle(&self, position: Position, engine: &mut Engine) -> Option<(Position, Square)> {
        let has_corner = !open_corners(position).is_empty();
        if !self.empties.contains(&position.empties().len()) || self.has_corner == Some(!has_corner)
        {
            return None;
        }
        let answer = only_move(self.theme, position)?;
        // A greedier move must tempt, or the idea would not be needed.
        let flipped = |square| position.flips(square).len();
        let is_lured = (position.legal_moves().iter()).any(|it| flipped(it) > flipped(answer));
        let is_plain = self.theme == PuzzleTheme::Parity && SquareSet::CORNERS.contains(answer);
        let is_best = |depth| self.is_clearly_best(position, answer, depth, engine);
        (is_lured && !is_plain && DEPTHS.into_iter().all(is_best)).then_some((position, answer))
    }

    fn is_clearly_best(
        &self,
        position: Position,
        answer: Square,
        depth: u8,
        engine: &mut Engine,
    ) -> bool {
        let analysis = engine.analyse_to_depth(position, depth, &Stop::default(), |_| {});
        let [best, second, ..] = &analysis.moves[..] else {
            return false;
        };
        // A parity puzzle is played out, so its answer must be the only move that wins.
        let is_clear = match self.theme {
            PuzzleTheme::Parity => best.exact && best.discs > 0.0 && second.discs <= 0.0,
            _ => best.discs - second.discs >= LEAST_LEAD,
        };
        best.square == answer && is_clear
    }
}
