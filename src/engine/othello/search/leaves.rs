//! The nodes of the midgame search, and its last ply.

use super::endgame::narrowed;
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
            None => self.kernels.run(
                #[inline(always)]
                move || self.evaluate(node),
            ),
        }
    }

    #[inline(always)]
    fn evaluate(&mut self, node: &Node) -> Value {
        self.nodes += 1;
        if !node.moves.is_empty() {
            return self
                .network
                .value(self.kernels, node.board, &node.features, node.moves);
        }
        match self.passed(node) {
            Some(passed) => -self.estimate(&passed),
            None => node.board.final_margin() * DISC,
        }
    }

    /// Looks one move ahead, starting with the moves that are likeliest to reach `beta`.
    #[inline(always)]
    pub(super) fn last_ply(&mut self, node: &Node, beta: Value) -> Value {
        const AWAY_FROM_CORNERS: SquareSet = SquareSet(!0x42c3_0000_0000_c342);
        let empties = usize::from(node.board.empties().len());
        let mut untried = node.moves;
        let mut best = -INFINITY;
        while !untried.is_empty() && best < beta {
            let mut choice = narrowed(untried, self.killers[empties]);
            choice = narrowed(narrowed(choice, SquareSet::CORNERS), AWAY_FROM_CORNERS);
            let square = Square::from_index(choice.0.trailing_zeros());
            untried = untried.without(square);
            best = best.max(-self.estimate(&self.child(node, square)));
            if best >= beta {
                self.killers[empties] = SquareSet(square.bit());
            }
        }
        best
    }
}
