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

/// A line has at least so many moves, where the search saw as far.
const SHORTEST_LINE: usize = 6;

/// A line that comes this close to the end of the game goes on to it.
const PLAYED_OUT_EMPTIES: u8 = 10;

/// The verdict on one move.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveReview {
    /// The move's index in [`Game::plies`].
    pub ply: usize,
    pub before: Position,
    pub played: Square,
    /// The played move itself, if none is better.
    pub best: Square,
    /// The expected play, beginning with `best`. Passes are left out.
    pub line: Vec<Square>,
    /// The same, beginning with `played`.
    pub played_line: Vec<Square>,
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
            let review = review_move(&mut search, ply.before, played, goal);
            let Some(review) = review.filter(|_| !stop.is_raised()) else {
                return;
            };
            on_move(MoveReview {
                ply: index,
                ..review
            });
        }
    }
}

/// Judges one legal move, as deep towards `goal` as the search's limit allows. Its `ply` is 0.
pub(super) fn review_move(
    search: &mut Search,
    before: Position,
    played: Square,
    goal: Reach,
) -> Option<MoveReview> {
    let board = Board::from(before);
    let mut verdict = None;
    for reach in [Reach::selective(1)].into_iter().chain(goal.steps(board)) {
        match compare(search, before, played, reach, verdict) {
            Some(deeper) => verdict = Some(deeper),
            None => break,
        }
    }
    let verdict = verdict?;
    Some(MoveReview {
        ply: 0,
        before,
        played,
        best: verdict.best,
        line: expected_play(search, board, verdict.best, verdict.reach),
        played_line: expected_play(search, board, played, verdict.reach),
        value: in_discs(verdict.played_value),
        loss: in_discs(verdict.best_value - verdict.played_value),
        exact: verdict.reach.is_exact(board),
    })
}

/// The line that the table remembers. A short one is searched on, so that the coach can show it.
fn expected_play(
    search: &mut Search,
    mut board: Board,
    first: Square,
    reach: Reach,
) -> Vec<Square> {
    let remembered = search.line(board, first, reach);
    let mut reach = reach.on(board);
    let mut line = Vec::new();
    while !board.is_over() {
        if board.moves().is_empty() {
            board = board.passed();
        }
        let is_wanted = line.len() < SHORTEST_LINE || board.empties().len() <= PLAYED_OUT_EMPTIES;
        let next = match remembered.get(line.len()) {
            Some(&square) => Some(square),
            None if is_wanted && reach.depth > 0 => {
                search.find(board, reach, None).and_then(|found| found.best)
            }
            None => None,
        };
        let Some(square) = next else { break };
        line.push(square);
        board = board.play(square);
        reach = reach.below();
    }
    line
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
