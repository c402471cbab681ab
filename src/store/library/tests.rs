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

#[track_caller]
fn save(store: &Store, study: &mut Study) {
    study.keep();
    store.save_study(study.take_unsaved().unwrap()).unwrap();
}

fn search(library: &Library, query: &str) -> Vec<usize> {
    let holds_all = |row: &LibraryRow| {
        fold(query)
            .split_whitespace()
            .all(|word| row.words.contains(word))
    };
    (0..library.entries.len())
        .filter(|&row| holds_all(&library.entries[row]))
        .collect()
}

fn reviewed(mut study: Study) -> Study {
    let (game, glance) = (
        study.game().clone(),
        Effort {
            depth: 1,
            exact_empties: 6,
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
    save(&store, &mut study);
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
    save(&store, &mut kept);
    assert_eq!(found().comment(60), Some("close"));
    kept.delete();
    save(&store, &mut kept);
    assert_eq!(found().game(), kept.game());
}

#[test]
fn a_short_game_with_no_names_is_found_by_its_moves_and_counts_for_no_trend() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let mut bare = reviewed(Study::new(othello_game("f5d6c3d3").into()));
    bare.set_mine(Some(Color::Black));
    save(&store, &mut bare);
    let library = store.library().unwrap();
    assert!(search(&library, "d6c3") == [0] && library.trend().is_empty());
    assert_eq!(library.entries[0].details.date, None);
}

#[test]
fn the_list_follows_the_files_and_is_searched_by_any_words() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let (mut ann, mut zoe) = (
        reviewed(study("Ann", "2025-03-01")),
        study("Zoë", "2024-01-01"),
    );
    save(&store, &mut ann);
    save(&store, &mut zoe);
    let library = store.library().unwrap();
    let found = |query| search(&library, query).len();
    assert_eq!(
        ["", "ZOE cup", "bo 2025", "ann 2024"].map(found),
        [2, 1, 1, 0]
    );
    assert!(library.trend().is_empty());

    ann.set_mine(Some(Color::Black));
    save(&store, &mut ann);
    store.delete_study(zoe.id()).unwrap();
    let library = store.library().unwrap();
    assert_eq!((library.entries.len(), library.trend().len()), (1, 1));
    assert!(library.trend()[0].iter().all(Option::is_some));
}

#[test]
fn a_damaged_study_is_named_and_never_overwritten() {
    let home = tempfile::tempdir().unwrap();
    let (store, mut study) = (Store::at(home.path()), study("Ann", "2025"));
    save(&store, &mut study);
    fs::write(store.study_path(study.id()), "half a fi").unwrap();
    fs::write(store.library_folder().join(INDEX), "{").unwrap();
    assert_eq!(store.library().unwrap().problems.len(), 1);
    save(&store, &mut study);
    let files = fs::read_dir(store.library_folder()).unwrap().flatten();
    assert!(
        files
            .into_iter()
            .any(|it| fs::read(it.path()).unwrap() == b"half a fi")
    );
    assert_eq!(store.library().unwrap().entries.len(), 1);
}

#[test]
fn two_copies_with_one_study_keep_the_changes_of_both_through_a_full_disk() {
    let home = tempfile::tempdir().unwrap();
    let (stores, mut kept) = (
        [(); 3].map(|()| Store::at(home.path())),
        study("Ann", "2025"),
    );
    save(&stores[0], &mut kept);
    let mut copies = [(); 3].map(|()| stores[0].study(kept.id()).unwrap().unwrap());
    copies[0].set_comment("one");
    copies[0].set_mine(Some(Color::Black));
    copies[1].set_comment("other");
    copies[1].show(1);
    copies[1].play(&[square("f6")]).unwrap();
    copies[2].keep();
    crate::store::tests::while_broken(&stores[0].library_folder(), || {
        for (store, copy) in stores.iter().zip(&mut copies) {
            assert!(store.save_study(copy.take_unsaved().unwrap()).is_err());
        }
    });
    stores.iter().for_each(|store| store.save_again().unwrap());
    save(&stores[0], &mut copies[0]);
    let both = stores[0].study(kept.id()).unwrap().unwrap();
    assert_eq!(
        (both.comment(60), both.mine()),
        (Some("one other"), Some(Color::Black))
    );
    assert_eq!(both.continuations(1), ["d6", "f6"].map(square));
    assert_eq!(files::list(&stores[0].library_folder()).unwrap().len(), 1);
}

#[test]
fn a_game_played_here_finds_its_study_under_any_names() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let played = |name| study(name, "2025").played_here(Some(Color::Black), |_| None);
    let mut first = played("You");
    first.set_comment("mine");
    save(&store, &mut first);
    assert_eq!(
        store.find_study(played("あなた")).unwrap().comment(60),
        Some("mine")
    );
    assert!(!store.find_study(study("You", "2025")).unwrap().is_kept());
}

#[test]
fn dates_and_long_comments_are_kept_as_typed() {
    let home = tempfile::tempdir().unwrap();
    let (store, mut study) = (Store::at(home.path()), study("Ann", "2025"));
    let long = "a long comment ".repeat(200) + "end";
    let huge = "x".repeat(17 << 20);
    for (date, comment) in [
        ("03/04/2025", &*long),
        ("令和7年3月4日", "one\n\ntwo\nthree"),
        ("spring", &huge),
    ] {
        study.describe(Details {
            date: Some(date.into()),
            ..study.details().clone()
        });
        study.set_comment(comment);
        save(&store, &mut study);
        let read = store.study(study.id()).unwrap().unwrap();
        assert_eq!(read.details().date.as_deref(), Some(date));
        assert!(read.comment(60) == Some(comment), "with {date}");
    }
}

#[test]
fn a_study_that_cannot_be_saved_is_kept_for_printing_and_tried_again() {
    let home = tempfile::tempdir().unwrap();
    let (store, mut study) = (Store::at(home.path()), study("Ann", "2025"));
    let (folder, path) = (store.library_folder(), store.study_path(study.id()));
    let mut fail_and_mend = |comment: &str, mend: &dyn Fn()| {
        study.set_comment(comment);
        assert!(store.save_study(study.take_unsaved().unwrap()).is_err());
        assert!(store.save_again().is_err());
        assert_eq!(store.unsaved()[0].2, Some(study.sgf()));
        mend();
        store.save_again().unwrap();
        let saved = Store::at(home.path()).study(study.id()).unwrap().unwrap();
        assert_eq!(saved.comment(60), Some(comment));
    };
    files::write(&folder, "").unwrap();
    fail_and_mend("not writable", &|| fs::remove_file(&folder).unwrap());
    fs::remove_file(&path).and(fs::create_dir(&path)).unwrap();
    fail_and_mend("not readable", &|| fs::remove_dir(&path).unwrap());
}

/// `cargo test --release --lib library_benchmark -- --ignored --nocapture`
#[test]
#[ignore = "a benchmark"]
fn library_benchmark() {
    let home = tempfile::tempdir().unwrap();
    let (store, mut study) = (Store::at(home.path()), reviewed(study("Ann", "2025-03-01")));
    save(&store, &mut study);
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
        assert_eq!(search(&library, "player 9999").len(), 1)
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
        save(&store, &mut study);
    });
}
