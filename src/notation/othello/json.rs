//! Games in JSON: Othello Quest's and Egaroucid's records, our own files, what `replay --json`
//! prints, and lists of transcripts.

use serde_json::{Deserializer, Value};

use super::free_text::{parse_move, read_moves};
use super::record::{XOT_PLIES, detail};
use super::{Details, GameRecord, Note, Outcome, ReadError, Unsupported, board_string, sgf};
use crate::game_core::othello::{Color, Position, Square, SquareSet};

/// A value takes many times its length in memory. A longer array is read an element at a time.
const MOST_BYTES: usize = 16 << 20;

type Reading = Result<GameRecord, ReadError>;

pub fn is_json(text: &str) -> bool {
    let inside = text.trim_start_matches(|it: char| it == '[' || it.is_whitespace());
    let is_object =
        (inside.strip_prefix('{')).is_some_and(|it| it.trim_start().starts_with(['"', '}']));
    is_object || (inside.starts_with('"') && text.trim_start().starts_with('['))
}

/// Takes the value that `rest` begins with off it, and returns its games.
pub fn next_games(rest: &mut &str, line: usize) -> Vec<Reading> {
    let is_between = |it: char| matches!(it, ',' | ']') || it.is_whitespace();
    if rest.starts_with(is_between) {
        *rest = rest.trim_start_matches(is_between);
        return Vec::new();
    }
    let mut values =
        Deserializer::from_slice(&rest.as_bytes()[..rest.len().min(MOST_BYTES)]).into_iter();
    let (length, games) = match values.next() {
        None => (rest.len(), Vec::new()),
        Some(Ok(value)) => (values.byte_offset(), games_of(&value)),
        Some(Err(error)) if !error.is_eof() => (
            rest.len(),
            vec![Err(ReadError::BadJson.on_line(line + error.line() - 1))],
        ),
        Some(Err(_))
            if rest.len() > MOST_BYTES && !rest.starts_with("[[") && rest.starts_with('[') =>
        {
            (1, Vec::new())
        }
        Some(Err(_)) => (rest.len(), vec![Err(ReadError::CutShort)]),
    };
    *rest = &rest[length..];
    games
}

/// The parser has limited how deep values nest.
fn games_of(value: &Value) -> Vec<Reading> {
    let is_move = |it: &Value| it.as_str().and_then(parse_move).is_some();
    match value.get("games").unwrap_or(value) {
        Value::Array(items) if items.first().is_some_and(is_move) && items.len() > 1 => {
            vec![read(None, value)]
        }
        Value::Array(items) => items.iter().flat_map(games_of).collect(),
        Value::String(_) => vec![read(None, value)],
        object => vec![game_of(object)],
    }
}

fn game_of(object: &Value) -> Reading {
    let mut record = match (object["game"].as_str(), object["sgf"].as_str()) {
        (_, Some(mut study)) => {
            return sgf::next_game(&mut study).unwrap_or(Err(ReadError::NoGame));
        }
        (Some("numeron" | "assistant"), _) => return Err(Unsupported::OtherGame.into()),
        (Some("remote"), _) => remote(object)?,
        _ if object["position"]["moves"].is_array() => quest(&object["position"])?,
        _ if object["black_player"].is_string() && object.get("moves").is_none() => {
            egaroucid(object)?
        }
        _ => listed(object)?,
    };
    let text = |paths: &[&str]| (paths.iter()).find_map(|it| detail(object.pointer(it)?.as_str()?));
    let loser = object["resigned"]
        .as_str()
        .and_then(board_string::split_side);
    record.details = Details {
        black: text(&[
            "/black_name",
            "/black_player",
            "/black",
            "/players/0/name",
            "/names/first",
        ]),
        white: text(&[
            "/white_name",
            "/white_player",
            "/white",
            "/players/1/name",
            "/names/second",
        ]),
        event: text(&["/event"]),
        date: text(&["/date", "/created"]),
        result: loser.map(|(loser, _)| Outcome::Winner(!loser)),
    };
    Ok(record)
}

/// Moves and perhaps a start, as in a saved game. A board in any other form is refused, since the
/// moves would be played from the wrong one.
fn listed(object: &Value) -> Reading {
    let member = |keys: &[&str]| keys.iter().find_map(|key| object.get(key));
    let start = member(&["start", "board", "position", "fen"]).filter(|it| !it.is_null());
    let board = start.map(|it| {
        board_string::find(it.as_str().unwrap_or_default()).ok_or(ReadError::BadBoard)?
    });
    let side = object["turn"].as_str().and_then(board_string::split_side);
    let board = (board.transpose()?).map(|(it, _)| side.map_or(it, |(side, _)| it.with_side(side)));
    let no_moves = board.map(|_| Value::from(""));
    let moves = member(&["moves", "kifu", "transcript"]).or(no_moves.as_ref());
    let mut record = read(
        board.map(|it| it.position),
        moves.ok_or(ReadError::UnknownJson)?,
    )?;
    record.notes.extend(
        board
            .filter(|it| it.assumed_turn)
            .map(|_| Note::AssumedTurn),
    );
    record.dealt = if object["opening"]["kind"] == "balanced" {
        XOT_PLIES
    } else {
        0
    };
    Ok(record)
}

/// Othello Quest gives the moves that were dealt apart from the rest.
fn quest(position: &Value) -> Reading {
    let dealt = position["startPos"].as_str().unwrap_or_default();
    let moves = spelled(&position["moves"])?;
    Ok(GameRecord {
        dealt: read_moves(Some(Position::START), dealt)?.game.plies().len(),
        ..read_moves(Some(Position::START), &format!("{dealt} {moves}"))?
    })
}

/// Egaroucid has a member for each number of discs, and counts the squares backward from h8.
fn egaroucid(object: &Value) -> Reading {
    let steps = (4..=64).filter_map(|discs| object.get(discs.to_string()));
    let first = steps.clone().next().ok_or(ReadError::UnknownJson)?;
    let discs = |key| Some(SquareSet(first[key].as_u64()?.reverse_bits()));
    let (own, other) = discs("board_player")
        .zip(discs("board_opponent"))
        .ok_or(ReadError::UnknownJson)?;
    let start = match first["player"].as_u64() {
        Some(0) => Position::new(own, other, Color::Black),
        _ => Position::new(other, own, Color::White),
    };
    let square = |step: &Value| match step["policy"].as_u64() {
        Some(index @ ..64) => Ok(Square::from_index(63 - index as u32).to_string()),
        _ => Err(ReadError::UnknownJson),
    };
    read_moves(
        Some(start),
        &steps.skip(1).map(square).collect::<Result<String, _>>()?,
    )
}

/// A game between two terminals is saved as their messages.
fn remote(saved: &Value) -> Reading {
    let rules = saved["terms"]["rules"]
        .get("othello")
        .ok_or(Unsupported::OtherGame)?;
    let letters = saved["letters"].as_array().into_iter().flatten();
    let messages = letters.map(|letter| &letter["message"]);
    if rules["opening"]["kind"] == "handicap"
        || messages.clone().any(|it| it.get("take_back").is_some())
    {
        return Err(Unsupported::RemoteGame.into());
    }
    let dealt = rules["dealt"].as_array().map_or(&[][..], Vec::as_slice);
    let placed = messages.filter_map(|message| message.get("place"));
    Ok(GameRecord {
        dealt: dealt.len(),
        ..read(
            Some(Position::START),
            &dealt.iter().chain(placed).cloned().collect(),
        )?
    })
}

fn read(start: Option<Position>, moves: &Value) -> Reading {
    read_moves(start, &spelled(moves)?)
}

/// Moves as text. Squares as numbers are refused, as programs disagree on them.
fn spelled(moves: &Value) -> Result<String, ReadError> {
    let entry = |entry: &Value| match entry.get("m").or(entry.get("move")).unwrap_or(entry) {
        Value::String(text) if text == "-" => Ok("pass ".to_owned()),
        Value::String(text) => Ok(format!("{text} ")),
        // Othello Quest ends a game with its status.
        other if other.get("s").is_some() => Ok(String::new()),
        _ => Err(ReadError::UnknownJson),
    };
    match moves {
        Value::String(text) => Ok(text.clone()),
        Value::Array(entries) => entries.iter().map(entry).collect(),
        _ => Err(ReadError::UnknownJson),
    }
}
