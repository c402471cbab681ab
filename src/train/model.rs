//! The evaluation in floating point, and one step of gradient descent on it.

use std::array;

use rand::RngExt;

use super::samples::Example;
use crate::engine::othello::board::Board;
use crate::engine::othello::eval::{
    self, Features, HEAD_SCALE, Head, Network, PATTERNS, PHASES, ROW_SCALE, ROWS, Row, WIDTH,
};
use crate::engine::othello::kernels::Kernels;
use crate::game_core::chance::Chance;

/// The largest weight that fits a row of the finished network.
const MOST_WEIGHT: f32 = i8::MAX as f32 / ROW_SCALE as f32;

/// Errors beyond this many discs pull no harder, so that a few wild positions do not dominate.
const MOST_ERROR: f32 = 8.0;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Vector([f32; WIDTH]);

#[derive(Clone, Copy)]
struct FloatHead {
    bias: Vector,
    above: Vector,
    below: Vector,
}

/// How fast a row learns, and how fast it forgets.
#[derive(Clone, Copy, Default)]
struct Pace {
    rate: f32,
    decay: f32,
}

/// The rows and the head that judge a board.
pub struct Inputs {
    rows: [u32; PATTERNS + 2],
    phase: usize,
}

/// Weights in training. A row and its mirror image are one.
pub struct Model {
    twins: Vec<u32>,
    rows: Vec<Vector>,
    paces: Vec<Pace>,
    heads: [FloatHead; PHASES],
}

impl Model {
    /// Rows start at zero, so a filling that is never seen says nothing. All heads start alike, so
    /// that a sum means the same in every phase.
    pub fn new(chance: &mut Chance) -> Model {
        let mut random = |size: f32| Vector(array::from_fn(|_| chance.random_range(-size..size)));
        let head = FloatHead {
            bias: random(0.5),
            above: random(0.3),
            below: random(0.3),
        };
        Model {
            twins: eval::twins(),
            rows: vec![Vector::default(); ROWS],
            paces: vec![Pace::default(); ROWS],
            heads: [head; PHASES],
        }
    }

    /// Also starts to fetch the rows.
    #[inline(always)]
    pub fn inputs(&self, kernels: impl Kernels, board: Board) -> Inputs {
        let features = Features::of(board);
        let mobility = eval::mobility_rows(kernels.moves(board), kernels.moves(board.passed()));
        let mut rows = [0; PATTERNS + 2];
        for (slot, row) in rows.iter_mut().enumerate() {
            *row = self.twins[if slot < PATTERNS {
                features.row(slot)
            } else {
                mobility[slot - PATTERNS]
            }];
            let weights = &self.rows[*row as usize].0;
            kernels.prefetch(&weights[0]);
            kernels.prefetch(&weights[WIDTH / 2]);
        }
        Inputs {
            rows,
            phase: eval::phase(board),
        }
    }

    /// Common rows take small steps. Rare ones take larger steps, but are pulled harder to zero.
    #[inline(always)]
    pub fn set_paces(&mut self, kernels: impl Kernels, examples: &[Example]) {
        const STRIDE: usize = 3;
        let mut counts = vec![0.0f32; ROWS];
        for example in examples.iter().step_by(STRIDE) {
            for row in self.inputs(kernels, example.board).rows {
                counts[row as usize] += STRIDE as f32;
            }
        }
        for (pace, count) in self.paces.iter_mut().zip(counts) {
            pace.rate = 0.025 / (1.0 + count / 1000.0).powf(0.4);
            pace.decay = 20.0 / (count + STRIDE as f32);
        }
    }

    /// The value in discs, with the sums and the slopes that gave it.
    #[inline(always)]
    fn forward(&self, inputs: &Inputs) -> (f32, Vector, Vector) {
        let head = &self.heads[inputs.phase];
        let mut sums = head.bias;
        for &row in &inputs.rows {
            let row = &self.rows[row as usize];
            for lane in 0..WIDTH {
                sums.0[lane] += row.0[lane];
            }
        }
        let mut slopes = Vector::default();
        let mut parts = [0.0; 8];
        for lane in 0..WIDTH {
            let (above, below) = (head.above.0[lane], head.below.0[lane]);
            slopes.0[lane] = if sums.0[lane] > 0.0 { above } else { below };
        }
        for lane in 0..WIDTH {
            parts[lane % 8] += slopes.0[lane] * sums.0[lane];
        }
        (parts.iter().sum(), sums, slopes)
    }

    /// Moves the value of a board toward `target`.
    #[inline(always)]
    pub fn learn(&mut self, inputs: &Inputs, target: f32, speed: f32) {
        let (value, sums, slopes) = self.forward(inputs);
        let pull = (target - value).clamp(-MOST_ERROR, MOST_ERROR) * speed;
        for &row in &inputs.rows {
            let Pace { rate, decay } = self.paces[row as usize];
            let (kept, step) = (1.0 - rate * decay * speed, rate * pull);
            let row = &mut self.rows[row as usize];
            for lane in 0..WIDTH {
                row.0[lane] =
                    (row.0[lane] * kept + step * slopes.0[lane]).clamp(-MOST_WEIGHT, MOST_WEIGHT);
            }
        }
        let head = &mut self.heads[inputs.phase];
        let (bias_step, slope_step) = (pull * 1e-3, pull * 7e-5);
        for lane in 0..WIDTH {
            head.bias.0[lane] += bias_step * slopes.0[lane];
            head.above.0[lane] += slope_step * sums.0[lane].max(0.0);
            head.below.0[lane] += slope_step * sums.0[lane].min(0.0);
        }
    }

    /// Rounds the weights to the integers that the engine uses.
    pub fn to_network(&self) -> Network {
        let scaled =
            |vector: Vector, scale: i32| vector.0.map(|weight| (weight * scale as f32).round());
        let mut network = Network::blank();
        for (row, &twin) in network.rows.iter_mut().zip(&self.twins) {
            *row = Row::new(scaled(self.rows[twin as usize], ROW_SCALE).map(|weight| weight as i8));
        }
        let short = |vector, scale| scaled(vector, scale).map(|weight| weight as i16);
        network.heads = self.heads.map(|head| Head {
            bias: short(head.bias, ROW_SCALE),
            above: short(head.above, HEAD_SCALE),
            below: short(head.below, HEAD_SCALE),
        });
        network
    }
}
