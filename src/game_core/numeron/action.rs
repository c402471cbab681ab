//! What players do, and why the rules may refuse it.

use serde::{Deserialize, Serialize};

use super::{Clue, Code, CodeError, Digit, Half, Item, ItemSet, Place, Question};
use crate::game_core::seat::Seat;

/// Something done in the open. It never holds a secret, so it is safe to send to the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Pick(ItemSet),
    Ask(Question),
    /// Answers the open question.
    Tell(Clue),
    Double,
    Shuffle,
    Change {
        place: Place,
        half: Half,
    },
    /// Ends the turn without a defence item.
    Skip,
    /// The turn's time has run out, and it passes.
    TimeUp,
    Resign,
}

impl Action {
    /// The item that this spends.
    pub fn item(self) -> Option<Item> {
        match self {
            Action::Ask(question) => question.item(),
            Action::Double => Some(Item::Double),
            Action::Shuffle => Some(Item::Shuffle),
            Action::Change { .. } => Some(Item::Change),
            _ => None,
        }
    }

    /// What this tells about the secret of the seat that does it.
    pub fn clue(self) -> Option<Clue> {
        match self {
            Action::Tell(clue) => Some(clue),
            Action::Shuffle => Some(Clue::Shuffle),
            Action::Change { place, half } => Some(Clue::Change { place, half }),
            _ => None,
        }
    }
}

/// An action with the seat that did it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub seat: Seat,
    pub action: Action,
}

/// What a player decides. Unlike an [`Action`], it includes the private part of a defence item.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Pick(ItemSet),
    Ask(Question),
    Double,
    /// Reorders one's own number to this.
    Shuffle(Code),
    /// Puts this digit at this place of one's own number.
    Change {
        place: Place,
        digit: Digit,
    },
    Skip,
    TimeUp,
    Resign,
}

impl Intent {
    /// Splits a decision into what is announced and, for a defence item, the new secret.
    pub fn split(self, secret: Option<Code>) -> Result<(Action, Option<Code>), Refusal> {
        let secret = secret.ok_or(Refusal::NotNow);
        Ok(match self {
            Intent::Pick(loadout) => (Action::Pick(loadout), None),
            Intent::Ask(question) => (Action::Ask(question), None),
            Intent::Double => (Action::Double, None),
            Intent::Skip => (Action::Skip, None),
            Intent::TimeUp => (Action::TimeUp, None),
            Intent::Resign => (Action::Resign, None),
            Intent::Shuffle(order) if order.digit_set() != secret?.digit_set() => {
                return Err(Refusal::NotAReordering);
            }
            Intent::Shuffle(order) => (Action::Shuffle, Some(order)),
            Intent::Change { place, digit } => {
                let changed = secret?
                    .changed(place, digit)
                    .ok_or(Refusal::NoSuchReplacement)?;
                let half = digit.half();
                (Action::Change { place, half }, Some(changed))
            }
        })
    }
}

/// Why the rules refuse an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("the game is over")]
    GameOver,
    #[error("it is the other player's turn")]
    OutOfTurn,
    #[error("that cannot be done at this point of the turn")]
    NotNow,
    #[error("no call is due")]
    NoCallNow,
    #[error("the number is malformed: {0}")]
    Malformed(#[from] CodeError),
    #[error("the number has no such place")]
    NoSuchPlace,
    #[error("the answer does not fit the question")]
    UnfitAnswer,
    #[error("the player does not hold that item")]
    NotHeld(Item),
    #[error("the item is already used")]
    AlreadyUsed(Item),
    #[error("a turn allows one attack item")]
    OneItemATurn,
    #[error("the item does nothing at this length")]
    Pointless(Item),
    #[error("a loadout has at most three items")]
    TooManyItems,
    #[error("a loadout cannot have both HIGH&LOW and SLASH")]
    HighLowWithSlash,
    #[error("SHUFFLE must keep the same digits")]
    NotAReordering,
    #[error("CHANGE needs an unused digit of the same half")]
    NoSuchReplacement,
}
