//! Links, which hold a game in their parameters and much else that looks like squares.

use std::borrow::Cow;

use super::phrases;
use super::token::opening_turns;
use super::words::{is_one_of, parse_move};
use crate::notation::othello::board_string;

const MOVE_KEYS: &str = "kifu moves move transcript record sequence seq line";
const SIDE_KEYS: &str = "start_color start_colour start_turn color colour turn side tomove";
const ID_KEYS: &str = "id uid gid user name player token ref hash";

/// A line with each link replaced by the board and the moves in it. Addresses and ids go.
pub fn resolve(line: &str) -> Cow<'_, str> {
    if !line.contains(['/', '=', '@']) && line.matches('-').count() != 4 {
        return line.into();
    }
    let mut words = line.split(' ').peekable();
    let mut resolved = Vec::new();
    while let Some(word) = words.next() {
        if is_link(word) {
            // A board string has a blank before its side.
            let is_side = |next: &&str| {
                next.split('&')
                    .next()
                    .is_some_and(|it| is_one_of("x o", it))
            };
            let link = [Some(word), words.next_if(is_side)].into_iter().flatten();
            let link = link.collect::<Vec<_>>().join(" ");
            let start = link.find("http").unwrap_or(0);
            resolved.push(format!("{} {}", &link[..start], content(&link[start..])));
        } else if let Some(square) = word.strip_prefix('@').and_then(parse_move) {
            // It may be a handle, or where a move went.
            resolved.push(format!("at {square}"));
        } else if !is_address(word) {
            resolved.push(word.to_owned());
        }
    }
    resolved.join(" ").into()
}

fn is_link(word: &str) -> bool {
    let has_query = word
        .split_once(['?', '&'])
        .is_some_and(|(_, query)| query.contains('='));
    word.contains("://") || word.starts_with("www.") || has_query
}

/// An e-mail address, a handle such as `@c4fan`, or a UUID.
fn is_address(word: &str) -> bool {
    let is_uuid = word.split('-').map(str::len).eq([8, 4, 4, 4, 12]) && !word.contains(['X', 'O']);
    is_uuid || (word.contains('@') && !word.contains("@@"))
}

fn content(link: &str) -> String {
    let (mut board, mut side, mut moves, mut unnamed) = (None, None, None, None);
    let link = link.trim_end_matches([')', '>', '"', ']']);
    for part in link.split(['?', '&', '#']).take(64) {
        let part = decoded(part.trim_start_matches("amp;"));
        let (key, value) = part.split_once('=').unwrap_or(("", &part));
        if is_one_of(SIDE_KEYS, key) {
            side = board_string::split_side(value).map(|(side, _)| side);
        } else if is_one_of(MOVE_KEYS, key) && !value.is_empty() {
            moves = Some(value.to_owned());
        } else if !is_one_of(ID_KEYS, key) {
            let values = || {
                [value]
                    .into_iter()
                    .filter(|_| !key.is_empty())
                    .chain(value.split('/'))
            };
            let is_board = |it: &&str| board_string::find(it).is_some();
            board = board.or(values().find(is_board).map(str::to_owned));
            let length = |it: &str| opening_turns(&phrases::tokens(it).0, 4);
            let longest = value.split('/').map(|it| (length(it), it.to_owned())).max();
            unnamed = unnamed.max(longest);
        }
    }
    let moves = match (moves, unnamed) {
        (Some(moves), _) | (None, Some((4.., moves))) => moves,
        // So short an opening may be an id.
        (None, Some((2.., moves))) => format!("link: {moves}"),
        _ => String::new(),
    };
    let Some(text) = board else { return moves };
    match (board_string::find(&text), side) {
        (Some((_, Ok((board, _)))), Some(side)) => {
            format!("{}; {moves}", board.position.with_turn(side))
        }
        _ => format!("{text}; {moves}"),
    }
}

/// Undoes the `%20` and `+` of a link.
fn decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut bytes = parts
        .next()
        .unwrap_or_default()
        .replace('+', " ")
        .into_bytes();
    for part in parts {
        let byte = part
            .get(..2)
            .and_then(|hex| u8::from_str_radix(hex, 16).ok());
        bytes.push(byte.unwrap_or(b' '));
        bytes.extend(
            part[if byte.is_some() { 2 } else { 0 }..]
                .replace('+', " ")
                .bytes(),
        );
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
