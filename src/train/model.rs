//! The evaluation in floating point, and gradient descent on it.

use std::array;

use rand::RngExt;

use super::head::{FloatHead, Heads, Vector};
use super::self_play::Example;
use crate::engine::othello::board::Board;
use crate::engine::othello::eval::{
    self, Features, MOBILITY_VIEWS, Mobility, Network, PATTERN_VIEWS, PATTERNS, ROW_SCALE, ROWS,
    VIEWS,
};
use crate::engine::othello::kernels::{self, Kernels, Portable, Task};
use crate::game_core::chance::Chance;

/// The rows that belong to a pair of views.
const LOCAL_ROWS: usize = PATTERNS + MOBILITY_VIEWS.len();

/// How many halves of rows each view adds up.
const VIEW_TERMS: usize = 2 * LOCAL_ROWS / VIEWS;

/// Errors beyond this many discs pull no harder, so that a few wild positions do not dominate.
const MOST_ERROR: f32 = 12.0;

/// Half of a row: where its weights are, and how fast they learn.
#[derive(Clone, Copy, Default)]
struct Half {
    index: u32,
    rate: f32,
}

/// The rows that judge a board.
#[derive(Clone, Copy)]
struct Selection {
    local: [usize; LOCAL_ROWS],
    counts: [usize; 2],
    phase: usize,
}

impl Selection {
    const NONE: Selection = Selection {
        local: [0; LOCAL_ROWS],
        counts: [0; 2],
        phase: 0,
    };
}

/// The weights that judge a board.
#[derive(Clone, Copy, Default)]
struct Inputs {
    views: [[Half; VIEW_TERMS]; VIEWS],
    counts: [[Half; 2]; 2],
    phase: usize,
}

/// Weights in training. A row and its mirror image share theirs.
pub struct Model {
    rows: Box<[[Half; 2]]>,
    weights: Box<[Vector]>,
    heads: Heads,
    /// For each half of each local row, its place among the terms of all views.
    places: [[usize; 2]; LOCAL_ROWS],
}

impl Model {
    /// Takes up the weights of a network. Blank ones get random heads, without which nothing moves.
    pub fn new(network: &Network, chance: &mut Chance) -> Model {
        let mut rows = eval::large_table::<[Half; 2]>(ROWS);
        let mut weights = eval::large_table::<Vector>(2 * ROWS);
        for (row, mirror) in (0..).zip(eval::mirror_rows()) {
            let indices = match mirror {
                Some(mirror) if mirror == row => [2 * row, 2 * row],
                Some(mirror) if mirror < row => [2 * mirror + 1, 2 * mirror],
                _ => [2 * row, 2 * row + 1],
            };
            rows[row as usize] = indices.map(|index| Half { index, rate: 0.0 });
            for (index, half) in indices.into_iter().zip(network.rows[row as usize].0) {
                weights[index as usize] = Vector::unscaled(half.map(i16::from), ROW_SCALE);
            }
        }
        let mut heads = network.heads.map(FloatHead::from);
        if network.heads == Network::blank().heads {
            // All phases start alike, so that a sum means the same in each.
            heads.fill(FloatHead::random(|| chance.random_range(-1.0..1.0)));
        }
        let mut filled = [0; VIEWS];
        let mut pairs = PATTERN_VIEWS.into_iter().chain(MOBILITY_VIEWS);
        let places = array::from_fn(|_| {
            pairs.next().unwrap_or_default().map(|view| {
                filled[view] += 1;
                view * VIEW_TERMS + filled[view] - 1
            })
        });
        Model {
            rows,
            weights,
            heads: Heads::new(heads),
            places,
        }
    }

    /// Gives common rows small steps, and rare ones larger steps.
    pub fn set_rates(&mut self, examples: &[Example]) {
        let mut counts = vec![0u32; self.weights.len()];
        let mut inputs = Inputs::default();
        let mut selection = Selection::NONE;
        for example in examples {
            self.select(Portable, example.board, &mut selection);
            self.locate(Portable, &selection, &mut inputs);
            for half in inputs.views.as_flattened() {
                counts[half.index as usize] += 1;
            }
            // These reach every view at once, so they take far smaller steps.
            for half in inputs.counts.as_flattened() {
                counts[half.index as usize] += 1000;
            }
        }
        for half in self.rows.as_flattened_mut() {
            let share = counts[half.index as usize] as f32 / examples.len() as f32;
            half.rate = 0.05 / (1.0 + 5000.0 * share).powf(0.4);
        }
    }

    /// Takes a step for each example. A `speed` of one is the fastest that is stable.
    pub fn learn(&mut self, examples: &[Example], speed: f32) {
        kernels::with_fastest(Descent {
            model: self,
            examples,
            speed,
        });
    }

    /// Rounds the weights to the integers that the engine uses. Any that has outgrown them is cut back
    /// here too, or the engine would see every large lead as smaller than the model does.
    pub fn round_into(&mut self, network: &mut Network) {
        for (row, halves) in network.rows.iter_mut().zip(&self.rows) {
            for (rounded, half) in row.0.iter_mut().zip(halves) {
                let weights = &mut self.weights[half.index as usize];
                weights.limit(f32::from(i8::MAX) / ROW_SCALE as f32);
                *rounded = weights.scaled(ROW_SCALE).map(|weight| weight as i8);
            }
        }
        network.heads = self.heads.rounded();
    }

    /// Finds the rows of a board, and starts to fetch where their weights are.
    #[inline(always)]
    fn select(&self, kernels: impl Kernels, board: Board, selection: &mut Selection) {
        let features = Features::of(board);
        let mobility = Mobility::new(board, kernels.moves(board), kernels.moves(board.passed()));
        for pattern in 0..PATTERNS {
            selection.local[pattern] = features.row(pattern);
        }
        selection.local[PATTERNS..].copy_from_slice(&mobility.local);
        selection.counts = mobility.counts;
        selection.phase = eval::phase(board);
        for row in selection.local {
            kernels.prefetch(&self.rows[row]);
        }
    }

    /// Finds the weights of the selected rows, and starts to fetch them.
    #[inline(always)]
    fn locate(&self, kernels: impl Kernels, selection: &Selection, inputs: &mut Inputs) {
        let terms = inputs.views.as_flattened_mut();
        for (&row, places) in selection.local.iter().zip(&self.places) {
            for (&place, &half) in places.iter().zip(&self.rows[row]) {
                kernels.prefetch(&self.weights[half.index as usize]);
                terms[place] = half;
            }
        }
        inputs.counts = selection.counts.map(|row| self.rows[row]);
        inputs.phase = selection.phase;
    }

    /// Moves the value of a board toward `target`.
    #[inline(always)]
    fn step(&mut self, inputs: &Inputs, target: f32, speed: f32) {
        let head = self.heads.get(inputs.phase);
        let mut shared = head.view_bias;
        let mut pools = head.pool_bias;
        for [first, second] in inputs.counts {
            shared.add(&self.weights[first.index as usize], 1.0);
            pools[1].add(&self.weights[second.index as usize], 1.0);
        }
        let mut views = [shared; VIEWS];
        for (view, halves) in views.iter_mut().zip(&inputs.views) {
            let mut sums = shared;
            for half in halves {
                sums.add(&self.weights[half.index as usize], 1.0);
            }
            pools[0].add(&sums, 1.0);
            pools[1].add(&sums.where_positive(&sums, &Vector::ZERO), 1.0);
            *view = sums;
        }
        let slopes = [
            pools[0].where_positive(&head.above[0], &head.below[0]),
            pools[1].where_positive(&head.above[1], &head.below[1]),
        ];
        let value = pools[0].dot(&slopes[0]) + pools[1].dot(&slopes[1]);
        let error = (target - value).clamp(-MOST_ERROR, MOST_ERROR);

        let pull = error * speed;
        let mut both_slopes = slopes[0];
        both_slopes.add(&slopes[1], 1.0);
        let mut shared_slope = Vector::ZERO;
        for (sums, halves) in views.iter().zip(&inputs.views) {
            let slope = sums.where_positive(&both_slopes, &slopes[0]);
            shared_slope.add(&slope, 1.0);
            for half in halves {
                self.weights[half.index as usize].add(&slope, half.rate * pull);
            }
        }
        for [first, second] in inputs.counts {
            self.weights[first.index as usize].add(&shared_slope, first.rate * pull);
            self.weights[second.index as usize].add(&slopes[1], second.rate * pull);
        }
        let gradient = self.heads.gradient(inputs.phase);
        gradient.view_bias.add(&shared_slope, error);
        for (pool, totals) in pools.iter().enumerate() {
            gradient.pool_bias[pool].add(&slopes[pool], error);
            gradient.above[pool].add(&totals.where_positive(totals, &Vector::ZERO), error);
            gradient.below[pool].add(&totals.where_positive(&Vector::ZERO, totals), error);
        }
    }
}

struct Descent<'a> {
    model: &'a mut Model,
    examples: &'a [Example],
    speed: f32,
}

impl Task for Descent<'_> {
    type Output = ();

    fn perform(self, kernels: impl Kernels) {
        const HEAD_BATCH: usize = 1024;
        let Descent {
            model,
            examples,
            speed,
        } = self;
        let mut selection = Selection::NONE;
        let mut inputs = [Inputs::default(); 2];
        kernels.run(
            #[inline(always)]
            || {
                // Waiting for memory takes longer than the sums, so three examples are in hand at once.
                for at in 0..examples.len() + 2 {
                    if at >= 1 {
                        model.locate(kernels, &selection, &mut inputs[(at - 1) % 2]);
                    }
                    if let Some(example) = examples.get(at) {
                        model.select(kernels, example.board, &mut selection);
                    }
                    if at >= 2 {
                        model.step(&inputs[at % 2], examples[at - 2].target, speed);
                    }
                    if at % HEAD_BATCH == HEAD_BATCH - 1 {
                        model.heads.descend(speed);
                    }
                }
            },
        );
    }
}
