//! Principal-variation search, for the midgame and for the upper part of a solve.

use arrayvec::ArrayVec;

use super::endgame::LATE_EMPTIES;
use super::estimates::Estimates;
use super::history::History;
use super::late_table::LateTable;
use super::leaves::Node;
use super::ordering::Ranked;
use super::probcut::Errors;
use super::reach::Reach;
use super::stability;
use super::table::{Entry, Table};
use super::team::{Question, Team};
use crate::engine::othello::board::{DISC, INFINITY, Value};
use crate::engine::othello::eval::Network;
use crate::engine::othello::kernels::Kernels;
use crate::game_core::othello::{Square, SquareSet};

/// From this depth on, a midgame node is worth a place in the table.
const STORED_DEPTH: u8 = 2;

/// From this depth on, a node looks for a child that the table already refutes.
const LOOK_AHEAD_DEPTH: u8 = 6;

/// Up to this depth, a move with a good history is tried before any work is spent on ranking.
const HISTORY_DEPTH: u8 = 3;

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    Stopped,
    /// Another thread has answered the question at this place in the path.
    Answered {
        place: u8,
        value: i16,
    },
}

/// The result of a search that may be interrupted.
pub type Searched<T> = Result<T, Interrupt>;

/// One thread's share of a search.
pub struct Worker<'a, K> {
    pub kernels: K,
    pub network: &'a Network,
    pub errors: &'a Errors,
    pub table: &'a Table,
    pub late_table: &'a mut LateTable,
    pub estimates: &'a mut Estimates,
    pub history: History,
    pub team: &'a Team<'a>,
    /// The large nodes that this thread is inside of, outermost first.
    pub path: Vec<Question>,
    pub nodes: u64,
    pub next_poll: u64,
}

/// The state of the loop over a node's moves.
struct Progress {
    alpha: Value,
    beta: Value,
    value: Value,
    best: Square,
}

/// Whether the positions after a node's moves get a place in the table.
#[inline(always)]
pub fn has_stored_children(node: &Node, reach: Reach) -> bool {
    match reach.sees_the_end(node.board) {
        true => reach.depth > LATE_EMPTIES + 1,
        false => reach.depth > STORED_DEPTH,
    }
}

impl<K: Kernels> Worker<'_, K> {
    /// The value of a node if it lies between `alpha` and `beta`, or else a bound beyond them.
    #[inline(always)]
    pub fn search(
        &mut self,
        node: &Node,
        reach: Reach,
        alpha: Value,
        beta: Value,
    ) -> Searched<Value> {
        let empties = node.board.empties().len();
        if reach.depth >= empties && beta == alpha + 1 && (4..=LATE_EMPTIES).contains(&empties) {
            return Ok(self.solve_late(node, alpha.div_euclid(DISC)) * DISC);
        }
        if reach.depth == 0 {
            return Ok(self.estimate(node));
        }
        self.kernels.run(
            #[inline(always)]
            move || self.visit(node, reach, alpha, beta),
        )
    }

    #[inline(always)]
    fn visit(
        &mut self,
        node: &Node,
        mut reach: Reach,
        alpha: Value,
        beta: Value,
    ) -> Searched<Value> {
        self.nodes += 1;
        if node.moves.is_empty() {
            return match self.passed(node) {
                Some(passed) => Ok(-self.search(&passed, reach, -beta, -alpha)?),
                None => Ok(node.board.final_margin() * DISC),
            };
        }
        let to_the_end = reach.sees_the_end(node.board);
        if to_the_end && reach.depth <= LATE_EMPTIES {
            reach = Reach::full_width(reach.depth);
        }
        let key = node.board.key();
        let stored = reach.depth >= STORED_DEPTH || to_the_end;
        let known = if stored { self.table.get(key) } else { None };
        let question = Question {
            key,
            reach,
            alpha,
            beta,
        };
        if beta == alpha + 1
            && let Some(value) = self.shortcut(node, question, known)?
        {
            return Ok(value);
        }
        if !stored {
            return Ok(self.last_ply(node, beta));
        }
        // The move that a lesser search found best may take long to prove.
        let first = known
            .filter(|entry| entry.reach >= reach || !question.wants_proof(node.board))
            .map(|entry| entry.best);
        if !self.team.shares(node.board, reach) {
            return Ok(self.expand(node, question, first)?.0);
        }
        self.path.push(question);
        let outcome = self.expand(node, question, first);
        self.path.pop();
        match outcome {
            Err(Interrupt::Answered { place, value }) if usize::from(place) == self.path.len() => {
                Ok(value.into())
            }
            _ => Ok(outcome?.0),
        }
    }

    /// Answers a yes-or-no question without searching its moves, if that can be done.
    #[inline(always)]
    fn shortcut(
        &mut self,
        node: &Node,
        question: Question,
        known: Option<Entry>,
    ) -> Searched<Option<Value>> {
        let Question {
            reach, alpha, beta, ..
        } = question;
        if let Some(entry) = known
            && let Some(value) = entry.settles(reach, alpha, beta)
        {
            return Ok(Some(value));
        }
        if reach.sees_the_end(node.board)
            && let Some(ceiling) = stability::ceiling(node.board, alpha.div_euclid(DISC))
        {
            return Ok(Some(ceiling * DISC));
        }
        if let Some(value) = self.probcut(node, reach, alpha)? {
            return Ok(Some(value));
        }
        if reach.depth >= LOOK_AHEAD_DEPTH && has_stored_children(node, reach) {
            return Ok(self.known_refutation(node, question));
        }
        Ok(None)
    }

    #[inline(always)]
    fn known_refutation(&mut self, node: &Node, question: Question) -> Option<Value> {
        let mut keys = ArrayVec::<_, 64>::new();
        for square in node.moves {
            let key = node
                .board
                .after(square, self.kernels.flips(node.board, square))
                .key();
            self.prefetch(key);
            keys.push((square, key));
        }
        for &(square, key) in &keys {
            if let Some(entry) = self.table.get(key)
                && entry.reach >= question.reach.below()
                && -entry.upper >= question.beta
            {
                self.remember(question, -entry.upper, square);
                return Some(-entry.upper);
            }
        }
        None
    }

    /// Starts to fetch what the table has under `key`.
    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        self.kernels.prefetch(&self.table.bucket(key)[0]);
    }

    #[inline(always)]
    fn remember(&self, question: Question, value: Value, best: Square) {
        let Question {
            key,
            reach,
            alpha,
            beta,
        } = question;
        self.table
            .put(key, Entry::new(value, alpha, beta, reach, best));
    }

    /// Searches the moves of a node that has some, and returns the best with its value.
    #[inline(always)]
    pub fn expand(
        &mut self,
        node: &Node,
        question: Question,
        first: Option<Square>,
    ) -> Searched<(Value, Square)> {
        self.kernels.run(
            #[inline(always)]
            move || {
                self.poll()?;
                let progress = self.try_moves(node, question, first)?;
                self.remember(question, progress.value, progress.best);
                Ok((progress.value, progress.best))
            },
        )
    }

    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        question: Question,
        first: Option<Square>,
    ) -> Searched<Progress> {
        let Question {
            reach, alpha, beta, ..
        } = question;
        let any = Square::from_index(node.moves.0.trailing_zeros());
        let mut progress = Progress {
            alpha,
            beta,
            value: -INFINITY,
            best: any,
        };
        let mut unranked = node.moves;
        let mut ranked = Ranked::new();
        let mut put_off = SquareSet::EMPTY;
        let shared = self.team.shares(node.board, reach);
        let mut first = if unranked.len() == 1 {
            Some(any)
        } else {
            first.filter(|&square| unranked.contains(square))
        };
        let empties = node.board.empties().len();
        if first.is_none() && reach.depth <= HISTORY_DEPTH && !reach.sees_the_end(node.board) {
            first = (beta == alpha + 1).then(|| self.history.best(empties, unranked));
        }
        while progress.value < beta {
            if first.is_none() && !unranked.is_empty() {
                match question.wants_proof(node.board) {
                    true => self.rank_by_proof(node, unranked, alpha, &mut ranked)?,
                    false => self.rank(node, unranked, reach, progress.alpha, &mut ranked)?,
                }
                unranked = SquareSet::EMPTY;
            }
            let (square, estimate, is_later) = if let Some(square) = first.take() {
                unranked = unranked.without(square);
                (square, None, false)
            } else if let Some((square, estimate)) = ranked.take_best() {
                (square, Some(estimate), progress.value > -INFINITY)
            } else if let Some(square) = put_off.iter().next() {
                put_off = put_off.without(square);
                (square, None, false)
            } else {
                break;
            };
            let child = Node {
                estimate,
                ..self.child(node, square)
            };
            let key = child.board.key();
            self.prefetch(key);
            let claim = if shared { self.team.claim(key) } else { None };
            if shared && is_later && claim.is_none() {
                put_off = put_off.with(square);
            } else {
                self.try_move(&child, square, reach.below(), &mut progress)?;
                self.history.note(empties, square, progress.value >= beta);
            }
        }
        Ok(progress)
    }

    /// After the first move, asks only whether a move is better, and how much only if it is.
    #[inline(always)]
    fn try_move(
        &mut self,
        child: &Node,
        square: Square,
        reach: Reach,
        progress: &mut Progress,
    ) -> Searched<()> {
        let Progress { alpha, beta, .. } = *progress;
        let mut ceiling = if progress.value == -INFINITY {
            beta
        } else {
            alpha + 1
        };
        let value = loop {
            let value = -self.search(child, reach, -ceiling, -alpha)?;
            if value <= alpha || value >= beta || ceiling == beta {
                break value;
            }
            ceiling = beta;
        };
        if value > progress.value {
            progress.value = value;
            progress.best = square;
            progress.alpha = alpha.max(value);
        }
        Ok(())
    }
}
