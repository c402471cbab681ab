//! What a release has stored must open, whole, in every later one. The fixtures never change.
//!
//! `format-1-family` was written by playing: Ann, Bob (who was Bobby at first), Cy, a guest called
//! Grandma, and Dee, who was then deleted. `format-2` is that folder after some more games.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::panic;

use jiff::civil::date;
use serde_json::Value;
use walkdir::WalkDir;

use super::players::results;
use super::*;
use crate::learn::path::Progress;
use crate::store::settings::{Language, ThemeName};
use crate::study::Study;
use crate::study::repertoire::Repertoire;
use crate::support::Stop;

thread_local! {
    static CHANGES_LEFT: Cell<usize> = const { Cell::new(usize::MAX) };
}

/// Is called before every change on the disk.
pub fn may_be_killed() {
    match CHANGES_LEFT.get().checked_sub(1) {
        Some(left) => CHANGES_LEFT.set(left),
        None => panic::resume_unwind(Box::new("killed")),
    }
}

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

/// Every file of a folder, by its path there.
fn contents(home: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files = WalkDir::new(home)
        .into_iter()
        .flatten()
        .filter(|it| it.path().is_file());
    let read = |path: PathBuf| {
        (
            path.strip_prefix(home).unwrap().into(),
            fs::read(&path).unwrap(),
        )
    };
    files.map(|file| read(file.into_path())).collect()
}

fn copy_of(name: &str) -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    for (path, bytes) in contents(&fixture(name)) {
        let path = home.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let mut file = File::create(path).unwrap();
        io::Write::write_all(&mut file, &bytes).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
    }
    home
}

fn everyone<const N: usize>(home: &Path) -> [Store; N] {
    let store = Store::at(home);
    let stores = store.players().into_iter().map(|it| store.of_player(it.id));
    Vec::from_iter(stores).try_into().ok().unwrap()
}

/// A later release may add fields, but must keep what was there.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(_), Value::Object(old)) => old.iter().all(|(key, it)| holds(&new[key], it)),
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn every_released_game_opens_and_is_saved_again_whole() {
    for (name, count) in [("format-1", 9), ("format-1-family", 23), ("format-2", 27)] {
        let home = copy_of(name);
        let store = Store::at(home.path());
        let games = store
            .players()
            .into_iter()
            .flat_map(|it| store.of_player(it.id).games());
        let saved_again: Vec<Value> = (games.map(Result::unwrap))
            .map(|game| serde_json::from_str(&games::file_text(&game.session, game.saved)).unwrap())
            .collect();
        let files = contents(&fixture(name)).into_values();
        let mut old: Vec<Value> = files
            .filter_map(|it| serde_json::from_slice(&it).ok())
            .collect();
        old.retain(|file| file["saved"].is_string());
        assert_eq!(old.len(), count);
        for mut game in old {
            let fields = game.as_object_mut().unwrap();
            if fields.remove("format").unwrap() == 1
                && fields
                    .get("seating")
                    .is_some_and(|it| it["mode"] == "shared")
            {
                fields.remove("names");
            }
            assert!(saved_again.iter().any(|new| holds(new, &game)), "{game}");
        }
    }
}

#[test]
fn the_first_players_settings_choices_and_stars_move_to_their_folder() {
    let home = copy_of("format-1");
    let store = Store::at(home.path());
    let it = store.settings().unwrap();
    assert_eq!(
        (it.language, it.theme),
        (Some(Language::Japanese), ThemeName::HighContrast)
    );
    assert_eq!(
        [
            it.ascii,
            it.animation,
            it.flip_preview,
            it.coach,
            it.deduction
        ],
        [true, false, false, true, true]
    );
    assert_eq!([it.name, it.second_name], ["くろ", "しろ"]);
    let text = fs::read_to_string(home.path().join("settings.toml")).unwrap();
    assert!(text.starts_with("# A comment") && !text.contains("name") && !text.contains("coach"));
    let opening = store.read::<Choices>().unwrap().othello.opening;
    assert!(matches!(
        opening,
        othello::Opening::Handicap { corners: 2, .. }
    ));
    assert!(store.read::<Progress>().unwrap().has_star("sandwich/first"));
    assert_eq!(
        store
            .daily(date(2026, 12, 25))
            .unwrap()
            .game
            .record()
            .calls_by(Seat::First),
        1
    );
    assert_eq!(store.remote_games().flatten().count(), 3);
}

fn assert_family_is_whole(home: &Path) {
    let [ann, bob, cy] = everyone(home);
    assert_eq!(Store::at(home).player, bob.player);
    let row = |name: &str, won, lost, handicap| (name.to_owned(), won, lost, handicap);
    assert_eq!(
        results(&ann),
        [
            row("Bob", 0, 2, 0),
            row("Dee", 1, 0, 2),
            row("Grandma", 1, 0, 0)
        ]
    );
    assert_eq!(results(&bob), [row("Ann", 2, 0, 0), row("Cy", 1, 0, -4)]);
    assert_eq!(results(&cy), [row("Bob", 0, 1, 4)]);
    assert_eq!(bob.rivals()[0].results.numeron.won, 1);
    let counts = |store: &Store| {
        let (records, skipped) = store.records(date(2027, 1, 2), &Stop::default()).unwrap();
        [
            records.finished,
            records.unfinished,
            records.daily.streak.current,
            skipped.len(),
        ]
    };
    assert_eq!(
        [&ann, &bob, &cy].map(counts),
        [[6, 6, 1, 0], [4, 6, 0, 0], [1, 5, 0, 0]]
    );
    for store in [&ann, &bob] {
        assert!(store.read::<Progress>().unwrap().has_star("sandwich/first"));
        assert_ne!(store.read::<Repertoire>().unwrap(), Repertoire::default());
        assert_eq!(files::list(&store.library_folder()).unwrap().len(), 1);
        assert_eq!(store.settings().unwrap().partner, Some(cy.player));
        assert!(store.latest_game().is_some());
    }
    let own_game = Study::new(othello_game("e6d6c5").into()).played_here(None, |_| None);
    assert_eq!(
        ann.find_study(own_game).unwrap().comment(3),
        Some("Grandma never saw it coming")
    );
    assert!(!ann.settings().unwrap().flip_preview && bob.settings().unwrap().flip_preview);
}

#[test]
fn a_familys_folder_opens_whole() {
    let home = copy_of("format-1-family");
    assert_family_is_whole(home.path());
    let left = files::list(home.path())
        .unwrap()
        .into_iter()
        .map(|it| it.file_name());
    let mut left = Vec::from_iter(left);
    left.sort();
    assert_eq!(
        left,
        [
            ".lock",
            "format",
            "pairs",
            "players",
            "players.json",
            "seats",
            "settings.toml"
        ]
    );
}

#[test]
fn an_unfinished_duel_gets_a_partner_only_where_that_is_sure() {
    let home = copy_of("format-1-family");
    let [ann, bob, cy] = everyone(home.path());
    let duels = |store: &Store| {
        let is_duel = |it: &Session| matches!(it, Session::Numeron(_)) && !it.is_finished();
        let games = sessions(store).into_iter().filter(is_duel);
        Vec::from_iter(games.filter_map(|it| Some(it.people()?.players.second)))
    };
    // Ann began hers against Bob, and has since played Cy.
    assert_eq!(
        [&ann, &bob, &cy].map(duels),
        [[None], [Some(cy.player)], [Some(cy.player)]]
    );
}

/// Adds what only earlier builds wrote: a second game of one day, and a paced one under any name.
fn with_oddities(home: tempfile::TempDir) -> tempfile::TempDir {
    let path = |name: &str| home.path().join(name);
    fs::rename(
        path("games/daily-2027-01-02.json"),
        path("games/solved.json"),
    )
    .unwrap();
    fs::rename(
        path("players/1798870971371/games/daily-2027-01-02.json"),
        path("games/daily-2027-01-02.json"),
    )
    .unwrap();
    let bobs = path("players/1798870971312/games");
    fs::rename(
        bobs.join("20270102-062436-b8346708-paced.json"),
        bobs.join("old.json"),
    )
    .unwrap();
    home
}

#[test]
fn a_kill_before_any_change_ends_in_the_same_folder() {
    let home = with_oddities(copy_of("format-1-family"));
    let [ann, bob, _] = everyone(home.path());
    assert_eq!(ann.daily(date(2027, 1, 2)).unwrap().record.solved, 1);
    assert_eq!(
        (
            sessions(&ann).len(),
            bob.list(false, |it| it.ends_with(listing::PACED))
                .unwrap()
                .len()
        ),
        (13, 1)
    );
    let whole = contents(home.path());
    for changes in 0.. {
        let home = with_oddities(copy_of("format-1-family"));
        CHANGES_LEFT.set(changes);
        let was_killed = panic::catch_unwind(|| Store::at(home.path())).is_err();
        // The second start is killed too.
        CHANGES_LEFT.set(changes % 3);
        _ = panic::catch_unwind(|| Store::at(home.path()));
        CHANGES_LEFT.set(usize::MAX);
        Store::at(home.path());
        assert!(contents(home.path()) == whole, "after {changes} changes");
        if !was_killed {
            return assert!(changes > 30, "{changes}");
        }
    }
}

#[test]
fn a_typo_in_the_settings_costs_no_name_and_no_result() {
    let home = copy_of("format-1-family");
    let path = home.path().join("settings.toml");
    let typo = fs::read_to_string(&path).unwrap() + "theme = light\n";
    fs::write(&path, &typo).unwrap();
    let [ann, bob, _] = everyone(home.path());
    assert_eq!((results(&ann).len(), &*results(&bob)[0].0), (3, "Ann"));
    assert_eq!(fs::read_to_string(path).unwrap(), typo);
}

#[test]
fn a_damaged_file_of_results_is_named_and_kept() {
    let home = copy_of("format-1-family");
    let path = home.path().join("rivalries.json");
    fs::write(&path, "{oops").unwrap();
    let store = Store::at(home.path());
    assert_eq!(store.take_warning().unwrap().path, path);
    assert!(path.exists() && results(&store).contains(&("Cy".into(), 1, 0, -4)));
}

#[test]
fn a_first_player_who_was_deleted_stays_so() {
    let home = tempfile::tempdir().unwrap();
    files::write(
        &home.path().join("players.json"),
        r#"{"format":1,"first_is_deleted":true}"#,
    )
    .unwrap();
    files::write(
        &home.path().join("players/7/player.json"),
        r#"{"format":1}"#,
    )
    .unwrap();
    assert_eq!(everyone(home.path()).map(|it| it.player), [PlayerId(7)]);
}

#[test]
fn a_folder_that_cannot_be_moved_or_is_newer_is_refused_and_loses_nothing() {
    let home = copy_of("format-1-family");
    let open = || {
        Store::open(home.path().into(), home.path().into())
            .map(drop)
            .map_err(|it| it.problem)
    };
    fs::write(home.path().join("pairs"), "in the way").unwrap();
    assert!(matches!(open(), Err(Problem::Unwritable(_))));
    fs::remove_file(home.path().join("pairs")).unwrap();
    assert_family_is_whole(home.path());
    fs::write(home.path().join("format"), "3\n").unwrap();
    assert_eq!(open(), Err(Problem::Newer));
}

#[cfg(unix)]
#[test]
fn a_link_to_a_folder_of_games_still_leads_there() {
    let home = copy_of("format-1-family");
    fs::rename(home.path().join("games"), home.path().join("synced")).unwrap();
    std::os::unix::fs::symlink("synced", home.path().join("games")).unwrap();
    assert_family_is_whole(home.path());
    assert!(home.path().join("synced/daily-2027-01-02.json").exists());
}

#[test]
fn a_folder_of_format_2_opens_as_it_is() {
    let home = copy_of("format-2");
    let [ann, bob, cy] = everyone(home.path());
    let names = Vec::from_iter(results(&ann).into_iter().map(|it| it.0));
    assert_eq!(names, ["Cy", "Bob", "Dee", "Grandma"]);
    assert_eq!(ann.settings().unwrap().partner, Some(cy.player));
    assert!(bob.read::<Progress>().unwrap().has_star("sandwich/first"));
    let own_game = Study::new(othello_game("e6d6c5").into()).played_here(None, |_| None);
    assert!(ann.find_study(own_game).unwrap().is_kept());
    assert!(contents(home.path()) == contents(&fixture("format-2")));
}
