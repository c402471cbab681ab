//! PGN as Othello programs use it: tag pairs, then numbered moves with Black first.

use std::iter;

use super::encoding::{LINE_BREAKS, narrowed};
use super::properties::unescaped;
use super::record::detail;
use super::{Details, GameRecord, Outcome, ReadError, Unsupported, layout, transcript};
use crate::game_core::othello::{Color, Move, Position, Square};
use crate::support::clean::printable;

/// A word processor may have curled the quotes.
const QUOTES: [char; 4] = ['"', '“', '”', '\''];

/// The tags that are read, in lower case.
const TAGS: [&str; 7] = [
    "event", "date", "black", "white", "result", "fen", "variant",
];

/// Pairs of moves on a written line, which keeps it within 80 columns.
const PAIRS_PER_LINE: usize = 7;

/// Where the first tag in `text` opens.
pub fn find_tag(text: &str) -> Option<usize> {
    let mut openings = text.match_indices('[').map(|(at, _)| at);
    openings.find(|&at| open_tag(&text[at..]).is_some())
}

/// Takes the next game off `rest`. A game ends where a tag follows its moves or comes again.
pub fn next_game(rest: &mut &str) -> Option<Result<GameRecord, ReadError>> {
    *rest = &rest[find_tag(rest)?..];
    let mut values = [None; TAGS.len()];
    loop {
        let (name, value, after) = split_tag(rest)?;
        if let Some(known) = TAGS.iter().position(|tag| tag.eq_ignore_ascii_case(name)) {
            if values[known].is_some() {
                return Some(read_game(values, ""));
            }
            values[known] = Some(value);
        }
        let (between, next) = after.split_at(find_tag(after).unwrap_or(after.len()));
        *rest = next;
        let Some(moves) = without_comments(&narrowed(between)) else {
            return Some(Err(ReadError::CutShort));
        };
        if next.is_empty()
            || moves.contains(|letter: char| letter.is_ascii_digit() || letter == '*')
        {
            return Some(read_game(values, &moves));
        }
    }
}

/// The name in `[Name "`, and the text after the quote.
fn open_tag(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let after =
        text.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_');
    let name = &text[..text.len() - after.len()];
    let value = after.trim_start().strip_prefix(QUOTES)?;
    let is_apostrophe = after.starts_with('\'');
    (!name.is_empty() && !is_apostrophe).then_some((name, value))
}

/// The name and value of the `tag` that a text begins with, and what follows. A value may hold
/// bare quotes, so it runs to the last `"]` before the next tag or the end of the line.
fn split_tag(tag: &str) -> Option<(&str, &str, &str)> {
    let (name, text) = open_tag(tag)?;
    let text_before = &tag[..tag.len() - text.len()];
    let quotes = if text_before.ends_with('"') {
        &QUOTES[..1]
    } else {
        &QUOTES[..]
    };
    let mut closed = None;
    let mut end = text.len();
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        if LINE_BREAKS.contains(&letter) || (closed.is_some() && matches!(letter, '[' | '{')) {
            end = at;
            break;
        } else if letter == '\\' && letters.as_str().starts_with(['"', '\\']) {
            letters.next();
        } else if quotes.contains(&letter) {
            let after = letters.as_str().trim_start_matches(' ').strip_prefix(']');
            closed = after.map(|after| (&text[..at], after)).or(closed);
        }
    }
    let (value, after) = closed.unwrap_or((text[..end].trim_end_matches(['"', ']']), &text[end..]));
    Some((name, value, after))
}

/// The main line alone, without `{comments}`, `; comments` and `(variations)`. `None` if one of
/// them is never closed.
fn without_comments(text: &str) -> Option<String> {
    let mut main_line = String::new();
    let mut depth = 0usize;
    let mut letters = text.chars();
    while let Some(letter) = letters.next() {
        match letter {
            '{' => _ = letters.find(|&letter| letter == '}')?,
            ';' => _ = letters.find(|letter| LINE_BREAKS.contains(letter)),
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            _ if depth == 0 => {
                main_line.push(letter);
                continue;
            }
            _ => {}
        }
        main_line.push(' ');
    }
    (depth == 0).then_some(main_line)
}

fn read_game(values: [Option<&str>; TAGS.len()], moves: &str) -> Result<GameRecord, ReadError> {
    let [event, date, black, white, result, fen, variant] = values;
    let variant = variant.unwrap_or_default().to_lowercase();
    if variant.contains("anti") {
        return Err(Unsupported::AntiGame.into());
    }
    let set_up = fen.map(|fen| read_fen(&narrowed(fen)).ok_or(ReadError::BadBoard));
    let text = |value: Option<&str>| detail(&unescaped(value?, |next| matches!(next, '"' | '\\')));
    Ok(GameRecord {
        details: Details {
            black: text(black),
            white: text(white),
            event: text(event),
            date: text(date),
            result: result.and_then(|result| outcome(&narrowed(result))),
        },
        xot: variant.contains("xot"),
        ..transcript::read_moves(set_up.transpose()?, &layout::tidy(moves))?
    })
}

/// Reads `34-30`, `1-0` or `1/2-1/2`, in which Black comes first.
fn outcome(text: &str) -> Option<Outcome> {
    let (black, white) = text.split_once(['-', '–', ':'])?;
    let (black, white) = (black.trim(), white.trim());
    if black == white && black.starts_with(|letter| matches!(letter, '1'..='9')) {
        return Outcome::from_margin(0);
    }
    let (black, white): (u8, u8) = (black.parse().ok()?, white.parse().ok()?);
    match black.checked_add(white)? {
        0 => None,
        64 => Outcome::from_black_score(black),
        _ if black > white => Some(Outcome::Winner(Color::Black)),
        _ => Some(Outcome::Winner(Color::White)),
    }
}

/// Reads rows from the eighth up (`p` black, `P` white, digits for gaps), then `b` or `w`.
fn read_fen(fen: &str) -> Option<Position> {
    let mut fields = fen.split_whitespace();
    let mut rows = fields.next()?.split('/');
    let mut position = Position::START;
    for row in (0..8).rev() {
        let mut cells = Vec::new();
        for letter in rows.next()?.chars().take(9) {
            match letter {
                'p' => cells.push(Some(Color::Black)),
                'P' => cells.push(Some(Color::White)),
                _ => cells.extend(iter::repeat_n(None, letter.to_digit(9)? as usize)),
            }
        }
        let cells: [Option<Color>; 8] = cells.try_into().ok()?;
        for (column, disc) in (0..).zip(cells) {
            position = position.with_disc(Square::new(column, row)?, disc);
        }
    }
    match (rows.next(), fields.next()?) {
        (None, "b" | "B") => Some(position.with_turn(Color::Black)),
        (None, "w" | "W") => Some(position.with_turn(Color::White)),
        _ => None,
    }
}

/// Tags, a blank line, and the moves with `--` for a pass.
pub fn write(record: &GameRecord) -> String {
    let details = &record.details;
    let result = match record.outcome() {
        Some(Outcome::Score(score)) => format!("{}-{}", score.black, score.white),
        Some(Outcome::Winner(Color::Black)) => "1-0".to_owned(),
        Some(Outcome::Winner(Color::White)) => "0-1".to_owned(),
        None => "*".to_owned(),
    };
    let mut text = String::new();
    for (tag, value) in [
        ("Event", details.event.as_deref()),
        ("Date", details.date.as_deref()),
        ("Black", details.black.as_deref()),
        ("White", details.white.as_deref()),
        ("Result", Some(result.as_str())),
    ] {
        let value = printable(value.unwrap_or("?"))
            .replace('\\', "\\\\")
            .replace('"', "\\\"");
        text += &format!("[{tag} \"{value}\"]\n");
    }
    if record.xot {
        text += "[Variant \"xot\"]\n";
    }
    if record.game.start() != Position::START {
        text += &format!("[FEN \"{}\"]\n", write_fen(record.game.start()));
    }
    format!("{text}\n{}{result}", write_moves(record))
}

fn write_moves(record: &GameRecord) -> String {
    let mut text = String::new();
    let mut pairs = 0;
    for ply in record.game.plies() {
        let is_black = ply.before.turn() == Color::Black;
        if is_black || pairs == 0 {
            if pairs > 0 && pairs % PAIRS_PER_LINE == 0 {
                text.pop();
                text.push('\n');
            }
            pairs += 1;
            text += &format!("{pairs}{} ", if is_black { "." } else { "..." });
        }
        text += &match ply.mv {
            Move::Place(square) => format!("{square} "),
            Move::Pass => "-- ".to_owned(),
        };
    }
    text
}

fn write_fen(position: Position) -> String {
    let letter = |square| match position.disc_at(square) {
        Some(Color::Black) => 'p',
        Some(Color::White) => 'P',
        None => '-',
    };
    let row = |row| {
        Square::all()
            .filter(|square| square.row() == row)
            .map(letter)
            .collect()
    };
    let mut fen = (0..8).rev().map(row).collect::<Vec<String>>().join("/");
    for gap in (1..=8).rev() {
        fen = fen.replace(&"-".repeat(gap), &gap.to_string());
    }
    let side = if position.turn() == Color::Black {
        'b'
    } else {
        'w'
    };
    format!("{fen} {side} - - 0 1")
}
