//! Playing Othello.

use std::time::Duration;

use crossterm::event::MouseEventKind;
use insta::assert_snapshot;

use crate::engine::othello::Level;
use crate::game_core::othello::Color;
use crate::notation::othello::transcript;
use crate::session::othello::Seating;
use crate::session::{OthelloSession, Seed, Session};
use crate::store::games::Slot;
use crate::store::settings::{Language, Settings, ThemeName};
use crate::testing::othello_game;
use crate::ui::harness::Harness;
use crate::ui::screens;

/// After these moves Black must pass.
const STUCK: &str = "f5f6d3g5h5h4f7h6";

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
        two_people("f5d6c3d3c4").resize(110, 32).screen()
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
    let ((column, _), (_, row)) = (game.find("f   g"), game.find(" 5  "));
    assert_eq!(
        moves(game.mouse(
            MouseEventKind::Down(crossterm::event::MouseButton::Left),
            (column, row)
        )),
        "f5"
    );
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
    game.keys("f5 Enter u").shows("Black to move");
    game.holds_jobs = false;
    assert_eq!(moves(game.settle().wait()), "");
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
fn the_coach_offers_to_take_a_blunder_back() {
    let mut game = against_cpu("e6f4e3f6g5d6e7", Color::White);
    game.keys("k f5 Enter")
        .wait()
        .shows("That lets Black flip all")
        .click("Take it back")
        .shows("White to move");
    assert!(saved(&game).flags().helped);
    assert_eq!(
        saved(game.keys("f5 Enter Enter").wait())
            .game()
            .plies()
            .len(),
        9
    );
}

#[test]
fn hints_and_values_come_from_the_engine() {
    let mut game = two_people(
        &"f5f6e6f4g5e7e3f3c5d3g4g3g6c3c4d6f7b6b5c6b4f8d8h4c7d7f2b8e2h6h5h3b3f1g7a5a4c2d2c1e1d1g2a6h7h8c8e8a7h1g8b7a8a2a3b2"
            [..104],
    );
    game.keys("v")
        .shows("Values are exact")
        .keys("t")
        .shows("Hint: try");
    assert!(saved(&game).flags().helped);
    let mut opening = two_people("f5");
    opening.patience = Duration::from_millis(300);
    opening.keys("v").hides("exact");
}

#[test]
fn a_watched_game_pauses_and_steps() {
    let level = Level::new(1).unwrap();
    let mut game = Harness::playing(session(
        "",
        Seating::Watch {
            black: level,
            white: level,
        },
    ));
    game.keys("z")
        .wait()
        .shows("Paused")
        .shows("Move 1")
        .keys("s s")
        .wait()
        .shows("Move 3");
    assert!(saved(game.keys("z").wait()).outcome().is_some());
}

#[test]
fn one_key_copies_the_game_and_shows_it() {
    let mut game = two_people("f5d6");
    assert_eq!(game.keys("y").shows("f5d6").copied.as_deref(), Some("f5d6"));
}
