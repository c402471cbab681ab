//! The screens of play between two terminals, with no network. `tests/terminal` has real links.

use insta::assert_snapshot;

use crate::game_core::numeron::{self, Length};
use crate::session::Session;
use crate::session::remote::{Message, Rules};
use crate::store::settings::{Language, Settings};
use crate::testing::remote_pair;
use crate::ui::harness::Harness;
use crate::ui::{Input, screens};

fn choice(language: Language) -> Harness {
    let settings = Settings {
        language: Some(language),
        ..Settings::default()
    };
    Harness::with(Some(Box::<screens::remote::Choice>::default()), settings)
}

#[test]
fn hosting_and_joining_look_right() {
    for (language, suffix) in [(Language::English, "en"), (Language::Japanese, "ja")] {
        assert_snapshot!(format!("choice_{suffix}"), choice(language).screen());
        assert_snapshot!(
            format!("hosting_{suffix}"),
            choice(language).keys("1").screen()
        );
        assert_snapshot!(
            format!("joining_{suffix}"),
            choice(language).keys("3").screen()
        );
    }
}

#[test]
fn the_hosts_whole_line_can_be_pasted() {
    let mut game = choice(Language::English);
    game.keys("3 Enter").shows("Type the code");
    game.send(Input::Paste("biteflip join 127.0.0.1:9 1234-5678\n".into()));
    game.shows("127.0.0.1:9")
        .shows("1234-5678")
        .keys("Enter")
        .shows("Connecting");
}

#[test]
fn aids_stay_off_whatever_the_settings_say() {
    let [host, _] = remote_pair(Rules::Numeron(numeron::Rules::duel(Length::DEFAULT)));
    let screen = screens::play(Session::Remote(host.into()), Default::default());
    let mut game = Harness::with(
        Some(screen),
        Settings {
            deduction: true,
            ..Settings::default()
        },
    );
    game.keys("529 Enter")
        .shows("Waiting for Guest")
        .keys("t v");
    game.shows("switched hints and aids off").keys("Up");
    game.hides("candidates").hides("hint").hides("Hint");
}

#[test]
fn continue_asks_for_the_seat_when_both_are_here_and_free() {
    let mut game = Harness::menu();
    let sides = remote_pair(Rules::Numeron(numeron::Rules::duel(Length::DEFAULT)));
    let guest = sides[1].contact.clone();
    for side in sides {
        game.store()
            .save_game(&Default::default(), &Session::Remote(side.into()))
            .unwrap();
    }
    game.keys("1 Esc Enter")
        .shows("Which were you?")
        .click("Guest")
        .shows("Host's calls");
    game.keys("529 Enter").shows("Waiting for Host");
    let _playing = game.store().hold_seat(&guest).unwrap();
    game.keys("Esc Enter 041 Enter").shows("Waiting for Guest");
}

#[test]
fn the_audit_is_shown_whole_at_every_length() {
    for length in Length::all() {
        let [mut host, _] = remote_pair(Rules::Numeron(numeron::Rules::duel(length)));
        host.receive(1, Message::Resign).unwrap();
        let mut game = Harness::playing(Session::Remote(host.into()));
        game.shows("Not checked").shows("secret.").shows("Rematch");
    }
}

#[test]
fn a_game_can_be_hosted_and_joined_in_a_tiny_window() {
    let mut guest = choice(Language::English);
    guest.resize(60, 14).keys("3 1234-5678").shows("1234-5678");
    guest.keys("Enter").shows("Connecting").shows("Cancel");
    let mut host = choice(Language::English);
    host.resize(60, 14).keys("1 Enter");
    host.shows("Waiting for the guest");
}

#[test]
fn the_stage_does_not_ask_for_a_call_before_its_turn() {
    let [host, _] = remote_pair(Rules::Numeron(numeron::Rules::duel(Length::DEFAULT)));
    let mut game = Harness::playing(Session::Remote(host.into()));
    let screen = game.keys("529 Enter").hides("Guess").screen();
    assert_eq!(screen.matches("Waiting for Guest").count(), 2, "{screen}");
}
