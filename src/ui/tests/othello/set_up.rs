//! The choices before a game, and what comes of them.

use super::*;

/// The set-up screen, with the cursor on the row that has this label.
fn set_up(label: &str) -> Harness {
    let mut game = Harness::menu();
    game.keys("2");
    for _ in 0..6 {
        if game.screen().contains(&format!("▸ {label}")) {
            return game;
        }
        game.keys("Down");
    }
    panic!("there is no row for {label}:\n{}", game.screen());
}

#[test]
fn the_set_up_offers_the_coach_and_a_clock() {
    let mut game = set_up("Coach");
    game.keys("Right Down Right Right Enter").shows("3:00");
    game.holds_jobs = true;
    assert!(!saved(game.keys("f5 Enter")).flags().helped);
    assert!(game.store().settings().unwrap().coach);
}

#[test]
fn the_opponent_that_keeps_pace_is_gentler_after_a_loss() {
    let mut game = set_up("Opponent");
    game.keys("Left Left").shows("Keeps pace");
    game.keys("Enter").shows("against Monkey · Level 2.0");
    game.keys("x Right Enter n")
        .shows("against Monkey · Level 1.0");
    game.keys("Esc 2 Enter").shows("against Monkey · Level 1.0");
}

#[test]
fn the_handicap_of_two_named_players_follows_their_results() {
    let settings = Settings {
        second_name: "Ken".into(),
        ..Settings::default()
    };
    let mut game = Harness::with(None, settings);
    game.keys("2 Right")
        .shows("Ken")
        .keys("Down Down Right Right")
        .shows("1 corner for Black");
    game.keys("Enter x Right Enter")
        .shows("White wins")
        .shows("gets 2");
    game.keys("Esc 2").shows("2 corners for Black");
    game.keys("Down").shows("0 won, 1 lost");
}

#[test]
fn a_random_opening_comes_from_the_list_that_the_settings_name() {
    let mut game = Harness::menu();
    let list = game.folder.join("list.txt");
    let store = game.store().clone();
    let named = Some(list.clone());
    store
        .change_settings(move |settings| settings.openings = named)
        .unwrap();
    game.keys("2 Down Down Down Right Enter")
        .shows("Cannot read list.txt");
    std::fs::write(list, "f5f4\n").unwrap();
    game.keys("Esc 2 Enter").shows("Move 3").keys("e3 Enter");
    assert_eq!(moves(&game), "f5f4e3");
    assert_eq!(saved(&game).dealt_plies(), 2);
}
