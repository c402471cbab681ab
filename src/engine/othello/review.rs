//! What each move of a game cost.

use std::sync::{Mutex, mpsc};
use std::thread;

use serde::{Deserialize, Serialize};

use super::board::{Board, DISC, Value, in_discs};
use super::eval::Network;
use super::search::{Limit, Memory, Reach, Search};
use super::{Engine, GAME_TABLE_BYTES, Verdicts, book};
use crate::game_core::othello::{Game, Ply, Position, Square};
use crate::support::Stop;

/// How hard a review looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// The midgame depth.
    pub depth: u8,
    /// From this many empty squares on, it is exact however long that takes.
    pub exact_empties: u8,
}

impl Effort {
    pub const USUAL: Effort = Effort {
        depth: 16,
        exact_empties: 24,
    };

    fn goal(self, board: Board) -> Reach {
        match Reach::for_depth(self.depth, board) {
            _ if board.empties().len() <= self.exact_empties => Reach::EXACT.on(board),
            reach if reach.is_exact(board) => Reach::selective(self.depth).on(board),
            reach => reach,
        }
    }
}

/// So many moves before the ending are judged with one table.
const STRETCH: u8 = 8;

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

/// Where a value comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    Exact,
    Book,
    Searched,
}

impl Basis {
    pub fn of(position: Position, square: Square, depth: u8, is_exact: bool) -> Basis {
        let in_book = book::moves_in_place_of(Reach::selective(depth), position);
        match is_exact {
            true => Basis::Exact,
            false if in_book.iter().any(|it| it.0 == square) => Basis::Book,
            false => Basis::Searched,
        }
    }
}

impl Engine {
    /// Judges the discs that `verdicts` has not judged as well already, unless it is stopped.
    ///
    /// The game is cut into fixed stretches. Each is searched on one thread with an empty table, so its
    /// verdicts depend neither on timing nor on earlier work, and the stretches run side by side.
    pub fn review(
        &self,
        game: &Game,
        effort: Effort,
        verdicts: &mut Verdicts,
        stop: &Stop,
        mut on_move: impl FnMut(&MoveReview),
    ) {
        let plies = game.plies().iter().copied().enumerate().rev();
        let discs: Vec<_> = plies.filter(|(_, ply)| ply.mv.square().is_some()).collect();
        // The ending takes in the two moves before it, which gain most from its table.
        let stretch_of = |ply: Ply| {
            ply.before
                .empties()
                .len()
                .saturating_sub(effort.exact_empties + 2)
                .div_ceil(STRETCH)
        };
        let is_due = |&(index, ply): &(usize, Ply)| {
            let (board, earlier) = (Board::from(ply.before), verdicts.get(index));
            let goal = effort.goal(board);
            earlier.is_none_or(|it| !it.exact && (goal.is_exact(board) || it.depth < goal.depth))
        };
        let stretches = discs.chunk_by(|a, b| stretch_of(a.1) == stretch_of(b.1));
        let due: Vec<_> = stretches.filter(|it| it.iter().any(is_due)).collect();
        let (queue, (sender, judged)) = (Mutex::new(due.into_iter()), mpsc::channel());
        let next = || queue.lock().ok()?.next();
        thread::scope(|scope| {
            for sender in vec![sender; self.threads.max(1)] {
                scope.spawn(move || {
                    while let Some(stretch) = next().filter(|_| !stop.is_raised()) {
                        let mut memory = self.memory_for(effort, stretch_of(stretch[0].1) == 0);
                        let search =
                            Search::new(Network::embedded(), &mut memory, Limit::until(stop));
                        review_stretch(search, stretch, effort, |it| _ = sender.send(it));
                    }
                });
            }
            for verdict in judged {
                let ply = verdict.ply;
                verdicts.note(verdict);
                verdicts.get(ply).into_iter().for_each(&mut on_move);
            }
        });
    }

    /// An ending longer than the usual needs every thread. Its values are the same however it is shared.
    fn memory_for(&self, effort: Effort, is_ending: bool) -> Memory {
        match is_ending {
            true if effort.exact_empties > Effort::USUAL.exact_empties => {
                Memory::new(GAME_TABLE_BYTES, self.threads)
            }
            true => Memory::new(GAME_TABLE_BYTES, 1),
            false => Memory::new(GAME_TABLE_BYTES / 4, 1),
        }
    }
}

/// The last move comes first, because what is learnt about later positions makes the earlier ones quicker.
fn review_stretch(
    mut search: Search,
    stretch: &[(usize, Ply)],
    effort: Effort,
    mut on_move: impl FnMut(MoveReview),
) -> Option<()> {
    let mut later = Verdicts::default();
    for &(index, ply) in stretch {
        let (played, goal) = (ply.mv.square()?, effort.goal(ply.before.into()));
        let known =
            (later.solved(index, ply.before, played)).map(|(discs, _)| discs as Value * DISC);
        let mut review = review_knowing(&mut search, ply.before, played, goal, known)
            .filter(|_| !search.limit.is_reached())?;
        review.ply = index;
        later.note(review.clone());
        on_move(review);
    }
    Some(())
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
    let mut verdict = by_the_book(before, played, goal);
    let steps = [Reach::selective(1)].into_iter().chain(goal.steps(board));
    let is_in_book = verdict.is_some();
    for reach in steps.filter(|_| !is_in_book) {
        match compare(search, before, played, reach, verdict, known) {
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
        line: expected_play(search, before, verdict.best, verdict.reach),
        played_line: expected_play(search, before, played, verdict.reach),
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

/// The line that the book has, and then what the table remembers. A short one is searched on, so that
/// the coach can show it.
pub(super) fn expected_play(
    search: &mut Search,
    mut position: Position,
    first: Square,
    reach: Reach,
) -> Vec<Square> {
    let remembered = search.line(position.into(), first, reach);
    let mut reach = reach.on(position.into());
    let (mut line, mut next) = (Vec::new(), Some(first));
    while let Some((square, after)) = next.and_then(|it| Some((it, position.place(it).ok()?))) {
        line.push(square);
        (position, reach) = (after.after_forced_pass(), reach.below());
        let is_wanted =
            line.len() < SHORTEST_LINE || position.empties().len() <= PLAYED_OUT_EMPTIES;
        let in_book = book::moves_in_place_of(reach, position)
            .first()
            .map(|best| best.0);
        let in_table = remembered
            .strip_prefix(&line[..])
            .and_then(<[_]>::first)
            .copied();
        next = in_book.or(in_table);
        if next.is_none() && is_wanted && reach.depth > 0 {
            next = search
                .find(position.into(), reach, None)
                .and_then(|found| found.best);
        }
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
