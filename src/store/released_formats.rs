//! What a release has stored must open, whole, in every later one. The fixtures never change.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::Store;
use super::choices::Choices;
use super::games::Slot;
use super::progress::Progress;
use super::settings::{Language, Settings, ThemeName};
use crate::learn::othello::lessons;
use crate::session::othello::Opening;

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");

/// The games in a home folder as JSON, without the time of saving, in an order of their own.
fn contents(home: &Path) -> Vec<Value> {
    let read = |entry: std::io::Result<fs::DirEntry>| {
        let mut game: Value =
            serde_json::from_slice(&fs::read(entry.unwrap().path()).unwrap()).unwrap();
        game.as_object_mut()
            .unwrap()
            .retain(|key, _| !["saved", "names", "players"].contains(&&**key));
        game
    };
    let mut games: Vec<Value> = fs::read_dir(home.join("games"))
        .unwrap()
        .map(read)
        .collect();
    games.sort_by_key(Value::to_string);
    games
}

#[test]
fn every_kind_of_game_in_format_1_opens_whole() {
    let copy = tempfile::tempdir().unwrap();
    let mut finished = 0;
    for game in Store::at(FORMAT_1.as_ref()).games() {
        let session = game.unwrap().session;
        Store::at(copy.path())
            .save_game(&Slot::default(), &session)
            .unwrap();
        finished += usize::from(session.is_finished());
    }
    assert_eq!((contents(copy.path()).len(), finished), (9, 3));
    assert_eq!(contents(copy.path()), contents(FORMAT_1.as_ref()));
}

#[test]
fn settings_choices_and_progress_in_format_1_open_whole() {
    let store = Store::at(FORMAT_1.as_ref());
    let settings = Settings {
        format: 1,
        language: Some(Language::Japanese),
        young_reader: false,
        opponent_talks: true,
        openings: None,
        theme: ThemeName::HighContrast,
        ascii: true,
        animation: false,
        flip_preview: false,
        coach: true,
        deduction: true,
        name: "くろ".to_owned(),
        second_name: "しろ".to_owned(),
    };
    assert_eq!(store.settings(), Ok(settings));
    let opening = store.read::<Choices>().unwrap().othello.opening;
    assert!(matches!(opening, Opening::Handicap { corners: 2, .. }));
    assert_eq!(
        store
            .read::<Progress>()
            .unwrap()
            .stars_of(lessons()[0].exercises.iter().map(|it| &it.id))
            .earned,
        1
    );
}
