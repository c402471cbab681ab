//! How the two sides find out, on every connection, what the other has missed.

use serde::{Deserialize, Serialize};

use super::{Breach, Digest, Letter, Message, RemoteSession, Terms};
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
    fn messages_of(&self, seat: Seat) -> impl Iterator<Item = &Message> {
        let letters = self
            .letters
            .iter()
            .filter(move |letter| letter.seat == seat);
        letters.map(|letter| &letter.message)
    }

    pub fn sent(&self) -> impl Iterator<Item = &Message> {
        self.messages_of(self.seat())
    }

    pub fn received(&self) -> impl Iterator<Item = &Message> {
        self.messages_of(self.seat().other())
    }

    pub fn hello(&self, name: &str) -> Hello {
        Hello {
            name: name.to_owned(),
            terms: self.terms.clone(),
            sent: self.sent().count(),
            received: self.received().count(),
            digest: digest(self.received()),
        }
    }

    /// The other side is in the next game, so it agreed to the rematch, though the word was lost.
    pub fn infer_rematch(&mut self, their_game: u32) -> Result<(), Breach> {
        if Some(their_game) != self.terms.game.checked_add(1) || !self.wants_rematch[self.seat()] {
            return Err(Breach::HistoriesDiffer);
        }
        self.apply(Letter {
            seat: self.seat().other(),
            message: Message::Rematch,
        })
    }

    /// Compares the two histories. After this, `notes.delivered` is where sending must go on from.
    pub fn meet(&mut self, hello: &Hello) -> Result<(), Breach> {
        let is_in_step = hello.terms == self.terms
            && hello.sent >= self.received().count()
            && hello.received <= self.sent().count()
            && hello.digest == digest(self.sent().take(hello.received));
        self.notes.delivered = match is_in_step {
            true => hello.received,
            false if hello.terms.for_rematch() == self.terms => 0,
            false => return Err(Breach::HistoriesDiffer),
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
