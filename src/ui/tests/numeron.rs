//! Playing Numer0n.

mod aids;
mod matches;
mod show;

use std::time::Duration;

use crossterm::event::MouseEventKind;
use insta::assert_snapshot;

use crate::engine::numeron::Level;
use crate::game_core::numeron::{Code, Intent, ItemRule, Length, Place, Question};
use crate::game_core::seat::Seat;
use crate::session::numeron::{Mode, Setup};
use crate::session::{NumeronSession, Seed, Session};
use crate::store::games::Slot;
use crate::store::settings::{Language, Settings, ThemeName};
use crate::testing::code;
use crate::ui::framework::fallback::ColorDepth;
use crate::ui::framework::theme::Theme;
use crate::ui::harness::Harness;
use crate::ui::{Input, screens};

fn solo_session(secret: &str) -> NumeronSession {
    NumeronSession::solo_against(code(secret), Seed::chosen_or_fresh(Some(1)))
}

/// Without animation, so that each key's result is on the screen at once.
fn still(session: Session, settings: Settings) -> Harness {
    let settings = Settings {
        animation: false,
        ..settings
    };
    Harness::with(Some(screens::play(session, Slot::default())), settings)
}

/// A duel with every item against Easy, in which the person keeps 529 and these have been played.
fn duel_after(moves: &[(Seat, Intent)]) -> Session {
    let Session::Numeron(mut session) = setup(Mode::Cpu, 3, ItemRule::All) else {
        panic!("not Numer0n")
    };
    session.keep_secret(Seat::First, code("529")).unwrap();
    for &(seat, intent) in moves {
        session.act(seat, intent).unwrap();
    }
    Session::Numeron(session)
}

fn call(digits: &str) -> Intent {
    Intent::Ask(Question::Call(code(digits)))
}

fn solo(secret: &str) -> Harness {
    still(Session::Numeron(solo_session(secret)), Settings::default())
}

fn setup(mode: Mode, digits: u8, duel_items: ItemRule) -> Session {
    let setup = Setup {
        mode,
        digits: Length::new(digits).unwrap(),
        duel_items,
        level: Level::Easy,
        ..Setup::default()
    };
    setup.start(Seed::chosen_or_fresh(Some(1)))
}

fn start(mode: Mode, digits: u8, duel_items: ItemRule) -> Harness {
    still(setup(mode, digits, duel_items), Settings::default())
}

fn saved(game: &Harness) -> NumeronSession {
    let Session::Numeron(session) = game.saved() else {
        panic!("not Numer0n")
    };
    session
}

#[test]
fn the_screens_look_right() {
    for (language, suffix) in [(Language::English, "en"), (Language::Japanese, "ja")] {
        let settings = Settings {
            language: Some(language),
            ..Settings::default()
        };
        let mut game = still(Session::Numeron(solo_session("529")), settings);
        assert_snapshot!(
            format!("solo_{suffix}"),
            game.keys("012 Enter i Enter 345 Enter 7").screen()
        );
        assert_snapshot!(
            format!("solo_won_{suffix}"),
            game.keys("Backspace 529 Enter").screen()
        );
    }
    let mut duel = start(Mode::Two, 3, ItemRule::Pick);
    assert_snapshot!("loadout", duel.keys("529 Enter 765 Enter").screen());
    assert_snapshot!(
        "duel",
        duel.keys("Enter Enter 012 Enter Enter 345 Enter Down Enter 567 Enter v")
            .screen()
    );
    assert_snapshot!(
        "duel_of_ten_digits",
        start(Mode::Two, 10, ItemRule::All)
            .keys("0123456789 Enter 9876543210 Enter 1234567890 Enter")
            .screen()
    );
    assert_snapshot!(
        "assistant",
        start(Mode::Assist, 3, ItemRule::All)
            .keys("01200 Enter 34510 Enter")
            .screen()
    );
}

#[test]
fn a_malformed_call_costs_nothing() {
    let mut game = solo("529");
    for (call, reason) in [
        ("111", "1 appears twice"),
        ("12", "you typed 2"),
        ("1234", "you typed 4"),
        ("1a2", "\"a\" is not a digit"),
        ("", "Type the digits"),
    ] {
        game.keys(call)
            .keys("Enter")
            .shows("Again!")
            .shows(reason)
            .shows("turn 1");
    }
    game.keys("５２９ Enter")
        .shows("3 EAT")
        .shows("ONE CALL")
        .wait();
}

#[test]
fn a_picked_digit_that_does_not_fit_is_refused_and_the_others_stay() {
    let mut game = solo("529");
    game.keys("Enter").shows("Again!").shows("arrows and Enter");
    game.keys("Down Right Enter Enter").shows("1 appears twice");
    game.keys("Right Enter Right Enter Enter")
        .shows("123: 1 EAT 0 BITE");
    game.keys("123").shows("called 123 before");
}

#[test]
fn a_second_item_is_already_used() {
    let mut game = solo("529");
    game.click("TARGET")
        .keys("Esc")
        .click("TARGET")
        .keys("2 Enter")
        .shows("Place 2");
    game.click("SLASH")
        .shows("Already used.")
        .keys("012 Enter 529 Enter")
        .shows("Numer0n in 2 Calls")
        .shows("TARGET 2→2nd");
}

#[test]
fn a_pointless_item_says_so() {
    solo("7")
        .shows("no use here")
        .click("SLASH")
        .shows("SLASH would do nothing");
}

#[test]
fn giving_up_shows_the_secret() {
    solo("039")
        .hides("039")
        .keys("x Right Enter")
        .shows("The secret was 039");
}

#[test]
fn a_long_history_scrolls() {
    let mut session = solo_session("0123456789");
    let mut chance = crate::game_core::chance::seeded(3);
    for _ in 0..200 {
        session
            .act(
                Seat::First,
                Intent::Ask(Question::Call(Code::random(session.length(), &mut chance))),
            )
            .unwrap();
    }
    let mut game = Harness::playing(Session::Numeron(session));
    game.shows("200 ")
        .keys("Home")
        .shows("▸  1 ")
        .keys("PageDown Down")
        .shows("▸ 13 ");
    game.mouse(MouseEventKind::ScrollUp, game.find("▸ 13 "))
        .shows("▸ 12 ")
        .keys("End Up")
        .shows("▸199 ")
        .hides("It left")
        .keys("v Up")
        .shows("It left 1 candidate.")
        .shows("6852014793: 1 in the right place, 9 elsewhere.");
}

#[test]
fn a_shared_keyboard_shows_a_secret_only_for_a_peek() {
    let mut game = start(Mode::Two, 3, ItemRule::All);
    let cards = "5   2   9";
    game.keys("551 Enter").shows("Again!").hides("5 appears");
    game.keys("529")
        .hides("529")
        .hides(cards)
        .keys("Enter 768 Enter")
        .hides(cards);
    game.keys("p")
        .shows(cards)
        .hides("7   6   8")
        .keys("0")
        .hides(cards);
    game.keys("13 Enter")
        .click("  CHANGE ")
        .keys("2")
        .hides("can become")
        .keys("4")
        .hides("24")
        .keys("Enter")
        .shows("place 2, LOW");
    assert_eq!(saved(&game).secret(Seat::First), Some(code("549")));
}

#[test]
fn calls_before_a_defence_item_are_marked_as_outdated() {
    let mut game = start(Mode::Two, 3, ItemRule::All);
    game.keys("529 Enter 768 Enter 017 Enter Enter 456 Enter")
        .hides("1~")
        .click("SHUFFLE  ")
        .keys("867 Enter")
        .shows("1~");
}

#[test]
fn a_duel_with_the_cpu_comes_to_an_end() {
    let mut game = start(Mode::Cpu, 3, ItemRule::None);
    game.keys("r");
    for _ in 0..30 {
        if saved(&game).record().outcome().is_none() {
            game.keys("987 Enter").wait();
        }
    }
    game.shows("Hopper wins!")
        .click("Rematch")
        .keys("r")
        .wait()
        .shows("Hopper called");
}

#[test]
fn the_letters_of_other_steps_are_ignored() {
    solo("529")
        .keys("w 01 p 2 Enter")
        .shows("012: 0 EAT 1 BITE");
    let mut game = start(Mode::Cpu, 3, ItemRule::None);
    assert_eq!(
        saved(game.keys("p x 529 Enter")).secret(Seat::First),
        Some(code("529"))
    );
}

#[test]
fn escape_after_a_peek_only_hides_the_number() {
    let mut game = start(Mode::Two, 3, ItemRule::None);
    game.keys("529 Enter 768 Enter p").shows("5   2   9");
    game.keys("Esc").hides("5   2   9").shows("Player 1's turn");
}

#[test]
fn arrows_and_enter_alone_play_a_whole_game_with_items() {
    let mut game = start(Mode::Two, 2, ItemRule::All);
    let twelve = "Down Right Enter Right Enter Enter";
    game.keys(twelve)
        .keys("Down Left Left Enter Right Enter Enter");
    // The memo: 0 is ruled out, and Up leaves it.
    game.keys("Left Left Enter Enter Up");
    game.keys("Left Enter Right Right Enter Down Left Left Enter Enter")
        .shows("3 → Place 1");
    game.keys(twelve)
        .keys("Down Enter Down Right Right Enter Left Enter Enter")
        .shows("Player 1 used SHUFFLE");
    game.keys("Left Enter Down Down Down Enter Down Enter Enter")
        .shows("Place 1 is 3");
    game.keys(twelve).shows("12: 0 EAT 2 BITE");
    game.keys("Down Right Right Enter Left Enter Enter")
        .shows("Player 2 wins!");
    assert_eq!(
        saved(&game)
            .memos()
            .first
            .ruled_out(code("12").length())
            .len(),
        1
    );
}

#[test]
fn calls_typed_ahead_of_the_cpu_and_its_show_are_all_played() {
    let mut game = Harness::playing(duel_after(&[]));
    game.holds_jobs = true;
    game.keys("012 Enter 345 Enter 678 Enter");
    assert_eq!(saved(&game).record().calls_by(Seat::First), 1);
    game.holds_jobs = false;
    game.settle().wait().shows("678: ");
    assert_eq!(saved(&game).record().calls_by(Seat::First), 3);
}

#[test]
fn a_call_begun_before_their_double_is_kept() {
    let moves = [
        (Seat::First, call("012")),
        (Seat::First, Intent::Skip),
        (Seat::Second, Intent::Double),
    ];
    let mut game = still(duel_after(&moves), Settings::default());
    game.keys("345 Enter").shows("Your call is kept");
    game.keys("2 Enter").shows("DOUBLE: Place 2 is");
    game.keys("Enter").shows("345: ");
}

#[test]
fn one_call_too_many_does_not_leave_the_ending() {
    let mut game = solo("529");
    game.keys("529 Enter 012 Enter").shows("ONE CALL");
    game.pass(Duration::from_secs(1))
        .keys("012 Enter")
        .shows("ONE CALL");
    game.keys("Enter").hides("ONE CALL").shows("turn 1");
}

#[test]
fn change_offers_its_legal_digits_and_keeps_its_place_after_a_refusal() {
    let mut game = still(
        duel_after(&[(Seat::First, call("123"))]),
        Settings::default(),
    );
    game.click("  CHANGE ")
        .keys("17 9 Enter")
        .shows("unused digit");
    game.keys("Down Enter Enter");
    assert_eq!(saved(&game).secret(Seat::First), Some(code("629")));
}

#[test]
fn the_second_enter_of_a_turn_does_not_skip_the_ending() {
    solo("529").keys("529 Enter Enter").shows("ONE CALL");
}

#[test]
fn digits_at_one_persons_defence_step_never_become_the_others_call() {
    let mut game = start(Mode::Two, 3, ItemRule::All);
    game.keys("529 Enter 768 Enter 012 Enter 321 Enter")
        .shows("No call is due")
        .keys("Enter")
        .shows("Player 2's turn");
    assert_eq!(saved(game.keys("Enter")).record().calls_by(Seat::Second), 0);
}

#[test]
fn an_earlier_call_is_recalled_and_edited() {
    let mut game = solo("0123456789");
    game.keys("9876543210 Enter End").shows("Enter edits it");
    // A digit that is in the call changes places with the one under the cursor.
    game.keys("Enter 0 Right Up Up Enter").shows("0896543217: ");
    let mut game = solo("529");
    game.keys("012 Enter")
        .click("0 1 2  ○")
        .click("0 1 2  ○")
        .keys("Left Down Down Down Enter")
        .shows("019: 1 EAT");
}

#[test]
fn the_items_open_on_one_that_can_be_used_and_only_the_used_one_is_called_so() {
    let mut game = still(
        duel_after(&[(Seat::First, Intent::Ask(Question::HighLow))]),
        Settings::default(),
    );
    game.keys("123 Enter Enter")
        .wait()
        .keys("i")
        .shows("SLASH tells");
    assert_eq!(
        solo("529").click("SLASH").screen().matches("used").count(),
        1
    );
}

#[test]
fn a_rematch_keeps_the_items_that_were_picked() {
    let mut game = start(Mode::Cpu, 3, ItemRule::Pick);
    game.keys("529 Enter 3 4 Enter");
    for mut game in [still(game.saved(), Settings::default()), game] {
        game.keys("x Right Enter n 529 Enter")
            .shows("[x] DOUBLE")
            .shows("[ ] TARGET");
    }
}
