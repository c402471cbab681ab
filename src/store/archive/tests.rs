use std::collections::BTreeMap;
use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;

use super::*;
use crate::game_core::othello::{Color, Game, Symmetry};
use crate::testing::{othello_game, seeded_cases};

const CLUB: &str = r#"
[Event "Coupe d'été"] [Date "2024.07.01"] [Black "Renée Roux"] [White "Bo"] [Result "40-24"]
1. f5 d6 2. c3 d3 3. c4 f4
[Event "Open"] [Date "2025"] [Black "Bo"] [White "Renée Roux"] [Result "0-1"]
1. d3 c5 2. e6 f5 3. f6 e3
[Event "Open"] [Date "2025"] [Black "Bo"] [White "Cy"]
1. f5 f5
[Event "Open"] [Date "2025"] [Black "Cy"] [White "Bo"] [Result "32-32"]
1. f5 f6
"#;

fn open(files: &[(&str, &[u8])]) -> Result<Archive, ImportError> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    Archive::open(folder.path(), &Stop::default())
}

fn club() -> Archive {
    open(&[("club.pgn", CLUB.as_bytes())]).unwrap()
}

/// Each move with its games, their results, and its points.
fn tallies(archive: &Archive, moves: &str, filter: &Filter) -> Vec<(String, [usize; 3])> {
    let found = archive.survey(othello_game(moves).position(), filter).moves;
    let row =
        |(square, it): (Square, Tally)| (square.to_string(), [it.games, it.results, it.points]);
    found.into_iter().map(row).collect()
}

fn filter(texts: [&str; 4], color: Option<Color>) -> Filter {
    let texts = texts.map(String::from);
    Filter { texts, color }
}

#[test]
fn a_folder_gives_its_games_and_its_problems() {
    let files: [(_, &[u8]); 4] = [
        ("a.pgn", CLUB.as_bytes()),
        ("b.txt", b"no games here"),
        ("c.txt", b"c4e3"),
        (".hidden", b"d3c3"),
    ];
    let archive = open(&files).unwrap();
    assert_eq!(archive.len(), 4);
    assert_eq!(archive.record(3).game, othello_game("c4e3"));
    assert_eq!(archive.record(2).details.black.as_deref(), Some("Cy"));
    let places: Vec<_> = archive.problems.iter().map(|it| it.game).collect();
    assert_eq!(places, [Some(3), None]);
    assert!(matches!(
        open(&[]),
        Err(ImportError::Content(ReadError::NoGame))
    ));
}

#[test]
fn subfolders_are_read_once_each() {
    let folder = tempfile::tempdir().unwrap();
    let deep = folder.path().join("2024/spring");
    fs::create_dir_all(&deep).unwrap();
    fs::write(folder.path().join("z.txt"), "f5d6").unwrap();
    fs::write(deep.join("a.txt"), "c4e3\nc4c4").unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(folder.path(), deep.join("back")).unwrap();
    let archive = Archive::open(folder.path(), &Stop::default()).unwrap();
    assert_eq!(archive.len(), 2);
    assert_eq!(archive.record(1).game, othello_game("c4e3"));
    let file = archive.problems[0].file.as_deref().unwrap();
    assert_eq!(Path::new(file), Path::new("2024/spring/a.txt"));
}

#[test]
fn reading_a_folder_ends_when_it_is_stopped() {
    let (folder, stop) = (tempfile::tempdir().unwrap(), Stop::default());
    for number in 0..20 {
        fs::write(folder.path().join(format!("{number}.txt")), "f5d6").unwrap();
    }
    stop.raise_at_look(5);
    assert_eq!(Archive::open(folder.path(), &stop).unwrap().len(), 3);
}

#[test]
fn wthor_names_are_found_in_any_case_and_under_both_stems() {
    let mut games = vec![20, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0];
    games.extend([0, 0, 0, 0, 0, 0, 64, 64, 56]);
    games.resize(16 + 68, 0);
    let names = [&[0; 16][..], b"Ann"].concat();
    let archive = open(&[
        ("x.wtb", &games),
        ("wth.Jou", &names),
        ("WTHOR.trn", &names),
    ])
    .unwrap();
    let details = archive.record(0).details;
    assert_eq!([details.black.unwrap(), details.event.unwrap()], ["Ann"; 2]);
    assert_eq!(archive.problem_count, 0);
}

#[test]
fn filters_ignore_case_accents_and_word_order() {
    let archive = club();
    let select = |texts| archive.survey(Position::START, &filter(texts, None)).games;
    assert_eq!(select(["", "", "", ""]), [0, 1, 2]);
    assert_eq!(select(["ROUX renee", "", "", ""]), [0, 1]);
    assert_eq!(select(["", "", "ete", ""]), [0]);
    assert_eq!(select(["roux", "", "open", "2025"]), [1]);
    assert_eq!(select(["", "", "", "1999"]), [0; 0]);
}

#[test]
fn a_position_is_found_turned_and_transposed() {
    let (archive, all) = (club(), Filter::default());
    let row = |square: &str, counts| (square.to_owned(), counts);
    assert_eq!(tallies(&archive, "", &all), [row("f5", [3, 3, 3])]);
    assert_eq!(
        tallies(&archive, "f5", &all),
        [row("d6", [2, 2, 2]), row("f6", [1, 1, 1])]
    );
    assert_eq!(
        tallies(&archive, "c4e3f6e6f5", &all),
        [row("c5", [2, 2, 2])]
    );
    let recent = filter(["", "", "", "2025-"], None);
    assert_eq!(
        tallies(&archive, "c4e3f6e6f5", &recent),
        [row("c5", [1, 1, 2])]
    );
}

fn game_of(choices: &[usize]) -> Game {
    let mut game = Game::default();
    for choice in choices {
        let moves: Vec<_> = game.position().legal_moves().iter().collect();
        if !game.pass_if_forced() && !moves.is_empty() {
            game.place(moves[choice % moves.len()]).unwrap();
        }
    }
    game
}

proptest! {
    #![proptest_config(seeded_cases(40))]

    #[test]
    fn look_ups_agree_with_replaying_every_game(choices in vec(vec(0..2usize, 0..70), 1..12)) {
        let games: Vec<_> = choices.iter().map(|choices| game_of(choices)).collect();
        let mut archive = Archive::default();
        games.iter().for_each(|game| archive.push(game.clone().into()));
        let placings = || games.iter().flat_map(Game::plies).filter(|ply| ply.mv.square().is_some());
        for (index, game) in games.iter().enumerate() {
            prop_assert!(archive.record(index).game.squares().eq(game.squares()));
        }
        for (ply, turn) in games[0].plies().iter().zip(Symmetry::TURNS.iter().cycle()) {
            let position = turn.position(ply.before);
            let moving = position.after_forced_pass();
            let canonical = |position: Position| position.canonical().0;
            let mut expected = BTreeMap::new();
            for ply in placings().filter(|ply| canonical(ply.before) == canonical(moving)) {
                *expected.entry(canonical(ply.after)).or_insert(0) += 1;
            }
            let found = archive.survey(position, &Filter::default()).moves.into_iter();
            let found = found.map(|(square, it)| (canonical(moving.place(square).unwrap()), it.games));
            prop_assert_eq!(found.collect::<BTreeMap<_, _>>(), expected);
        }
    }
}

#[test]
fn a_filter_tells_the_colours_the_opponents_and_the_years_apart() {
    let games = [
        ("Ann", "Bo", 1999),
        ("Bo", "Ann", 2005),
        ("Ann", "Cy", 2010),
    ]
    .map(|(black, white, year)| {
        format!(r#"[Black "{black}"] [White "{white}"] [Date "{year}"] 1. f5"#)
    });
    let archive = Archive::from_text(&games.join("\n")).unwrap();
    let select = |color, opponent, years| {
        let filter = filter(["ann", opponent, "", years], color);
        archive.survey(Position::START, &filter).games
    };
    assert_eq!(select(Some(Color::Black), "", ""), [0, 2]);
    assert_eq!(select(Some(Color::White), "", ""), [1]);
    assert_eq!(select(None, "bo", ""), [0, 1]);
    assert_eq!(select(Some(Color::Black), "bo", ""), [0]);
    assert_eq!(select(None, "", "2000-"), [1, 2]);
    assert_eq!(select(None, "", "-2005"), [0, 1]);
    assert_eq!(select(None, "", "２００５〜２００９"), [1]);
    assert_eq!(select(None, "", "20"), [0, 1, 2]);
}
