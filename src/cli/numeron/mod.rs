//! The subcommands of `biteflip numeron`.

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub enum Tool {}

impl Tool {
    pub fn run(self) -> Result<()> {
        match self {}
    }
}
