//! The terminal's traps, and files that are not as they should be.

use std::fs;
use std::path::Path;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use tempfile::tempdir;

use crate::pty::{ENTER, Terminal, saved_games};

#[test]
fn signals_restore_the_terminal_and_lose_nothing() {
    for signal in ["TERM", "HUP", "INT"] {
        let home = tempdir().unwrap();
        Terminal::start(home.path(), "othello --mode two")
            .expect("Move 1")
            .enter("f5")
            .expect("Move 2")
            .signal(signal)
            .expect_clean_exit();
        assert_eq!(saved_games(home.path())[0]["moves"][0], "f5");
    }
}

#[test]
fn a_pasted_q_and_a_malformed_mouse_report_are_harmless() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(home.path(), "numeron");
    game.expect("solo")
        .send("\x1b[<0;0;0M\x1b[200~q\r\x1b[201~")
        .send(ENTER)
        .expect("\"q\" is not a digit");
}

#[test]
fn the_menu_asks_who_is_playing_only_where_that_is_in_doubt() {
    let home = tempdir().unwrap();
    Terminal::start(home.path(), "").expect("Start here");
    let mut adding = Terminal::start(home.path(), "players add Hana");
    assert_eq!(adding.exit_status(), 0);
    Terminal::start(home.path(), "--player Hana").expect("Start here");
    Terminal::start(home.path(), "")
        .expect("Who is playing?")
        .send("2")
        .expect("Start here")
        .expect("Hana");
}

#[test]
fn resizing_is_live() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(home.path(), "othello");
    game.expect("a   b")
        .resize(50, 10)
        .expect("now 50x10")
        .resize(120, 40)
        .expect("a       b");
}

#[test]
fn flags_work_before_and_after_a_subcommand() {
    let home = tempdir().unwrap();
    Terminal::start(home.path(), "--lang ja othello").expect("黒の番です");
    Terminal::start(home.path(), "othello --lang ja --ascii --theme mono")
        .expect("黒の番です")
        .expect("(XX)");
}

#[test]
fn a_damaged_game_is_named_and_kept() {
    let home = tempdir().unwrap();
    let path = home.path().join("players/0/games/broken.json");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, "{").unwrap();
    Terminal::start(home.path(), "")
        .expect("broken.json is damaged")
        .send("q")
        .expect_clean_exit();
    assert_eq!(fs::read_to_string(path).unwrap(), "{");
}

#[test]
fn play_goes_on_when_nothing_can_be_saved() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("games"), "in the way").unwrap();
    let mut game = Terminal::start(home.path(), "othello --mode two");
    game.expect("Move 1")
        .enter("f5")
        .expect("could not save")
        .enter("d6")
        .expect("Move 3");
}

#[test]
fn a_pipe_gets_advice_and_nonsense_gets_status_2() {
    let home = tempdir().unwrap();
    let run = |arguments: &str| {
        cargo_bin_cmd!("biteflip")
            .env("BITEFLIP_HOME", home.path())
            .args(arguments.split_whitespace())
            .output()
            .unwrap()
    };
    let piped = run("othello");
    assert!(
        piped.status.code() == Some(1)
            && piped.stdout.is_empty()
            && String::from_utf8_lossy(&piped.stderr).contains("--plain")
    );
    for nonsense in [
        "numeron --items pick",
        "numeron --mode cpu --items classic",
        "numeron --digits 11",
        "othello --level 0",
        "--theme pink",
    ] {
        assert_eq!(run(nonsense).status.code(), Some(2), "{nonsense}");
    }
}

/// Plays in bursts and kills the program at a different moment each time. The game must reopen
/// with every move that had been shown.
fn kill_while_saving(home: &Path, round: u64) {
    const MOVES: [&str; 8] = ["f5", "d6", "c3", "d3", "c4", "f4", "c5", "b3"];
    let mut game = Terminal::start(home, "othello --mode two");
    game.expect("Move 1")
        .enter(MOVES[0])
        .expect("Move 2")
        .enter(&MOVES[1..].join(ENTER));
    std::thread::sleep(Duration::from_micros(round * 7919 % 12_000));
    let screen = game.screen();
    drop(game);
    let shown = (2..=9)
        .rfind(|number| screen.contains(&format!("Move {number}")))
        .unwrap()
        - 1;
    let saved = saved_games(home).pop().unwrap()["moves"]
        .as_array()
        .unwrap()
        .clone();
    assert!(
        saved.len() >= shown && saved == MOVES[..saved.len()],
        "{saved:?} after showing {shown}"
    );
    Terminal::start(home, "")
        .expect("Continue")
        .send(ENTER)
        .expect(&format!("Move {}", saved.len() + 1));
    println!("killed after {} moves", saved.len());
}

#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_shown() {
    let home = tempdir().unwrap();
    (0..10).for_each(|round| kill_while_saving(home.path(), round));
}

#[test]
#[ignore = "takes a minute"]
fn five_hundred_kills_lose_nothing() {
    (0..500).for_each(|round| kill_while_saving(tempdir().unwrap().path(), round));
}
