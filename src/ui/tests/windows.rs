//! Small windows, and one that is too small.

use std::time::Duration;

use crate::ui::harness::Harness;

#[test]
fn the_menu_offers_everything_in_the_least_window() {
    let mut game = Harness::menu();
    game.resize(60, 14);
    for entry in ["Start here", "Daily", "Study", "Two terminals", "Records"] {
        game.shows(entry);
    }
    game.click("Settings").hides("Opponents talk");
    game.keys("Up").shows("Opponents talk");
    game.keys("?").shows("How to play").keys("Esc Esc 2");
    game.shows("Clock").shows("Start");
}

#[test]
fn keys_do_not_play_unseen() {
    let mut game = Harness::menu();
    game.keys("2 Right Enter").resize(59, 14).shows("now 59x14");
    game.keys("f5 Enter x Right Enter Esc").resize(80, 24);
    game.shows("Move 1").shows("Black to move");
    assert!(game.resize(10, 5).keys("q").has_quit);
}

#[test]
fn a_clock_stops_while_the_window_is_too_small() {
    let mut game = Harness::menu();
    game.keys("2 Right Up Right Enter f5 Enter").wait();
    let before = game.screen();
    game.resize(40, 10).pass(Duration::from_secs(3600));
    assert_eq!(game.resize(80, 24).screen(), before);
    assert_ne!(game.pass(Duration::from_secs(5)).screen(), before);
}

#[test]
fn a_screen_that_does_not_fit_leads_back() {
    let mut game = Harness::menu();
    game.resize(60, 14).keys("8").shows("Needs 80x22");
    game.click("Esc back").shows("Settings");
}
