//! Says what kind of line a line is.

use std::collections::BTreeSet;

use super::draft::reach;
use super::words::{self, Kind, Token, is_comment};
use super::{link, rows};
use crate::game_core::othello::{Color, Position};
use crate::notation::othello::board_string::{self, Board, split_side};
use crate::notation::othello::record::detail;
use crate::notation::othello::{Details, ReadError};

/// Labels whose value is the moves of a game, whatever it holds.
const OF_MOVES: &str = "moves transcript kifu history record 棋譜";

/// Labels whose value is never played.
const OF_REMARKS: &str = "note notes comment comments id best hint pv メモ 備考 コメント 最善";

/// Under any other label, so many moves are a game even if they cannot begin one.
const MANY_MOVES: usize = 8;

pub enum Line<'a> {
    /// A comment, a rule, the letters beside a drawn board, or a label with its moves below.
    Nothing,
    /// A board unless it is the usual start, and all the moves of its game.
    Game(Option<Board>, String),
    /// A board string and what follows it.
    Board(Board, &'a str),
    Refused(ReadError),
    Side(Color),
    Details(Details),
    Moves(Moves<'a>),
    Text,
}

impl Line<'_> {
    pub fn of(line: &str) -> Line<'_> {
        if is_comment(line) || rows::is_frame(line) {
            return Line::Nothing;
        } else if let Some(at) = line.find("://") {
            return link::read(&line[at..]);
        }
        let moves = Moves::of(line);
        if moves.as_ref().is_none_or(|it| it.squares < 2) {
            let side = side_to_move(line);
            let other = (board(line).or(side.map(Line::Side))).or_else(|| details(line));
            if let Some(other) = other {
                return other;
            }
        }
        moves.map_or_else(|| labelled(line), Line::Moves)
    }

    /// Whether it would begin a game.
    pub fn holds_game(&self) -> bool {
        match self {
            Line::Moves(moves) => moves.reach_from_start() > 1,
            other => matches!(other, Line::Board(..)),
        }
    }
}

pub struct Moves<'a> {
    pub tokens: Vec<Token<'a>>,
    pub squares: usize,
    /// What stands before them, and after them.
    pub number: Option<usize>,
    pub has_label: bool,
    pub name: &'a str,
    /// The last of them have nothing between them, as in a transcript.
    pub is_run_together: bool,
}

impl Moves<'_> {
    /// The moves of a line that begins as moves. A sentence may begin with one square.
    pub fn of(line: &str) -> Option<Moves<'_>> {
        let (mut tokens, mut name) = words::split(line);
        // After a transcript, a name is all the rest: it may hold a square.
        let is_run = |word: &&str| words::bare_moves(word).is_some_and(|it| it.len() > 2);
        if !name.is_empty() {
            let runs = line.split_inclusive([' ', '\t']).take_while(is_run);
            if let end @ 1.. = runs.map(str::len).sum() {
                (tokens, name) = (words::strictly(&line[..end]), line[end..].trim());
            }
        }
        let numbers = tokens.iter().take_while(|it| it.0 == Kind::Number).count();
        let squares = tokens.iter().flat_map(|it| words::squares_in(it.1)).count();
        let before = &line[..line.len() - name.len()];
        let is_set_off = before.ends_with("  ") || before.contains(['\t', '|', ';']);
        let is_all = (name.is_empty() && numbers < tokens.len()) || (is_set_off && squares > 0);
        // More numbers before the moves are the figures of a search, or of a table.
        if numbers > 1 || !(is_all || squares + numbers > 1) {
            return None;
        }
        let mut words = before.rsplit([' ', '\t', ',', '-']);
        let last = words.find(|it| words::squares_in(it).next().is_some());
        let run = last.map_or(0, |it| words::squares_in(it).count());
        // A name follows moves that are run together, or a tab or a mark, or is capitalised. Any
        // other word may have been a move, or make the square before it part of a sentence.
        let word = name.split(' ').next().unwrap_or_default();
        let is_capital = word.starts_with(|it: char| it.is_uppercase() || it >= 'ァ');
        if !name.is_empty() && (name.len() <= 2 || !(run > 1 || is_capital || is_set_off)) {
            tokens.push(Token(Kind::Slip, word));
            name = "";
        }
        // Beside a game in one word, a digit is a value.
        tokens.pop_if(|last| last.0 == Kind::Digit && run > 2 && run == squares);
        let first = tokens[0].1.trim_end_matches(['手', '目']);
        Some(Moves {
            number: first.parse().ok(),
            tokens,
            squares,
            has_label: false,
            name,
            is_run_together: run > 1,
        })
    }

    /// How many of them could begin a game, from the usual start or its mirror image.
    pub fn reach_from_start(&self) -> usize {
        let mirrored = reach(Position::START.with_turn(Color::White), &self.tokens);
        reach(Position::START, &self.tokens).max(if mirrored > 1 { mirrored } else { 0 })
    }
}

/// A word of 64 cells in three marks is a board too, whichever they are.
fn board(line: &str) -> Option<Line<'_>> {
    let marks = |word: &str| BTreeSet::from_iter(word.chars()).len();
    let mut words = line.split(' ').filter(|it| matches!(it.len(), 64 | 65));
    Some(match board_string::find(line) {
        Some(Ok((board, after))) if board_string::find(after).is_none() => {
            Line::Board(board, after)
        }
        Some(Err(cause)) => Line::Refused(cause),
        None if words.all(|word| marks(word) != 3) => return None,
        _ => Line::Refused(ReadError::BadBoard),
    })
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
        } else if let Some(mut moves) = Moves::of(value)
            && (is_for_moves || moves.squares >= MANY_MOVES || moves.reach_from_start() > 1)
        {
            moves.has_label = true;
            return Line::Moves(moves);
        }
    }
    Line::Text
}

/// A line such as `Date: 2024`, or `Black: Ann, White: Bo`.
fn details(line: &str) -> Option<Line<'static>> {
    let mut details = Details::default();
    let second = line.find(" White:").or(line.find(" 白:"));
    let (first, second) = line.split_at(second.unwrap_or(line.len()));
    for part in [first, second].into_iter().filter(|it| !it.is_empty()) {
        let (label, value) = part.split_once([':', '='])?;
        let label = label.trim().trim_end_matches(" player");
        *match label {
            _ if is_one_of("black 黒 黒番 先手", label) => &mut details.black,
            _ if is_one_of("white 白 白番 後手", label) => &mut details.white,
            _ if is_one_of("event tournament 大会 大会名", label) => &mut details.event,
            _ if is_one_of("date year 日付 日時 対局日", label) => &mut details.date,
            _ => return None,
        } = detail(value.trim_end_matches([' ', ',']));
    }
    Some(Line::Details(details))
}

/// The side that a text begins by giving the move to, or that is all of it.
pub fn side_to_move(text: &str) -> Option<Color> {
    let text = text.trim_start_matches(['|', '>', ' ']);
    let text = text.trim_start_matches("Turn: ").trim_start_matches("次は");
    let (name, rest) = text.split_at(text.find([' ', '\'', 'の']).unwrap_or(text.len()));
    let phrases = [" to move", " to play", "'s turn", "の番", "の手番です"];
    let is_said = rest.is_empty() || phrases.iter().any(|it| rest.starts_with(it));
    let (side, rest) = split_side(name)?;
    (is_said && rest.is_empty()).then_some(side)
}

fn is_one_of(words: &str, word: &str) -> bool {
    words.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}
