//! PGN as Othello programs use it: tag pairs, then numbered moves with Black first.

mod movetext;
mod tags;
mod write;

pub use tags::begins_with_tag;
pub use write::write;

use self::movetext::Movetext;
use super::free_text::read_moves;
use super::lines::{lines, narrowed};
use super::properties::unescaped;
use super::record::{dealt_by, detail};
use super::{Details, GameRecord, Outcome, ReadError, Unsupported, board_string, fen};
use crate::game_core::othello::Color;

/// The tags that are read, in lower case.
const TAGS: [&str; 11] = [
    "event", "date", "black", "white", "result", "fen", "variant", "dealt", "position", "board",
    "moves",
];

type Values<'a> = [Option<&'a str>; TAGS.len()];

/// Takes the game that `rest` begins with off it.
pub fn next_game(rest: &mut &str) -> Result<GameRecord, ReadError> {
    let mut values: Values = [None; TAGS.len()];
    let (mut first, mut count) = (None, 0);
    // The game as it was at the last blank line among its tags, and how many there have been.
    let (mut at_blank, mut blanks) = (None, 0);
    while let Some((name, value, after)) = tags::split_tag(rest) {
        if let Some(known) = TAGS.iter().position(|tag| tag.eq_ignore_ascii_case(name)) {
            let is_double_spaced = blanks == count && count > 1;
            if values[known].is_some() {
                // A tag that comes again shows that a game without moves has ended. Within one
                // block it may just be written twice, as Edax writes `Date`.
                if let Some((earlier, from)) = at_blank.filter(|_| !is_double_spaced) {
                    *rest = from;
                    return read_game(earlier, &Movetext::default());
                } else if first == Some(known)
                    && (known == 0 || count > 1 + usize::from(known == 1))
                {
                    break;
                }
            }
            values[known] = values[known]
                .filter(|it| detail(it).is_some() && *it != "*")
                .or(Some(value));
            first = first.or(Some(known));
        }
        count += 1;
        *rest = after;
        let moves = Movetext::take(rest)?;
        if !moves.is_blank() || !begins_with_tag(rest) {
            return read_game(values, &moves);
        }
        if lines(&after[..after.len() - rest.len()])
            .skip(1)
            .any(|line| line.trim().is_empty())
        {
            at_blank = Some((values, *rest));
            blanks += 1;
        }
    }
    read_game(values, &Movetext::default())
}

fn read_game(values: Values, moves: &Movetext) -> Result<GameRecord, ReadError> {
    let [
        event,
        date,
        black,
        white,
        result,
        fen,
        variant,
        dealt,
        position,
        board,
        listed,
    ] = values;
    let variant = variant.unwrap_or_default().to_lowercase();
    if variant.contains("anti") {
        return Err(Unsupported::AntiGame.into());
    }
    let read_fen = |text: &str| {
        let board = fen::read(&narrowed(text)).map(|(board, _)| board);
        let board = board.filter(|board| !board.assumed_turn);
        Ok(board.ok_or(ReadError::BadBoard)?.position)
    };
    let set_up: Result<_, ReadError> = fen.map(read_fen).transpose();
    let movetext = listed
        .filter(|_| moves.is_empty())
        .unwrap_or(&moves.main_line);
    let (set_up, movetext) = (set_up?, narrowed(movetext));
    // Under these names a board may be the start or the end, and `Board` is mostly a table's number.
    let other_start = [position, board]
        .into_iter()
        .flatten()
        .find_map(|it| Some(board_string::find(it)?.ok()?.0.position));
    let from_other = other_start
        .filter(|_| set_up.is_none())
        .and_then(|it| read_moves(Some(it), &movetext).ok());
    let text = |value: Option<&str>| detail(&unescaped(value?, |next| matches!(next, '"' | '\\')));
    let dealt = dealt
        .and_then(|count| count.parse().ok())
        .filter(|&count| count <= 60);
    let details = Details {
        black: text(black),
        white: text(white),
        event: text(event),
        date: text(date),
        result: [result, moves.result()]
            .into_iter()
            .find_map(|it| outcome(&narrowed(it?))),
    };
    let played = from_other.map_or_else(|| read_moves(set_up, &movetext), Ok);
    let played = played.map_err(|mut error| {
        if let ReadError::BrokenOff(sheet) = &mut error {
            sheet.before.details = details.clone();
        }
        error
    })?;
    let mut record = GameRecord {
        details,
        dealt: dealt.or(dealt_by(&variant)).unwrap_or(0),
        ..played
    };
    moves.annotate(&mut record);
    Ok(record)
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
