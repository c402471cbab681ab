//! Chooses the move to play.

use std::time::{Duration, Instant};

use rand::seq::IndexedRandom;

use super::board::{Board, in_discs};
use super::eval::Network;
use super::level::{Level, MoveBias, Style};
use super::search::{Limit, Memory, Reach, Search};
use super::{Engine, GAME_TABLE_BYTES, book};
use crate::game_core::chance::Chance;
use crate::game_core::othello::{Position, Square, SquareSet};
use crate::support::Stop;

/// The longest that full strength thinks about a move.
const FULL_STRENGTH_TIME: Duration = Duration::from_millis(2500);

/// The book's longer lines are there to value its openings. A move is better searched than drawn there.
const FEWEST_EMPTIES_IN_BOOK: u8 = 40;

/// How freely the book's moves are drawn, in discs. The first six are freer, or every game would open
/// the same way.
fn book_temperature(board: Board) -> f32 {
    if board.empties().len() > 54 { 2.0 } else { 0.7 }
}

/// How well to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    Level(Level),
    /// A midgame depth. The end is solved where that costs about as much.
    Depth(u8),
}

/// The conditions under which a move is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub strength: Strength,
    pub book: bool,
    /// What a clock allows for this move.
    pub most_time: Option<Duration>,
}

/// A chosen move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub square: Square,
    /// What it is thought to be worth to the mover, unless it was played without a search.
    pub discs: Option<f32>,
    pub nodes: u64,
}

impl Engine {
    /// The square that a level plays, with the book and no clock.
    #[cfg(any(test, feature = "train"))]
    pub fn choose(
        &mut self,
        position: Position,
        level: Level,
        chance: &mut Chance,
        stop: &Stop,
    ) -> Option<Square> {
        let terms = Terms {
            strength: Strength::Level(level),
            book: true,
            most_time: None,
        };
        Some(self.choose_on(terms, position, chance, stop)?.square)
    }

    /// The move to play, if there is a legal one. Below level 10 it depends on nothing but the position
    /// and `chance`. When stopped, it is the best move found so far.
    pub fn choose_on(
        &mut self,
        terms: Terms,
        position: Position,
        chance: &mut Chance,
        stop: &Stop,
    ) -> Option<Choice> {
        let board = Board::from(position);
        let any = Choice {
            square: board.moves().iter().next()?,
            discs: None,
            nodes: 0,
        };
        if board.moves().len() == 1 {
            return Some(any);
        }
        let style = match terms.strength {
            Strength::Level(level) => level.style(chance),
            Strength::Depth(depth) => Style::Depth(depth.max(1)),
        };
        if terms.book
            && board.empties().len() >= FEWEST_EMPTIES_IN_BOOK
            && !matches!(style, Style::Human(_))
            && let Some((square, discs)) =
                draw(&book::moves(position), book_temperature(board), chance)
        {
            return Some(Choice {
                square,
                discs: Some(discs),
                nodes: 0,
            });
        }
        let limit = Limit::until(stop).within(terms.most_time);
        let choice = match (style, terms.strength) {
            (Style::Human(bias), _) => {
                afresh(limit, |search| by_bias(search, position, bias, chance))
            }
            (Style::Depth(depth), Strength::Level(_)) => afresh(limit, |search| {
                best(search, board, Reach::for_depth(depth, board))
            }),
            (Style::Depth(depth), Strength::Depth(_)) => {
                let bytes = GAME_TABLE_BYTES >> (14u8.saturating_sub(depth) / 2);
                best(
                    &mut self.search(bytes, limit),
                    board,
                    Reach::for_playing(depth, board),
                )
            }
            (Style::FullStrength, _) => {
                let limit = limit.within(Some(FULL_STRENGTH_TIME));
                best(
                    &mut self.search(GAME_TABLE_BYTES, limit),
                    board,
                    Reach::EXACT,
                )
            }
        };
        choice.or(Some(any))
    }
}

/// Thinks on one thread with an empty table, so that no earlier job can change the result.
fn afresh<T>(limit: Limit, think: impl FnOnce(&mut Search) -> T) -> T {
    think(&mut Search::new(
        Network::embedded(),
        &mut Memory::new(1 << 18, 1),
        limit,
    ))
}

fn best(search: &mut Search, board: Board, goal: Reach) -> Option<Choice> {
    // A step takes about as long as all before it, so one that starts late would be cut short.
    let start = Instant::now();
    let last_start = search
        .limit
        .deadline
        .map(|end| start + end.saturating_duration_since(start).mul_f32(0.55));
    let finding = search.deepen_while(board, goal, |_| {
        last_start.is_none_or(|last| Instant::now() < last)
    })?;
    Some(Choice {
        square: finding.best?,
        discs: Some(in_discs(finding.value)),
        nodes: search.nodes,
    })
}

fn by_bias(
    search: &mut Search,
    position: Position,
    bias: MoveBias,
    chance: &mut Chance,
) -> Option<Choice> {
    let mut likings = Vec::new();
    for square in position.legal_moves() {
        let value = match bias.depth {
            0 => 0,
            depth => search.value_of(position.into(), square, Reach::full_width(depth), None)?,
        };
        let flips = f32::from(position.flips(square).len());
        let corner = f32::from(u8::from(SquareSet::CORNERS.contains(square)));
        likings.push((
            square,
            in_discs(value) + bias.greed * flips + bias.corner * corner,
        ));
    }
    let (square, _) = draw(&likings, bias.temperature, chance)?;
    Some(Choice {
        square,
        discs: None,
        nodes: search.nodes,
    })
}

/// Draws one of some valued moves. Each `temperature` of value makes a move e times as likely.
fn draw(moves: &[(Square, f32)], temperature: f32, chance: &mut Chance) -> Option<(Square, f32)> {
    let most = moves.iter().map(|&(_, value)| value).reduce(f32::max)?;
    let weight = |&(_, value): &(Square, f32)| ((value - most) / temperature).exp();
    moves.choose_weighted(chance, weight).ok().copied()
}
