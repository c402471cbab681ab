//! `biteflip othello engine`

use std::io::{self, BufReader};

use anyhow::Result;
use clap::{Args, ValueEnum};

use super::threads::Threads;
use crate::engine::othello::{Level, Strength};
use crate::game_core::chance::seeded;
use crate::protocol::{Player, gtp, nboard};

/// Play for another program, over standard input and output
#[derive(Args)]
pub struct Engine {
    /// The protocol that the other program speaks
    #[arg(long)]
    protocol: Protocol,
    /// Play at a level from 1 to 10 [default: 10, or the depth that NBoard sets]
    #[arg(long, value_name = "N", conflicts_with = "depth")]
    level: Option<Level>,
    /// Search the midgame to this depth, and solve the end where that costs about as much
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=60))]
    depth: Option<u8>,
    #[command(flatten)]
    threads: Threads,
    /// Search the opening too, without the book
    #[arg(long)]
    no_book: bool,
    /// Make the same random choices as in any other run with this seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Protocol {
    Nboard,
    Gtp,
}

impl Engine {
    pub fn run(self) -> Result<()> {
        let player = Player {
            engine: self.threads.engine(),
            strength: self
                .level
                .map(Strength::Level)
                .or(self.depth.map(Strength::Depth)),
            book: !self.no_book,
            chance: seeded(self.seed.unwrap_or_else(rand::random)),
        };
        let input = BufReader::new(io::stdin());
        match self.protocol {
            Protocol::Nboard => nboard::serve(player, input, io::stdout())?,
            Protocol::Gtp => gtp::serve(player, input, io::stdout())?,
        }
        Ok(())
    }
}
