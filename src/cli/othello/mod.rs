//! The subcommands of `biteflip othello`.

mod convert;
mod perft;
mod replay;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Tool {
    Replay(replay::Replay),
    Convert(convert::Convert),
    Perft(perft::Perft),
}

impl Tool {
    pub fn run(self) -> Result<()> {
        match self {
            Tool::Replay(replay) => replay.run(),
            Tool::Convert(convert) => convert.run(),
            Tool::Perft(perft) => perft.run(),
        }
    }
}
