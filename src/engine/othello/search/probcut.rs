//! Multi-ProbCut: drops a line when a shallow search makes it all but sure how a deep one would end.

use std::array;
use std::sync::LazyLock;

use super::leaves::Node;
use super::reach::Reach;
use super::tree::{Searched, Worker};
use crate::engine::othello::board::{DISC, Value};
use crate::engine::othello::kernels::Kernels;

/// The weight of each of the [`error_terms`], as `biteflip train errors` prints them.
const ERROR_MODEL: [f32; 6] = [1.329, -0.330, -0.271, -0.169, 0.248, 0.208];

/// Up to this depth, the evaluation alone may drop a line. It needs twice the margin: with
/// less, values drift toward the bound that was asked about.
const MOST_DEPTH_UNSEARCHED: u8 = 4;

/// Beyond a lead of so many discs, errors grow no more.
const MOST_LEAD: u8 = 32;

/// What the logarithm of a shallow search's standard error, in discs, depends on. `lead` is how many
/// discs either side is ahead.
pub fn error_terms(empties: u8, shallow: u8, deep: u8, lead: u8) -> [f32; 6] {
    let stage = f32::from(empties) / 30.0;
    let log = |plies: u8| f32::from(plies).ln_1p();
    let lopsided = f32::from(lead.min(MOST_LEAD)) / f32::from(MOST_LEAD);
    [
        1.0,
        stage,
        stage * stage,
        log(shallow),
        log(deep - shallow),
        lopsided * stage,
    ]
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

/// The standard errors of the evaluation and of the shallow search.
pub struct Errors {
    /// In an even game, by empty squares and depth.
    even: [[[i16; 2]; 65]; 65],
    /// How many hundredths of that they are with a lead, by empty squares and the lead in discs.
    growth: [[i16; MOST_LEAD as usize + 1]; 65],
}

impl Errors {
    pub fn fitted() -> &'static Errors {
        static ERRORS: LazyLock<Errors> = LazyLock::new(|| Errors {
            even: array::from_fn(|empties| {
                array::from_fn(|deep| {
                    let (empties, deep) = (empties as u8, deep as u8);
                    let errors =
                        [0, shallow_depth(deep)].map(|shallow| error(empties, shallow, deep, 0));
                    errors.map(|discs| (discs * DISC as f32) as i16)
                })
            }),
            growth: array::from_fn(|empties| {
                let error = |lead| error(empties as u8, 0, 0, lead);
                array::from_fn(|lead| (100.0 * error(lead as u8) / error(0)) as i16)
            }),
        });
        &ERRORS
    }

    /// The margins that a cut at `bound` needs, without and with the shallow search.
    #[inline(always)]
    fn margins(&self, empties: u8, depth: u8, bound: Value, tenths: i32) -> (Value, Value) {
        let empties = usize::from(empties);
        let lead = (bound / DISC).unsigned_abs().min(MOST_LEAD.into());
        let thousandths = Value::from(self.growth[empties][lead as usize]) * tenths;
        let [unsearched, searched] = self.even[empties][usize::from(depth)];
        (
            Value::from(unsearched) * thousandths / 1000,
            Value::from(searched) * thousandths / 1000,
        )
    }
}

fn error(empties: u8, shallow: u8, deep: u8, lead: u8) -> f32 {
    let terms = error_terms(empties, shallow, deep, lead)
        .into_iter()
        .zip(ERROR_MODEL);
    terms.map(|(term, weight)| term * weight).sum::<f32>().exp()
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
        let empties = node.board.empties().len();
        let (unsearched, margin) = self.errors.margins(empties, reach.depth, middle, tenths);
        let lead = self.estimate(node) - middle;
        if reach.depth <= MOST_DEPTH_UNSEARCHED && lead.abs() > 2 * unsearched {
            return Ok(Some(if lead > 0 { high } else { low }));
        }

        let shallow = Reach::selective(shallow_depth(reach.depth));
        let (floor, ceiling) = (middle - margin, middle + margin);
        if shallow.depth == 0 {
            return Ok(None);
        }
        // The shallow search rarely clears its margin unless the evaluation comes near it.
        let worth_asking = margin * 4 / 10;
        if lead > worth_asking
            && ceiling < 64 * DISC
            && self.search(node, shallow, ceiling - 1, ceiling)? >= ceiling
        {
            return Ok(Some(high));
        }
        if -lead > worth_asking
            && floor > -64 * DISC
            && self.search(node, shallow, floor, floor + 1)? <= floor
        {
            return Ok(Some(low));
        }
        Ok(None)
    }
}
