//! Numer0n's deductions, put into sentences.

mod phrases;
#[cfg(test)]
mod tests;
mod words;

use phrases::{Clause, Facts, List, Marks, Nth, all_of, be, one_of};
use words::{PartText, StepText, WhyText};

use super::short_answer;
use crate::engine::numeron::explain::{
    Call, Clash, Fact, Ground, Objection, Reason, Role, Share, Step, Why,
};
use crate::game_core::numeron::{Answer, Clue, Digit, DigitSet, Item};
use crate::text::{Count, Language, Say, sentences};

impl Say for Step {
    fn say(&self, language: Language) -> String {
        let mut parts = Vec::new();
        let end = end_of(self, &mut |part: &dyn Say| parts.push(part.say(language)));
        parts.extend(end.map(|end| end.say(language)));
        sentences(parts)
    }
}

/// The last sentence of a step, after handing any earlier ones to `say`.
fn end_of(step: &Step, say: &mut dyn FnMut(&dyn Say)) -> Option<StepText> {
    let so = Facts(step.facts.clone());
    Some(match step.reason {
        Reason::Found { call, role, digits } => found(step, call, role, digits),
        Reason::Forced { call, role } => forced(step, call, role),
        Reason::Told(item) => StepText::Told { item, so },
        Reason::Halves(halves) => StepText::Halves { halves, so },
        Reason::ChangedHalf(place, half) => StepText::ChangedHalf {
            place: Nth(place),
            half,
            so,
        },
        Reason::Ends { span, ref pairs } => {
            let pairs = List::Or(
                pairs
                    .iter()
                    .map(|&(large, small)| Clause::Minus { large, small })
                    .collect(),
            );
            match Facts(step.given.clone()) {
                Facts(none) if none.is_empty() => StepText::Ends { span, pairs, so },
                given => StepText::EndsLeft {
                    given,
                    span,
                    pairs,
                    so,
                },
            }
        }
        Reason::OnePlace(place, digit) => StepText::OnePlace {
            digit,
            place: Nth(place),
        },
        Reason::OneDigit(place, digit) => StepText::OneDigit {
            place: Nth(place),
            digit,
        },
        Reason::NoPlace(digit) => StepText::NoPlace { digit },
        Reason::AllFound(digits) => StepText::AllFound {
            digits: all_of(digits),
        },
        Reason::JustEnough => StepText::JustEnough { so },
        Reason::Compare { more, fewer } => {
            swap(more.call, fewer.call, so.clone()).unwrap_or_else(|| {
                let mut shares = [fewer, more];
                shares.sort_by_key(|share| share.among.len());
                shares.into_iter().for_each(|each| say(&share(each)));
                StepText::BothHold { so }
            })
        }
        Reason::Total { ref shares, others } | Reason::Shortfall { ref shares, others } => {
            total(step, shares, others, say)
        }
        Reason::Kept(Clue::Change { place, half }) => StepText::Changed {
            place: Nth(place),
            half,
            so,
        },
        Reason::Kept(_) => StepText::Shuffled { so },
        Reason::Replaced(place) => StepText::Replaced {
            place: Nth(place),
            so,
        },
        Reason::Suppose { fact, ref steps } => {
            say(&PartText::Suppose {
                fact: Facts(vec![fact]),
            });
            steps.iter().for_each(|step| say(step));
            StepText::So { so }
        }
        Reason::Clash(kind) => {
            say(&clash(kind));
            return None;
        }
    })
}

fn mark(role: Role) -> &'static str {
    if role == Role::Eat { "EAT" } else { "BITE" }
}

/// A call's EATs, its BITEs, or for the misses both, since they are what is not missed.
fn marks(call: Call, role: Role) -> Marks {
    Marks(match role {
        Role::Eat => Answer {
            bite: 0,
            ..call.answer
        },
        Role::Bite => Answer {
            eat: 0,
            ..call.answer
        },
        Role::Miss => call.answer,
    })
}

fn found(step: &Step, called: Call, role: Role, found: DigitSet) -> StepText {
    let (call, marks, so) = (called.code, marks(called, role), Facts(step.facts.clone()));
    let (digits, rest) = (all_of(found), call.digit_set() - found);
    if let (Role::Bite, Some(&Fact::NotAt(_, digit))) = (role, step.facts.first())
        && let Some(place) = call.place_of(digit).map(Nth)
    {
        return match found.len() {
            0 => StepText::ThereOrOut { call, digit, place },
            count => StepText::RestThereOrOut {
                marks,
                call,
                be: be(count),
                digits,
                digit,
                place,
            },
        };
    }
    // A digit that is no BITE is placed or ruled out by the last thing that the step was given.
    let also = match (role, step.facts.as_slice(), step.given.last()) {
        (Role::Bite, [Fact::At(..) | Fact::Out(_)], Some(&also)) => Some(Facts(vec![also])),
        _ => None,
    };
    match (role, found.is_empty(), also) {
        (Role::Miss, true, _) => StepText::Everything {
            call,
            answer: called.answer,
            so,
        },
        (Role::Miss, false, _) => StepText::RestAreIn {
            out: digits,
            marks,
            call,
            be: be(rest.len()),
            rest: all_of(rest),
            so,
        },
        (_, true, None) => StepText::NoMark {
            call,
            mark: mark(role),
            so,
        },
        (_, true, Some(also)) => StepText::NoBiteAnd { call, also, so },
        (_, false, None) => StepText::MarksAre {
            marks,
            call,
            be: be(found.len()),
            digits,
            so,
        },
        (_, false, Some(also)) => StepText::MarksAreAnd {
            marks,
            call,
            be: be(found.len()),
            digits,
            also,
            so,
        },
    }
}

fn forced(step: &Step, called: Call, role: Role) -> StepText {
    let (call, marks, so) = (called.code, marks(called, role), Facts(step.facts.clone()));
    let forced: DigitSet = step.facts.iter().map(|fact| fact.digit()).collect();
    let rest = call.digit_set() - forced;
    let (be, digits) = (be(forced.len()), all_of(forced));
    match role {
        Role::Miss if rest.is_empty() => StepText::Nothing { call, so },
        Role::Miss => StepText::MarksAre {
            marks,
            call,
            be: phrases::be(rest.len()),
            digits: all_of(rest),
            so,
        },
        _ if rest.is_empty() => StepText::Everything {
            call,
            answer: called.answer,
            so,
        },
        Role::Eat => StepText::OnlyEats {
            given: Facts(step.given.clone()),
            marks,
            call,
            be,
            digits,
            so,
        },
        Role::Bite => StepText::OnlyBites {
            rest: all_of(rest),
            marks,
            call,
            be,
            digits,
            so,
        },
    }
}

/// The plainest comparison: two calls that differ in one digit.
fn swap(more: Call, fewer: Call, so: Facts) -> Option<StepText> {
    let new = more.code.digit_set() - fewer.code.digit_set();
    let old = fewer.code.digit_set() - more.code.digit_set();
    (new.len() == 1 && more.hits() == fewer.hits() + 1).then(|| StepText::Swap {
        fewer: fewer.code,
        more: more.code,
        old: all_of(old),
        new: all_of(new),
        so,
    })
}

fn share(
    Share {
        call,
        known,
        among,
        count,
    }: Share,
) -> PartText {
    let (marks, call) = (Marks(call.answer), call.code);
    match (known.is_empty(), count) {
        (true, 1) => PartText::MarkIsOneOf {
            marks,
            call,
            among: one_of(among),
        },
        (true, _) => PartText::SomeOf {
            call,
            count,
            among: all_of(among),
        },
        (false, 1) => PartText::OneMore {
            known: all_of(known),
            call,
            among: one_of(among),
        },
        (false, _) => PartText::SomeMore {
            known: all_of(known),
            call,
            count,
            among: all_of(among),
        },
    }
}

fn total(
    step: &Step,
    shares: &[Share],
    others: DigitSet,
    say: &mut dyn FnMut(&dyn Say),
) -> StepText {
    let so = Facts(step.facts.clone());
    let known = shares.iter().fold(others, |all, share| all | share.known);
    let found = known.len() + shares.iter().map(|share| share.count).sum::<u8>();
    let digits = Count::Digits(found.into());
    let calls: Vec<_> = shares.iter().map(|share| share.call.code).collect();
    let called: Vec<Digit> = calls
        .iter()
        .flat_map(|call| call.digits())
        .copied()
        .collect();
    let are_apart = calls.len() > 1
        && known.is_empty()
        && called.len() == usize::from(DigitSet::from_iter(called).len());
    if !are_apart {
        shares.iter().for_each(|&each| say(&share(each)));
    }
    let calls = List::And(calls);
    match (&step.reason, are_apart) {
        (Reason::Total { .. }, true) => StepText::CallsHoldAll { calls, digits, so },
        (Reason::Total { .. }, false) if others.is_empty() => StepText::MakesAll { digits, so },
        (Reason::Total { .. }, false) => StepText::MakesAllWith {
            others: all_of(others),
            digits,
            so,
        },
        (_, true) => StepText::CallsHoldOnly { calls, found, so },
        (_, false) => StepText::MakesOnly { found: digits, so },
    }
}

fn clash(clash: Clash) -> PartText {
    let too_few = |call, marks: Marks| match marks.0.eat + marks.0.bite {
        1 => PartText::NoMark { call, marks },
        _ => PartText::TooFewMarks { call, marks },
    };
    match clash {
        Clash::TooMany(call, Role::Miss) => too_few(call.code, Marks(call.answer)),
        Clash::TooFew(call, Role::Miss) => PartText::TooManyIn {
            call: call.code,
            marks: Marks(call.answer),
        },
        Clash::TooMany(call, role) => PartText::TooManyMarks {
            call: call.code,
            mark: mark(role),
        },
        Clash::TooFew(call, role) => too_few(call.code, marks(call, role)),
        Clash::Slash(span) => PartText::NoSlash { span },
        Clash::NoDigit(place) => PartText::NoDigit { place: Nth(place) },
        Clash::NoPlace(digit) => PartText::NoPlace { digit },
        Clash::TooManyDigits(digits) => PartText::TooManyDigits {
            digits: all_of(digits),
        },
        Clash::TooFewDigits => PartText::TooFewDigits,
    }
}

impl Say for Why {
    fn say(&self, language: Language) -> String {
        match *self {
            Why::Decided { fact, ref steps } => {
                let said = Facts(vec![fact]);
                let Some(last) = steps.last() else {
                    return WhyText::NoShortReason { fact: said }.say(language);
                };
                let is_plain =
                    last.facts.contains(&fact) || last.facts.contains(&Fact::Out(fact.digit()));
                let end = (!is_plain).then(|| StepText::Then { so: said }.say(language));
                sentences(steps.iter().map(|step| step.say(language)).chain(end))
            }
            Why::Open {
                place,
                digit,
                example,
            } => WhyText::Open {
                digit,
                place: Nth(place),
                example,
            }
            .say(language),
            Why::Contradiction => WhyText::Contradiction.say(language),
        }
    }
}

impl Say for Objection {
    fn say(&self, language: Language) -> String {
        let secret = self.call;
        let cannot_be = WhyText::CannotBe { call: secret }.say(language);
        let told = |item, fact| {
            let step = StepText::Told {
                item,
                so: Facts(vec![fact]),
            };
            sentences([step.say(language), cannot_be.clone()])
        };
        match (&self.ground, self.clue) {
            (Ground::Deduced(steps), clue) if steps.is_empty() => WhyText::CannotHaveBecome {
                clue: clue.say(language),
                call: secret,
            }
            .say(language),
            (Ground::Deduced(steps), _) => sentences(
                steps
                    .iter()
                    .map(|step| step.say(language))
                    .chain([cannot_be]),
            ),
            (_, Clue::Call { call, answer: got }) => {
                let would = Answer::to(call, secret);
                WhyText::CallWouldGet {
                    secret,
                    call,
                    would,
                    got,
                }
                .say(language)
            }
            (_, Clue::Target { digit, place: None }) => told(Item::Target, Fact::Out(digit)),
            (
                _,
                Clue::Target {
                    digit,
                    place: Some(place),
                },
            ) => told(Item::Target, Fact::At(place, digit)),
            (_, Clue::Reveal { place, digit }) => told(Item::Double, Fact::At(place, digit)),
            (&Ground::WouldBe(would), clue) => WhyText::ItemWouldSay {
                secret,
                item: clue.item().unwrap_or(Item::HighLow),
                would: short_answer(would, language),
                said: short_answer(clue, language),
            }
            .say(language),
        }
    }
}
