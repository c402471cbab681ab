//! Othello between two terminals, where a move is taken back only by agreement.

use std::time::Duration;

use super::{Message, Notes, ProtocolError};
use crate::game_core::othello::{Color, Game, Square};
use crate::game_core::seat::Seat;
use crate::session::othello::{Opening, Seating, TimeControl};
use crate::session::{OthelloSession, Seed};

/// What became of a seat's request, until the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TakeBack {
    Asked(Seat),
    Allowed(Seat),
    Declined(Seat),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    game: OthelloSession,
    /// Counts moves and take-backs. A request that crossed one of them is about an older board.
    changes: usize,
    take_back: Option<TakeBack>,
}

impl Board {
    pub fn new(
        opening: Opening,
        dealt: &[Square],
        clock: Option<TimeControl>,
        seating: Seating,
    ) -> Result<Board, ProtocolError> {
        let mut game = Game::new(opening.start());
        dealt
            .iter()
            .try_for_each(|&square| game.place(square))
            .map_err(|_| ProtocolError::Illegal)?;
        let seed = Seed::default();
        let game = (OthelloSession::from_game(game, seating, seed).with_opening(opening))
            .with_time_control(clock);
        if dealt.len() != game.dealt_plies() {
            return Err(ProtocolError::Illegal);
        }
        Ok(Board {
            game,
            changes: 0,
            take_back: None,
        })
    }

    pub fn game(&self) -> &OthelloSession {
        &self.game
    }

    /// The game has been played to its end or lost on time, whether or not somebody also resigned.
    pub fn is_over(&self) -> bool {
        let position = self.game.position();
        position.score().is_some() || self.game.time_left(position.turn()) == Some(Duration::ZERO)
    }

    /// A request to take back a move that is no longer the last, which changes nothing.
    pub fn is_stale(&self, message: &Message) -> bool {
        matches!(*message, Message::TakeBack { at } if at < self.changes)
    }

    pub fn take_back(&self) -> Option<TakeBack> {
        self.take_back
    }

    pub fn request(&self) -> Message {
        Message::TakeBack { at: self.changes }
    }

    /// The index of the last ply that a seat chose.
    fn last_move_of(&self, seat: Seat) -> Option<usize> {
        let plies = self.game.game().plies();
        let last = plies
            .iter()
            .rposition(|ply| ply.before.turn().seat() == seat && ply.mv.square().is_some());
        last.filter(|&ply| ply >= self.game.dealt_plies())
    }

    pub fn apply(&mut self, seat: Seat, message: &Message) -> Result<(), ProtocolError> {
        let asker = match self.take_back {
            Some(TakeBack::Asked(asker)) => Some(asker),
            _ => None,
        };
        match *message {
            _ if self.is_stale(message) => {}
            _ if self.is_over() => return Err(ProtocolError::Illegal),
            // Whoever has asked must wait, or their move might cross the answer.
            _ if asker == Some(seat) => return Err(ProtocolError::OutOfTurn),
            Message::Place(_) | Message::Spent(_) if self.game.position().turn().seat() != seat => {
                return Err(ProtocolError::OutOfTurn);
            }
            Message::Spent(milliseconds) if self.game.clock().is_some() => {
                self.game.spend(Duration::from_millis(milliseconds.into()));
                // A request that crosses the fall of a flag is out of date.
                self.changes += usize::from(self.is_over());
            }
            Message::Place(square) => {
                // A move that crossed a resignation still counts.
                let resigned = self.game.resigned.take();
                let played = self.game.play(square);
                self.game.resigned = resigned;
                played.map_err(|_| ProtocolError::Illegal)?;
                self.changes += 1;
                self.take_back = None;
            }
            Message::TakeBack { at } if at == self.changes && self.last_move_of(seat).is_some() => {
                // When two requests cross, both sides keep Black's.
                self.take_back = Some(TakeBack::Asked(asker.map_or(seat, |_| Seat::First)));
            }
            Message::Allow if asker.is_some() => {
                self.game.rewind(
                    self.last_move_of(seat.other())
                        .ok_or(ProtocolError::Illegal)?,
                );
                self.changes += 1;
                self.take_back = asker.map(TakeBack::Allowed);
            }
            Message::Decline if asker.is_some() => self.take_back = asker.map(TakeBack::Declined),
            _ => return Err(ProtocolError::Illegal),
        }
        Ok(())
    }

    /// Gives the game what is not in the moves: a resignation, and this side's notes.
    pub fn refresh(&mut self, person: Seat, resigned: Option<Seat>, notes: &Notes) {
        self.game.resigned = resigned.filter(|_| !self.is_over()).map(Color::of_seat);
        self.game.people.names[person.other()] = notes.their_name.clone();
        self.game.marks.helped = notes.marks.helped;
    }
}
