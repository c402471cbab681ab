//! Undoes the layout of plain text, so that no move and no board is split between lines.

use super::board_string::{self, is_cell, is_gap};
use super::encoding::{lines, narrowed};
use super::words;
use crate::game_core::othello::Color;

/// The text in plain characters, with comments blanked and what was split put together. Every
/// line keeps its number.
pub fn tidy(text: &str) -> String {
    let text = narrowed(text);
    let mut tidied = String::with_capacity(text.len() + 1);
    let mut rest = lines(&text).map(without_comment);
    let mut lent = 0;
    while let Some(line) = rest.next() {
        let line = &line[std::mem::take(&mut lent)..];
        if let Some((board, more_lines)) = gather_board(line, rest.clone()) {
            tidied += &board;
            tidied.extend(rest.by_ref().take(more_lines).map(|_| '\n'));
        } else {
            let next = rest.clone().next().unwrap_or_default();
            lent = end_of_split_move(line, next).unwrap_or(0);
            tidied += &without_remarks(&[line, &next[..lent]].concat());
        }
        tidied.push('\n');
    }
    with_sides_from_above(&tidied)
}

/// A line without what is said about its moves: in brackets after one, or after `#` or `//`.
/// Arrows between moves go too, as they would read as passes.
fn without_remarks(line: &str) -> String {
    let (mut kept, mut rest, mut has_moves) = (String::new(), line, false);
    while let Some(at) = rest.find(['(', '{', '#', '/']) {
        let (before, from) = rest.split_at(at);
        has_moves = has_moves || words::has_firm_token(before);
        let (is_remark, length) = match from.as_bytes() {
            [b'(', ..] => (has_moves, from.find(')').map(|at| at + 1)),
            [b'{', ..] => (has_moves, from.find('}').map(|at| at + 1)),
            [b'#', b' ', ..] | [b'/', b'/', ..] if has_moves => (true, Some(from.len())),
            _ => (false, Some(1)),
        };
        // A bracket that is never closed hides nothing.
        let Some(length) = length else { break };
        kept.extend([before, if is_remark { " " } else { &from[..length] }]);
        rest = &from[length..];
    }
    (kept + rest).replace("-->", " ")
}

/// Gives a board with no side to move the one that the line above it names.
fn with_sides_from_above(text: &str) -> String {
    let (mut joined, mut side) = (String::with_capacity(text.len()), None);
    for line in lines(text) {
        match side.zip(side.and_then(|_| board_string::split(line)?.ok())) {
            Some((side, (board, after))) if board.assumed_turn => {
                joined += &format!("{} {after}", board.position.with_turn(side))
            }
            _ => joined += line,
        }
        joined.push('\n');
        if !line.is_empty() && !is_column_heading(line) {
            side = side_named_by(line);
        }
    }
    joined
}

/// The side of a line that says nothing else, such as `White to move`.
fn side_named_by(line: &str) -> Option<Color> {
    let (side, rest) = board_string::split_side(line)?;
    let rest = rest.trim().to_lowercase();
    (rest.is_empty() || rest.starts_with(';') || rest.starts_with("to ")).then_some(side)
}

/// `#3` numbers a game, and is no comment.
fn without_comment(line: &str) -> &str {
    let line =
        line.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
    match line.as_bytes() {
        [b'#', b'0'..=b'9', ..] => line,
        [b'#' | b'%', ..] | [b'/', b'/', ..] => "",
        _ => line,
    }
}

/// How many bytes of `next` finish a move that `line` breaks off.
fn end_of_split_move(line: &str, next: &str) -> Option<usize> {
    let mut words = line
        .trim_end()
        .rsplit(|letter: char| !letter.is_ascii_alphanumeric());
    let word = words.next().filter(|word| !word.is_empty())?;
    if !word.ends_with(|letter: char| letter.is_ascii_alphabetic()) {
        return None;
    }
    let finishes = |end: &str| words::is_all_moves(&[word, end].concat());
    let length = (1..=3).find(|&length| next.get(..length).is_some_and(finishes))?;
    let is_whole = words::is_all_moves(word) && !next[..length].eq_ignore_ascii_case("ss");
    let is_numbering = word.len() == 1 && next[length..].starts_with('.');
    let is_title = word.len() == 1 && words::has_prose(&line[..line.trim_end().len() - 1]);
    let ends_in_blank = line.ends_with(char::is_whitespace);
    if is_whole || is_numbering || is_title || ends_in_blank {
        return None;
    }
    // `p` and `ass` make a pass after one letter already.
    let is_long_pass = (next.get(..3)).is_some_and(|end| end.eq_ignore_ascii_case("ass"));
    Some(if is_long_pass { 3 } else { length })
}

/// A board that is drawn in rows, or has its side to move below it, as one line. Also returns how
/// many lines of `following` it took.
fn gather_board<'a>(
    first: &'a str,
    following: impl Iterator<Item = &'a str>,
) -> Option<(String, usize)> {
    let (mut board, mut after) = split_row(first)?;
    let width = board.chars().count();
    let mut following = (1..=32).zip(following).filter(|(_, line)| !line.is_empty());
    let mut taken = 0;
    while board.chars().count() < 64 {
        let (number, line) = following.next().filter(|_| after.is_empty())?;
        let (row, rest) = split_row(line).filter(|(row, _)| row.chars().count() <= width + 1)?;
        board += &row;
        (taken, after) = (number, rest);
    }
    if after.is_empty() && board.chars().count() == 64 {
        let names_side = |line: &str| side_named_by(line).is_some();
        // A row of the next board is not a side.
        let mut below = following
            .take(2)
            .take_while(|(_, line)| names_side(line) || is_column_heading(line));
        (taken, after) = below
            .find(|(_, line)| names_side(line))
            .unwrap_or((taken, ""));
    }
    (taken > 0).then(|| (format!("{board} {after}"), taken))
}

fn is_column_heading(line: &str) -> bool {
    let letters = line.chars().filter(|&letter| !is_gap(letter));
    letters
        .map(|letter| letter.to_ascii_lowercase())
        .eq('a'..='h')
}

/// The cells of a row of a board, without its number, and what follows them.
fn split_row(line: &str) -> Option<(String, &str)> {
    let is_margin = |letter| is_gap(letter) || matches!(letter, '1'..='8');
    let line = line.trim_matches(is_gap).trim_start_matches(is_margin);
    let end = line.find(|letter| !is_cell(letter) && !is_gap(letter));
    let (mut cells, mut after) = line.split_at(end.unwrap_or(line.len()));
    if after.chars().all(is_margin) {
        after = "";
    } else if after.starts_with(char::is_alphanumeric) {
        // The `B` of `Black` is no cell.
        (cells, after) = line.split_at(cells.rfind(is_gap)?);
    }
    let cells: String = cells
        .chars()
        .filter(|&letter| is_cell(letter))
        .take(66)
        .collect();
    (8..=65)
        .contains(&cells.chars().count())
        .then_some((cells, after))
}
