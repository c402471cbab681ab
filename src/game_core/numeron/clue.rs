//! What can be asked about a secret, and what is then known.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Code, Digit, Half, Item, Length, Place};
use crate::game_core::serde_as_text;

/// The answer to a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Answer {
    /// Right digits in the right place.
    pub eat: u8,
    /// Right digits in the wrong place.
    pub bite: u8,
}

impl Answer {
    pub fn to(call: Code, secret: Code) -> Answer {
        let eat = call
            .digits()
            .iter()
            .zip(secret.digits())
            .filter(|(a, b)| a == b)
            .count() as u8;
        let shared = (call.digit_set().0 & secret.digit_set().0).count_ones() as u8;
        Answer {
            eat,
            bite: shared - eat,
        }
    }

    /// The call was the secret.
    pub fn is_hit(self, length: Length) -> bool {
        self.eat == length.get()
    }
}

/// The answer to HIGH&LOW: the half of each place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Halves {
    length: Length,
    /// Bit `i` is set when the place with index `i` is HIGH.
    high: u16,
}

impl Halves {
    pub fn of(code: Code) -> Halves {
        Halves {
            length: code.length(),
            high: high_bits(code.digits().iter().map(|digit| digit.half())),
        }
    }

    pub fn iter(self) -> impl Iterator<Item = Half> {
        (0..self.length.get()).map(move |index| {
            if self.high >> index & 1 == 1 {
                Half::High
            } else {
                Half::Low
            }
        })
    }
}

fn high_bits(halves: impl DoubleEndedIterator<Item = Half>) -> u16 {
    halves
        .rev()
        .fold(0, |bits, half| bits << 1 | u16::from(half == Half::High))
}

impl FromStr for Halves {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Halves, Self::Err> {
        const RULE: &str = "HIGH&LOW answers H or L for each place, such as HLH";
        let halves: Vec<Half> = text
            .chars()
            .map(Half::from_letter)
            .collect::<Option<_>>()
            .ok_or(RULE)?;
        let length = u8::try_from(halves.len())
            .ok()
            .and_then(Length::new)
            .ok_or(RULE)?;
        Ok(Halves {
            length,
            high: high_bits(halves.into_iter()),
        })
    }
}

impl fmt::Display for Halves {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter()
            .try_for_each(|half| write!(f, "{}", half.letter()))
    }
}

serde_as_text!(Halves);

/// Something that the keeper of a secret must answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Call(Code),
    HighLow,
    Slash,
    Target(Digit),
    /// The price of DOUBLE: its user shows their digit at this place.
    Reveal(Place),
}

impl Question {
    /// The item that asking this spends.
    pub fn item(self) -> Option<Item> {
        match self {
            Question::HighLow => Some(Item::HighLow),
            Question::Slash => Some(Item::Slash),
            Question::Target(_) => Some(Item::Target),
            Question::Call(_) | Question::Reveal(_) => None,
        }
    }

    /// The true answer, or `None` for a place that the secret does not have.
    pub fn put_to(self, secret: Code) -> Option<Clue> {
        Some(match self {
            Question::Call(call) => Clue::Call {
                call,
                answer: Answer::to(call, secret),
            },
            Question::HighLow => Clue::HighLow(Halves::of(secret)),
            Question::Slash => Clue::Slash(
                secret.digits().iter().max()?.get() - secret.digits().iter().min()?.get(),
            ),
            Question::Target(digit) => Clue::Target {
                digit,
                place: secret.place_of(digit),
            },
            Question::Reveal(place) => Clue::Reveal {
                place,
                digit: secret.digit_at(place)?,
            },
        })
    }
}

/// One public fact about a secret. Clues apply in order, since the last two alter the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clue {
    Call {
        call: Code,
        answer: Answer,
    },
    HighLow(Halves),
    /// The largest digit minus the smallest.
    Slash(u8),
    /// Where the digit is; `None` when it is absent.
    Target {
        digit: Digit,
        place: Option<Place>,
    },
    Reveal {
        place: Place,
        digit: Digit,
    },
    /// The digits were reordered, or left as they were.
    Shuffle,
    /// The digit at this place gave way to an unused one of the same half.
    Change {
        place: Place,
        half: Half,
    },
}

impl Clue {
    /// The question that this answers; SHUFFLE and CHANGE answer none.
    pub fn question(self) -> Option<Question> {
        match self {
            Clue::Call { call, .. } => Some(Question::Call(call)),
            Clue::HighLow(_) => Some(Question::HighLow),
            Clue::Slash(_) => Some(Question::Slash),
            Clue::Target { digit, .. } => Some(Question::Target(digit)),
            Clue::Reveal { place, .. } => Some(Question::Reveal(place)),
            Clue::Shuffle | Clue::Change { .. } => None,
        }
    }

    /// The item that this came from; a call comes from none.
    pub fn item(self) -> Option<Item> {
        match self {
            Clue::Reveal { .. } => Some(Item::Double),
            Clue::Shuffle => Some(Item::Shuffle),
            Clue::Change { .. } => Some(Item::Change),
            _ => self.question()?.item(),
        }
    }

    /// SHUFFLE and CHANGE alter the secret, and so outdate the clues before them.
    pub fn alters_secret(self) -> bool {
        self.question().is_none()
    }

    /// Whether a secret that was `before` this clue can be `after` it.
    pub fn links(self, before: Code, after: Code) -> bool {
        match self {
            Clue::Shuffle => before.digit_set() == after.digit_set(),
            Clue::Change { place, half } => after.digit_at(place).is_some_and(|digit| {
                digit.half() == half && before.changed(place, digit) == Some(after)
            }),
            _ => {
                before == after
                    && self.question().and_then(|question| question.put_to(before)) == Some(self)
            }
        }
    }

    /// Whether the clue's lengths, places and counts are in range. It may still be untrue.
    pub fn fits(self, length: Length) -> bool {
        match self {
            Clue::Call { call, answer } => {
                call.length() == length && answer.eat.saturating_add(answer.bite) <= length.get()
            }
            Clue::HighLow(halves) => halves.length == length,
            Clue::Slash(span) => span <= 9,
            Clue::Target { place, .. } => place.is_none_or(|place| length.has(place)),
            Clue::Reveal { place, .. } | Clue::Change { place, .. } => length.has(place),
            Clue::Shuffle => true,
        }
    }
}
