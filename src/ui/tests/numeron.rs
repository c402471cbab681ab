//! Playing Numer0n.

use crossterm::event::MouseEventKind;
use insta::assert_snapshot;

use crate::game_core::numeron::{Code, Intent, ItemRule, Length, Question, Rules, Table};
use crate::game_core::seat::Seat;
use crate::session::numeron::{Mode, Seating, Setup};
use crate::session::{NumeronSession, Seed, Session};
use crate::store::games::Slot;
use crate::store::settings::{Language, Settings};
use crate::testing::code;
use crate::ui::harness::Harness;
use crate::ui::{Input, screens};

fn solo_session(secret: &str) -> NumeronSession {
    let rules = Rules::solo(code(secret).length());
    let mut session = NumeronSession::new(rules, Seating::Solo, Seed::chosen_or_fresh(Some(1)));
    session.table = Table::new(rules);
    session
        .table
        .keep_secret(Seat::Second, code(secret))
        .unwrap();
    session
}

fn solo(secret: &str) -> Harness {
    Harness::playing(Session::Numeron(solo_session(secret)))
}

fn start(mode: Mode, digits: u8, duel_items: ItemRule) -> Harness {
    let setup = Setup {
        mode,
        digits: Length::new(digits).unwrap(),
        duel_items,
        ..Setup::default()
    };
    Harness::playing(setup.start(Seed::chosen_or_fresh(Some(1))))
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
        let screen = screens::play(Session::Numeron(solo_session("529")), Slot::default());
        let mut game = Harness::with(
            Some(screen),
            Settings {
                language: Some(language),
                ..Settings::default()
            },
        );
        assert_snapshot!(
            format!("solo_{suffix}"),
            game.keys("012 Enter i Enter 345 Enter 7").screen()
        );
        assert_snapshot!(
            format!("solo_won_{suffix}"),
            game.keys("Backspace 529 Enter").screen()
        );
        assert_snapshot!(format!("numeron_review_{suffix}"), game.keys("w").screen());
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
        ("", "you typed 0"),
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
        .shows("Place 2");
}

#[test]
fn a_pointless_item_says_so() {
    solo("7")
        .shows("no use at this length")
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
            .table
            .act(
                Seat::First,
                Intent::Ask(Question::Call(Code::random(session.length(), &mut chance))),
            )
            .unwrap();
    }
    let mut game = Harness::playing(Session::Numeron(session));
    game.shows("200  ")
        .keys("Home")
        .shows("▸  1  ")
        .keys("PageDown Down")
        .shows("▸ 15  ");
    game.mouse(MouseEventKind::ScrollUp, game.find("▸ 14"))
        .shows("▸ 13  ")
        .keys("End Up")
        .shows("▸199  ")
        .shows("It left 1 candidate.");
}

#[test]
fn the_memo_is_marked_by_key_or_click_and_saved() {
    let mut game = solo("529");
    game.keys("m Down 7 Left Enter Enter").click("·");
    assert_eq!(
        Vec::<String>::from(saved(&game).memos.first),
        ["..........", "......ox..", ".........x"]
    );
}

#[test]
fn aids_deduce_warn_and_mark_the_game_as_helped() {
    let mut game = solo("529");
    assert!(
        !saved(game.keys("013 Enter").hides("candidates"))
            .marks
            .helped
    );
    game.keys("v")
        .shows("210 candidates")
        .keys("014")
        .shows("014 cannot be the secret")
        .keys("Esc l")
        .shows("245  246");
    assert!(saved(game.keys("Esc t").shows("Hint: ")).marks.helped);
}

#[test]
fn a_hint_that_cannot_be_the_secret_is_called_a_probe() {
    start(Mode::Assist, 3, ItemRule::All)
        .keys("01220 Enter")
        .shows("a probe");
}

#[test]
fn a_shared_keyboard_shows_a_secret_only_for_a_peek() {
    let mut game = start(Mode::Two, 3, ItemRule::All);
    let cards = "│ 5 │ │ 2 │ │ 9 │";
    game.keys("551 Enter").shows("Again!").hides("5 appears");
    game.keys("529")
        .shows("***")
        .hides("529")
        .hides(cards)
        .keys("Enter 768 Enter")
        .hides(cards);
    game.keys("p")
        .shows(cards)
        .hides("│ 7 │")
        .keys("0")
        .hides(cards);
    game.keys("13 Enter")
        .click("CHANGE")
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
    game.keys("529 Enter 768 Enter 013 Enter Enter 456 Enter")
        .hides("1~")
        .click("SHUFFLE")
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
    game.shows("Normal wins!")
        .click("Rematch")
        .keys("r")
        .wait()
        .shows("Normal called");
}

#[test]
fn the_assistant_names_a_contradiction_and_lets_it_be_corrected() {
    let mut game = start(Mode::Assist, 3, ItemRule::All);
    game.keys("012 Enter 00 Enter 345=0-0 Enter")
        .send(Input::Paste("678 0 1".into()))
        .keys("Enter")
        .shows("contradict")
        .shows("entry 3");
    game.keys("Up Enter")
        .shows("Correcting entry 3")
        .keys("67802 Enter")
        .hides("contradict")
        .shows("9 candidates");
    game.click("HIGH&LOW")
        .keys("hlh Enter")
        .shows("entry 4")
        .keys("Up Delete")
        .shows("9 candidates");
}
