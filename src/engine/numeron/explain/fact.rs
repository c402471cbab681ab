//! What a memo can say about a secret.

use crate::game_core::numeron::{Code, Digit, DigitSet, Length, Place};

/// One thing that is known of one digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    In(Digit),
    Out(Digit),
    At(Place, Digit),
    NotAt(Place, Digit),
}

impl Fact {
    /// Every fact that can be stated at this length, those that say most first.
    pub fn all(length: Length) -> impl Iterator<Item = Fact> {
        let cells = (length.places()).flat_map(|place| Digit::all().map(move |d| (place, d)));
        (cells.clone().map(|(place, digit)| Fact::At(place, digit)))
            .chain(Digit::all().map(Fact::In))
            .chain(Digit::all().map(Fact::Out))
            .chain(cells.map(|(place, digit)| Fact::NotAt(place, digit)))
    }

    /// Where each digit of a code stands.
    pub fn spelling(code: Code) -> Vec<Fact> {
        let cells = code.length().places().zip(code.digits());
        cells
            .map(|(place, &digit)| Fact::At(place, digit))
            .collect()
    }

    pub fn digit(self) -> Digit {
        let (Fact::In(digit) | Fact::Out(digit) | Fact::At(_, digit) | Fact::NotAt(_, digit)) =
            self;
        digit
    }

    pub fn opposite(self) -> Fact {
        match self {
            Fact::In(digit) => Fact::Out(digit),
            Fact::Out(digit) => Fact::In(digit),
            Fact::At(place, digit) => Fact::NotAt(place, digit),
            Fact::NotAt(place, digit) => Fact::At(place, digit),
        }
    }

    /// Whether `other` goes without saying once this is known.
    pub fn implies(self, other: Fact) -> bool {
        match (self, other) {
            (Fact::At(_, digit), Fact::In(same)) | (Fact::Out(digit), Fact::NotAt(_, same)) => {
                digit == same
            }
            (Fact::At(place, digit), Fact::NotAt(other_place, other_digit)) => {
                (place == other_place) != (digit == other_digit)
            }
            _ => self == other,
        }
    }

    pub fn holds_for(self, secret: Code) -> bool {
        match self {
            Fact::In(digit) => secret.digit_set().contains(digit),
            Fact::At(place, digit) => secret.digit_at(place) == Some(digit),
            Fact::Out(_) | Fact::NotAt(..) => !self.opposite().holds_for(secret),
        }
    }
}

/// Some facts, and all that they [imply](Fact::implies). Anything more takes a step.
#[derive(Clone, Copy, Debug)]
pub struct Knowledge {
    pub length: Length,
    pub present: DigitSet,
    pub absent: DigitSet,
    /// The digits whose place is known.
    placed: DigitSet,
    possible: [DigitSet; 10],
}

impl Knowledge {
    pub fn new(length: Length) -> Knowledge {
        Knowledge {
            length,
            present: DigitSet::NONE,
            absent: DigitSet::NONE,
            placed: DigitSet::NONE,
            possible: [DigitSet::ALL; 10],
        }
    }

    pub fn possible_at(&self, place: Place) -> DigitSet {
        self.possible[place.index()]
    }

    pub fn places_for(&self, digit: Digit) -> impl Iterator<Item = Place> {
        (self.length.places()).filter(move |&place| self.possible_at(place).contains(digit))
    }

    /// The digits that are known to be neither in nor out.
    pub fn undecided(&self) -> DigitSet {
        DigitSet::ALL - self.present - self.absent
    }

    /// How many cells of the memo are not crossed out.
    pub fn open_cells(&self) -> u8 {
        let places = self.length.places();
        places.map(|place| self.possible_at(place).len()).sum()
    }

    pub fn knows(&self, fact: Fact) -> bool {
        match fact {
            Fact::In(digit) => self.present.contains(digit),
            Fact::Out(digit) => self.absent.contains(digit),
            Fact::At(place, digit) => (self.placed & self.possible_at(place)).contains(digit),
            Fact::NotAt(place, digit) => !self.possible_at(place).contains(digit),
        }
    }

    pub fn learn(&mut self, fact: Fact) {
        match fact {
            Fact::In(digit) => self.present = self.present | digit.into(),
            Fact::Out(digit) => {
                self.absent = self.absent | digit.into();
                self.cross_out(digit);
            }
            Fact::At(place, digit) => {
                self.present = self.present | digit.into();
                self.placed = self.placed | digit.into();
                self.cross_out(digit);
                self.possible[place.index()] = digit.into();
            }
            Fact::NotAt(place, digit) => {
                self.possible[place.index()] = self.possible_at(place) - digit.into();
            }
        }
    }

    fn cross_out(&mut self, digit: Digit) {
        self.possible = self.possible.map(|digits| digits - digit.into());
    }
}
