//! Whole games of Othello.

use tempfile::tempdir;

use crate::pty::{ENTER, Terminal, saved_games};

/// A game in which each side has to pass once.
const MOVES: &str = "f5f6d3f4e6d7g5d6f3g4h4h3d8h5h6h7g3h2f7g6e7e8f2f1e3e2d1d2c1c2c3c4b4c5g8a3a5b3b5a4a2b6a6f8c8c7c6b7a7b2e1g2a1b1g7h8h1g1a8b8";

pub fn squares() -> impl Iterator<Item = &'static str> {
    (0..60).map(|index| &MOVES[2 * index..][..2])
}

/// The cell of a square, found from the labels on the screen.
pub fn cell_of(square: &str, screen: &str) -> (usize, usize) {
    let (top, letters) = screen
        .lines()
        .enumerate()
        .find(|(_, line)| line.contains("a   b   c"))
        .unwrap();
    (
        letters.find(&square[..1]).unwrap(),
        top + 2 * square[1..].parse::<usize>().unwrap(),
    )
}

#[test]
fn two_people_by_keyboard() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(home.path(), "othello --mode two");
    game.expect("Black to move");
    for (number, square) in (1..).zip(squares()) {
        game.enter(square);
        if number == 20 {
            game.expect("Black has no move");
        }
    }
    game.expect("White wins 33-31")
        .send(ENTER)
        .expect("Move 1")
        .send("\x03")
        .expect_clean_exit();
}

#[test]
fn two_people_by_mouse() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(home.path(), "");
    game.expect("Othello")
        .send("2")
        .click("Against the CPU")
        .expect("Two players")
        .click("Start")
        .expect("Black to move");
    let screen = game.screen();
    for (column, row) in squares().map(|square| cell_of(square, &screen)) {
        game.click_at(column, row);
    }
    game.expect("White wins 33-31")
        .click("Menu")
        .expect("Saved games")
        .click("quit")
        .expect_clean_exit();
}

#[test]
fn the_cpu_opens_for_black_and_answers() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(home.path(), "othello --color white --level 3 --seed 1");
    game.expect("White to move")
        .send("t")
        .expect("Hint: try")
        .send(ENTER)
        .expect("Move 4")
        .expect("White to move");
}

#[test]
fn a_file_is_played_on_reviewed_or_listed_by_what_it_holds() {
    let home = tempdir().unwrap();
    for (text, expected) in [
        ("f5f6d3g5h5h4f7h6", "Black has no move"),
        ("e6f4e3f6g5d6e7f5c5", "Black wins 64-0"),
        ("f5d6\nf5f6\nf5f5\n", "Games: 2"),
    ] {
        std::fs::write(home.path().join("game.txt"), text).unwrap();
        Terminal::start(home.path(), "othello --mode two game.txt").expect(expected);
    }
}

#[test]
fn a_flag_ends_the_game_with_no_key_pressed() {
    let home = tempdir().unwrap();
    Terminal::start(home.path(), "othello --clock 0.02").expect("White wins on time");
    assert_eq!(saved_games(home.path()).len(), 1);
}

#[test]
fn quitting_keeps_the_time_that_was_spent() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(home.path(), "othello --mode two --clock 10+60");
    game.expect("Black to move")
        .enter("f5")
        .expect("White to move");
    game.wait_until("White's clock runs", |screen| screen.contains(" 9:"));
    game.send("q").expect_clean_exit();
    let spent = saved_games(home.path())[0]["clock"]["spent_ms"].as_u64();
    assert!(spent >= Some(1000), "{spent:?}");
}
