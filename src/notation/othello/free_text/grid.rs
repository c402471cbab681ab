//! Eight rows of eight marks, some of which no board string has. They are a board all the same.

use arrayvec::ArrayVec;

use crate::game_core::othello::{Color, Position, Square};
use crate::notation::othello::ReadError;
use crate::notation::othello::board_string::{Board, cell, is_cell, is_gap};

/// The board in the first eight lines. It is an error unless both colours' marks are known, so
/// that the third mark must be the empty square.
pub fn read<'a>(lines: impl Iterator<Item = &'a str>) -> Option<Result<Board, ReadError>> {
    // Two colours, the empty square, and perhaps a mark for the legal moves.
    let mut kinds = ArrayVec::<&str, 4>::new();
    let mut cells = ArrayVec::<&str, 64>::new();
    for (number, line) in (1..=8).zip(lines) {
        for mark in row(line, number)? {
            if !kinds.contains(&mark) {
                kinds.try_push(mark).ok()?;
            }
            cells.push(mark);
        }
    }
    let is_usual = |mark: &&str| mark.parse().is_ok_and(is_cell);
    if !cells.is_full() || kinds.len() < 3 || kinds.iter().all(is_usual) {
        return None;
    }
    let has = |color| kinds.iter().any(|mark| disc(mark) == Some(color));
    let is_told = |mark: &&str| disc(mark).is_some() || !mark.contains(char::is_alphanumeric);
    if kinds.len() > 3 || !Color::BOTH.into_iter().all(has) || !kinds.iter().all(is_told) {
        return Some(Err(ReadError::BadBoard));
    }
    let place = |position: Position, (square, mark)| position.with_disc(square, disc(mark));
    let position = Square::all().zip(cells).fold(Position::START, place);
    Some(Ok(Board::without_side(position)))
}

fn disc(mark: &str) -> Option<Color> {
    match mark {
        "黒" => Some(Color::Black),
        "白" => Some(Color::White),
        _ => cell(mark.parse().ok()?).ok()?,
    }
}

/// The marks of a row, spaced or not, without its number.
fn row(line: &str, number: u8) -> Option<ArrayVec<&str, 10>> {
    let is_between = |letter| is_gap(letter) || matches!(letter, '[' | ']' | '>');
    let words = line.split(is_between).filter(|it| !it.is_empty());
    let letters = line.matches(|letter| !is_between(letter));
    let mut marks = eight_to_ten(words).or_else(|| eight_to_ten(letters))?;
    while marks.len() > 8 {
        let end = if marks.len() == 9 { 0 } else { 9 };
        marks
            .remove(end)
            .parse::<u8>()
            .ok()
            .filter(|&it| it == number)?;
    }
    Some(marks)
}

fn eight_to_ten<'a>(mut marks: impl Iterator<Item = &'a str>) -> Option<ArrayVec<&'a str, 10>> {
    let row: ArrayVec<_, 10> = marks.by_ref().take(10).collect();
    let are_short = row.iter().all(|mark| mark.len() <= 4);
    (row.len() >= 8 && are_short && marks.next().is_none()).then_some(row)
}
