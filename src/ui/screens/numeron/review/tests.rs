use insta::assert_snapshot;

use super::{Review, Side};
use crate::game_core::numeron::{ItemRule, Length};
use crate::game_core::seat::Seat;
use crate::notation::numeron::parse_clue;
use crate::store::settings::{Language, Settings};
use crate::ui::framework::Screen;
use crate::ui::harness::Harness;

const DUEL: &str = "123=1-2 shuffle target:1=1 change:1=L 423=1-2 reveal:1=4 432=3-0";

fn side(length: Length, clues: &str) -> Side {
    let parse = |clue| parse_clue(clue, length).unwrap();
    Side::new(Seat::First, clues.split_whitespace().map(parse).collect())
}

fn screen(digits: u8, items: ItemRule, clues: &str) -> Option<Box<dyn Screen>> {
    let length = Length::new(digits).unwrap();
    Some(Box::new(Review {
        items,
        other: Some(side(length, "")),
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
    duel.shows("from 3 to 6");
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
fn each_side_keeps_its_place() {
    let mut duel = review(3, ItemRule::All, DUEL);
    duel.keys("End Tab").shows("There are no calls to review.");
    duel.keys("Tab").shows("That was the secret");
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
