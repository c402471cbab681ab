//! Why a file, or one game in it, cannot be read.

use super::GameRecord;
use crate::game_core::othello::{IllegalMove, Square};
use crate::support::clean::printable;

/// How deep variations may nest.
pub(super) const MOST_LEVELS: usize = 500;

/// How many bytes a line of moves or text may have.
pub(super) const LONGEST_LINE: usize = 64 << 10;

/// How many games a file or an archive may hold.
pub const MOST_GAMES: usize = 2_000_000;

/// Why a game cannot be read. A move's `number` counts discs from 1, so passes are left out, and
/// its `token` is short and safe to show.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    #[error(
        "no Othello game found: expected moves such as f5d6c3, a board, GGF, PGN, SGF or WTHOR"
    )]
    NoGame,
    #[error("move {number} ({token}) is illegal: {why}")]
    BadMove {
        number: usize,
        token: String,
        why: IllegalMove,
    },
    #[error("move {number} ({token}) is not a square from a1 to h8, nor a pass")]
    NotAMove { number: usize, token: String },
    #[error("move {number} ({token}) is given to the side whose turn it is not")]
    OutOfTurn { number: usize, token: String },
    #[error("a board is 64 cells of X (black), O (white) or - (empty), then X or O to move")]
    BadBoard,
    #[error("the digit 0 in a board is black to some programs and white to others: use X or O")]
    AmbiguousBoard,
    #[error("the board has two different marks for one colour: remove the one that is no disc")]
    StrayMarks,
    #[error(
        "a numbered diagram is eight rows of eight squares, with each number once and none left out"
    )]
    BadDiagram,
    #[error("it holds more than {MOST_GAMES} games")]
    TooManyGames,
    #[error("the record is cut short")]
    CutShort,
    #[error("it is not text, nor WTHOR")]
    NotText,
    #[error(
        "it is not JSON of a known shape: Othello Quest's, Egaroucid's, biteflip's, or a list of transcripts"
    )]
    UnknownJson,
    #[error("this is not valid JSON")]
    BadJson,
    #[error("a file has one format: save this game in a file of its own")]
    MixedFormats,
    #[error("moves in a sentence are not played: give them a line of their own")]
    MovesInText,
    #[error("text parts these moves from their game: remove them, or put # before the text")]
    MovesApart,
    #[error("the line is longer than 64 KiB")]
    LongLine,
    #[error("{0}")]
    Unsupported(Unsupported),
    /// A wrong move, with the rest of its game.
    #[error("{}", .0.cause)]
    BrokenOff(Box<Sheet>),
    /// Lines count from 1.
    #[error("line {line}: {cause}")]
    OnLine { line: usize, cause: Box<ReadError> },
}

/// A score sheet with a wrong move in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub cause: ReadError,
    /// The game up to the wrong move.
    pub before: GameRecord,
    /// The squares that are written after it.
    pub after: Vec<Square>,
}

impl Sheet {
    /// The error with its game, if it is that of a move.
    pub(super) fn error(cause: ReadError, before: GameRecord, after: Vec<Square>) -> ReadError {
        match cause.move_number() {
            Some(_) => ReadError::BrokenOff(Box::new(Sheet {
                cause,
                before,
                after,
            })),
            None => cause,
        }
    }
}

impl ReadError {
    /// What is wrong, wherever that is.
    pub fn cause(&self) -> &ReadError {
        match self {
            ReadError::OnLine { cause, .. } => cause.cause(),
            ReadError::BrokenOff(sheet) => &sheet.cause,
            cause => cause,
        }
    }

    /// The game around a wrong move in a text or in PGN.
    pub fn sheet(&self) -> Option<&Sheet> {
        match self {
            ReadError::OnLine { cause, .. } => cause.sheet(),
            ReadError::BrokenOff(sheet) => Some(sheet),
            _ => None,
        }
    }

    pub(super) fn on_line(self, line: usize) -> ReadError {
        let cause = Box::new(self);
        ReadError::OnLine { line, cause }
    }

    pub(super) fn move_number(&self) -> Option<usize> {
        match *self.cause() {
            ReadError::BadMove { number, .. }
            | ReadError::NotAMove { number, .. }
            | ReadError::OutOfTurn { number, .. } => Some(number),
            _ => None,
        }
    }
}

/// What a well-formed record can hold that this program does not play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsupported {
    #[error("the board is {0}x{0}, and only 8x8 is supported")]
    BoardSize(u32),
    #[error("anti games, in which the fewest discs win, are not supported")]
    AntiGame,
    #[error("this is a record of some other game than Othello")]
    OtherGame,
    #[error("WTHOR solitaire files are not supported")]
    Solitaire,
    #[error("discs set up in the middle of a game are not supported")]
    EditedBoard,
    #[error("a game between two terminals with a take-back or a handicap opens from Saved games")]
    RemoteGame,
    #[error("variations nest deeper than {MOST_LEVELS} levels")]
    TooDeep,
}

impl From<Unsupported> for ReadError {
    fn from(what: Unsupported) -> ReadError {
        ReadError::Unsupported(what)
    }
}

/// The start of a token, to quote in an error.
pub(super) fn quoted(token: &str) -> String {
    printable(&token.chars().take(12).collect::<String>())
}
