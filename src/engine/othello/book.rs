//! The openings that the engine worked out ahead of time.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::seq::IteratorRandom;

use super::search::Reach;
use crate::game_core::chance::Chance;
use crate::game_core::othello::{Game, Position, Square};

/// A line holds the moves that lead to a position, then its [`BookMove`]s, best first:
/// `f5d6: c3 +0.12 34, c5 -0.40 16`.
pub(super) const BOOK: &str = include_str!("../../../assets/othello/book.txt");

/// A line holds eight moves that leave the game about even.
pub(super) const BALANCED: &str = include_str!("../../../assets/othello/balanced.txt");

/// A move that is this many discs worse than the best is kept only so that the book can grow.
const MOST_LOSS: f32 = 3.0;

/// What the book knows about a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BookMove {
    pub square: Square,
    /// Its value for the mover.
    pub discs: f32,
    /// How sure that is: how many moves ahead the line that it rests on was searched.
    pub depth: u8,
}

/// The book's good moves for a position, best first, with their values in discs. Empty outside the book.
pub(super) fn moves(position: Position) -> Vec<(Square, f32)> {
    moves_from_depth(0, position)
}

/// Those to use in place of a search's values, because they look at least as far. They are still
/// estimates, and must not pass for a solve.
pub(super) fn moves_in_place_of(reach: Reach, position: Position) -> Vec<(Square, f32)> {
    match reach.sees_the_end(position.into()) {
        true => Vec::new(),
        false => moves_from_depth(reach.depth, position),
    }
}

fn moves_from_depth(depth: u8, position: Position) -> Vec<(Square, f32)> {
    static ENTRIES: LazyLock<HashMap<Position, Vec<BookMove>>> =
        LazyLock::new(|| BOOK.lines().filter_map(entry).collect());
    let (canonical, symmetry) = position.canonical();
    let all = ENTRIES.get(&canonical).map_or(&[][..], Vec::as_slice);
    all.iter()
        .filter(|known| known.discs >= all[0].discs - MOST_LOSS && known.depth >= depth)
        .map(|known| (symmetry.inverse().square(known.square), known.discs))
        .collect()
}

/// A line of the book, turned to its canonical form.
pub fn entry(line: &str) -> Option<(Position, Vec<BookMove>)> {
    let (opening, moves) = line.split_once(": ")?;
    let (canonical, symmetry) = replay(opening)?.position().canonical();
    let book_move = |text: &str| {
        let mut words = text.split(' ');
        Some(BookMove {
            square: symmetry.square(words.next()?.parse().ok()?),
            discs: words.next()?.parse().ok()?,
            depth: words.next()?.parse().ok()?,
        })
    };
    let moves = moves.split(", ").map(book_move).collect::<Option<_>>()?;
    Some((canonical, moves))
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
