//! Both protocols, fed whole scripts.

use std::io::Cursor;

use super::*;
use crate::game_core::chance::seeded;

/// Black must pass after these, and White can play c5 or e7.
const BLACK_STUCK: [&str; 8] = ["f5", "f6", "d3", "g5", "h5", "h4", "f7", "h6"];

const START: &str = "BO[8 ---------------------------O*------*O--------------------------- *]";

fn player(strength: Option<Strength>) -> Player {
    Player {
        engine: Engine::new(1),
        strength,
        book: false,
        chance: seeded(0),
    }
}

fn gtp_at(depth: u8, script: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    gtp::serve(
        player(Some(Strength::Depth(depth))),
        script.as_ref(),
        &mut output,
    )
    .unwrap();
    let text = String::from_utf8(output).unwrap();
    text.split_terminator("\n\n")
        .map(|reply| reply.trim_end().to_owned())
        .collect()
}

fn gtp(script: impl AsRef<[u8]>) -> Vec<String> {
    gtp_at(2, script)
}

/// The replies to `script`, after some moves by Black and White in turn.
fn gtp_after(moves: &[&str], script: &str) -> Vec<String> {
    let plays = moves
        .iter()
        .zip(["b", "w"].iter().cycle())
        .map(|(square, side)| format!("play {side} {square}\n"));
    gtp(plays.collect::<String>() + script).split_off(moves.len())
}

/// The lines that carry an answer, without the status and the statistics.
fn nboard(script: &str) -> Vec<String> {
    let mut output = Vec::new();
    nboard::serve(
        player(None),
        Cursor::new(format!("nboard 2\nset depth 2\n{script}")),
        &mut output,
    )
    .unwrap();
    let answers = |line: &&str| {
        !["status", "nodestats", "set myname"]
            .iter()
            .any(|word| line.starts_with(word))
    };
    String::from_utf8(output)
        .unwrap()
        .lines()
        .filter(answers)
        .map(String::from)
        .collect()
}

fn stuck_game(ending: &str) -> String {
    let moves = BLACK_STUCK
        .iter()
        .zip(["B", "W"].iter().cycle())
        .map(|(square, side)| format!("{side}[{square}]"));
    format!(
        "set game (;GM[Othello]TY[8]{START}{}{ending};)\n",
        moves.collect::<String>()
    )
}

fn is_whites_move(line: &str) -> bool {
    line.starts_with("=== C5") || line.starts_with("=== E7")
}

#[test]
fn gtp_echoes_ids_skips_comments_and_ends_at_quit() {
    let script = "1 protocol_version\r\n\n# hello\nname # why\n7 dance\nknown_command undo\nknown_command dance\n9\nquit\nname\n";
    assert_eq!(
        gtp(script),
        [
            "=1 2",
            "= biteflip",
            "?7 unknown command",
            "= true",
            "= false",
            "?9 unknown command",
            "="
        ]
    );
}

#[test]
fn gtp_knows_every_command_that_it_lists() {
    for command in gtp("list_commands")[0][2..].lines() {
        assert_ne!(gtp(command)[0], "? unknown command");
    }
}

#[test]
fn gtp_refuses_a_bad_line_and_changes_nothing() {
    let too_long = format!("play w f6 #{}", "x".repeat(1 << 20));
    let bad = [
        "play w f5",
        "play b f6",
        "play w pass",
        "play w z9",
        "play red f6",
        "play w",
        "genmove b",
        "boardsize 10",
        "boardsize eight",
        "set_game Go",
        "komi much",
        "time_left w -1 0",
        "time_settings 1e400 0 0",
        "final_score",
        &too_long,
    ];
    for line in bad {
        let replies = gtp_after(&["f5"], &format!("showboard\n{line}\nshowboard\n"));
        assert!(replies[1].starts_with("? "), "{}", replies[1]);
        assert_eq!(replies[0], replies[2]);
    }
    assert_eq!(
        gtp(b"\xff\xfe\nundo"),
        ["? unknown command", "? cannot undo"]
    );
}

#[test]
fn gtp_takes_a_pass_sent_asked_for_or_left_out() {
    let boards = ["", "play black PASS\n", "genmove b\n"].map(|pass| {
        let replies = gtp_after(&BLACK_STUCK, &format!("{pass}play w c5\nshowboard\n"));
        assert!(replies.iter().all(|reply| reply.starts_with('=')));
        replies.last().cloned()
    });
    assert!(boards[0] == boards[1] && boards[1] == boards[2]);
    let replies = gtp_after(&BLACK_STUCK, "reg_genmove b\ngenmove w\n");
    assert!(replies[0] == "= pass" && ["= c5", "= e7"].contains(&&*replies[1]));
}

#[test]
fn gtp_genmove_plays_its_move_and_undo_takes_it_back() {
    let replies =
        gtp("showboard\nreg_genmove b\nshowboard\ngenmove b\nshowboard\nundo\nshowboard\n");
    assert!(replies[0] == replies[2] && replies[0] != replies[4] && replies[0] == replies[6]);
}

#[test]
fn gtp_gives_the_winner_the_empty_squares() {
    let wipe_out = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];
    assert_eq!(
        gtp_after(&wipe_out, "genmove w\ngenmove b\nfinal_score\n"),
        ["= pass", "= pass", "= B+64"]
    );
}

/// At this depth, only a clock or a `ping` ends a search.
const ENDLESS: u8 = 60;

#[test]
fn gtp_keeps_to_its_clock() {
    for clock in [
        "time_settings 1 0 0",
        "time_settings 0 1 20",
        "time_left b 0 0",
    ] {
        let replies = gtp_at(ENDLESS, format!("{clock}\ngenmove b\n"));
        assert!(["= d3", "= c4", "= f5", "= e6"].contains(&&*replies[1]));
    }
}

#[test]
fn nboard_takes_a_pass_in_the_record_sent_or_left_out() {
    assert!(is_whites_move(&nboard(&(stuck_game("B[PA]") + "go\n"))[0]));
    let replies = nboard(&(stuck_game("") + "go\nmove PA/0.0/1.5\ngo\n"));
    assert!(replies[0] == "=== PA" && is_whites_move(&replies[1]));
    let hints = |moves: &str| nboard(&(stuck_game("") + moves + "hint 9\n"));
    assert_eq!(hints("move C5\n"), hints("move pa\nmove c5/1.00\n"));
    assert!(hints("").iter().all(|line| line.starts_with("search PA")));
}

#[test]
fn nboard_go_does_not_play_and_bad_lines_change_nothing() {
    let too_long = format!("move F5/{}", "0".repeat(1 << 20));
    let bad = [
        "dance",
        "move A1",
        "move PA",
        "move",
        "set depth 0",
        "set depth x",
        "hint x",
        "ping",
        &too_long,
    ];
    let untouched = nboard("hint 4\n");
    assert_eq!(nboard(&(bad.join("\n") + "\nhint 4\n")), untouched);
    let replies = nboard("go\ngo\n");
    assert_eq!(replies[0][..6], replies[1][..6]);
}

#[test]
fn nboard_hints_give_the_best_moves_and_mark_exact_ones() {
    let board = "*OO**O--OO*OOO--OO***OOOOOO***OOOOOO***OOO*OO**O--*OO*---******- *";
    let replies = nboard(&format!(
        "set depth 10\nset game (;GM[Othello]BO[8 {board}];)\nhint 2\n"
    ));
    let best = &replies[replies.len() - 2];
    assert!(
        best.starts_with("search A7") && best.ends_with(" 0.00 0 100%"),
        "{best}"
    );
}

#[test]
fn nboard_ping_ends_a_search_and_nothing_old_follows_it() {
    let replies = nboard(&format!(
        "set depth {ENDLESS}\nhint 1\nping 1\ngo\nping 2\nlearn\n"
    ));
    let after = replies.iter().position(|line| line == "pong 1").unwrap() + 1;
    assert!(replies[after].starts_with("=== "));
    assert_eq!(replies[after + 1..], ["pong 2", "learned"]);
}

#[test]
fn nboard_ends_at_quit_or_the_end_of_input_even_in_a_search() {
    for ending in ["", "quit\nlearn\n"] {
        let replies = nboard(&format!("set depth {ENDLESS}\ngo\n{ending}"));
        assert!(replies.len() == 1 && replies[0].starts_with("=== "));
    }
}

#[test]
fn nboard_keeps_to_the_clock_of_the_record() {
    let replies = nboard(&format!(
        "set depth {ENDLESS}\nset game (;GM[Othello]TI[1:00]{START}B[F5//59.9]W[D6];)\ngo\n"
    ));
    let seconds: f64 = replies[0].rsplit('/').next().unwrap().parse().unwrap();
    // Without the clock, the search would run until the grace after the end of the input is over.
    assert!(seconds < 0.9, "{}", replies[0]);
}

#[test]
fn nboard_answers_nothing_for_the_old_position_after_a_refused_game() {
    let script = "set game (;GM[Othello]TY[10];)\nmove F5\ngo\nhint 1\nanalyze\n";
    let mut output = Vec::new();
    nboard::serve(player(None), script.as_bytes(), &mut output).unwrap();
    let status = "status the game was refused: the board is 10x10, and only 8x8 is supported\n";
    assert_eq!(String::from_utf8(output).unwrap(), status.repeat(4));
    assert!(is_whites_move(
        &nboard(&format!("{script}{}go\n", stuck_game("B[PA]")))[0]
    ));
}

#[test]
fn nboard_analyze_gives_blacks_lead_in_every_position() {
    // Black must pass, White takes a1, and the game is over at 61-3.
    let board = format!("-*O{} *", "*".repeat(61));
    let replies = nboard(&format!(
        "set game (;GM[Othello]BO[8 {board}]B[PA]W[A1];)\nanalyze\n"
    ));
    assert_eq!(
        replies,
        ["analysis 2 58.00", "analysis 1 58.00", "analysis 0 58.00"]
    );
}

#[test]
fn gtp_tells_gogui_the_rules() {
    let ask =
        |moves: &[&str], what: &str| gtp_after(moves, &format!("gogui-rules_{what}")).remove(0);
    assert_eq!(ask(&[], "legal_moves"), "= D3 C4 F5 E6");
    assert_eq!(ask(&BLACK_STUCK, "legal_moves"), "= pass");
    assert_eq!(ask(&["f5"], "side_to_move"), "= white");
    let rows = ask(&["f5"], "board");
    assert_eq!(
        rows[2..].lines().collect::<Vec<_>>()[3..5],
        ["...XXX..", "...OX..."]
    );
    let wipe_out = ["e6", "f4", "e3", "f6", "g5", "d6", "e7", "f5", "c5"];
    assert_eq!(ask(&wipe_out, "legal_moves"), "=");
    assert_eq!(ask(&wipe_out, "final_result"), "= Black wins 64-0.");
}
