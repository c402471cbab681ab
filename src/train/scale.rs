//! `biteflip train scale`: makes the values of searches as large as the exact results.
//!
//! A search takes the best of several guesses. The leader has more good moves to be lucky with, so
//! the truth is further from zero than a search says, and learning from searches compounds that.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::Weights;
use super::errors::least_squares;
use super::self_play::{BATCH, Example, SelfPlay};
use crate::engine::othello::board::{Board, in_discs};
use crate::engine::othello::eval::Network;
use crate::engine::othello::search::{Limit, Memory, Reach, Search};
use crate::game_core::chance::seeded;

/// Early positions cannot be solved, so the factor is not trusted to grow beyond this.
const MOST_EMPTIES: u8 = 36;

/// A head judges the leaves of searches that begin about so many moves earlier.
const USUAL_DEPTH: u8 = 8;

/// Scale each head by a factor that grows with the empty squares, fitted to solved positions
#[derive(Args)]
pub struct Scale {
    /// The file of weights to write
    out: PathBuf,
    #[command(flatten)]
    weights: Weights,
    /// How many positions to solve
    #[arg(long, default_value_t = 3000)]
    positions: usize,
}

impl Scale {
    pub fn run(self) -> Result<()> {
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
        let points: Vec<_> = chosen
            .into_par_iter()
            .flat_map_iter(|example| points(network, example.board).unwrap_or_default())
            .collect();
        let [base, growth] = least_squares(points.into_iter());
        let factor = |empties: u8| {
            let at_root = (empties + USUAL_DEPTH).min(MOST_EMPTIES);
            (base + growth * f64::from(at_root)) as f32
        };
        let mut scaled = Network::from_bytes(&network.to_bytes()).context("cannot copy weights")?;
        scale(&mut scaled, factor)?;
        super::save(&self.out, &scaled.to_bytes())?;
        let factors = [10, 20, 30].map(factor);
        Ok(writeln!(
            io::stdout(),
            "{factors:.3?} at 10, 20 and 30 empty squares"
        )?)
    }
}

/// For searches of several depths: the value, that times the empty squares, and the truth.
fn points(network: &Network, board: Board) -> Option<Vec<([f32; 2], f32)>> {
    let mut memory = Memory::new(8 << 20, 1);
    let mut search = Search::new(network, &mut memory, Limit::default());
    let mut value = |reach| Some(in_discs(search.deepen(board, reach)?.value));
    let terms = (2..=USUAL_DEPTH).map(|depth| {
        let value = value(Reach::selective(depth))?;
        Some([value, value * f32::from(board.empties().len())])
    });
    let terms: Vec<[f32; 2]> = terms.collect::<Option<_>>()?;
    let truth = value(Reach::EXACT)?;
    Some(terms.into_iter().map(|terms| (terms, truth)).collect())
}

/// Multiplies the values for each number of empty squares by its factor, but makes none smaller.
pub fn scale(network: &mut Network, factor: impl Fn(u8) -> f32) -> Result<()> {
    for (empties, head) in (0..).zip(&mut network.heads) {
        for slope in head.above.iter_mut().chain(&mut head.below).flatten() {
            let scaled = (f32::from(*slope) * factor(empties).max(1.0)).round() as i32;
            *slope = scaled.try_into().context("a slope has outgrown 16 bits")?;
        }
    }
    Ok(())
}
