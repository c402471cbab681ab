//! Recognises a file's format by its content, and reads its games one at a time.

use std::borrow::Cow;

use super::encoding::{decode, narrowed};
use super::properties::{Piece, Pieces, find_record};
use super::transcript::{self, Extent};
use super::{GameRecord, ReadError, ggf, layout, pgn, sgf, wthor};

/// The games in a file of any format and encoding. There is at least one, though it may be an
/// error: a bad game takes its place in the order, and the rest still load.
pub fn read(bytes: &[u8]) -> Result<Records<'_>, ReadError> {
    if wthor::is_game_file(bytes) {
        return Ok(Records(Source::Wthor(wthor::Games::new(bytes)?)));
    }
    let (syntax, text) = recognise(decode(bytes)).ok_or(ReadError::NoGame)?;
    let _first = syntax.next_game(&mut &*text).ok_or(ReadError::NoGame)?;
    Ok(Records(Source::Text {
        syntax,
        text,
        at: 0,
    }))
}

/// The iterator that [`read`] returns.
pub struct Records<'a>(Source<'a>);

enum Source<'a> {
    Wthor(wthor::Games<'a>),
    Text {
        syntax: Syntax,
        text: Cow<'a, str>,
        at: usize,
    },
}

impl Records<'_> {
    /// Gives WTHOR games their players and tournaments. Other formats hold their own.
    pub fn with_names(mut self, names: &wthor::Names) -> Self {
        if let Source::Wthor(games) = &mut self.0 {
            games.names = names.clone();
        }
        self
    }
}

impl Iterator for Records<'_> {
    type Item = Result<GameRecord, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        match &mut self.0 {
            Source::Wthor(games) => games.next(),
            Source::Text { syntax, text, at } => {
                let mut rest = &text[*at..];
                let game = syntax.next_game(&mut rest);
                *at = text.len() - rest.len();
                game
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Syntax {
    Ggf,
    Sgf,
    Pgn,
    Transcript(Extent),
}

impl Syntax {
    fn next_game(self, rest: &mut &str) -> Option<Result<GameRecord, ReadError>> {
        match self {
            Syntax::Ggf => Some(ggf::next_game(rest)?.map(|timed| timed.record)),
            Syntax::Sgf => sgf::next_game(rest),
            Syntax::Pgn => pgn::next_game(rest),
            Syntax::Transcript(extent) => extent.next_game(rest),
        }
    }
}

/// The syntax of a text, with the text made ready for it. `None` for a binary file.
fn recognise(text: Cow<'_, str>) -> Option<(Syntax, Cow<'_, str>)> {
    if let Some(syntax) = bracketed_syntax(&text) {
        return Some((syntax, text));
    }
    if text.trim_end_matches(['\0', '\n', '\r']).contains('\0') {
        return None;
    }
    // Names keep their full-width letters, unless the very brackets are full-width.
    let plain = narrowed(&text);
    if let Cow::Owned(narrow) = &plain
        && let Some(syntax) = bracketed_syntax(narrow)
    {
        return Some((syntax, plain.into_owned().into()));
    }
    let tidied = layout::tidy(transcript::from_quest(&plain).as_deref().unwrap_or(&plain));
    Some((Syntax::Transcript(Extent::of(&tidied)), tidied.into()))
}

/// Whichever comes first of a PGN tag and a GGF or SGF record.
fn bracketed_syntax(text: &str) -> Option<Syntax> {
    let record = find_record(text);
    if pgn::find_tag(&text[..record.unwrap_or(text.len())]).is_some() {
        return Some(Syntax::Pgn);
    }
    let mut pieces = Pieces::new(&text[record?..], true).take(100);
    let telling = pieces.find_map(|piece| match piece {
        Piece::Property(key, _) if ["BO", "TY"].contains(&&*key) => Some(Syntax::Ggf),
        Piece::Property(key, _) if ["FF", "SZ", "AB"].contains(&&*key) => Some(Syntax::Sgf),
        Piece::Property(key, value) if key == "GM" && value.trim().parse::<u8>().is_ok() => {
            Some(Syntax::Sgf)
        }
        Piece::Property(key, value) if key == "B" && value.contains('/') => Some(Syntax::Ggf),
        _ => None,
    });
    Some(telling.unwrap_or(Syntax::Sgf))
}
