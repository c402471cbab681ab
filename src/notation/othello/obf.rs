//! OBF: a position a line, perhaps with scored moves, as in `<board> X; A2:+38; C7:+36;`.

use super::board_string::{self, Board};
use super::encoding::{decode, lines};
use super::{ReadError, layout, words};
use crate::game_core::othello::{Move, Position};

/// A position with the answers that its file gives.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The line of the file, counted from 1.
    pub line: usize,
    pub position: Position,
    /// The line named no side to move, so it was guessed.
    pub assumed_turn: bool,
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

/// The problems of a file in any encoding, with an error in the place of each bad line. Comments,
/// blank lines and titles are skipped.
pub fn read(bytes: &[u8]) -> Vec<Result<Problem, BadLine>> {
    let text = layout::tidy(&decode(bytes));
    let mut problems = Vec::new();
    for (line, text) in (1..).zip(lines(&text)) {
        let is_blank = !text.contains(char::is_alphanumeric);
        let is_title = problems.is_empty() && !text.contains("--X") && !text.contains("--O");
        let board = match board_string::split(text) {
            None if is_blank || is_title => continue,
            None => Err(ReadError::BadBoard),
            Some(board) => board,
        };
        problems.push(match board {
            Ok((board, fields)) => Ok(problem(line, board, fields)),
            Err(cause) => Err(BadLine { line, cause }),
        });
    }
    problems
}

fn problem(line: usize, board: Board, fields: &str) -> Problem {
    let answer = |field: &str| {
        let (mv, score) = field.split_once(':')?;
        Some((words::parse_move(mv.trim())?, score.trim().parse().ok()?))
    };
    let fields = fields.split('%').next().unwrap_or_default();
    Problem {
        line,
        position: board.position,
        assumed_turn: board.assumed_turn,
        answers: fields.split(';').filter_map(answer).collect(),
    }
}
