//! How the two sides find out, on every connection, what the other has missed.

use serde::{Deserialize, Serialize};

use super::{Digest, LoggedMessage, Message, ProtocolError, RemoteSession, Terms};
use crate::game_core::seat::Seat;
use crate::support::clean::printable;

const LONGEST_NAME: usize = 20;

/// Who a side is, which game it is in, and how far it has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub name: String,
    pub terms: Terms,
    pub sent: usize,
    pub received: usize,
    /// Of the messages received.
    pub digest: Digest,
}

impl RemoteSession {
    fn messages_of(&self, seat: Seat) -> impl ExactSizeIterator<Item = &Message> {
        self.logged_at[seat].iter().map(|&at| &self.log[at].message)
    }

    pub fn sent(&self) -> impl ExactSizeIterator<Item = &Message> {
        self.messages_of(self.seat())
    }

    pub fn received(&self) -> impl ExactSizeIterator<Item = &Message> {
        self.messages_of(self.seat().other())
    }

    pub fn hello(&self, name: &str) -> Hello {
        Hello {
            name: name.to_owned(),
            terms: self.terms.clone(),
            sent: self.sent().len(),
            received: self.received().len(),
            digest: digest(self.received()),
        }
    }

    /// The other side is in the next game, so it agreed to the rematch, though the word was lost.
    pub fn infer_rematch(&mut self, their_game: u32) -> Result<(), ProtocolError> {
        if Some(their_game) != self.terms.game.checked_add(1) || !self.wants_rematch[self.seat()] {
            return Err(ProtocolError::HistoriesDiffer);
        }
        self.apply(LoggedMessage {
            seat: self.seat().other(),
            message: Message::Rematch,
        })
    }

    /// Compares the two histories. After this, `notes.delivered` is where sending must go on from.
    pub fn compare_histories(&mut self, hello: &Hello) -> Result<(), ProtocolError> {
        let is_in_step = hello.terms == self.terms
            && hello.sent >= self.received().len()
            && hello.received <= self.sent().len()
            && hello.digest == digest(self.sent().take(hello.received));
        self.notes.delivered = match is_in_step {
            true => hello.received,
            false if hello.terms.for_rematch() == self.terms => 0,
            false => return Err(ProtocolError::HistoriesDiffer),
        };
        let name: String = printable(&hello.name)
            .trim()
            .chars()
            .take(LONGEST_NAME)
            .collect();
        self.edit_notes(|notes| notes.their_name = Some(name));
        Ok(())
    }
}

fn digest<'a>(messages: impl Iterator<Item = &'a Message>) -> Digest {
    let lines = messages
        .flat_map(serde_json::to_string)
        .map(|json| json + "\n");
    Digest::of(&lines.collect::<String>())
}
