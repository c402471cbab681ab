//! `biteflip othello convert`

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::cli::{bad_usage, complain, input};
use crate::notation::othello::{self, Format, GameRecord, picture};

/// Write the games of a file in another format
#[derive(Args)]
pub struct Convert {
    /// Transcripts, board strings, GGF, PGN, SGF or WTHOR; - for standard input
    file: PathBuf,
    /// The format to write on standard output
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    to: Format,
    /// Keep comments and variations, in PGN and SGF
    #[arg(long)]
    annotated: bool,
    /// With --to svg, number each disc by its move
    #[arg(long)]
    numbered: bool,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let mut out = io::stdout().lock();
        let write = match (self.numbered, self.annotated) {
            (true, _) if self.to != Format::Svg => bad_usage("--numbered needs --to svg"),
            (true, _) => |record: &GameRecord, _| picture::numbered_svg(record),
            (false, true) => othello::write_annotated,
            (false, false) => othello::write,
        };
        let mut written = 0;
        input::each_game(&self.file, |number, record| {
            written += 1;
            match (self.to, written) {
                (Format::Svg, 2) => complain(&format!(
                    "an SVG shows one game, so game {number} and any after it are left out"
                )),
                (Format::Svg, 3..) => {}
                (Format::Pgn | Format::Diagram, 2..) => {
                    writeln!(out, "\n{}", write(&record, self.to))?
                }
                _ => writeln!(out, "{}", write(&record, self.to))?,
            }
            Ok(())
        })
    }
}
