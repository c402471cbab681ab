//! The parts of an explanation's sentences: lists of digits, places and facts.

use crate::engine::numeron::explain::Fact;
use crate::game_core::numeron::{Answer, Digit, DigitSet, Place};
use crate::text::numeron::ordinal;
use crate::text::{Language, Say, messages};

/// `3, 4 and 5`, or `3, 4 or 5`.
#[derive(Clone, Debug, PartialEq)]
pub enum List<T> {
    And(Vec<T>),
    Or(Vec<T>),
}

impl<T: Say> Say for List<T> {
    fn say(&self, language: Language) -> String {
        let (items, last, japanese) = match self {
            List::And(items) if items.len() == 2 => (items, " and ", " と "),
            List::And(items) => (items, " and ", "・"),
            List::Or(items) => (items, " or ", " か "),
        };
        let items: Vec<String> = items.iter().map(|item| item.say(language)).collect();
        match (language, items.split_last()) {
            (Language::English, Some((item, before))) if !before.is_empty() => {
                format!("{}{last}{item}", before.join(", "))
            }
            _ => items.join(japanese),
        }
    }
}

pub fn all_of(digits: DigitSet) -> List<Digit> {
    List::And(digits.iter().collect())
}

pub fn one_of(digits: DigitSet) -> List<Digit> {
    List::Or(digits.iter().collect())
}

/// The English verb for so many things.
pub fn be(count: u8) -> &'static str {
    if count == 1 { "is" } else { "are" }
}

/// A place as it is spoken: `first`, `1桁目`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Nth(pub Place);

impl Say for Nth {
    fn say(&self, language: Language) -> String {
        const WORDS: [&str; 10] = [
            "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
            "tenth",
        ];
        match language {
            Language::English => WORDS[self.0.index()].into(),
            _ => ordinal(self.0, language),
        }
    }
}

/// What a call got, as the subject of a sentence: `BITE`, `2 EATs`, `EAT and BITE`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marks(pub Answer);

impl Say for Marks {
    fn say(&self, language: Language) -> String {
        let name = |(count, mark): (u8, &str)| match (count, language) {
            (0, _) => None,
            (1, _) => Some(String::from(mark)),
            (_, Language::English) => Some(format!("{count} {mark}s")),
            _ => Some(format!("{count} {mark}")),
        };
        let marks = [(self.0.eat, "EAT"), (self.0.bite, "BITE")];
        List::And(marks.into_iter().filter_map(name).collect()).say(language)
    }
}

messages! {
    pub enum Clause {
        Minus { large: Digit, small: Digit } => "{large} minus {small}", "{large}ひく{small}";
        In { digits: List<Digit>, be: &'static str } => "{digits} {be} in", "{digits} はアタリ", "{digits}は あたり";
        Out { digits: List<Digit>, be: &'static str } => "{digits} {be} out", "{digits} はハズレ", "{digits}は はずれ";
        At { digit: Digit, place: Nth } => "{digit} is {place}", "{digit} は{place}", "{digit}は {place}";
        NotAt { digits: List<Digit>, be: &'static str, places: List<Nth> } => "{digits} {be} not {places}", "{digits} は{places}以外", "{digits}は {places} いがい";
        InNotAt { digit: Digit, place: Nth } => "{digit} is in but not {place}", "{digit} は{place}以外のどこか", "{digit}は {place} いがいの どこか";
    }
}

/// Some facts as clauses: `3 is in and 2 is out`.
#[derive(Clone, Debug, PartialEq)]
pub struct Facts(pub Vec<Fact>);

impl Say for Facts {
    fn say(&self, language: Language) -> String {
        let clauses = self.clauses();
        let said = || clauses.iter().map(|clause| clause.say(language));
        match language {
            // A comma keeps "1 and 2 are in" apart from the next clause.
            Language::English
                if clauses.len() == 2
                    && said()
                        .any(|clause| clause.contains(" and ") || clause.contains(" but ")) =>
            {
                said().collect::<Vec<_>>().join(", and ")
            }
            Language::English => List::And(clauses.clone()).say(language),
            _ => said().collect::<Vec<_>>().join("、"),
        }
    }
}

impl Facts {
    fn clauses(&self) -> Vec<Clause> {
        let has = |fact| self.0.contains(&fact);
        let digits_with = |fact: &dyn Fn(Digit) -> Fact| -> DigitSet {
            Digit::all().filter(|&digit| has(fact(digit))).collect()
        };
        let (mut present, absent) = (digits_with(&Fact::In), digits_with(&Fact::Out));
        let mut clauses = Vec::new();
        // Places that have the same digits crossed out share a clause.
        let mut crosses: Vec<(DigitSet, Vec<Nth>)> = Vec::new();
        for place in Place::all() {
            let placed = digits_with(&|digit| Fact::At(place, digit));
            let crossed = digits_with(&|digit| Fact::NotAt(place, digit));
            let (elsewhere, crossed) = (crossed & present, crossed - present);
            let place = Nth(place);
            clauses.extend(placed.iter().map(|digit| Clause::At { digit, place }));
            clauses.extend(
                elsewhere
                    .iter()
                    .map(|digit| Clause::InNotAt { digit, place }),
            );
            present = present - elsewhere;
            match crosses.iter_mut().find(|(digits, _)| *digits == crossed) {
                Some((_, places)) => places.push(place),
                None if crossed.is_empty() => {}
                None => crosses.push((crossed, vec![place])),
            }
        }
        if !present.is_empty() {
            clauses.push(Clause::In {
                digits: all_of(present),
                be: be(present.len()),
            });
        }
        if !absent.is_empty() {
            clauses.push(Clause::Out {
                digits: all_of(absent),
                be: be(absent.len()),
            });
        }
        clauses.extend(crosses.into_iter().map(|(digits, places)| Clause::NotAt {
            digits: all_of(digits),
            be: be(digits.len()),
            places: List::Or(places),
        }));
        clauses
    }
}
