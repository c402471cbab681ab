//! Terminals that differ, job control, and input that comes in odd forms.

use tempfile::tempdir;
use unicode_width::UnicodeWidthChar;

use crate::pty::{Terminal, saved_games};

/// An interactive shell in which the program has been started under a wrapper.
fn in_a_shell(home: &std::path::Path) -> Terminal {
    let mut shell = Terminal::run(home, "bash", "--norc --noediting -i", &[("PS1", "ready>")]);
    let program = env!("CARGO_BIN_EXE_biteflip");
    shell
        .expect("ready>")
        .enter(&format!("sh -c \"'{program}' othello --mode two; true\""))
        .expect("Black to move");
    shell
}

#[test]
fn ctrl_z_gives_the_prompt_back_and_fg_the_game() {
    let home = tempdir().unwrap();
    let mut shell = in_a_shell(home.path());
    shell.send("\x1a").expect("Stopped").expect_restored();
    shell
        .enter("fg")
        .expect("Black to move")
        .enter("f5")
        .expect("White to move");
}

#[test]
fn a_suspended_job_can_be_killed() {
    let home = tempdir().unwrap();
    let mut shell = in_a_shell(home.path());
    shell.send("\x1a").expect("Stopped");
    // The group is empty only once the program itself has ended.
    shell
        .enter("g=$(jobs -p); kill %1; while ps -Ao pgid=,stat= | grep -q \"^ *$g [^Z]\"; do sleep 0.1; done; echo $((6*7))th")
        .expect("42th")
        .expect_restored();
}

#[test]
fn a_stop_from_outside_restores_the_terminal_too() {
    let home = tempdir().unwrap();
    let mut shell = in_a_shell(home.path());
    // The wrapper stops at once, so the shell's own notice may come while the game is still shown.
    shell.signal_foreground("TSTP").expect_restored();
    shell.enter("jobs").expect("Stopped");
}

#[test]
fn ctrl_z_without_a_shell_does_not_freeze() {
    let home = tempdir().unwrap();
    Terminal::start(home.path(), "othello --mode two")
        .expect("Black to move")
        .send("\x1a")
        .expect("Black to move")
        .enter("f5")
        .expect("White to move");
}

#[test]
fn ctrl_l_mends_a_spoilt_screen() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(home.path(), "othello --mode two");
    game.expect("Black to move").spoil("\x1b[2J");
    assert!(!game.screen().contains("Black to move"));
    game.send("\x0c").expect("Black to move");
}

#[test]
fn a_terminal_that_draws_shapes_wide_gets_none_of_those() {
    let home = tempdir().unwrap();
    let screen = |answers| {
        let mut game = Terminal::answering(home.path(), "othello", answers);
        game.expect("Black to move").screen()
    };
    let is_narrow = |screen: &str| screen.chars().all(|it| it.width_cjk() < Some(2));
    assert!(!is_narrow(&screen("\x1b[1;2R\x1b[1;3R\x1b[1;3R\x1b[?62c")));
    let quarters = screen("\x1b[1;3R\x1b[1;5R\x1b[1;3R\x1b[?62c");
    assert!(is_narrow(&quarters) && quarters.contains('▗'), "{quarters}");
    assert!(screen("\x1b[1;3R\x1b[1;5R\x1b[1;5R\x1b[?62c").is_ascii());
}

#[test]
fn a_terminal_that_never_answers_keeps_its_keyboard() {
    let home = tempdir().unwrap();
    Terminal::answering(home.path(), "othello --mode two", "")
        .enter("f5")
        .expect("White to move")
        // These come too late to be used, and must not be typed.
        .send("\x1b_Gi=31;OK\x1b\\\x1bP>|q(1)\x1b\\\x1b[1;2R\x1b[?62;4c")
        .enter("d6")
        .expect("Move 3");
}

#[test]
fn keys_that_mean_nothing_here_do_nothing() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(home.path(), "othello --mode two");
    game.expect("Move 1");
    // Konsole's Shift+F2, Alt+q, Option+Left in two forms, Alt+Enter and Control+Alt+q.
    let strays = [
        "\x1bO2Q",
        "\x1bq",
        "\x1bb",
        "\x1b\x1b[D",
        "\x1b\r",
        "\x1b\x11",
    ];
    let moves = ["f5", "d6", "c3", "d3", "c4", "f4"];
    for (number, (stray, square)) in (2..).zip(strays.iter().zip(moves)) {
        game.send(stray)
            .enter(square)
            .expect(&format!("Move {number}"));
    }
}

#[test]
fn kittys_key_codes_work_if_another_program_left_them_on() {
    let home = tempdir().unwrap();
    Terminal::start(home.path(), "othello --mode two")
        .expect("Black to move")
        .send("\x1b[27u")
        .expect("Settings")
        .send("\x1b[99;5u")
        .expect_clean_exit();
}

#[test]
fn keys_work_after_a_game_is_piped_in() {
    let home = tempdir().unwrap();
    let program = env!("CARGO_BIN_EXE_biteflip");
    let script = format!("echo f5d6c3 | '{program}' othello - --mode two");
    std::fs::write(home.path().join("piped"), script).unwrap();
    Terminal::run(home.path(), "sh", "piped", &[])
        .expect("Move 4")
        .enter("d3")
        .expect("Move 5");
}

#[test]
fn a_job_that_was_started_in_the_background_can_be_killed() {
    let home = tempdir().unwrap();
    let mut shell = Terminal::run(
        home.path(),
        "bash",
        "--norc --noediting -i",
        &[("PS1", "ready>")],
    );
    let program = env!("CARGO_BIN_EXE_biteflip");
    shell
        .expect("ready>")
        .enter(&format!("'{program}' othello & wait; jobs"))
        .expect("Stopped")
        .enter("kill %1; while ps -o stat= -p $! | grep -qv Z; do sleep 0.1; done; echo $((6*7))th")
        .expect("42th")
        .expect_restored();
}

#[test]
fn a_limit_on_the_size_of_files_is_a_failed_save() {
    let home = tempdir().unwrap();
    let program = env!("CARGO_BIN_EXE_biteflip");
    let script = format!("ulimit -f 0; exec '{program}' othello --mode two");
    std::fs::write(home.path().join("limited"), script).unwrap();
    let mut game = Terminal::run(home.path(), "sh", "limited", &[]);
    game.expect("Black to move")
        .enter("f5")
        .expect("could not save");
    game.send("q").expect_restored();
    assert_eq!(game.exit_status(), 1);
}

#[test]
fn a_plain_locale_gets_ascii_and_a_dumb_terminal_gets_advice() {
    let (home, program) = (tempdir().unwrap(), env!("CARGO_BIN_EXE_biteflip"));
    let mut game = Terminal::run(home.path(), program, "othello", &[("LC_ALL", "C")]);
    assert!(game.expect("Black to move").screen().is_ascii());
    Terminal::run(home.path(), program, "", &[("TERM", "dumb")])
        .expect("--plain")
        .expect_restored();
}

#[test]
fn other_keyboards_play_too() {
    let home = tempdir().unwrap();
    Terminal::start(home.path(), "othello --mode two")
        .expect("Black to move")
        .enter("え６")
        .expect("White to move")
        .send("か")
        .expect("input method")
        .enter("66")
        .expect("Black to move")
        .send("й")
        .expect_clean_exit();
    assert_eq!(
        saved_games(home.path())[0]["moves"],
        serde_json::json!(["e6", "f6"])
    );
    let mut lines = Terminal::start(home.path(), "othello --mode two --plain");
    lines.enter("え６").expect("played e6").enter("й");
    assert_eq!(lines.exit_status(), 0);
}

#[test]
fn a_paste_that_comes_as_keys_is_not_run() {
    let home = tempdir().unwrap();
    Terminal::start(home.path(), "")
        .expect("Puzzles")
        .send("[Event \"quit\"]\r[Black \"Qx\"]\r1. f5 d6 2. c3\r")
        .expect("Qx");
}

#[test]
fn a_flood_of_keys_is_drawn_in_few_frames() {
    let home = tempdir().unwrap();
    let mut game = Terminal::start(home.path(), "othello");
    game.expect("Black to move")
        .send(&"\x1b[C\x1b[D".repeat(5000))
        .send("q")
        .expect_clean_exit();
    assert!(game.frames() < 1000, "{} frames", game.frames());
}
