//! The menu, the set-up screens, saved games, settings and what all screens share.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use insta::assert_snapshot;

use crate::store::settings::{Language, Settings, ThemeName};
use crate::ui::Input;
use crate::ui::harness::Harness;

#[test]
fn the_shell_looks_right() {
    for (mut game, suffix) in Harness::menus() {
        assert_snapshot!(format!("menu_{suffix}"), game.screen());
        assert_snapshot!(
            format!("numeron_setup_{suffix}"),
            game.keys("1 Right").screen()
        );
        assert_snapshot!(
            format!("othello_setup_{suffix}"),
            game.keys("Esc 2 Down").screen()
        );
        assert_snapshot!(format!("help_{suffix}"), game.keys("Enter ?").screen());
        assert_snapshot!(
            format!("settings_{suffix}"),
            game.keys("Esc Esc Up Left Enter").screen()
        );
    }
}

#[test]
fn either_game_starts_within_three_keys_even_under_continue() {
    let mut game = Harness::menu();
    game.keys("Right Enter Enter")
        .shows("Black to move")
        .keys("f5 Enter Esc")
        .shows("▸ Continue: Othello");
    game.keys("Left Enter Enter").shows("Numer0n · solo");
    game.keys("Esc Right Enter Enter").shows("Move 1");
}

#[test]
fn the_arrows_reach_every_entry_of_the_menu() {
    let mut game = Harness::menu();
    game.keys("Right Down Down Down").shows("▸ 8  Study");
    game.keys("Left").shows("▸ 7  Daily");
    game.keys("Down").shows("another computer");
    game.keys("Left").shows("Language, colours");
    game.keys("Down").shows("▸ Start here");
}

#[test]
fn continue_resumes_the_latest_unfinished_game() {
    let mut game = Harness::menu();
    game.hides("Continue").keys("1 Enter Esc").hides("Continue");
    game.keys("2 Right Enter f5 Enter Esc 1 Enter x Right Enter")
        .wait()
        .shows("You gave up");
    game.keys("Esc Enter").shows("played f5");
    assert_eq!(game.store().games().count(), 2);
}

#[test]
fn a_click_on_a_face_chooses_that_opponent() {
    let mut game = Harness::menu();
    game.keys("2")
        .shows("Kitten")
        .click_at((54, 5))
        .shows("Panda");
}

#[test]
fn the_shell_suits_young_readers() {
    let [_, (mut game, _)] = Harness::menus();
    assert!(
        game.click("ひらがな")
            .store()
            .settings()
            .unwrap()
            .young_reader
    );
    for _ in 0..14 {
        game.suits_young_readers().keys("Tab");
    }
    game.keys("?").suits_young_readers().keys("Esc");
    for screen in ["1", "2", "Tab BackTab Up Left Enter"] {
        game.keys(screen);
        for _ in 0..4 {
            for _ in 0..8 {
                game.keys("Down").suits_young_readers();
            }
            game.keys("?").suits_young_readers().keys("Esc");
            game.keys(if screen.len() == 1 { "Right" } else { "" });
        }
        game.keys("Esc");
    }
    game.resize(50, 20).shows("50x20").suits_young_readers();
}

#[test]
fn help_lies_over_a_question_and_each_closes_in_turn() {
    let mut game = Harness::menu();
    game.keys("2 Right Enter f5 Enter x ?").shows("How to play");
    game.keys("Esc")
        .hides("How to play")
        .shows("Give up this game?");
    game.keys("Esc").hides("Give up").shows("White to move");
}

#[test]
fn the_set_up_screen_remembers() {
    let mut game = Harness::menu();
    game.keys("1 Down Right Right Enter")
        .shows("5 digits")
        .keys("Esc 1 Enter")
        .shows("5 digits");
    assert_eq!(
        game.store()
            .read::<crate::store::choices::Choices>()
            .unwrap()
            .numeron
            .digits
            .get(),
        5
    );
}

#[test]
fn a_saved_game_is_deleted_only_after_a_yes() {
    let mut game = Harness::menu();
    game.keys("2 Right Enter f5 Enter Esc")
        .click("Saved games")
        .shows("two players")
        .shows("unfinished");
    let dateless: String = game
        .screen()
        .lines()
        .map(|line| line.replace(|letter: char| letter.is_ascii_digit(), "0") + "\n")
        .collect();
    assert_snapshot!("saved_games", dateless);
    game.keys("Delete Enter")
        .shows("two players")
        .keys("Delete")
        .click("Yes")
        .shows("No games yet");
    assert_eq!(game.store().games().count(), 0);
}

#[test]
fn a_setting_applies_at_once_and_is_saved() {
    let mut game = Harness::menu();
    game.click("Settings").keys("Left").shows("設定");
    game.keys("Down Enter").shows("せってい");
    let saved = game.store().settings().unwrap();
    assert_eq!(
        (saved.language, saved.young_reader),
        (Some(Language::Japanese), true)
    );
}

#[test]
fn a_tiny_window_gets_a_notice_and_recovers() {
    let mut game = Harness::menu();
    game.keys("2 Enter")
        .resize(0, 0)
        .resize(1, 1)
        .resize(50, 20)
        .shows("now 50x20");
    game.resize(80, 24).shows("Black to move");
}

#[test]
fn esc_a_paste_and_keys_with_alt_never_quit() {
    let mut game = Harness::menu();
    game.keys("1 Enter")
        .send(Input::Paste("q".into()))
        .keys("Esc Esc Esc Esc");
    game.send(Input::Key(KeyEvent::new(
        KeyCode::Char('q'),
        KeyModifiers::ALT,
    )));
    assert!(!game.has_quit);
    assert!(game.keys("q").has_quit);
}

#[test]
fn a_notice_lasts_until_the_next_key() {
    let mut game = Harness::menu();
    let detail = |game: &Harness| game.screen().lines().nth(22).unwrap().to_owned();
    let usual = detail(game.keys("2 Right Enter a1"));
    let refusal = detail(game.keys("Enter"));
    assert_ne!(refusal, usual);
    assert_eq!(detail(game.send(Input::Tick)), refusal);
    assert_eq!(detail(game.keys("Right")), usual);
}

#[test]
fn a_key_in_the_help_is_a_button() {
    Harness::menu()
        .keys("2 Right Enter f5 Enter ?")
        .click("Take a move back")
        .hides("Take a move back")
        .shows("Black to move");
}

#[test]
fn ascii_mode_draws_nothing_else() {
    for (width, height, theme) in [(80, 24, ThemeName::Mono), (200, 60, ThemeName::Default)] {
        let mut game = Harness::with(
            None,
            Settings {
                ascii: true,
                theme,
                ..Settings::default()
            },
        );
        for keys in [
            "",
            "2",
            "Right Enter f5 Enter d6",
            "?",
            "Esc Esc 1 Enter 012 Enter i Down Down Enter 5 Enter m",
            "x Right Enter w",
        ] {
            let screen = game.resize(width, height).keys(keys).screen();
            assert!(screen.is_ascii(), "{screen}");
        }
    }
}
