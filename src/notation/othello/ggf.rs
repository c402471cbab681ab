//! GGF, the format of the Generic Game Server and of NBoard.

use std::time::Duration;

use super::free_text::parse_move;
use super::lines::{LINE_BREAKS, narrowed};
use super::properties::{Piece, Pieces, check_game, check_size, first_key};
use super::record::{dealt_by, detail};
use super::replay::Replay;
use super::{Details, GameRecord, Outcome, ReadError, Unsupported, board_string};
use crate::game_core::othello::{Color, Move, Position, Square};
use crate::support::clean::printable;

/// A game with its clocks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimedGame {
    pub record: GameRecord,
    black_clock: Option<Clock>,
    white_clock: Option<Clock>,
    /// Who made each written move and how long it took, which is zero where no time is given.
    pub move_times: Vec<(Color, Duration)>,
}

/// A side's clock at the start, written `main/increment/extension`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub main: Duration,
    /// Added after each move.
    pub increment: Duration,
    /// Granted once the main time has run out, when the game can no longer be won.
    pub extension: Duration,
}

impl TimedGame {
    /// The side's own clock (`TB`, `TW`), or else the common one (`TI`).
    pub fn clock(&self, color: Color) -> Option<Clock> {
        match color {
            Color::Black => self.black_clock,
            Color::White => self.white_clock,
        }
    }

    /// The main time that a side has left at the end of the record.
    pub fn time_left(&self, color: Color) -> Option<Duration> {
        let clock = self.clock(color)?;
        let own = self.move_times.iter().filter(|(mover, _)| *mover == color);
        Some(own.fold(clock.main, |left, &(_, used)| {
            left.saturating_sub(used).saturating_add(clock.increment)
        }))
    }
}

/// Reads the first game in a text. A final pass is kept.
pub fn read(mut text: &str) -> Result<TimedGame, ReadError> {
    next_game(&mut text).unwrap_or(Err(ReadError::NoGame))
}

/// Takes the next game off `rest`.
pub(super) fn next_game(rest: &mut &str) -> Option<Result<TimedGame, ReadError>> {
    let inside = &rest[find_game(rest)? + 1..];
    // Records do not nest, so one that was cut short cannot swallow the next.
    let record = &inside[..find_game(inside).unwrap_or(inside.len())];
    let mut pieces = Pieces::new(record, false);
    let game = read_record(&mut pieces);
    let unread = match game {
        Ok(_) => pieces.rest.len(),
        Err(_) => (pieces.rest.split_once(";)")).map_or(0, |(_, after)| after.len()),
    };
    *rest = &inside[record.len() - unread..];
    Some(game)
}

/// Where the first game in `text` opens. It has a property, unlike a wink in a name: `(;)`.
fn find_game(text: &str) -> Option<usize> {
    let mut openings = text.match_indices('(').map(|(at, _)| at);
    openings.find(|at| first_key(&text[at + 1..]).is_some_and(|key| !key.is_empty()))
}

/// What the properties other than moves say.
#[derive(Default)]
struct Header {
    details: Details,
    dealt: usize,
    start: Option<Position>,
    result: String,
    komi: f64,
    common_clock: Option<Clock>,
    black_clock: Option<Clock>,
    white_clock: Option<Clock>,
}

impl Header {
    fn note(&mut self, key: &str, value: &str) -> Result<(), ReadError> {
        match key {
            "GM" => check_game(value)?,
            "TY" if value.contains(['a', 'A']) => return Err(Unsupported::AntiGame.into()),
            "TY" => check_size(value)?,
            "BO" => self.start = Some(board(&narrowed(value))?),
            "PB" => self.details.black = detail(value),
            "PW" => self.details.white = detail(value),
            "PC" => self.details.event = detail(value),
            "DT" => self.details.date = detail(value),
            "RE" => self.result = narrowed(value).to_lowercase(),
            "CO" => self.dealt = dealt_by(value).unwrap_or(self.dealt),
            "KM" => self.komi = number(value).unwrap_or(0.0),
            "TI" => self.common_clock = clock(value),
            "TB" => self.black_clock = clock(value),
            "TW" => self.white_clock = clock(value),
            _ => {}
        }
        Ok(())
    }

    /// `RE` is Black's margin less the komi, with `:r` for a resignation, `:t` for a loss on time,
    /// or `:l` for a game that was adjourned.
    fn outcome(&self) -> Option<Outcome> {
        let (margin, ending) = self.result.split_once(':').unwrap_or((&self.result, ""));
        let outcome = Outcome::from_margin((number(margin)? + self.komi).round() as i32)?;
        match ending.trim() {
            "r" => outcome.winner().map(Outcome::Winner),
            "t" => outcome.winner().map(Outcome::OnTime),
            "l" | "a" => None,
            _ => Some(outcome),
        }
    }
}

fn read_record(pieces: &mut Pieces) -> Result<TimedGame, ReadError> {
    let mut header = Header::default();
    let mut replay = Replay::new(None);
    let mut move_times = Vec::new();
    loop {
        let (key, value) = match pieces.next().ok_or(ReadError::CutShort)? {
            Piece::Close => break,
            Piece::Open => continue,
            Piece::BrokenMove(text) => return Err(replay.not_a_move(text)),
            Piece::Property(key, value) => (key, value),
        };
        match key.as_str() {
            "B" => move_times.push(play(&mut replay, Color::Black, value)?),
            "W" => move_times.push(play(&mut replay, Color::White, value)?),
            "BO" if replay.has_begun() => return Err(Unsupported::EditedBoard.into()),
            key if is_misnamed_move(key, value) => {
                return Err(replay.not_a_move(&format!("{key}[{value}]")));
            }
            key => header.note(key, value)?,
        }
        if &key == "BO" {
            replay = Replay::new(header.start);
        }
    }
    header.details.result = header.outcome();
    Ok(TimedGame {
        record: GameRecord {
            details: header.details,
            dealt: header.dealt,
            ..replay.finish()?
        },
        black_clock: header.black_clock.or(header.common_clock),
        white_clock: header.white_clock.or(header.common_clock),
        move_times,
    })
}

/// A move under a key that GGF does not have, as in `BB[f5]`.
fn is_misnamed_move(key: &str, value: &str) -> bool {
    let is_mover = key.len() < 2 || key.bytes().all(|letter| matches!(letter, b'B' | b'W'));
    is_mover && key != "C" && value.split('/').next().and_then(parse_move).is_some()
}

/// Plays `move/evaluation/time`.
fn play(replay: &mut Replay, color: Color, value: &str) -> Result<(Color, Duration), ReadError> {
    let mut value = narrowed(value);
    // A mail program wraps the record anywhere.
    if value.contains(LINE_BREAKS) {
        value = value.replace(LINE_BREAKS, "").into();
    }
    let mut fields = value.split('/').map(str::trim);
    let token = fields.next().unwrap_or_default();
    // A move that lost its `]` has swallowed the next.
    if value.contains('[') {
        return Err(replay.not_a_move(&value));
    }
    let mv = parse_move(token).ok_or_else(|| replay.not_a_move(token))?;
    replay.play_as(color, mv, token)?;
    Ok((color, fields.nth(1).and_then(duration).unwrap_or_default()))
}

/// Reads `8`, 64 cells and the side to move.
fn board(value: &str) -> Result<Position, ReadError> {
    let value = value.trim_start();
    let cells = value.trim_start_matches(|letter: char| letter.is_ascii_digit());
    check_size(&value[..value.len() - cells.len()])?;
    match board_string::parse(cells)? {
        (board, rest) if !board.assumed_turn && rest.trim().is_empty() => Ok(board.position),
        _ => Err(ReadError::BadBoard),
    }
}

fn number(text: &str) -> Option<f64> {
    let number: f64 = narrowed(text).trim().replace(',', ".").parse().ok()?;
    number.is_finite().then_some(number)
}

fn clock(value: &str) -> Option<Clock> {
    let mut parts = value.split('/').map(duration);
    Some(Clock {
        main: parts.next()??,
        increment: parts.next().flatten().unwrap_or_default(),
        extension: parts.next().flatten().unwrap_or_default(),
    })
}

/// Reads `hours:minutes:seconds` or its end. A count of moves may follow a comma.
fn duration(text: &str) -> Option<Duration> {
    let mut parts = text.split(',').next()?.split(':');
    let seconds = parts.try_fold(0.0, |total, part| Some(total * 60.0 + number(part)?))?;
    Duration::try_from_secs_f64(seconds).ok()
}

/// One line. GGF has no escapes, so square brackets in names become braces.
pub(super) fn write(record: &GameRecord) -> String {
    let details = &record.details;
    let mut text = String::from("(;GM[Othello]");
    for (key, value) in [
        ("PC", &details.event),
        ("DT", &details.date),
        ("PB", &details.black),
        ("PW", &details.white),
        ("CO", &record.dealt_remark()),
    ] {
        if let Some(value) = value {
            let value = printable(value).replace('[', "{").replace(']', "}");
            text += &format!("{key}[{value}]");
        }
    }
    let (result, board) = (write_result(record), write_board(record.game.start()));
    text += &format!("RE[{result}]TY[8]BO[8 {board}]");
    for ply in record.game.plies() {
        text += match ply.before.turn() {
            Color::Black => "B",
            Color::White => "W",
        };
        text += &match ply.mv {
            Move::Place(square) => format!("[{square}]").to_uppercase(),
            Move::Pass => "[PA]".to_owned(),
        };
    }
    text + ";)"
}

fn write_result(record: &GameRecord) -> String {
    match record.outcome() {
        Some(Outcome::Score(score)) => {
            format!("{:+}.000", i32::from(score.black) - i32::from(score.white))
        }
        Some(Outcome::Winner(Color::Black)) => "+64.000:r".to_owned(),
        Some(Outcome::Winner(Color::White)) => "-64.000:r".to_owned(),
        Some(Outcome::OnTime(Color::Black)) => "+64.000:t".to_owned(),
        Some(Outcome::OnTime(Color::White)) => "-64.000:t".to_owned(),
        None => "?".to_owned(),
    }
}

fn write_board(position: Position) -> String {
    let letter = |disc| match disc {
        Some(Color::Black) => '*',
        Some(Color::White) => 'O',
        None => '-',
    };
    let mut text = String::new();
    for square in Square::all() {
        text.push(letter(position.disc_at(square)));
        if square.column() == 7 {
            text.push(' ');
        }
    }
    text.push(letter(Some(position.turn())));
    text
}
