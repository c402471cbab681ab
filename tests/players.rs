//! `--player` and `biteflip players`, through the built program.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::tempdir;

/// The exit status, and standard output followed by standard error.
fn run(home: &Path, arguments: &str, input: &str) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_biteflip"))
        .env("BITEFLIP_HOME", home)
        .env("LC_ALL", "C")
        .args(arguments.split(' '))
        .write_stdin(input)
        .output()
        .unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

fn unfinished_games(home: &Path, arguments: &str) -> u64 {
    let (_, lines) = run(home, arguments, "");
    let totals: serde_json::Value = serde_json::from_str(lines.lines().next().unwrap()).unwrap();
    totals["unfinished"].as_u64().unwrap()
}

#[test]
fn the_flag_holds_for_one_run_wherever_it_stands() {
    let home = tempdir().unwrap();
    let home = home.path();
    assert_eq!(run(home, "players add Hana", "").0, 0);
    assert_eq!(run(home, "players add hana", "").0, 1);
    run(home, "othello --mode two --plain --player Hana", "f5\n");
    assert_eq!(unfinished_games(home, "--player hana stats --json"), 1);
    assert_eq!(unfinished_games(home, "stats --json"), 0);
    let listed = "{\"name\":\"Player 1\"}\n{\"name\":\"Hana\"}\n";
    assert_eq!(run(home, "players --json", ""), (0, listed.into()));
    for command in ["stats", "othello perft 1", "players"] {
        let (status, message) = run(home, &format!("{command} --player Nobody"), "");
        assert!(
            status == 1 && message.contains("Player 1, Hana"),
            "{message}"
        );
    }
}

#[test]
fn a_released_home_is_the_first_players() {
    let home = tempdir().unwrap();
    let home = home.path();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1");
    fs::create_dir(home.join("games")).unwrap();
    for folder in ["", "games"] {
        let files = fs::read_dir(fixture.join(folder))
            .unwrap()
            .map(Result::unwrap);
        for file in files.filter(|file| file.path().is_file()) {
            fs::copy(file.path(), home.join(folder).join(file.file_name())).unwrap();
        }
    }
    run(home, "players add Hana", "");
    assert_eq!(run(home, "players", "").1, "くろ\nHana\n");
    assert_eq!(unfinished_games(home, "stats --json --player くろ"), 6);
    assert_eq!(unfinished_games(home, "stats --json --player Hana"), 0);
}

#[test]
fn stats_fails_when_the_games_cannot_be_read() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("games"), "").unwrap();
    let (status, message) = run(home.path(), "stats --json", "");
    assert!(
        status == 1 && message.starts_with("biteflip: Cannot read"),
        "{message}"
    );
}
