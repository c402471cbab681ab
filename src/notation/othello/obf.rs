//! OBF: a position a line, perhaps with scored moves, as in `<board> X; A2:+38; C7:+36;`.

use super::lines::{lines, narrowed};
use super::free_text::{parse_move, stray_lines};
use super::{GameRecord, Note, ReadError};
use crate::game_core::othello::{Move, Position};
use crate::support::decode;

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
    let text = decode(bytes);
    let text = narrowed(&text);
    let mut unread = (1..).zip(lines(&text));
    let mut problems = Vec::new();
    while let Some((line, game)) = records.next_with_line() {
        let line = line.unwrap_or(problems.len() + 1);
        let written = unread.find(|&(number, _)| number >= line);
        let written = written.map_or("", |(_, text)| text);
        let problem = game.map(|record| problem(line, &record, written));
        problems.push(problem.map_err(|cause| BadLine { line, cause }));
    }
    let cause = ReadError::BadBoard;
    let strays = stray_lines(&text).into_iter();
    problems.extend(strays.map(|line| {
        Err(BadLine {
            line,
            cause: cause.clone(),
        })
    }));
    problems.sort_by_key(|it| it.as_ref().map_or_else(|bad| bad.line, |it| it.line));
    problems
}

/// The problem of a game whose first line is `written` so.
fn problem(line: usize, record: &GameRecord, written: &str) -> Problem {
    let answer = |field: &str| {
        let (mv, score) = field.split_once(':')?;
        Some((parse_move(mv.trim())?, score.trim().parse().ok()?))
    };
    let fields = written.split('%').next().unwrap_or_default();
    // In `<board> X; A2;` the one move is an answer without its score.
    let is_answer = record.game.squares().count() == 1 && fields.matches(';').count() >= 2;
    Problem {
        line,
        position: if is_answer {
            record.game.start()
        } else {
            record.game.position()
        },
        notes: record.notes.clone(),
        answers: fields.split(';').filter_map(answer).collect(),
    }
}
