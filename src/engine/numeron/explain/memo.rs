//! What the memo says with no clue's help: each place holds one digit, and no digit repeats.

use super::{Clash, Fact, Knowledge, Reason, Step};
use crate::game_core::numeron::{Digit, DigitSet, Place};

/// Places each digit that is in and has one place left.
pub fn last_places(known: &Knowledge) -> Vec<Step> {
    let step = |digit| {
        let place = only(known.places_for(digit))?;
        let fact = Fact::At(place, digit);
        (!known.knows(fact)).then(|| {
            Step::new(Reason::OnePlace(place, digit), [fact])
                .given([Fact::In(digit)])
                .given(lost_places(known, digit))
        })
    };
    known.present.iter().filter_map(step).collect()
}

/// Every other step that the memo allows now.
pub fn steps(known: &Knowledge) -> Vec<Step> {
    let mut steps = Vec::new();
    let (present, undecided) = (known.present, known.undecided());
    if present.len() == known.length.get() {
        let step = Step::new(Reason::AllFound(present), undecided.iter().map(Fact::Out));
        steps.push(step.given(present.iter().map(Fact::In)));
    } else if (present | undecided).len() == known.length.get() {
        let step = Step::new(Reason::JustEnough, undecided.iter().map(Fact::In));
        steps.push(step.given(known.absent.iter().map(Fact::Out)));
    }
    for place in known.length.places() {
        if let Some(digit) = only(known.possible_at(place).iter())
            && !known.knows(Fact::At(place, digit))
        {
            let step = Step::new(Reason::OneDigit(place, digit), [Fact::At(place, digit)]);
            steps.push(step.given(lost_digits(known, place)));
        }
    }
    for digit in placeless(known, undecided).iter() {
        let step = Step::new(Reason::NoPlace(digit), [Fact::Out(digit)]);
        steps.push(step.given(lost_places(known, digit)));
    }
    steps
}

/// How the memo breaks the rules of a number, if it does.
pub fn clash(known: &Knowledge) -> Option<Step> {
    let clash = |clash| Step::new(Reason::Clash(clash), []);
    if known.present.len() > known.length.get() {
        let step = clash(Clash::TooManyDigits(known.present));
        return Some(step.given(known.present.iter().map(Fact::In)));
    }
    if (DigitSet::ALL - known.absent).len() < known.length.get() {
        return Some(clash(Clash::TooFewDigits).given(known.absent.iter().map(Fact::Out)));
    }
    if let Some(digit) = placeless(known, known.present).iter().next() {
        let step = clash(Clash::NoPlace(digit)).given([Fact::In(digit)]);
        return Some(step.given(lost_places(known, digit)));
    }
    let empty = (known.length.places()).find(|&place| known.possible_at(place).is_empty())?;
    Some(clash(Clash::NoDigit(empty)).given(lost_digits(known, empty)))
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

fn placeless(known: &Knowledge, digits: DigitSet) -> DigitSet {
    (known.length.places()).fold(digits, |left, place| left - known.possible_at(place))
}

fn lost_places(known: &Knowledge, digit: Digit) -> impl Iterator<Item = Fact> {
    let crosses = known
        .length
        .places()
        .map(move |place| Fact::NotAt(place, digit));
    crosses.filter(|&fact| known.knows(fact))
}

fn lost_digits(known: &Knowledge, place: Place) -> impl Iterator<Item = Fact> {
    let lost = DigitSet::ALL - known.possible_at(place);
    lost.iter().map(move |digit| Fact::NotAt(place, digit))
}
