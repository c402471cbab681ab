//! `othello solve`, `othello review` and `othello engine`, through the built program.

mod othello_cli;

use std::path::PathBuf;
use std::{env, fs};

use othello_cli::{objects, othello};
use serde_json::json;

const DRAWN: &str = "XOOXXO--OOXOOO--OOXXXOOOOOOXXXOOOOOOXXXOOOXOOXXO--XOOX---XXXXXX-";

#[test]
fn solve_prints_a_line_for_each_position() {
    let input = format!(
        "% two problems\n{DRAWN} X; A7:+0;\nOX-{} X\n",
        "O".repeat(61)
    );
    let (status, out, errors) = othello(&["solve", "-", "--json", "--threads", "2"], &input);
    assert_eq!((status, errors.as_str()), (0, ""));
    let solved = objects(&out);
    let answers: Vec<_> = solved
        .iter()
        .map(|row| json!([row["move"], row["score"], row["line"]]))
        .collect();
    assert_eq!(answers, [json!(["a7", 0, 2]), json!(["pass", -64, 3])]);
    assert!(solved[0]["nodes"].as_u64() > Some(0) && solved[0]["seconds"].is_number());
}

#[test]
fn solve_names_a_bad_line_and_says_which_side_it_assumed() {
    let (status, _, errors) = othello(
        &["solve", "-"],
        &format!("{DRAWN} X\n\n{} X\n", &DRAWN[9..]),
    );
    assert!(status == 1 && errors.contains("line 3"), "{errors}");
    let (status, out, errors) = othello(&["solve", "-"], DRAWN);
    assert!(
        status == 0 && out.starts_with("line 1: ") && errors.contains("is assumed"),
        "{errors}"
    );
    assert_eq!(othello(&["solve", "-"], "").0, 1);
}

#[test]
fn review_goes_as_deep_as_it_is_told_and_leaves_dealt_moves_unjudged() {
    let column = |flags: &[&str], field: &str| {
        let arguments = [&["review", "-", "--json", "--depth", "2"], flags].concat();
        let rows = objects(&othello(&arguments, &format!("{DRAWN} X; a7 h7 g7")).1);
        json!(rows.iter().map(|row| &row[field]).collect::<Vec<_>>())
    };
    assert_eq!(column(&["--exact", "8"], "depth"), json!([2, 2, 8]));
    assert_eq!(column(&[], "loss"), json!([0.0, 0.0, 28.0]));
    assert_eq!(column(&["--dealt", "3"], "loss"), json!([0.0, 0.0, 0.0]));
    assert_eq!(
        column(&["--dealt", "3"], "coach"),
        json!([null, null, null])
    );
}

#[test]
fn a_summary_adds_up_each_player_without_the_openings_of_a_list() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("openings.txt");
    fs::write(&list, "c4e3f6\n").unwrap();
    let games = r#"[Black "Ann"] [White "Bo"] 1. f5 d6 2. c3 d3
                   [Black "Bo"] [White "Ann"] 1. f5 f6 2. e6"#;
    let flags = [
        "review",
        "-",
        "--summary",
        "--json",
        "--depth",
        "2",
        "--openings",
    ];
    let (status, out, _) = othello(&[&flags[..], &[list.to_str().unwrap()]].concat(), games);
    let rows = objects(&out);
    let total = |row: usize| json!([rows[row]["player"], rows[row]["games"], rows[row]["moves"]]);
    assert_eq!((status, rows.len()), (0, 4));
    assert_eq!(
        [total(2), total(3)],
        [json!(["Ann", 2, 1]), json!(["Bo", 2, 3])]
    );
}

#[test]
fn review_counts_discs_played_and_leaves_passes_out() {
    let game = format!("{DRAWN} X; a7");
    let (status, out, _) = othello(&["review", "-", "--json"], &game);
    let row = &objects(&out)[0];
    assert_eq!(status, 0);
    assert_eq!(
        json!([
            row["ply"],
            row["move"],
            row["best"],
            row["loss"],
            row["exact"]
        ]),
        json!([1, "a7", "a7", 0.0, true])
    );
    let after_pass = format!("OX-{} X; c1", "O".repeat(61));
    let rows = objects(&othello(&["review", "-", "--json"], &after_pass).1);
    assert_eq!(
        json!([rows.len(), rows[0]["ply"], rows[0]["color"]]),
        json!([1, 1, "white"])
    );
    assert!(
        othello(&["review", "-"], &game)
            .1
            .contains("Black: accuracy 100%, discs lost 0.0")
    );
    assert_eq!(othello(&["review", "-"], "f5f5").0, 1);
}

#[test]
fn the_engine_repeats_a_game_by_seed() {
    let game = |seed| {
        let flags = [
            "engine",
            "--protocol",
            "gtp",
            "--level",
            "3",
            "--seed",
            seed,
        ];
        othello(
            &flags,
            &("genmove b\ngenmove w\n".repeat(60) + "final_score\n"),
        )
    };
    let (status, replies, _) = game("1");
    assert!(status == 0 && !replies.contains('?'), "{replies}");
    assert_eq!(replies, game("1").1);
    assert_ne!(replies, game("2").1);
}

#[test]
fn the_engine_speaks_nboard_and_refuses_bad_flags() {
    let (status, out, _) = othello(
        &["engine", "--protocol", "nboard"],
        "nboard 2\nset depth 4\nping 3\n",
    );
    assert_eq!((status, out.as_str()), (0, "set myname biteflip\npong 3\n"));
    for flags in [
        "--level 11",
        "--depth 0",
        "--threads 0",
        "--level 1 --depth 1",
    ] {
        let command = format!("engine --protocol gtp {flags}");
        assert_eq!(othello(&command.split(' ').collect::<Vec<_>>(), "").0, 2);
    }
}

#[test]
#[ignore = "needs BITEFLIP_CORPUS"]
fn corpus_endgames_are_solved_exactly() {
    let folder = PathBuf::from(env::var("BITEFLIP_CORPUS").unwrap()).join("obf");
    let text = ["fforum-1-19.obf", "fforum-20-39.obf"]
        .map(|name| fs::read_to_string(folder.join(name)).unwrap())
        .join("\n");
    let is_quick = |line: &&str| line.len() > 64 && line[..64].matches('-').count() <= 20;
    let problems: Vec<&str> = text.lines().filter(is_quick).collect();
    let solved = objects(&othello(&["solve", "-", "--json"], &problems.join("\n")).1);
    assert!(solved.len() == problems.len() && solved.len() > 19);
    for (problem, row) in problems.iter().zip(solved) {
        let score = row["score"].as_i64().unwrap();
        let best = problem
            .split(';')
            .nth(1)
            .unwrap()
            .split(':')
            .nth(1)
            .unwrap();
        assert_eq!(best.parse(), Ok(score), "{problem}");
        let answer = format!("{}:{score:+}", row["move"].as_str().unwrap());
        assert!(
            problem.to_lowercase().contains(&answer),
            "{problem}: {answer}"
        );
    }
}
