//! `othello replay` and `othello convert`, through the built program.

mod othello_cli;

use std::fs::{self, File};
use std::io::Read;
use std::process::{self, Stdio};

use othello_cli::{objects, othello};
use serde_json::{Map, Value, json};

const PROGRAM: &str = env!("CARGO_BIN_EXE_biteflip");
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

#[test]
fn replay_reports_discs_and_the_official_score() {
    let (status, out, errors) = othello(
        &["replay", "-", "--json"],
        &format!("{WIPE_OUT}\nf5f6d3g5h5h4f7h6 pa c5"),
    );
    assert_eq!((status, errors.as_str()), (0, ""));
    assert_eq!(
        objects(&out),
        [
            json!({"moves": WIPE_OUT, "black": 13, "white": 0, "finished": true,
                "score": [64, 0], "passes": 0, "game": 1}),
            json!({"moves": "f5f6d3g5h5h4f7h6c5", "black": 5, "white": 8, "finished": false,
                "score": null, "passes": 1, "game": 2}),
        ]
    );
}

#[test]
fn replay_without_json_is_a_sentence() {
    let (_, out, _) = othello(
        &["replay", "-"],
        &format!("[Black \"Ann\x1b\"]\n{WIPE_OUT}"),
    );
    assert_eq!(
        out,
        "Game 1: Ann v ?, Fishhook, 9 moves: Black wins 64-0 (discs 13-0)\n"
    );
}

#[test]
fn a_bad_game_is_reported_by_number_and_the_rest_go_on() {
    let (status, out, errors) =
        othello(&["convert", "-", "--to", "transcript"], "F5D6\nf5f5\nF5F6");
    assert_eq!((status, out.as_str()), (1, "f5d6\nf5f6\n"));
    assert_eq!(
        errors,
        "biteflip: standard input: game 2: line 2: move 2 (f5) is illegal: the square is taken\n"
    );
}

#[test]
fn an_assumed_side_is_announced() {
    let board = format!("{0}OX------XO{0}", "-".repeat(27));
    let (status, _, errors) = othello(&["replay", "-", "--json"], &board);
    assert_eq!(status, 0);
    assert!(errors.contains("Black is assumed"), "{errors}");
}

#[test]
fn games_come_back_through_a_chain_of_formats() {
    let games = format!("{WIPE_OUT}\nf5f6d3g5h5h4f7h6c5\n");
    let converted = ["pgn", "ggf", "sgf", "transcript"]
        .iter()
        .fold(games.clone(), |text, format| {
            othello(&["convert", "-", "--to", format], &text).1
        });
    assert_eq!(converted, games);
}

#[test]
fn a_file_that_cannot_be_read_gets_one_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    File::create(path("huge"))
        .unwrap()
        .set_len((256 << 20) + 1)
        .unwrap();
    fs::write(path("empty"), "").unwrap();
    for (name, cause) in [
        ("huge", "256 MiB"),
        ("empty", "no Othello game"),
        ("missing", "missing"),
    ] {
        let (status, out, errors) = othello(&["replay", &path(name)], "");
        assert_eq!((status, out.as_str(), errors.lines().count()), (1, "", 1));
        assert!(errors.contains(cause), "{errors}");
    }
    assert_eq!(othello(&["convert", "-", "--to", "wthor"], "").0, 2);
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.txt");
    fs::write(&file, format!("{WIPE_OUT}\n").repeat(20_000)).unwrap();
    let mut child = process::Command::new(PROGRAM)
        .env("BITEFLIP_HOME", folder.path())
        .args(["othello", "replay"])
        .arg(file)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    assert!(child.wait().unwrap().success());
}

#[test]
fn awkward_files_give_their_games_or_name_their_fault() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/othello-inputs");
    let expected = fs::read(format!("{folder}/expected.json")).unwrap();
    let expected: Map<String, Value> = serde_json::from_slice(&expected).unwrap();
    assert_eq!(expected.len() + 1, fs::read_dir(folder).unwrap().count());
    for (name, expected) in expected {
        let (status, out, errors) = othello(&["replay", &format!("{folder}/{name}"), "--json"], "");
        match expected["error"].as_str() {
            Some(cause) => assert!(status == 1 && errors.contains(cause), "{name}: {errors}"),
            None if expected["or_refused"] == true && status == 1 && out.is_empty() => continue,
            None if name == "two-formats.txt" => {
                assert!(status == 1 && errors.contains("one format"), "{errors}");
                continue;
            }
            None => assert_eq!(status, 0, "{name}: {errors}"),
        }
        let wanted = expected["games"].as_array().cloned().unwrap_or_default();
        let games = objects(&out);
        assert_eq!(games.len(), wanted.len(), "{name}");
        for (game, wanted) in games.iter().zip(wanted) {
            for (field, value) in wanted.as_object().unwrap() {
                assert_eq!(&game[field], value, "{name}: {field}");
            }
        }
    }
}

#[test]
fn a_board_from_line_mode_is_read_with_the_lines_around_it() {
    for language in ["en", "ja"] {
        let arguments = ["--plain", "--lang", language, "--mode", "two"];
        let (_, session, _) = othello(&arguments, "f5\nhint\nquit\n");
        let last_board = session.rfind("  a b c").unwrap();
        let line_above = session[..last_board - 1].rfind('\n').unwrap();
        let (status, out, _) = othello(&["replay", "-", "--json"], &session[line_above..]);
        let after_f5 = format!("{0}OX------XXX{1} O", "-".repeat(27), "-".repeat(26));
        let games = objects(&out);
        assert_eq!((status, games.len()), (0, 1), "{session}");
        assert_eq!(
            (&games[0]["start"], &games[0]["moves"]),
            (&json!(after_f5), &json!(""))
        );
    }
}

#[test]
fn solve_takes_a_game_and_goes_on_after_a_bad_line() {
    // White's a8 ends this game at 41-23.
    let one_move_left = "f5d6c5f4e3c6d3g5f6f3g6c3f2c4g4h4h3e6h5e2d1g3c2d2c1f7b3a3e8f1b4f8b5d8h2a6a5a4e1h7\
                         g7b1g2h1g1h6a1b6e7d7h8g8c8c7a2b2a7b7b8";
    let (status, out, _) = othello(&["solve", "-", "--json"], one_move_left);
    assert_eq!((status, &objects(&out)[0]["score"]), (0, &json!(-18)));

    let board = format!("-OX{} X", "X".repeat(61));
    let (status, out, errors) = othello(
        &["solve", "-", "--json"],
        &format!("{board}\nnonsense\n{board}"),
    );
    let lines: Vec<_> = objects(&out).iter().map(|it| it["line"].clone()).collect();
    assert_eq!((status, lines), (1, vec![json!(1), json!(3)]));
    assert!(errors.contains("line 2: a board is 64 cells"), "{errors}");
}

#[test]
fn comments_and_variations_are_written_only_when_asked_for() {
    let pgn = "[Black \"Ann\"]\n1. f5 {usual} d6 (1... f6) *";
    let (_, bare, _) = othello(&["convert", "-", "--to", "sgf"], pgn);
    assert!(bare.ends_with(";B[f5];W[d6])\n"), "{bare}");
    let (_, annotated, _) = othello(&["convert", "-", "--to", "sgf", "--annotated"], pgn);
    assert!(
        annotated.ends_with(";B[f5]C[usual](;W[d6])(;W[f6]))\n"),
        "{annotated}"
    );
}

#[test]
fn an_svg_is_one_picture_and_says_what_it_left_out() {
    let (status, out, errors) = othello(&["convert", "-", "--to", "svg"], "f5d6\nf5f6");
    assert_eq!(
        (
            status,
            out.matches("<svg").count(),
            out.matches("<circle").count()
        ),
        (0, 1, 6)
    );
    assert!(errors.contains("game 2"), "{errors}");
}

#[test]
fn a_numbered_diagram_has_each_disc_as_it_was_played_with_the_names_and_the_result() {
    let pgn = "[Black \"A & <B>\"]\n[White \"Cy\"]\n1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5";
    let (status, out, _) = othello(&["convert", "-", "--to", "svg", "--numbered"], pgn);
    let discs = |color: &str| out.matches(&format!(r#"fill="{color}" stroke"#)).count();
    assert_eq!((status, discs("black"), discs("white")), (0, 7, 6));
    for words in [
        ">9<",
        "Black: A &amp; &lt;B&gt;",
        "White: Cy",
        "Black wins 64-0",
    ] {
        assert!(out.contains(words), "{words}: {out}");
    }
    for format in ["svg", "diagram"] {
        let (_, out, _) = othello(&["convert", "-", "--to", format], pgn);
        assert!(out.contains("Black wins 64-0") && !out.contains("to move"));
    }
    assert_eq!(
        othello(&["convert", "-", "--to", "pgn", "--numbered"], pgn).0,
        2
    );
}
