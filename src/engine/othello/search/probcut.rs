//! Multi-ProbCut: drops a line when a shallow search makes it all but sure how a deep one would end.

use std::sync::LazyLock;

use super::leaves::Node;
use super::reach::Reach;
use super::tree::{Searched, Worker};
use crate::engine::othello::board::{DISC, Value};
use crate::engine::othello::kernels::Kernels;

/// The weight of each of the [`error_terms`], as `biteflip train errors` prints them.
const ERROR_MODEL: [f32; 5] = [-0.145, 1.317, -0.950, -0.102, 0.576];

/// Up to this depth, the evaluation alone may drop a line.
const MOST_DEPTH_UNSEARCHED: u8 = 4;

/// What the logarithm of a shallow search's standard error, in discs, depends on.
pub fn error_terms(empties: u8, shallow: u8, deep: u8) -> [f32; 5] {
    let stage = f32::from(empties) / 30.0;
    let log = |plies: u8| f32::from(plies).ln_1p();
    [1.0, stage, stage * stage, log(shallow), log(deep - shallow)]
}

/// The depth that stands in for a deeper one. It has the same parity, because the side that moves
/// last in a search always looks a little better than it is.
#[inline(always)]
pub fn shallow_depth(deep: u8) -> u8 {
    match deep {
        0..=2 => 0,
        3..=5 => 2 - deep % 2,
        _ => deep / 5 * 2 + deep % 2,
    }
}

/// By empty squares and depth, the standard errors of the evaluation and of the shallow search.
pub struct Errors([[[i16; 2]; 65]; 65]);

impl Errors {
    pub fn fitted() -> &'static Errors {
        static ERRORS: LazyLock<Errors> = LazyLock::new(|| {
            let mut errors = [[[0; 2]; 65]; 65];
            for (empties, by_depth) in (0..).zip(&mut errors) {
                for (deep, pair) in (0..=empties).zip(by_depth) {
                    *pair = [0, shallow_depth(deep)].map(|shallow| error(empties, shallow, deep));
                }
            }
            Errors(errors)
        });
        &ERRORS
    }
}

fn error(empties: u8, shallow: u8, deep: u8) -> i16 {
    let terms = error_terms(empties, shallow, deep)
        .into_iter()
        .zip(ERROR_MODEL);
    let log: f32 = terms.map(|(term, weight)| term * weight).sum();
    (log.exp() * DISC as f32) as i16
}

impl<K: Kernels> Worker<'_, K> {
    /// The likely result of a search for whether the node is worth more than `alpha`, if there is one.
    #[inline(always)]
    pub(super) fn probcut(
        &mut self,
        node: &Node,
        reach: Reach,
        alpha: Value,
    ) -> Searched<Option<Value>> {
        let Some(tenths) = reach.confidence.margin() else {
            return Ok(None);
        };
        // Final margins are even, so at the end there is a gap between failing low and high.
        let (low, high) = if reach.sees_the_end(node.board) {
            let low = alpha - alpha.rem_euclid(2 * DISC);
            (low, low + 2 * DISC)
        } else {
            (alpha, alpha + 1)
        };
        let middle = (low + high) / 2;
        let [unsearched, searched] =
            self.errors.0[usize::from(node.board.empties().len())][usize::from(reach.depth)];
        let lead = self.estimate(node) - middle;
        let margin = Value::from(unsearched) * tenths / 10;
        if reach.depth <= MOST_DEPTH_UNSEARCHED && lead.abs() > margin * 12 / 10 {
            return Ok(Some(if lead > 0 { high } else { low }));
        }

        let shallow = Reach::selective(shallow_depth(reach.depth));
        let margin = Value::from(searched) * tenths / 10;
        let (floor, ceiling) = (middle - margin, middle + margin);
        if shallow.depth == 0 {
            return Ok(None);
        }
        if lead > 0
            && ceiling < 64 * DISC
            && self.search(node, shallow, ceiling - 1, ceiling)? >= ceiling
        {
            return Ok(Some(high));
        }
        if lead < 0 && floor > -64 * DISC && self.search(node, shallow, floor, floor + 1)? <= floor
        {
            return Ok(Some(low));
        }
        Ok(None)
    }
}
