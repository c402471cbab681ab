//! `biteflip train openings`: random eight-move openings that leave the game even.

use std::collections::{BTreeSet, HashSet};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use indicatif::ProgressBar;
use rand::seq::IteratorRandom;

use super::Weights;
use crate::engine::othello::board::{Board, DISC};
use crate::engine::othello::search::{Limit, Memory, Reach, Search};
use crate::game_core::chance::{Chance, seeded};
use crate::game_core::othello::{Game, Square};
use crate::notation::othello::transcript;

const MOVES: usize = 8;

/// Draw random openings, and keep those that a search finds within a disc and a half of even
#[derive(Args)]
pub struct Openings {
    /// The list to write
    out: PathBuf,
    #[command(flatten)]
    weights: Weights,
    /// How many openings to keep
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u16).range(1..=4000))]
    count: u16,
    #[arg(long, default_value_t = 12, value_parser = clap::value_parser!(u8).range(1..=40))]
    depth: u8,
}

impl Openings {
    pub fn run(self) -> Result<()> {
        let network = self.weights.load()?;
        let mut memory = Memory::new(16 << 20, 1);
        let mut chance = seeded(0);
        let progress = ProgressBar::new(self.count.into());
        let (mut seen, mut kept) = (HashSet::new(), BTreeSet::new());
        // There are only so many openings, so the draws are limited too.
        for game in (0..1_000_000).filter_map(|_| random_opening(&mut chance)) {
            let mut search = Search::new(network, &mut memory, Limit::default());
            if seen.insert(game.position().canonical().0)
                && is_even(&mut search, game.position().into(), self.depth)
            {
                kept.insert(transcript::squares(&game) + "\n");
                progress.inc(1);
            }
            if kept.len() == usize::from(self.count) {
                break;
            }
        }
        super::save(&self.out, kept.into_iter().collect::<String>().as_bytes())
    }
}

/// Begins with f5, as lists of openings do. `None` if a side gets stuck.
fn random_opening(chance: &mut Chance) -> Option<Game> {
    let mut game = Game::default();
    game.place(Square::new(5, 4)?).ok()?;
    for _ in 1..MOVES {
        game.place(game.position().legal_moves().iter().choose(chance)?)
            .ok()?;
    }
    (!game.position().legal_moves().is_empty()).then_some(game)
}

fn is_even(search: &mut Search, board: Board, depth: u8) -> bool {
    let goal = Reach::selective(depth);
    let finding = search.deepen_while(board, goal, |step| step.value.abs() <= 5 * DISC / 2);
    finding.is_some_and(|finding| finding.value.abs() <= 3 * DISC / 2)
}
