use std::time::Instant;

use rand::seq::IteratorRandom;

use super::*;
use crate::engine::othello::{Effort, Engine, Verdicts};
use crate::game_core::chance::seeded;
use crate::support::Stop;
use crate::testing::{othello_game, square};

const GAME: &str = "f5d6c5f4e3c6d3g5f6f3g6c3f2c4g4h4h3e6h5e2d1g3c2d2c1f7b3a3e8f1b4f8b5d8h2a6a5a4e1h7\
                    g7b1g2h1g1h6a1b6e7d7h8g8c8c7a2b2a7b7b8a8";

fn study(black: &str, date: &str) -> Study {
    let text = format!(
        "[Event \"Cup\"]\n[Date \"{date}\"]\n[Black \"{black}\"]\n[White \"Bo\"]\n\n{GAME}"
    );
    Study::new(
        othello::read(text.as_bytes())
            .unwrap()
            .next()
            .unwrap()
            .unwrap(),
    )
}

fn reviewed(mut study: Study) -> Study {
    let (game, glance) = (
        study.game().clone(),
        Effort {
            depth: 1,
            exact_empties: 6,
            time: None,
        },
    );
    let note = |verdict: &_| study.note(Clone::clone(verdict));
    Engine::new(1).review(
        &game,
        glance,
        &mut Verdicts::default(),
        &Stop::default(),
        note,
    );
    study
}

#[test]
fn a_study_comes_back_with_its_tree_and_its_review() {
    let home = tempfile::tempdir().unwrap();
    let (store, mut study) = (Store::at(home.path()), reviewed(study("Ann", "2025-03-01")));
    study.show(2);
    study.play(&[square("c3")]).unwrap();
    study.set_comment("虎 (a [tiger]) \\");
    study.set_dealt(2);
    assert!(store.study(study.id()).unwrap().is_none());
    store.save_study(&study).unwrap();
    let read = store.study(study.id()).unwrap().unwrap();
    assert_eq!(read.record().tree, study.record().tree);
    assert_eq!(
        (read.findings(), read.progress()),
        (study.findings(), (60, 60))
    );
}

#[test]
fn a_game_finds_its_study_whatever_has_become_of_that() {
    let home = tempfile::tempdir().unwrap();
    let (store, opened) = (Store::at(home.path()), study("Ann", "2025"));
    let found = || store.find_study(opened.clone()).unwrap();
    let mut kept = opened.clone();
    kept.set_comment("close");
    store.save_study(&kept).unwrap();
    assert_eq!(found().comment(60), Some("close"));
    kept.delete();
    store.save_study(&kept).unwrap();
    assert_eq!(found().game(), kept.game());
    store.save_new_study(opened.clone()).unwrap();
    assert_eq!(store.library().unwrap().entries.len(), 2);
}

#[test]
fn a_short_game_with_no_names_is_found_by_its_moves_and_counts_for_no_trend() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let mut bare = reviewed(Study::new(othello_game("f5d6c3d3").into()));
    bare.set_mine(Some(Color::Black));
    store.save_study(&bare).unwrap();
    let library = store.library().unwrap();
    assert!(library.search("d6c3") == [0] && library.trend().is_empty());
    assert!(library.entries[0].details().year().is_some());
}

#[test]
fn the_list_follows_the_files_and_is_searched_by_any_words() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let (mut ann, zoe) = (
        reviewed(study("Ann", "2025-03-01")),
        study("Zoë", "2024-01-01"),
    );
    store.save_study(&ann).and(store.save_study(&zoe)).unwrap();
    let library = store.library().unwrap();
    let found = |query| library.search(query).len();
    assert_eq!(
        ["", "ZOE cup", "bo 2025", "ann 2024"].map(found),
        [2, 1, 1, 0]
    );
    assert!(library.trend().is_empty());

    ann.set_mine(Some(Color::Black));
    store
        .save_study(&ann)
        .and(store.delete_study(zoe.id()))
        .unwrap();
    let library = store.library().unwrap();
    assert_eq!((library.entries.len(), library.trend().len()), (1, 1));
    assert!(library.trend()[0].iter().all(Option::is_some));
}

#[test]
fn a_damaged_study_is_named_and_never_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let (store, study) = (Store::at(home.path()), study("Ann", "2025"));
    store.save_study(&study).unwrap();
    fs::write(store.study_path(study.id()), "half a fi").unwrap();
    fs::write(store.library_folder().join(INDEX), "{").unwrap();
    assert_eq!(store.library().unwrap().problems.len(), 1);
    store.save_study(&study).unwrap();
    let files = fs::read_dir(store.library_folder()).unwrap().flatten();
    assert!(
        files
            .into_iter()
            .any(|it| fs::read(it.path()).unwrap() == b"half a fi")
    );
    assert_eq!(store.library().unwrap().entries.len(), 1);
}

/// `cargo test --release --lib library_benchmark -- --ignored --nocapture`
#[test]
#[ignore = "a benchmark"]
fn library_benchmark() {
    let home = tempfile::tempdir().unwrap();
    let (store, mut study) = (Store::at(home.path()), reviewed(study("Ann", "2025-03-01")));
    store.save_study(&study).unwrap();
    let text = fs::read_to_string(store.study_path(study.id())).unwrap();
    for number in 1..10_000 {
        let named = text.replace("Ann", &format!("Player {number}"));
        fs::write(store.study_path(&number.to_string()), named).unwrap();
    }
    let timed = |what: &str, work: &mut dyn FnMut()| {
        let time = |_| {
            let start = Instant::now();
            work();
            start.elapsed()
        };
        println!("{what}: {:?}", (0..5).map(time).collect::<Vec<_>>());
    };
    let mut library = Library::default();
    timed("listing, the first time with no index", &mut || {
        library = store.library().unwrap()
    });
    timed("searching", &mut || {
        assert_eq!(library.search("player 9999").len(), 1)
    });
    timed("reading every file, for comparison", &mut || {
        library
            .entries
            .iter()
            .for_each(|it| _ = fs::read(store.study_path(&it.id)))
    });

    let mut chance = seeded(1);
    let mut add_move = |study: &mut Study| {
        if study.position().is_over() {
            study.show_in_game((0..40).choose(&mut chance).unwrap());
        }
        let square = study.position().legal_moves().iter().choose(&mut chance);
        study.play(square.as_slice()).unwrap();
    };
    while study.record().tree.unwrap().nodes().count() < 5000 {
        add_move(&mut study);
    }
    timed("adding to 5,000 moves, and saving", &mut || {
        add_move(&mut study);
        study.keep();
        store.save_study(&study.take_unsaved().unwrap()).unwrap();
    });
}
