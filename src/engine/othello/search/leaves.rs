//! The nodes of the midgame search, and its last ply.

use super::tree::Worker;
use crate::engine::othello::board::{Board, DISC, INFINITY, Value};
use crate::engine::othello::eval::Features;
use crate::engine::othello::kernels::Kernels;
use crate::game_core::othello::{Square, SquareSet};

/// A board with what the search has worked out about it.
#[derive(Clone, Copy)]
pub struct Node {
    pub features: Features,
    pub board: Board,
    pub moves: SquareSet,
    /// The evaluation, once it has been needed.
    pub estimate: Option<Value>,
}

impl Node {
    pub fn new(board: Board) -> Node {
        Node {
            features: Features::of(board),
            board,
            moves: board.moves(),
            estimate: None,
        }
    }

    #[inline(always)]
    pub fn estimated(mut self, estimate: Value) -> Node {
        self.estimate = Some(estimate);
        self
    }
}

impl<K: Kernels> Worker<'_, K> {
    #[inline(always)]
    pub(super) fn child(&self, node: &Node, square: Square) -> Node {
        let flips = self.kernels.flips(node.board, square);
        let board = node.board.after(square, flips);
        Node {
            features: self.kernels.advance(&node.features, square, flips),
            board,
            moves: self.kernels.moves(board),
            estimate: None,
        }
    }

    /// The node after a pass, unless the game is over.
    #[inline(always)]
    pub(super) fn passed(&self, node: &Node) -> Option<Node> {
        let board = node.board.passed();
        match self.kernels.moves(board) {
            SquareSet::EMPTY => None,
            moves => Some(Node {
                features: node.features.passed(),
                board,
                moves,
                estimate: None,
            }),
        }
    }

    /// The value of a node without any search.
    #[inline(always)]
    pub(super) fn estimate(&mut self, node: &Node) -> Value {
        match node.estimate {
            Some(value) => value,
            None => {
                self.nodes += 1;
                let key = node.board.key();
                match self.estimates.get(key) {
                    Some(value) => value,
                    None => self.evaluate(node, key),
                }
            }
        }
    }

    /// The value of the board after a move, for its mover, without any search.
    #[inline(always)]
    pub(super) fn estimate_after(&mut self, node: &Node, square: Square) -> Value {
        self.nodes += 1;
        let flips = self.kernels.flips(node.board, square);
        let key = node.board.after(square, flips).key();
        match self.estimates.get(key) {
            Some(value) => value,
            None => self.evaluate(&self.child(node, square), key),
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, node: &Node, key: u64) -> Value {
        self.kernels.run(
            #[inline(always)]
            move || {
                let value = if !node.moves.is_empty() {
                    self.network
                        .value(self.kernels, node.board, &node.features, node.moves)
                } else if let Some(passed) = self.passed(node) {
                    -self.estimate(&passed)
                } else {
                    node.board.final_margin() * DISC
                };
                self.estimates.put(key, value);
                value
            },
        )
    }

    /// Looks one move ahead, starting with the moves that are likeliest to reach `beta`.
    #[inline(always)]
    pub(super) fn last_ply(&mut self, node: &Node, beta: Value) -> Value {
        let empties = node.board.empties().len();
        let mut untried = node.moves;
        let mut best = -INFINITY;
        while !untried.is_empty() && best < beta {
            let square = self.history.best(empties, untried);
            untried = untried.without(square);
            best = best.max(-self.estimate_after(node, square));
            self.history.note(empties, square, best >= beta);
        }
        best
    }
}
