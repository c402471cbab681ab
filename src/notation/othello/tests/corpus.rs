//! Tests on other people's files, in the folder that `BITEFLIP_CORPUS` names.

use std::fs;
use std::path::PathBuf;

use super::*;
use crate::game_core::othello::{Color, Move, SquareSet};

fn bytes(name: &str) -> Vec<u8> {
    let folder = PathBuf::from(std::env::var_os("BITEFLIP_CORPUS").expect("BITEFLIP_CORPUS"));
    fs::read(folder.join(name)).expect(name)
}

fn text(name: &str) -> String {
    String::from_utf8(bytes(name)).unwrap()
}

fn games(name: &str) -> Vec<GameRecord> {
    all(bytes(name)).into_iter().flatten().collect()
}

fn with_names(name: &str, stem: &str) -> Vec<GameRecord> {
    let names = wthor::Names::read(
        &bytes(&format!("{stem}.JOU")),
        &bytes(&format!("{stem}.TRN")),
    );
    let file = bytes(name);
    read(&file)
        .unwrap()
        .with_names(&names)
        .map(Result::unwrap)
        .collect()
}

/// Checks the number of games, that the finished ones have their filed scores, and round trips.
#[track_caller]
fn assert_sound(records: &[GameRecord], count: usize, unfinished: usize) {
    assert_eq!(records.len(), count);
    let finished = records.iter().filter(|it| it.game.position().is_over());
    assert_eq!(finished.clone().count(), count - unfinished);
    finished.for_each(|record| assert_eq!(record.outcome(), record.details.result));
    assert_round_trip(records);
}

#[test]
#[ignore = "needs BITEFLIP_CORPUS"]
fn corpus_of_wthor_gives_its_filed_scores() {
    for (name, stem, count, unfinished) in [
        ("wthor/WTH_1977.wtb", "wthor/WTHOR", 12, 0),
        ("wthor/WTH_2025.wtb", "wthor/WTHOR", 2010, 0),
        ("wthor-sensei/WTH_1985.wtb", "wthor-sensei/WTH", 954, 8),
        ("wthor-sensei/WTH_1997.wtb", "wthor-sensei/WTH", 7681, 23),
    ] {
        assert_sound(&with_names(name, stem), count, unfinished);
    }
}

#[test]
#[ignore = "needs BITEFLIP_CORPUS"]
fn corpus_of_text_gives_its_filed_scores() {
    for (name, count, unfinished) in [
        ("ggf/nboard-test2.ggf", 2, 0),
        ("ggf/ntest-TestGames.ggf", 12, 0),
        ("pgn/WTH_1977.pgn", 12, 0),
        ("pgn/WTHOR-1985.pgn", 954, 8),
        ("pgn/playok_normal.pgn", 1, 0),
        ("obf/fforum-1-19.obf", 19, 19),
        ("obf/fforum-20-39.obf", 20, 20),
        ("obf/fforum-40-59.obf", 20, 20),
        ("openings/nboard-openings.txt", 86, 86),
        ("xot/xot-small.txt", 3623, 3623),
    ] {
        assert_sound(&games(name), count, unfinished);
    }
    assert_eq!(
        all(bytes("ggf/nboard-test2.ggf"))[0],
        Err(Unsupported::BoardSize(4).into())
    );
}

#[test]
#[ignore = "needs BITEFLIP_CORPUS"]
fn corpus_has_the_same_games_in_pgn_and_wthor() {
    let key = |record: GameRecord| (record.game, record.details.black, record.details.white);
    let from_pgn = games("pgn/WTH_1977.pgn").into_iter().map(key);
    assert!(
        from_pgn.eq(with_names("wthor/WTH_1977.wtb", "wthor/WTHOR")
            .into_iter()
            .map(key))
    );
    assert_eq!(
        summary(bytes("pgn/WTHOR-1985.pgn")),
        summary(bytes("wthor-sensei/WTH_1985.wtb"))
    );
}

#[test]
#[ignore = "needs BITEFLIP_CORPUS"]
fn corpus_of_problems_scores_every_legal_move() {
    let files = ["1-19", "20-39", "40-59"].map(|range| bytes(&format!("obf/fforum-{range}.obf")));
    let problems = obf::read(&files.concat());
    assert_eq!(problems.len(), 59);
    for problem in problems.into_iter().map(Result::unwrap) {
        let answers: SquareSet = problem
            .answers
            .iter()
            .filter_map(|(mv, _)| mv.square())
            .collect();
        assert_eq!(answers, problem.position.legal_moves());
    }
}

#[test]
#[ignore = "needs BITEFLIP_CORPUS"]
fn corpus_of_openings_agrees_with_our_names() {
    let mut agreed = 0;
    for line in text("openings/nboard-openings.txt")
        .lines()
        .filter(|it| it.starts_with('F'))
    {
        let game = one(line).game;
        let name = opening_name(&game);
        if name != opening_name(&game.up_to(game.plies().len() - 1)) {
            // The two lists differ in case and punctuation, and in how they write one number.
            let ours = name.unwrap().english.replace("Twenty", "20").to_lowercase();
            let mut words = ours.split(|it: char| !it.is_alphanumeric());
            let theirs = line.to_lowercase();
            assert!(
                words.all(|word| theirs.contains(word)),
                "{line} is not {ours}"
            );
            agreed += 1;
        }
    }
    assert_eq!(agreed, 86);
}

#[test]
#[ignore = "needs BITEFLIP_CORPUS"]
fn corpus_of_cases_gives_its_checked_results() {
    let cases = text("../cases.tsv");
    assert!(cases.lines().count() > 1);
    for row in cases.lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        let game = one(fields[1]).game;
        let end = game.position();
        let found = [
            end.discs(Color::Black).len().to_string(),
            end.discs(Color::White).len().to_string(),
            (end.score()).map_or("unfinished".to_owned(), |it| {
                format!("{}-{}", it.black, it.white)
            }),
            game.plies()
                .iter()
                .filter(|ply| ply.mv == Move::Pass)
                .count()
                .to_string(),
        ];
        assert_eq!(found, fields[2..], "{}", fields[0]);
    }
}
