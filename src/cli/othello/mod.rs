//! The subcommands of `biteflip othello`.

mod convert;
mod engine;
mod perft;
mod play;
mod puzzles;
mod replay;
mod review;
mod solve;
mod threads;

use anyhow::Result;
use clap::{Args, Subcommand};

pub use play::RuleOptions;

use super::{Frontend, bad_usage};

/// Play Othello, or work with games and positions
#[derive(Args)]
pub struct Othello {
    #[command(flatten)]
    play: play::Play,
    #[command(subcommand)]
    tool: Option<Tool>,
}

impl Othello {
    pub fn run(self, frontend: &Frontend) -> Result<()> {
        match self.tool {
            None => self.play.run(frontend),
            Some(tool) if self.play == play::Play::default() => tool.run(frontend),
            Some(_) => bad_usage("a subcommand's options go after its name"),
        }
    }
}

#[derive(Subcommand)]
enum Tool {
    Replay(replay::Replay),
    Convert(convert::Convert),
    Review(review::Review),
    Solve(solve::Solve),
    Puzzles(puzzles::Puzzles),
    Perft(perft::Perft),
    Engine(engine::Engine),
}

impl Tool {
    fn run(self, frontend: &Frontend) -> Result<()> {
        match self {
            Tool::Puzzles(puzzles) => puzzles.run(frontend),
            Tool::Replay(replay) => replay.run(),
            Tool::Convert(convert) => convert.run(),
            Tool::Review(review) => review.run(),
            Tool::Solve(solve) => solve.run(),
            Tool::Perft(perft) => perft.run(),
            Tool::Engine(engine) => engine.run(),
        }
    }
}
