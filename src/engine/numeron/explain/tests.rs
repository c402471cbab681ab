//! Holds every step against brute force.

use std::collections::HashSet;
use std::mem::discriminant;

use rand::RngExt;
use rand::seq::{IteratorRandom, SliceRandom};

use super::*;
use crate::game_core::chance::{Chance, seeded};
use crate::game_core::numeron::{Answer, Question};
use crate::testing::code;

/// Every secret of a length.
pub fn every_code(length: Length) -> Vec<Code> {
    let mut starts = vec![Vec::new()];
    for _ in length.places() {
        let longer = |start: &Vec<Digit>| {
            let unused = Digit::all().filter(|digit| !start.contains(digit));
            unused
                .map(|digit| [start.as_slice(), &[digit]].concat())
                .collect::<Vec<_>>()
        };
        starts = starts.iter().flat_map(longer).collect();
    }
    starts
        .iter()
        .map(|digits| Code::new(digits).unwrap())
        .collect()
}

/// True clues of every kind, and the secret as it is after them.
pub fn random_game(length: Length, count: usize, chance: &mut Chance) -> (Vec<Clue>, Code) {
    let mut secret = Code::random(length, chance);
    let mut clues = Vec::new();
    while clues.len() < count {
        let place = length.places().choose(chance).unwrap();
        let question = match chance.random_range(0..20) {
            0 => Question::HighLow,
            1 | 2 => Question::Slash,
            3 => Question::Target(Digit::all().choose(chance).unwrap()),
            4 => Question::Reveal(place),
            5 => {
                let mut digits = secret.digits().to_vec();
                digits.shuffle(chance);
                secret = Code::new(&digits).unwrap();
                clues.push(Clue::Shuffle);
                continue;
            }
            6 => {
                if let Some(digit) = secret.replacements(place).iter().choose(chance) {
                    secret = secret.changed(place, digit).unwrap();
                    clues.push(Clue::Change {
                        place,
                        half: digit.half(),
                    });
                }
                continue;
            }
            _ => Question::Call(Code::random(length, chance)),
        };
        clues.push(question.put_to(secret).unwrap());
    }
    (clues, secret)
}

fn all_hold(facts: &[Fact], secret: Code) -> bool {
    facts.iter().all(|fact| fact.holds_for(secret))
}

/// What some secrets can have become after a clue, by the rules alone.
fn after(clue: Clue, secrets: Vec<Code>, every: &[Code]) -> Vec<Code> {
    match clue {
        Clue::Shuffle => {
            let sets: HashSet<_> = secrets.iter().map(|secret| secret.digit_set()).collect();
            every
                .iter()
                .copied()
                .filter(|secret| sets.contains(&secret.digit_set()))
                .collect()
        }
        Clue::Change { place, .. } => {
            let changed = |secret: Code| {
                Digit::all()
                    .filter_map(move |digit| secret.changed(place, digit))
                    .filter(move |&new| clue.links(secret, new))
            };
            let all: HashSet<Code> = secrets.into_iter().flat_map(changed).collect();
            all.into_iter().collect()
        }
        _ => secrets
            .into_iter()
            .filter(|&secret| clue.links(secret, secret))
            .collect(),
    }
}

/// The secrets at the step's stage that fit what it cites, and nothing else that is known.
fn secrets_allowed(step: &Step, clues: &[Clue], every: &[Code]) -> Vec<Code> {
    let mut secrets = every.to_vec();
    let mut stage = 0;
    for (index, &clue) in clues.iter().enumerate() {
        let is_cited = step.clues.contains(&index);
        if clue.alters_secret() && stage == step.stage {
            // The CHANGE that ends a stage tells the half of one of its places.
            if let (true, Clue::Change { place, half }) = (is_cited, clue) {
                secrets.retain(|secret| secret.digit_at(place).unwrap().half() == half);
            }
            break;
        }
        if clue.alters_secret() {
            if stage == step.given_stage() {
                secrets.retain(|&secret| all_hold(&step.given, secret));
            }
            stage += 1;
        }
        if is_cited || clue.alters_secret() {
            secrets = after(clue, secrets, every);
        }
    }
    secrets.retain(|&secret| step.given_stage() != step.stage || all_hold(&step.given, secret));
    secrets
}

/// Each step must follow from what it cites, and cite only what `known` or an earlier step gave.
pub fn check(steps: &[Step], mut known: Vec<(usize, Fact)>, clues: &[Clue], every: &[Code]) {
    for step in steps {
        for &given in &step.given {
            let gives =
                |&(stage, fact): &(usize, Fact)| stage == step.given_stage() && fact.implies(given);
            assert!(
                known.iter().any(gives),
                "{given:?} is unfounded in {step:?} of {clues:?}"
            );
        }
        for secret in secrets_allowed(step, clues, every) {
            let follows = !step.facts.is_empty() && all_hold(&step.facts, secret);
            assert!(follows, "{secret} refutes {step:?} of {clues:?}");
        }
        if let Reason::Suppose { fact, steps } = &step.reason {
            let supposed = [known.as_slice(), &[(step.stage, *fact)]].concat();
            check(steps, supposed, clues, every);
        }
        known.extend(step.facts.iter().map(|&fact| (step.stage, fact)));
    }
}

#[test]
fn every_step_follows_from_what_it_cites() {
    let mut chance = seeded(2026);
    let mut reasons = HashSet::new();
    for (digits, games) in [(1, 10), (2, 60), (3, 150), (4, 12)] {
        let length = Length::new(digits).unwrap();
        let every = every_code(length);
        for _ in 0..games {
            let (clues, _) = random_game(length, chance.random_range(2..7), &mut chance);
            let left = clues
                .iter()
                .fold(every.clone(), |left, &clue| after(clue, left, &every));
            for _ in 0..4 {
                let place = length.places().choose(&mut chance).unwrap();
                let digit = Digit::all().choose(&mut chance).unwrap();
                match why_cell(length, &clues, place, digit, &Stop::default()) {
                    Why::Decided { fact, steps } => {
                        assert!(left.iter().all(|&secret| fact.holds_for(secret)));
                        check(&steps, Vec::new(), &clues, &every);
                        let ends_in_it =
                            |last: &Step| last.facts.iter().any(|found| found.implies(fact));
                        assert!(steps.last().is_none_or(ends_in_it));
                        reasons.extend(steps.iter().map(|step| discriminant(&step.reason)));
                    }
                    Why::Open { example, .. } => {
                        assert!(left.contains(&example) && example.digit_at(place) == Some(digit));
                        assert!(
                            left.iter()
                                .any(|secret| secret.digit_at(place) != Some(digit))
                        );
                    }
                    Why::Contradiction => panic!("{clues:?} are true"),
                }
            }
        }
    }
    assert!(
        reasons.len() >= 15,
        "only {} kinds of step were tried",
        reasons.len()
    );
}

#[test]
fn a_call_meets_an_objection_exactly_when_it_cannot_be_the_secret() {
    let (length, mut chance) = (Length::DEFAULT, seeded(7));
    let every = every_code(length);
    let mut deduced = 0;
    for _ in 0..300 {
        let (clues, _) = random_game(length, chance.random_range(1..5), &mut chance);
        let left = clues
            .iter()
            .fold(every.clone(), |left, &clue| after(clue, left, &every));
        let call = Code::random(length, &mut chance);
        let objection = objection(length, &clues, call);
        assert_eq!(
            objection.is_none(),
            left.contains(&call),
            "{call} after {clues:?}"
        );
        match objection.map(|objection| (objection.clue, objection.ground)) {
            Some((clue, Ground::WouldBe(would))) => {
                assert!(would.links(call, call) && !clue.links(call, call))
            }
            Some((_, Ground::Deduced(steps))) if !steps.is_empty() => {
                check(&steps, Vec::new(), &clues, &every);
                assert!(!all_hold(&steps[steps.len() - 1].facts, call));
                deduced += 1;
            }
            _ => {}
        }
    }
    assert!(deduced > 10);
}

#[test]
fn steps_about_long_numbers_are_true_of_the_secret() {
    let mut chance = seeded(11);
    let mut shown = 0;
    for length in Length::all().skip(4) {
        for _ in 0..3 {
            let (clues, secret) = random_game(length, 9, &mut chance);
            let stage = clues.iter().filter(|clue| clue.alters_secret()).count();
            let numbered: Vec<_> = clues.iter().copied().enumerate().collect();
            let mut facts: Vec<Fact> = Fact::all(length).collect();
            facts.retain(|fact| !fact.holds_for(secret));
            assert_eq!(
                derive(length, &numbered, Goal::Any(&facts), Grade::Suppose),
                None
            );
            facts = facts.into_iter().map(Fact::opposite).collect();
            let steps =
                derive(length, &numbered, Goal::Any(&facts), Grade::Suppose).unwrap_or_default();
            shown += steps.iter().filter(|step| step.stage == stage).count();
        }
    }
    assert!(shown > 10);
}

#[test]
fn clues_that_contradict_each_other_are_not_explained() {
    let nothing = Answer { eat: 0, bite: 0 };
    let clues = ["012", "345", "678"].map(|call| Clue::Call {
        call: code(call),
        answer: nothing,
    });
    let why = why_cell(
        Length::DEFAULT,
        &clues,
        Place::FIRST,
        Digit::ZERO,
        &Stop::default(),
    );
    assert_eq!(why, Why::Contradiction);
}
