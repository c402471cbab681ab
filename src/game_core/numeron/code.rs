//! Secrets and calls, and the small types that they are made of.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};
use std::str::FromStr;

use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use crate::game_core::chance::Chance;
use crate::game_core::serde_as_text;

/// Declares a small number that is checked when made, and saved and shown as people say it.
macro_rules! bounded_number {
    ($(#[$doc:meta])* $name:ident, $least:literal..=$most:literal, $rule:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(try_from = "u8")]
        pub struct $name(u8);

        impl $name {
            pub const fn new(number: u8) -> Option<Self> {
                if matches!(number, $least..=$most) { Some(Self(number)) } else { None }
            }

            pub const fn get(self) -> u8 {
                self.0
            }

            pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
                ($least..=$most).map(Self)
            }
        }

        impl TryFrom<u8> for $name {
            type Error = &'static str;

            fn try_from(number: u8) -> Result<Self, Self::Error> {
                Self::new(number).ok_or($rule)
            }
        }

        impl FromStr for $name {
            type Err = &'static str;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().ok().and_then(Self::new).ok_or($rule)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

bounded_number!(
    /// One of 0 to 9.
    Digit, 0..=9, "a digit is 0 to 9"
);
bounded_number!(
    /// A place in a code, counted from 1 at the left.
    Place, 1..=10, "a place is 1 to 10"
);
bounded_number!(
    /// How many digits a code has.
    Length, 1..=10, "a number has 1 to 10 digits"
);

/// LOW is 0-4 and HIGH is 5-9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Half {
    Low,
    High,
}

impl Half {
    pub fn letter(self) -> char {
        match self {
            Half::Low => 'L',
            Half::High => 'H',
        }
    }

    pub fn from_letter(letter: char) -> Option<Half> {
        [Half::Low, Half::High]
            .into_iter()
            .find(|half| half.letter() == letter.to_ascii_uppercase())
    }
}

impl Digit {
    pub const ZERO: Digit = Digit(0);

    pub fn to_char(self) -> char {
        char::from(b'0' + self.0)
    }

    pub fn from_char(letter: char) -> Option<Digit> {
        letter.to_digit(10).map(|value| Digit(value as u8))
    }

    pub fn half(self) -> Half {
        if self.0 < 5 { Half::Low } else { Half::High }
    }
}

impl Place {
    pub const FIRST: Place = Place(1);

    /// The place counted from 0, for indexing.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }
}

impl Length {
    pub const DEFAULT: Length = Length(3);

    pub const fn digits(self) -> usize {
        self.0 as usize
    }

    pub fn places(self) -> impl DoubleEndedIterator<Item = Place> + Clone {
        (1..=self.0).map(Place)
    }

    pub fn has(self, place: Place) -> bool {
        place.0 <= self.0
    }

    /// How many codes have this length: 720 for three digits.
    pub fn secrets(self) -> u32 {
        (0..u32::from(self.0)).map(|taken| 10 - taken).product()
    }
}

/// A set of digits, with bit `d` for the digit `d`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DigitSet(pub u16);

impl DigitSet {
    pub const NONE: DigitSet = DigitSet(0);
    pub const ALL: DigitSet = DigitSet(0b11_1111_1111);

    pub fn is_empty(self) -> bool {
        self == DigitSet::NONE
    }

    pub fn contains(self, digit: Digit) -> bool {
        self.0 >> digit.0 & 1 == 1
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn iter(self) -> impl Iterator<Item = Digit> {
        Digit::all().filter(move |&digit| self.contains(digit))
    }
}

impl From<Digit> for DigitSet {
    fn from(digit: Digit) -> DigitSet {
        DigitSet(1 << digit.0)
    }
}

impl From<Half> for DigitSet {
    fn from(half: Half) -> DigitSet {
        Digit::all().filter(|digit| digit.half() == half).collect()
    }
}

impl BitAnd for DigitSet {
    type Output = DigitSet;

    fn bitand(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 & other.0)
    }
}

impl BitOr for DigitSet {
    type Output = DigitSet;

    fn bitor(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 | other.0)
    }
}

impl Sub for DigitSet {
    type Output = DigitSet;

    fn sub(self, other: DigitSet) -> DigitSet {
        DigitSet(self.0 & !other.0)
    }
}

impl FromIterator<Digit> for DigitSet {
    fn from_iter<I: IntoIterator<Item = Digit>>(digits: I) -> DigitSet {
        DigitSet(
            digits
                .into_iter()
                .fold(0, |bits, digit| bits | 1 << digit.0),
        )
    }
}

/// Why some text or digits are not a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("{0:?} is not a digit")]
    NotADigit(char),
    #[error("{0} appears twice")]
    Repeated(Digit),
    #[error("it needs {wanted} digits, not {given}")]
    WrongLength { wanted: Length, given: usize },
    #[error("it has no digits")]
    Empty,
}

/// A secret or a call: one to ten different digits, which may start with 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Code {
    length: Length,
    /// Zero beyond `length`, so that equal codes compare equal.
    digits: [Digit; 10],
}

impl Code {
    pub fn new(digits: &[Digit]) -> Result<Code, CodeError> {
        let mut padded = [Digit(0); 10];
        for (index, &digit) in digits.iter().enumerate() {
            // An eleventh digit always repeats, so the index stays in range.
            if digits[..index].contains(&digit) {
                return Err(CodeError::Repeated(digit));
            }
            padded[index] = digit;
        }
        let length = Length::new(digits.len() as u8).ok_or(CodeError::Empty)?;
        Ok(Code {
            length,
            digits: padded,
        })
    }

    /// Reads a code that must have the given length.
    pub fn parse(text: &str, wanted: Length) -> Result<Code, CodeError> {
        let digits = read_digits(text)?;
        if digits.len() != wanted.digits() {
            return Err(CodeError::WrongLength {
                wanted,
                given: digits.len(),
            });
        }
        Code::new(&digits)
    }

    /// Draws a code; all are equally likely.
    pub fn random(length: Length, chance: &mut Chance) -> Code {
        let mut digits: [Digit; 10] = std::array::from_fn(|value| Digit(value as u8));
        digits.shuffle(chance);
        digits[length.digits()..].fill(Digit(0));
        Code { length, digits }
    }

    pub fn length(self) -> Length {
        self.length
    }

    pub fn digits(&self) -> &[Digit] {
        &self.digits[..self.length.digits()]
    }

    pub fn digit_set(self) -> DigitSet {
        self.digits().iter().copied().collect()
    }

    pub fn digit_at(self, place: Place) -> Option<Digit> {
        self.digits().get(place.index()).copied()
    }

    pub fn place_of(self, digit: Digit) -> Option<Place> {
        self.length
            .places()
            .find(|&place| self.digit_at(place) == Some(digit))
    }

    /// The code with a digit at an index. If it had the digit elsewhere, the two change places.
    pub fn with(mut self, index: usize, digit: Digit) -> Code {
        match self.place_of(digit) {
            Some(place) => self.digits.swap(index, place.index()),
            None => self.digits[index] = digit,
        }
        self
    }

    /// The digits that CHANGE may put at a place: unused ones of the same half.
    pub fn replacements(self, place: Place) -> DigitSet {
        let half = self.digit_at(place).map(Digit::half);
        Digit::all()
            .filter(|&digit| Some(digit.half()) == half && self.place_of(digit).is_none())
            .collect()
    }

    /// The code after CHANGE, if the rules allow that digit at that place.
    pub fn changed(mut self, place: Place, digit: Digit) -> Option<Code> {
        self.replacements(place).contains(digit).then(|| {
            self.digits[place.index()] = digit;
            self
        })
    }
}

fn read_digits(text: &str) -> Result<Vec<Digit>, CodeError> {
    text.chars()
        .map(|letter| Digit::from_char(letter).ok_or(CodeError::NotADigit(letter)))
        .collect()
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Code, CodeError> {
        Code::new(&read_digits(text)?)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.digits()
            .iter()
            .try_for_each(|digit| write!(f, "{digit}"))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

serde_as_text!(Code);
