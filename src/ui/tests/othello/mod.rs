//! Playing Othello.

mod coach;
mod set_up;

use std::time::Duration;

use crossterm::event::MouseEventKind;
use insta::assert_snapshot;

use crate::engine::othello::Level;
use crate::game_core::othello::{Color, Square};
use crate::notation::othello::transcript;
use crate::session::othello::Seating;
use crate::session::{OthelloSession, Seed, Session};
use crate::store::games::Slot;
use crate::store::settings::{Language, Settings, ThemeName};
use crate::testing::othello_game;
use crate::ui::framework::theme::Theme;
use crate::ui::harness::Harness;
use crate::ui::{ColorDepth, Input, screens};

/// After these moves Black must pass.
const STUCK: &str = "f5f6d3g5h5h4f7h6";
/// White's f5 lets Black flip every disc from c5.
const BEFORE_A_BLUNDER: &str = "e6f4e3f6g5d6e7";
/// A whole game, which White wins 33-31.
const WHOLE_GAME: &str = "f5f6d3f4e6d7g5d6f3g4h4h3d8h5h6h7g3h2f7g6e7e8f2f1e3e2d1d2c1c2c3c4b4c5g8a3a5b3b5a4a2b6a6f8c8c7c6b7a7b2e1g2a1b1g7h8h1g1a8b8";

fn session(moves: &str, seating: Seating) -> Session {
    Session::Othello(OthelloSession::from_game(
        othello_game(moves),
        seating,
        Seed::chosen_or_fresh(Some(1)),
    ))
}

fn two_people(moves: &str) -> Harness {
    Harness::playing(session(moves, Seating::Shared))
}

fn against_cpu(moves: &str, person: Color) -> Harness {
    Harness::playing(session(
        moves,
        Seating::Cpu {
            level: Level::DEFAULT,
            person,
        },
    ))
}

fn saved(game: &Harness) -> OthelloSession {
    let Session::Othello(session) = game.saved() else {
        panic!("not Othello")
    };
    session
}

fn moves(game: &Harness) -> String {
    transcript::write(saved(game).game())
}

/// Clicks a square of the smallest board.
fn click_square<'a>(game: &'a mut Harness, square: &str) -> &'a mut Harness {
    let (square, (left, top)): (Square, _) = (square.parse().unwrap(), game.find("a   b   c"));
    let (column, row) = (u16::from(square.column()), u16::from(square.row()));
    game.click_at((left + 4 * column, top + 1 + 2 * row))
}

#[test]
fn the_board_looks_right() {
    for (name, language, theme, ascii) in [
        ("othello_en", Language::English, ThemeName::Default, false),
        (
            "othello_ja_mono",
            Language::Japanese,
            ThemeName::Mono,
            false,
        ),
        ("othello_ascii", Language::English, ThemeName::Mono, true),
    ] {
        let screen = screens::play(session("f5d6c3d3c4", Seating::Shared), Slot::default());
        let mut game = Harness::with(
            Some(screen),
            Settings {
                language: Some(language),
                theme,
                ascii,
                ..Settings::default()
            },
        );
        assert_snapshot!(name, game.keys("f4").screen());
    }
    assert_snapshot!(
        "othello_large",
        against_cpu("f5d6c3d3", Color::Black)
            .resize(120, 35)
            .screen()
    );
    assert_snapshot!("othello_over", two_people("e6f4e3f6g5d6e7f5c5").screen());
}

#[test]
fn every_way_of_pointing_reaches_the_same_square() {
    for keys in [
        "f5",
        "F5",
        "65",
        "6,5",
        "ｆ５",
        "Right Right Down Down",
        "o Left Left Down Down",
    ] {
        assert_eq!(
            moves(two_people("").keys(keys).keys("Enter")),
            "f5",
            "{keys}"
        );
    }
    let mut game = two_people("");
    assert_eq!(moves(click_square(&mut game, "f5")), "f5");
}

#[test]
fn an_illegal_move_says_why() {
    let mut game = two_people("");
    game.keys("d4 Enter")
        .shows("d4 is taken")
        .shows("Black to move");
    game.keys("a1 Enter")
        .shows("Nothing would flip at a1")
        .shows("Black to move");
}

#[test]
fn a_pass_is_announced_and_stays_readable() {
    let mut game = two_people(&STUCK[..14]);
    game.keys("h6 Enter")
        .wait()
        .keys("Left")
        .shows("Black has no move")
        .shows("White to move");
    game.keys("c5 Enter u")
        .shows("White to move")
        .keys("u")
        .shows("White to move")
        .keys("r r")
        .shows("Black to move");
    assert_eq!(moves(&game), format!("{STUCK}c5"));
}

#[test]
fn the_cpu_passes_or_moves_twice() {
    against_cpu(&STUCK[..14], Color::White)
        .keys("h6 Enter")
        .wait()
        .shows("Black has no move")
        .shows("White to move");
    against_cpu(STUCK, Color::Black)
        .wait()
        .shows("Black has no move")
        .shows("Black to move");
}

#[test]
fn the_cpu_lets_the_person_see_their_move_first() {
    against_cpu("", Color::Black)
        .keys("f5 Enter")
        .shows("You played f5")
        .shows("is thinking")
        .wait()
        .shows("Kitten played");
}

#[test]
fn undo_while_the_cpu_thinks_abandons_its_search() {
    let mut game = against_cpu("", Color::Black);
    game.holds_jobs = true;
    game.keys("f5 Enter").shows("is thinking");
    let search = game
        .jobs
        .last()
        .expect("a search is asked for")
        .stop
        .clone();
    assert!(!search.is_raised());
    game.keys("u").shows("Black to move");
    assert!(search.is_raised());
}

#[test]
fn undo_drops_a_move_that_the_cpu_has_already_found() {
    let mut game = against_cpu("", Color::Black);
    game.keys("f5 Enter u").pass(Duration::from_secs(5)).wait();
    assert_eq!(moves(&game), "");
}

#[test]
fn keys_typed_during_an_animation_do_their_job() {
    let mut game = two_people("");
    game.keys("f5 Enter d6 Enter")
        .send(Input::Tick)
        .keys("c3 Enter");
    assert_eq!(moves(&game), "f5d6c3");
    two_people("e6f4e3f6g5d6e7f5")
        .keys("c5 Enter Enter")
        .shows("Move 1");
}

#[test]
fn the_end_explains_the_official_score_and_offers_a_rematch() {
    let mut game = two_people("e6f4e3f6g5d6e7f5");
    game.keys("c5 Enter")
        .shows("Black wins 64-0")
        .shows("Black 13, White 0")
        .shows("51 squares");
    game.click("Rematch").shows("Move 1");
}

#[test]
fn the_end_counts_the_discs_and_comes_to_rest() {
    let mut game = two_people(&WHOLE_GAME[..118]);
    game.keys("b8 Enter")
        .shows("Counting")
        .shows("White wins 33-31");
    assert_snapshot!("othello_counted", game.wait().hides("Counting").screen());
    let final_position = two_people(WHOLE_GAME).screen();
    assert_eq!(game.keys("Right Left").screen(), final_position);
}

#[test]
fn a_win_offers_the_next_opponent() {
    let mut game = Harness::playing(super::learn::alone::nearly_won());
    game.shows("against Kitten").keys("c5 Enter").wait();
    game.shows("You win!")
        .shows("you got me")
        .shows("Play Rabbit");
    game.keys("Enter")
        .shows("against Rabbit · Level 3")
        .shows("▸ You");
}

#[test]
fn a_setting_silences_the_opponent() {
    for opponent_talks in [true, false] {
        let seating = Seating::Cpu {
            level: Level::DEFAULT,
            person: Color::Black,
        };
        let settings = Settings {
            opponent_talks,
            ..Settings::default()
        };
        let game = Harness::with(
            Some(screens::play(session("", seating), Slot::default())),
            settings,
        );
        assert_eq!(game.screen().contains("I love flipping"), opponent_talks);
    }
}

#[test]
fn pasting_a_game_in_the_middle_of_one_counts_as_help() {
    let mut game = two_people("f5d6");
    game.keys("c3 Enter")
        .send(Input::Paste("not a game at all, this".into()));
    assert!(!saved(&game).flags().helped);
    game.holds_jobs = true;
    game.send(Input::Paste("f5d6c3".into()));
    assert!(saved(&game).flags().helped);
}

#[test]
fn a_clock_counts_down_stops_out_of_sight_and_ends_the_game() {
    let Session::Othello(session) = session("", Seating::Shared) else {
        panic!("not Othello")
    };
    let second = Duration::from_secs(1);
    let mut game = Harness::playing(Session::Othello(
        session.with_time_control("0.5".parse().ok()),
    ));
    game.pass(second)
        .shows("0:29")
        .keys("f5 Enter")
        .wait()
        .pass(4 * second)
        .shows("0:26");
    game.keys("Esc").pass(600 * second);
    let mut game = Harness::playing(game.saved());
    game.shows("0:29")
        .shows("0:26")
        .pass(26 * second)
        .shows("Black wins on time");
    assert!(game.saved().is_finished());
    game.keys("d6 Enter").shows("Black wins on time");
    let mut review = Harness::playing(game.saved());
    review
        .keys("w End")
        .shows("Othello · review")
        .shows("Black wins on time");
    game.pass(second).keys("Enter").shows("Move 1");
}

#[test]
fn resigning_needs_a_yes() {
    against_cpu("f5d6", Color::Black)
        .keys("x Enter")
        .shows("Black to move")
        .keys("x Right Enter")
        .shows("White wins");
}

#[test]
fn the_move_list_browses_without_changing_the_game() {
    let mut game = two_people("f5d6c3");
    game.keys("PageUp")
        .shows("move 2")
        .shows("White to move")
        .keys("Home")
        .shows("the start")
        .click("f5")
        .shows("move 1");
    game.mouse(MouseEventKind::ScrollDown, game.find("d6"))
        .shows("move 2");
    assert_eq!(moves(game.keys("Esc d3 Enter")), "f5d6c3d3");
}

#[test]
fn a_turned_board_is_the_same_game() {
    let mut game = two_people("f5d6");
    game.keys("o").shows("8   7   6");
    let turned = game.screen();
    assert_eq!(game.keys("u r").screen(), turned);
    assert_eq!(moves(&game), "f5d6");
}

#[test]
fn a_watched_game_pauses_and_steps() {
    let level = Level::new(1).unwrap();
    let mut game = Harness::playing(session(
        &WHOLE_GAME[..100],
        Seating::Watch {
            black: level,
            white: level,
        },
    ));
    game.keys("z")
        .wait()
        .shows("Paused")
        .shows("Move 51")
        .keys("s s")
        .wait()
        .shows("Move 53");
    assert!(saved(game.keys("z").wait()).outcome().is_some());
}

#[test]
fn one_key_copies_the_game_and_shows_it() {
    let mut game = two_people("f5d6");
    assert_eq!(game.keys("y").shows("f5d6").copied.as_deref(), Some("f5d6"));
}
