//! Goes through the lines of a text, and gathers them into games.

use std::mem::take;

use super::draft::Draft;
use super::line::{Line, Moves};
use super::rows;
use super::words::{squares_in, strictly};
use crate::game_core::othello::{Color, Square};
use crate::notation::othello::board_string::Board;
use crate::notation::othello::error::LONGEST_LINE;
use crate::notation::othello::lines::{lines, narrowed, take_line};
use crate::notation::othello::{Details, GameRecord, ReadError};

#[derive(Default)]
pub struct Games {
    /// How many lines have been read.
    line: usize,
    finished: Option<Draft>,
    current: Option<Draft>,
    /// What has been said of a game that has not begun.
    next: Draft,
    side: Option<Color>,
    /// The line of the first text with moves in it, in case the file has no others.
    moves_in_text: Option<usize>,
    /// A blank line has come since the last move or board.
    is_apart: bool,
}

impl Games {
    /// Takes the next game off `rest`, and gives it with the line that it begins on.
    pub fn next(&mut self, rest: &mut &str) -> Option<(usize, Result<GameRecord, ReadError>)> {
        while self.finished.is_none() && !rest.is_empty() {
            self.read(rest);
        }
        let draft = self.finished.take().or_else(|| self.last())?;
        let first_line = draft.first_line;
        let game = draft.finish().map_err(|(line, cause)| cause.on_line(line));
        Some((first_line, game))
    }

    fn last(&mut self) -> Option<Draft> {
        if self.current.is_none() {
            self.line = self.moves_in_text?;
            self.refuse(ReadError::MovesInText);
        }
        let (mut last, below) = (self.current.take()?, take(&mut self.next));
        last.details.fill_from(below.details);
        last.notes.extend(below.notes);
        self.moves_in_text = None;
        Some(last)
    }

    fn begin(&mut self, board: Option<Board>) -> &mut Draft {
        let mut draft = take(&mut self.next);
        board.inspect(|&board| draft.set_up(board));
        self.side.take().map(|side| draft.take_side(side));
        (draft.first_line, self.is_apart) = (self.line, false);
        self.finished = self.current.take();
        self.current.insert(draft)
    }

    fn refuse(&mut self, cause: ReadError) {
        self.begin(None).fault = Some((self.line, cause));
    }

    /// Takes a line off `rest`, or the rows of a board.
    fn read(&mut self, rest: &mut &str) {
        let before = *rest;
        self.line += 1;
        let first = take_line(&mut &**rest).unwrap_or_default();
        if first.len() > LONGEST_LINE {
            take_line(rest);
            self.refuse(ReadError::LongLine);
        } else if let Some(drawn) = rows::take(rest) {
            match (&self.current, drawn) {
                (Some(game), Line::Board(board, _))
                    if game.replay.passes_through(board.position) => {}
                (_, drawn) => self.place(drawn, ""),
            }
        } else {
            let text = narrowed(take_line(rest).unwrap_or_default().trim());
            let text = joined(text.into_owned(), rest);
            self.is_apart |= text.is_empty();
            let is_playing = self
                .current
                .as_ref()
                .is_some_and(|it| it.replay.has_begun());
            let is_above_board = || lines(rest).take(5).any(|it| it.contains("A B C"));
            match Line::of(&text) {
                // A server names the last move above the board that it led to.
                Line::Moves(it) if !is_playing && it.number > Some(1) && is_above_board() => {}
                // A `b` alone is also half a square.
                Line::Side(_) if is_playing => {
                    self.place(Moves::of(&text).map_or(Line::of(&text), Line::Moves), &text)
                }
                line => self.place(line, &text),
            }
        }
        self.line += lines(&before[..before.len() - rest.len()]).count() - 1;
    }

    fn place(&mut self, line: Line, text: &str) {
        let number = self.line;
        match line {
            Line::Nothing => {}
            Line::Game(board, moves) => {
                let draft = self.begin(board);
                draft.play(number, &strictly(&moves));
                draft.is_closed = true;
            }
            Line::Board(board, after) => self.read_board(board, after),
            Line::Refused(cause) => self.refuse(cause),
            Line::Side(side) => {
                let is_taken = self.current.as_mut().is_some_and(|it| it.take_side(side));
                self.side = (!is_taken).then_some(side);
            }
            Line::Details(said) => self.read_details(said),
            Line::Moves(moves) => self.read_moves(moves, text),
            Line::Text => self.read_text(text),
        }
    }

    /// Fields that a semicolon closes are a problem's answers, or whatever else a table holds.
    fn read_board(&mut self, board: Board, after: &str) {
        let after = after.trim_start();
        let after = after.strip_prefix(';').unwrap_or(after);
        let (line, has_fields) = (self.line, after.contains([';', ':']));
        let field = after.split([';', ':']).next().unwrap_or_default().trim();
        let draft = self.begin(Some(board));
        draft.is_closed = has_fields;
        match Moves::of(field).filter(|it| it.squares > usize::from(has_fields)) {
            Some(moves) => play(draft, line, &moves),
            None if has_fields => {}
            None => draft.leave_out(field),
        }
    }

    /// Details go to the game that they stand directly under, unless it has its own.
    fn read_details(&mut self, said: Details) {
        let is_under = !self.is_apart && self.next.details == Details::default();
        if let Some(game) = &mut self.current {
            game.is_closed |= game.replay.has_begun();
            if is_under && !game.details.overlaps(&said) {
                return game.details.fill_from(said);
            }
        }
        self.next.details.fill_from(said);
    }

    fn read_text(&mut self, text: &str) {
        if let Some(game) = &mut self.current {
            game.is_closed = true;
            game.leave_out(text);
        }
        let begins_as_game = text
            .get(..2)
            .and_then(|it| it.parse::<Square>().ok())
            .is_some();
        if begins_as_game || squares_in(text).nth(1).is_some() {
            self.moves_in_text.get_or_insert(self.line);
            if self.current.as_ref().is_none_or(|it| it.notes.is_empty()) {
                self.next.leave_out(text);
            }
        }
    }

    fn read_moves(&mut self, moves: Moves, text: &str) {
        let line = self.line;
        match self.current.as_mut().filter(|it| it.goes_on_with(&moves)) {
            // It may be more of the game, or a suggestion.
            Some(game) if game.is_closed && moves.squares > 0 => {
                game.fault.get_or_insert((line, ReadError::MovesApart));
            }
            Some(game) => play(game, line, &moves),
            // What has no square and is no first move is a count, or a title.
            None if moves.squares == 0 && (moves.number != Some(1) || moves.tokens.len() == 1) => {
                return self.read_text(text);
            }
            None => play(self.begin(None), line, &moves),
        }
        self.is_apart = false;
    }
}

fn play(game: &mut Draft, line: usize, moves: &Moves) {
    game.play(line, &moves.tokens);
    if !moves.name.is_empty() {
        game.leave_out(moves.name);
        game.is_closed |= moves.number.is_none();
    }
}

/// A mail program may wrap a transcript in the middle of a square.
fn joined(mut line: String, rest: &mut &str) -> String {
    let is_column = |letter: &u8| b"abcdefghABCDEFGH".contains(letter);
    let is_cut = |line: &str, rest: &str| match (line.as_bytes(), rest.as_bytes()) {
        ([.., last, b'1'..=b'8', next], [b'1'..=b'8', ..]) => is_column(last) && is_column(next),
        _ => false,
    };
    while is_cut(&line, rest) && line.len() < LONGEST_LINE {
        line += take_line(rest).unwrap_or_default().trim_end();
    }
    line
}
