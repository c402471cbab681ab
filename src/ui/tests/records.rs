//! The records and the daily game.

use jiff::civil::date;

use crate::engine::othello::Level;
use crate::game_core::numeron::{Intent, Question};
use crate::game_core::othello::Color;
use crate::game_core::seat::Seat;
use crate::session::People;
use crate::session::numeron::daily;
use crate::session::othello::{Opening, Seating};
use crate::session::{NumeronSession, OthelloSession, Seed, Session};
use crate::store::games::{Slot, file_text};
use crate::store::settings::{Language, Settings};
use crate::testing::{code, othello_game};
use crate::ui::harness::Harness;
use crate::ui::screens::numeron::daily::Daily;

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
        let mut session = NumeronSession::solo_against(code("230"), Seed::chosen_or_fresh(None));
        for call in std::iter::repeat_n("012", calls - 1).chain(["230"]) {
            session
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
    harness.keys("230 Enter").wait().shows("Day 1 of a streak");
    harness.keys("y").shows("best play");
    assert!(harness.copied.take().is_some());
    harness.keys("Esc Esc").shows("Day 1 of a streak");
    insta::assert_snapshot!("daily_result", harness.screen());
    harness.click("Copy the result");
    let result = "biteflip Daily Numer0n #359 (2026-12-25)\nNumer0n in 2 Calls · best play: 3\n🟨🟨⬛\n🟩🟩🟩\nDay 1 of a streak";
    assert_eq!(harness.copied.as_deref(), Some(result));
    assert_eq!(harness.store().games().count(), 1);
}

#[test]
fn a_past_day_is_played_once_and_outside_the_streak() {
    let mut harness = daily_screen();
    harness
        .keys("Enter 230 Enter")
        .wait()
        .keys("Esc PageDown")
        .shows("#359");
    harness
        .click("Day before")
        .shows("#358 · 2026-12-24")
        .shows("does not count");
    let secret = daily::game(date(2026, 12, 24))
        .secret(Seat::Second)
        .unwrap();
    harness
        .keys(&format!("Enter {secret} Enter"))
        .wait()
        .hides("streak");
    harness
        .keys("Esc")
        .shows("#358")
        .shows("Days solved: 1")
        .keys("Enter");
    assert!(
        harness
            .copied
            .as_ref()
            .is_some_and(|it| it.ends_with("🟩🟩🟩"))
    );
    harness
        .keys("Esc PageDown")
        .shows("#359")
        .shows("Day 1 of a streak");
    harness
        .keys(&"PageUp ".repeat(360))
        .shows("#1 · 2026-01-01");
}

#[test]
fn the_records_turn_their_pages_by_key_and_by_mouse() {
    let mut harness = menu_after_solo_games(&[1, 4, 5, 5, 5, 6, 6, 8], Language::English);
    insta::assert_snapshot!("records_solo", harness.click("Records").screen());
    insta::assert_snapshot!("records_cpu", harness.keys("Right").screen());
    harness
        .click("Solo")
        .shows("3.60")
        .keys("Tab")
        .shows("No finished games");
    harness.click("On your own").shows("5.00");
}

#[test]
fn the_records_fit_in_japanese_and_with_a_very_long_game() {
    let mut harness = menu_after_solo_games(&[3, 200], Language::Japanese);
    harness
        .click("保存した対局")
        .keys("Esc Right Enter")
        .shows("101.50")
        .shows("161-200");
    harness
        .resize(200, 60)
        .shows("191-209")
        .keys("Left")
        .shows("次は: レッスン");
}

fn save_won_by_black(
    harness: &Harness,
    seating: Seating,
    shape: impl Fn(OthelloSession) -> OthelloSession,
) {
    let game = OthelloSession::from_game(
        othello_game("e6f4e3f6g5d6e7f5c5"),
        seating,
        Seed::chosen_or_fresh(None),
    );
    let session = Session::Othello(shape(game.with_opening(Opening::Standard)));
    harness
        .store()
        .save_game(&Slot::default(), &session)
        .unwrap();
}

#[test]
fn strength_and_two_players_get_a_page_with_their_first_game() {
    let mut harness = Harness::menu();
    harness
        .click("Records")
        .hides("Strength")
        .hides("Two players")
        .keys("Esc");
    for (strength, person) in [
        (2.0, Color::Black),
        (3.0, Color::Black),
        (4.0, Color::White),
    ] {
        let seating = Seating::Cpu {
            level: Level::DEFAULT,
            person,
        };
        save_won_by_black(&harness, seating, |game| {
            game.with_skill(strength.try_into().ok())
        });
    }
    let mut people = People::default();
    (people.players.first, people.names.second) = (Some(Default::default()), Some("Goro".into()));
    let handicap = Opening::Handicap {
        color: Color::Black,
        corners: 2,
    };
    save_won_by_black(&harness, Seating::Shared, |game| {
        game.with_opening(handicap).with_people(people.clone())
    });
    insta::assert_snapshot!("records_pace", harness.click("Records").screen());
    harness
        .click("Two players")
        .shows("1 won, 0 lost")
        .shows("1 corner for you");
    insta::assert_snapshot!("records_rivals", harness.screen());
}

#[test]
fn a_folder_that_cannot_be_read_is_not_shown_as_empty() {
    let mut harness = Harness::menu();
    let home = harness.folder.ancestors().nth(20).unwrap();
    std::fs::create_dir_all(home.join("players/0")).unwrap();
    std::fs::write(home.join("players/0/games"), "").unwrap();
    for screen in ["Records", "Saved games"] {
        harness
            .click(screen)
            .shows("Cannot read")
            .hides("games yet")
            .keys("Esc");
    }
}

#[test]
fn saved_games_are_read_only_as_the_cursor_nears_them() {
    let mut harness = Harness::menu();
    let games = harness
        .folder
        .ancestors()
        .nth(20)
        .unwrap()
        .join("players/0/games");
    std::fs::create_dir_all(&games).unwrap();
    let text = file_text(
        &Session::Numeron(daily::game(date(2026, 12, 25))),
        jiff::Timestamp::now(),
    );
    std::fs::write(games.join("0000.json"), &text).unwrap();
    for number in 1..700 {
        std::fs::write(games.join(format!("{number:04}.json")), &text).unwrap();
    }
    harness.click("Saved games").shows("700");
    std::fs::write(games.join("0000.json"), "{oops").unwrap();
    harness
        .keys("End")
        .shows("0000.json is damaged")
        .keys("Home")
        .hides("0000.json");
}

#[test]
fn reviewing_an_unfinished_game_from_the_list_counts_as_help() {
    let mut harness = Harness::menu();
    let seating = Seating::Cpu {
        level: Level::DEFAULT,
        person: Color::Black,
    };
    let game =
        OthelloSession::from_game(othello_game("f5d6"), seating, Seed::chosen_or_fresh(None));
    harness
        .store()
        .save_game(&Slot::default(), &Session::Othello(game))
        .unwrap();
    harness.click("Saved games").holds_jobs = true;
    assert!(matches!(harness.keys("w").saved(), Session::Othello(game) if game.flags().helped));
}
