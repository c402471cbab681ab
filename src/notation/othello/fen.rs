//! Edax's FEN: rows from the eighth up (`p` black, `P` white, digits for gaps), then `b` or `w`.

use std::iter;

use super::ReadError;
use super::board_string::{Board, Found};
use crate::game_core::othello::{Color, Position, Square};

/// The FEN in a line, and the text after it.
pub fn find(line: &str) -> Option<Found<'_>> {
    line.matches('/').nth(5)?;
    let is_in_rows = |letter: char| matches!(letter, 'p' | 'P' | '/' | '0'..='9');
    let is_rows =
        |word: &&str| word.matches('/').count() >= 6 && word.contains('p') && word.contains('P');
    let rows = line.split(|letter| !is_in_rows(letter)).find(is_rows)?;
    Some(read(&line[line.find(rows)?..]).ok_or(ReadError::BadBoard))
}

/// The board that a text begins with, and what follows its last field.
pub fn read(text: &str) -> Option<(Board, &str)> {
    let (rows, rest) = field(text);
    let mut rows = rows.split('/');
    let mut position = Position::START;
    for row in (0..8).rev() {
        let mut cells = Vec::new();
        for letter in rows.next()?.chars().take(9) {
            match letter {
                'p' => cells.push(Some(Color::Black)),
                'P' => cells.push(Some(Color::White)),
                _ => cells.extend(iter::repeat_n(None, letter.to_digit(9)? as usize)),
            }
        }
        let cells: [Option<Color>; 8] = cells.try_into().ok()?;
        for (column, disc) in (0..).zip(cells) {
            position = position.with_disc(Square::new(column, row)?, disc);
        }
    }
    let board = Some(Board::without_side(position)).filter(|_| rows.next().is_none())?;
    let (side, after) = match field(rest) {
        ("b" | "B", after) => (Color::Black, after),
        ("w" | "W", after) => (Color::White, after),
        _ => return Some((board, rest)),
    };
    // The fields that chess needs: `- - 0 1`.
    let counters = after.strip_prefix(" - -").map(|it| field(field(it).1).1);
    Some((board.with_side(side), counters.unwrap_or(after)))
}

fn field(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_at(
        text.find([' ', '\t', ';', ',', '"', ']'])
            .unwrap_or(text.len()),
    )
}

pub fn write(position: Position) -> String {
    let letter = |square| match position.disc_at(square) {
        Some(Color::Black) => 'p',
        Some(Color::White) => 'P',
        None => '-',
    };
    let row = |row| {
        Square::all()
            .filter(|square| square.row() == row)
            .map(letter)
            .collect()
    };
    let mut fen = (0..8).rev().map(row).collect::<Vec<String>>().join("/");
    for gap in (1..=8).rev() {
        fen = fen.replace(&"-".repeat(gap), &gap.to_string());
    }
    let side = if position.turn() == Color::Black {
        'b'
    } else {
        'w'
    };
    format!("{fen} {side} - - 0 1")
}
