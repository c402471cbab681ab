//! Ranks the moves of an exact solve by how much work it would take to prove each good enough.
//!
//! That is seldom the best move. A proof must answer every reply, and a large lead makes each answer
//! short. So a proof's *size* is foreseen by playing out its first rounds. Sizes are logarithms, scaled
//! so that one more disc of lead takes off [`DISC`].

use super::leaves::Node;
use super::ordering::Ranked;
use super::reach::Reach;
use super::tree::{Searched, Worker, has_stored_children};
use crate::engine::othello::board::{DISC, Value};
use crate::engine::othello::kernels::Kernels;
use crate::game_core::othello::SquareSet;

/// A reply makes as much work as this much lead saves.
const PER_REPLY: Value = 3 * DISC;

/// With fewer empty squares, foreseeing a proof costs more than it saves.
const FORESEEN_EMPTIES: u8 = 16;

/// When the best move falls this far short, every move will be searched, in whatever order.
const HOPELESS: Value = 10 * DISC;

/// Only a few moves are looked into: those that seem at a glance to be this close to the first.
const CLOSE: Value = 8 * DISC;
const MOST_CANDIDATES: usize = 5;

/// More than any size. Added to a promise, it puts a move before those that were only glanced at.
const VAST: Value = 250 * DISC;

/// The size of a proof that begins with `child`, whose mover has the `estimate`.
#[inline(always)]
fn at_a_glance(child: &Node, estimate: Value) -> Value {
    estimate + PER_REPLY * Value::from(child.moves.len())
}

/// The size of two proofs together. It is a parabola close to the logarithm of their sum, in integers,
/// so that every machine visits the same nodes.
#[inline(always)]
fn together(a: Value, b: Value) -> Value {
    const SPAN: Value = 20 * DISC;
    let nearness = (SPAN - (a - b).abs()).max(0);
    a.max(b) + nearness * nearness / (4 * SPAN)
}

impl<K: Kernels> Worker<'_, K> {
    /// Ranks `moves` for a proof that the node is worth more than `alpha`.
    #[inline(always)]
    pub(super) fn rank_by_proof(
        &mut self,
        node: &Node,
        moves: SquareSet,
        alpha: Value,
        ranked: &mut Ranked,
    ) -> Searched<()> {
        let empties = node.board.empties().len();
        let mut has_hope = false;
        for square in moves {
            let child = self.child(node, square);
            if has_stored_children(node, Reach::full_width(empties)) {
                self.prefetch(child.board.key());
            }
            let estimate = self.estimate(&child);
            ranked.add(square, -at_a_glance(&child, estimate), estimate);
            has_hope |= -estimate >= alpha - HOPELESS;
        }
        if empties < FORESEEN_EMPTIES || !has_hope {
            return Ok(());
        }

        let close = ranked.count_within(CLOSE).min(MOST_CANDIDATES);
        if close > 1 {
            let rounds = (1 + (empties - FORESEEN_EMPTIES) / 4).min(4);
            let mut least = VAST;
            for (square, estimate) in ranked.best_first().take(close) {
                let size = self.foresee(&self.child(node, square), rounds, least)?;
                ranked.add(square, VAST - size, estimate);
                least = least.min(size);
            }
        }

        // A short proof that fails is wasted, and a selective solve tells that for a small part of it.
        for (square, estimate) in ranked.best_first() {
            let child = self.child(node, square).estimated(estimate);
            if -self.search(&child, Reach::selective(empties - 1), -alpha - 1, -alpha)? > alpha {
                ranked.add(square, 2 * VAST, estimate);
                break;
            }
        }
        Ok(())
    }

    /// The size of a proof that begins with `child`, after so many `rounds` of each reply and the answer
    /// that looks shortest. It gives up as soon as that is over `limit`.
    #[inline(always)]
    fn foresee(&mut self, child: &Node, rounds: u8, limit: Value) -> Searched<Value> {
        self.kernels.run(
            #[inline(always)]
            move || {
                if rounds == 0 || child.moves.is_empty() {
                    return Ok(at_a_glance(child, self.estimate(child)));
                }
                self.poll()?;
                let mut size = -VAST;
                for reply in child.moves {
                    let answered = self.answered(&self.child(child, reply));
                    size = together(size, self.foresee(&answered, rounds - 1, VAST)?);
                    if size > limit {
                        break;
                    }
                }
                Ok(size)
            },
        )
    }

    /// The node after the move that looks shortest to prove, or after a pass.
    #[inline(always)]
    fn answered(&mut self, node: &Node) -> Node {
        let mut shortest = None;
        for square in node.moves {
            let child = self.child(node, square);
            let estimate = self.estimate(&child);
            let size = at_a_glance(&child, estimate);
            if shortest.is_none_or(|(least, _, _)| size < least) {
                shortest = Some((size, square, estimate));
            }
        }
        match shortest {
            Some((_, square, estimate)) => self.child(node, square).estimated(estimate),
            None => Node::new(node.board.passed()),
        }
    }
}
