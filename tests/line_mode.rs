//! Line mode, `stats`, `completions` and `man`, through the built program.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn command(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_biteflip"));
    command
        .env("BITEFLIP_HOME", home)
        .env("LC_ALL", "C")
        .args(arguments.split(' '));
    command
}

/// The exit status, standard output and standard error.
fn run(home: &Path, arguments: &str, input: &str) -> (i32, String, String) {
    let output = assert_cmd::Command::from(command(home, arguments))
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (
        output.status.code().unwrap(),
        text(output.stdout),
        text(output.stderr),
    )
}

#[test]
fn the_end_of_input_saves_and_the_menu_continues() {
    let home = tempfile::tempdir().unwrap();
    let (status, output, _) = run(home.path(), "othello --mode two --plain", "f5\n");
    assert!(status == 0 && output.contains("Saved."), "{output}");
    let (status, output, _) = run(home.path(), "--plain", "nonsense\ncontinue\nd6\nquit\n");
    assert!(
        status == 0 && output.contains("White played d6."),
        "{output}"
    );
    assert_eq!(
        fs::read_dir(home.path().join("players/0/games"))
            .unwrap()
            .count(),
        1
    );
}

#[test]
fn each_line_is_flushed_and_saved_before_the_next_is_read() {
    let home = tempfile::tempdir().unwrap();
    let mut command = command(home.path(), "--plain numeron --digits 10");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("Call 1:")));
    writeln!(child.stdin.as_ref().unwrap(), "target 4").unwrap();
    assert!(lines.any(|line| line.starts_with("TARGET: 4 -> Place")));
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(
        run(home.path(), "--plain", "0\n")
            .1
            .contains("TARGET: 4 -> Place")
    );
}

#[test]
fn a_closed_pipe_is_not_an_error() {
    let home = tempfile::tempdir().unwrap();
    for arguments in [
        "--plain",
        "othello --mode watch --plain",
        "stats",
        "man",
        "completions zsh",
    ] {
        let (_, writer) = std::io::pipe().unwrap();
        let output = command(home.path(), arguments)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{arguments}: {output:?}"
        );
    }
}

#[test]
fn a_failing_disk_gives_one_warning_and_status_1() {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("games"),
        "a file where the folder should be",
    )
    .unwrap();
    let (status, output, _) = run(home.path(), "othello --mode two --plain", "f5\nd6\nc3\n");
    assert_eq!((status, output.matches("could not save").count()), (1, 1));
    assert!(output.contains("Black played c3.") && !output.contains("Saved."));
}

#[test]
fn two_secrets_are_refused_in_one_line() {
    let home = tempfile::tempdir().unwrap();
    let (status, output, error) = run(home.path(), "numeron --mode two --plain", "");
    assert_eq!((status, output.as_str(), error.lines().count()), (1, "", 1));
    assert!(error.contains("cannot hide"));
}

#[test]
fn stats_count_the_saved_games_and_name_a_damaged_one() {
    let home = tempfile::tempdir().unwrap();
    run(home.path(), "othello --level 3 --plain", "resign\n");
    run(
        home.path(),
        "numeron --digits 1 --seed 1 --plain",
        "0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n",
    );
    fs::write(home.path().join("players/0/games/torn.json"), "{").unwrap();
    let (status, output, error) = run(home.path(), "stats --json", "");
    assert!(
        status == 0 && error.contains("torn.json is damaged"),
        "{error}"
    );
    let lines: Vec<Value> = output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        lines[0],
        json!({"record": "games", "finished": 2, "unfinished": 0, "unrated": 0, "skipped": 1})
    );
    assert_eq!(
        lines[2],
        json!({"record": "level", "game": "othello", "apart": false, "level": 3, "won": 0, "lost": 1, "drawn": 0})
    );
    let solo = ["apart", "won", "best_possible"].map(|field| lines[4][field].clone());
    assert_eq!(solo, [json!(true), json!(1), json!(5.5)]);
    assert!(run(home.path(), "stats", "").1.contains("Wins in a row"));
}

#[test]
fn the_manual_and_the_completions_reach_the_subcommands() {
    let home = tempfile::tempdir().unwrap();
    let (_, page, _) = run(home.path(), "man", "");
    for text in [
        ".TH biteflip 1",
        ".SS \"biteflip othello solve\"",
        "\\-\\-strategy",
        "BITEFLIP_HOME",
    ] {
        assert!(page.contains(text), "{text}");
    }
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        assert!(
            run(home.path(), &format!("completions {shell}"), "")
                .1
                .contains("perft"),
            "{shell}"
        );
    }
    assert_eq!(run(home.path(), "completions cmd", "").0, 2);
}
