//! The syntax that GGF and SGF share: `(;KEY[value]KEY[value])`.

use arrayvec::ArrayString;

use super::free_text::parse_move;
use super::lines::narrowed;
use super::{ReadError, Unsupported};

/// In upper case. No known key has three letters, so a longer one is cut to that.
type Key = ArrayString<3>;

/// A piece of a record. Semicolons carry nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<'a> {
    Open,
    Close,
    /// A key with one value. A key with several values comes once for each.
    Property(Key, &'a str),
    /// What is left of a move that lost a bracket, such as `Wd6]`.
    BrokenMove(&'a str),
}

/// Reads pieces off a text. It ends early at a value that is never closed.
pub struct Pieces<'a> {
    pub rest: &'a str,
    key: Key,
    has_escapes: bool,
}

impl<'a> Pieces<'a> {
    /// In SGF a backslash escapes the next character. In GGF it is ordinary.
    pub fn new(text: &'a str, has_escapes: bool) -> Pieces<'a> {
        Pieces {
            rest: text,
            key: Key::new(),
            has_escapes,
        }
    }

    fn value(&mut self) -> Option<&'a str> {
        let text = std::mem::take(&mut self.rest);
        let mut bytes = text.bytes().enumerate();
        while let Some((at, byte)) = bytes.next() {
            if byte == b']' {
                self.rest = &text[at + 1..];
                return Some(&text[..at]);
            }
            if byte == b'\\' && self.has_escapes {
                bytes.next();
            }
        }
        None
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        let is_mark = |byte| matches!(byte, b'(' | b')' | b'[');
        let Some(at) = self.rest.bytes().position(is_mark) else {
            self.rest = "";
            return None;
        };
        let (before, mark) = (self.rest[..at].trim_end(), self.rest.as_bytes()[at]);
        let letters = before.bytes().rev().take_while(u8::is_ascii_alphabetic);
        let key_length = if mark == b'[' { letters.count() } else { 0 };
        let (stray, key) = before.split_at(before.len() - key_length);
        if stray.len() > 1
            && let Some(broken) = stray
                .split(';')
                .map(str::trim)
                .find(|it| is_broken_move(it))
        {
            self.rest = &self.rest[stray.len()..];
            return Some(Piece::BrokenMove(broken));
        }
        self.rest = &self.rest[at + 1..];
        match mark {
            b'(' => Some(Piece::Open),
            b')' => Some(Piece::Close),
            _ => {
                if !before.is_empty() {
                    self.key = key_of(key);
                }
                Some(Piece::Property(self.key, self.value()?))
            }
        }
    }
}

/// Old SGF spells keys out, and only their capitals count: `AddBlack` is `AB`.
fn key_of(spelling: &str) -> Key {
    let counts = |letter: &u8| spelling.len() <= 2 || letter.is_ascii_uppercase();
    let mut key = Key::new();
    for letter in spelling.bytes().filter(counts).take(key.capacity()) {
        key.push(letter.to_ascii_uppercase().into());
    }
    key
}

/// A colour and then little more than a square, or a square alone.
fn is_broken_move(stray: &str) -> bool {
    let after_colour = stray.strip_prefix(['B', 'W', 'b', 'w']);
    let value = after_colour
        .unwrap_or(stray)
        .trim_start_matches([' ', '{', ']']);
    let square = value
        .split([']', '/', '}'])
        .next()
        .unwrap_or_default()
        .trim();
    let is_short = (1..=3).contains(&square.len()) && stray.contains(']');
    parse_move(square).is_some() || (after_colour.is_some() && is_short)
}

fn is_key_letter(letter: char) -> bool {
    letter.is_ascii_alphabetic()
}

/// The first key of the record that `text` begins just inside of, after its `(`.
pub fn first_key(text: &str) -> Option<&str> {
    let node = text.trim_start().strip_prefix(';')?.trim_start();
    let after = node.trim_start_matches(is_key_letter);
    let key = &node[..node.len() - after.len()];
    let follows: &[char] = if key.is_empty() {
        &[';', '(', ')']
    } else {
        &['[']
    };
    after.trim_start().starts_with(follows).then_some(key)
}

/// Where the first record in `text` opens.
pub fn find_record(text: &str) -> Option<usize> {
    let mut openings = text.match_indices('(').map(|(at, _)| at);
    openings.find(|at| first_key(&text[at + 1..]).is_some())
}

/// Refuses a value such as `10` or `s6r` that names another board size than 8.
pub fn check_size(value: &str) -> Result<(), ReadError> {
    let value = narrowed(value);
    let mut numbers = value.split(|letter: char| !letter.is_ascii_digit());
    match numbers.find_map(|digits| digits.parse().ok()) {
        None | Some(8) => Ok(()),
        Some(size) => Err(Unsupported::BoardSize(size).into()),
    }
}

/// Refuses the value of a `GM` that names another game.
pub fn check_game(value: &str) -> Result<(), ReadError> {
    match narrowed(value).trim().to_lowercase().as_str() {
        "2" | "othello" | "reversi" | "" => Ok(()),
        _ => Err(Unsupported::OtherGame.into()),
    }
}

/// A value without the backslashes that escape other characters.
pub fn unescaped(value: &str, can_escape: impl Fn(char) -> bool) -> String {
    let mut text = String::new();
    let mut letters = value.chars().peekable();
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|&next| letter == '\\' && can_escape(next));
        text.push(escaped.unwrap_or(letter));
    }
    text
}
