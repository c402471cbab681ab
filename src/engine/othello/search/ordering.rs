//! Guesses which moves to try first. The better the guess, the smaller the tree.

use std::hint::select_unpredictable;
use std::iter;

use super::leaves::Node;
use super::reach::Reach;
use super::tree::{Searched, Worker, has_stored_children};
use crate::engine::othello::board::{DISC, INFINITY, Value};
use crate::engine::othello::kernels::Kernels;
use crate::game_core::othello::{Square, SquareSet};

/// The moves that are left to try. The tables go by square.
#[derive(Clone)]
pub struct Ranked {
    moves: SquareSet,
    promises: [i16; 64],
    /// The estimate of the position that each move leads to.
    estimates: [i16; 64],
}

impl Ranked {
    #[inline(always)]
    pub fn new() -> Ranked {
        Ranked {
            moves: SquareSet::EMPTY,
            promises: [0; 64],
            estimates: [0; 64],
        }
    }

    /// Adds a move, or ranks it anew.
    #[inline(always)]
    pub fn add(&mut self, square: Square, promise: Value, estimate: Value) {
        self.moves = self.moves.with(square);
        self.promises[square.index() % 64] = promise as i16;
        self.estimates[square.index() % 64] = estimate as i16;
    }

    /// How many moves have at most `margin` less promise than the best.
    #[inline(always)]
    pub fn count_within(&self, margin: Value) -> usize {
        let promises = || (self.moves.iter()).map(|it| Value::from(self.promises[it.index()]));
        let least = promises().max().unwrap_or(0) - margin;
        promises().filter(|&promise| promise >= least).count()
    }

    /// The moves as they are ranked now, which may be ranked anew on the way.
    #[inline(always)]
    pub fn best_first(&self) -> impl Iterator<Item = (Square, Value)> + use<> {
        let mut rest = self.clone();
        iter::from_fn(move || rest.take_best())
    }

    /// Removes the move with the most promise. One or two are often enough, so sorting would be waste.
    #[inline(always)]
    pub fn take_best(&mut self) -> Option<(Square, Value)> {
        let (mut best, mut most) = (self.moves.iter().next()?, i16::MIN);
        for square in self.moves {
            let promise = self.promises[square.index() % 64];
            best = select_unpredictable(promise > most, square, best);
            most = most.max(promise);
        }
        self.moves = self.moves.without(best);
        Some((best, self.estimates[best.index() % 64].into()))
    }
}

/// The number of moves, with corners counted twice.
#[inline(always)]
fn freedom(moves: SquareSet) -> i32 {
    i32::from(moves.len() + (moves & SquareSet::CORNERS).len())
}

/// How deep to look at each move before ranking it.
#[inline(always)]
fn scouting_depth(depth: u8, to_the_end: bool) -> u8 {
    if to_the_end {
        depth.saturating_sub(16) / 3
    } else {
        depth.saturating_sub(9) / 3
    }
}

impl<K: Kernels> Worker<'_, K> {
    /// Ranks `moves` by their value, less a charge for each reply that they leave to be searched.
    #[inline(always)]
    pub(super) fn rank(
        &mut self,
        node: &Node,
        moves: SquareSet,
        reach: Reach,
        alpha: Value,
        ranked: &mut Ranked,
    ) -> Searched<()> {
        let to_the_end = reach.sees_the_end(node.board);
        let scouting = Reach::selective(scouting_depth(reach.depth, to_the_end));
        let charge = if to_the_end {
            240
        } else if reach.depth > 2 {
            16
        } else {
            0
        };
        let hopeless = (alpha - 10 * DISC).max(-INFINITY);
        for square in moves {
            let next = node
                .board
                .after(square, self.kernels.flips(node.board, square));
            if has_stored_children(node, reach) {
                self.prefetch(next.key());
            }
            let estimate = self.estimate_after(node, square);
            let mut promise = -estimate;
            if scouting.depth > 0 {
                let child = self.child(node, square).estimated(estimate);
                promise = -self.search(&child, scouting, -INFINITY, -hopeless)?;
            }
            if charge > 0 {
                promise -= charge * freedom(self.kernels.moves(next));
            }
            ranked.add(square, promise, estimate);
        }
        Ok(())
    }
}
