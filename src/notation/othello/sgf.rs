//! SGF for Othello, `GM[2]`. Only the main line is read.

use super::encoding::narrowed;
use super::error::MOST_LEVELS;
use super::properties::{Piece, Pieces, check_game, check_size, find_record, first_key, unescaped};
use super::record::detail;
use super::replay::Replay;
use super::{Details, GameRecord, Outcome, ReadError, Unsupported, board_string, words};
use crate::game_core::othello::{Color, Move, Position, Square, SquareSet};
use crate::support::clean::printable;

/// The four squares that hold discs at the start.
const CENTRE: SquareSet = SquareSet(0x0000_0018_1800_0000);

/// Takes the next game tree off `rest`.
pub fn next_game(rest: &mut &str) -> Option<Result<GameRecord, ReadError>> {
    let mut pieces = Pieces::new(&rest[find_record(rest)? + 1..], true);
    let mut line = Ok(MainLine::default());
    let (mut depth, mut on_main_line) = (1, true);
    while depth > 0 {
        let before = pieces.rest;
        match pieces.next() {
            Some(Piece::Open) if !begins_game(pieces.rest) => depth += 1,
            Some(Piece::Open) => {
                *rest = before;
                return Some(line.and(Err(ReadError::CutShort)));
            }
            // The main line takes the first branch each time, so it ends where any branch does.
            Some(Piece::Close) => (depth, on_main_line) = (depth - 1, false),
            Some(Piece::Property(key, value)) if on_main_line => {
                if let Ok(Err(error)) = line.as_mut().map(|line| line.note(&key, value)) {
                    line = Err(error);
                }
            }
            Some(Piece::Property(..)) => {}
            None => {
                line = line.and(Err(ReadError::CutShort));
                break;
            }
        }
        if depth > MOST_LEVELS {
            line = Err(Unsupported::TooDeep.into());
        }
    }
    *rest = pieces.rest;
    Some(line.and_then(MainLine::finish))
}

/// Only a game's root names the game or the format.
fn begins_game(text: &str) -> bool {
    let is_root = |key: &str| {
        ["GM", "FF"]
            .iter()
            .any(|root| root.eq_ignore_ascii_case(key))
    };
    first_key(text).is_some_and(is_root)
}

#[derive(Default)]
struct MainLine {
    details: Details,
    /// The squares that the set-up names, each with what stands on it.
    named: SquareSet,
    black: SquareSet,
    white: SquareSet,
    turn: Option<Color>,
    /// Present from the first move on.
    replay: Option<Replay>,
}

impl MainLine {
    fn note(&mut self, key: &str, value: &str) -> Result<(), ReadError> {
        let text = || detail(&unescaped(value, |_| true));
        match key {
            "GM" => check_game(value)?,
            "SZ" => value.split(':').try_for_each(check_size)?,
            "PB" => self.details.black = text(),
            "PW" => self.details.white = text(),
            "EV" => self.details.event = text(),
            "DT" => self.details.date = text(),
            "RE" => self.details.result = outcome(value),
            "PL" => self.turn = board_string::split_side(&narrowed(value)).map(|(side, _)| side),
            "AB" => self.set_up(value, Some(Color::Black))?,
            "AW" => self.set_up(value, Some(Color::White))?,
            "AE" => self.set_up(value, None)?,
            "B" => self.play(Color::Black, value)?,
            "W" => self.play(Color::White, value)?,
            _ => {}
        }
        Ok(())
    }

    fn set_up(&mut self, value: &str, disc: Option<Color>) -> Result<(), ReadError> {
        if self.replay.is_some() {
            return Err(Unsupported::EditedBoard.into());
        }
        let squares = rectangle(&narrowed(value)).ok_or(ReadError::BadBoard)?;
        self.named = self.named | squares;
        for (color, discs) in [
            (Color::Black, &mut self.black),
            (Color::White, &mut self.white),
        ] {
            *discs = if disc == Some(color) {
                *discs | squares
            } else {
                *discs & !squares
            };
        }
        Ok(())
    }

    /// A set-up that leaves the centre alone, as a handicap may, adds to the usual start.
    fn start(&self, first_mover: Color) -> Replay {
        let (mut black, mut white) = (self.black, self.white);
        if (self.named & CENTRE).is_empty() {
            black = black | Position::START.discs(Color::Black);
            white = white | Position::START.discs(Color::White);
        }
        let is_set_up = !self.named.is_empty() || self.turn == Some(Color::White);
        let turn = self.turn.unwrap_or(first_mover);
        Replay::new(is_set_up.then_some(Position::new(black, white, turn)))
    }

    fn play(&mut self, color: Color, value: &str) -> Result<(), ReadError> {
        let mut replay = self.replay.take().unwrap_or_else(|| self.start(color));
        let value = narrowed(value);
        let token = value.trim();
        let is_pass = token.is_empty() || token.eq_ignore_ascii_case("tt");
        let mv = (point(token).map(Move::Place))
            .or(is_pass.then_some(Move::Pass))
            .or_else(|| words::parse_move(token))
            .ok_or_else(|| replay.not_a_move(token))?;
        replay.play_as(color, mv, if token.is_empty() { "pass" } else { token })?;
        self.replay = Some(replay);
        Ok(())
    }

    fn finish(mut self) -> Result<GameRecord, ReadError> {
        let replay = self
            .replay
            .take()
            .unwrap_or_else(|| self.start(Color::Black));
        let mut record = GameRecord {
            details: self.details,
            ..replay.finish()?
        };
        // Some programs leave out the empty squares, or name the wrong winner.
        record.details.result = record.details.result.and(record.outcome());
        Ok(record)
    }
}

/// A square as `f5`, or as two letters for the column and the row: `fe`.
fn point(text: &str) -> Option<Square> {
    let index = |letter: u8| letter.to_ascii_lowercase().wrapping_sub(b'a');
    match *text.as_bytes() {
        [column, row] if row.is_ascii_alphabetic() => Square::new(index(column), index(row)),
        _ => text.parse().ok(),
    }
}

/// No square, one, or all between two corners such as `aa:cc`.
fn rectangle(text: &str) -> Option<SquareSet> {
    if text.trim().is_empty() {
        return Some(SquareSet::EMPTY);
    }
    let (from, to) = text.split_once(':').unwrap_or((text, text));
    let (from, to) = (point(from.trim())?, point(to.trim())?);
    let is_inside = |square: &Square| {
        (from.column()..=to.column()).contains(&square.column())
            && (from.row()..=to.row()).contains(&square.row())
    };
    Some(Square::all().filter(is_inside).collect())
}

/// Reads `B+12`, `W+Resign` or `0`.
fn outcome(value: &str) -> Option<Outcome> {
    let value = narrowed(value).trim().to_lowercase();
    let (winner, sign, margin) = match value.split_once('+') {
        Some(("b", margin)) => (Color::Black, 1.0, margin),
        Some(("w", margin)) => (Color::White, -1.0, margin),
        _ => return Outcome::from_margin(0).filter(|_| value == "0" || value == "draw"),
    };
    let by_margin = |margin: f64| Outcome::from_margin((sign * margin).round() as i32);
    (margin.parse().ok().and_then(by_margin)).or(Some(Outcome::Winner(winner)))
}

/// One line, with squares as `f5` and no passes: the form that most programs read.
pub fn write(record: &GameRecord) -> String {
    let details = &record.details;
    let mut text = String::from("(;FF[4]GM[2]CA[UTF-8]SZ[8]");
    for (key, value) in [
        ("EV", &details.event),
        ("DT", &details.date),
        ("PB", &details.black),
        ("PW", &details.white),
        ("RE", &record.outcome().map(write_outcome)),
    ] {
        if let Some(value) = value {
            let value = printable(value).replace('\\', "\\\\").replace(']', "\\]");
            text += &format!("{key}[{value}]");
        }
    }
    text += &write_set_up(record.game.start());
    for ply in record.game.plies() {
        if let Move::Place(square) = ply.mv {
            text += &format!(";{}[{square}]", letter(ply.before.turn()));
        }
    }
    text + ")"
}

fn write_set_up(start: Position) -> String {
    let mut text = String::new();
    for (key, squares) in [
        ("AB", start.discs(Color::Black)),
        ("AW", start.discs(Color::White)),
        ("AE", start.empties() & CENTRE),
    ] {
        if !squares.is_empty() {
            text += key;
            text.extend(squares.iter().map(|square| format!("[{square}]")));
        }
    }
    text + &format!("PL[{}]", letter(start.turn()))
}

fn write_outcome(outcome: Outcome) -> String {
    match (outcome, outcome.winner()) {
        (_, None) => "0".to_owned(),
        (Outcome::Winner(_), Some(winner)) => format!("{}+", letter(winner)),
        (Outcome::Score(score), Some(winner)) => {
            format!("{}+{}", letter(winner), score.black.abs_diff(score.white))
        }
    }
}

fn letter(color: Color) -> char {
    match color {
        Color::Black => 'B',
        Color::White => 'W',
    }
}
