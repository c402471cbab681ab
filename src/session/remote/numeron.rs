//! Numer0n between two terminals: each keeps its own number, and is held to it by seals.

use super::{Digest, Message, Notes, ProtocolError, Sealed, Terms};
use crate::game_core::numeron::{
    Action, Clue, Code, Event, Falsehood, Format, Intent, Record, Refusal, Rules, Step, Table,
    audit,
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

/// What the two sides have said in one duel.
#[derive(Clone, Debug, PartialEq)]
struct Duel {
    /// What the messages have been applied to. It never holds a resignation.
    record: Record,
    seals: PerSeat<Vec<Digest>>,
    opened: PerSeat<Option<Vec<Sealed>>>,
}

/// One duel, or those of a match. The next begins as soon as both sides have opened their seals.
#[derive(Clone, Debug, PartialEq)]
pub struct Duels {
    earlier: Vec<Duel>,
    duel: Duel,
    /// The game as the person here sees it, with any resignation and the numbers that are known.
    game: NumeronSession,
    /// How many duels the person here has left behind. They look at each ending in their own time.
    passed: usize,
    /// This side's numbers in the present duel, oldest first.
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
    fn new(record: Record) -> Duel {
        Duel {
            record,
            seals: PerSeat::default(),
            opened: PerSeat::default(),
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
}

impl Duels {
    pub fn new(rules: Rules, seating: Seating, seed: Seed) -> Result<Duels, ProtocolError> {
        if !rules.suit(Format::Duel) {
            return Err(ProtocolError::Illegal);
        }
        Ok(Duels {
            earlier: Vec::new(),
            duel: Duel::new(Record::new(rules)),
            game: NumeronSession::new(rules, seating, seed),
            passed: 0,
            secrets: Vec::new(),
        })
    }

    pub fn game(&self) -> &NumeronSession {
        &self.game
    }

    pub fn is_over(&self) -> bool {
        self.duel.record.outcome().is_some()
    }

    pub fn is_duel_over(&self) -> bool {
        self.duel.record.duel_outcome().is_some()
    }

    /// Leaves the ending that is in view.
    pub fn pass_duel(&mut self) {
        self.passed = self.game.record().duel();
    }

    /// Both sides have opened their seals.
    pub fn is_open(&self) -> bool {
        self.duel.opened.first.is_some() && self.duel.opened.second.is_some()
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
        let is_true = self.duel.judge(terms, seat, &secrets) == Honesty::Verified;
        self.secrets = secrets;
        is_true.then_some(()).ok_or(ProtocolError::Illegal)
    }

    /// What a decision of this side's announces, and the new number if it makes one.
    pub fn split(&self, intent: Intent) -> Result<(Action, Option<Code>), ProtocolError> {
        Ok(intent.split(self.secrets.last().map(|sealed| sealed.number))?)
    }

    pub fn apply(&mut self, seat: Seat, message: &Message) -> Result<(), ProtocolError> {
        let has_sealed = |seat| !self.duel.seals[seat].is_empty();
        match *message {
            _ if self.duel.opened[seat].is_some() => return Err(ProtocolError::Illegal),
            Message::Seal(seal) if !has_sealed(seat) => self.duel.seals[seat].push(seal),
            Message::Act { .. } if !Seat::BOTH.into_iter().all(has_sealed) => {
                return Err(ProtocolError::OutOfTurn);
            }
            Message::Act { action, seal }
                if action != Action::Resign
                    && seal.is_some() == action.clue().is_some_and(Clue::alters_secret) =>
            {
                self.duel.record.apply(Event { seat, action })?;
                self.duel.seals[seat].extend(seal);
            }
            _ => return Err(ProtocolError::Illegal),
        }
        Ok(())
    }

    pub fn open(&mut self, seat: Seat, numbers: &[Sealed]) -> Result<(), ProtocolError> {
        if self.duel.opened[seat].is_some() {
            return Err(ProtocolError::Illegal);
        }
        self.duel.opened[seat] = Some(numbers.to_vec());
        if let Some(next) = self.duel.record.next_duel().filter(|_| self.is_open()) {
            self.earlier
                .push(std::mem::replace(&mut self.duel, Duel::new(next)));
            self.secrets.clear();
        }
        Ok(())
    }

    /// What this side owes without being asked to decide.
    pub fn response(&self, seat: Seat, is_over: bool) -> Option<Message> {
        match self.duel.record.step() {
            _ if is_over || self.is_duel_over() => self.duel.opened[seat]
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

    /// Fails if this side's numbers are not the ones that the record was played with.
    pub fn refresh(
        &mut self,
        terms: &Terms,
        person: Seat,
        resigned: Option<Seat>,
        notes: &Notes,
    ) -> Result<(), ProtocolError> {
        let (them, count) = (person.other(), self.earlier.len());
        let has_moved_on = resigned.is_some() || !self.duel.seals[person].is_empty();
        let in_view = if has_moved_on {
            count
        } else {
            self.passed.max(count.saturating_sub(1)).min(count)
        };
        let (mut tables, mut honesty, mut has_chosen) = (Vec::new(), None, false);
        for (index, duel) in self
            .earlier
            .iter()
            .chain([&self.duel])
            .enumerate()
            .take(in_view + 1)
        {
            let mut record = duel.record.clone();
            if let Some(seat) = resigned.filter(|_| index == count) {
                // Refused when a crossing move ended the game first, and then that result stands.
                _ = record.apply(Event {
                    seat,
                    action: Action::Resign,
                });
            }
            let shown = duel.opened[them].as_deref();
            let judged = shown.map(|shown| duel.judge(terms, them, shown));
            let trusted = shown.filter(|_| judged == Some(Honesty::Verified));
            let own = duel.opened[person].as_deref().unwrap_or(&self.secrets);
            let kept = PerSeat::from_fn(|seat| {
                numbers(if seat == person {
                    own
                } else {
                    trusted.unwrap_or_default()
                })
            });
            tables.push(Table::resume(record, &kept).map_err(|_| ProtocolError::Illegal)?);
            // A lie in one duel is not forgotten in the next.
            honesty = honesty.filter(|&it| it != Honesty::Verified).or(judged);
            has_chosen = !duel.seals[them].is_empty();
        }
        self.game.table = tables.pop().ok_or(ProtocolError::Illegal)?;
        self.game.earlier = tables;
        self.game.time_used = notes.time_used;
        self.game.memos = PerSeat::from_fn(|_| notes.memo.clone());
        self.game.seed = notes.seed;
        self.game.marks = notes.marks;
        self.game.opponent = Some(Opponent {
            name: notes.their_name.clone().unwrap_or_default(),
            has_chosen,
            honesty,
        });
        Ok(())
    }
}
