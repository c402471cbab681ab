use super::{clues, digits};
use crate::engine::numeron::{ClueReview, Judgement, Praise, advise, advise_classic, review};
use crate::game_core::numeron::{Digit, ItemRule, Question};
use crate::support::Stop;
use crate::testing::code;

fn reviews(rule: ItemRule, text: &str) -> Vec<ClueReview> {
    review(digits(3), rule, &clues(3, text), &Stop::default())
}

fn last(rule: ItemRule, text: &str) -> Judgement {
    reviews(rule, text).pop().unwrap().judgement.unwrap()
}

#[test]
fn a_review_tells_skill_from_luck() {
    let game = "012=0-3 012=0-3 highlow=LLL 345=0-0 120=0-3 201=3-0";
    let game = reviews(ItemRule::All, game);
    let judged = Vec::from_iter(game.iter().filter_map(|row| row.judgement));
    let after = Vec::from_iter(game.iter().map(|row| row.after));
    assert_eq!((game[0].before, after), (720, vec![2, 2, 2, 2, 1, 1]));
    let skills = Vec::from_iter(judged.iter().map(|choice| choice.skill));
    assert_eq!(skills, [1.0, 0.0, 0.0, 0.0, 1.0, 1.0]);
    assert!(judged[1..].iter().all(|choice| choice.luck() == 0.0));
    assert!((judged[0].gained_bits - 360_f32.log2()).abs() < 1e-4);
    assert!(judged[0].luck() > 6.0);
    assert_eq!(judged[1].hint, Some(Question::Call(code("120"))));
    assert_eq!(judged[2].verdict(), Praise::Wasted);
}

#[test]
fn a_probe_between_two_candidates_is_not_full_skill() {
    let probe = last(ItemRule::None, "012=0-3 134=1-0");
    assert_eq!((probe.expected_bits, probe.skill), (1.0, 0.5));
}

#[test]
fn the_keepers_items_have_rows_that_join_up_the_counts() {
    let game = reviews(ItemRule::All, "123=1-1 shuffle reveal:1=1 change:2=L");
    let counts = Vec::from_iter(game.iter().map(|row| (row.before, row.after)));
    assert_eq!(counts[..3], [(720, 42), (42, 126), (126, 28)]);
    assert_eq!(counts[3].0, 28);
    assert!(game[1..].iter().all(|row| row.judgement.is_none()));
}

#[test]
fn the_classic_item_is_judged_beside_the_others_and_beside_keeping_it() {
    let judged = |text| {
        let choice = last(ItemRule::Classic, text);
        (choice.verdict(), choice.hint)
    };
    let slash = Some(Question::Slash);
    assert_eq!(judged("slash=5"), (Praise::Excellent, None));
    assert_eq!(judged("highlow=HLH"), (Praise::Good, slash));
    assert_eq!(judged("target:7=none"), (Praise::Weak, slash));
    assert_eq!(judged("012=0-1"), (Praise::Good, slash));
    let too_soon = judged("012=0-0 slash=4");
    assert!(matches!(too_soon, (Praise::Good, Some(Question::Call(_)))));
    assert_eq!(last(ItemRule::None, "012=0-1").skill, 1.0);
}

#[test]
fn in_a_duel_target_is_judged_by_its_aim() {
    let missed = last(ItemRule::Pick, "012=0-3 target:7=none");
    assert_eq!(missed.verdict(), Praise::Wasted);
    assert_eq!(missed.hint, Some(Question::Target(Digit::ZERO)));
    assert_eq!(last(ItemRule::Pick, "012=0-3 target:1=1").skill, 1.0);
}

#[test]
fn hints_get_full_skill() {
    let (never, secret) = (Stop::default(), code("7391"));
    for (rule, start) in [(ItemRule::All, "8014=0-1 shuffle"), (ItemRule::Classic, "")] {
        let mut told = clues(4, start);
        while told.last() != Question::Call(secret).put_to(secret).as_ref() {
            let hint = match rule {
                ItemRule::Classic => advise_classic(digits(4), &told, &never),
                _ => advise(digits(4), &told, &never),
            };
            told.extend(hint.unwrap().question().put_to(secret));
        }
        let game = review(digits(4), rule, &told, &never);
        assert_eq!(game.len(), told.len());
        assert!((game.iter().filter_map(|row| row.judgement)).all(|choice| choice.skill == 1.0));
    }
}

#[test]
fn a_review_ends_at_a_contradiction_or_when_stopped() {
    let game = "012=0-0 345=0-0 678=0-1 679=0-1";
    assert_eq!(reviews(ItemRule::None, game).len(), 2);
    let stop = Stop::default();
    stop.raise();
    assert_eq!(
        review(digits(3), ItemRule::None, &clues(3, game), &stop),
        []
    );
}
