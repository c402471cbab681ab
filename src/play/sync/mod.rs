//! Keeps a game in step with the other terminal: hello, acknowledgement, resend and rematch.
//!
//! Nothing here touches a socket or a file. Frames come in through [`RemoteGame::receive`], and
//! [`RemoteGame::take_effects`] says what to save and then what to send.

mod frame;
mod joining;
#[cfg(test)]
mod tests;

pub use frame::Frame;
pub use joining::{CannotJoin, game_to_join};

use crate::game_core::numeron::{Code, Intent};
use crate::game_core::othello::Square;
use crate::game_core::seat::Seat;
use crate::session::remote::{Message, Notes, ProtocolError, RemoteSession, Role, TakeBack};
use crate::session::{NumeronSession, OthelloSession};

/// Something to be done for a remote game. Each waits until those before it have succeeded.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Save(Box<RemoteSession>),
    /// A rematch has begun, so later saves belong in a new file.
    NewFile,
    Send(Frame),
    HangUp(HangUp),
}

/// Why this side ends the connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HangUp {
    Refused(ProtocolError),
    /// The host has gone on to a match that is not this one.
    OtherMatch,
}

/// What a game's controller has to catch up with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum News {
    Changed,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Offline,
    AwaitingHello,
    /// The histories have been compared. The counts are what this connection has told the other side.
    InStep {
        sent: usize,
        acknowledged: Option<usize>,
    },
}

/// One side of a game between two terminals.
#[derive(Clone, Debug)]
pub struct RemoteGame {
    session: RemoteSession,
    /// What the other side is to call the person here.
    name: String,
    phase: Phase,
    /// How many of the other side's messages the last save held.
    saved_messages: usize,
    needs_saving: bool,
    news: Option<News>,
    effects: Vec<Effect>,
}

impl RemoteGame {
    pub fn new(session: RemoteSession) -> RemoteGame {
        let saved_messages = session.received().len();
        RemoteGame {
            saved_messages,
            session,
            name: String::new(),
            phase: Phase::Offline,
            needs_saving: false,
            news: None,
            effects: Vec::new(),
        }
    }

    pub fn session(&self) -> &RemoteSession {
        &self.session
    }

    /// The game, if it is Numer0n. A rematch is of the same kind.
    pub fn numeron(&self) -> Option<&NumeronSession> {
        self.session.numeron()
    }

    /// The game, if it is Othello.
    pub fn othello(&self) -> Option<&OthelloSession> {
        self.session.othello()
    }

    /// The seat of the person here.
    pub fn seat(&self) -> Seat {
        self.session.seat()
    }

    /// Help is for both or for neither, until the game is over.
    pub fn allows_help(&self) -> bool {
        self.session.terms().aids || self.session.is_over()
    }

    /// The two sides are connected and in step. Clocks run only then.
    pub fn is_linked(&self) -> bool {
        matches!(self.phase, Phase::InStep { .. })
    }

    pub fn take_back(&self) -> Option<TakeBack> {
        self.session.take_back()
    }

    pub fn wants_rematch(&self, seat: Seat) -> bool {
        self.session.wants_rematch(seat)
    }

    /// Whether the game has changed since the last look, by either side's doing.
    pub fn take_news(&mut self) -> Option<News> {
        self.news.take()
    }

    /// Something is due that cannot wait for the end of a burst of frames.
    pub fn has_effects(&self) -> bool {
        !self.effects.is_empty()
    }

    /// What is to be done, in order. However much has happened to a game, it is saved once.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.save_and_send();
        std::mem::take(&mut self.effects)
    }
}

/// What the person here does. A refusal changes nothing.
impl RemoteGame {
    pub fn place(&mut self, square: Square) -> Result<(), ProtocolError> {
        self.change(|session| session.send(Message::Place(square)))
    }

    pub fn spend(&mut self, time: std::time::Duration) -> Result<(), ProtocolError> {
        let milliseconds = time.as_millis().try_into().unwrap_or(u32::MAX);
        self.change(|session| session.send(Message::Spent(milliseconds)))
    }

    pub fn ask_to_take_back(&mut self) -> Result<(), ProtocolError> {
        self.change(RemoteSession::ask_to_take_back)
    }

    pub fn answer_take_back(&mut self, allow: bool) -> Result<(), ProtocolError> {
        let answer = if allow {
            Message::Allow
        } else {
            Message::Decline
        };
        self.change(|session| session.send(answer))
    }

    pub fn keep_secret(&mut self, number: Code) -> Result<(), ProtocolError> {
        self.change(|session| session.keep_secret(number))
    }

    pub fn act(&mut self, intent: Intent) -> Result<(), ProtocolError> {
        self.change(|session| session.act(intent))
    }

    pub fn begin_next_duel(&mut self) -> Result<(), ProtocolError> {
        self.change(RemoteSession::begin_next_duel)
    }

    pub fn resign(&mut self) -> Result<(), ProtocolError> {
        self.change(|session| session.send(Message::Resign))
    }

    /// The rematch begins when both sides have asked.
    pub fn ask_for_rematch(&mut self) -> Result<(), ProtocolError> {
        self.change(|session| session.send(Message::Rematch))
    }

    pub fn mark_helped(&mut self) {
        self.edit_notes(|notes| notes.marks.helped = true);
    }

    pub fn edit_notes(&mut self, edit: impl FnOnce(&mut Notes)) {
        self.needs_saving |= self.session.edit_notes(edit);
    }

    fn change(
        &mut self,
        change: impl FnOnce(&mut RemoteSession) -> Result<(), ProtocolError>,
    ) -> Result<(), ProtocolError> {
        change(&mut self.session)?;
        self.note_change()
    }

    /// When both sides want a rematch, that begins.
    fn note_change(&mut self) -> Result<(), ProtocolError> {
        self.needs_saving = true;
        self.news = self.news.max(Some(News::Changed));
        if self.session.has_rematch() {
            self.save_and_send();
            self.session = self.session.rematch()?;
            self.effects.push(Effect::NewFile);
            self.needs_saving = true;
            self.news = Some(News::Rematch);
            if let Phase::InStep { .. } = self.phase {
                self.resend_from(0);
            }
        }
        Ok(())
    }
}

/// What the connection does.
impl RemoteGame {
    /// Notes the port that a host really has, so that the game resumes on it.
    pub fn listen_on(&mut self, listening: u16) {
        if let Role::Host { port, .. } = &mut self.session.contact.role {
            *port = listening;
        }
    }

    /// There is a new connection, on which the host speaks first. `name` is the person's here.
    pub fn connected(&mut self, name: &str) {
        self.name = name.to_owned();
        self.phase = Phase::AwaitingHello;
        if self.session.contact.role.is_host() {
            self.send_hello();
        }
    }

    /// The person may go on playing. What the other side misses is sent again on the next connection.
    pub fn disconnected(&mut self) {
        self.phase = Phase::Offline;
    }

    pub fn receive(&mut self, frame: Frame) {
        let is_other_match =
            matches!(&frame, Frame::Hello(hello) if hello.terms.id != self.session.terms().id);
        if is_other_match && !self.session.contact.role.is_host() {
            self.hang_up(HangUp::OtherMatch);
        } else if self.phase != Phase::Offline
            && let Err(reason) = self.accept(frame)
        {
            self.hang_up(HangUp::Refused(reason));
        }
    }

    fn hang_up(&mut self, why: HangUp) {
        self.save_and_send();
        self.effects.push(Effect::HangUp(why));
        self.phase = Phase::Offline;
    }

    fn accept(&mut self, frame: Frame) -> Result<(), ProtocolError> {
        let their_game = match (&frame, self.phase) {
            (Frame::Hello(hello), Phase::AwaitingHello) => hello.terms.game,
            (Frame::Message { game, .. } | Frame::Ack { game, .. }, Phase::InStep { .. }) => *game,
            _ => return Err(ProtocolError::Malformed),
        };
        if their_game > self.session.terms().game {
            self.change(|session| session.infer_rematch(their_game))?;
        }
        match frame {
            Frame::Hello(hello) => {
                self.change(|session| session.compare_histories(&hello))?;
                if !self.session.contact.role.is_host() {
                    self.send_hello();
                }
                self.resend_from(self.session.notes().delivered);
            }
            // What is left over from the game before a rematch no longer matters.
            _ if their_game < self.session.terms().game => {}
            Frame::Message {
                number, message, ..
            } => {
                // At the end the other side waits to hear that even a stale message was saved.
                let can_wait = self.session.is_stale(&message) && !self.session.is_over();
                if self.session.receive(number, message)? && !can_wait {
                    self.note_change()?;
                }
            }
            // Until the end, the next hello tells as much, and saves a write for every move.
            Frame::Ack { received, .. } if self.session.is_over() => {
                let received = received.min(self.session.sent().len());
                self.edit_notes(|notes| notes.delivered = notes.delivered.max(received));
            }
            _ => {}
        }
        Ok(())
    }

    fn resend_from(&mut self, sent: usize) {
        self.phase = Phase::InStep {
            sent,
            acknowledged: None,
        };
    }

    /// A hello acknowledges every message so far, so they are saved first.
    fn send_hello(&mut self) {
        self.needs_saving |= self.saved_messages != self.session.received().len();
        self.save();
        let hello = self.session.hello(&self.name);
        self.effects.push(Effect::Send(Frame::Hello(hello)));
    }

    fn save(&mut self) {
        if std::mem::take(&mut self.needs_saving) {
            self.saved_messages = self.session.received().len();
            self.effects.push(Effect::Save(self.session.clone().into()));
        }
    }

    fn save_and_send(&mut self) {
        self.save();
        let Phase::InStep { sent, acknowledged } = &mut self.phase else {
            return;
        };
        let game = self.session.terms().game;
        for message in self.session.sent().skip(*sent).cloned() {
            // The game may end with this message, and only then does the other side note an ack.
            *acknowledged = None;
            *sent += 1;
            let number = *sent;
            self.effects.push(Effect::Send(Frame::Message {
                game,
                number,
                message,
            }));
        }
        let received = self.saved_messages;
        if acknowledged.replace(received) != Some(received) {
            self.effects
                .push(Effect::Send(Frame::Ack { game, received }));
        }
    }
}
