//! The subcommands of `biteflip othello`.

mod perft;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Tool {
    Perft(perft::Perft),
}

impl Tool {
    pub fn run(self) -> Result<()> {
        match self {
            Tool::Perft(perft) => perft.run(),
        }
    }
}
