//! Tells the format of a file, and reads its games one at a time.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::free_text::{Games, Line};
use super::lines::{lines, narrowed};
use super::properties::{Piece, Pieces, first_key};
use super::{GameRecord, MOST_GAMES, ReadError, ggf, json, pgn, sgf, wthor};
use crate::game_core::othello::Square;
use crate::support::decode;

type Reading = Result<GameRecord, ReadError>;

/// The games in a file of any format and encoding. There is at least one, though it may be an
/// error: a bad game takes its place in the order, and the rest still load.
pub fn read(bytes: &[u8]) -> Result<Records<'_>, ReadError> {
    if wthor::is_game_file(bytes) {
        return Ok(Records(Source::Wthor(wthor::Games::new(bytes)?)));
    }
    let mut text = Text::new(text_of(bytes))?;
    text.read_on();
    if text.ready.is_empty() {
        return Err(ReadError::NoGame);
    }
    Ok(Records(Source::Text(Box::new(text))))
}

pub(super) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    sgf::text_in_named_encoding(bytes).unwrap_or_else(|| decode(bytes))
}

/// The iterator that [`read`] returns.
pub struct Records<'a>(Source<'a>);

enum Source<'a> {
    Wthor(wthor::Games<'a>),
    Text(Box<Text<'a>>),
}

impl<'a> Records<'a> {
    /// Gives WTHOR games their players and tournaments. Other formats hold their own.
    pub fn with_names(mut self, names: &'a wthor::Names) -> Self {
        if let Source::Wthor(games) = &mut self.0 {
            games.names = Some(names);
        }
        self
    }

    /// The next game with the line that it begins on, counted from 1. WTHOR has no lines.
    pub(super) fn next_with_line(&mut self) -> Option<(Option<usize>, Reading)> {
        match &mut self.0 {
            Source::Wthor(games) => Some((None, games.next()?)),
            Source::Text(text) => {
                text.read_on();
                let (line, game) = text.ready.pop_front()?;
                Some((Some(line), game))
            }
        }
    }
}

impl Iterator for Records<'_> {
    type Item = Reading;

    fn next(&mut self) -> Option<Reading> {
        self.next_with_line().map(|(_, game)| game)
    }
}

struct Text<'a> {
    text: Cow<'a, str>,
    syntax: Syntax,
    /// Where the unread text begins, and on which line.
    at: usize,
    line: usize,
    /// Games that have been read and not yet asked for, each with its line.
    ready: VecDeque<(usize, Reading)>,
    count: usize,
}

enum Syntax {
    Lines(Box<Games>),
    Json,
    Pgn,
    /// GGF and SGF, where a record that does not say which it is follows the one before.
    Properties {
        is_ggf: bool,
    },
}

impl<'a> Text<'a> {
    fn new(text: Cow<'a, str>) -> Result<Text<'a>, ReadError> {
        if text.trim_end_matches(['\0', '\n', '\r']).contains('\0') {
            return Err(ReadError::NotText);
        } else if has_too_many_games(&text) {
            return Err(ReadError::TooManyGames);
        }
        let syntax = match find_record(&text) {
            _ if json::is_json(&text) => Syntax::Json,
            Some(at) if text[at..].starts_with('[') => Syntax::Pgn,
            Some(_) => Syntax::Properties { is_ggf: false },
            None => Syntax::Lines(Box::default()),
        };
        Ok(Text {
            text,
            syntax,
            at: 0,
            line: 1,
            ready: VecDeque::new(),
            count: 0,
        })
    }

    /// Reads until a game is ready, or to the end.
    fn read_on(&mut self) {
        while self.ready.is_empty() && self.count <= MOST_GAMES {
            let unread = &self.text[self.at..];
            let mut rest = unread;
            if let Syntax::Lines(games) = &mut self.syntax {
                self.ready.extend(games.next(&mut rest));
            } else if !rest.is_empty() {
                let games = self.syntax.next_records(&mut rest, self.line);
                self.ready
                    .extend(games.into_iter().map(|it| (self.line, it)));
                self.line += unread[..unread.len() - rest.len()].matches('\n').count();
            }
            self.at = self.text.len() - rest.len();
            self.count += self.ready.len();
            if self.count > MOST_GAMES {
                self.ready = [(self.line, Err(ReadError::TooManyGames))].into();
            } else if rest.is_empty() {
                return;
            }
        }
    }
}

impl Syntax {
    /// Takes off `rest` the record that it begins with, or else the text before the next.
    fn next_records(&mut self, rest: &mut &str, line: usize) -> Vec<Reading> {
        let mixed = |offset: usize| Err(ReadError::MixedFormats.on_line(line + offset));
        if matches!(self, Syntax::Json) {
            return json::next_games(rest, line);
        }
        let (between, record) = rest.split_at(find_record(rest).unwrap_or(rest.len()));
        if !between.is_empty() {
            *rest = record;
            let stray = lines(between).position(|it| Line::of(narrowed(it).trim()).holds_game());
            return stray.map(mixed).into_iter().collect();
        }
        let is_pgn = record.starts_with('[');
        let game = match self {
            _ if is_pgn => Some(pgn::next_game(rest)),
            Syntax::Properties { is_ggf } => {
                *is_ggf = says_ggf(record).unwrap_or(*is_ggf);
                let ggf = is_ggf.then(|| ggf::next_game(rest)).flatten();
                (ggf.map(|game| Ok(game?.record))).or_else(|| sgf::next_game(rest))
            }
            _ => sgf::next_game(rest),
        };
        let is_foreign = is_pgn != matches!(self, Syntax::Pgn);
        Vec::from_iter(if is_foreign { Some(mixed(0)) } else { game })
    }
}

/// Where the first PGN tag, or GGF or SGF record, opens.
fn find_record(text: &str) -> Option<usize> {
    let opens = |&(at, byte): &(usize, u8)| match byte {
        b'(' => first_key(&text[at + 1..]).is_some(),
        b'[' => pgn::begins_with_tag(&text[at..]),
        _ => false,
    };
    text.bytes().enumerate().find(opens).map(|(at, _)| at)
}

/// Whether the record that a text begins with is GGF or SGF, if its first properties tell.
fn says_ggf(text: &str) -> Option<bool> {
    let end = (0..=text.len().min(4096)).rfind(|&at| text.is_char_boundary(at))?;
    let mut pieces = Pieces::new(&text[..end], true)
        .take(100)
        .take_while(|it| *it != Piece::Close);
    let told = pieces.find_map(|piece| match piece {
        Piece::Property(key, _) if ["BO", "TY"].contains(&&*key) => Some(true),
        Piece::Property(key, _) if ["FF", "SZ", "AB"].contains(&&*key) => Some(false),
        Piece::Property(key, value) if &key == "GM" && value.trim().parse::<u8>().is_ok() => {
            Some(false)
        }
        Piece::Property(key, value) if &key == "B" && value.contains('/') => Some(true),
        _ => None,
    });
    // GGF has no empty node.
    told.or(first_key(&text[1..])
        .filter(|key| key.is_empty())
        .map(|_| false))
}

/// A quick count that refuses a huge list before any of it is read. No game plays a square twice,
/// so lines that begin on the same square are different games.
fn has_too_many_games(text: &str) -> bool {
    let mut counts = [0; 64];
    let first_square = |line: &str| line.trim_start().get(..2)?.parse::<Square>().ok();
    text.len() > 2 * MOST_GAMES
        && lines(text).filter_map(first_square).any(|square| {
            counts[square.index()] += 1;
            counts[square.index()] > MOST_GAMES
        })
}
