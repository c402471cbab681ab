//! `biteflip train learn`: plays a few games, learns from them, and plays on with the better weights.

use std::collections::VecDeque;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::Weights;
use super::model::Model;
use super::self_play::{BATCH, Example, SelfPlay};
use crate::engine::othello::board::in_discs;
use crate::engine::othello::eval::Network;
use crate::game_core::chance::seeded;

/// How many batches of games are played with the same weights.
const ROUND: u64 = 25;

/// The most positions that are kept to be learnt again.
const MOST_KEPT: usize = 16_000_000;

/// Improve weights by self-play, and report their error on new games as it goes
#[derive(Args)]
pub struct Learn {
    /// The file of weights to write, at each report
    out: PathBuf,
    #[command(flatten)]
    weights: Weights,
    #[command(flatten)]
    plan: Plan,
}

/// How to play and how to learn.
#[derive(Args, Clone, Copy)]
pub struct Plan {
    /// How many games, rounded up to hundreds
    #[arg(long)]
    pub games: u64,
    /// The midgame depth; the end is solved where that costs about as much
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=20))]
    pub depth: u8,
    /// The share of a target that comes from later searches in the same game, from 0 to 1
    #[arg(long, default_value_t = 0.6)]
    pub hindsight: f32,
    /// The share of the games in which the leader errs, which keeps them close
    #[arg(long, default_value_t = 0.0)]
    pub close_share: f64,
    /// How many older positions are learnt again for each new one
    #[arg(long, default_value_t = 1)]
    pub repeats: usize,
    /// The size of the first steps, up to 1
    #[arg(long, default_value_t = 1.0)]
    pub first_speed: f32,
    /// The size of the last steps
    #[arg(long, default_value_t = 0.0)]
    pub last_speed: f32,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

impl Learn {
    pub fn run(self) -> Result<()> {
        self.plan
            .follow(self.weights.load()?, |games, network, unseen| {
                super::save(&self.out, &network.to_bytes())?;
                let errors = (1..60).step_by(10).map(|fewest| {
                    let stage = fewest..fewest + 10;
                    let in_stage =
                        |example: &&Example| stage.contains(&example.board.empties().len());
                    standard_error(network, unseen.iter().filter(in_stage))
                });
                let errors: Vec<f32> = errors.collect();
                let text = format!("{games} games: {errors:.2?} discs, by tens of empty squares");
                Ok(writeln!(io::stdout(), "{text}")?)
            })
    }
}

impl Plan {
    /// Now and then, and at the end, `report` gets the games so far, the weights, and new positions.
    pub fn follow(
        self,
        start: &Network,
        mut report: impl FnMut(u64, &Network, &[Example]) -> Result<()>,
    ) -> Result<()> {
        let mut chance = seeded(self.seed);
        let mut model = Model::new(start, &mut chance);
        let mut network = Network::blank();
        model.round_into(&mut network);
        let mut kept = VecDeque::new();
        let batches = self.games.div_ceil(BATCH);
        for done in (0..batches).step_by(ROUND as usize) {
            let round = ROUND.min(batches - done);
            let mut examples = self.play(&network).examples(round, chance.random());
            if done == 0 {
                model.set_rates(&examples);
            } else if done % (40 * ROUND) == 0 {
                report(done * BATCH, &network, &examples)?;
            }
            // Older targets came from worse weights, so they give way to new ones from the start.
            let fresh = examples.len();
            kept.extend(&examples);
            kept.drain(..(fresh / 2).max(kept.len().saturating_sub(MOST_KEPT)));
            let older = (0..self.repeats * fresh).map(|_| kept[chance.random_range(..kept.len())]);
            examples.extend::<Vec<Example>>(older.collect());
            examples.shuffle(&mut chance);
            let progress = done as f32 / batches as f32;
            let speed = self.first_speed + progress * (self.last_speed - self.first_speed);
            model.learn(&examples, speed);
            model.round_into(&mut network);
        }
        let unseen = self.play(&network).examples(5, chance.random());
        report(batches * BATCH, &network, &unseen)
    }

    fn play(self, network: &Network) -> SelfPlay<'_> {
        SelfPlay {
            network,
            depth: self.depth,
            hindsight: self.hindsight,
            close_share: self.close_share,
        }
    }
}

/// The root of the mean squared error, in discs.
pub fn standard_error<'a>(network: &Network, examples: impl Iterator<Item = &'a Example>) -> f32 {
    let miss = |&Example { board, target }| target - in_discs(network.guess(board));
    super::root_mean_square(&examples.map(miss).collect::<Vec<f32>>())
}
