//! `biteflip train play`: the engine plays itself and keeps what it thought of every position.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use indicatif::ProgressIterator;
use rand::RngExt;
use rand::seq::IteratorRandom;
use rayon::prelude::*;

use super::Weights;
use super::samples::{Sample, Sequel};
use crate::engine::othello::board::Board;
use crate::engine::othello::eval::Network;
use crate::engine::othello::search::{Limit, Memory, Reach, Search};
use crate::game_core::chance::{Chance, seeded_stream};
use crate::game_core::othello::{Position, Square};

/// Games that share a table and a generator. The file grows by a few batches at a time.
const BATCH: u64 = 100;

/// Games are solved from this many more empty squares than the depth, which costs about as much.
const SOLVED_BEYOND_DEPTH: u8 = 7;

/// How often a searched move gives way to a random one.
const SLIP_RATE: f64 = 0.06;

/// Play games against itself, and save their positions with their values
#[derive(Args)]
pub struct Play {
    /// The file of samples to write
    out: PathBuf,
    #[command(flatten)]
    weights: Weights,
    /// How many games, rounded up to hundreds
    #[arg(long)]
    games: u64,
    /// The midgame depth; the end is solved where that costs about as much
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=60))]
    depth: u8,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let network = self.weights.load()?;
        let mut file = File::create(&self.out)
            .with_context(|| format!("cannot write {}", self.out.display()))?;
        let batches: Vec<u64> = (0..self.games.div_ceil(BATCH)).collect();
        for round in batches.chunks(4 * rayon::current_num_threads()).progress() {
            let play =
                |&batch: &u64| play_batch(network, self.depth, seeded_stream(self.seed, batch));
            let samples: Vec<Sample> = round.par_iter().flat_map_iter(play).collect();
            file.write_all(
                &samples
                    .into_iter()
                    .flat_map(Sample::to_bytes)
                    .collect::<Vec<u8>>(),
            )?;
        }
        Ok(())
    }
}

/// The samples of one batch of games.
pub fn play_batch(network: &Network, depth: u8, mut chance: Chance) -> Vec<Sample> {
    let mut memory = Memory::new(1 << 19, 1);
    let mut samples = Vec::new();
    for _ in 0..BATCH {
        play_game(network, &mut memory, depth, &mut chance, &mut samples);
    }
    samples
}

/// Plays carelessly for a while, and then as well as `depth` allows. A lead is seen through to the
/// end, so that it is learnt at its true size.
fn play_game(
    network: &Network,
    memory: &mut Memory,
    depth: u8,
    chance: &mut Chance,
    samples: &mut Vec<Sample>,
) {
    let mut search = Search::new(network, memory, Limit::default());
    let mut board = careless_start(network, chance);
    let mut guess = None;
    while !board.moves().is_empty() {
        let reach = if board.empties().len() <= depth + SOLVED_BEYOND_DEPTH {
            Reach::EXACT
        } else {
            Reach::selective(depth)
        };
        let found = match guess {
            Some(_) => search.find(board, reach, guess),
            None => search.deepen(board, reach),
        };
        let Some(finding) = found else { return };
        // A search mostly meets positions that follow a bad move.
        let chosen = if chance.random_bool(SLIP_RATE) {
            board.moves().iter().choose(chance)
        } else {
            finding.best
        };
        let Some(square) = chosen else { return };
        let (next, sequel) = advance(board, square);
        guess = match sequel {
            _ if chosen != finding.best => None,
            Sequel::MovesAgain => Some(finding.value),
            _ => Some(-finding.value),
        };
        let followed = chosen == finding.best && !reach.is_exact(board);
        samples.push(Sample {
            board,
            value: finding.value,
            sequel: if followed { sequel } else { Sequel::Unrelated },
        });
        board = next;
    }
}

/// A position after up to 46 moves, some of them random and the rest chosen at a glance.
fn careless_start(network: &Network, chance: &mut Chance) -> Board {
    let opening = chance.random_range(1..=10);
    let later = if chance.random_bool(0.4) {
        0
    } else {
        chance.random_range(0..=36)
    };
    let random_share = chance.random_range(0.05..1.2f64).powi(2).min(1.0);
    let mut board = Board::from(Position::START);
    for ply in 0..opening + later {
        let moves = board.moves().iter();
        let chosen = if ply < opening || chance.random_bool(random_share) {
            moves.choose(chance)
        } else {
            moves.min_by_key(|&square| network.guess(board.play(square)))
        };
        let Some(square) = chosen else { break };
        board = advance(board, square).0;
    }
    board
}

fn advance(board: Board, square: Square) -> (Board, Sequel) {
    let next = board.play(square);
    if !next.moves().is_empty() {
        (next, Sequel::Reply)
    } else if !next.passed().moves().is_empty() {
        (next.passed(), Sequel::MovesAgain)
    } else {
        (next, Sequel::Unrelated)
    }
}
