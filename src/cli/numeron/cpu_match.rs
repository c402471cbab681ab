//! `biteflip numeron match`

use std::io::{self, Write};
use std::num::NonZeroU32;

use anyhow::{Context, Result};
use clap::Args;
use serde::Serialize;

use super::long_job::{progress_bar, threads};
use crate::cli::print_json;
use crate::engine::numeron::{Contender, Tally, play_contest};
use crate::game_core::numeron::{BestOf, Length, Rules};

/// The margin of error comes from the games' own spread, which fewer than this do not show.
const FEWEST_FOR_A_MARGIN: u32 = 30;

/// Play two CPU levels against each other, under the default rules of a duel or a match
#[derive(Args)]
pub struct Match {
    /// One player: easy, normal, hard, master, or spendthrift (a master who saves no item)
    #[arg(long, value_name = "LEVEL")]
    a: Contender,
    /// The other player
    #[arg(long, value_name = "LEVEL")]
    b: Contender,
    /// How many games; the players take turns to go first
    #[arg(long, value_name = "N", default_value = "1000")]
    games: NonZeroU32,
    /// Each game is a match of so many duels
    #[arg(long, value_name = "N")]
    best_of: Option<BestOf>,
    /// How many digits a secret has, 1 to 10
    #[arg(long, value_name = "N", default_value_t = Length::DEFAULT)]
    digits: Length,
    /// The same seed plays the same games [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    tally: Tally,
    seed: u64,
}

impl Match {
    pub fn run(self) -> Result<()> {
        // A drawn seed is short enough to type, and for any JSON reader to hold exactly.
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let tally = self.play(seed)?;
        if self.json {
            return print_json(&Report { tally, seed });
        }
        let Match { a, b, .. } = self;
        let margin = (self.games.get() >= FEWEST_FOR_A_MARGIN)
            .then(|| format!(", give or take {:.1}", 100.0 * tally.margin()));
        Ok(writeln!(
            io::stdout(),
            "A ({a}) won {}, B ({b}) won {}, and {} were drawn.\n\
             A scores {:.1}%{}. The side that called first won {}. The seed was {seed}.",
            tally.a,
            tally.b,
            tally.draws,
            100.0 * tally.score(),
            margin.unwrap_or_default(),
            tally.first
        )?)
    }

    fn play(&self, seed: u64) -> Result<Tally> {
        let (length, games) = (self.digits, self.games.get());
        let rules = (self.best_of).map_or(Rules::duel(length), |it| Rules::match_of(it, length));
        let bar = progress_bar(games, "games");
        let progress = || bar.inc(1);
        play_contest(
            [self.a, self.b],
            rules,
            games,
            seed,
            threads(None),
            &progress,
        )
        .context("a CPU broke the rules")
    }
}
