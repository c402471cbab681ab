//! Says what kind of line a line is.

use std::collections::BTreeSet;

use super::draft::reach;
use super::rows::is_column_heading;
use super::words::{self, Kind, Token, is_comment};
use crate::game_core::othello::{Color, Position};
use crate::notation::othello::board_string::{self, Board, split_side};
use crate::notation::othello::{Details, ReadError};

/// Labels whose value is the moves of a game, whatever it holds.
const OF_MOVES: &str = "moves transcript kifu history record 棋譜";

/// Labels whose value is never played.
const OF_REMARKS: &str = "note notes comment comments id best hint pv メモ 備考 コメント 最善";

/// Under any other label, so many moves are a game even if they cannot begin one.
const MANY_MOVES: usize = 8;

pub enum Line<'a> {
    /// It is empty, a comment, or a label with its moves below.
    Nothing,
    /// The letters above or below a drawn board.
    Heading,
    /// A board string and what follows it.
    Board(Result<(Board, &'a str), ReadError>),
    Side(Color),
    Detail,
    Moves(Moves<'a>),
    Text,
}

pub struct Moves<'a> {
    pub tokens: Vec<Token<'a>>,
    /// What stands after them.
    pub name: &'a str,
    /// The last two have nothing between them, as in a transcript.
    pub is_run_together: bool,
    pub has_label: bool,
}

impl Line<'_> {
    pub fn of(line: &str) -> Line<'_> {
        if line.is_empty() || is_comment(line) {
            return Line::Nothing;
        } else if is_column_heading(line) {
            return Line::Heading;
        }
        let moves = Moves::of(line);
        if moves.as_ref().is_none_or(|it| it.squares() < 2) {
            if let Some((_, found)) = board_string::find(line) {
                return Line::Board(found);
            } else if is_board_in_other_marks(line) {
                return Line::Board(Err(ReadError::BadBoard));
            } else if let Some(side) = side_to_move(line) {
                return Line::Side(side);
            } else if detail(&mut Details::default(), line).is_some() {
                return Line::Detail;
            }
        }
        moves.map_or_else(|| labelled(line), Line::Moves)
    }
}

impl Moves<'_> {
    /// The moves of a line that begins as moves. A sentence may begin with one square.
    pub fn of(line: &str) -> Option<Moves<'_>> {
        let (mut tokens, mut name) = words::split(line);
        let numbers = tokens
            .iter()
            .take_while(|it| it.kind == Kind::Number)
            .count();
        let rest = &tokens[numbers..];
        let count = rest.iter().filter(|it| it.kind != Kind::Number).count();
        let has_square = rest.iter().any(|it| it.square().is_some());
        let is_signature = matches!(rest, [only] if only.text == "--");
        let is_alone = name.is_empty() && !is_signature;
        let is_moves = match count {
            0 => false,
            1 => is_alone || (numbers == 1 && has_square),
            _ => is_alone || has_square,
        };
        // More numbers before the moves are the figures of a search, or of a table.
        if numbers > 1 || !is_moves {
            return None;
        }
        // A name follows moves that are run together, or a tab or a mark, or is capitalised. Any
        // other word may have been a move, or make the square before it part of a sentence.
        let gap = &line[..line.len() - name.len()];
        let is_set_off =
            gap.ends_with("  ") || gap.trim_end_matches(' ').ends_with(['\t', '|', ':', ';']);
        let word = name.split(' ').next().unwrap_or_default();
        let is_capital =
            word.starts_with(|it: char| it.is_uppercase() || it >= 'ァ') && word.len() > 2;
        let mut last = tokens.iter().rev().skip_while(|it| it.is_number());
        let is_run_together = last.next().zip(last.next()).is_some_and(|(last, before)| {
            before.text.as_bytes().as_ptr_range().end == last.text.as_ptr()
        });
        if is_run_together && name.len() != 2 {
            // Beside a game in one word, a digit is a value.
            let is_one_word = gap
                .split([' ', '\t', ','])
                .any(|it| it.len() >= 2 * (count - 1));
            tokens.pop_if(|last| last.kind == Kind::Digit && is_one_word);
        } else if !(name.is_empty() || is_set_off || is_capital) {
            tokens.push(Token {
                kind: Kind::Slip,
                text: word,
            });
            name = "";
        }
        Some(Moves {
            tokens,
            name,
            is_run_together,
            has_label: false,
        })
    }

    pub fn squares(&self) -> usize {
        self.tokens.iter().filter_map(Token::square).count()
    }

    /// How many of them could begin a game, from the usual start or its mirror image.
    pub fn reach_from_start(&self) -> usize {
        let from = |start| reach(start, &self.tokens, |square| square);
        let mirrored = || Some(from(Position::START.with_turn(Color::White))).filter(|&it| it > 1);
        Some(from(Position::START))
            .filter(|&it| it > 0)
            .or_else(mirrored)
            .unwrap_or(0)
    }

    /// The number that the line begins with.
    pub fn number(&self) -> Option<usize> {
        self.tokens
            .first()
            .filter(|it| it.is_number())?
            .text
            .parse()
            .ok()
    }
}

/// A line such as `Moves: f5d6`, `History=f5d6` or `Tiger | f5d6c3d3c4`.
fn labelled(line: &str) -> Line<'_> {
    for (at, _) in line.match_indices([':', '=', '|', '\t']).take(16) {
        let (label, value) = (line[..at].trim(), line[at + 1..].trim());
        let is_for_moves = is_one_of(OF_MOVES, label);
        if is_one_of(OF_REMARKS, label) {
            break;
        } else if is_for_moves && value.is_empty() {
            return Line::Nothing;
        }
        let is_game =
            |it: &Moves| is_for_moves || it.squares() >= MANY_MOVES || it.reach_from_start() > 1;
        if let Some(moves) = Moves::of(value).filter(is_game) {
            return Line::Moves(Moves {
                has_label: true,
                ..moves
            });
        }
    }
    Line::Text
}

/// The place among some details that a line such as `Black: Ann` fills, and its value.
pub fn detail<'d, 'l>(
    details: &'d mut Details,
    line: &'l str,
) -> Option<(&'d mut Option<String>, &'l str)> {
    let (label, value) = line.split_once([':', '：', '='])?;
    let label = label.trim();
    let label = [" player", " name"]
        .iter()
        .find_map(|it| label.strip_suffix(it))
        .unwrap_or(label);
    let place = match label {
        _ if is_one_of("black 黒 黒番 先手", label) => &mut details.black,
        _ if is_one_of("white 白 白番 後手", label) => &mut details.white,
        _ if is_one_of("event tournament 大会 大会名", label) => &mut details.event,
        _ if is_one_of("date year 日付 日時 対局日", label) => &mut details.date,
        _ => return None,
    };
    Some((place, value))
}

/// The side that a text begins by giving the move to, or that is all of it.
pub fn side_to_move(text: &str) -> Option<Color> {
    let label = text
        .split_once(':')
        .filter(|(label, _)| is_one_of("turn side 手番", label));
    let text = label
        .map_or(text, |(_, value)| value)
        .trim_start_matches(['|', '>', ' '])
        .trim_start_matches("次は");
    let end = text.find([' ', '\'', '’', 'の']).unwrap_or(text.len());
    let (side, _) = split_side(&text[..end]).filter(|(_, rest)| rest.is_empty())?;
    let phrases = [
        " to move",
        " to play",
        "'s turn",
        "’s turn",
        "の番",
        "の手番です",
    ];
    let rest = &text[end..];
    (matches!(rest, "" | "の手番") || phrases.iter().any(|it| rest.starts_with(it))).then_some(side)
}

/// A word of 64 cells in three marks is a board, whichever they are.
fn is_board_in_other_marks(line: &str) -> bool {
    let mut boards = line.split(' ').filter(|it| (64..=65).contains(&it.len()));
    boards.any(|word| word.chars().collect::<BTreeSet<_>>().len() == 3)
}

fn is_one_of(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}

/// Whether a line begins as moves.
pub fn is_moves(line: &str) -> bool {
    Moves::of(line).is_some()
}

/// Whether a line would begin a game, if it stood in a file of text.
pub fn holds_game(line: &str) -> bool {
    match Line::of(line) {
        Line::Moves(moves) => moves.reach_from_start() > 1 && !line.contains("://"),
        other => matches!(other, Line::Board(_)),
    }
}
