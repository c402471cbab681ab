//! Boards that are drawn in eight rows: with discs, or with each move's number as in a book.

use super::line::{Line, side_to_move};
use crate::game_core::othello::{Color, Position, Square};
use crate::notation::othello::ReadError;
use crate::notation::othello::board_string::{self, is_cell, is_disc, is_gap};
use crate::notation::othello::lines::{lines, narrowed, take_line};

/// A square's mark in a board string, and the number of the move that is made there.
type Cell = (char, Option<u8>);

struct Row {
    number: Option<u8>,
    cells: Vec<Cell>,
    /// What the text to its right says.
    side: Option<Color>,
}

/// Takes the board that `rest` begins with off it. Half a board that makes no whole one is refused.
pub fn take(rest: &mut &str) -> Option<Line<'static>> {
    let (mut rows, mut unread, mut after) = (Vec::new(), *rest, *rest);
    while let Some(line) = take_line(&mut unread).filter(|_| rows.len() < 8) {
        let line = narrowed(line);
        match row(&line) {
            Some(row) => (after, ()) = (unread, rows.push(row)),
            None if !rows.is_empty() && is_frame(&line) && after.len() - unread.len() < 400 => {}
            None => break,
        }
    }
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    let has_disc = cells.any(|&(mark, _)| is_disc(mark) && mark != '*');
    (rows.len() == 8 || (rows.len() >= 4 && has_disc)).then(|| {
        *rest = after;
        // A ninth row, which may be a rule, leaves it unclear which eight are meant.
        let more = lines(after).take(8).map_while(|it| row(&narrowed(it)));
        rows.extend(
            Some(Vec::from_iter(more))
                .filter(|it| it.len() < 8)
                .into_iter()
                .flatten(),
        );
        read(&rows).unwrap_or_else(Line::Refused)
    })
}

fn read(rows: &[Row]) -> Result<Line<'static>, ReadError> {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let numbered = cells().zip(Square::all());
    let mut moves = Vec::from_iter(numbered.filter_map(|(cell, square)| Some((cell.1?, square))));
    let is_whole = |(row, place): (&Row, u8)| {
        row.cells.len() == 8 && row.number == rows[0].number.map(|_| place)
    };
    if rows.len() != 8 || !rows.iter().zip(1..).all(is_whole) {
        return Err(ReadError::BadBoard);
    }
    let (board, _) = board_string::parse(&String::from_iter(cells().map(|cell| cell.0)))?;
    if moves.is_empty() {
        let side = rows.iter().find_map(|row| row.side);
        return Ok(Line::Board(
            side.map_or(board, |it| board.with_side(it)),
            "",
        ));
    }
    // The four discs of the start may be left blank, or be drawn as they lie at the end.
    let is_set_up = !(!board.position.empties() & Position::START.empties()).is_empty();
    moves.sort_unstable();
    let first = if is_set_up { moves[0].0 } else { 1 };
    if !moves.iter().zip(first..).all(|(mv, number)| mv.0 == number) {
        return Err(ReadError::BadDiagram);
    }
    let squares = moves.iter().flat_map(|(_, square)| square.name());
    Ok(Line::Game(is_set_up.then_some(board), squares.collect()))
}

fn row(line: &str) -> Option<Row> {
    // A web page has each row as the value of an attribute.
    let value = line.starts_with('<').then(|| line.rsplit('"').nth(1));
    let line = value.flatten().unwrap_or(line);
    let barred: Vec<&str> = line.split(['|', '│']).map(str::trim).take(11).collect();
    if barred.len() == 10 {
        let cells = barred[1..9]
            .iter()
            .map(|it| cell(it))
            .collect::<Option<_>>()?;
        let (number, side) = (None, None);
        return Some(Row {
            number,
            cells,
            side,
        });
    }
    let line = line.trim_start_matches(|it| is_gap(it) || it == '>');
    let numbered = match line.as_bytes() {
        [b'1'..=b'8', b'0'..=b'9', ..] => None,
        [digit @ b'1'..=b'8', ..] => cells(Some(digit - b'0'), line[1..].trim_start_matches(':')),
        _ => None,
    };
    numbered.or_else(|| cells(None, line))
}

/// At least eight cells, run together or apart.
fn cells(number: Option<u8>, mut rest: &str) -> Option<Row> {
    let mut cells = Vec::new();
    loop {
        rest = rest.trim_start_matches(is_gap);
        let (word, after) = rest.split_at(rest.find(is_gap).unwrap_or(rest.len()));
        let side = side_to_move(rest).filter(|_| cells.len() >= 8 && !after.is_empty());
        let run = || word.chars().map(mark).collect::<Option<Vec<_>>>();
        match cell(word).filter(|_| !word.is_empty() && side.is_none()) {
            Some((_, Some(_))) if cells.len() >= 8 => {}
            Some(cell) if cells.len() < 16 => cells.push(cell),
            None if word.chars().count() == 8 && cells.len() < 16 && run().is_some() => {
                cells.extend(run()?)
            }
            _ => {
                return (cells.len() >= 8).then_some(Row {
                    number,
                    cells,
                    side,
                });
            }
        }
        rest = after;
    }
}

fn cell(word: &str) -> Option<Cell> {
    match (word, word.parse()) {
        ("" | ".." | "--", _) | (_, Ok(0)) => Some(('-', None)),
        (_, Ok(number @ ..100)) => Some(('-', Some(number))),
        ("()", _) => mark('O'),
        ("##", _) => mark('X'),
        _ => mark(word.parse().ok()?),
    }
}

fn mark(letter: char) -> Option<Cell> {
    match letter {
        '黒' => mark('X'),
        '白' => mark('O'),
        '+' | '┼' => mark('-'),
        // Any other sign makes a row too, so that its board is refused and not passed over.
        _ => (is_cell(letter) || !letter.is_alphanumeric()).then_some((letter, None)),
    }
}

/// An empty line, a rule such as `+---+---+`, or the letters of the columns.
pub fn is_frame(line: &str) -> bool {
    let is_stroke = |it: &char| "-+=|> \t".contains(*it) || ('─'..='╿').contains(it);
    let letters = line.chars().filter(|it| !is_stroke(it)).take(8);
    let mut letters = letters.map(|it| it.to_ascii_lowercase()).peekable();
    letters.peek().is_none() || letters.eq('a'..='h')
}
