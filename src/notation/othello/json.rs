//! Games in JSON: Othello Quest's records, our own saved games, and what `replay --json` prints.

use serde_json::{Deserializer, Value};

use super::free_text::{Field, Games, opens_game, read_moves};
use super::record::{XOT_PLIES, detail};
use super::{GameRecord, Note, Outcome, ReadError, Unsupported, board_string};
use crate::game_core::othello::{Color, Position};

/// A value takes many times its length in memory. An array is read an element at a time.
const MOST_BYTES: usize = 16 << 20;

const MOVES_KEYS: [&str; 5] = ["moves", "kifu", "transcript", "record", "history"];
const MOVE_KEYS: [&str; 6] = ["m", "move", "square", "place", "pos", "position"];
const START_KEYS: [&str; 6] = [
    "startPos",
    "start",
    "start_board",
    "board",
    "fen",
    "position",
];
const SIDE_KEYS: [&str; 4] = ["start_color", "turn", "side", "to_move"];

type Reading = Result<GameRecord, ReadError>;

pub fn begins_with_object(text: &str) -> bool {
    let inside = text.strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|it| it.starts_with('"'))
}

/// Takes the object that `rest` begins with off it, and returns its games. `None` if it is not
/// JSON, or has no game that could be told from its other text.
pub fn next_games(rest: &mut &str) -> Option<Vec<Reading>> {
    let bytes = &rest.as_bytes()[..rest.len().min(MOST_BYTES)];
    let parsed = parse(bytes).or_else(|error| parse(&without_last_commas(bytes)).or(Err(error)));
    let (value, length) = match parsed {
        Ok(parsed) => parsed,
        Err(error) if error.is_eof() => {
            *rest = "";
            return Some(vec![Err(ReadError::CutShort)]);
        }
        Err(_) => return None,
    };
    let mut games = Vec::new();
    collect(&value, &[], &mut games);
    if games.is_empty() {
        collect_texts(&value, &mut games);
    }
    if games.is_empty() {
        return None;
    }
    *rest = rest.get(length..).unwrap_or_default();
    Some(games)
}

/// The value that some bytes begin with, and its length.
fn parse(bytes: &[u8]) -> serde_json::Result<(Value, usize)> {
    let mut values = Deserializer::from_slice(bytes).into_iter();
    let value = values.next().transpose()?.unwrap_or_default();
    Ok((value, values.byte_offset()))
}

/// A game's worth of JSON with a blank for each comma before `]` or `}`, which people leave there.
fn without_last_commas(bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes[..bytes.len().min(16 << 10)].to_vec();
    for at in 0..bytes.len() {
        if bytes[at] == b',' && matches!(bytes[at + 1..].trim_ascii_start(), [b']' | b'}', ..]) {
            bytes[at] = b' ';
        }
    }
    bytes
}

/// Finds the objects that hold a game. The parser has limited how deep they nest.
fn collect(value: &Value, around: &[&Value], games: &mut Vec<Reading>) {
    let objects = [&[value], around].concat();
    let is_moves = |it: &Value| it.is_array() || it.is_string();
    let moves = MOVES_KEYS
        .iter()
        .filter_map(|key| value.get(key))
        .find(|it| is_moves(it));
    let has_board = start_text(value).is_some_and(|it| board_string::find(it).is_some());
    match (value, value["game"].as_str()) {
        (_, Some("numeron" | "assistant")) => games.push(Err(Unsupported::OtherGame.into())),
        (_, Some("remote")) => games.push(read_remote(value)),
        _ if moves.is_some() || has_board => games.push(read_game(moves, &objects)),
        (Value::Object(members), _) => members.values().for_each(|it| collect(it, &objects, games)),
        (Value::Array(items), _) => items.iter().for_each(|it| collect(it, around, games)),
        _ => {}
    }
}

/// Finds transcripts and boards under keys of no known meaning.
fn collect_texts(value: &Value, games: &mut Vec<Reading>) {
    match value {
        Value::String(text) if opens_game(text) => {
            games.extend(Games::new(true).next(text).map(|(_, game)| game))
        }
        Value::Object(members) => members.values().for_each(|it| collect_texts(it, games)),
        Value::Array(items) => items.iter().for_each(|it| collect_texts(it, games)),
        _ => {}
    }
}

fn start_text(object: &Value) -> Option<&str> {
    START_KEYS.iter().find_map(|key| object[key].as_str())
}

/// `objects` are the game's own and those around it, from the inside out.
fn read_game(moves: Option<&Value>, objects: &[&Value]) -> Reading {
    let game = objects[0];
    let mut text = match moves {
        Some(Value::Array(moves)) => moves.iter().map(spelled).collect(),
        other => other.and_then(Value::as_str).unwrap_or_default().to_owned(),
    };
    let mut board = None;
    match start_text(game).map(|start| (start, board_string::find(start))) {
        Some((_, Some((_, found)))) => board = Some(found?.0),
        // Othello Quest gives the moves that were dealt.
        Some((dealt, None)) if game["startPos"].is_string() => text = format!("{dealt} {text}"),
        _ if game["game"] == "othello" && game.get("start").is_some() => {
            return Err(ReadError::BadBoard);
        }
        _ => {}
    }
    let side = SIDE_KEYS
        .iter()
        .find_map(|key| board_string::split_side(game[key].as_str()?));
    let board = board.map(|it| side.map_or(it, |(side, _)| it.with_side(side)));
    let mut record = match read_moves(board.map(|it| it.position), &text) {
        // A board beside the moves may be where they ended.
        Err(error) if game["board"].is_string() => read_moves(None, &text).or(Err(error))?,
        reading => reading?,
    };
    if board.is_some_and(|it| it.assumed_turn && it.position == record.game.start()) {
        record.notes.push(Note::AssumedTurn);
    }
    if let Some(dealt) = game["startPos"].as_str().filter(|_| board.is_none()) {
        record.dealt =
            read_moves(Some(Position::START), dealt).map_or(0, |it| it.game.plies().len());
    } else if game["opening"]["kind"] == "balanced" {
        record.dealt = XOT_PLIES;
    }
    objects
        .iter()
        .for_each(|object| note_details(object, &mut record));
    Ok(record)
}

/// An entry of a list of moves as text. One with no move in it, such as a result, is nothing.
fn spelled(entry: &Value) -> String {
    let member = || MOVE_KEYS.iter().find_map(|key| entry.get(key));
    match member().unwrap_or(entry) {
        Value::String(text) if text == "-" => "pass ".to_owned(),
        Value::String(text) => format!("{text} "),
        Value::Object(_) | Value::Null if entry.get("x").or(entry.get("row")).is_none() => {
            String::new()
        }
        // Programs disagree on how squares are numbered, so this is reported as a slip.
        _ => "a0 ".to_owned(),
    }
}

fn note_details(object: &Value, record: &mut GameRecord) {
    let details = &mut record.details;
    let mut note = |field: Field, value: &Value| {
        let text = value.as_str().or(value["name"].as_str());
        let known = field.of(details);
        *known = known.take().or(text.and_then(detail));
    };
    for (key, value) in object.as_object().into_iter().flatten() {
        if let Some(field) = Field::named(key) {
            note(field, value);
        }
    }
    for (at, (color, seat)) in Color::BOTH.into_iter().zip(["first", "second"]).enumerate() {
        note(Field::Player(color), &object["players"][at]);
        note(Field::Player(color), &object["names"][seat]);
    }
    note(Field::Date, &object["created"]);
    if let Some((loser, _)) = object["resigned"]
        .as_str()
        .and_then(board_string::split_side)
    {
        details.result = Some(Outcome::Winner(!loser));
    }
}

/// A game between two terminals is saved as their messages.
fn read_remote(saved: &Value) -> Reading {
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
    let text: String = dealt.iter().chain(placed).map(spelled).collect();
    Ok(GameRecord {
        dealt: dealt.len(),
        ..read_moves(Some(Position::START), &text)?
    })
}
