//! `biteflip train errors`: measures how far shallow searches miss deep ones, for ProbCut.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use indicatif::ProgressIterator;
use rand::seq::IndexedRandom;

use super::Weights;
use super::self_play::{BATCH, SelfPlay};
use crate::engine::othello::board::{Board, DISC, Value, in_discs};
use crate::engine::othello::search::{
    Confidence, Limit, Memory, Reach, Search, error_terms, shallow_depth,
};
use crate::game_core::chance::seeded;

const DEEPEST_MIDGAME: u8 = 10;
const DEEPEST_SOLVE: u8 = 18;

/// Positions are grouped by so many empty squares, to have enough of them in a group.
const STAGE: u8 = 4;

/// They are also grouped by the size of the lead, in steps of so many discs.
const LEAD_STEP: u8 = 12;

/// Fit the model of the search's own errors, and print its weights
#[derive(Args)]
pub struct Errors {
    #[command(flatten)]
    weights: Weights,
    #[arg(long, default_value_t = 1000)]
    positions: usize,
}

impl Errors {
    pub fn run(self) -> Result<()> {
        let network = self.weights.load()?;
        let mut samples = SelfPlay {
            network,
            depth: 2,
            hindsight: 0.0,
            close_share: 0.6,
        }
        .examples((self.positions as u64).div_ceil(BATCH), 0);
        samples.retain(|sample| sample.board.empties().len() >= 3 * STAGE);
        // A decided game has no error, and the search cuts nothing there.
        samples.retain(|sample| sample.target.abs() < 36.0);
        let mut misses: BTreeMap<(u8, u8, u8, u8), Vec<f32>> = BTreeMap::new();
        for sample in samples.sample(&mut seeded(0), self.positions).progress() {
            let mut memory = Memory::new(1 << 20, 1);
            let values = values_by_depth(
                &mut Search::new(network, &mut memory, Limit::default()),
                sample.board,
            );
            let stage = sample.board.empties().len() / STAGE * STAGE + STAGE / 2;
            for (&deep, &truth) in values.range(1..) {
                for shallow in [0, shallow_depth(deep)] {
                    let Some(&guess) = values.get(&shallow) else {
                        continue;
                    };
                    let lead = (guess.abs() / DISC) as u8 / LEAD_STEP * LEAD_STEP + LEAD_STEP / 2;
                    let group = misses.entry((stage, shallow, deep, lead)).or_default();
                    group.push(in_discs(truth - guess));
                }
            }
        }
        let groups = misses.iter().filter(|(_, misses)| misses.len() >= 10);
        let points = groups.map(|(&(stage, shallow, deep, lead), misses)| {
            (
                error_terms(stage, shallow, deep, lead),
                super::root_mean_square(misses).ln(),
            )
        });
        Ok(writeln!(io::stdout(), "{:.3?}", least_squares(points))?)
    }
}

fn values_by_depth(search: &mut Search, board: Board) -> BTreeMap<u8, Value> {
    let empties = board.empties().len();
    let solve = (empties <= DEEPEST_SOLVE).then_some(Reach::full_width(empties));
    let midgame = (0..=DEEPEST_MIDGAME).map(|depth| Reach {
        depth,
        confidence: Confidence::High,
    });
    let mut guess = None;
    let value = |reach: Reach| {
        guess = Some(search.find(board, reach, guess)?.value);
        Some((reach.depth, guess?))
    };
    midgame.chain(solve).filter_map(value).collect()
}

/// The weights that best turn each point's terms into its value, by Gauss-Jordan elimination.
pub fn least_squares<const N: usize>(points: impl Iterator<Item = ([f32; N], f32)>) -> [f64; N] {
    let mut equations = [([0.0f64; N], 0.0f64); N];
    for (terms, value) in points {
        for ((left, right), own) in equations.iter_mut().zip(terms) {
            left.iter_mut()
                .zip(terms)
                .for_each(|(cell, other)| *cell += f64::from(own * other));
            *right += f64::from(own * value);
        }
    }
    for pivot in 0..N {
        let (pivot_left, pivot_right) = equations[pivot];
        for (_, (left, right)) in equations
            .iter_mut()
            .enumerate()
            .filter(|&(row, _)| row != pivot)
        {
            let factor = left[pivot] / pivot_left[pivot];
            left.iter_mut()
                .zip(pivot_left)
                .for_each(|(cell, above)| *cell -= factor * above);
            *right -= factor * pivot_right;
        }
    }
    std::array::from_fn(|row| equations[row].1 / equations[row].0[row])
}
