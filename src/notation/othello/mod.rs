//! Othello games as text and files. `docs/othello-files.md` describes the formats.

pub mod board_string;
mod encoding;
mod error;
pub mod ggf;
mod layout;
pub mod obf;
mod opening_names;
mod pgn;
mod properties;
mod reader;
mod record;
mod replay;
mod sgf;
#[cfg(test)]
mod tests;
pub mod transcript;
mod words;
pub mod wthor;

pub use error::{ReadError, Unsupported};
pub use opening_names::{OpeningName, opening_name};
pub use reader::{Records, read};
pub use record::{Details, GameRecord, Outcome};

/// A format that games can be written in. Each can hold any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Transcript,
    Ggf,
    Pgn,
    Sgf,
}

impl Format {
    pub const ALL: [Format; 4] = [Format::Transcript, Format::Ggf, Format::Pgn, Format::Sgf];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Format::Transcript => "transcript",
            Format::Ggf => "ggf",
            Format::Pgn => "pgn",
            Format::Sgf => "sgf",
        }
    }
}

/// A game as text, with no line break at its end. Games joined by line breaks make a file.
pub fn write(record: &GameRecord, format: Format) -> String {
    match format {
        Format::Transcript => transcript::write_line(&record.game),
        Format::Ggf => ggf::write(record),
        Format::Pgn => pgn::write(record),
        Format::Sgf => sgf::write(record),
    }
}
