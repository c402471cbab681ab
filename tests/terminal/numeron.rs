//! Whole games of Numer0n.

use std::path::Path;

use tempfile::tempdir;

use crate::pty::{DOWN, ENTER, RIGHT, Terminal, saved_games};

/// Looks in the saved game, as only a test should.
fn secret(home: &Path) -> String {
    let games = saved_games(home);
    games.last().unwrap()["numbers"]["second"][0]
        .as_str()
        .unwrap()
        .into()
}

#[test]
fn a_solo_game_by_keyboard() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(home.path(), "");
    game.expect("Numer0n")
        .send("1")
        .send(ENTER)
        .enter("111")
        .expect("Again!")
        .enter("i")
        .expect("HIGH&LOW: ");
    let secret = secret(home.path());
    let reversed: String = secret.chars().rev().collect();
    game.enter(&reversed)
        .expect(&format!("{reversed}: 1 EAT 2 BITE"))
        .enter("i")
        .expect("Already used.");
    game.enter(&secret)
        .expect("3 EAT")
        .expect("Numer0n in 2 Calls")
        .send("q")
        .expect_clean_exit();
}

#[test]
fn a_solo_game_by_mouse() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(home.path(), "numeron");
    game.click("SLASH").expect("SLASH: ");
    let screen = game.screen();
    for digit in secret(home.path()).chars() {
        let keys = if digit < '5' { "0     1" } else { "5     6" };
        let found = (screen.lines().enumerate()).find_map(|(row, line)| {
            let start = line[..line.find(keys)?].chars().count();
            Some((start + 6 * (digit as usize - '0' as usize) % 30, row))
        });
        let (column, row) = found.expect(&screen);
        game.click_at(column, row);
    }
    game.click("Call ")
        .expect("ONE CALL")
        .click("quit")
        .expect_clean_exit();
}

#[test]
fn a_duel_with_every_item_survives_being_killed_in_mid_turn() {
    let home = tempdir().unwrap();
    let kill_and_continue = |game: Terminal| {
        drop(game);
        let mut game = Terminal::start(home.path(), "");
        game.expect("Continue").send(ENTER);
        game
    };
    let mut game = Terminal::start(home.path(), "numeron --mode two --items all");
    game.expect("choose a secret").enter("529").enter("765");

    game.enter("i")
        .expect("HIGH&LOW: H H H")
        .enter("012")
        .expect("End turn");
    game = kill_and_continue(game);
    game.expect("End turn")
        .enter(DOWN)
        .expect("new order")
        .enter("952")
        .expect("Player 1 used SHUFFLE");

    game.send("i")
        .send(&DOWN.repeat(3))
        .send(ENTER)
        .expect("that they must");
    game = kill_and_continue(game);
    game.expect("that they must")
        .enter("2")
        .expect("Place 2 is 6")
        .enter("012")
        .expect("012: 1 EAT 0 BITE");
    game = kill_and_continue(game);
    game.expect("Player 2's turn")
        .enter("345")
        .expect("End turn")
        .send(DOWN)
        .enter(RIGHT)
        .enter("18")
        .expect("place 1, HIGH");

    game.enter("i")
        .expect("SLASH: 3")
        .enter("765")
        .expect("765: 2 EAT 0 BITE")
        .send(ENTER);
    game.send("i")
        .send(DOWN)
        .enter(DOWN)
        .enter("9")
        .expect("Place 1")
        .enter("925")
        .expect("End turn")
        .send(ENTER);
    game.enter("865")
        .expect("Last turn")
        .enter("952")
        .expect("Draw");
}
