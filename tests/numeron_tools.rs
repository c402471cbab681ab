//! `numeron advise`, `bench`, `match` and `puzzle`, run as a user would run them.

use std::process::Output;

use assert_cmd::Command;
use serde_json::Value;

fn numeron(arguments: &str) -> Output {
    let home = tempfile::tempdir().unwrap();
    Command::new(env!("CARGO_BIN_EXE_biteflip"))
        .env("BITEFLIP_HOME", home.path())
        .arg("numeron")
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

fn text(arguments: &str) -> String {
    let output = numeron(arguments);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn json(arguments: &str) -> Value {
    serde_json::from_str(&text(&format!("{arguments} --json"))).unwrap()
}

/// The one line that a command fails with.
fn complaint(arguments: &str) -> String {
    let output = numeron(arguments);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(message.lines().count(), 1, "{message}");
    message
}

#[test]
fn advise_counts_and_suggests() {
    assert_eq!(json("advise --digits 3 １２３=1-1")["candidates"], 42);
    let last = json("advise --digits 3 093=1-2 reveal:1=0");
    assert_eq!(
        (&last["call"], &last["probe"]),
        (&"039".into(), &false.into())
    );
    let probe = text("advise reveal:1=0 reveal:2=1");
    assert!(probe.starts_with("8 candidates: 012 013") && probe.contains("a probe"));
}

#[test]
fn advise_quotes_the_clue_that_is_wrong() {
    let message = complaint("advise --digits 3 012=0-0 345=0-0 678=0-1 shuffle --json");
    assert!(message.contains("clue 3, \"678=0-1\""), "{message}");
    let message = complaint("advise --digits 4 0123=1-0 0113=1-0");
    for part in ["\"0113=1-0\"", "1 appears twice", "as in 0123=1-0"] {
        assert!(message.contains(part), "{message}");
    }
}

#[test]
fn bench_plays_every_secret() {
    let report = json("bench --digits 3 --strategy optimal --threads 2");
    let figures = ["secrets", "total", "worst"].map(|name| report[name].as_u64().unwrap());
    assert_eq!(figures, [720, 3575, 7]);
    assert!(text("bench --digits 3 --strategy entropy").contains("720 secrets take 3616 calls"));
}

#[test]
fn bench_refuses_what_it_cannot_finish() {
    assert!(complaint("bench --digits 5 --strategy optimal").contains("up to 4"));
    assert!(complaint("bench --digits 10 --strategy entropy").contains("up to 6"));
}

#[test]
fn a_match_repeats_by_its_seed() {
    let first = json("match --a hard --b easy --games 30");
    let games = ["a", "b", "draws"].map(|name| first[name].as_u64().unwrap());
    assert_eq!(games.iter().sum::<u64>(), 30);
    let again = format!(
        "match --a hard --b easy --games 30 --seed {}",
        first["seed"]
    );
    assert_eq!(json(&again), first);
    assert!(text(&again).starts_with(&format!("A (hard) won {},", games[0])));
}

#[test]
fn bad_usage_exits_with_two() {
    for arguments in [
        "advise --digits 11",
        "bench --threads 0",
        "bench --strategy luck",
        "match --a expert --b easy",
        "match --a easy --b easy --games 0",
    ] {
        assert_eq!(numeron(arguments).status.code(), Some(2), "{arguments}");
    }
}

#[test]
fn advise_names_the_classic_item_until_it_is_used() {
    let first = json("advise --items classic");
    assert_eq!(
        (&first["item"], &first["optimal"]),
        (&"slash".into(), &true.into())
    );
    assert_eq!(json("advise --items classic --digits 4")["item"], "highlow");
    assert_eq!(json("advise --items classic 012=0-3")["item"], "target:0");
    let spent = json("advise --items classic slash=6");
    assert_eq!(spent.get("item"), Some(&Value::Null));
    assert_eq!(json("advise").get("item"), None);
    assert!(text("advise --items classic").contains("Use SLASH now"));
}

#[test]
fn bench_says_whether_a_classic_total_is_proven() {
    for (options, total, proven) in [
        ("--digits 2", 256, true),
        ("--digits 4 --strategy entropy", 19_655, false),
    ] {
        let report = json(&format!("bench --items classic {options}"));
        assert_eq!(
            (&report["total"], &report["proven"]),
            (&total.into(), &proven.into())
        );
    }
    assert_eq!(json("bench --digits 2").get("proven"), None);
    assert!(complaint("bench --digits 7 --items classic").contains("up to 6"));
}

#[test]
fn advise_reads_a_puzzles_clues_and_finds_its_answer() {
    for grade in 1..=5 {
        let puzzle = json(&format!("puzzle --grade {grade} --seed 3"));
        assert_eq!(puzzle["digits"], 3);
        assert!(puzzle["steps"][0].as_str().unwrap().ends_with('.'));
        let clues = puzzle["clues"].as_array().unwrap().iter();
        let clues: Vec<&str> = clues.map(|clue| clue.as_str().unwrap()).collect();
        let advice = json(&format!("advise {}", clues.join(" ")));
        assert_eq!(advice["candidates"], 1);
        assert_eq!(advice["call"], puzzle["answer"]);
    }
}

#[test]
fn a_puzzle_names_the_seed_that_repeats_it() {
    let puzzle = json("puzzle");
    assert_eq!(puzzle, json(&format!("puzzle --seed {}", puzzle["seed"])));
}

#[test]
fn a_puzzle_grade_outside_one_to_five_is_bad_usage() {
    for grade in ["0", "6", "x"] {
        let output = numeron(&format!("puzzle --grade {grade}"));
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("a grade is 1 to 5"));
    }
}
