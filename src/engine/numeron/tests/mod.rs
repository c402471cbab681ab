mod classic;
mod hints;
mod race;
mod review;

use std::collections::HashMap;
use std::num::NonZeroUsize;

use proptest::{prop_assert_eq, proptest};

use super::columns::all_codes;
use super::*;
use crate::game_core::chance::seeded;
use crate::game_core::numeron::{Answer, Clue, Code, Length, Question};
use crate::notation::numeron::parse_clue;
use crate::support::Stop;
use crate::testing::{code, seeded_cases};

pub fn digits(length: u8) -> Length {
    Length::new(length).unwrap()
}

pub fn clues(length: u8, text: &str) -> Vec<Clue> {
    let parse = |clue| parse_clue(clue, digits(length)).unwrap();
    text.split_whitespace().map(parse).collect()
}

fn advice(length: u8, text: &str) -> Advice {
    advise(digits(length), &clues(length, text), &Stop::default()).unwrap()
}

fn tree(length: u8, strategy: Strategy, threads: usize) -> Option<Tree> {
    let threads = NonZeroUsize::new(threads).unwrap();
    Tree::search(digits(length), strategy, threads, &|_| {})
}

fn groups(call: Code, secrets: &[Code]) -> HashMap<Answer, Vec<Code>> {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    for &secret in secrets.iter().filter(|&&secret| secret != call) {
        let answer = Answer::to(call, secret);
        groups.entry(answer).or_default().push(secret);
    }
    groups
}

/// The calls that it takes to find each secret, summed, starting with a call and then as hinted.
fn total_by_hints(call: Code, secrets: &[Code], told: &[Clue]) -> usize {
    let follow = |(answer, group): (Answer, Vec<Code>)| {
        if group.len() == 1 {
            return 1;
        }
        let told = [told, &[Clue::Call { call, answer }]].concat();
        let hint = advise(call.length(), &told, &Stop::default()).unwrap();
        assert!(hint.optimal, "{told:?}");
        assert_eq!(hint.candidates as usize, group.len());
        assert_eq!(hint.probe, !group.contains(&hint.call));
        total_by_hints(hint.call, &group, &told)
    };
    secrets.len() + groups(call, secrets).into_iter().map(follow).sum::<usize>()
}

#[test]
fn following_the_hints_takes_the_least_total() {
    for (length, least) in [(1, 55), (2, 451), (3, 3575), (4, 26_274)] {
        let first = advice(length, "");
        assert!(first.optimal);
        let total = total_by_hints(first.call, &all_codes(digits(length)), &[]);
        assert_eq!(total, least);
    }
}

#[test]
fn the_hints_are_as_good_after_any_first_call() {
    let secrets = all_codes(digits(4));
    assert_eq!(total_by_hints(code("9052"), &secrets, &[]), 26_274);
}

#[test]
fn whole_strategies_reach_the_known_totals() {
    for (length, strategy, total, worst) in [
        (1, Strategy::Optimal, 55, 10),
        (2, Strategy::Optimal, 451, 6),
        (3, Strategy::Optimal, 3575, 7),
        (3, Strategy::Entropy, 3616, 7),
        (4, Strategy::Entropy, 26_424, 8),
    ] {
        let alone = tree(length, strategy, 1).unwrap();
        let score = alone.score(digits(length)).unwrap();
        assert_eq!(score.secrets, digits(length).secrets());
        assert_eq!((score.total, score.worst), (total, worst));
        assert_eq!(tree(length, strategy, 3), Some(alone));
    }
    assert_eq!(tree(5, Strategy::Optimal, 1), None);
    assert_eq!(tree(7, Strategy::Entropy, 1), None);
}

/// The least total by trying every call at every step, with no bounds and no symmetry.
fn least_total(secrets: &[Code], calls: &[Code], known: &mut HashMap<Vec<Code>, usize>) -> usize {
    if secrets.len() <= 2 {
        return 2 * secrets.len() - 1;
    } else if let Some(&total) = known.get(secrets) {
        return total;
    }
    let splits = calls.iter().map(|&call| groups(call, secrets));
    let useful = splits.filter(|split| split.values().all(|group| group != secrets));
    let later = useful.map(|split| (split.values().map(|g| least_total(g, calls, known))).sum());
    let total = secrets.len() + later.min().unwrap_or(0_usize);
    known.insert(secrets.to_vec(), total);
    total
}

proptest! {
    #![proptest_config(seeded_cases(12))]

    #[test]
    fn a_hint_that_claims_to_be_optimal_is(seed: u64, item in 0..3_usize) {
        let (length, chance) = (digits(3), &mut seeded(seed));
        let (secret, calls) = (Code::random(length, chance), all_codes(length));
        let mut told = Vec::from_iter([Question::HighLow, Question::Slash].get(item)
            .and_then(|question| question.put_to(secret)));
        let mut secrets = calls.clone();
        while secrets.len() > 10 {
            told.extend(Question::Call(Code::random(length, chance)).put_to(secret));
            secrets.retain(|&code| told.iter().all(|clue| clue.links(code, code)));
        }
        let hint = advise(length, &told, &Stop::default()).unwrap();
        let least = least_total(&secrets, &calls, &mut HashMap::new());
        prop_assert_eq!(total_by_hints(hint.call, &secrets, &told), least);
    }
}

#[test]
fn short_numbers_get_a_proof_after_an_item_too() {
    for (length, text) in [(1, "target:7=none"), (2, "shuffle"), (3, "012=0-1 shuffle")] {
        assert!(advice(length, text).optimal, "{text}");
    }
}

#[test]
fn a_probe_is_labelled() {
    // Only the last digit is open. Calling candidates would rule out one at a time.
    let hint = advice(3, "reveal:1=0 reveal:2=1");
    assert_eq!((hint.candidates, hint.probe, hint.optimal), (8, true, true));
    let last = advice(3, "039=1-2 093=0-3 reveal:2=3");
    assert_eq!((last.call, last.probe), (code("930"), false));
    assert_eq!((last.worst_left, last.groups), (1, 1));
}

#[test]
fn a_hint_without_a_proof_claims_none_and_repeats() {
    for (length, text) in [(3, "123=1-1 change:1=L"), (10, "0123456789=2-8")] {
        let hint = advice(length, text);
        assert!(!hint.optimal && hint.groups > 5);
        assert_eq!(hint, advice(length, text));
    }
}

#[test]
fn a_stopped_hint_is_still_a_candidate() {
    let stop = Stop::default();
    stop.raise();
    for (length, text) in [(3, "012=0-1"), (8, "01234567=1-6")] {
        let hint = advise(digits(length), &clues(length, text), &stop).unwrap();
        assert!(!hint.probe && !hint.optimal);
    }
}
