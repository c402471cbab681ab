//! The holder of a secret.

use super::{Action, Code, Intent, Refusal};

/// One player's number, with what it was before each SHUFFLE and CHANGE.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keeper {
    earlier: Vec<Code>,
    secret: Code,
}

impl Keeper {
    pub fn new(secret: Code) -> Keeper {
        Keeper {
            earlier: Vec::new(),
            secret,
        }
    }

    /// The keeper that has held these numbers in turn; `None` if there are none.
    pub fn from_numbers(numbers: &[Code]) -> Option<Keeper> {
        let (&secret, earlier) = numbers.split_last()?;
        Some(Keeper {
            earlier: earlier.to_vec(),
            secret,
        })
    }

    pub fn secret(&self) -> Code {
        self.secret
    }

    /// Every number held, oldest first.
    pub fn numbers(&self) -> Vec<Code> {
        [&self.earlier[..], &[self.secret]].concat()
    }

    pub(super) fn replace(&mut self, secret: Code) {
        self.earlier
            .push(std::mem::replace(&mut self.secret, secret));
    }
}

impl Intent {
    /// Splits a decision into what is announced and, for a defence item, the new secret.
    pub fn split(self, keeper: Option<&Keeper>) -> Result<(Action, Option<Code>), Refusal> {
        let secret = keeper.map(Keeper::secret).ok_or(Refusal::NotNow);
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
                (
                    Action::Change {
                        place,
                        half: digit.half(),
                    },
                    Some(changed),
                )
            }
        })
    }
}
