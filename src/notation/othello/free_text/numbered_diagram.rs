//! A game as it is printed in books: a board with each move's number on its square.

use super::diagram::{between_bars, is_rule};
use super::token::{Kind, Token};
use crate::game_core::othello::{Color, Move, Position, Square};
use crate::notation::othello::ReadError;
use crate::notation::othello::board_string::{Board, cell, is_gap};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Disc(Color),
    Move(u8),
}

/// The discs that have no number unless they are the usual four, and the moves in order.
pub type Numbered = (Option<Result<Board, ReadError>>, Vec<Token>);

/// The diagram whose top row is `first`, and how many more lines it took.
pub fn read<'a>(
    first: &'a str,
    following: impl Iterator<Item = &'a str>,
) -> Option<(Numbered, usize)> {
    let (mut rows, mut taken) = (vec![row(first)?], 0);
    for (number, line) in (1..=16).zip(following) {
        match row(line) {
            Some(row) if rows.len() < 8 => rows.push(row),
            None if rows.len() < 8 && (line.is_empty() || is_rule(line)) => continue,
            _ => break,
        }
        taken = number;
    }
    // The rows may have their own numbers, at one end or at both.
    let is_labelled = |row: &&Vec<Cell>| row.len() > 8 && matches!(row[0], Cell::Move(1..=8));
    if 2 * rows.iter().filter(is_labelled).count() > rows.len() {
        for row in &mut rows {
            let label = row.remove(0);
            if row.len() >= 9 && row.last() == Some(&label) {
                row.pop();
            }
        }
    }
    // The four discs of the start may be left blank.
    for row in rows.iter_mut().skip(3).take(2).filter(|it| it.len() == 6) {
        if row.iter().all(|it| matches!(it, Cell::Move(_))) {
            row.splice(3..3, [Cell::Empty; 2]);
        }
    }
    let cells = rows.concat();
    let numbers = cells
        .iter()
        .filter(|it| matches!(it, Cell::Move(_)))
        .count();
    if rows.len() < 6 || numbers == 0 {
        return None;
    }
    if rows.len() < 8 || rows.iter().any(|it| it.len() != 8) {
        // Without discs it may be any table.
        let has_discs = cells.iter().any(|it| matches!(it, Cell::Disc(_)));
        return has_discs.then_some(((Some(Err(ReadError::BadDiagram)), Vec::new()), taken));
    }
    let (mut start, mut moves) = (Position::START, Vec::new());
    for (square, &cell) in Square::all().zip(&cells) {
        match cell {
            Cell::Empty => {}
            Cell::Disc(color) => start = start.with_disc(square, Some(color)),
            Cell::Move(_) if Position::START.disc_at(square).is_some() => return None,
            Cell::Move(number) => moves.push((number, square)),
        }
    }
    moves.sort_unstable();
    let is_set_up = start.empties() != Position::START.empties();
    let first = if is_set_up { moves[0].0 } else { 1 };
    let token = |at: usize| {
        let (number, square) = moves[at];
        let is_repeated = moves.get(at + 1).is_some_and(|next| next.0 == number);
        let token = if usize::from(number) == usize::from(first) + at && !is_repeated {
            Token::new(Kind::Move(Move::Place(square)), &square.to_string())
        } else {
            Token::new(Kind::Slip, &format!("{number} on {square}"))
        };
        Token {
            run: u8::MAX,
            list: u8::MAX,
            ..token
        }
    };
    let board = is_set_up.then(|| Ok(Board::without_side(start)));
    Some(((board, (0..moves.len()).map(token).collect()), taken))
}

fn row(line: &str) -> Option<Vec<Cell>> {
    if line.len() < 15 || line.len() > 200 {
        return None;
    }
    // A web page has each row as the value of an attribute.
    let line = line.rsplit('"').nth(1).unwrap_or(line);
    if let Some(cells) = between_bars(line) {
        return cells.into_iter().map(parse_cell).collect();
    }
    let words = line.split(is_gap).filter(|it| !it.is_empty());
    let cells = words.map(parse_cell).collect::<Option<Vec<_>>>()?;
    (6..=11).contains(&cells.len()).then_some(cells)
}

fn parse_cell(word: &str) -> Option<Cell> {
    let mut letters = word.chars();
    Some(match (word, word.parse()) {
        ("", _) | (_, Ok(0)) => Cell::Empty,
        ("()", _) => Cell::Disc(Color::White),
        ("##", _) => Cell::Disc(Color::Black),
        (_, Ok(number @ ..100)) => Cell::Move(number),
        _ => {
            let first = letters
                .next()
                .filter(|&first| letters.all(|it| it == first))?;
            cell(first)
                .ok()
                .filter(|_| word.len() <= 4)?
                .map_or(Cell::Empty, Cell::Disc)
        }
    })
}
