//! Board strings: 64 cells from a1 to h8, then the side to move. `Position` itself writes them.

use super::ReadError;
use crate::game_core::othello::{Color, Position, Square};

/// Fewer cells than this are not taken for an attempt at a board.
const FEWEST_CELLS: usize = 32;

/// A position as it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub position: Position,
    /// No side to move was given, so it was guessed from the number of discs.
    pub assumed_turn: bool,
}

/// The board that a line begins with and the rest of the line, or `None` if it has no board.
pub(super) fn split(line: &str) -> Option<Result<(Board, &str), ReadError>> {
    // One letter before a board would be its first cell.
    let side_first =
        split_side(line).filter(|(_, rest)| line.trim_start_matches(is_gap).len() > rest.len() + 1);
    if let Some((side, rest)) = side_first.map(|(side, rest)| (side, rest.trim_start_matches(':')))
        && !line.starts_with(['●', '○'])
        && looks_like_board(rest)
    {
        return Some(parse(rest).map(|(board, after)| {
            let position = if board.assumed_turn {
                board.position.with_turn(side)
            } else {
                board.position
            };
            (
                Board {
                    position,
                    assumed_turn: false,
                },
                after,
            )
        }));
    }
    let numbered = line
        .split_once(". ")
        .filter(|(number, _)| number.parse::<u16>().is_ok());
    let after_label = line.split_once(':').map(|(_, after)| after);
    let mut starts = [numbered.map(|(_, after)| after), Some(line), after_label]
        .into_iter()
        .flatten();
    let line = starts.find(|start| looks_like_board(start))?;
    Some(parse(line))
}

/// Whether a letter can stand for a cell.
pub(super) fn is_cell(letter: char) -> bool {
    cell(letter).is_ok() || letter == '0'
}

/// What may stand between cells.
pub(super) fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | '|' | '/' | '"' | '\'' | '\u{feff}')
}

/// The side that a text begins by naming, and the rest of the text.
pub(super) fn split_side(text: &str) -> Option<(Color, &str)> {
    let text = text.trim_start_matches(is_gap);
    let end = text.find(|letter| is_gap(letter) || matches!(letter, ';' | ':' | '%' | ')'));
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    let color = match word.to_lowercase().as_str() {
        "x" | "*" | "b" | "●" | "black" | "黒" | "黒番" => Color::Black,
        "o" | "w" | "○" | "white" | "白" | "白番" => Color::White,
        _ => return None,
    };
    Some((color, rest))
}

fn cell(letter: char) -> Result<Option<Color>, ReadError> {
    match letter {
        'X' | 'x' | '*' | 'B' | 'b' | '●' => Ok(Some(Color::Black)),
        'O' | 'o' | 'W' | 'w' | '○' => Ok(Some(Color::White)),
        '-' | '.' | '_' | '・' | '·' | '−' | '–' | 'ー' => Ok(None),
        '0' => Err(ReadError::AmbiguousBoard),
        _ => Err(ReadError::BadBoard),
    }
}

/// A rule of dashes or stars under a title is one letter repeated, with no side to move.
fn looks_like_board(line: &str) -> bool {
    let letters = || line.chars().filter(|&letter| !is_gap(letter));
    let cells = || letters().take_while(|&letter| is_cell(letter)).take(65);
    let has_disc = || cells().any(|letter| cell(letter) != Ok(None) && letter != '*');
    let has_stars_and_gaps =
        || cells().any(|letter| letter == '*') && cells().any(|letter| letter != '*');
    // A stray letter early in a board should be reported, not taken for a title.
    let is_damaged = || {
        let sample = || letters().take(65);
        sample().filter(|&letter| is_cell(letter)).count() >= 62
            && ['X', 'O', '-']
                .iter()
                .all(|&one| sample().any(|it| it == one))
    };
    (cells().count() >= FEWEST_CELLS && (has_disc() || has_stars_and_gaps())) || is_damaged()
}

/// Reads exactly 64 cells and perhaps a side, and returns the rest of the text too.
pub(super) fn parse(text: &str) -> Result<(Board, &str), ReadError> {
    let mut position = Position::START;
    let mut rest = text;
    for square in Square::all() {
        let mut letters = rest.trim_start_matches(is_gap).chars();
        position = position.with_disc(square, cell(letters.next().ok_or(ReadError::BadBoard)?)?);
        rest = letters.as_str();
    }
    let set_apart = rest.trim_start_matches(is_gap).strip_prefix([';', '(']);
    let side = split_side(rest).or_else(|| split_side(set_apart?));
    if side.is_none() && !ends_cleanly(&text[..text.len() - rest.len()], rest) {
        return Err(ReadError::BadBoard);
    }
    let (turn, rest) = side.unwrap_or((likely_turn(position), rest));
    // With 65 cells, the last was taken for the side to move.
    let next_word = rest.split(is_gap).find(|word| !word.is_empty());
    if next_word.is_some_and(|word| matches!(word.trim_end_matches(';'), "X" | "O")) {
        return Err(ReadError::BadBoard);
    }
    let board = Board {
        position: position.with_turn(turn),
        assumed_turn: side.is_none(),
    };
    Ok((board, rest))
}

/// Tells 64 cells without a side from 63 cells with one, and from too many cells.
fn ends_cleanly(cells: &str, rest: &str) -> bool {
    let groups = cells.split(is_gap).filter(|group| !group.is_empty());
    let mut widths = groups.rev().map(|group| group.chars().count());
    let took_the_side = widths.next() == Some(1) && widths.next() > Some(1);
    let has_more = rest.starts_with(|letter| is_cell(letter) || letter.is_alphanumeric());
    !took_the_side && !has_more
}

/// Black moves on an even number of discs unless someone has passed. A stuck side is not chosen.
fn likely_turn(position: Position) -> Color {
    let by_count = Color::BOTH[usize::from(position.empties().len() % 2)];
    position.with_turn(by_count).after_forced_pass().turn()
}
