//! `--player` and `biteflip players`, through the built program.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::{TempDir, tempdir};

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
    let in_japanese = run(home, "players --lang ja --player プレイヤー1", "");
    assert_eq!(in_japanese, (0, "プレイヤー1\nHana\n".into()));
    for command in ["stats", "othello perft 1", "players"] {
        let (status, message) = run(home, &format!("{command} --player Nobody"), "");
        assert!(
            status == 1 && message.contains("Player 1, Hana"),
            "{message}"
        );
    }
}

fn copy_of(fixture: &str) -> TempDir {
    let (home, fixtures) = (
        tempdir().unwrap(),
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"),
    );
    for entry in walkdir::WalkDir::new(fixtures.join(fixture)).min_depth(1) {
        let from = entry.unwrap().into_path();
        let to = home
            .path()
            .join(from.strip_prefix(fixtures.join(fixture)).unwrap());
        match from.is_dir() {
            true => fs::create_dir(to).unwrap(),
            false => _ = fs::copy(from, to).unwrap(),
        }
    }
    home
}

/// Two copies start at once, and one of them is killed at a different moment each time.
#[test]
fn a_familys_records_are_the_same_after_a_kill_in_the_first_start() {
    let stats =
        |home: &Path| ["Ann", "Bob", "Cy"].map(|it| run(home, &format!("stats --player {it}"), ""));
    let whole = stats(copy_of("format-1-family").path());
    assert!(
        whole[0].1.contains("Othello against Bob: 0 won, 2 lost"),
        "{whole:?}"
    );
    assert!(
        whole[1].1.contains("Numer0n against Ann: 1 won, 0 lost"),
        "{whole:?}"
    );
    for round in 0..12 {
        let home = copy_of("format-1-family");
        let mut copies = [(); 2].map(|()| {
            let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_biteflip"));
            command.env("BITEFLIP_HOME", home.path()).arg("players");
            command.stdout(std::process::Stdio::null()).spawn().unwrap()
        });
        std::thread::sleep(std::time::Duration::from_millis(round * round));
        copies[0].kill().unwrap();
        assert!(copies.map(|mut copy| copy.wait().unwrap())[1].success());
        assert_eq!(stats(home.path()), whole, "round {round}");
    }
}

#[test]
fn a_released_home_is_the_first_players() {
    let home = copy_of("format-1");
    let home = home.path();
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
