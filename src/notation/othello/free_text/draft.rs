//! One game, as its moves are read.

use super::words::{self, Kind, Token, squares_in};
use crate::game_core::othello::{Move, Position, Square, SquareSet};
use crate::notation::othello::board_string::Board;
use crate::notation::othello::replay::Replay;
use crate::notation::othello::{Details, GameRecord, Note, ReadError, Sheet};

/// A game that is being read. After a fault it only collects the squares that follow.
pub struct Draft {
    /// The line that it begins on.
    pub line: usize,
    pub details: Details,
    pub notes: Vec<Note>,
    /// Text or a name has come since its last move.
    pub is_closed: bool,
    /// Every square that it has named.
    pub named: SquareSet,
    board: Option<Board>,
    replay: Replay,
    is_numbered: bool,
    fault: Option<(usize, ReadError)>,
    after_fault: Vec<Square>,
}

impl Draft {
    pub fn new(line: usize, board: Option<Board>) -> Draft {
        Draft {
            line,
            details: Details::default(),
            notes: Vec::new(),
            is_closed: false,
            named: SquareSet::EMPTY,
            board,
            replay: Replay::new(board.map(|it| it.position)),
            is_numbered: false,
            fault: None,
            after_fault: Vec::new(),
        }
    }

    /// Its board, while no move has followed that.
    pub fn bare_board(&self) -> Option<Board> {
        self.board.filter(|_| self.named.is_empty())
    }

    pub fn set_board(&mut self, board: Board) {
        (self.board, self.replay) = (Some(board), Replay::new(Some(board.position)));
    }

    pub fn is_broken(&self) -> bool {
        self.fault.is_some()
    }

    pub fn is_over(&self) -> bool {
        !self.is_broken() && self.replay.is_over()
    }

    pub fn fail(&mut self, line: usize, cause: ReadError) {
        self.fault.get_or_insert((line, cause));
    }

    pub fn passes_through(&self, board: Board) -> bool {
        let seen = |it: Position| it.with_turn(board.position.turn()) == board.position;
        self.replay.game().plies().iter().any(|ply| seen(ply.after))
    }

    /// How many of some moves could be played on from here.
    pub fn reach(&self, tokens: &[Token]) -> usize {
        let position = self.position_for(tokens);
        reach(position, tokens, |square| self.replay.as_played(square))
    }

    /// A board that names no side is for the one that can play the first move.
    fn position_for(&self, tokens: &[Token]) -> Position {
        let position = self.replay.position();
        let first = tokens.iter().find_map(Token::square);
        let is_open = self.bare_board().is_some_and(|it| it.assumed_turn);
        match first.filter(|_| is_open) {
            Some(square) if position.place(square).is_err() => position.with_turn(!position.turn()),
            _ => position,
        }
    }

    pub fn play(&mut self, line: usize, tokens: &[Token]) {
        if self.named.is_empty() {
            self.is_numbered = tokens.first().is_some_and(Token::is_number);
            if let Some(board) = self.board {
                let position = self.position_for(tokens);
                self.set_board(Board { position, ..board });
            }
        }
        for (at, token) in tokens.iter().enumerate() {
            self.named = token.square().map_or(self.named, |it| self.named.with(it));
            if self.is_broken() {
                self.after_fault.extend(token.square());
                continue;
            }
            let numbers_a_move = || {
                let follows_number = at > 0 && tokens[at - 1].is_number();
                let next = tokens.get(at + 1).and_then(Token::mv);
                self.is_numbered && !follows_number && next.is_some()
            };
            let played = match token.kind {
                Kind::Move(mv, Some(color)) => self.replay.play_as(color, mv, token.text),
                Kind::Move(mv, None) => self.replay.play(mv, token.text),
                Kind::Number => Ok(()),
                Kind::Digit if numbers_a_move() => Ok(()),
                // Nothing after the end can have been a move.
                Kind::Digit | Kind::Slip if self.replay.is_over() => Ok(()),
                Kind::Digit | Kind::Slip => Err(self.replay.not_a_move(token.text)),
            };
            self.fault = played.err().map(|cause| (line, cause));
        }
    }

    /// The note for a text that names a square which could be played next.
    pub fn left_out(&self, text: &str) -> Option<Note> {
        let position = self.replay.position().after_forced_pass();
        let is_legal = |&square: &Square| position.place(self.replay.as_played(square)).is_ok();
        let square = squares_in(text).find(is_legal)?;
        Some(self.replay.left_out(&square.to_string()))
    }

    /// The game, or its fault with the line of that.
    pub fn finish(mut self) -> Result<GameRecord, (usize, ReadError)> {
        if let Some(doubt) = self.replay.doubt_about_mirror() {
            self.fault = Some((self.line, doubt));
            self.replay = Replay::new(None);
        }
        let mut record = self.replay.into_record();
        record.details = self.details;
        let is_assumed = self
            .board
            .is_some_and(|it| it.assumed_turn && !it.position.is_over());
        (record.notes).extend(
            is_assumed
                .then_some(Note::AssumedTurn)
                .into_iter()
                .chain(self.notes),
        );
        match self.fault {
            None => Ok(record),
            Some((line, cause)) if cause.move_number().is_none() => Err((line, cause)),
            Some((line, cause)) => {
                let (before, after) = (record, self.after_fault);
                let sheet = Sheet {
                    cause,
                    before,
                    after,
                };
                Err((line, ReadError::BrokenOff(Box::new(sheet))))
            }
        }
    }
}

/// How many of some moves are legal in turn from a position.
pub fn reach(
    mut position: Position,
    tokens: &[Token],
    as_played: impl Fn(Square) -> Square,
) -> usize {
    let plays = |square: &Square| {
        let mv = Move::Place(as_played(*square));
        let next = (position.apply(mv)).or_else(|_| position.after_forced_pass().apply(mv));
        next.map(|next| position = next).is_ok()
    };
    let sound = tokens.iter().take_while(|it| it.kind != Kind::Slip);
    sound.filter_map(Token::square).take_while(plays).count()
}

/// The game of a text that should hold moves alone, from a set-up position or the usual start.
pub fn read_moves(set_up: Option<Position>, text: &str) -> Result<GameRecord, ReadError> {
    let assumed_turn = false;
    let mut draft = Draft::new(
        0,
        set_up.map(|position| Board {
            position,
            assumed_turn,
        }),
    );
    draft.play(0, &words::strictly(text));
    draft.finish().map_err(|(_, cause)| cause)
}
