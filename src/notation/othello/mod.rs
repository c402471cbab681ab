//! Othello games as text and files. `docs/othello-files.md` describes the formats.

mod annotations;
mod board_string;
mod date;
mod error;
mod fen;
mod free_text;
pub mod ggf;
mod json;
mod lines;
pub mod obf;
mod opening_names;
mod openings;
mod pgn;
pub mod picture;
mod properties;
mod reader;
mod record;
mod replay;
mod sgf;
#[cfg(test)]
mod tests;
pub mod transcript;
mod tree;
pub mod wthor;

pub use error::{MOST_GAMES, ReadError, Sheet, Unsupported};
pub use free_text::parse_move;
pub use opening_names::{NamedOpening, OpeningName, name_of, named_openings, opening_name};
pub use openings::OpeningList;
pub use reader::{Records, read};
pub use record::{Details, GameRecord, Note, Outcome};
pub use tree::{NodeId, Tree};

/// A format that games can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Transcript,
    Ggf,
    Pgn,
    Sgf,
    /// The last position, as rows of letters.
    Diagram,
    /// The last position, as a picture.
    Svg,
}

impl Format {
    pub const ALL: [Format; 6] = [
        Format::Transcript,
        Format::Ggf,
        Format::Pgn,
        Format::Sgf,
        Format::Diagram,
        Format::Svg,
    ];

    /// The name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Format::Transcript => "transcript",
            Format::Ggf => "ggf",
            Format::Pgn => "pgn",
            Format::Sgf => "sgf",
            Format::Diagram => "diagram",
            Format::Svg => "svg",
        }
    }
}

/// A game's main line as text, with no line break at its end. Games joined by line breaks make a
/// file, in any format but SVG.
pub fn write(record: &GameRecord, format: Format) -> String {
    match format {
        Format::Transcript => transcript::write_line(&record.game),
        Format::Ggf => ggf::write(record),
        Format::Pgn => pgn::write(record, &Tree::from(&record.game)),
        Format::Sgf => sgf::write(record, &Tree::from(&record.game)),
        Format::Diagram => picture::diagram(record.game.position()),
        Format::Svg => picture::svg(record),
    }
}

/// The same with its comments and variations, which only PGN and SGF can hold.
pub fn write_annotated(record: &GameRecord, format: Format) -> String {
    match (format, &record.tree) {
        (Format::Pgn, Some(tree)) => pgn::write(record, tree),
        (Format::Sgf, Some(tree)) => sgf::write(record, tree),
        _ => write(record, format),
    }
}
