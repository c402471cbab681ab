use std::collections::HashMap;

use proptest::prelude::*;

use super::*;
use crate::game_core::chance::seeded;
use crate::game_core::seat::Seat::{self, First, Second};
use crate::testing::{code, seeded_cases};

fn length(digits: u8) -> Length {
    Length::new(digits).unwrap()
}

fn place(number: u8) -> Place {
    Place::new(number).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn call(digits: &str) -> Intent {
    Intent::Ask(Question::Call(code(digits)))
}

/// The first seat hides 529 and the second 765.
fn table(rules: Rules) -> Table {
    let mut table = Table::new(rules);
    table.keep_secret(First, code("529")).unwrap();
    table.keep_secret(Second, code("765")).unwrap();
    table
}

fn duel(items: ItemRule, equal_turns: bool) -> Table {
    table(Rules {
        items,
        equal_turns,
        ..Rules::duel(length(3))
    })
}

#[track_caller]
fn play(table: &mut Table, moves: &[(Seat, Intent)]) -> Step {
    for &(seat, intent) in moves {
        table.act(seat, intent).unwrap();
    }
    table.record().step()
}

proptest! {
    #![proptest_config(seeded_cases(500))]

    #[test]
    fn answers_agree_with_plain_counting(digits in 1..=10u8, seed: u64) {
        let mut chance = seeded(seed);
        let [call, secret] = [(); 2].map(|()| Code::random(length(digits), &mut chance));
        let (mut eat, mut bite) = (0, 0);
        for (here, called) in call.to_string().chars().enumerate() {
            for (there, hidden) in secret.to_string().chars().enumerate() {
                eat += u8::from(called == hidden && here == there);
                bite += u8::from(called == hidden && here != there);
            }
        }
        prop_assert_eq!(Answer::to(call, secret), Answer { eat, bite });
    }
}

#[test]
fn a_leading_zero_is_a_digit_like_any_other() {
    assert_eq!(
        Answer::to(code("093"), code("039")),
        Answer { eat: 1, bite: 2 }
    );
    assert_eq!(code("039").to_string(), "039");
}

#[test]
fn three_eat_is_no_win_at_four_digits() {
    let answer = Answer::to(code("0124"), code("0123"));
    assert_eq!(
        (answer, answer.is_hit(length(4))),
        (Answer { eat: 3, bite: 0 }, false)
    );
}

#[test]
fn drawn_secrets_are_valid_and_equally_likely() {
    let (mut chance, mut counts) = (seeded(1), HashMap::new());
    for _ in 0..72_000 {
        *counts
            .entry(Code::random(length(3), &mut chance))
            .or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), 720);
    assert!(counts.keys().all(|secret| secret.digit_set().len() == 3));
    // Chi-squared with 719 degrees of freedom has a standard deviation of 38.
    let chi_squared: f64 = counts
        .values()
        .map(|count: &f64| (count - 100.0).powi(2) / 100.0)
        .sum();
    assert!(chi_squared < 870.0, "{chi_squared}");
}

#[test]
fn a_malformed_call_names_its_fault() {
    assert_eq!(
        Code::parse("111", length(3)),
        Err(CodeError::Repeated(digit(1)))
    );
    assert_eq!(
        Code::parse("1x3", length(3)),
        Err(CodeError::NotADigit('x'))
    );
    assert_eq!(
        Code::parse("12", length(3)),
        Err(CodeError::WrongLength {
            wanted: length(3),
            given: 2
        })
    );
    assert!("01234567890".parse::<Code>().is_err());
}

#[test]
fn attack_items_answer_truly() {
    let answer = |question: Question| question.put_to(code("529")).unwrap();
    assert_eq!(
        answer(Question::HighLow),
        Clue::HighLow("HLH".parse().unwrap())
    );
    assert_eq!(answer(Question::Slash), Clue::Slash(7));
    assert_eq!(
        answer(Question::Target(digit(2))),
        Clue::Target {
            digit: digit(2),
            place: Some(place(2))
        }
    );
    assert_eq!(
        answer(Question::Target(digit(7))),
        Clue::Target {
            digit: digit(7),
            place: None
        }
    );
}

#[test]
fn the_classic_rule_allows_one_use_in_all() {
    let mut solo = table(Rules::solo(length(3)));
    play(
        &mut solo,
        &[(First, Intent::Ask(Question::Slash)), (First, call("012"))],
    );
    assert_eq!(
        solo.act(First, Intent::Ask(Question::HighLow)),
        Err(Refusal::AlreadyUsed(Item::Slash))
    );
    assert_eq!(
        play(&mut solo, &[(First, call("765"))]),
        Step::Over(Outcome::Won(First))
    );
    assert_eq!(solo.record().calls_by(First), 2);
}

#[test]
fn equal_turns_give_the_second_player_a_last_chance() {
    for (last_call, outcome) in [("529", Outcome::Draw), ("012", Outcome::Won(First))] {
        let moves = [
            (First, call("765")),
            (Second, Intent::Ask(Question::Slash)),
            (Second, call(last_call)),
        ];
        assert_eq!(
            play(&mut duel(ItemRule::All, true), &moves),
            Step::Over(outcome)
        );
    }
    assert_eq!(
        play(&mut duel(ItemRule::All, false), &[(First, call("765"))]),
        Step::Over(Outcome::Won(First))
    );
}

#[test]
fn double_shows_a_digit_then_gives_two_calls_with_no_item_between() {
    let mut table = duel(ItemRule::All, true);
    assert_eq!(
        play(&mut table, &[(First, Intent::Double)]),
        Step::ChoosePlace(Second)
    );
    assert_eq!(
        table.act(Second, Intent::Ask(Question::Reveal(place(4)))),
        Err(Refusal::NoSuchPlace)
    );
    assert_eq!(
        play(
            &mut table,
            &[
                (Second, Intent::Ask(Question::Reveal(place(3)))),
                (First, call("012"))
            ]
        ),
        Step::Attack(First)
    );
    assert_eq!(
        table.record().clues_about(First),
        [Clue::Reveal {
            place: place(3),
            digit: digit(9)
        }]
    );
    assert_eq!(
        table.act(First, Intent::Ask(Question::Slash)),
        Err(Refusal::OneItemATurn)
    );
    assert_eq!(
        play(&mut table, &[(First, call("345"))]),
        Step::Defend(First)
    );
}

#[test]
fn a_refused_defence_item_stays_unspent() {
    let mut table = duel(ItemRule::All, true);
    play(&mut table, &[(First, call("012"))]);
    let before = table.clone();
    assert_eq!(
        table.act(
            First,
            Intent::Change {
                place: place(2),
                digit: digit(7)
            }
        ),
        Err(Refusal::NoSuchReplacement)
    );
    assert_eq!(
        table.act(First, Intent::Shuffle(code("528"))),
        Err(Refusal::NotAReordering)
    );
    assert_eq!(table.act(Second, call("012")), Err(Refusal::OutOfTurn));
    assert_eq!(table, before);
    play(
        &mut table,
        &[(
            First,
            Intent::Change {
                place: place(2),
                digit: digit(3),
            },
        )],
    );
    assert_eq!(table.numbers(First), [code("529"), code("539")]);
    assert_eq!(
        table.record().clues_about(First),
        [Clue::Change {
            place: place(2),
            half: Half::Low
        }]
    );
}

#[test]
fn only_a_holder_of_a_defence_item_gets_the_defence_step() {
    let pick = |items: &[Item]| Intent::Pick(items.iter().copied().collect());
    let mut table = duel(ItemRule::Pick, true);
    assert_eq!(
        table.act(First, pick(&[Item::HighLow, Item::Slash])),
        Err(Refusal::HighLowWithSlash)
    );
    assert_eq!(
        table.act(First, pick(&Item::ALL[2..])),
        Err(Refusal::TooManyItems)
    );
    let opening = [
        (First, pick(&[Item::Target])),
        (Second, pick(&[Item::Shuffle])),
        (First, call("012")),
        (Second, call("012")),
    ];
    assert_eq!(play(&mut table, &opening), Step::Defend(Second));
    assert_eq!(
        play(
            &mut table,
            &[
                (Second, Intent::Shuffle(code("765"))),
                (First, call("345")),
                (Second, call("345"))
            ]
        ),
        Step::Attack(First)
    );
}

#[test]
fn an_audit_finds_the_first_untruth() {
    let mut table = duel(ItemRule::All, true);
    play(
        &mut table,
        &[
            (First, call("012")),
            (First, Intent::Shuffle(code("952"))),
            (Second, call("951")),
        ],
    );
    let check = |numbers: &[&str]| {
        audit(
            table.record(),
            First,
            &numbers
                .iter()
                .map(|number| code(number))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(check(&["529", "952"]), Ok(()));
    assert_eq!(check(&["529"]), Err(Falsehood::WrongNumbers));
    assert!(matches!(
        check(&["529", "953"]),
        Err(Falsehood::Untrue {
            clue: Clue::Shuffle,
            ..
        })
    ));
    assert!(matches!(
        check(&["529", "925"]),
        Err(Falsehood::Untrue {
            clue: Clue::Call { .. },
            ..
        })
    ));
}
