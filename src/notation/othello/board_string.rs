//! Board strings: 64 cells from a1 to h8, then the side to move. `Position` itself writes them.

use super::{ReadError, fen};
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

impl From<Position> for Board {
    fn from(position: Position) -> Board {
        Board {
            position,
            assumed_turn: false,
        }
    }
}

impl Board {
    /// Black moves on an even number of discs unless someone has passed. A stuck side is not chosen.
    pub(super) fn without_side(position: Position) -> Board {
        let by_count = Color::BOTH[usize::from(position.empties().len() % 2)];
        Board {
            position: position.with_turn(by_count).after_forced_pass(),
            assumed_turn: true,
        }
    }

    /// The board with a side to move, unless it named its own.
    pub(super) fn with_side(self, side: Color) -> Board {
        let turn = if self.assumed_turn {
            side
        } else {
            self.position.turn()
        };
        self.position.with_turn(turn).into()
    }
}

/// A board and the text after it, or why it is no board.
pub(super) type Found<'a> = Result<(Board, &'a str), ReadError>;

/// The board in a line, which may follow a label. `None` if it has nothing like one.
pub(super) fn find(line: &str) -> Option<Found<'_>> {
    if let Some(found) = fen::find(line) {
        return Some(found);
    }
    line.matches(is_cell).nth(FEWEST_CELLS - 1)?;
    let mut attempts = starts(line)
        .filter(|text| looks_like_board(text))
        .map(parse);
    let first = attempts.next()?;
    Some(first.or_else(|error| attempts.find(Result::is_ok).unwrap_or(Err(error))))
}

/// Where a board may begin: after a mark that no board holds, or after a word that is not cells.
fn starts(line: &str) -> impl Iterator<Item = &str> {
    let is_end = |letter| is_gap(letter) || ";:=[(){<>`".contains(letter);
    let mut at = 0;
    let later = line
        .split_inclusive(is_end)
        .take(64)
        .filter_map(move |word| {
            at += word.len();
            let is_cells = word.chars().all(|it| is_gap(it) || cell(it).is_ok());
            (!is_cells).then(|| &line[at..])
        });
    [line].into_iter().chain(later)
}

/// Whether a letter can stand for a cell.
pub(super) fn is_cell(letter: char) -> bool {
    !matches!(cell(letter), Err(ReadError::BadBoard))
}

pub(super) fn is_disc(letter: char) -> bool {
    matches!(cell(letter), Ok(Some(_)))
}

/// What may stand between cells.
pub(super) fn is_gap(letter: char) -> bool {
    letter.is_whitespace()
        || matches!(
            letter,
            ',' | '|' | '│' | '┃' | '║' | '/' | '"' | '\'' | '\u{feff}' | '\u{fe0e}' | '\u{fe0f}'
        )
}

/// The side that a text begins by naming, and the rest of the text.
pub(super) fn split_side(text: &str) -> Option<(Color, &str)> {
    let text = text.trim_start_matches(is_gap);
    let end = text.find(|letter| {
        is_gap(letter) || matches!(letter, ';' | ':' | '%' | ')' | ']' | '}' | '>' | '&' | '`')
    });
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    let color = match word.get(..8).unwrap_or(word).to_lowercase().as_str() {
        "x" | "*" | "b" | "●" | "black" | "黒" | "黒番" => Color::Black,
        "o" | "w" | "○" | "white" | "白" | "白番" => Color::White,
        _ => return None,
    };
    Some((color, rest))
}

/// The same after a board, where `White wins` or `White: Bo` says something else of that side.
fn split_turn(text: &str) -> Option<(Color, &str)> {
    let (side, rest) = split_side(text)?;
    let is_word = text[..text.len() - rest.len()].ends_with(['k', 'e']);
    let next = rest.trim_start_matches([' ', ':']).split(' ').next()?;
    let is_prose = next.len() > 1 && next != "to" && next.chars().all(char::is_alphabetic);
    (!is_word || !is_prose).then_some((side, rest))
}

pub(super) fn cell(letter: char) -> Result<Option<Color>, ReadError> {
    match letter {
        'X' | 'x' | '*' | 'B' | 'b' | '●' | '⚫' => Ok(Some(Color::Black)),
        'O' | 'o' | 'W' | 'w' | '○' | '◯' | '〇' | '⚪' => Ok(Some(Color::White)),
        '-' | '.' | '_' | '・' | '·' | '−' | '–' | 'ー' | '□' | '🟩' => Ok(None),
        '0' => Err(ReadError::AmbiguousBoard),
        _ => Err(ReadError::BadBoard),
    }
}

/// A rule of dashes or stars under a title is one letter repeated, with no side to move.
fn looks_like_board(line: &str) -> bool {
    let letters = || line.chars().take(1024).filter(|&letter| !is_gap(letter));
    let cells = || letters().take_while(|&letter| is_cell(letter)).take(65);
    let is_mixed = || cells().any(|letter| Some(letter) != cells().next());
    // A stray letter early in a board should be reported, not taken for a title.
    let is_damaged = || {
        let sample = || letters().take(65);
        sample().filter(|&letter| is_cell(letter)).count() >= 62
            && ['X', 'O', '-']
                .iter()
                .all(|&one| sample().any(|it| it == one))
    };
    (cells().count() >= FEWEST_CELLS && is_mixed()) || is_damaged()
}

/// Reads exactly 64 cells and perhaps a side, and returns the rest of the text too.
pub(super) fn parse(text: &str) -> Found<'_> {
    let mut position = Position::START;
    let mut rest = text;
    for square in Square::all() {
        let mut letters = rest.trim_start_matches(is_gap).chars();
        position = position.with_disc(square, cell(letters.next().ok_or(ReadError::BadBoard)?)?);
        rest = letters.as_str();
    }
    let set_apart = rest.trim_start_matches(is_gap).strip_prefix([';', '(']);
    let side = split_turn(rest).or_else(|| split_turn(set_apart?));
    let cells = &text[..text.len() - rest.len()];
    if side.is_none() && !ends_cleanly(cells, rest) {
        return Err(ReadError::BadBoard);
    }
    if has_stray_marks(cells) {
        return Err(ReadError::StrayMarks);
    }
    let rest = side.map_or(rest, |(_, rest)| rest);
    // With 65 cells, the last was taken for the side to move.
    let next_word = rest.split(is_gap).find(|word| !word.is_empty());
    if next_word.is_some_and(|word| matches!(word.trim_end_matches(';'), "X" | "O")) {
        return Err(ReadError::BadBoard);
    }
    let board = Board::without_side(position);
    Ok((side.map_or(board, |(side, _)| board.with_side(side)), rest))
}

/// One colour has two unlike marks, so that one is a label or a legal move: a `*` among `X`.
fn has_stray_marks(cells: &str) -> bool {
    let mut first = [None; 2];
    cells.chars().any(|letter| {
        let shape = match letter.to_ascii_uppercase() {
            '⚫' => '●',
            '◯' | '〇' | '⚪' => '○',
            shape => shape,
        };
        matches!(cell(letter), Ok(Some(color)) if *first[color as usize].get_or_insert(shape) != shape)
    })
}

/// Tells 64 cells without a side from 63 cells with one, and from too many cells.
fn ends_cleanly(cells: &str, rest: &str) -> bool {
    let groups = cells.split(is_gap).filter(|group| !group.is_empty());
    let mut widths = groups.rev().map(|group| group.chars().count());
    let took_the_side = widths.next() == Some(1) && widths.next() > Some(1);
    let has_more = rest.starts_with(|letter| is_cell(letter) || letter.is_alphanumeric());
    !took_the_side && !has_more
}
