//! Boards that are drawn in rows.

use super::labels::side_to_move;
use crate::notation::othello::board_string::{self, Board, is_cell, is_gap};
use crate::notation::othello::{ReadError, Unsupported};

/// A board, what follows its last cell on that line, and how many more lines it took.
pub type Drawn<'a> = (Result<Board, ReadError>, &'a str, usize);

struct Row<'a> {
    number: Option<char>,
    cells: String,
    /// The text to its right.
    beside: &'a str,
}

/// The board whose top row is `first`. Half a board or more that makes no whole one is an error.
pub fn read<'a>(first: &'a str, following: impl Iterator<Item = &'a str>) -> Option<Drawn<'a>> {
    let top = row(first)?;
    let width = top.cells.chars().count();
    if width >= 64 || (top.number.is_none() && is_rule(first) && width > 8) && width % 8 != 0 {
        return None;
    }
    let (mut rows, mut count, mut taken) = (vec![top], width, 0);
    for (number, line) in (1..=32).zip(following) {
        match row(line).filter(|it| it.cells.chars().count() <= width + 2) {
            Some(row) if count < 60 => {
                count += row.cells.chars().count();
                rows.push(row);
                taken = number;
            }
            None if count < 60 && (line.is_empty() || is_rule(line)) => {}
            _ => break,
        }
    }
    let has_disc = |row: &Row| row.cells.contains(board_string::is_disc);
    if rows.len() < 2 || count < 32 || !rows.iter().any(has_disc) {
        return None;
    }
    if rows.iter().filter_map(|it| it.number).eq(('1'..='8').rev()) {
        rows.reverse();
    }
    let (last, upper) = rows.split_last()?;
    let cells: String = rows.iter().map(|it| &*it.cells).collect();
    let is_even = upper.iter().all(|it| it.cells.chars().count() == width);
    let board = board_string::parse(&cells).and_then(|(board, _)| {
        let beside = rows.iter().find_map(|it| side_to_move(it.beside));
        let board = beside.map_or(board, |side| board.with_side(side));
        is_even.then_some(board).ok_or(ReadError::BadBoard)
    });
    if rows.iter().all(|it| is_row(it.beside)) {
        return Some((Err(Unsupported::BoardsSideBySide.into()), "", taken));
    }
    // Text beside other rows too is a panel, and not the moves that follow the board.
    let is_panel = upper.iter().any(|it| !it.beside.is_empty());
    Some((board, if is_panel { "" } else { last.beside }, taken))
}

/// A line of a frame, such as `+---+---+`.
pub fn is_rule(line: &str) -> bool {
    let is_stroke = |it: char| matches!(it, '-' | '+' | '=' | '|' | ' ' | '─'..='╿');
    !line.is_empty() && line.chars().all(is_stroke)
}

pub fn is_column_heading(line: &str) -> bool {
    let letters = line.chars().filter(|&letter| !is_gap(letter));
    let letters = letters.map(|letter| letter.to_ascii_lowercase());
    line.len() >= 8 && letters.take(8).eq('a'..='h')
}

/// The cells between the bars of a row such as `|   | X | O |`, where blanks are empty squares.
pub fn between_bars(line: &str) -> Option<Vec<&str>> {
    let cells: Vec<&str> = line.split(['|', '│']).map(str::trim).take(11).collect();
    (cells.len() == 10).then(|| cells[1..9].to_vec())
}

pub fn is_row(line: &str) -> bool {
    row(line).is_some()
}

fn row(line: &str) -> Option<Row<'_>> {
    if line.len() < 8 || line.contains("-+") {
        return None;
    }
    let line = line.trim_end_matches(char::is_whitespace);
    let number = line.trim_start_matches(is_gap).chars().next();
    let number = number.filter(|it| matches!(it, '1'..='8'));
    let is_margin = |letter| is_gap(letter) || Some(letter) == number;
    let text = line.trim_start_matches(is_margin).trim_start_matches(':');
    if !text.is_empty() && !text.starts_with(|it| is_cell(it) || is_gap(it)) {
        return None;
    }
    let is_one_cell = |cell: &&str| cell.chars().count() <= 1 && cell.chars().all(is_cell);
    if let Some(cells) = between_bars(line).filter(|it| it.iter().all(is_one_cell)) {
        let cells = cells.iter().map(|it| it.chars().next().unwrap_or('-'));
        return Some(Row {
            number,
            cells: cells.collect(),
            beside: "",
        });
    }
    let (mut cells, mut count, mut beside) = (String::new(), 0, "");
    for (at, letter) in text.char_indices() {
        let rest = &text[at..];
        // After eight cells, a wide gap or a word begins other text: the `B` of `Black` is no cell.
        let is_apart = text[..at].ends_with(is_gap) && count > 0 && count % 8 == 0;
        let is_word = || {
            rest.chars()
                .take_while(|it| it.is_alphabetic())
                .any(|it| !is_cell(it))
        };
        let is_text = || {
            is_word() || side_to_move(rest).is_some() || rest[letter.len_utf8()..].starts_with(':')
        };
        if count > 65 || !(is_cell(letter) || is_gap(letter)) || (is_apart && is_text()) {
            beside = rest.trim_start_matches(is_margin);
            break;
        } else if is_cell(letter) {
            cells.push(letter);
            count += 1;
        }
    }
    (7..=65).contains(&count).then_some(Row {
        number,
        cells,
        beside,
    })
}
