//! Recognises what each line of a text is, and puts together what is split between lines.

use std::iter;

use super::labels::{self, Field, side_alone, side_to_move};
use super::remarks::{without_comment, without_remarks};
use super::roles::Role;
use super::token::{Standing, Token, opening_turns};
use super::{diagram, grid, links, numbered_diagram, phrases, words};
use crate::game_core::othello::Color;
use crate::notation::othello::board_string::{self, Board};
use crate::notation::othello::lines::{lines, take_line};
use crate::notation::othello::{ReadError, Unsupported};

/// A line that bears on a game, or the several lines of a diagram.
pub struct Line {
    pub content: Content,
    /// Counted from 0.
    pub number: usize,
    /// What parts it from the last such line.
    pub gap: Gap,
    pub role: Option<Role>,
}

impl Line {
    /// The second thing on the line of that number.
    pub fn beside(number: usize, content: Content) -> Line {
        Line {
            content,
            number,
            gap: Gap::None,
            role: None,
        }
    }

    /// None, unless it is a line of words.
    pub fn tokens(&self) -> &[Token] {
        match &self.content {
            Content::Words(tokens) => tokens,
            _ => &[],
        }
    }
}

pub enum Content {
    Words(Vec<Token>),
    Board {
        board: Result<Board, ReadError>,
        /// What follows it on its line.
        moves: Vec<Token>,
        semicolons: usize,
    },
    Detail {
        field: Field,
        value: String,
        /// In `Black: f5` the value may be a move.
        moves: Vec<Token>,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Title,
    Blank,
}

/// A place in a text, which must be the same text at every call.
#[derive(Default)]
pub struct Lines {
    at: usize,
    number: usize,
    /// The side to move that the line above names.
    side: Option<Color>,
    /// The second half of a line that holds two things.
    held: Option<Line>,
}

impl Lines {
    pub fn next(&mut self, text: &str) -> Option<Line> {
        if let Some(held) = self.held.take() {
            return Some(held);
        }
        let (mut gap, mut headed) = (Gap::None, None);
        loop {
            let number = self.number;
            let start = self.at;
            let line = self.take(text)?;
            if line.is_empty() {
                gap = Gap::Blank;
                // A heading in Markdown looks like a comment.
                if let Some(heading) = text[start..self.at].strip_prefix("##") {
                    headed = Some(Role::under(heading.trim_end()));
                }
            } else if let Some(content) = self.recognise(line, text) {
                return Some(Line {
                    content,
                    number,
                    gap,
                    role: match (headed, Role::of(line)) {
                        (Some(Role::Analysis), _) | (_, None) => headed,
                        (_, own) => own,
                    },
                });
            } else {
                gap = gap.max(Gap::Title);
                // A heading may be underlined, and a game's number may have the players below it.
                let is_kept =
                    headed.is_some() && diagram::is_rule(line) || headed == Some(Role::NewGame);
                if !is_kept {
                    headed = Some(Role::under(line));
                }
            }
        }
    }

    fn take<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let mut rest = &text[self.at..];
        let line = take_line(&mut rest)?;
        self.at = text.len() - rest.len();
        self.number += 1;
        Some(without_comment(line))
    }

    fn hold(&mut self, content: Content) {
        self.held = Some(Line::beside(self.number - 1, content));
    }

    fn skip(&mut self, text: &str, count: usize) {
        (0..count).for_each(|_| _ = self.take(text));
    }

    fn recognise(&mut self, line: &str, text: &str) -> Option<Content> {
        let below = lines(&text[self.at..]).map(without_comment);
        if diagram::is_column_heading(line) {
            return None;
        }
        let above = self.side.take();
        if let Some(((board, moves), taken)) = numbered_diagram::read(line, below.clone()) {
            self.skip(text, taken);
            return Some(match board {
                Some(board) => Content::Board {
                    board,
                    moves,
                    semicolons: 2,
                },
                None => Content::Words(moves),
            });
        }
        // Here `#` may be a disc, and not the start of a comment.
        if let Some(board) = grid::read(iter::once(line).chain(lines(&text[self.at..]))) {
            self.skip(text, 7);
            return Some(self.board(board, "", above, text));
        }
        if let Some((board, after, taken)) = diagram::read(line, below.clone()) {
            self.skip(text, taken);
            return Some(self.board(board, after, above, text));
        }
        let line = links::resolve(line);
        if let Some((before, found)) = board_string::find(&line) {
            let after = found.as_ref().map_or("", |(_, after)| after);
            let content = self.board(found.map(|(board, _)| board), after, above, text);
            // Moves and then their position, as in a table.
            let moves = tokens(before);
            if opening_turns(&moves, 2) < 2 {
                return Some(content);
            }
            self.hold(content);
            return Some(Content::Words(moves));
        }
        if let Some(whole) = detail(&line) {
            self.side = above;
            let (first, second) = labels::split_second(&line);
            let both = detail(first).zip(detail(second));
            let Some((first, content)) = both else {
                return Some(whole);
            };
            self.hold(content);
            return Some(first);
        }
        let next = lines(&text[self.at..]).next().unwrap_or_default();
        let lent = end_of_split_move(&line, next.trim_start()).unwrap_or(0);
        let mut tokens = tokens(&[&line, &next.trim_start()[..lent]].concat());
        if lent > 0 {
            self.lend(text, next.len() - next.trim_start().len() + lent);
        }
        if !tokens.iter().any(Token::is_firm_square) {
            self.side = side_alone(&line).or_else(|| side_to_move(&line));
            // A `b` on its own is half a square, unless a board follows.
            let next = || {
                below
                    .clone()
                    .take(4)
                    .find(|it| !it.is_empty())
                    .unwrap_or_default()
            };
            if self.side.is_some() && (line.len() > 1 || has_cells(next())) {
                tokens.clear();
            }
            if diagram::is_rule(&line) {
                self.side = above;
            }
        }
        (!tokens.is_empty()).then_some(Content::Words(tokens))
    }

    /// Passes over the start of the next line, and over the line if that is all of it.
    fn lend(&mut self, text: &str, length: usize) {
        self.at += length;
        if text[self.at..].starts_with(['\r', '\n']) {
            self.skip(text, 1);
        }
    }

    /// A board with the side that is named beside it, above it or below it.
    fn board(
        &mut self,
        board: Result<Board, ReadError>,
        after: &str,
        above: Option<Color>,
        text: &str,
    ) -> Content {
        let mut after = after;
        let board = match board_string::find(after) {
            Some((_, Ok(_))) => Err(Unsupported::BoardsSideBySide.into()),
            _ => board,
        };
        let board = board.map(|board| {
            if !board.assumed_turn {
                return board;
            }
            let beside = board_string::split_turn(after).inspect(|(_, rest)| after = rest);
            let beside = beside.map(|(side, _)| side).or_else(|| side_to_move(after));
            let side = beside.or(above).or_else(|| self.side_below(text));
            side.map_or(board, |side| board.with_side(side))
        });
        // A problem's line goes on with scored answers such as `A2:+38`, which are not played.
        let fields = after.split('%').next().unwrap_or_default().split(';');
        let is_answer = |field: &&str| {
            let (mv, _) = field.split_once(':').unwrap_or_default();
            words::parse_move(mv.trim()).is_some()
        };
        let fields: Vec<&str> = fields.filter(|it| !is_answer(it)).take(512).collect();
        Content::Board {
            board,
            moves: tokens(&fields.join(" ")),
            semicolons: after.matches(';').count(),
        }
    }

    /// The side that one of the next few lines names, before any move or board.
    fn side_below(&mut self, text: &str) -> Option<Color> {
        let below = (1..=32).zip(lines(&text[self.at..]).map(without_comment));
        let filled = below.clone().filter(|(_, line)| !line.is_empty());
        for (taken, line) in filled.take(4) {
            if let Some(side) = side_alone(line).or_else(|| side_to_move(line)) {
                let line_at = |number| Some(below.clone().find(|it| it.0 == number)?.1);
                // After a gap and right above another board, it is that one's.
                if line_at(taken - 1) == Some("") && line_at(taken + 1).is_some_and(has_cells) {
                    return None;
                }
                let has_more = tokens(line).iter().any(|it| it.square().is_some());
                if !has_more {
                    self.skip(text, taken);
                }
                return Some(side);
            }
            let is_frame = diagram::is_column_heading(line) || line.contains(['+', '─']);
            if !is_frame && (has_cells(line) || tokens(line).iter().any(Token::is_firm_square)) {
                break;
            }
        }
        None
    }
}

/// The lines, counted from 1, that hold neither a board nor a move although they follow a board
/// string. In a file of problems, each was meant for one.
pub fn stray_lines(text: &str) -> Vec<usize> {
    let (mut strays, mut is_in_list) = (Vec::new(), false);
    for (number, line) in (1..).zip(lines(text).map(without_comment)) {
        if let Some((_, found)) = board_string::find(line) {
            is_in_list = found.ok().is_none_or(|(board, _)| !board.assumed_turn);
        } else if is_in_list && line.contains(char::is_alphanumeric) {
            is_in_list = !line.contains("://") && !tokens(line).iter().any(Token::is_firm_square);
            strays.extend(is_in_list.then_some(number));
        }
    }
    strays
}

/// The line is a board, or a row of one.
fn has_cells(line: &str) -> bool {
    diagram::is_row(line) || diagram::is_column_heading(line) || board_string::find(line).is_some()
}

/// A line such as `Black: Ann`. One that holds a game too is not.
fn detail(line: &str) -> Option<Content> {
    let (label, value) = labels::split(line)?;
    let field = Field::named(label)?;
    let (mut moves, has_prose) = phrases::tokens(value);
    let is_list = |at: usize| moves[at].list >= 3 && opening_turns(&moves[at..], 3) == 3;
    let has_two_movers = value.contains([':', '=']) && !has_prose;
    if (0..moves.len()).any(is_list) || has_two_movers && matches!(field, Field::Player(_)) {
        return None;
    }
    if has_prose || !matches!(field, Field::Player(_)) {
        moves.clear();
    }
    let value = value.to_owned();
    Some(Content::Detail {
        field,
        value,
        moves,
    })
}

/// The tokens of a line. Of an aside, only a list that could be a game is kept.
fn tokens(line: &str) -> Vec<Token> {
    let line = without_remarks(line);
    let (main, aside) = labels::split_aside(&line);
    let mut tokens = phrases::tokens(main).0;
    let mut listed = phrases::tokens(aside).0;
    listed.retain(|it| it.list >= 2);
    if opening_turns(&listed, 2) == 2 && listed.iter().all(|it| it.run >= 2)
        || opening_turns(&listed, 4) == 4
    {
        let standing = Standing::Aside;
        tokens.extend(listed.into_iter().map(|it| Token { standing, ..it }));
    }
    tokens
}

/// How many bytes of `next` finish a move that `line` breaks off.
fn end_of_split_move(line: &str, next: &str) -> Option<usize> {
    if !line.ends_with(|letter: char| letter.is_ascii_alphabetic() || letter == '-') {
        return None;
    }
    let mut words = line.rsplit(|letter: char| !letter.is_ascii_alphanumeric());
    let word = words.next().filter(|word| !word.is_empty())?;
    // The word may have begun on the line before, or have a slip earlier on.
    let is_run = word.len() > 4 && phrases::tokens(word).0.iter().any(|it| it.run >= 2);
    let letters = word
        .trim_end_matches(|it: char| it.is_ascii_alphabetic())
        .len();
    let end = if is_run { &word[letters..] } else { word };
    let finishes = |rest: &str| words::is_all_moves(&[end, rest].concat());
    let length = (1..=3).find(|&length| next.get(..length).is_some_and(finishes))?;
    let is_whole = words::is_all_moves(end) && !next[..length].eq_ignore_ascii_case("ss");
    let number = |line: &str| {
        line.split(|it: char| !it.is_ascii_digit())
            .next()?
            .parse::<u16>()
            .ok()
    };
    let counts_on =
        number(line).is_some() && number(line) == number(next).and_then(|it| it.checked_sub(1));
    let is_numbering = (counts_on && line.len() <= 16 && line.len() > word.len())
        || (word.len() == 1 && next[length..].starts_with(['.', ')', ':']));
    let is_title = word.len() == 1 && phrases::tokens(&line[..line.len() - 1]).1;
    if is_whole || is_numbering || is_title {
        return None;
    }
    // `p` and `ass` make a pass after one letter already.
    let is_long_pass = (next.get(..3)).is_some_and(|end| end.eq_ignore_ascii_case("ass"));
    Some(if is_long_pass { 3 } else { length })
}
