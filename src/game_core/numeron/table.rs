//! A game as one process sees it: the record, and the secrets that are kept here.

use super::{
    Action, Code, CodeError, Event, Falsehood, Intent, Record, Refusal, Rules, Step, audit,
};
use crate::game_core::seat::{PerSeat, Seat};

/// A record whose questions are answered at once by the keepers present.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    record: Record,
    /// Each seat's first number, and one more for each SHUFFLE and CHANGE; none if it is kept elsewhere.
    numbers: PerSeat<Vec<Code>>,
}

impl Table {
    pub fn new(rules: Rules) -> Table {
        Table::before(Record::new(rules))
    }

    /// A table at which no number is kept yet.
    pub fn before(record: Record) -> Table {
        Table {
            record,
            numbers: PerSeat::default(),
        }
    }

    /// Seats keepers at a game in progress. A seat with no numbers has no keeper here.
    pub fn resume(record: Record, numbers: &PerSeat<Vec<Code>>) -> Result<Table, Falsehood> {
        for seat in Seat::BOTH {
            if !numbers[seat].is_empty() {
                audit(&record, seat, &numbers[seat])?;
            }
        }
        let numbers = numbers.clone();
        let mut table = Table { record, numbers };
        table.answer_open_question();
        Ok(table)
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Every number that a seat has held, oldest first.
    pub fn numbers(&self, seat: Seat) -> &[Code] {
        &self.numbers[seat]
    }

    pub fn secret(&self, seat: Seat) -> Option<Code> {
        self.numbers[seat].last().copied()
    }

    /// Gives a seat its first number.
    pub fn keep_secret(&mut self, seat: Seat, secret: Code) -> Result<(), Refusal> {
        let wanted = self.record.rules().length;
        if secret.length() != wanted {
            return Err(CodeError::WrongLength {
                wanted,
                given: secret.length().digits(),
            }
            .into());
        }
        if self.secret(seat).is_some() {
            return Err(Refusal::NotNow);
        }
        self.numbers[seat].push(secret);
        self.answer_open_question();
        Ok(())
    }

    /// Carries out the decision of a player who is here. A refusal changes nothing.
    pub fn act(&mut self, seat: Seat, intent: Intent) -> Result<(), Refusal> {
        let (action, new_secret) = intent.split(self.secret(seat))?;
        self.record.apply(Event { seat, action })?;
        self.numbers[seat].extend(new_secret);
        self.answer_open_question();
        Ok(())
    }

    fn answer_open_question(&mut self) {
        if let Step::Answer(seat, question) = self.record.step()
            && let Some(clue) = self.secret(seat).and_then(|secret| question.put_to(secret))
        {
            let told = self.record.apply(Event {
                seat,
                action: Action::Tell(clue),
            });
            debug_assert_eq!(told, Ok(()), "a true answer always fits its question");
        }
    }
}
