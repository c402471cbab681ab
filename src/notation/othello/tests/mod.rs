mod annotated;
mod boards;
mod corpus;
mod damage;
mod formats;
mod properties;

mod structure;
mod text;
mod transcripts;

use super::*;
use crate::game_core::othello::Game;

/// After this Black must pass, and White can play c5 or e7.
const STUCK: &str = "f5f6d3g5h5h4f7h6";

/// Black takes every disc.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

const START: &str = "---------------------------OX------XO---------------------------";

/// The formats that hold a whole game.
const GAME_FORMATS: [Format; 4] = [Format::Transcript, Format::Ggf, Format::Pgn, Format::Sgf];

/// Every game of a file, or the one error that refuses it.
fn with_places(file: impl AsRef<[u8]>) -> Vec<Result<GameRecord, ReadError>> {
    read(file.as_ref()).map_or_else(|error| vec![Err(error)], Iterator::collect)
}

/// The same, with the cause of each error alone.
fn all(file: impl AsRef<[u8]>) -> Vec<Result<GameRecord, ReadError>> {
    let cause = |game: Result<_, ReadError>| game.map_err(|error| error.cause().clone());
    with_places(file).into_iter().map(cause).collect()
}

/// The only game of a file.
#[track_caller]
fn one(file: impl AsRef<[u8]>) -> GameRecord {
    match &all(&file)[..] {
        [Ok(record)] => record.clone(),
        other => panic!(
            "{:?} gave {other:?}",
            String::from_utf8_lossy(file.as_ref())
        ),
    }
}

/// Each game's transcript, or its error as text.
fn summary(file: impl AsRef<[u8]>) -> Vec<String> {
    let line = |game: Result<GameRecord, ReadError>| {
        game.map_or_else(|error| error.to_string(), |it| transcript::write(&it.game))
    };
    all(file).into_iter().map(line).collect()
}

/// The game with a final forced pass made, which not every format writes.
fn settled(mut game: Game) -> Game {
    game.pass_if_forced();
    game
}

/// Writes the games as one file in each format, and expects them back.
#[track_caller]
fn assert_round_trip(records: &[GameRecord]) {
    for format in GAME_FORMATS {
        let lines: Vec<_> = records.iter().map(|it| write(it, format)).collect();
        let again = all(lines.join("\n"));
        assert_eq!(again.len(), records.len(), "{format:?} {lines:?}");
        for ((record, again), line) in records.iter().zip(again).zip(lines) {
            let again = again.expect(&line);
            assert_eq!(
                settled(again.game.clone()),
                settled(record.game.clone()),
                "{line}"
            );
            if format == Format::Transcript {
                continue;
            }
            let texts = |details: &Details| {
                let Details {
                    black,
                    white,
                    event,
                    date,
                    ..
                } = details.clone();
                let as_ggf = |text: String| match format {
                    Format::Ggf => text.replace('[', "{").replace(']', "}"),
                    _ => text,
                };
                [black, white, event, date].map(|text| text.map(as_ggf))
            };
            assert_eq!(texts(&again.details), texts(&record.details), "{line}");
            assert_eq!(again.outcome(), record.outcome(), "{line}");
        }
    }
}
