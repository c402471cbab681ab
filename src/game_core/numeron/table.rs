//! A game as one process sees it: the record, and the secrets that are kept here.

use super::{
    Action, Code, CodeError, Event, Falsehood, Intent, Keeper, Record, Refusal, Rules, Step, audit,
};
use crate::game_core::seat::{PerSeat, Seat};

/// A record whose questions are answered at once by the keepers present.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    record: Record,
    keepers: PerSeat<Option<Keeper>>,
}

impl Table {
    pub fn new(rules: Rules) -> Table {
        Table::before(Record::new(rules))
    }

    /// A table at which no number is kept yet.
    pub fn before(record: Record) -> Table {
        Table {
            record,
            keepers: PerSeat::default(),
        }
    }

    /// Seats keepers at a game in progress. A seat with no numbers has no keeper here.
    pub fn resume(record: Record, numbers: &PerSeat<Vec<Code>>) -> Result<Table, Falsehood> {
        for seat in Seat::BOTH
            .into_iter()
            .filter(|&seat| !numbers[seat].is_empty())
        {
            audit(&record, seat, &numbers[seat])?;
        }
        let mut table = Table {
            record,
            keepers: PerSeat::from_fn(|seat| Keeper::from_numbers(&numbers[seat])),
        };
        table.answer_open_question();
        Ok(table)
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn keeper(&self, seat: Seat) -> Option<&Keeper> {
        self.keepers[seat].as_ref()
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
        if self.keepers[seat].is_some() {
            return Err(Refusal::NotNow);
        }
        self.keepers[seat] = Some(Keeper::new(secret));
        self.answer_open_question();
        Ok(())
    }

    /// Carries out the decision of a player who is here. A refusal changes nothing.
    pub fn act(&mut self, seat: Seat, intent: Intent) -> Result<(), Refusal> {
        let (action, new_secret) = intent.split(self.keeper(seat))?;
        self.hear(Event { seat, action })?;
        if let (Some(keeper), Some(secret)) = (&mut self.keepers[seat], new_secret) {
            keeper.replace(secret);
        }
        Ok(())
    }

    /// Takes an action as announced, which is all that is known of a player who is elsewhere.
    pub fn hear(&mut self, event: Event) -> Result<(), Refusal> {
        self.record.apply(event)?;
        self.answer_open_question();
        Ok(())
    }

    fn answer_open_question(&mut self) {
        if let Step::Answer(seat, question) = self.record.step()
            && let Some(clue) = self
                .keeper(seat)
                .and_then(|keeper| question.put_to(keeper.secret()))
        {
            let told = self.record.apply(Event {
                seat,
                action: Action::Tell(clue),
            });
            debug_assert_eq!(told, Ok(()), "a true answer always fits its question");
        }
    }
}
