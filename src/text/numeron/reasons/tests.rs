use super::*;
use crate::engine::numeron::explain::{objection, why_cell};
use crate::game_core::numeron::{Length, Place};
use crate::notation::numeron::parse_clue;
use crate::support::Stop;
use crate::testing::code;

fn read(clues: &str) -> Vec<Clue> {
    let clues = clues.split(' ');
    clues
        .map(|clue| parse_clue(clue, Length::DEFAULT).unwrap())
        .collect()
}

fn why(clues: &str, place: u8, digit: u8) -> Why {
    let (place, digit) = (Place::new(place).unwrap(), Digit::new(digit).unwrap());
    why_cell(
        Length::DEFAULT,
        &read(clues),
        place,
        digit,
        &Stop::default(),
    )
}

#[test]
fn a_cell_gets_only_the_steps_that_it_needs() {
    let why = why("789=0-1 345=0-0 046=0-1", 2, 4);
    assert_eq!(why.clues(), [1]);
    assert_eq!(
        why.say(Language::English),
        "345 got nothing, so 3, 4 and 5 are out."
    );
    assert_eq!(
        why.say(Language::Japanese),
        "345 は EAT も BITE もないので、3・4・5 はハズレです。"
    );
    assert_eq!(
        why.say(Language::Kana),
        "345は EATも BITEも ないから、3・4・5は はずれ だよ。"
    );
}

#[test]
fn answers_read_as_a_person_would_give_them() {
    for (clues, place, digit, answer) in [
        (
            "345=0-0 046=0-1 067=0-1",
            1,
            7,
            "345 got nothing, so 3, 4 and 5 are out. The BITE in 046 is 0 or 6. The BITE in 067 is 0, 6 or 7. Both are true only if 7 is out.",
        ),
        (
            "012=0-1 013=0-2",
            1,
            2,
            "013 has 3 instead of 2 and scores one more than 012, so 3 is in and 2 is out.",
        ),
        (
            "345=0-0 shuffle",
            1,
            4,
            "345 got nothing, so 3, 4 and 5 are out. SHUFFLE keeps the digits, so it still holds that 4 is out.",
        ),
        (
            "target:7=2 change:2=H",
            1,
            7,
            "TARGET showed that 7 is second. CHANGE swapped the second digit for a new one, so now 7 is out.",
        ),
        (
            "reveal:2=5",
            2,
            1,
            "DOUBLE showed that 5 is second. That means 1 is not second.",
        ),
        (
            "012=0-0",
            1,
            7,
            "7 may be first: 734 fits every clue, and so do other numbers.",
        ),
    ] {
        assert_eq!(why(clues, place, digit).say(Language::English), answer);
    }
}

#[test]
fn a_call_is_told_the_clue_that_it_breaks() {
    for (clues, call, broken, answer) in [
        (
            "678=0-0 012=1-0",
            "529",
            1,
            "If the number were 529, 012 would get 0 EAT 1 BITE. But it got 1 EAT 0 BITE.",
        ),
        (
            "slash=6",
            "529",
            0,
            "If the number were 529, SLASH would say 7. But it said 6.",
        ),
        (
            "target:5=none",
            "529",
            0,
            "TARGET showed that 5 is out. So the number cannot be 529.",
        ),
    ] {
        let objection = objection(Length::DEFAULT, &read(clues), code(call)).unwrap();
        assert_eq!(objection.clues(), [broken]);
        assert_eq!(objection.say(Language::English), answer);
    }
}

#[test]
fn a_truth_with_no_short_reason_is_said_to_have_none() {
    let why = Why::Decided {
        fact: Fact::NotAt(Place::FIRST, Digit::ZERO),
        steps: Vec::new(),
    };
    assert!(
        why.say(Language::English)
            .ends_with("0 is not first, but there is no short explanation.")
    );
}
