//! The subcommands of `biteflip numeron`.

mod advise;
mod bench;
mod cpu_match;
mod item_rule;
mod long_job;
mod play;
mod puzzle;

use anyhow::Result;
use clap::{Args, Subcommand};

pub use play::RuleOptions;

use super::{Frontend, bad_usage};

/// Play Numer0n, or ask its solver
#[derive(Args)]
pub struct Numeron {
    #[command(flatten)]
    play: play::Play,
    #[command(subcommand)]
    tool: Option<Tool>,
}

impl Numeron {
    pub fn run(self, frontend: &Frontend) -> Result<()> {
        match self.tool {
            None => self.play.run(frontend),
            Some(tool) if self.play == play::Play::default() => tool.run(),
            Some(_) => bad_usage("a subcommand's options go after its name"),
        }
    }
}

#[derive(Subcommand)]
enum Tool {
    Advise(advise::Advise),
    Bench(bench::Bench),
    Match(cpu_match::Match),
    Puzzle(puzzle::Puzzle),
}

impl Tool {
    fn run(self) -> Result<()> {
        match self {
            Tool::Advise(advise) => advise.run(),
            Tool::Bench(bench) => bench.run(),
            Tool::Match(cpu_match) => cpu_match.run(),
            Tool::Puzzle(puzzle) => puzzle.run(),
        }
    }
}
