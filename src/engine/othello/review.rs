//! What each move of a game cost.

use std::time::{Duration, Instant};

use super::board::{Board, Value, in_discs};
use super::search::{Limit, Reach, Search};
use super::{Engine, GAME_TABLE_BYTES};
use crate::game_core::othello::{Game, Position, Square};
use crate::support::Stop;

/// From this many empty squares on, a review is exact however long that takes.
const EXACT_EMPTIES: u8 = 20;

/// The midgame depth of a review.
const DEPTH: u8 = 16;

/// On a slow machine the earlier moves are searched less deeply, to be done in about this time.
const TIME: Duration = Duration::from_secs(8);

/// The verdict on one move.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveReview {
    /// The move's index in [`Game::plies`].
    pub ply: usize,
    pub played: Square,
    /// The played move itself, if none is better.
    pub best: Square,
    /// The expected play, beginning with `best`. Passes are left out.
    pub line: Vec<Square>,
    /// The final margin that the mover could expect after the played move.
    pub value: f32,
    /// How many discs more the best move was worth.
    pub loss: f32,
    pub exact: bool,
}

impl Engine {
    /// Judges every disc played, unless it is stopped. It goes backwards, because what it learns
    /// about later positions makes the earlier ones quicker.
    pub fn review(&mut self, game: &Game, stop: &Stop, mut on_move: impl FnMut(MoveReview)) {
        let start = Instant::now();
        let mut search = self.search(GAME_TABLE_BYTES, Limit::until(stop));
        for (index, ply) in game.plies().iter().enumerate().rev() {
            let Some(played) = ply.mv.square() else {
                continue;
            };
            let board = Board::from(ply.before);
            let (goal, time) = if board.empties().len() <= EXACT_EMPTIES {
                (Reach::EXACT, None)
            } else {
                // Most moves need far less than their share, so one may take several shares.
                let share = TIME.saturating_sub(start.elapsed()) / (index as u32 / 4 + 1);
                (Reach::for_depth(DEPTH, board), Some(share))
            };
            search.limit = Limit::until(stop).within(time);
            let mut verdict = None;
            for reach in [Reach::selective(1)].into_iter().chain(goal.steps(board)) {
                match compare(&mut search, ply.before, played, reach, verdict) {
                    Some(deeper) => verdict = Some(deeper),
                    None => break,
                }
            }
            let Some(verdict) = verdict.filter(|_| !stop.is_raised()) else {
                return;
            };
            on_move(MoveReview {
                ply: index,
                played,
                best: verdict.best,
                line: search.line(board, verdict.best, verdict.reach),
                value: in_discs(verdict.played_value),
                loss: in_discs(verdict.best_value - verdict.played_value),
                exact: verdict.reach.is_exact(board),
            });
        }
    }
}

/// The played move and the best one, searched equally deep.
#[derive(Clone, Copy)]
struct Verdict {
    reach: Reach,
    best: Square,
    best_value: Value,
    played_value: Value,
}

fn compare(
    search: &mut Search,
    position: Position,
    played: Square,
    reach: Reach,
    earlier: Option<Verdict>,
) -> Option<Verdict> {
    let board = Board::from(position);
    let finding = search.find(board, reach, earlier.map(|verdict| verdict.best_value))?;
    let best = finding.best?;
    // Mirror images are one move, though a search that prunes may value them apart.
    let result = |square| position.place(square).map(|next| next.canonical().0);
    let played_value = if result(best) == result(played) {
        finding.value
    } else {
        search.value_of(
            board,
            played,
            reach,
            earlier.map(|verdict| verdict.played_value),
        )?
    };
    Some(Verdict {
        reach,
        best: if played_value >= finding.value {
            played
        } else {
            best
        },
        best_value: finding.value.max(played_value),
        played_value,
    })
}
