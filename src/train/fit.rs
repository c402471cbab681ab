//! `biteflip train fit`: finds the weights that best predict the samples.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use rand::seq::SliceRandom;

use super::model::Model;
use super::samples::{self, Example};
use crate::engine::othello::board::in_discs;
use crate::engine::othello::eval::Network;
use crate::engine::othello::kernels::{self, Kernels, Task};
use crate::game_core::chance::seeded;

/// Fit weights to files of samples, and report the error on positions that were held out
#[derive(Args)]
pub struct Fit {
    /// The file of weights to write
    out: PathBuf,
    /// Files of samples; the end of the last one is held out
    #[arg(required = true)]
    samples: Vec<PathBuf>,
    /// How many times to go through the samples
    #[arg(long, default_value_t = 4)]
    epochs: u32,
    /// The share of a target that comes from later searches in the same game, from 0 to 1
    #[arg(long, default_value_t = 0.7)]
    hindsight: f32,
}

impl Fit {
    pub fn run(self) -> Result<()> {
        let mut examples = Vec::new();
        for path in &self.samples {
            examples.extend(samples::examples(&samples::read(path)?, self.hindsight));
        }
        ensure!(!examples.is_empty(), "there are no samples");
        let held_out = examples.split_off(examples.len() - (examples.len() / 20).min(200_000));
        writeln!(
            io::stdout(),
            "{} positions, and {} held out",
            examples.len(),
            held_out.len()
        )?;
        let network = fit(examples, self.epochs);
        super::save(&self.out, &network.to_bytes())?;
        for fewest in (1..60).step_by(10) {
            let stage = fewest..fewest + 10;
            let in_stage = held_out
                .iter()
                .filter(|example| stage.contains(&example.board.empties().len()));
            let error = standard_error(&network, in_stage);
            writeln!(
                io::stdout(),
                "{fewest:2}-{} empty squares: error {error:.2} discs",
                fewest + 9
            )?;
        }
        Ok(())
    }
}

/// The root of the mean squared error, in discs.
pub fn standard_error<'a>(network: &Network, examples: impl Iterator<Item = &'a Example>) -> f32 {
    let miss = |&Example { board, target }| target - in_discs(network.guess(board));
    super::root_mean_square(&examples.map(miss).collect::<Vec<f32>>())
}

/// Stochastic gradient descent, at a speed that falls evenly to zero.
pub fn fit(examples: Vec<Example>, epochs: u32) -> Network {
    kernels::with_fastest(Descent { examples, epochs })
}

struct Descent {
    examples: Vec<Example>,
    epochs: u32,
}

impl Task for Descent {
    type Output = Network;

    fn perform(mut self, kernels: impl Kernels) -> Network {
        let mut chance = seeded(0);
        let mut model = Model::new(&mut chance);
        kernels.run(
            #[inline(always)]
            || model.set_paces(kernels, &self.examples),
        );
        let steps = self.examples.len() * self.epochs as usize;
        let mut steps_left = steps;
        for _ in 0..self.epochs {
            self.examples.shuffle(&mut chance);
            kernels.run(
                #[inline(always)]
                || {
                    for example in &self.examples {
                        let inputs = model.inputs(kernels, example.board);
                        model.learn(&inputs, example.target, steps_left as f32 / steps as f32);
                        steps_left -= 1;
                    }
                },
            );
        }
        model.to_network()
    }
}
