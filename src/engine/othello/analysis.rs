//! The value of every legal move, for hints and the overlay.

use std::time::Duration;

use super::board::{Board, DISC, Value, in_discs};
use super::review::expected_play;
use super::search::{Limit, Reach, Search};
use super::{Engine, GAME_TABLE_BYTES, book};
use crate::game_core::othello::{Position, Square};
use crate::support::Stop;

/// What one move is worth.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveValue {
    pub square: Square,
    /// The final margin that the mover can expect.
    pub discs: f32,
    /// `discs` is the result of perfect play.
    pub exact: bool,
    /// The expected play, beginning with `square`. Passes are left out.
    pub line: Vec<Square>,
}

/// The moves of a position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Analysis {
    /// How many moves ahead every move has been searched.
    pub depth: u8,
    /// Every legal move, best first.
    pub moves: Vec<MoveValue>,
}

impl Engine {
    /// Values every move, deeper and deeper until the values are exact, `budget` is spent or it is
    /// stopped. `on_deeper` sees each improvement.
    pub fn analyse(
        &mut self,
        position: Position,
        budget: Duration,
        stop: &Stop,
        on_deeper: impl FnMut(&Analysis),
    ) -> Analysis {
        let limit = Limit::until(stop).within(Some(budget));
        analyse(
            &mut self.search(GAME_TABLE_BYTES, limit),
            position,
            Reach::EXACT,
            on_deeper,
        )
    }

    /// The same, but up to a midgame depth however long that takes.
    pub fn analyse_to_depth(
        &mut self,
        position: Position,
        depth: u8,
        stop: &Stop,
        on_deeper: impl FnMut(&Analysis),
    ) -> Analysis {
        let goal = Reach::for_depth(depth.max(1), position.into());
        analyse(
            &mut self.search(GAME_TABLE_BYTES, Limit::until(stop)),
            position,
            goal,
            on_deeper,
        )
    }
}

fn analyse(
    search: &mut Search,
    position: Position,
    goal: Reach,
    mut on_deeper: impl FnMut(&Analysis),
) -> Analysis {
    let board = Board::from(position);
    let mut analysis = Analysis::default();
    // The first step needs no search, so every move has a value however soon the limit comes.
    let glance = Reach::selective(1);
    let steps = goal
        .steps(board)
        .into_iter()
        .filter(|&reach| reach != glance);
    for reach in [glance]
        .into_iter()
        .chain(steps)
        .take_while(|_| !board.moves().is_empty())
    {
        let mut deeper = Vec::new();
        let book_moves = book::moves_in_place_of(reach, position);
        let earlier = |square| analysis.moves.iter().find(|known| known.square == square);
        for square in board.moves() {
            let guess = earlier(square).map(|known| (known.discs * DISC as f32) as Value);
            let Some(value) = search.blended_value_of(board, square, reach, guess) else {
                return analysis;
            };
            let in_book = book_moves.iter().find(|&&(known, _)| known == square);
            deeper.push(MoveValue {
                square,
                discs: in_book.map_or(in_discs(value), |&(_, discs)| discs),
                exact: reach.is_exact(board) || board.play(square).is_over(),
                line: match in_book {
                    Some(_) => expected_play(search, position, square, reach),
                    None => search.line(board, square, reach),
                },
            });
        }
        deeper.sort_by(|a, b| b.discs.total_cmp(&a.discs));
        analysis = Analysis {
            depth: reach.depth,
            moves: deeper,
        };
        on_deeper(&analysis);
        if search.limit.is_reached() || analysis.moves.iter().all(|known| known.exact) {
            break;
        }
    }
    analysis
}
