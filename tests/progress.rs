//! `biteflip progress`

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};

fn progress(file: &str, arguments: &[&str]) -> Output {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("progress.json"), file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_biteflip"));
    command.env("BITEFLIP_HOME", home.path());
    command.args(["progress", "--lang", "en"]).args(arguments);
    command.output().unwrap()
}

const FILE: &str = r#"{"format":1,"solved":["sandwich/first","numeron/eat-and-bite/eat"],
    "ideas":{"flipping":{"tried":9,"solved":7,"gap":1,"due":"2026-01-02"}}}"#;

#[test]
fn json_has_a_line_for_each_idea_of_both_games() {
    let printed = String::from_utf8(progress(FILE, &["--json"]).stdout).unwrap();
    let lines: Vec<Value> = printed.lines().map(|line| line.parse().unwrap()).collect();
    for line in [
        json!({"game": "othello", "idea": "flipping", "taught": true, "tried": 9, "solved": 7}),
        json!({"game": "othello", "idea": "wedge", "taught": false, "tried": 0, "solved": 0}),
        json!({"game": "numeron", "idea": "eat-and-bite", "taught": true, "tried": 0, "solved": 0}),
    ] {
        assert!(lines.contains(&line), "{line}\n{printed}");
    }
}

#[test]
fn the_page_names_what_is_hard_and_asks_a_question_in_each_game() {
    let page = String::from_utf8(progress(FILE, &[]).stdout).unwrap();
    assert!(page.contains("Flipping: 7 of 9 at the first try"), "{page}");
    assert_eq!(page.matches("Ask your child").count(), 2, "{page}");
}

#[test]
fn a_damaged_file_is_named() {
    let output = progress("{", &[]);
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("progress.json"));
}
