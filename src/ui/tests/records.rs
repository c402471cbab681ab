//! The records and the daily game.

use jiff::civil::date;

use crate::game_core::numeron::{Intent, Question};
use crate::game_core::seat::Seat;
use crate::session::{Session, daily};
use crate::store::games::Slot;
use crate::store::settings::{Language, Settings};
use crate::testing::code;
use crate::ui::harness::Harness;
use crate::ui::screens::daily::Daily;

/// The secret of this day is 230.
fn daily_screen() -> Harness {
    Harness::with(
        Some(Box::new(Daily::new(|| date(2026, 12, 25)))),
        Settings::default(),
    )
}

fn menu_after_solo_games(calls: &[usize], language: Language) -> Harness {
    let harness = Harness::with(
        None,
        Settings {
            language: Some(language),
            ..Settings::default()
        },
    );
    for &calls in calls {
        let mut session = daily::game(date(2026, 12, 25));
        session.daily = None;
        for call in std::iter::repeat_n("012", calls - 1).chain(["230"]) {
            session
                .table
                .act(Seat::First, Intent::Ask(Question::Call(code(call))))
                .unwrap();
        }
        harness
            .store()
            .save_game(&Slot::default(), &Session::Numeron(session))
            .unwrap();
    }
    harness
}

#[test]
fn the_daily_is_resumed_and_then_shown_but_never_dealt_again() {
    let mut harness = daily_screen();
    insta::assert_snapshot!("daily", harness.screen());
    harness
        .keys("Enter 012 Enter Esc")
        .click("Continue")
        .shows("0 EAT 2 BITE");
    harness.keys("230 Enter y").shows("BB-");
    assert!(harness.copied.take().is_some());
    harness.keys("Esc Esc").shows("Days in a row: 1");
    insta::assert_snapshot!("daily_result", harness.screen());
    harness.click("Copy the result").shows("Copied");
    let result = "biteflip Daily Numer0n 2026-12-25\nNumer0n in 2 Calls\nBB-\nEEE";
    assert_eq!(harness.copied.as_deref(), Some(result));
    assert_eq!(harness.store().games().count(), 1);
}

#[test]
fn the_records_turn_their_pages_by_key_and_by_mouse() {
    let mut harness = menu_after_solo_games(&[1, 4, 5, 5, 5, 6, 6, 8], Language::English);
    insta::assert_snapshot!("records_solo", harness.click("Records").screen());
    insta::assert_snapshot!("records_cpu", harness.keys("Right").screen());
    harness
        .click("Solo Numer0n")
        .shows("4.97")
        .keys("Tab")
        .shows("No finished games");
    harness.click("On your own").shows("5.00");
}

#[test]
fn the_records_fit_in_japanese_and_with_a_very_long_game() {
    let mut harness = menu_after_solo_games(&[3, 200], Language::Japanese);
    harness.click("記録").shows("101.50").shows("1-17");
    harness
        .resize(200, 60)
        .shows("188-204")
        .keys("Left")
        .shows("次のおすすめ: レベル2");
}
