//! The openings that the engine worked out ahead of time.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::seq::IteratorRandom;

use super::search::Reach;
use crate::game_core::chance::Chance;
use crate::game_core::othello::{Game, Position, Square};

/// A line holds the moves that lead to a position, then its good moves with their values for the
/// mover: `f5d6: c3 +0.12, c5 -0.40`.
pub(super) const BOOK: &str = include_str!("../../../assets/othello/book.txt");

/// A line holds eight moves that leave the game about even.
pub(super) const BALANCED: &str = include_str!("../../../assets/othello/balanced.txt");

type Entry = (Position, Vec<(Square, f32)>);

/// The book's moves for a position, best first, with their values in discs. Empty outside the book.
pub(super) fn moves(position: Position) -> Vec<(Square, f32)> {
    static ENTRIES: LazyLock<HashMap<Position, Vec<(Square, f32)>>> =
        LazyLock::new(|| BOOK.lines().filter_map(entry).collect());
    let (canonical, symmetry) = position.canonical();
    let known = ENTRIES.get(&canonical).into_iter().flatten();
    known
        .map(|&(square, discs)| (symmetry.inverse().square(square), discs))
        .collect()
}

/// The same, to use in place of a search's values, since the book's rest on whole trees of searches.
/// They are still estimates, and must not pass for a solve.
pub(super) fn moves_in_place_of(reach: Reach, position: Position) -> Vec<(Square, f32)> {
    match reach.sees_the_end(position.into()) {
        true => Vec::new(),
        false => moves(position),
    }
}

/// A line of the book, turned to its canonical form.
pub(super) fn entry(line: &str) -> Option<Entry> {
    let (opening, moves) = line.split_once(": ")?;
    let (canonical, symmetry) = replay(opening)?.position().canonical();
    let valued = |text: &str| {
        let (square, discs) = text.split_once(' ')?;
        Some((symmetry.square(square.parse().ok()?), discs.parse().ok()?))
    };
    Some((
        canonical,
        moves.split(", ").map(valued).collect::<Option<_>>()?,
    ))
}

pub(super) fn replay(squares: &str) -> Option<Game> {
    let mut game = Game::default();
    for at in (0..squares.len()).step_by(2) {
        game.place(squares.get(at..at + 2)?.parse().ok()?).ok()?;
    }
    Some(game)
}

/// A random opening of eight moves, after which neither side is ahead.
pub fn balanced_opening(chance: &mut Chance) -> Game {
    BALANCED
        .lines()
        .choose(chance)
        .and_then(replay)
        .unwrap_or_default()
}
