//! SGF for Othello, `GM[2]`.

use std::borrow::Cow;

use encoding_rs::{Encoding, ISO_2022_JP, UTF_8, WINDOWS_1252};

use super::annotations::Annotations;
use super::date::Date;
use super::error::MOST_LEVELS;
use super::free_text::parse_move;
use super::lines::narrowed;
use super::properties::{Piece, Pieces, check_game, check_size, find_record, first_key, unescaped};
use super::record::{dealt_by, detail};
use super::replay::Replay;
use super::{Details, GameRecord, NodeId, Outcome, ReadError, Tree, Unsupported, board_string};
use crate::game_core::othello::{Color, Move, Position, Square, SquareSet};
use crate::support::clean::printable;

/// The four squares that hold discs at the start.
const CENTRE: SquareSet = SquareSet(0x0000_0018_1800_0000);

/// The text of a file in the encoding that its `CA` names. Programs write UTF-8 or Latin-1 there
/// whatever they use, and an editor may have turned the file into UTF-8 since.
pub fn text_in_named_encoding(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let head = &bytes[..bytes.len().min(4096)];
    let start = head.windows(3).position(|key| key == b"CA[")? + 3;
    let label = head[start..].split(|&byte| byte == b']').next()?;
    let encoding = Encoding::for_label_no_replacement(label)?.output_encoding();
    let fits = if encoding == ISO_2022_JP {
        bytes.is_ascii()
    } else {
        ![UTF_8, WINDOWS_1252].contains(&encoding) && str::from_utf8(bytes).is_err()
    };
    fits.then(|| encoding.decode(bytes).0)
}

/// Takes the next game tree off `rest`.
pub fn next_game(rest: &mut &str) -> Option<Result<GameRecord, ReadError>> {
    let inside = &rest[find_record(rest)? + 1..];
    let mut pieces = Pieces::new(inside, true);
    let mut is_annotated = false;
    let mut line = Ok(MainLine::default());
    let (mut depth, mut on_main_line) = (1, true);
    while depth > 0 {
        let before = pieces.rest;
        match pieces.next() {
            Some(Piece::Open) if !begins_game(pieces.rest) => {
                depth += 1;
                is_annotated = true;
            }
            Some(Piece::Open) => {
                *rest = before;
                return Some(line.and(Err(ReadError::CutShort)));
            }
            // The main line takes the first branch each time, so it ends where any branch does.
            Some(Piece::Close) => {
                depth -= 1;
                on_main_line = false;
            }
            Some(Piece::BrokenMove(text)) if on_main_line => {
                line = line.and_then(|line| Err(line.not_a_move(text)));
            }
            Some(Piece::Property(key, value)) if on_main_line => {
                is_annotated |= is_comment(&key);
                if let Ok(Err(error)) = line.as_mut().map(|line| line.note(&key, value)) {
                    line = Err(error);
                }
            }
            Some(Piece::Property(..) | Piece::BrokenMove(_)) => {}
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
    let mut record = line.and_then(MainLine::finish);
    if is_annotated && let Ok(record) = &mut record {
        annotate(record, &inside[..inside.len() - rest.len()]);
    }
    Some(record)
}

/// Gives a game the comments and variations of its record.
fn annotate(record: &mut GameRecord, text: &str) {
    let mut annotations = Annotations::of(record);
    // A node may have its comment before its move.
    let mut early: Option<String> = None;
    let mut pieces = Pieces::new(text, true);
    let mut has_moved = true;
    loop {
        let before = pieces.rest;
        let piece = pieces.next();
        if piece.is_none() || before.trim_start().starts_with([';', '(', ')']) {
            early
                .take()
                .inspect(|text: &String| annotations.comment(text));
            has_moved = false;
        }
        match piece {
            None => return annotations.give_to(record),
            Some(Piece::Open) => annotations.open(),
            Some(Piece::Close) => annotations.close(),
            Some(Piece::BrokenMove(text)) => annotations.refuse(text),
            Some(Piece::Property(key, value)) if is_comment(&key) => {
                let text = comment_text(value);
                if has_moved {
                    annotations.comment(&text);
                } else {
                    early.get_or_insert_default().extend([&text, " "]);
                }
            }
            Some(Piece::Property(key, value)) if &key == "B" || &key == "W" => {
                match written_move(narrowed(value).trim()) {
                    Some(mv) => annotations.play(mv),
                    None => annotations.refuse(value),
                }
                has_moved = true;
            }
            Some(Piece::Property(..)) => {}
        }
    }
}

/// A comment, a node's name, or a comment on the whole game.
fn is_comment(key: &str) -> bool {
    matches!(key, "C" | "N" | "GC")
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
    dealt: usize,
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
            "DT" | "XD" => self.details.date = text(),
            "RE" => self.details.result = outcome(value),
            "ON" | "RU" => self.dealt = dealt_by(value).unwrap_or(self.dealt),
            "PL" => self.turn = board_string::split_side(&narrowed(value)).map(|(side, _)| side),
            "AB" => self.set_up(value, Some(Color::Black))?,
            "AW" => self.set_up(value, Some(Color::White))?,
            "AE" => self.set_up(value, None)?,
            "B" => self.play(Color::Black, value)?,
            "W" => self.play(Color::White, value)?,
            key if is_misnamed_move(key, value) => {
                return Err(self.not_a_move(&format!("{key}[{value}]")));
            }
            _ => {}
        }
        Ok(())
    }

    fn not_a_move(&self, token: &str) -> ReadError {
        let unbegun = Replay::new(None);
        self.replay.as_ref().unwrap_or(&unbegun).not_a_move(token)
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
        let mv = written_move(token).ok_or_else(|| replay.not_a_move(token))?;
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
            dealt: self.dealt,
            ..replay.finish()?
        };
        // Some programs leave out the empty squares, or name the wrong winner.
        record.details.result = record.details.result.and(record.outcome());
        Ok(record)
    }
}

/// The other keys of one letter that may hold a square are a comment, a name, and old marks.
fn is_misnamed_move(key: &str, value: &str) -> bool {
    match key {
        "" | "BB" | "WW" => true,
        "C" | "N" | "L" | "M" => false,
        _ => key.len() == 1 && point(value.trim()).is_some(),
    }
}

/// A line break after a backslash only wraps the file.
fn comment_text(value: &str) -> String {
    let unwrapped =
        |part: &str| unescaped(&part.replace("\\\r\n", "").replace("\\\n", ""), |_| true);
    value
        .split("\\\\")
        .map(unwrapped)
        .collect::<Vec<_>>()
        .join("\\")
}

fn written_move(token: &str) -> Option<Move> {
    let is_pass = token.is_empty() || token.eq_ignore_ascii_case("tt");
    (point(token).map(Move::Place))
        .or(is_pass.then_some(Move::Pass))
        .or_else(|| parse_move(token))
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

/// Reads `B+12`, `W+Resign`, `B+Time` or `0`.
fn outcome(value: &str) -> Option<Outcome> {
    let value = narrowed(value).trim().to_lowercase();
    let (winner, sign, margin) = match value.split_once('+') {
        Some(("b", margin)) => (Color::Black, 1.0, margin),
        Some(("w", margin)) => (Color::White, -1.0, margin),
        _ => return Outcome::from_margin(0).filter(|_| value == "0" || value == "draw"),
    };
    if matches!(margin, "t" | "time") {
        return Some(Outcome::OnTime(winner));
    }
    let by_margin = |margin: f64| Outcome::from_margin((sign * margin).round() as i32);
    (margin.parse().ok().and_then(by_margin)).or(Some(Outcome::Winner(winner)))
}

/// One line, with squares as `f5` and no passes: the form that most programs read. A comment may
/// break the line.
pub fn write(record: &GameRecord, tree: &Tree) -> String {
    let details = &record.details;
    // `DT` must be an ISO date, so one in any other form is kept as typed in a private property.
    let iso_date = (details.date.as_deref().and_then(Date::read)).map(|it| it.to_string());
    let typed_date = (details.date.clone()).filter(|_| details.date != iso_date);
    let mut text = String::from("(;FF[4]GM[2]CA[UTF-8]SZ[8]");
    for (key, value) in [
        ("EV", &details.event),
        ("DT", &iso_date),
        ("XD", &typed_date),
        ("PB", &details.black),
        ("PW", &details.white),
        ("RE", &record.outcome().map(write_outcome)),
        ("ON", &record.dealt_remark()),
    ] {
        if let Some(value) = value {
            text += &property(key, &printable(value));
        }
    }
    text += &write_set_up(tree.start());
    write_from(tree, Tree::ROOT, tree.start(), &mut text);
    text + ")"
}

fn property(key: &str, value: &str) -> String {
    let value = value.replace('\\', "\\\\").replace(']', "\\]");
    format!("{key}[{value}]")
}

/// A node's comment and all that follows it. The calls nest no deeper than a game is long.
fn write_from(tree: &Tree, node: NodeId, position: Position, text: &mut String) {
    if let Some(comment) = tree.comment(node) {
        *text += &property("C", comment);
    }
    let branches = tree.children(node).nth(1).is_some();
    for (child, ply) in tree.plies_from(node, position) {
        *text += if branches { "(" } else { "" };
        let mover = letter(position.turn());
        match ply.mv {
            Move::Place(square) => *text += &format!(";{mover}[{square}]"),
            Move::Pass if tree.comment(child).is_some() => *text += &format!(";{mover}[PA]"),
            Move::Pass => {}
        }
        write_from(tree, child, ply.after, text);
        *text += if branches { ")" } else { "" };
    }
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
        (Outcome::OnTime(_), Some(winner)) => format!("{}+T", letter(winner)),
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
