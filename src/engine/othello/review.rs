//! What each move of a game cost.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::board::{Board, DISC, Value, in_discs};
use super::search::{Limit, Reach, Search};
use super::{Analysis, Engine, GAME_TABLE_BYTES, Verdicts, book};
use crate::game_core::othello::{Game, Ply, Position, Square};
use crate::support::Stop;

/// How hard a review looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The midgame depth.
    pub depth: u8,
    /// From this many empty squares on, it is exact however long that takes.
    pub exact_empties: u8,
    /// On a slow machine the earlier moves are searched less deeply, to be done in about this time.
    pub time: Option<Duration>,
}

impl Effort {
    pub const USUAL: Effort = Effort {
        depth: 16,
        exact_empties: 24,
        time: Some(Duration::from_secs(6)),
    };

    fn goal(self, board: Board) -> Reach {
        match Reach::for_depth(self.depth, board) {
            _ if board.empties().len() <= self.exact_empties => Reach::EXACT.on(board),
            reach if reach.is_exact(board) => Reach::selective(self.depth).on(board),
            reach => reach,
        }
    }
}

/// A line has at least so many moves, where the search saw as far.
const SHORTEST_LINE: usize = 6;

/// A line that comes this close to the end of the game goes on to it.
const PLAYED_OUT_EMPTIES: u8 = 10;

/// The verdict on one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// Both the value and the loss are the result of perfect play.
    pub exact: bool,
    /// How many moves ahead the search looked.
    pub depth: u8,
}

impl MoveReview {
    /// The verdict that follows from the values of a position's moves, if they are all exact.
    pub fn from_exact_values(index: usize, ply: Ply, analysis: &Analysis) -> Option<MoveReview> {
        let moves = &analysis.moves;
        let played = moves.iter().find(|it| Some(it.square) == ply.mv.square())?;
        let best = moves
            .first()
            .filter(|it| it.discs > played.discs)
            .unwrap_or(played);
        moves.iter().all(|it| it.exact).then(|| MoveReview {
            ply: index,
            before: ply.before,
            played: played.square,
            best: best.square,
            line: best.line.clone(),
            played_line: played.line.clone(),
            value: played.discs,
            loss: best.discs - played.discs,
            exact: true,
            depth: ply.before.empties().len(),
        })
    }
}

impl Engine {
    /// Judges every disc that `verdicts` has not judged as well already, unless it is stopped. It goes
    /// backwards, because what it learns about later positions makes the earlier ones quicker.
    pub fn review(
        &mut self,
        game: &Game,
        effort: Effort,
        verdicts: &mut Verdicts,
        stop: &Stop,
        mut on_move: impl FnMut(&MoveReview),
    ) {
        let mut first_estimate = None;
        let mut search = self.search(GAME_TABLE_BYTES, Limit::until(stop));
        for (index, ply) in game.plies().iter().enumerate().rev() {
            let Some(played) = ply.mv.square() else {
                continue;
            };
            let board = Board::from(ply.before);
            let goal = effort.goal(board);
            let solved = verdicts.solved(index, ply.before, played);
            // A solved move deserves another look at its rivals, however deep the last one was.
            let is_deep_enough =
                |depth| depth >= goal.depth && !goal.is_exact(board) && solved.is_none();
            let earlier = verdicts.get(index);
            if earlier.is_some_and(|it| it.exact || is_deep_enough(it.depth)) {
                continue;
            }
            let time = effort.time.filter(|_| !goal.is_exact(board)).map(|time| {
                let spent = first_estimate.get_or_insert_with(Instant::now).elapsed();
                // Most moves need far less than their share, so one may take several shares.
                time.saturating_sub(spent) / (index as u32 / 4 + 1)
            });
            search.limit = Limit::until(stop).within(time);
            let known = solved.map(|(discs, _)| discs as Value * DISC);
            let review = review_knowing(&mut search, ply.before, played, goal, known);
            let Some(review) = review.filter(|_| !stop.is_raised()) else {
                return;
            };
            // Time may run out before the search is as deep as an earlier one.
            if review.exact || earlier.is_none_or(|it| it.depth <= review.depth) {
                verdicts.note(MoveReview {
                    ply: index,
                    ..review
                });
                verdicts.get(index).into_iter().for_each(&mut on_move);
            }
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
    review_knowing(search, before, played, goal, None)
}

/// The same, where the played move's exact value may be `known`.
fn review_knowing(
    search: &mut Search,
    before: Position,
    played: Square,
    goal: Reach,
    known: Option<Value>,
) -> Option<MoveReview> {
    let board = Board::from(before);
    let mut verdict = None;
    for reach in [Reach::selective(1)].into_iter().chain(goal.steps(board)) {
        match compare(search, before, played, reach, verdict, known) {
            Some(deeper) => verdict = Some(deeper),
            None => break,
        }
    }
    let verdict = verdict?;
    let verdict = by_the_book(before, played, verdict.reach).unwrap_or(verdict);
    Some(MoveReview {
        ply: 0,
        before,
        played,
        best: verdict.best,
        line: expected_play(search, board, verdict.best, verdict.reach),
        played_line: expected_play(search, board, played, verdict.reach),
        value: in_discs(verdict.played_value),
        loss: in_discs(verdict.best_value - verdict.played_value),
        exact: verdict.reach.is_exact(board) || known.is_some() && board.moves().len() == 1,
        depth: verdict.reach.depth,
    })
}

/// The verdict on a move that the book has.
fn by_the_book(position: Position, played: Square, reach: Reach) -> Option<Comparison> {
    let moves = book::moves_in_place_of(reach, position);
    let &(best, most) = moves.first()?;
    let &(_, discs) = moves.iter().find(|&&(square, _)| square == played)?;
    let value = |discs: f32| (discs * DISC as f32).round() as Value;
    Some(Comparison {
        reach,
        best: if discs < most { best } else { played },
        best_value: value(most),
        played_value: value(discs),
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
struct Comparison {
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
    earlier: Option<Comparison>,
    known: Option<Value>,
) -> Option<Comparison> {
    let board = Board::from(position);
    let finding = search.find(board, reach, earlier.map(|verdict| verdict.best_value))?;
    let (mut best, mut best_value) = (finding.best?, finding.value);
    // Mirror images are one move, though a search that prunes may value them apart.
    let result = |square| position.place(square).map(|next| next.canonical().0);
    let is_played = |square| result(square) == result(played);
    let played_value = match known {
        Some(known) => known,
        None if is_played(best) => best_value,
        None => search.value_of(board, played, reach, earlier.map(|it| it.played_value))?,
    };
    if is_played(best) && best_value > played_value {
        // The search thought too well of the played move, so another may be better.
        best_value = played_value;
        for square in board.moves().iter().filter(|&square| !is_played(square)) {
            let value = search.value_of(board, square, reach, None)?;
            if value > best_value {
                best = square;
                best_value = value;
            }
        }
    }
    Some(Comparison {
        reach,
        best: if played_value >= best_value {
            played
        } else {
            best
        },
        best_value: best_value.max(played_value),
        played_value,
    })
}
