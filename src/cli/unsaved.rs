//! The last try at saving, as the program leaves.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Result, bail};

use crate::game_core::seat::Seat;
use crate::notation::numeron::write_clue;
use crate::notation::othello::transcript;
use crate::session::Session;
use crate::store::Store;
use crate::store::games::file_text;
use crate::support::clean::printable;
use crate::text::saving::{SavingText, not_saved};
use crate::text::{Language, Say};

/// Fails if something is still not on the disk, after printing each such game so that it is not lost.
pub fn save_or_print(store: &Store, language: Language) -> Result<()> {
    let Err(error) = store.save_again() else {
        return Ok(());
    };
    for (session, folder) in store.unsaved_games() {
        // Even with nowhere to print, the exit status must tell.
        _ = print(&session, &folder, language);
    }
    bail!(not_saved(&error, language))
}

fn print(session: &Session, folder: &Path, language: Language) -> io::Result<()> {
    let folder = printable(&folder.display().to_string());
    let mut output = io::stdout().lock();
    writeln!(output, "{}", notation(&session.clone().into_local()))?;
    writeln!(output, "{}", SavingText::KeepThis { folder }.say(language))?;
    write!(output, "{}", file_text(session).unwrap_or_default())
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
