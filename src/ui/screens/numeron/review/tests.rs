use insta::assert_snapshot;

use super::Review;
use crate::game_core::numeron::{ItemRule, Length};
use crate::game_core::seat::Seat;
use crate::notation::numeron::parse_clue;
use crate::store::settings::{Language, Settings};
use crate::ui::framework::Screen;
use crate::ui::harness::Harness;

const DUEL: &str = "123=1-2 shuffle target:1=1 change:1=L 423=1-2 reveal:1=4 432=3-0";

fn side(length: Length, clues: &str) -> Vec<crate::game_core::numeron::Clue> {
    let parse = |clue| parse_clue(clue, length).unwrap();
    clues.split_whitespace().map(parse).collect()
}

fn screen(digits: u8, items: ItemRule, clues: &str) -> Option<Box<dyn Screen>> {
    let length = Length::new(digits).unwrap();
    Some(Box::new(Review {
        items,
        ..Review::new(length, side(length, clues))
    }))
}

fn review(digits: u8, items: ItemRule, clues: &str) -> Harness {
    Harness::with(screen(digits, items, clues), Settings::default())
}

#[test]
fn the_review_looks_right() {
    let mut duel = review(3, ItemRule::All, DUEL);
    assert_snapshot!("in_words", duel.keys("Down").screen());
    assert_snapshot!("in_bits", duel.keys("Down v").resize(120, 35).screen());
}

#[test]
fn every_item_explains_its_jump() {
    let mut duel = review(3, ItemRule::All, DUEL);
    duel.keys("Down").shows("After SHUFFLE the same digits");
    duel.shows("from 3 to 6")
        .shows("Left: 123 132 213 231 312 321");
    duel.click("CHANGE").shows("CHANGE put another LOW digit");
    duel.click("DOUBLE").shows("As the price of DOUBLE");
}

#[test]
fn bits_come_only_when_asked_for_and_with_their_meaning() {
    let mut solo = review(2, ItemRule::Classic, "01=0-2");
    solo.shows("SLASH first").hides("bit").hides("%");
    solo.keys("v").shows("One bit halves").shows("95%");
}

#[test]
fn a_game_without_calls_says_so() {
    review(3, ItemRule::All, "").shows("There are no calls to review.");
}

#[test]
fn a_young_reader_can_read_every_row() {
    let mut duel = Harness::for_young_reader(screen(3, ItemRule::All, DUEL));
    for _ in DUEL.split(' ') {
        duel.keys("v").suits_young_readers().hides("%").keys("Down");
    }
}

#[test]
fn the_longest_numbers_fit_the_smallest_window() {
    let clues = "highlow=HLHLHLHLHL";
    let settings = Settings {
        language: Some(Language::Japanese),
        ..Settings::default()
    };
    let mut game = Harness::with(screen(10, ItemRule::All, clues), settings);
    game.shows("14400")
        .shows("お見事")
        .keys("v")
        .shows("3628800");
}

/// Ann takes the first duel with HIGH&LOW's help, and Bob gives up in the second.
fn a_match() -> Box<dyn Screen> {
    use crate::game_core::numeron::{Intent, Question, Rules};
    use crate::session::numeron::Seating;
    use crate::session::{NumeronSession, People, Seed};
    use crate::testing::code;

    let rules = Rules {
        items: ItemRule::All,
        equal_turns: false,
        best_of: Some(crate::game_core::numeron::BestOf::Three),
        ..Rules::duel(Length::DEFAULT)
    };
    let mut people = People::default();
    (people.names.first, people.names.second) = (Some("Ann".into()), Some("Bob".into()));
    let mut game = NumeronSession::new(rules, Seating::Shared, Seed::default()).with_people(people);
    let call = |digits| Intent::Ask(Question::Call(code(digits)));
    let first = [
        Intent::Ask(Question::HighLow),
        call("478"),
        Intent::Skip,
        call("012"),
        Intent::Shuffle(code("564")),
        call("564"),
    ];
    for intents in [&first[..], &[call("789"), Intent::Skip]] {
        if game.record().duel_outcome().is_some() {
            game.begin_next_duel().unwrap();
        }
        game.keep_secret(Seat::First, code("123")).unwrap();
        game.keep_secret(Seat::Second, code("456")).unwrap();
        for &intent in intents {
            game.act(game.record().step().seat().unwrap(), intent)
                .unwrap();
        }
    }
    game.act(Seat::Second, Intent::Resign).unwrap();
    Review::of_game(&game)
}

#[test]
fn a_match_is_shown_as_a_race_duel_by_duel() {
    let mut game = Harness::with(Some(a_match()), Settings::default());
    game.resize(80, 22)
        .shows("Duel 2 of 2")
        .shows("No item swung");
    assert_snapshot!(
        "race",
        game.keys("Left").shows("HIGH&LOW swung it").screen()
    );
    game.click("012")
        .shows("Bob's calls")
        .keys("Esc")
        .shows("Duel 1 of 2");
    let mut game = Harness::for_young_reader(Some(a_match()));
    game.suits_young_readers()
        .keys("Left")
        .suits_young_readers()
        .hides("%");
}
