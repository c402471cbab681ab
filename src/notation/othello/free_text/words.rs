//! Finds the moves in a line, and where they end.

use crate::game_core::othello::{Color, Move, Square};

/// Longer spellings come before their own beginnings.
const PASSES: [&str; 5] = ["pass", "pa", "ps", "pp", "パス"];

/// A piece of a line of moves, with its spelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        match self.kind {
            Kind::Move(mv, _) => Some(mv),
            _ => None,
        }
    }

    pub fn square(&self) -> Option<Square> {
        self.mv()?.square()
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Digit)
    }
}

/// The tokens that a text begins with, and the rest of it from the first word that is none.
pub fn split(text: &str) -> (Vec<Token<'_>>, &str) {
    let mut tokens = Vec::with_capacity(text.len().min(256) / 2);
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let before = &text[..text.len() - rest.len()];
        let length = match first {
            '(' | '{' => match rest.find(if first == '(' { ')' } else { '}' }) {
                Some(end) => end + 1,
                None => break,
            },
            '#' | '%' | '/' if before.ends_with(' ') && is_comment(rest) => return (tokens, ""),
            '-' | '@' => {
                let marks = &rest[..rest.len() - rest.trim_start_matches(first).len()];
                if matches!(marks, "--" | "@@@@") && !rest.starts_with("-->") {
                    let kind = Kind::Move(Move::Pass, None);
                    tokens.push(Token { kind, text: marks });
                }
                marks.len()
            }
            _ if !first.is_alphanumeric() => first.len_utf8(),
            _ => match take_word(before, rest, &mut tokens) {
                Some(length) => length,
                None => break,
            },
        };
        rest = &rest[length..];
    }
    // Dashes before a name are no pass, and the `A` of `A close game` is half of nothing.
    if !rest.is_empty() {
        tokens.pop_if(|last| last.text == "--" || (last.text.len() == 1 && last.mv().is_none()));
    }
    (tokens, rest)
}

/// The tokens of a text that should hold nothing else: any other word is a slip.
pub fn strictly(text: &str) -> Vec<Token<'_>> {
    let (mut tokens, rest) = split(text);
    let kind = Kind::Slip;
    tokens.extend((rest.split_whitespace().next()).map(|text| Token { kind, text }));
    tokens
}

pub fn is_comment(text: &str) -> bool {
    text.starts_with(['#', '%']) || text.starts_with("//")
}

/// Adds the tokens of the word that `rest` begins with, and gives its length. `None` for a word of
/// plain text.
fn take_word<'a>(before: &str, rest: &'a str, tokens: &mut Vec<Token<'a>>) -> Option<usize> {
    let end = rest.find(|letter: char| !letter.is_alphanumeric());
    let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
    let digits = word.trim_end_matches(['手', '目']);
    if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let is_digit = matches!(word.as_bytes(), [b'1'..=b'8']) && stands_alone(before, after);
        let kind = if is_digit { Kind::Digit } else { Kind::Number };
        tokens.push(Token { kind, text: digits });
        return Some(word.len());
    }
    let earlier = tokens.len();
    let mut unread = rest;
    let has_colors = leading_color(rest).is_some();
    loop {
        let colored = has_colors.then(|| leading_color(unread)).flatten();
        let (color, from) = colored.map_or((None, unread), |(color, from)| (Some(color), from));
        let Some((mv, length)) = leading_move(from) else {
            break;
        };
        let (text, kind) = (&from[..length], Kind::Move(mv, color));
        tokens.push(Token { kind, text });
        unread = &from[length..];
        if !unread.starts_with(char::is_alphanumeric) {
            return Some(rest.len() - unread.len());
        }
    }
    let squares = tokens[earlier..].iter().filter_map(Token::square).count();
    if squares > 1 || (squares == 1 && word.is_ascii()) {
        // A doubled digit spoils the square before it.
        let is_doubled = unread.starts_with(|it: char| it.is_ascii_digit());
        let spoiled = tokens.pop_if(|_| is_doubled).map_or(0, |it| it.text.len());
        unread = &rest[rest.len() - unread.len() - spoiled..];
    } else {
        let bare = word
            .strip_prefix(['B', 'W'])
            .filter(|it| !it.is_empty())
            .unwrap_or(word);
        let has_digit = word.contains(|it: char| it.is_ascii_digit());
        let is_jumble = bare
            .chars()
            .all(|it| matches!(it, 'a'..='h' | 'A'..='H' | '1'..='8'));
        let is_slip = if has_digit {
            word.len() <= 3 || is_jumble || squares_in(word).count() > 1
        } else {
            let lacks_its_move =
                matches!(word, "Black" | "White") && earlier == 1 && tokens[0].is_number();
            lacks_its_move || (bare.len() == 1 && is_jumble && !after.starts_with('.'))
        };
        tokens.truncate(earlier);
        unread = rest;
        if !is_slip {
            return None;
        }
    }
    // The slip ends where squares begin again, so that they are kept for mending the game.
    let is_end = |&(at, letter): &(usize, char)| {
        !letter.is_alphanumeric() || (at > 1 && leading_move(&unread[at..]).is_some())
    };
    let end = unread.char_indices().find(is_end);
    let (text, kind) = (
        &unread[..end.map_or(unread.len(), |(at, _)| at)],
        Kind::Slip,
    );
    tokens.push(Token { kind, text });
    Some(rest.len() - unread.len() + text.len())
}

/// Whether a digit between two texts is no part of a number, a value or a score.
fn stands_alone(before: &str, after: &str) -> bool {
    let is_gap = |letter| matches!(letter, ' ' | '\t' | '\n' | ',');
    // A dash parts squares, but it also signs a value and joins a score.
    let follows_square = |text: &str| {
        let last = text.get(text.len().saturating_sub(2)..);
        last.is_some_and(|it| it.parse::<Square>().is_ok())
    };
    let number = before
        .strip_suffix('.')
        .map(|it| it.trim_end_matches(|it: char| it.is_ascii_digit()));
    let before = number.unwrap_or(before);
    let is_open = before.is_empty()
        || before.ends_with(is_gap)
        || before.strip_suffix('-').is_some_and(follows_square);
    let is_closed = after.is_empty()
        || after.starts_with(is_gap)
        || (after.starts_with('/') && before.ends_with(": "))
        || after.strip_prefix('-').and_then(leading_move).is_some();
    is_open && is_closed
}

/// The side in `Bf5`, `Black F5` or `黒f5`, and the text from the move on.
fn leading_color(text: &str) -> Option<(Color, &str)> {
    let names = [["Black", "black", "黒", "B"], ["White", "white", "白", "W"]];
    Color::BOTH
        .into_iter()
        .zip(names)
        .find_map(|(color, names)| {
            let (name, after) =
                (names.into_iter()).find_map(|it| Some((it, text.strip_prefix(it)?)))?;
            let from = after.trim_start_matches([' ', ':']);
            // In capitals, `BC3` is more likely `B4C3` with a digit lost.
            let is_sure = name.len() > 1 || from.starts_with(char::is_lowercase);
            leading_move(from)
                .filter(|_| is_sure)
                .map(|_| (color, from))
        })
}

/// The move that a text begins with, and its length.
fn leading_move(text: &str) -> Option<(Move, usize)> {
    if let Some(square) = text.get(..2).and_then(|name| name.parse().ok()) {
        return Some((Move::Place(square), 2));
    }
    let begins =
        |pass: &&str| (text.get(..pass.len())).is_some_and(|it| it.eq_ignore_ascii_case(pass));
    PASSES
        .into_iter()
        .find(begins)
        .map(|pass| (Move::Pass, pass.len()))
}

/// A word that is one move and nothing else.
pub fn parse_move(word: &str) -> Option<Move> {
    let spelled = leading_move(word).filter(|&(_, length)| length == word.len());
    (spelled.map(|(mv, _)| mv)).or(matches!(word, "--" | "@@@@").then_some(Move::Pass))
}

/// The moves of a text that has nothing else but numbers and marks.
pub fn bare_moves(text: &str) -> Option<Vec<Move>> {
    let (tokens, rest) = split(text);
    let moves = tokens.iter().filter(|it| !it.is_number()).map(Token::mv);
    moves.collect::<Option<_>>().filter(|_| rest.is_empty())
}

/// Every square that a text seems to name, but for those that end a longer word, as in `Rose1`.
pub fn squares_in(text: &str) -> impl Iterator<Item = Square> + '_ {
    let is_apart = |&at: &usize| {
        at < 2
            || !text.as_bytes()[at - 2..at]
                .iter()
                .all(u8::is_ascii_alphabetic)
    };
    let square = |at: usize| text.get(at..at + 2)?.parse().ok();
    (0..text.len()).filter(is_apart).filter_map(square)
}
