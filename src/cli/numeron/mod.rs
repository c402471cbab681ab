//! The subcommands of `biteflip numeron`.

mod advise;
mod bench;
mod cpu_match;
mod long_job;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Tool {
    Advise(advise::Advise),
    Bench(bench::Bench),
    Match(cpu_match::Match),
}

impl Tool {
    pub fn run(self) -> Result<()> {
        match self {
            Tool::Advise(advise) => advise.run(),
            Tool::Bench(bench) => bench.run(),
            Tool::Match(cpu_match) => cpu_match.run(),
        }
    }
}
