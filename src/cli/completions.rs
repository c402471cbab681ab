//! `biteflip completions`

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

use super::Cli;

const EXAMPLES: &str = "\
Examples:
  biteflip completions bash > ~/.local/share/bash-completion/completions/biteflip
  biteflip completions zsh > ~/.zfunc/_biteflip
  biteflip completions fish > ~/.config/fish/completions/biteflip.fish";

/// Print a script that makes a shell complete biteflip's commands
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Completions {
    /// The shell that will read it
    #[arg(ignore_case = true)]
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<()> {
        // The generator panics when a write fails, so it does not get the pipe itself.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "biteflip", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
