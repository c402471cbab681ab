//! Finds the moves in a line, and where they end.

use crate::game_core::othello::{Color, Move, Square};

/// Longer spellings come before their own beginnings.
const PASSES: [&str; 5] = ["pass", "pa", "ps", "pp", "パス"];

/// A piece of a line of moves, with its spelling.
#[derive(Clone, Copy)]
pub struct Token<'a>(pub Kind, pub &'a str);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// With the side that the text gives it to.
    Move(Move, Option<Color>),
    /// A move's number, a value, a time or a score.
    Number,
    /// A digit alone: a move's number in a numbered game, and else half a square.
    Digit,
    /// Something that stands where a move should.
    Slip,
}

impl Token<'_> {
    pub fn mv(&self) -> Option<Move> {
        match self.0 {
            Kind::Move(mv, _) => Some(mv),
            _ => None,
        }
    }

    pub fn square(&self) -> Option<Square> {
        self.mv()?.square()
    }

    pub fn is_number(&self) -> bool {
        matches!(self.0, Kind::Number | Kind::Digit)
    }
}

/// The tokens that a text begins with, and the rest of it from the first word that is none.
pub fn split(text: &str) -> (Vec<Token<'_>>, &str) {
    let mut tokens = Vec::with_capacity(text.len().min(256) / 2);
    let (mut rest, mut side) = (text, None);
    while let Some(first) = rest.chars().next() {
        let before = &text[..text.len() - rest.len()];
        let mut take = |kind, length| {
            tokens.push(Token(kind, &rest[..length]));
            length
        };
        let length = if let Some((mv, length)) = leading_move(rest) {
            take(Kind::Move(mv, side.take()), length)
        } else if let Some((color, length)) = leading_side(rest) {
            side = Some(color);
            length
        } else if first.is_alphanumeric() {
            let after = rest.trim_start_matches(char::is_alphanumeric);
            let word = &rest[..rest.len() - after.len()];
            let Some(kind) = kind_of(word, before, after) else {
                break;
            };
            take(kind, word.len())
        } else if matches!(first, '(' | '{') {
            let Some(end) = rest.find(if first == '(' { ')' } else { '}' }) else {
                break;
            };
            end + 1
        } else if before.ends_with(' ') && is_comment(rest) {
            rest.len()
        } else {
            let marks = rest.len() - rest.trim_start_matches(first).len();
            let pass = parse_move(&rest[..marks]).filter(|_| !rest.starts_with("-->"));
            pass.map_or(marks, |pass| take(Kind::Move(pass, None), marks))
        };
        rest = &rest[length..];
    }
    // Dashes before a name are no pass, and the `A` of `A close game` is half of nothing.
    tokens.pop_if(|last| !rest.is_empty() && (last.1 == "--" || last.1.len() == 1));
    (tokens, rest)
}

/// The tokens of a text that should hold nothing else: any other word is a slip.
pub fn strictly(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, rest) = split(text);
    let word = rest.split_whitespace().next();
    tokens.extend(word.map(|word| Token(Kind::Slip, word)));
    tokens
}

pub fn is_comment(text: &str) -> bool {
    text.starts_with(['#', '%']) || text.starts_with("//")
}

/// What a word that is no move stands for, between two texts. `None` for plain text.
fn kind_of(word: &str, before: &str, after: &str) -> Option<Kind> {
    let is_attached = before.ends_with(char::is_alphanumeric) && word.is_ascii();
    let digits = word.trim_end_matches(['手', '目']);
    if !is_attached && digits.parse::<u64>().is_ok() {
        let is_digit = matches!(word.as_bytes(), [b'1'..=b'8']) && stands_alone(before, after);
        return Some(if is_digit { Kind::Digit } else { Kind::Number });
    }
    let bare = word.strip_prefix('W').unwrap_or(word).as_bytes();
    let is_jumble = bare
        .iter()
        .all(|it| b"abcdefghABCDEFGH12345678".contains(it));
    let is_slip = if word.contains(|it: char| it.is_ascii_digit()) {
        word.len() <= 3 || is_jumble || squares_in(word).count() > 1
    } else {
        word.len() <= 2 && is_jumble && !after.starts_with('.')
    };
    (is_attached || is_slip).then_some(Kind::Slip)
}

/// Whether a digit between two texts is no part of a number, a value or a score.
fn stands_alone(before: &str, after: &str) -> bool {
    const GAPS: [char; 4] = [' ', '\t', '\n', ','];
    let is_open = |before: &str| before.is_empty() || before.ends_with(GAPS);
    let number = before
        .strip_suffix('.')
        .map(|it| it.trim_end_matches(char::is_numeric));
    let follows_move = matches!(before.as_bytes(), [.., b'A'..=b'h', b'1'..=b'8', b'-']);
    let is_closed = after.is_empty()
        || after.starts_with(GAPS)
        || (after.starts_with('/') && before.ends_with(": "))
        || after.strip_prefix('-').and_then(leading_move).is_some();
    (is_open(number.unwrap_or(before)) || follows_move) && is_closed
}

/// The side in `Bf5`, `Black F5` or `黒f5`, and the length of its name.
fn leading_side(text: &str) -> Option<(Color, usize)> {
    let names = ["Black", "White", "black", "white", "黒", "白", "B", "W"];
    let at = names.iter().position(|name| text.starts_with(name))?;
    let after = text[names[at].len()..].trim_start_matches(' ');
    // In capitals, `BC3` is more likely `B4C3` with a digit lost.
    let is_sure = leading_move(after).is_some() && after.starts_with(char::is_lowercase);
    (names[at].len() > 1 || is_sure).then_some((Color::BOTH[at % 2], names[at].len()))
}

/// The move that a text begins with, and its length.
fn leading_move(text: &str) -> Option<(Move, usize)> {
    let square = |text: &str| text.get(..2)?.parse().ok();
    if let Some(square) = square(text) {
        return Some((Move::Place(square), 2));
    }
    PASSES.into_iter().find_map(|pass| {
        let (start, rest) = text.split_at_checked(pass.len())?;
        let is_whole = || !rest.starts_with(char::is_alphabetic) || square(rest).is_some();
        (start.eq_ignore_ascii_case(pass) && is_whole()).then_some((Move::Pass, pass.len()))
    })
}

/// A word that is one move and nothing else.
pub fn parse_move(word: &str) -> Option<Move> {
    match leading_move(word) {
        Some((mv, length)) => (length == word.len()).then_some(mv),
        None => matches!(word, "--" | "@@@@").then_some(Move::Pass),
    }
}

/// The moves of a text that has nothing else but numbers and marks.
pub fn bare_moves(text: &str) -> Option<Vec<Move>> {
    let tokens = strictly(text).into_iter().filter(|it| !it.is_number());
    tokens.map(|it| it.mv()).collect()
}

/// Every square that a text seems to name.
pub fn squares_in(text: &str) -> impl Iterator<Item = Square> + '_ {
    (0..text.len()).filter_map(|at| text.get(at..at + 2)?.parse().ok())
}
