//! `biteflip othello`, with no subcommand.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::cli::Frontend;
use crate::engine::othello::Level;
use crate::game_core::seat::PerSeat;
use crate::notation::othello::OpeningList;
use crate::session::othello::{ColorChoice, Mode, Opening, Seating, Setup, TimeControl};
use crate::session::{OthelloSession, People, Seed, Session};
use crate::store::archive::Archive;
use crate::store::import;
use crate::support::Stop;
use crate::text::othello::study::guess_made;
use crate::ui::screens::othello::study;

#[derive(Args, Default, PartialEq)]
pub struct Play {
    /// Who plays [default: cpu]
    #[arg(long)]
    mode: Option<Mode>,
    /// The CPU's strength, 1 to 10 [default: 2]
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// Deals each game's first moves from a list of openings, one a line, such as XOT's
    #[arg(long, value_name = "FILE", conflicts_with = "file")]
    openings: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleOptions,
    /// A game to play on or review, or an archive (a file or a folder); - is standard input
    file: Option<PathBuf>,
}

/// The options that a game between two terminals has too.
#[derive(Args, Default, PartialEq)]
pub struct RuleOptions {
    /// Your colour [default: black]
    #[arg(long)]
    color: Option<ColorChoice>,
    /// Gives each side a clock, and perhaps some more seconds for each move
    #[arg(long, value_name = "MINUTES[+SECONDS]")]
    clock: Option<TimeControl>,
    /// Makes the draws and the CPU's play repeat
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl RuleOptions {
    pub fn setup(&self) -> Setup {
        Setup {
            color: self.color.unwrap_or(ColorChoice::Black),
            opening: Opening::Standard,
            clock: self.clock,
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
        if let Some(path) = &self.openings {
            let session = deal(setup, seed, path)
                .with_context(|| format!("cannot deal from {}", import::display_name(path)))?;
            return frontend.play_file(Session::Othello(session), None);
        }
        let Some(path) = &self.file else {
            return frontend.play(Session::Othello(setup.start(seed)));
        };
        let read = Archive::open(path, &Stop::default());
        if let Some(sheet) = read.as_ref().err().and_then(study::Review::of_sheet_in)
            && frontend.require_screen().is_ok()
        {
            return frontend.show_file(sheet);
        }
        let archive =
            read.with_context(|| format!("cannot read {}", import::display_name(path)))?;
        // One unfinished game with no notes is there to be played on, and anything else to be studied.
        let record = if frontend.is_plain() {
            Some(archive.record(0))
        } else {
            archive.lone_record()
        };
        match record {
            Some(record)
                if frontend.is_plain() || record.outcome().is_none() && record.tree.is_none() =>
            {
                let guess = guess_made(&record);
                let session = match record.game.position().is_over() {
                    true => OthelloSession::from_game(record.game, Seating::Shared, seed),
                    false => setup.go_on_from(record.game, seed),
                };
                let names = PerSeat {
                    first: record.details.black,
                    second: record.details.white,
                };
                let people = People {
                    names,
                    ..People::default()
                };
                frontend.play_file(Session::Othello(session.with_people(people)), guess)
            }
            _ => frontend.show_file(study::screen_for(archive)),
        }
    }
}

fn deal(setup: Setup, seed: Seed, path: &Path) -> Result<OthelloSession> {
    let list = OpeningList::read(&import::read_bytes(path)?)?;
    let opening = Opening::Balanced;
    let session = Setup { opening, ..setup }
        .start(seed)
        .dealt_from(Some(Arc::new(list)));
    ensure!(
        session.outcome().is_none(),
        "it holds a finished game, and not only openings"
    );
    Ok(session)
}
