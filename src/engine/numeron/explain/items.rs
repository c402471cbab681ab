//! What the items say.

use super::{Clash, Fact, Knowledge, Reason, Step};
use crate::game_core::numeron::{Clue, Digit, DigitSet, Half, Item, Place};

/// Every step that an item's clue allows now.
pub fn steps(clue: Clue, known: &Knowledge) -> Vec<Step> {
    let told = |item, fact| vec![Step::new(Reason::Told(item), [fact])];
    match clue {
        Clue::Target { digit, place: None } => told(Item::Target, Fact::Out(digit)),
        Clue::Target {
            digit,
            place: Some(place),
        } => told(Item::Target, Fact::At(place, digit)),
        Clue::Reveal { place, digit } => told(Item::Double, Fact::At(place, digit)),
        Clue::HighLow(halves) => {
            let called = halves
                .iter()
                .fold(DigitSet::NONE, |all, half| all | half.into());
            let out = (DigitSet::ALL - called).iter().map(Fact::Out);
            let crosses = (known.length.places().zip(halves.iter()))
                .flat_map(|(place, half)| other_half(place, half));
            vec![Step::new(
                Reason::Halves(halves),
                out.chain(crosses.filter(|fact| called.contains(fact.digit()))),
            )]
        }
        Clue::Change { place, half } => vec![Step::new(
            Reason::ChangedHalf(place, half),
            other_half(place, half),
        )],
        Clue::Slash(span) => slash_step(span, known).into_iter().collect(),
        Clue::Call { .. } | Clue::Shuffle => Vec::new(),
    }
}

fn other_half(place: Place, half: Half) -> impl Iterator<Item = Fact> {
    (DigitSet::ALL - half.into())
        .iter()
        .map(move |digit| Fact::NotAt(place, digit))
}

fn slash_step(span: u8, known: &Knowledge) -> Option<Step> {
    let (pairs, given) = slash_ends(span, known);
    let sure = pairs.iter().map(|&pair| ends(pair)).reduce(|a, b| a & b)?;
    let within = pairs.iter().map(|&pair| range(pair)).reduce(|a, b| a | b)?;
    let facts = (sure.iter().map(Fact::In)).chain((DigitSet::ALL - within).iter().map(Fact::Out));
    let facts = facts.filter(|&fact| !known.knows(fact));
    Some(Step::new(Reason::Ends { span, pairs }, facts).given(given))
}

/// The clash when no two digits are left to give SLASH's answer.
pub fn slash_clash(span: u8, known: &Knowledge) -> Option<Step> {
    let (pairs, given) = slash_ends(span, known);
    (pairs.is_empty()).then(|| Step::new(Reason::Clash(Clash::Slash(span)), []).given(given))
}

/// The largest and smallest digits that are still possible, and what rules out the other pairs.
fn slash_ends(span: u8, known: &Knowledge) -> (Vec<(Digit, Digit)>, Vec<Fact>) {
    let (mut pairs, mut given) = (Vec::new(), Vec::new());
    for pair in Digit::all().skip(span.into()).zip(Digit::all()) {
        let needed = known.length.get();
        let outside = (known.present - range(pair)).iter().map(Fact::In);
        let lost = (known.absent & ends(pair)).iter().map(Fact::Out);
        // A fact that has ruled out another pair already makes the shorter sentence.
        if let Some(fact) = outside.chain(lost).min_by_key(|fact| !given.contains(fact)) {
            given.push(fact);
        } else if (known.present | ends(pair)).len() > needed {
            given.extend((known.present - ends(pair)).iter().map(Fact::In));
        } else if (range(pair) - known.absent).len() < needed {
            given.extend((known.absent & range(pair)).iter().map(Fact::Out));
        } else {
            pairs.push(pair);
        }
    }
    (pairs, given)
}

fn ends((largest, smallest): (Digit, Digit)) -> DigitSet {
    DigitSet::from(largest) | smallest.into()
}

fn range((largest, smallest): (Digit, Digit)) -> DigitSet {
    Digit::all()
        .filter(|digit| (smallest..=largest).contains(digit))
        .collect()
}

/// What is known after a SHUFFLE or a CHANGE, from what was known before it.
pub fn carried_over(clue: Clue, before: &Knowledge) -> Vec<Step> {
    let kept = |fact, given| Step::new(Reason::Kept(clue), [fact]).given([given]);
    let facts = Fact::all(before.length).filter(|&fact| before.knows(fact));
    let Clue::Change { place, half } = clue else {
        let of_digits = facts.filter(|fact| matches!(fact, Fact::In(_) | Fact::Out(_)));
        return of_digits.map(|fact| kept(fact, fact)).collect();
    };
    let replaced = |fact, given| Step::new(Reason::Replaced(place), [fact]).given([given]);
    let mut steps = Vec::new();
    for fact in facts {
        match fact {
            Fact::At(changed, digit) if changed == place => {
                steps.push(replaced(Fact::Out(digit), fact))
            }
            Fact::At(other, _) | Fact::NotAt(other, _) if other != place => {
                steps.push(kept(fact, fact))
            }
            Fact::In(digit) | Fact::Out(digit) if digit.half() != half => {
                steps.push(kept(fact, fact))
            }
            Fact::In(digit) => {
                if before.knows(Fact::NotAt(place, digit)) {
                    steps.push(kept(fact, fact).given([Fact::NotAt(place, digit)]));
                }
                steps.push(replaced(Fact::NotAt(place, digit), fact));
            }
            _ => {}
        }
    }
    steps
}
