//! What the typed digits are for, and how they become a decision.

use super::super::keypad::place_of;
use crate::game_core::numeron::{
    Code, CodeError, Digit, Intent, Item, Length, Question, Refusal, Step,
};
use crate::session::NumeronSession;
use crate::session::numeron::Due;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Entry {
    Secret,
    Call,
    /// The place that the user of DOUBLE must show.
    Place,
    Target,
    Shuffle,
    Change,
}

/// What a finished entry asks for.
pub enum Entered {
    Secret(Code),
    Intent(Intent),
}

impl Entry {
    /// The entry that the game itself asks for now, if any.
    pub fn due(session: &NumeronSession) -> Option<Entry> {
        match (session.due(), session.record().step()) {
            (Due::Secret(_), _) => Some(Entry::Secret),
            (Due::Person(_), Step::Attack(_)) => Some(Entry::Call),
            (Due::Person(_), Step::ChoosePlace(_)) => Some(Entry::Place),
            _ => None,
        }
    }

    /// An item either acts at once, or needs an entry first.
    pub fn for_item(item: Item) -> Result<Intent, Entry> {
        match item {
            Item::HighLow => Ok(Intent::Ask(Question::HighLow)),
            Item::Slash => Ok(Intent::Ask(Question::Slash)),
            Item::Double => Ok(Intent::Double),
            Item::Target => Err(Entry::Target),
            Item::Shuffle => Err(Entry::Shuffle),
            Item::Change => Err(Entry::Change),
        }
    }

    /// What is typed would give the player's own number away.
    pub fn is_private(self) -> bool {
        matches!(self, Entry::Secret | Entry::Shuffle | Entry::Change)
    }

    /// How many digits it takes.
    pub fn size(self, length: Length) -> usize {
        match self {
            Entry::Secret | Entry::Call | Entry::Shuffle => length.digits(),
            Entry::Place | Entry::Target => 1,
            Entry::Change => 2,
        }
    }

    pub fn read(self, typed: &str, length: Length) -> Result<Entered, Refusal> {
        let digit = |index: usize| -> Result<Digit, CodeError> {
            let wanted = Length::new(self.size(length) as u8).unwrap_or(length);
            let key = typed
                .chars()
                .nth(index)
                .filter(|_| typed.len() == wanted.digits());
            let key = key.ok_or(CodeError::WrongLength {
                wanted,
                given: typed.len(),
            })?;
            Digit::from_char(key).ok_or(CodeError::NotADigit(key))
        };
        Ok(Entered::Intent(match self {
            Entry::Secret => return Ok(Entered::Secret(Code::parse(typed, length)?)),
            Entry::Call => Intent::Ask(Question::Call(Code::parse(typed, length)?)),
            Entry::Shuffle => Intent::Shuffle(Code::parse(typed, length)?),
            Entry::Place => Intent::Ask(Question::Reveal(place_of(digit(0)?, length)?)),
            Entry::Target => Intent::Ask(Question::Target(digit(0)?)),
            Entry::Change => Intent::Change {
                place: place_of(digit(0)?, length)?,
                digit: digit(1)?,
            },
        }))
    }
}
