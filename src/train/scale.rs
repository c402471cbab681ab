//! `biteflip train scale` and `offset`: make the values of searches agree with exact results.
//!
//! A search takes the best of several guesses. The leader has more good moves to be lucky with, so
//! the truth is further from zero than a search says, and learning from searches compounds that.
//! Learning from fallible games also favours White, whose last move makes a game easier to play.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::Weights;
use super::errors::least_squares;
use super::self_play::{BATCH, Example, SelfPlay};
use crate::engine::othello::board::{Board, DISC, in_discs};
use crate::engine::othello::eval::Network;
use crate::engine::othello::search::{Limit, Memory, Reach, Search};
use crate::game_core::chance::seeded;

/// Early positions cannot be solved, so the factor is not trusted to grow beyond this.
const MOST_EMPTIES: u8 = 36;

/// A head judges the leaves of searches that begin about so many moves earlier.
const USUAL_DEPTH: u8 = 8;

/// For the same reason an offset is whole up to the first of these, and fades to nothing at the second.
const FADING_EMPTIES: [f32; 2] = [16.0, 40.0];

/// Scale each head by a factor that grows with the empty squares, fitted to solved positions
#[derive(Args)]
pub struct Scale {
    #[command(flatten)]
    fit: Fit,
}

/// Add an offset to Black's heads and one to White's, fitted to solved positions
#[derive(Args)]
pub struct Offset {
    #[command(flatten)]
    fit: Fit,
}

#[derive(Args)]
struct Fit {
    /// The file of weights to write
    out: PathBuf,
    #[command(flatten)]
    weights: Weights,
    /// How many positions to solve
    #[arg(long, default_value_t = 3000)]
    positions: usize,
}

/// What a search made of a position, and what it is worth, in discs.
struct Trial {
    empties: u8,
    depth: u8,
    value: f32,
    truth: f32,
}

impl Scale {
    pub fn run(self) -> Result<()> {
        let (mut network, trials) = self.fit.trials()?;
        let point = |it: &Trial| ([it.value, it.value * f32::from(it.empties)], it.truth);
        let [base, growth] = least_squares(trials.iter().map(point));
        let factor = |empties: u8| {
            let at_root = (empties + USUAL_DEPTH).min(MOST_EMPTIES);
            (base + growth * f64::from(at_root)) as f32
        };
        scale(&mut network, factor);
        super::save(&self.fit.out, &network.to_bytes())?;
        let factors = [10, 20, 30].map(factor);
        Ok(writeln!(
            io::stdout(),
            "{factors:.3?} at 10, 20 and 30 empty squares"
        )?)
    }
}

impl Offset {
    pub fn run(self) -> Result<()> {
        let (mut network, trials) = self.fit.trials()?;
        let point = |it: &Trial| {
            let mut terms = [0.0; 2];
            terms[usize::from(it.empties - it.depth) % 2] = (-1.0f32).powi(it.depth.into());
            (terms, it.truth - it.value)
        };
        let offsets = least_squares(trials.iter().map(point));
        let [whole, none] = FADING_EMPTIES;
        for (empties, head) in network.heads.iter_mut().enumerate() {
            let share = ((none - empties as f32) / (none - whole)).clamp(0.0, 1.0);
            head.offset += (share * offsets[empties % 2] as f32 * DISC as f32) as i16;
        }
        super::save(&self.fit.out, &network.to_bytes())?;
        Ok(writeln!(
            io::stdout(),
            "{offsets:+.2?} for Black and White"
        )?)
    }
}

impl Fit {
    /// A copy of the weights, and searches of several depths with them in positions that were solved.
    fn trials(&self) -> Result<(Network, Vec<Trial>)> {
        let network = self.weights.load()?;
        let play = SelfPlay {
            network,
            depth: 4,
            hindsight: 0.0,
            close_share: 0.5,
        };
        let mut examples = play.examples((self.positions as u64).div_ceil(BATCH), 0);
        // A value near the whole board has no room to grow.
        examples.retain(|Example { board, target }| {
            (12..=22).contains(&board.empties().len()) && target.abs() < 32.0
        });
        let chosen: Vec<_> = examples.sample(&mut seeded(0), self.positions).collect();
        let trials = chosen
            .into_par_iter()
            .flat_map_iter(|example| trials(network, example.board).unwrap_or_default());
        let copy = Network::from_bytes(&network.to_bytes()).context("cannot copy weights")?;
        Ok((copy, trials.collect()))
    }
}

fn trials(network: &Network, board: Board) -> Option<Vec<Trial>> {
    let mut memory = Memory::new(8 << 20, 1);
    let mut search = Search::new(network, &mut memory, Limit::default());
    let mut value = |reach| Some(in_discs(search.deepen(board, reach)?.value));
    // The solve comes last, or the searches would find its results in the table.
    let values = (2..=USUAL_DEPTH).map(|depth| Some((depth, value(Reach::selective(depth))?)));
    let values: Vec<_> = values.collect::<Option<_>>()?;
    let (empties, truth) = (board.empties().len(), value(Reach::EXACT)?);
    let trial = |(depth, value)| Trial {
        empties,
        depth,
        value,
        truth,
    };
    Some(values.into_iter().map(trial).collect())
}

/// Multiplies the values for each number of empty squares by its factor, but makes none smaller.
/// A slope stops at 16 bits, as it does in learning. Only a few in the first ten moves come near that.
pub fn scale(network: &mut Network, factor: impl Fn(u8) -> f32) {
    for (empties, head) in (0..).zip(&mut network.heads) {
        for slope in head.above.iter_mut().chain(&mut head.below).flatten() {
            *slope = (f32::from(*slope) * factor(empties).max(1.0)).round() as i16;
        }
    }
}
