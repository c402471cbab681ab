//! The solver with the one free item.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use proptest::{prop_assert_eq, proptest};

use super::{clues, digits};
use crate::engine::numeron::columns::all_codes;
use crate::engine::numeron::items::{classic_items, questions};
use crate::engine::numeron::{Advice, Strategy, Tree, advise_classic, best_average};
use crate::game_core::chance::seeded;
use crate::game_core::numeron::{Clue, Code, Length, Question, Rules};
use crate::support::Stop;
use crate::testing::seeded_cases;

fn advice(length: Length, told: &[Clue]) -> Advice {
    advise_classic(length, told, &Stop::default()).unwrap()
}

/// The secrets by their answers, without the hit.
fn groups(question: Question, secrets: &[Code]) -> HashMap<Clue, Vec<Code>> {
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    for &secret in secrets.iter().filter(|&&s| question != Question::Call(s)) {
        let clue = question.put_to(secret).unwrap();
        groups.entry(clue).or_default().push(secret);
    }
    groups
}

fn calls_spent(question: Question, secrets: &[Code]) -> usize {
    question.item().map_or(secrets.len(), |_| 0)
}

/// The calls that it takes to find each secret, summed, when every hint is followed.
fn total_by_hints(secrets: &[Code], told: &[Clue]) -> usize {
    if secrets.len() == 1 {
        return 1;
    }
    let hint = advice(secrets[0].length(), told);
    assert!(hint.optimal || told.is_empty(), "{told:?}");
    assert!(hint.item.is_none() || told.iter().all(|clue| clue.item().is_none()));
    let follow = |(clue, group): (Clue, Vec<_>)| total_by_hints(&group, &[told, &[clue]].concat());
    let later = groups(hint.question(), secrets).into_iter().map(follow);
    calls_spent(hint.question(), secrets) + later.sum::<usize>()
}

#[test]
fn following_the_hints_takes_the_best_average() {
    for (length, least) in [(1, 30), (2, 256), (3, 2593), (4, 19_426)] {
        let secrets = all_codes(digits(length));
        assert_eq!(total_by_hints(&secrets, &[]), least);
        let best = best_average(Rules::solo(digits(length))).unwrap();
        assert_eq!(best, least as f64 / secrets.len() as f64);
        assert!(advice(digits(length), &[]).optimal);
    }
    assert_eq!(best_average(Rules::solo(digits(5))), None);
    assert_eq!(best_average(Rules::duel(digits(3))), None);
}

#[test]
fn the_stored_trees_are_what_the_search_finds() {
    for (length, stored) in [
        (
            3,
            include_str!("../../../../assets/numeron/best-3-classic.txt"),
        ),
        (
            4,
            include_str!("../../../../assets/numeron/best-4-classic.txt"),
        ),
    ] {
        let threads = NonZeroUsize::new(2).unwrap();
        let tree = Tree::search_classic(digits(length), Strategy::Optimal, threads, &|_| {});
        assert!(tree.unwrap().to_text().lines().eq(stored.lines()));
    }
}

#[test]
fn the_item_is_kept_where_waiting_pays() {
    let hint = advice(digits(3), &clues(3, "012=0-0"));
    assert_eq!((hint.item, hint.optimal), (None, true));
}

#[test]
fn only_a_classic_item_spends_the_one_use() {
    let item = |text| advice(digits(3), &clues(3, text)).item;
    assert!(item("reveal:1=0").is_some());
    assert!(item("123=1-1 change:1=L").is_some());
    assert_eq!(item("target:7=none"), None);
    assert_eq!(item("039=1-2 093=0-3 reveal:2=3"), None);
}

#[test]
fn long_numbers_get_an_item_without_a_claim() {
    for length in [5, 10] {
        let hint = advice(digits(length), &[]);
        assert_eq!((hint.question(), hint.optimal), (Question::HighLow, false));
    }
}

/// The least total by trying every call and item at every step, with no bounds and no symmetry.
fn least_total(
    secrets: &[Code],
    has_item: bool,
    known: &mut HashMap<(Vec<Code>, bool), usize>,
) -> usize {
    if secrets.len() <= 2 && !has_item || secrets.len() == 1 {
        return 2 * secrets.len() - 1;
    } else if let Some(&total) = known.get(&(secrets.to_vec(), has_item)) {
        return total;
    }
    let calls = all_codes(secrets[0].length())
        .into_iter()
        .map(Question::Call);
    let items = questions(classic_items()).into_iter().filter(|_| has_item);
    let mut least = usize::MAX;
    for question in calls.chain(items) {
        let groups = groups(question, secrets);
        if groups.values().all(|group| group != secrets) {
            let has_item = has_item && question.item().is_none();
            let later = groups.values().map(|g| least_total(g, has_item, known));
            least = least.min(calls_spent(question, secrets) + later.sum::<usize>());
        }
    }
    known.insert((secrets.to_vec(), has_item), least);
    least
}

proptest! {
    #![proptest_config(seeded_cases(10))]

    #[test]
    fn the_hints_match_a_search_without_shortcuts(seed: u64, length in 2..=3_u8) {
        let chance = &mut seeded(seed);
        let secret = Code::random(digits(length), chance);
        let (mut secrets, mut told) = (all_codes(digits(length)), Vec::new());
        while secrets.len() > if length == 2 { 16 } else { 10 } {
            told.extend(Question::Call(Code::random(digits(length), chance)).put_to(secret));
            secrets.retain(|&code| told.iter().all(|clue| clue.links(code, code)));
        }
        let least = least_total(&secrets, true, &mut HashMap::new());
        prop_assert_eq!(total_by_hints(&secrets, &told), least);
    }
}

#[test]
fn best_play_needs_the_least_total_over_the_secrets_one_by_one() {
    let calls = all_codes(digits(2))
        .into_iter()
        .map(crate::engine::numeron::calls_of_best_play);
    assert_eq!(calls.sum::<usize>(), 256);
}
