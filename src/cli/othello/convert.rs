//! `biteflip othello convert`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use crate::cli::input;
use crate::notation::othello::{self, Format};

/// Write the games of a file in another format
#[derive(Args)]
pub struct Convert {
    /// Transcripts, board strings, GGF, PGN, SGF or WTHOR; - for standard input
    file: PathBuf,
    /// The format to write on standard output
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let mut out = io::stdout().lock();
        let mut gap = "";
        input::each_game(&self.file, |_, record| {
            writeln!(out, "{gap}{}", othello::write(&record, self.to))?;
            if self.to == Format::Pgn {
                gap = "\n";
            }
            Ok(())
        })
    }
}

impl ValueEnum for Format {
    fn value_variants<'a>() -> &'a [Format] {
        &Format::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}
