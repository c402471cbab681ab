//! Reads the file that a command names.

use std::path::Path;

use anyhow::{Context, Result, anyhow};

use super::complain;
use crate::notation::othello::GameRecord;
use crate::store::import::{self, GameFile, NameFiles};
use crate::text::othello::study;
use crate::text::{Language, Say};

/// The bytes of a file, or of standard input for `-`. More than 256 MiB is refused.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    import::read_bytes(path).with_context(|| cannot_read(path))
}

/// Hands each Othello game of a file to `handle`, with its number. A bad game gets a line on
/// standard error and makes the result an error, but does not stop the rest.
pub fn each_game(
    path: &Path,
    mut handle: impl FnMut(usize, GameRecord) -> Result<()>,
) -> Result<()> {
    let mut names = NameFiles::default();
    let file = GameFile::open(path, &mut names).with_context(|| cannot_read(path))?;
    let name = import::display_name(path);
    // The last complaint is held back to be the command's error.
    let mut complaint = None;
    for (number, game) in (1..).zip(file.records().with_context(|| cannot_read(path))?) {
        match game {
            Ok(record) => {
                for note in &record.notes {
                    let note = study::note(note, record.game.start().turn());
                    complain(&format!("game {number}: {}", note.say(Language::English)));
                }
                handle(number, record)?
            }
            Err(cause) => {
                if let Some(earlier) = complaint.replace(format!("{name}: game {number}: {cause}"))
                {
                    complain(&earlier);
                }
            }
        }
    }
    complaint.map_or(Ok(()), |last| Err(anyhow!(last)))
}

fn cannot_read(path: &Path) -> String {
    format!("cannot read {}", import::display_name(path))
}
