//! What a text itself marks as a remark or a comment, and is skipped without a word.

use std::borrow::Cow;

use super::phrases;
use super::token::{Standing, Token};

/// A line without what is said about its moves: in brackets after one, or after `#` or `//`.
pub fn without_remarks(line: &str) -> Cow<'_, str> {
    let (mut kept, mut rest, mut has_moves) = (String::new(), line, false);
    while let Some(at) = rest.find(['(', '{', '[', '#', '/']) {
        let (before, from) = rest.split_at(at);
        let is_move = |it: &Token| it.is_firm_square() || it.list >= 2;
        has_moves = has_moves || phrases::tokens(before).0.iter().any(is_move);
        let (is_remark, length) = match from.as_bytes() {
            [b'(', ..] if before.ends_with(" :") || before.ends_with(":-") => (false, Some(1)),
            [b'[', ..] if has_moves => match from.split_once(']') {
                Some((inside, _)) => (is_sentence(inside), Some(inside.len() + 1)),
                None => (false, None),
            },
            [b'(', ..] => (has_moves, from.find(')').map(|at| at + 1)),
            [b'{', ..] => (has_moves, from.find('}').map(|at| at + 1)),
            [b'#', b' ', ..] | [b'/', b'/', ..] if has_moves => (true, Some(from.len())),
            _ => (false, Some(1)),
        };
        // A bracket that is never closed hides nothing.
        let Some(length) = length else { break };
        kept.extend([before, if is_remark { " " } else { &from[..length] }]);
        rest = &from[length..];
    }
    if kept.is_empty() {
        rest.into()
    } else {
        (kept + rest).into()
    }
}

/// Words about a square or two, and not a list of moves.
fn is_sentence(text: &str) -> bool {
    let (tokens, has_prose) = phrases::tokens(text);
    has_prose && (tokens.iter()).all(|it| it.standing == Standing::Remark && it.list <= 2)
}

/// A line without the `>` that quotes it, or nothing if it is a comment. `#3` numbers a game and
/// `##` may be a disc, so neither is one.
pub fn without_comment(line: &str) -> &str {
    let line = line.trim_start_matches(|letter: char| {
        letter.is_whitespace() || matches!(letter, '\u{feff}' | '>')
    });
    match line.as_bytes() {
        [b'#', b'0'..=b'9', ..] => line,
        [b'#', b'#', b' ', ..] if !line.contains(char::is_alphabetic) => line,
        [b'#' | b'%', ..] | [b'/', b'/', ..] => "",
        _ => line,
    }
}
