//! The subcommands of `biteflip othello`.

mod convert;
mod engine;
mod perft;
mod replay;
mod review;
mod solve;
mod threads;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Tool {
    Replay(replay::Replay),
    Convert(convert::Convert),
    Review(review::Review),
    Solve(solve::Solve),
    Perft(perft::Perft),
    Engine(engine::Engine),
}

impl Tool {
    pub fn run(self) -> Result<()> {
        match self {
            Tool::Replay(replay) => replay.run(),
            Tool::Convert(convert) => convert.run(),
            Tool::Review(review) => review.run(),
            Tool::Solve(solve) => solve.run(),
            Tool::Perft(perft) => perft.run(),
            Tool::Engine(engine) => engine.run(),
        }
    }
}
