//! Numer0n between two terminals: each keeps its own number, and is held to it by seals.

use super::{Digest, Message, Notes, ProtocolError, Sealed, Terms};
use crate::game_core::numeron::{
    Action, Clue, Code, Event, Falsehood, Format, Intent, Keeper, Record, Refusal, Rules, Step,
    Table, audit,
};
use crate::game_core::seat::{PerSeat, Seat};
use crate::session::numeron::Seating;
use crate::session::{NumeronSession, Seed};

/// What is known of the player at the other terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub name: String,
    /// Their number is sealed. Until then nothing may be done that could sway their choice.
    pub has_chosen: bool,
    /// `None` until they have opened their seals.
    pub honesty: Option<Honesty>,
}

/// What opened seals show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Honesty {
    Verified,
    /// The numbers shown are not the ones that were sealed.
    BrokenSeal,
    Untrue {
        clue: Clue,
        secret: Code,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    /// What the messages have been applied to. It never holds a resignation.
    record: Record,
    /// The record as the person here sees it, with any resignation and the numbers that are known.
    game: NumeronSession,
    seals: PerSeat<Vec<Digest>>,
    opened: PerSeat<Option<Vec<Sealed>>>,
    /// This side's numbers, oldest first.
    secrets: Vec<Sealed>,
}

fn numbers(secrets: &[Sealed]) -> Vec<Code> {
    secrets.iter().map(|sealed| sealed.number).collect()
}

impl From<Refusal> for ProtocolError {
    fn from(refusal: Refusal) -> ProtocolError {
        if refusal == Refusal::OutOfTurn {
            ProtocolError::OutOfTurn
        } else {
            ProtocolError::Illegal
        }
    }
}

impl Duel {
    pub fn new(rules: Rules, seating: Seating, seed: Seed) -> Result<Duel, ProtocolError> {
        if rules.format != Format::Duel || !rules.items.suits(Format::Duel) {
            return Err(ProtocolError::Illegal);
        }
        Ok(Duel {
            record: Record::new(rules),
            game: NumeronSession::new(rules, seating, seed),
            seals: PerSeat::default(),
            opened: PerSeat::default(),
            secrets: Vec::new(),
        })
    }

    pub fn game(&self) -> &NumeronSession {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.record.outcome().is_some()
    }

    /// Both sides have opened their seals.
    pub fn is_open(&self) -> bool {
        self.opened.first.is_some() && self.opened.second.is_some()
    }

    pub fn secrets(&self) -> &[Sealed] {
        &self.secrets
    }

    pub fn keep(&mut self, sealed: Sealed) {
        self.secrets.push(sealed);
    }

    /// Takes back the numbers of a saved game, if they are the ones that it was played with.
    pub fn restore(
        &mut self,
        terms: &Terms,
        seat: Seat,
        secrets: Vec<Sealed>,
    ) -> Result<(), ProtocolError> {
        let is_true = self.judge(terms, seat, &secrets) == Honesty::Verified;
        self.secrets = secrets;
        is_true.then_some(()).ok_or(ProtocolError::Illegal)
    }

    /// What a decision of this side's announces, and the new number if it makes one.
    pub fn split(&self, intent: Intent) -> Result<(Action, Option<Code>), ProtocolError> {
        Ok(intent.split(Keeper::from_numbers(&numbers(&self.secrets)).as_ref())?)
    }

    pub fn apply(&mut self, seat: Seat, message: &Message) -> Result<(), ProtocolError> {
        let has_sealed = |seat| !self.seals[seat].is_empty();
        match *message {
            _ if self.opened[seat].is_some() => return Err(ProtocolError::Illegal),
            Message::Seal(seal) if !has_sealed(seat) => self.seals[seat].push(seal),
            Message::Act { .. } if !Seat::BOTH.into_iter().all(has_sealed) => {
                return Err(ProtocolError::OutOfTurn);
            }
            Message::Act { action, seal }
                if action != Action::Resign
                    && seal.is_some() == action.clue().is_some_and(Clue::alters_secret) =>
            {
                self.record.apply(Event { seat, action })?;
                self.seals[seat].extend(seal);
            }
            _ => return Err(ProtocolError::Illegal),
        }
        Ok(())
    }

    pub fn open(&mut self, seat: Seat, numbers: &[Sealed]) -> Result<(), ProtocolError> {
        if self.opened[seat].is_some() {
            return Err(ProtocolError::Illegal);
        }
        self.opened[seat] = Some(numbers.to_vec());
        Ok(())
    }

    /// What this side owes without being asked to decide.
    pub fn response(&self, seat: Seat, is_over: bool) -> Option<Message> {
        match self.record.step() {
            _ if is_over => self.opened[seat]
                .is_none()
                .then(|| Message::Open(self.secrets.clone())),
            Step::Answer(keeper, question) if keeper == seat => {
                let clue = question.put_to(self.secrets.last()?.number)?;
                Some(Message::Act {
                    action: Action::Tell(clue),
                    seal: None,
                })
            }
            _ => None,
        }
    }

    /// Holds a seat's numbers against its seals, and its every answer and change against them.
    fn judge(&self, terms: &Terms, seat: Seat, shown: &[Sealed]) -> Honesty {
        let seals = shown.iter().map(|sealed| sealed.seal(terms, seat));
        if !seals.eq(self.seals[seat].iter().copied()) {
            return Honesty::BrokenSeal;
        }
        match audit(&self.record, seat, &numbers(shown)) {
            Err(Falsehood::Untrue { clue, secret }) => Honesty::Untrue { clue, secret },
            // A game may be given up before any number is chosen.
            Err(Falsehood::WrongNumbers) if !shown.is_empty() => Honesty::BrokenSeal,
            _ => Honesty::Verified,
        }
    }

    /// Fails if this side's numbers are not the ones that the record was played with.
    pub fn refresh(
        &mut self,
        terms: &Terms,
        person: Seat,
        resigned: Option<Seat>,
        notes: &Notes,
    ) -> Result<(), ProtocolError> {
        let mut record = self.record.clone();
        let them = person.other();
        if let Some(seat) = resigned {
            // Refused when a crossing move ended the game first, and then that result stands.
            _ = record.apply(Event {
                seat,
                action: Action::Resign,
            });
        }
        let shown = self.opened[them].as_deref();
        let honesty = shown.map(|shown| self.judge(terms, them, shown));
        let trusted = shown
            .filter(|_| honesty == Some(Honesty::Verified))
            .unwrap_or_default();
        let kept = PerSeat::from_fn(|seat| {
            numbers(if seat == person {
                &self.secrets
            } else {
                trusted
            })
        });
        self.game.table = Table::resume(record, &kept).map_err(|_| ProtocolError::Illegal)?;
        self.game.memos = PerSeat::from_fn(|_| notes.memo.clone());
        self.game.seed = notes.seed;
        self.game.marks = notes.marks;
        self.game.opponent = Some(Opponent {
            name: notes.their_name.clone().unwrap_or_default(),
            has_chosen: !self.seals[them].is_empty(),
            honesty,
        });
        Ok(())
    }
}
