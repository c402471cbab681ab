//! `biteflip join`

use anyhow::Result;
use clap::Args;

use super::Frontend;
use crate::session::remote::{Address, JoinCode};
use crate::ui::screens::remote::Joining;

const EXAMPLES: &str = "\
Examples:
  biteflip join 127.0.0.1:7464 1234-5678     Type the line that the host's screen shows";

/// Join a game that another terminal hosts, or resume an unfinished one
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Join {
    /// Where the host listens
    #[arg(value_name = "ADDRESS:PORT")]
    address: Address,
    /// The code on the host's screen
    code: JoinCode,
}

impl Join {
    pub fn run(self, frontend: &Frontend) -> Result<()> {
        frontend.require_screen()?;
        frontend.show(Box::new(Joining::at(&self.address, &self.code)), None)
    }
}
