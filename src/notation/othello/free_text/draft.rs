//! One game, as its moves are read.

use super::line::Moves;
use super::words::{self, Kind, Token, squares_in};
use crate::game_core::othello::{Color, Position, Square, SquareSet};
use crate::notation::othello::board_string::Board;
use crate::notation::othello::replay::Replay;
use crate::notation::othello::{Details, GameRecord, Note, ReadError, Sheet};

/// A game that is being read. After a fault it only collects the squares that follow.
#[derive(Default)]
pub struct Draft {
    pub first_line: usize,
    pub details: Details,
    pub notes: Vec<Note>,
    /// Text or a name has come since its last move.
    pub is_closed: bool,
    /// With its line.
    pub fault: Option<(usize, ReadError)>,
    pub replay: Replay,
    /// Its board named no side to move.
    is_side_assumed: bool,
    is_numbered: bool,
    named: SquareSet,
    after_fault: Vec<Square>,
}

impl Draft {
    pub fn set_up(&mut self, board: Board) {
        self.replay = Replay::new(Some(board.position));
        self.is_side_assumed = board.assumed_turn && !board.position.is_over();
    }

    /// Gives the move to a side, if its board has named none.
    pub fn take_side(&mut self, side: Color) -> bool {
        let is_wanted = self.is_side_assumed && self.named.is_empty();
        if is_wanted {
            self.set_up(self.replay.position().with_turn(side).into());
        }
        is_wanted
    }

    pub fn play(&mut self, line: usize, tokens: &[Token]) {
        if self.named.is_empty() {
            self.is_numbered = tokens.first().is_some_and(Token::is_number);
            let start = self.replay.position();
            if self.is_side_assumed && !tokens.is_empty() && reach(start, tokens) == 0 {
                self.replay = Replay::new(Some(start.with_turn(!start.turn())));
            }
        }
        for (at, &Token(kind, text)) in tokens.iter().enumerate() {
            self.named = squares_in(text).fold(self.named, SquareSet::with);
            let numbers_a_move = || {
                let follows_number = at > 0 && tokens[at - 1].is_number();
                let discs = usize::from(self.named.len());
                let is_wrapped = tokens[0].0 == Kind::Digit && text.parse() == Ok(discs + 1);
                let is_placed = (tokens.get(at + 1)).map_or(is_wrapped, |next| next.mv().is_some());
                self.is_numbered && !follows_number && is_placed
            };
            let played = match kind {
                _ if self.fault.is_some() => Ok(()),
                Kind::Move(mv, Some(color)) => self.replay.play_as(color, mv, text),
                Kind::Move(mv, None) => self.replay.play(mv, text),
                Kind::Number => Ok(()),
                Kind::Digit if numbers_a_move() => Ok(()),
                // Nothing after the end can have been a move.
                Kind::Digit | Kind::Slip if self.replay.is_over() => Ok(()),
                Kind::Digit | Kind::Slip => Err(self.replay.not_a_move(text)),
            };
            if let Err(cause) = played {
                self.fault = Some((line, cause));
                self.after_fault
                    .extend(squares_in(text.get(2..).unwrap_or_default()));
            } else if self.fault.is_some() {
                self.after_fault.extend(squares_in(text));
            }
        }
    }

    /// Whether a line of moves is more of this game than the start of another.
    pub fn goes_on_with(&self, moves: &Moves) -> bool {
        if self.fault.is_none() && self.replay.is_over() {
            return moves.squares == 0;
        }
        // No game plays a square twice, though a slip may.
        let squares = moves.tokens.iter().flat_map(|it| squares_in(it.1));
        let repeats = squares.filter(|&it| self.named.contains(it)).count();
        let anew = moves.reach_from_start();
        let onward = reach(self.replay.position_as_written(), &moves.tokens);
        let is_transcript = anew > 3 || (anew == moves.squares && moves.is_run_together);
        let counts_on = self.is_numbered && moves.number > Some(1) && !moves.is_run_together;
        if self.fault.is_some() {
            repeats < 2 && !is_transcript
        } else if self.is_closed {
            repeats < 2 && onward > anew
        } else if self.named.is_empty() {
            onward >= anew || !is_transcript
        } else if moves.has_label || moves.number == Some(1) {
            repeats < 2 && (onward > anew || anew == 0)
        } else {
            (repeats < 2 && onward >= anew) || (counts_on && anew < 3)
        }
    }

    /// Notes the first square of a text that could be played next. One note is enough.
    pub fn leave_out(&mut self, text: &str) {
        let position = self.replay.position_as_written().after_forced_pass();
        let square = squares_in(text).find(|&it| position.place(it).is_ok());
        if let Some(square) = square.filter(|_| self.notes.is_empty()) {
            self.notes.push(self.replay.left_out(&square.to_string()));
        }
    }

    /// The game, or its fault with the line of that.
    pub fn finish(self) -> Result<GameRecord, (usize, ReadError)> {
        let doubt = self.replay.doubt_about_mirror();
        let mut before = match doubt {
            None => self.replay.into_record(),
            Some(_) => GameRecord::default(),
        };
        before.details = self.details;
        before
            .notes
            .extend(self.is_side_assumed.then_some(Note::AssumedTurn));
        before.notes.extend(self.notes);
        let after = self.after_fault;
        match doubt.map(|it| (self.first_line, it)).or(self.fault) {
            None => Ok(before),
            Some((line, cause)) => Err((line, Sheet::error(cause, before, after))),
        }
    }
}

/// How many moves are legal in turn from a position, up to the first slip.
pub fn reach(mut position: Position, tokens: &[Token]) -> usize {
    let plays = |&square: &Square| {
        let next = position.after_forced_pass().place(square);
        next.map(|next| position = next).is_ok()
    };
    let sound = tokens.iter().take_while(|it| it.0 != Kind::Slip);
    sound.filter_map(Token::square).take_while(plays).count()
}

/// The game of a text that should hold moves alone, from a set-up position or the usual start.
pub fn read_moves(set_up: Option<Position>, text: &str) -> Result<GameRecord, ReadError> {
    let mut draft = Draft::default();
    set_up.inspect(|&position| draft.set_up(position.into()));
    draft.play(0, &words::strictly(text));
    draft.finish().map_err(|(_, cause)| cause)
}
