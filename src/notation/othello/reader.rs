//! Finds the records of each format in a file, and reads its games one at a time.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::lines::{lines, narrowed};
use super::free_text::Games;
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
    let mut text = Text::new(sgf::text_in_named_encoding(bytes).unwrap_or_else(|| decode(bytes)))?;
    text.read_on();
    if text.ready.is_empty() {
        return Err(ReadError::NoGame);
    }
    Ok(Records(Source::Text(Box::new(text))))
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
                Some((Some(line + 1), game))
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

/// A text is records in brackets, with free text around them. Both are read, so that a file may mix
/// its formats.
struct Text<'a> {
    text: Cow<'a, str>,
    /// Where the unread text begins, and on which line.
    at: usize,
    line: usize,
    free: Option<FreeText>,
    /// Games that have been read and not yet asked for, each with its line.
    ready: VecDeque<(usize, Reading)>,
    count: usize,
    /// Text that only looked like JSON is not tried as JSON again before here.
    not_json_until: usize,
    last_was_ggf: bool,
}

struct FreeText {
    end: usize,
    /// A copy with plain letters, if it has full-width ones.
    narrow: Option<String>,
    games: Games,
}

impl<'a> Text<'a> {
    fn new(mut text: Cow<'a, str>) -> Result<Text<'a>, ReadError> {
        if find_record(&text, 0).is_none() {
            if text.trim_end_matches(['\0', '\n', '\r']).contains('\0') {
                return Err(ReadError::NoGame);
            }
            // Names in records keep their full-width letters, unless the very brackets are full-width.
            if let Cow::Owned(narrow) = narrowed(&text) {
                text = narrow.into();
            }
        }
        if has_too_many_games(&text) {
            return Err(ReadError::TooManyGames);
        }
        Ok(Text {
            text,
            at: 0,
            line: 0,
            free: None,
            ready: VecDeque::new(),
            count: 0,
            not_json_until: 0,
            last_was_ggf: false,
        })
    }

    /// Reads until a game is ready, or to the end.
    fn read_on(&mut self) {
        while self.ready.is_empty() && self.at < self.text.len() {
            match &mut self.free {
                Some(free) => {
                    let text = free
                        .narrow
                        .as_deref()
                        .unwrap_or(&self.text[self.at..free.end]);
                    match (free.games.next(text), free.end) {
                        (Some((line, game)), _) => self.ready.push_back((self.line + line, game)),
                        (None, end) => self.go_to(end),
                    }
                }
                None => self.read_record(),
            }
            self.count += self.ready.len();
            if self.count > MOST_GAMES {
                self.ready = [(self.line, Err(ReadError::TooManyGames))].into();
                self.at = self.text.len();
            }
        }
    }

    /// Reads the record that begins here, or else makes ready to read the text before the next.
    fn read_record(&mut self) {
        let mut rest = &self.text[self.at..];
        let not_json = self.not_json_until.saturating_sub(self.at);
        let games = match find_record(rest, not_json) {
            Some(0) if rest.starts_with('[') => vec![pgn::next_game(&mut rest)],
            Some(0) if rest.starts_with('(') => {
                self.last_was_ggf = is_ggf(rest).unwrap_or(self.last_was_ggf);
                let ggf = self
                    .last_was_ggf
                    .then(|| ggf::next_game(&mut rest))
                    .flatten();
                let game = ggf
                    .map(|game| Ok(game?.record))
                    .or_else(|| sgf::next_game(&mut rest));
                game.into_iter().collect()
            }
            Some(0) => json::next_games(&mut rest).unwrap_or_else(|| {
                let next_object = rest.find("\n{").unwrap_or(rest.len());
                self.not_json_until = self.at + next_object;
                Vec::new()
            }),
            next => {
                let text = &rest[..next.unwrap_or(rest.len())];
                let narrow = match narrowed(text) {
                    Cow::Owned(narrow) => Some(narrow),
                    Cow::Borrowed(_) => None,
                };
                let games = Games::new(next.is_none() && self.count == 0);
                self.free = Some(FreeText {
                    end: self.at + text.len(),
                    narrow,
                    games,
                });
                return;
            }
        };
        self.ready
            .extend(games.into_iter().map(|game| (self.line, game)));
        self.go_to(self.text.len() - rest.len());
    }

    fn go_to(&mut self, at: usize) {
        self.line += self.text[self.at..at].matches('\n').count();
        self.at = at;
        self.free = None;
    }
}

/// Where the first PGN tag, GGF or SGF record, or JSON object opens.
fn find_record(text: &str, not_json_until: usize) -> Option<usize> {
    let opens = |&(at, byte): &(usize, u8)| match byte {
        b'(' => first_key(&text[at + 1..]).is_some(),
        b'[' => pgn::begins_with_tag(&text[at..]),
        b'{' => at >= not_json_until && json::begins_with_object(&text[at..]),
        _ => false,
    };
    text.bytes().enumerate().find(opens).map(|(at, _)| at)
}

/// Whether the record that a text begins with is GGF or SGF, if its first properties tell.
fn is_ggf(text: &str) -> Option<bool> {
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
