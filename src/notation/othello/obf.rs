//! OBF: a position a line, perhaps with scored moves, as in `<board> X; A2:+38; C7:+36;`.

use super::free_text::{parse_move, squares_in};
use super::lines::{lines, narrowed};
use super::reader::text_of;
use super::{GameRecord, Note, ReadError, board_string};
use crate::game_core::othello::{Move, Position};

/// A position with the answers that its file gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The line of the file, counted from 1. For WTHOR, the game's number.
    pub line: usize,
    pub position: Position,
    /// What was guessed or left out in reading it.
    pub notes: Vec<Note>,
    /// Moves with their final margins for the side to move, in the file's order.
    pub answers: Vec<(Move, i8)>,
}

/// A line that holds no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct BadLine {
    pub line: usize,
    pub cause: ReadError,
}

/// The last position of each game or board in a file of any format, with an error in the place of
/// each bad one. Comments, blank lines and titles are skipped.
pub fn read(bytes: &[u8]) -> Vec<Result<Problem, BadLine>> {
    let mut records = match super::read(bytes) {
        Ok(records) => records,
        Err(ReadError::NoGame) => return Vec::new(),
        Err(cause) => return vec![Err(BadLine { line: 1, cause })],
    };
    let text = text_of(bytes);
    let mut unread = (1..).zip(lines(&text));
    let mut problems = Vec::new();
    while let Some((line, game)) = records.next_with_line() {
        let line = line.unwrap_or(problems.len() + 1);
        let written = unread.find(|&(number, _)| number >= line);
        let written = written.map_or("", |(_, text)| text);
        let problem = game.map(|record| problem(line, &record, &narrowed(written)));
        problems.push(problem.map_err(|error| match error {
            ReadError::OnLine { line, cause } => BadLine {
                line,
                cause: *cause,
            },
            cause => BadLine { line, cause },
        }));
    }
    let cause = || ReadError::BadBoard;
    problems.extend(stray_lines(&text).map(|line| {
        Err(BadLine {
            line,
            cause: cause(),
        })
    }));
    problems.sort_by_key(|it| it.as_ref().map_or_else(|bad| bad.line, |it| it.line));
    problems
}

/// The lines that hold neither a board nor a square although they follow a board string. In a file
/// of problems, each was meant for one.
fn stray_lines(text: &str) -> impl Iterator<Item = usize> {
    let mut is_in_list = false;
    let is_stray = move |(_, line): &(usize, &str)| {
        let line = line.split(['%', '#']).next().unwrap_or_default();
        if let Some(found) = board_string::find(line) {
            is_in_list = found.ok().is_none_or(|(board, _)| !board.assumed_turn);
            return false;
        }
        is_in_list &= squares_in(line).next().is_none();
        is_in_list && line.contains(char::is_alphanumeric) && !line.contains("//")
    };
    (1..)
        .zip(lines(text))
        .filter(is_stray)
        .map(|(line, _)| line)
}

/// The problem of a game whose first line is `written` so.
fn problem(line: usize, record: &GameRecord, written: &str) -> Problem {
    let answer = |field: &str| {
        let (mv, score) = field.split_once(':')?;
        Some((parse_move(mv.trim())?, score.trim().parse().ok()?))
    };
    let fields = written.split('%').next().unwrap_or_default();
    Problem {
        line,
        position: record.game.position(),
        notes: record.notes.clone(),
        answers: fields.split(';').filter_map(answer).collect(),
    }
}
