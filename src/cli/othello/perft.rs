//! `biteflip othello perft`

use std::io::{self, Write};

use anyhow::Result;
use clap::Args;

use crate::game_core::othello::Position;

/// Count the lines of play from the start, as a test of the rules
#[derive(Args)]
pub struct Perft {
    /// How many plies deep; a pass counts as one
    depth: u8,
}

impl Perft {
    pub fn run(self) -> Result<()> {
        Ok(writeln!(
            io::stdout(),
            "{}",
            Position::START.perft(self.depth)
        )?)
    }
}
