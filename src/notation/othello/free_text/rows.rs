//! Boards that are drawn in eight rows: with discs, or with each move's number as in a book.

use super::line::side_to_move;
use crate::game_core::othello::{Position, Square};
use crate::notation::othello::board_string::{self, Board, is_cell, is_disc, is_gap};
use crate::notation::othello::{ReadError, Unsupported};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Mark(char),
    Move(u8),
}

pub struct Row {
    number: Option<u8>,
    cells: [Cell; 8],
    /// The text to its right.
    beside: String,
}

/// What some rows show: a board unless it is the usual start, and the moves made from there.
pub type Drawn = (Option<Board>, String);

impl Row {
    pub fn read(line: &str) -> Option<Row> {
        // A web page has each row as the value of an attribute.
        let line = match line.rsplit('"').nth(1) {
            Some(value) if line.starts_with('<') => value,
            _ => line,
        };
        let number = |text: &str| text.parse().ok().filter(|it| (1..=8).contains(it));
        let barred: Vec<&str> = line.split(['|', '│']).map(str::trim).take(11).collect();
        if let [left, cells @ .., _] = &barred[..]
            && cells.len() == 8
        {
            let cells: Option<Vec<Cell>> = cells.iter().map(|it| cell(it)).collect();
            return Some(Row {
                number: left.rsplit(' ').next().and_then(number),
                cells: cells?.try_into().ok()?,
                beside: side_beside(left).to_owned(),
            });
        }
        let line = line.trim_start_matches(|it| is_gap(it) || it == '>');
        let numbered = line.split_at_checked(1).and_then(|(first, rest)| {
            let rest = rest.trim_start_matches(':');
            let is_longer = rest.starts_with(|it: char| it.is_ascii_digit());
            Row::of_cells(Some(number(first).filter(|_| !is_longer)?), rest)
        });
        numbered.or_else(|| Row::of_cells(None, line))
    }

    /// Eight cells, run together or apart, and no ninth.
    fn of_cells(number: Option<u8>, mut rest: &str) -> Option<Row> {
        let mut cells = Vec::new();
        while cells.len() < 8 {
            let (word, after) = first_word(rest).filter(|(word, _)| !word.is_empty())?;
            match cell(word) {
                Some(cell) => cells.push(cell),
                None => {
                    cells = word
                        .chars()
                        .take(9)
                        .map(mark)
                        .collect::<Option<_>>()
                        .filter(|_| cells.is_empty())?
                }
            }
            rest = after;
        }
        let beside = rest.trim_start_matches(|it: char| {
            is_gap(it) || it.to_digit(10) == number.map(u32::from) && number.is_some()
        });
        let is_ninth = first_word(beside)
            .is_some_and(|(word, _)| word.chars().count() == 1 && word.starts_with(is_cell));
        if is_ninth && side_to_move(beside).is_none() && Row::read(beside).is_none() {
            return None;
        }
        let (cells, beside) = (cells.try_into().ok()?, beside.to_owned());
        Some(Row {
            number,
            cells,
            beside,
        })
    }

    pub fn has_disc(&self) -> bool {
        (self.cells.iter())
            .any(|cell| matches!(*cell, Cell::Mark(mark) if is_disc(mark) && mark != '*'))
    }
}

/// Edax has its board and a panel to the left of its numbered grid.
fn side_beside(left: &str) -> &str {
    let mut panels = left.split("  ").map(str::trim);
    panels
        .find(|it| side_to_move(it).is_some())
        .unwrap_or_default()
}

fn first_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_gap);
    text.split_at_checked(text.find(is_gap).unwrap_or(text.len()))
}

fn cell(word: &str) -> Option<Cell> {
    match (word, word.parse()) {
        ("" | ".." | "--", _) | (_, Ok(0)) => Some(Cell::Mark('-')),
        ("-1", _) => Some(Cell::Mark('?')),
        ("()", _) => Some(Cell::Mark('O')),
        ("##", _) => Some(Cell::Mark('X')),
        (_, Ok(number @ ..100)) => Some(Cell::Move(number)),
        _ => mark(word.parse().ok()?),
    }
}

fn mark(letter: char) -> Option<Cell> {
    match letter {
        '黒' => Some(Cell::Mark('X')),
        '白' => Some(Cell::Mark('O')),
        '+' | '┼' => Some(Cell::Mark('-')),
        // Any other sign makes a row too, so that its board is refused and not passed over.
        _ => (is_cell(letter) || !letter.is_alphanumeric()).then_some(Cell::Mark(letter)),
    }
}

/// A line of a frame, such as `+---+---+`, or an empty one.
pub fn is_rule(line: &str) -> bool {
    (line.chars()).all(|it| matches!(it, '-' | '+' | '=' | '|' | '>' | ' ' | '─'..='╿'))
}

pub fn is_column_heading(line: &str) -> bool {
    let letters = line
        .chars()
        .filter(|&letter| !is_gap(letter) && letter != '>');
    letters
        .take(8)
        .map(|it| it.to_ascii_lowercase())
        .eq('a'..='h')
}

/// What a run of rows shows.
pub fn read(mut rows: Vec<Row>) -> Result<Drawn, ReadError> {
    if rows.iter().filter_map(|it| it.number).eq((1..=8).rev()) {
        rows.reverse();
    }
    if rows.iter().all(|it| Row::read(&it.beside).is_some()) {
        return Err(Unsupported::BoardsSideBySide.into());
    }
    let (mut marks, mut moves) = (String::new(), Vec::new());
    for (square, cell) in Square::all().zip(rows.iter().flat_map(|it| it.cells)) {
        match cell {
            Cell::Mark(mark) => marks.push(mark),
            Cell::Move(number) => {
                marks.push('-');
                moves.push((number, square));
            }
        }
    }
    let misshapen = if moves.len() > 1 {
        ReadError::BadDiagram
    } else {
        ReadError::BadBoard
    };
    let is_in_place = |(row, place): (&Row, u8)| row.number == rows[0].number.map(|_| place);
    if rows.len() != 8 || !rows.iter().zip(1..).all(is_in_place) {
        return Err(misshapen);
    }
    let (board, _) = board_string::parse(&marks)?;
    if moves.is_empty() {
        let side = rows.iter().find_map(|it| side_to_move(&it.beside));
        return Ok((
            Some(side.map_or(board, |it| board.with_side(it))),
            String::new(),
        ));
    }
    // The four discs of the start may be left blank, or be drawn as they lie at the end.
    let empties = board.position.empties();
    let is_set_up = !(!empties & Position::START.empties()).is_empty();
    moves.sort_unstable();
    let first = if is_set_up { moves[0].0 } else { 1 };
    if !moves.iter().map(|it| it.0).eq((first..).take(moves.len())) {
        return Err(ReadError::BadDiagram);
    }
    let squares = moves.iter().flat_map(|(_, square)| square.name());
    Ok((is_set_up.then_some(board), squares.collect()))
}
