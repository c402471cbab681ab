//! A game between two terminals, as one of them knows it.
//!
//! The game is the messages that the two sides have sent. Each side applies them all, its own too,
//! through the same checks. `docs/two-terminals.md` has the protocol.

mod contact;
mod history;
mod message;
mod numeron;
mod othello;
mod seal;
mod terms;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use contact::{Address, Contact, DEFAULT_PORT, JoinCode, Role};
pub use history::Hello;
pub use message::{LoggedMessage, Message, ProtocolError};
pub use numeron::{Honesty, Opponent};
pub use othello::TakeBack;
pub use seal::{Digest, Sealed, Token};
pub use terms::{Rules, Terms};

use super::numeron::TimeUsed;
use super::numeron::memo::Memo;
use super::{NumeronSession, OthelloSession, RecordFlags, Seed, Session};
use crate::game_core::numeron::{Code, Intent};
use crate::game_core::othello::Color;
use crate::game_core::seat::{PerSeat, Seat};
use numeron::Duels;
use othello::Board;

/// No game needs so many, and a file must stay small whatever the other side sends.
const MOST_MESSAGES: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
enum Play {
    Numeron(Box<Duels>),
    Othello(Box<Board>),
}

/// What this side keeps beside the messages. None of it is sent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes {
    /// `None` until the two have met.
    pub their_name: Option<String>,
    /// How many of this side's messages the other is known to have saved.
    pub delivered: usize,
    pub seed: u64,
    pub marks: RecordFlags,
    pub memo: Memo,
    #[serde(default, skip_serializing_if = "TimeUsed::is_none")]
    pub time_used: TimeUsed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RemoteSession {
    pub contact: Contact,
    notes: Notes,
    terms: Terms,
    log: Vec<LoggedMessage>,
    /// Where in the log each seat's messages are, so that a flood costs the same for each.
    logged_at: PerSeat<Vec<usize>>,
    play: Play,
    /// A resignation may cross the other side's move on the way. It is therefore kept apart and
    /// applied last, so that both sides reach the same end in whichever order they saw the two.
    resigned: PerSeat<bool>,
    wants_rematch: PerSeat<bool>,
}

impl RemoteSession {
    /// Refuses terms that are no game.
    pub fn new(contact: Contact, terms: Terms, seed: Seed) -> Result<RemoteSession, ProtocolError> {
        let marks = RecordFlags {
            seeded: seed.chosen,
            ..RecordFlags::default()
        };
        let is_host = contact.role.is_host();
        let person = if is_host {
            terms.host
        } else {
            terms.host.other()
        };
        let play = match &terms.rules {
            &Rules::Numeron(rules) => {
                let seating = super::numeron::Seating::Remote { person, is_host };
                Play::Numeron(Duels::new(rules, seating, seed)?.into())
            }
            Rules::Othello {
                opening,
                dealt,
                clock,
            } => {
                let person = Color::of_seat(person);
                let seating = super::othello::Seating::Remote { person, is_host };
                Play::Othello(Board::new(*opening, dealt, *clock, seating)?.into())
            }
        };
        let mut session = RemoteSession {
            play,
            contact,
            notes: Notes {
                seed: seed.value,
                marks,
                ..Notes::default()
            },
            terms,
            log: Vec::new(),
            logged_at: PerSeat::default(),
            resigned: PerSeat::default(),
            wants_rematch: PerSeat::default(),
        };
        session.refresh()?;
        Ok(session)
    }

    /// Plays a saved game's messages again, and takes its numbers back into keeping.
    pub fn replay(
        &mut self,
        log: Vec<LoggedMessage>,
        secrets: Vec<Sealed>,
    ) -> Result<(), ProtocolError> {
        log.into_iter().try_for_each(|entry| self.apply(entry))?;
        let seat = self.seat();
        if let Play::Numeron(duel) = &mut self.play {
            duel.restore(&self.terms, seat, secrets)?;
        }
        self.respond()
    }

    /// Changes what is this side's alone, and says whether that made a difference.
    pub fn edit_notes(&mut self, edit: impl FnOnce(&mut Notes)) -> bool {
        let before = self.notes.clone();
        edit(&mut self.notes);
        self.notes != before && self.refresh().is_ok()
    }

    pub fn notes(&self) -> &Notes {
        &self.notes
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Both sides' messages, in the order that this side saw them.
    pub fn log(&self) -> &[LoggedMessage] {
        &self.log
    }

    /// This side's numbers with their salts.
    pub fn secrets(&self) -> &[Sealed] {
        match &self.play {
            Play::Numeron(duel) => duel.secrets(),
            Play::Othello(_) => &[],
        }
    }

    /// The seat of the person here.
    pub fn seat(&self) -> Seat {
        match self.contact.role {
            Role::Host { .. } => self.terms.host,
            Role::Guest { .. } => self.terms.host.other(),
        }
    }

    /// A copy of the game as an ordinary one.
    pub fn game(&self) -> Session {
        match &self.play {
            Play::Numeron(duel) => Session::Numeron(duel.game().clone()),
            Play::Othello(board) => Session::Othello(board.game().clone()),
        }
    }

    /// The game, if it is Numer0n.
    pub fn numeron(&self) -> Option<&NumeronSession> {
        match &self.play {
            Play::Numeron(duel) => Some(duel.game()),
            Play::Othello(_) => None,
        }
    }

    /// The game, if it is Othello.
    pub fn othello(&self) -> Option<&OthelloSession> {
        match &self.play {
            Play::Othello(board) => Some(board.game()),
            Play::Numeron(_) => None,
        }
    }

    /// Whether a message would be accepted and then change nothing.
    pub fn is_stale(&self, message: &Message) -> bool {
        matches!(&self.play, Play::Othello(board) if board.is_stale(message))
    }

    fn refresh(&mut self) -> Result<(), ProtocolError> {
        let seat = self.seat();
        let resigned = Seat::BOTH.into_iter().find(|&seat| self.resigned[seat]);
        match &mut self.play {
            Play::Numeron(duel) => duel.refresh(&self.terms, seat, resigned, &self.notes)?,
            Play::Othello(board) => board.refresh(seat, resigned, &self.notes),
        }
        Ok(())
    }

    pub fn is_over(&self) -> bool {
        let has_ended = match &self.play {
            Play::Numeron(duel) => duel.is_over(),
            Play::Othello(board) => board.is_over(),
        };
        has_ended || self.resigned != PerSeat::default()
    }

    /// The game is over, and no secret is left to open.
    fn is_concluded(&self) -> bool {
        self.is_over() && !matches!(&self.play, Play::Numeron(duel) if !duel.is_open())
    }

    /// The game goes on, or was played to its end while the other side could not hear of it.
    pub fn is_unfinished(&self) -> bool {
        let is_end_undelivered = self.notes.delivered < self.sent().len()
            && self.resigned == PerSeat::default()
            && self.wants_rematch == PerSeat::default();
        !self.is_over() || is_end_undelivered
    }

    /// Neither side is waiting for anything from the other.
    pub fn is_settled(&self) -> bool {
        let is_delivered = self.notes.delivered >= self.sent().len();
        self.has_rematch()
            || (self.is_concluded() && is_delivered && !self.wants_rematch[self.seat()])
    }

    pub fn wants_rematch(&self, seat: Seat) -> bool {
        self.wants_rematch[seat]
    }

    /// Both sides have asked for another game.
    pub fn has_rematch(&self) -> bool {
        self.wants_rematch.first && self.wants_rematch.second
    }

    /// The next game, with the seats exchanged.
    pub fn rematch(&self) -> Result<RemoteSession, ProtocolError> {
        let seed = Seed::for_rematch(self.notes.seed, self.notes.marks);
        let mut next = RemoteSession::new(self.contact.clone(), self.terms.for_rematch(), seed)?;
        next.edit_notes(|notes| notes.their_name = self.notes.their_name.clone());
        Ok(next)
    }

    /// Where a request to take a move back stands, while the game goes on.
    pub fn take_back(&self) -> Option<TakeBack> {
        match &self.play {
            Play::Othello(board) if !self.is_over() => board.take_back(),
            _ => None,
        }
    }

    /// Adds a message of this side's. A refusal changes nothing.
    pub fn send(&mut self, message: Message) -> Result<(), ProtocolError> {
        self.send_and_keep(message, None)
    }

    fn send_and_keep(
        &mut self,
        message: Message,
        sealed: Option<Sealed>,
    ) -> Result<(), ProtocolError> {
        // Only the other side's moves can have crossed a resignation.
        if self.is_over() && message != Message::Rematch {
            return Err(ProtocolError::Illegal);
        }
        self.apply(LoggedMessage {
            seat: self.seat(),
            message,
        })?;
        if let (Play::Numeron(duel), Some(sealed)) = (&mut self.play, sealed) {
            duel.keep(sealed);
        }
        self.respond()
    }

    pub fn ask_to_take_back(&mut self) -> Result<(), ProtocolError> {
        match &self.play {
            Play::Othello(board) => self.send(board.request()),
            Play::Numeron(_) => Err(ProtocolError::Illegal),
        }
    }

    /// Takes this side's first number into keeping, and sends its seal.
    pub fn keep_secret(&mut self, number: Code) -> Result<(), ProtocolError> {
        if self.numeron().map(NumeronSession::length) != Some(number.length()) {
            return Err(ProtocolError::Illegal);
        }
        let sealed = Sealed::new(number);
        let seal = sealed.seal(&self.terms, self.seat());
        self.send_and_keep(Message::Seal(seal), Some(sealed))
    }

    /// Goes on from the ending of one duel of a match to the next duel.
    pub fn begin_next_duel(&mut self) -> Result<(), ProtocolError> {
        if let Play::Numeron(duels) = &mut self.play {
            duels.pass_duel();
            self.notes.memo = Memo::default();
        }
        self.refresh()
    }

    /// Carries out a Numer0n decision. Only its public part is sent.
    pub fn act(&mut self, intent: Intent) -> Result<(), ProtocolError> {
        let (Play::Numeron(duel), false) = (&self.play, intent == Intent::Resign) else {
            return self.send(Message::Resign);
        };
        let (action, number) = duel.split(intent)?;
        let sealed = number.map(Sealed::new);
        let seal = sealed.map(|sealed| sealed.seal(&self.terms, self.seat()));
        self.send_and_keep(Message::Act { action, seal }, sealed)
    }

    /// Takes in the other side's message with this number, counted from 1, and says whether it is
    /// new. One that has been received before is ignored, if it is the same.
    pub fn receive(&mut self, number: usize, message: Message) -> Result<bool, ProtocolError> {
        let index = number.checked_sub(1).ok_or(ProtocolError::Malformed)?;
        if index != self.received().len() {
            let is_resent = (self.logged_at[self.seat().other()].get(index))
                .is_some_and(|&at| self.log[at].message == message);
            return is_resent
                .then_some(false)
                .ok_or(ProtocolError::HistoriesDiffer);
        }
        let clue = match message {
            Message::Act { action, .. } => action
                .clue()
                .zip(self.numeron().map(NumeronSession::length)),
            _ => None,
        };
        self.apply(LoggedMessage {
            seat: self.seat().other(),
            message,
        })?;
        if let Some((clue, length)) = clue {
            self.notes.memo.outdate(clue, length);
        }
        self.respond().map(|()| true)
    }

    /// Sends what needs no decision: the answer to a question, and at the end the secrets.
    fn respond(&mut self) -> Result<(), ProtocolError> {
        let seat = self.seat();
        while let Play::Numeron(duel) = &self.play
            && let Some(message) = duel.response(seat, self.is_over())
        {
            self.apply(LoggedMessage { seat, message })?;
        }
        self.refresh()
    }

    /// The one door for both sides' messages. A refusal changes nothing.
    fn apply(&mut self, entry: LoggedMessage) -> Result<(), ProtocolError> {
        let (seat, is_over, is_concluded) = (entry.seat, self.is_over(), self.is_concluded());
        if self.log.len() >= MOST_MESSAGES {
            return Err(ProtocolError::Oversized);
        }
        match (&entry.message, &mut self.play) {
            (Message::Rematch, _) if is_concluded && !self.wants_rematch[seat] => {
                self.wants_rematch[seat] = true
            }
            (Message::Open(numbers), Play::Numeron(duel)) if is_over || duel.is_duel_over() => {
                duel.open(seat, numbers)?
            }
            _ if self.resigned[seat] || self.wants_rematch[seat] => {
                return Err(ProtocolError::Illegal);
            }
            (Message::Resign, _) => self.resigned[seat] = true,
            (message, Play::Numeron(duel)) => duel.apply(seat, message)?,
            (message, Play::Othello(board)) => board.apply(seat, message)?,
        }
        self.logged_at[seat].push(self.log.len());
        self.log.push(entry);
        Ok(())
    }
}
