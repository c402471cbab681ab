//! The last tries at saving: between the lines of line mode, and as the program leaves.

use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Result, bail};

use super::complain;
use crate::game_core::seat::Seat;
use crate::notation::numeron::write_clue;
use crate::notation::othello::transcript;
use crate::session::Session;
use crate::store::Store;
use crate::store::games::file_text;
use crate::support::clean::printable;
use crate::text::saving::{SavingText, not_saved};
use crate::text::{Language, Say};

/// Fails if something is still not on the disk, after printing each such game and study.
pub fn save_or_print(store: &Store, language: Language) -> Result<()> {
    let Err(error) = store.save_again() else {
        return Ok(());
    };
    for (path, session, sgf) in store.unsaved() {
        // Even with nowhere to print, the exit status must tell.
        sgf.inspect(|sgf| _ = writeln!(io::stdout(), "{sgf}"));
        if let Some(session) = session {
            _ = print(&session, &path, language);
        } else if path != error.path {
            let file = path.display().to_string();
            complain(&SavingText::AlsoNotSaved { file }.say(language));
        }
    }
    bail!(not_saved(&error, language))
}

/// Standard input for line mode, which has no timer: a failed save is tried again before each wait.
pub struct SavingInput {
    store: Store,
    language: Language,
    watches_signals: bool,
}

impl SavingInput {
    pub fn new(store: Store, language: Language) -> SavingInput {
        SavingInput {
            store,
            language,
            watches_signals: false,
        }
    }
}

impl Read for SavingInput {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.store.save_again().is_err() && !self.watches_signals {
            self.watches_signals = save_on_signal(self.store.clone(), self.language).is_ok();
        }
        if let Some(warning) = self.store.take_warning() {
            complain(&warning.say(self.language));
        }
        io::stdin().read(buffer)
    }
}

/// Ctrl-C ends line mode at once, which is safe only while everything is saved.
#[cfg(unix)]
fn save_on_signal(store: Store, language: Language) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM])?;
    let watch = move || {
        for signal in signals.forever() {
            if let Err(error) = save_or_print(&store, language) {
                complain(&error.to_string());
                std::process::exit(1);
            }
            _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}

#[cfg(not(unix))]
fn save_on_signal(_: Store, _: Language) -> io::Result<()> {
    Ok(())
}

fn print(session: &Session, path: &Path, language: Language) -> io::Result<()> {
    let file = printable(&path.display().to_string());
    let mut output = io::stdout().lock();
    writeln!(output, "{}", notation(&session.clone().into_local()))?;
    writeln!(output, "{}", SavingText::KeepThis { file }.say(language))?;
    write!(output, "{}", file_text(session, jiff::Timestamp::now()))
}

/// The moves or the clues, as the other commands read them.
fn notation(session: &Session) -> String {
    let clues = match session {
        Session::Othello(game) => return transcript::write(game.game()),
        Session::Numeron(game) => {
            let person = game.seating().person().unwrap_or(Seat::First);
            game.record().clues_about(person.other())
        }
        Session::Assistant(notes) => notes.clues().to_vec(),
        Session::Remote(_) => Vec::new(),
    };
    Vec::from_iter(clues.into_iter().map(write_clue)).join(" ")
}
