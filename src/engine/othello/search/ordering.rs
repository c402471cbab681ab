//! Guesses which moves to try first. The better the guess, the smaller the tree.

use arrayvec::ArrayVec;

use super::leaves::Node;
use super::reach::Reach;
use super::tree::{Searched, Worker};
use crate::engine::othello::board::{DISC, INFINITY, Value};
use crate::engine::othello::kernels::Kernels;
use crate::game_core::othello::{Square, SquareSet};

/// Moves by their promise, each with the estimate of the position that it leads to.
pub type Ranked = ArrayVec<(i32, (Square, Value)), 64>;

/// Removes the option with the most promise. One or two are often enough, so sorting would be waste.
#[inline(always)]
pub fn take_best<T, const N: usize>(options: &mut ArrayVec<(i32, T), N>) -> Option<T> {
    let (mut best, mut most) = (0, options.first()?.0);
    for (index, &(promise, _)) in options.iter().enumerate().skip(1) {
        if promise > most {
            (best, most) = (index, promise);
        }
    }
    Some(options.swap_remove(best).1)
}

/// The number of moves, with corners counted twice.
#[inline(always)]
pub fn freedom(moves: SquareSet) -> i32 {
    i32::from(moves.len() + (moves & SquareSet::CORNERS).len())
}

/// How deep to look at each move before ranking it.
#[inline(always)]
fn scouting_depth(depth: u8, to_the_end: bool) -> u8 {
    if to_the_end {
        depth.saturating_sub(16) / 3
    } else {
        depth.saturating_sub(7) / 3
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
            160
        } else if reach.depth > 2 {
            16
        } else {
            0
        };
        let hopeless = (alpha - 10 * DISC).max(-INFINITY);
        for square in moves {
            let mut child = self.child(node, square);
            let estimate = self.estimate(&child);
            child.estimate = Some(estimate);
            let value = match scouting.depth {
                0 => -estimate,
                _ => -self.search(&child, scouting, -INFINITY, -hopeless)?,
            };
            ranked.push((value - charge * freedom(child.moves), (square, estimate)));
        }
        Ok(())
    }
}
