//! `biteflip othello`, with no subcommand.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use crate::cli::Frontend;
use crate::engine::othello::Level;
use crate::session::othello::{ColorChoice, Mode, Opening, Setup};
use crate::session::{OthelloSession, Seed, Session};
use crate::store::import::{self, GameFile};

#[derive(Args, Default, PartialEq)]
pub struct Play {
    /// Who plays [default: cpu]
    #[arg(long)]
    mode: Option<Mode>,
    /// The CPU's strength, 1 to 10 [default: 2]
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    #[command(flatten)]
    rules: RuleOptions,
    /// A game, a position or an archive to open; - is standard input
    file: Option<PathBuf>,
}

/// The options that a game between two terminals has too.
#[derive(Args, Default, PartialEq)]
pub struct RuleOptions {
    /// Your colour [default: black]
    #[arg(long)]
    color: Option<ColorChoice>,
    /// Makes the draws and the CPU's play repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl RuleOptions {
    pub fn setup(&self) -> Setup {
        Setup {
            color: self.color.unwrap_or(ColorChoice::Black),
            opening: Opening::Standard,
            ..Setup::default()
        }
    }

    pub fn seed(&self) -> Seed {
        Seed::chosen_or_fresh(self.seed)
    }
}

impl Play {
    pub fn run(self, frontend: &Frontend) -> Result<()> {
        let (level, seed) = (self.level.unwrap_or(Level::DEFAULT), self.rules.seed());
        let setup = Setup {
            mode: self.mode.unwrap_or(Mode::Cpu),
            level,
            second_level: level,
            ..self.rules.setup()
        };
        let session = match &self.file {
            None => setup.start(seed),
            Some(path) => {
                let first = || -> Result<_> {
                    Ok(GameFile::open(path)?
                        .records()?
                        .next()
                        .context("there is no game in it")??)
                };
                let record = first().with_context(|| import::display_name(path))?;
                OthelloSession::from_game(record.game, setup.seating(seed), seed)
            }
        };
        frontend.play(Session::Othello(session))
    }
}
