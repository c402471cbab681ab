use std::collections::BTreeMap;

use proptest::prelude::*;
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::*;
use crate::engine::numeron::columns::{all_codes, code_of, codes_where};
use crate::engine::numeron::tests::{clues, digits};
use crate::game_core::chance::{Chance, seeded};
use crate::game_core::numeron::{Answer, Digit, Question};
use crate::testing::{code, seeded_cases};

fn survey_of(length: u8, text: &str) -> Survey {
    survey(digits(length), &clues(length, text), &Stop::default())
}

#[test]
fn known_counts() {
    for (length, text, count) in [
        (3, "012=0-0", 210),
        (3, "123=1-1", 42),
        (3, "123=1-1 shuffle", 126),
        (3, "123=1-1 change:1=L", 82),
        (3, "highlow=HLH", 100),
        (3, "highlow=HHH", 60),
        (3, "target:7=2", 72),
        (3, "target:7=none", 504),
        (3, "reveal:2=5", 72),
        (3, "012=0-0 highlow=HHH 586=0-2", 18),
        (4, "0123=1-2 slash=6 change:2=H shuffle 5207=0-2", 98),
        // The derangements of ten things, and then every order again.
        (10, "0123456789=0-10", 1_334_961),
        (10, "0123456789=0-10 shuffle", 3_628_800),
        (10, "highlow=HLHLHLHLHL", 120 * 120),
        // One of five HIGH digits is missing, and one of the other four comes first.
        (9, "change:1=H", 5 * 4 * 40_320),
    ] {
        assert_eq!(survey_of(length, text).left.last(), Some(&count), "{text}");
    }
    let spans = (2..=9).map(|span| survey_of(3, &format!("slash={span}")).left[0]);
    assert_eq!(Vec::from_iter(spans), [48, 84, 108, 120, 120, 108, 84, 48]);
    for length in Length::all() {
        assert_eq!(Candidates::all(length).count(), length.secrets());
    }
}

#[test]
fn a_contradiction_names_the_first_clue_that_cannot_hold() {
    let survey = survey_of(3, "012=0-0 345=0-0 678=0-1 shuffle");
    assert_eq!(survey.left, [210, 24, 0, 0]);
    assert_eq!(survey.contradiction, Some(Contradiction { clue: 2 }));
    assert_eq!(survey.sample, []);
    assert_eq!(survey.possible, [DigitSet::default(); 3]);
    assert_eq!(survey_of(3, "012=2-1").left, [0]);
    assert_eq!(survey_of(10, "change:1=L").left, [0]);
}

#[test]
fn a_clue_for_another_length_is_a_contradiction() {
    for text in ["0123=1-0", "highlow=HHLL", "reveal:4=1", "change:4=L"] {
        let misfit = clues(4, text);
        assert_eq!(survey(digits(3), &misfit, &Stop::default()).left, [0]);
        assert!(!could_be_secret(digits(3), &misfit, code("045")));
    }
    assert!(!could_be_secret(digits(3), &[], code("0123")));
}

#[test]
fn change_makes_some_candidates_likelier() {
    // 5x becomes one of three or four numbers, as x is HIGH or LOW.
    let left = Candidates::after(digits(2), &clues(2, "reveal:1=5 change:1=H")).unwrap();
    let chances = BTreeMap::from_iter(left.sample(100, &mut seeded(0)));
    assert!((chances[&code("67")] - 1.0 / 27.0).abs() < 1e-6);
    assert!((chances[&code("60")] - 1.0 / 36.0).abs() < 1e-6);
    assert!(!left.odds().even);

    let drawn = left.draw(10_800, &mut seeded(0));
    let times = |wanted| drawn.iter().filter(|&&drawn| drawn == code(wanted)).count();
    assert!(times("67").abs_diff(400) <= 2 && times("60").abs_diff(300) <= 2);
}

/// Every code that is possible, with its weight, worked out one code at a time.
type BruteForce = BTreeMap<Code, f64>;

fn orders_of(code: Code) -> Vec<Code> {
    codes_where(code.length(), |_| code.digit_set())
}

fn brute_force(before: &BruteForce, clue: Clue) -> BruteForce {
    let mut after = BruteForce::new();
    let mut sets: BTreeMap<u16, (Code, f64)> = BTreeMap::new();
    for (&code, &weight) in before {
        match clue {
            Clue::Shuffle => sets.entry(code.digit_set().0).or_insert((code, 0.0)).1 += weight,
            Clue::Change { place, .. } => {
                let changed = Digit::all().filter_map(|digit| code.changed(place, digit));
                let nexts: Vec<Code> = changed.filter(|&next| clue.links(code, next)).collect();
                for &next in &nexts {
                    *after.entry(next).or_default() += weight / nexts.len() as f64;
                }
            }
            _ => after.extend(clue.links(code, code).then_some((code, weight))),
        }
    }
    for (code, weight) in sets.into_values() {
        after.extend(orders_of(code).into_iter().map(|order| (order, weight)));
    }
    after
}

/// Any kind of clue, nearly always true of the secret, which it may alter.
fn any_clue(secret: &mut Code, may_shuffle: bool, chance: &mut Chance) -> Clue {
    let length = secret.length();
    let place = length.places().choose(chance).unwrap();
    let replacement = secret.replacements(place).iter().choose(chance);
    match (chance.random_range(0..20), replacement) {
        (0..3, _) if may_shuffle => {
            let mut digits = secret.digits().to_vec();
            digits.shuffle(chance);
            *secret = code_of(&digits);
            Clue::Shuffle
        }
        (3..9, Some(digit)) => {
            *secret = secret.changed(place, digit).unwrap();
            let half = digit.half();
            Clue::Change { place, half }
        }
        (roll, _) => {
            let call = Question::Call(Code::random(length, chance));
            let target = Question::Target(Digit::all().choose(chance).unwrap());
            let (high_low, slash, reveal) =
                (Question::HighLow, Question::Slash, Question::Reveal(place));
            let stranger = Code::random(length, chance);
            let questions = [call, call, call, target, high_low, slash, reveal];
            let asked = questions.choose(chance).unwrap();
            (asked.put_to(if roll == 19 { stranger } else { *secret })).unwrap()
        }
    }
}

/// Adds random clues to those that left `expected`, and compares all that deduction reports.
fn check(mut secret: Code, mut told: Vec<Clue>, mut expected: BruteForce, chance: &mut Chance) {
    let (length, start) = (secret.length(), told.len());
    let mut counts = Vec::new();
    for _ in 0..chance.random_range(1..7) {
        let clue = any_clue(&mut secret, length.get() <= 7, chance);
        expected = brute_force(&expected, clue);
        counts.push(expected.len() as u32);
        told.push(clue);
    }
    let found = survey(length, &told, &Stop::default());
    assert_eq!(found.left[start..], counts, "{told:?}");
    assert!(found.sample.iter().eq(expected.keys().take(200)));
    for place in length.places() {
        let there = expected.keys().filter_map(|code| code.digit_at(place));
        assert_eq!(found.possible[place.index()], there.collect());
    }
    let call = Code::random(length, chance);
    for code in [secret, call] {
        let possible = expected.contains_key(&code);
        assert_eq!(could_be_secret(length, &told, code), possible);
    }
    let total: f64 = expected.values().sum();
    let groups = Candidates::after(length, &told).map_or(Vec::new(), |left| left.split(call));
    let mut shares = BTreeMap::<_, (u32, f64)>::new();
    for (&code, weight) in &expected {
        let Answer { eat, bite } = Answer::to(call, code);
        let share = shares.entry((eat, bite)).or_default();
        *share = (share.0 + 1, share.1 + weight / total);
    }
    assert_eq!(groups.len(), shares.len());
    for group in groups {
        let (count, chance) = shares[&(group.answer.eat, group.answer.bite)];
        assert_eq!(group.count, count);
        assert!((group.chance - chance).abs() < 1e-5);
    }
}

proptest! {
    #![proptest_config(seeded_cases(120))]

    #[test]
    fn short_numbers_agree_with_brute_force(length in 1..=5_u8, seed: u64) {
        let (length, chance) = (digits(length), &mut seeded(seed));
        let everything = all_codes(length).into_iter().map(|code| (code, 1.0)).collect();
        check(Code::random(length, chance), Vec::new(), everything, chance);
    }
}

proptest! {
    #![proptest_config(seeded_cases(60))]

    /// Some places are shown first, so that brute force has little to list.
    #[test]
    fn long_numbers_agree_with_brute_force(length in 6..=10_u8, seed: u64) {
        let (length, chance) = (digits(length), &mut seeded(seed));
        let secret = Code::random(length, chance);
        let hidden = if length.get() < 9 { 4 } else { 6 };
        let shown = length.places().sample(chance, length.digits() - hidden);
        let told: Vec<Clue> =
            shown.iter().filter_map(|&place| Question::Reveal(place).put_to(secret)).collect();
        let reserved: DigitSet = shown.iter().filter_map(|&place| secret.digit_at(place)).collect();
        let fitting = codes_where(length, |used| {
            match shown.iter().find(|place| place.index() == usize::from(used.len())) {
                Some(&place) => secret.digit_at(place).into_iter().collect(),
                None => DigitSet(!reserved.0),
            }
        });
        check(secret, told, fitting.into_iter().map(|code| (code, 1.0)).collect(), chance);
    }
}
