//! Matches, and the clock of a turn.

use super::*;
use crate::game_core::numeron::{Item, Outcome, TurnTime};

fn a_match(mode: Mode, seconds: u16) -> Harness {
    let setup = Setup {
        mode,
        level: Level::Easy,
        clock: TurnTime::new(seconds),
        ..Setup::offered()
    };
    still(
        setup.start(Seed::chosen_or_fresh(Some(1))),
        Settings::default(),
    )
}

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

#[test]
fn a_match_goes_by_hits_then_by_items_and_resumes_at_any_point() {
    let mut game = a_match(Mode::Two, 0);
    game.keys("529 Enter 768 Enter 768 Enter")
        .shows("the duel is played again");
    game.keys("529 Enter").shows("Player 1 0 - 0 Player 2");
    game.pass(seconds(1))
        .keys("Enter 529 Enter 768 Enter")
        .shows("Player 2's turn");
    game.keys("i Enter 529 Enter").shows("a hit takes the duel");
    game.keys("768 Enter")
        .shows("Duel 2 goes to Player 1")
        .shows("★ ☆");
    assert!(!game.saved().is_finished());

    let mut game = still(game.saved(), Settings::default());
    game.click("Next duel")
        .shows("Items: 5 left")
        .shows("Items: 6 left");
    assert!(
        !saved(&game)
            .record()
            .items_left(Seat::Second)
            .contains(Item::HighLow)
    );
    game.keys("012 Enter 345 Enter 345 Enter 678 Enter")
        .shows("Player 1 wins!")
        .shows("Player 1 2 - 0");
    assert_eq!(
        saved(&game).record().outcome(),
        Some(Outcome::Won(Seat::First))
    );
    assert_eq!(saved(&game).duels().len(), 3);
}

#[test]
fn a_match_counts_once_in_the_records() {
    let mut game = a_match(Mode::Cpu, 0);
    while !game
        .store()
        .latest_game()
        .is_some_and(|game| game.session.is_finished())
    {
        let is_between = game.screen().contains("Next duel");
        game.keys(if is_between { "p" } else { "987 Enter" });
    }
    let today = jiff::civil::Date::ZERO;
    let (records, _) = game.store().records(today, &Default::default()).unwrap();
    assert_eq!(records.assisted.duels.levels[&Level::Easy].lost, 1);
}

#[test]
fn the_score_the_items_the_memo_and_the_histories_are_in_view() {
    let mut game = a_match(Mode::Cpu, 30);
    game.keys("529 Enter 012 Enter Enter");
    assert_snapshot!("a_match", game.screen());
    for (width, height) in [(80, 22), (120, 35), (200, 55)] {
        let screen = game
            .resize(width, height)
            .shows("Memo ─")
            .shows("Your calls")
            .shows("Hopper's calls")
            .screen();
        assert_eq!(
            (
                screen.matches("SHUFFLE").count(),
                screen.matches('☆').count()
            ),
            (2, 4),
            "{screen}"
        );
    }
    assert_snapshot!("a_tiny_match", game.resize(60, 14).screen());
    game.keys("m").shows("3rd ·");
}

#[test]
fn a_turn_that_runs_out_passes_and_its_digits_go_with_it() {
    let mut game = a_match(Mode::Two, 30);
    game.keys("529 Enter")
        .pass(seconds(100))
        .keys("768 Enter")
        .shows("30 s");
    game.keys("76")
        .pass(seconds(29))
        .shows(" 1 s")
        .pass(seconds(1));
    assert_eq!(game.screen().matches("Player 1 ran out of time").count(), 2);
    game.shows("best of 3 · 0-0")
        .shows("Player 2's turn")
        .shows("30 s");
    game.keys("8 Enter").shows("Again!");
    game.keys("529 Enter")
        .pass(seconds(30))
        .shows("Duel 1 goes to Player 2");
}

#[test]
fn the_clock_waits_for_a_key_once_both_players_have_walked_away() {
    let mut game = a_match(Mode::Two, 30);
    game.keys("529 Enter 768 Enter");
    for turns in [4, 8] {
        for _ in 0..10 {
            game.pass(seconds(30));
        }
        game.shows("the clock has stopped");
        assert_eq!(saved(&game).record().events().len(), turns);
        game.keys("Left").pass(seconds(10)).shows("20 s");
    }
}

#[test]
fn at_one_keyboard_the_stage_says_whose_turn_has_come() {
    let mut game = a_match(Mode::Two, 0);
    game.keys("529 Enter 768 Enter 012 Enter Enter");
    assert_eq!(game.screen().matches("Player 2's turn").count(), 2);
}

#[test]
fn a_duel_that_ends_on_time_or_on_a_stray_call_still_offers_the_next() {
    for stray in ["Left Right", "012 Enter"] {
        let mut game = a_match(Mode::Two, 30);
        game.keys("529 Enter 768 Enter 768 Enter")
            .pass(seconds(30))
            .shows("Duel 1 goes to Player 1");
        game.pass(seconds(1)).keys(stray).keys("Enter");
        game.shows("choose a secret number");
    }
}

#[test]
fn leaving_stops_the_clock_and_gives_no_time_back() {
    let mut game = a_match(Mode::Cpu, 30);
    game.keys("529 Enter")
        .pass(seconds(12))
        .keys("Esc")
        .pass(seconds(100));
    still(game.saved(), Settings::default()).shows("18 s");
}

#[test]
fn the_answer_is_large_under_a_clock_too() {
    let mut game = a_match(Mode::Cpu, 30);
    game.keys("529 Enter 012 Enter").shows("█  EAT ");
}

#[test]
fn enter_with_no_place_chosen_asks_for_one() {
    let mut game = a_match(Mode::Two, 0);
    game.keys("529 Enter 768 Enter i Left Left Left Enter");
    game.keys("Enter")
        .shows("Choose the card that they must show.");
}
