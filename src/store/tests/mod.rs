pub mod migration;
mod players;
mod saving;
mod settings_file;

use std::fs;

use super::choices::Choices;
use super::games::Slot;
use super::*;
use crate::game_core::numeron::{Digit, Intent, Place, Question};
use crate::game_core::seat::Seat;
use crate::session::{OthelloSession, Seed, Session, numeron, othello};
use crate::testing::{code, othello_game};
pub use saving::while_broken;

fn store() -> (tempfile::TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path());
    (folder, store)
}

fn othello(transcript: &str) -> OthelloSession {
    OthelloSession::from_game(
        othello_game(transcript),
        othello::Seating::Shared,
        Seed::chosen_or_fresh(Some(u64::MAX)),
    )
}

fn sessions(store: &Store) -> Vec<Session> {
    store.games().map(|game| game.unwrap().session).collect()
}

#[test]
fn each_kind_of_game_comes_back_whole() {
    let mut taken_back = othello("f5f6d3g5h5h4f7h6c5");
    taken_back.undo();
    let start = |mode| {
        numeron::Setup {
            mode,
            ..Default::default()
        }
        .start(Seed::chosen_or_fresh(None))
    };
    let Session::Numeron(mut solo) = start(numeron::Mode::Solo) else {
        panic!()
    };
    solo.act(Seat::First, Intent::Ask(Question::Call(code("012"))))
        .unwrap();
    solo.memo_mut(Seat::First)
        .cycle(Place::new(2).unwrap(), Digit::new(7).unwrap());
    for session in [
        Session::Othello(taken_back),
        Session::Numeron(solo),
        start(numeron::Mode::Cpu),
        start(numeron::Mode::Assist),
    ] {
        let (_folder, store) = store();
        store.save_game(&Slot::default(), &session).unwrap();
        assert_eq!(store.latest_game().unwrap().session, session);
    }
}

#[test]
fn two_copies_of_one_game_both_survive() {
    let (_folder, store) = store();
    store
        .save_game(&Slot::default(), &Session::Othello(othello("f5")))
        .unwrap();
    let (one, other) = (
        store.latest_game().unwrap().slot,
        store.latest_game().unwrap().slot,
    );
    for (slot, transcript) in [
        (&one, "f5d6"),
        (&other, "f5f6"),
        (&one, "f5d6c3"),
        (&other, "f5f6e6"),
    ] {
        store
            .save_game(slot, &Session::Othello(othello(transcript)))
            .unwrap();
    }
    let saved = sessions(&store);
    assert_eq!(saved.len(), 2);
    assert!(
        saved.contains(&Session::Othello(othello("f5d6c3")))
            && saved.contains(&Session::Othello(othello("f5f6e6")))
    );
}

#[test]
fn damaged_and_newer_games_are_named_and_kept() {
    let (_folder, store) = store();
    store
        .save_game(&Slot::default(), &Session::Othello(othello("f5d6")))
        .unwrap();
    let path = fs::read_dir(store.games_folder())
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let good = fs::read_to_string(&path).unwrap();
    for (text, newer) in [
        (good[..40].into(), false),
        (good.replace("d6", "a1"), false),
        (r#"{"format":3,"game":7}"#.to_string(), true),
    ] {
        fs::write(&path, &text).unwrap();
        let error = store.games().next().unwrap().unwrap_err();
        assert_eq!(
            (&error.path, error.problem == Problem::Newer),
            (&path, newer)
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_an_error() {
    let (folder, _) = store();
    fs::write(folder.path().join("file"), "").unwrap();
    let error = Store::at(&folder.path().join("file"))
        .save_game(&Slot::default(), &Session::Othello(othello("f5")));
    assert!(matches!(error.unwrap_err().problem, Problem::Unwritable(_)));
}

#[test]
fn a_damaged_document_is_moved_aside() {
    let (_folder, store) = store();
    files::write(&store.path_of::<Choices>(), "{oops").unwrap();
    store
        .update(|choices: &mut Choices| choices.numeron.equal_turns = false)
        .unwrap();
    assert!(!store.read::<Choices>().unwrap().numeron.equal_turns);
    let mut texts = fs::read_dir(store.player_folder())
        .unwrap()
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    assert!(texts.any(|text| text == "{oops"));
}

impl Store {
    /// Fails if anything is wrong with their files.
    pub fn settings(&self) -> Result<settings::Settings, StoreError> {
        let (settings, problem) = self.settings_or_defaults();
        problem.map_or(Ok(settings), Err)
    }
}
