//! What the typed digits are for, and how they become a request.

use crate::game_core::numeron::{Code, CodeError, Digit, Intent, Item, Length, Question, Refusal};
use crate::play::numeron::{Phase, Request};
use crate::ui::widgets::numeron::place_of;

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

impl Entry {
    /// The entry that a phase asks for. While the opponent acts, the next call may be begun.
    pub fn of(phase: Phase) -> Option<Entry> {
        match phase {
            Phase::ChoosingSecret(_) => Some(Entry::Secret),
            Phase::ChoosingPlace(_) => Some(Entry::Place),
            Phase::Attacking(_) | Phase::CpuThinking(_) | Phase::WaitingForRemote => {
                Some(Entry::Call)
            }
            Phase::PickingItems(_) | Phase::Defending(_) | Phase::Over(_) => None,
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

    pub fn read(self, typed: &str, length: Length) -> Result<Request, Refusal> {
        let digit = |index: usize| -> Result<Digit, CodeError> {
            let wanted = Length::new(self.size(length) as u8).unwrap_or(length);
            let given = typed.len();
            let key = typed
                .chars()
                .nth(index)
                .filter(|_| given == wanted.digits());
            let key = key.ok_or(CodeError::WrongLength { wanted, given })?;
            Digit::from_char(key).ok_or(CodeError::NotADigit(key))
        };
        Ok(Request::Act(match self {
            Entry::Secret => return Ok(Request::KeepSecret(Code::parse(typed, length)?)),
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
