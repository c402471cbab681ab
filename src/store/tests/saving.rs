use std::fs::File;

use jiff::civil::{Date, date};

use super::*;
use crate::learn::path::Progress;
use crate::session::NumeronSession;
use crate::session::remote::Rules;
use crate::support::Stop;
use crate::testing::remote_pair;

const TODAY: Date = date(2026, 12, 25);

/// Nobody, not even root, can write through a file that stands where a folder should.
pub fn while_broken(folder: &Path, work: impl FnOnce()) {
    let aside = folder.with_extension("aside");
    fs::create_dir_all(folder).unwrap();
    fs::rename(folder, &aside).unwrap();
    fs::write(folder, "").unwrap();
    work();
    fs::remove_file(folder).unwrap();
    fs::rename(&aside, folder).unwrap();
}

fn called(game: &NumeronSession, call: &str) -> NumeronSession {
    let mut game = game.clone();
    game.act(Seat::First, Intent::Ask(Question::Call(code(call))))
        .unwrap();
    game
}

#[test]
fn failed_saves_are_kept_until_the_disk_is_mended() {
    let (folder, _) = store();
    let home = folder.path().join("home");
    let store = Store::at(&home);
    let slots = [Slot::default(), Slot::default()];
    let save =
        |slot: usize, moves| store.save_game(&slots[slot], &Session::Othello(othello(moves)));
    save(0, "f5").unwrap();
    while_broken(&home, || {
        for (slot, moves) in [(0, "f5d6"), (1, "d3"), (0, "f5d6c3")] {
            assert!(save(slot, moves).is_err());
        }
        for id in ["one", "two"] {
            assert!(
                store
                    .update(|all: &mut Progress| all.earn_star(id))
                    .is_err()
            );
        }
        assert!(store.save_again().is_err());
        assert_eq!(store.unsaved().len(), 3);
        assert_eq!(
            store.latest_game().unwrap().session,
            Session::Othello(othello("f5d6c3"))
        );
    });
    assert_eq!(sessions(&store).len(), 2);
    store.save_again().unwrap();
    assert!(!store.has_unsaved());
    let fresh = Store::at(&home);
    let saved = sessions(&fresh);
    assert_eq!(saved.len(), 2);
    assert!(
        ["f5d6c3", "d3"]
            .iter()
            .all(|moves| saved.contains(&Session::Othello(othello(moves))))
    );
    assert_eq!(fresh.read::<Progress>().unwrap().total_stars(), 2);
}

#[test]
fn a_lock_that_is_never_given_back_is_told_once_and_stops_no_save() {
    let (folder, store) = store();
    let stopped = File::create(folder.path().join(".lock")).unwrap();
    stopped.lock().unwrap();
    let slot = Slot::default();
    let warnings = ["f5", "f5d6"].map(|moves| {
        store
            .save_game(&slot, &Session::Othello(othello(moves)))
            .unwrap();
        store.take_warning().map(|warning| warning.problem)
    });
    assert_eq!(warnings, [Some(Problem::Locked), None]);
    assert_eq!(sessions(&store), [Session::Othello(othello("f5d6"))]);
}

#[test]
fn a_folder_that_cannot_be_read_is_not_an_empty_one() {
    let (_folder, store) = store();
    assert_eq!(store.list_games().unwrap().len(), 0);
    while_broken(&store.games_folder(), || {
        let problems = [
            store.games().next().unwrap().unwrap_err(),
            store.remote_games().next().unwrap().unwrap_err(),
            store.records(TODAY, &Stop::default()).unwrap_err(),
            store.daily(TODAY).unwrap_err(),
        ];
        assert!(
            problems
                .iter()
                .all(|it| matches!(it.problem, Problem::Unlistable(_)))
        );
    });
}

#[cfg(unix)]
#[test]
fn only_a_sync_that_the_disk_does_not_offer_is_passed_over() {
    let is_passed_over = |code| files::is_unsupported(&io::Error::from_raw_os_error(code));
    let codes = [libc::ENOTSUP, libc::EINVAL, libc::EIO, libc::ENOSPC];
    assert_eq!(codes.map(is_passed_over), [true, true, false, false]);
}

#[test]
fn an_export_replaces_nothing_and_leaves_nothing_else() {
    let home = tempfile::tempdir().unwrap();
    for (text, name) in [("one", "game.sgf"), ("two", "game-2.sgf")] {
        let path = folder::save_new("game.sgf", home.path(), text).unwrap();
        assert_eq!(path, home.path().join(name));
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
    assert!(folder::save_new(&"x".repeat(300), home.path(), "three").is_err());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2);
}

#[test]
fn two_copies_get_one_attempt_at_the_daily() {
    let (folder, store) = store();
    let other_store = Store::at(folder.path());
    let (one, other) = (
        store.daily(TODAY).unwrap(),
        other_store.daily(TODAY).unwrap(),
    );
    let save = |store: &Store, slot, game| store.save_game(slot, &Session::Numeron(game));
    save(&other_store, &other.slot, other.game.clone()).unwrap();
    let attempt = called(&one.game, "012");
    save(&store, &one.slot, attempt.clone()).unwrap();
    let refused = save(&other_store, &other.slot, called(&other.game, "230"));
    assert_eq!(refused.unwrap_err().problem, Problem::PlayedElsewhere);
    assert!(!other_store.has_unsaved());
    assert_eq!(other_store.daily(TODAY).unwrap().game, attempt);

    save(&store, &one.slot, called(&attempt, "230")).unwrap();
    assert_eq!(
        (
            sessions(&store).len(),
            store.daily(TODAY).unwrap().record.solved
        ),
        (1, 1)
    );
}

#[test]
fn a_remote_game_is_found_among_many_by_its_name() {
    let (_folder, store) = store();
    let rules = Rules::othello(
        othello::Opening::Standard,
        None,
        Seed::chosen_or_fresh(None),
    );
    let [host, _] = remote_pair(rules);
    (store.save_game(&Slot::default(), &Session::Remote(host.into()))).unwrap();
    let local = games::file_text(&Session::Othello(othello("f5")), jiff::Timestamp::now());
    for number in 0..100 {
        fs::write(store.games_folder().join(format!("{number}.json")), &local).unwrap();
    }
    assert_eq!(store.list_games().unwrap().len(), 101);
    assert_eq!(store.remote_games().flatten().count(), 1);
}

#[test]
fn a_change_that_waits_is_made_in_what_another_copy_has_saved_meanwhile() {
    let (folder, one) = store();
    let other = Store::at(folder.path());
    let earn =
        |store: &Store, id: &'static str| store.update(move |it: &mut Progress| it.earn_star(id));
    while_broken(&one.player_folder(), || {
        assert!(earn(&one, "one").is_err() && earn(&other, "other").is_err());
        assert!(one.read::<Progress>().unwrap().has_star("one"));
    });
    one.save_again().and(other.save_again()).unwrap();
    assert_eq!(one.read::<Progress>().unwrap().total_stars(), 2);
}

#[test]
fn a_damaged_daily_is_kept_and_the_day_can_be_played() {
    let (_folder, store) = store();
    files::write(&store.daily_path(TODAY), "{").unwrap();
    let daily = store.daily(TODAY).unwrap();
    let game = called(&daily.game, "230");
    store
        .save_game(&daily.slot, &Session::Numeron(game))
        .unwrap();
    assert_eq!(store.daily(TODAY).unwrap().record.solved, 1);
    assert_eq!(files::list(&store.games_folder()).unwrap().len(), 2);
}

#[test]
fn changes_to_a_file_that_cannot_be_read_are_made_in_order_once_it_can() {
    #[derive(Default, serde::Serialize, serde::Deserialize)]
    struct Numbers {
        all: Vec<u8>,
    }
    impl Document for Numbers {
        const FILE: &'static str = "numbers.json";
    }
    let (folder, store) = store();
    let add = |number| store.update(move |it: &mut Numbers| it.all.push(number));
    let (path, aside) = (store.path_of::<Numbers>(), folder.path().join("aside"));
    add(1).unwrap();
    fs::rename(&path, &aside)
        .and(fs::create_dir(&path))
        .unwrap();
    assert!(add(2).is_err() && store.save_again().is_err());
    assert_eq!(store.unsaved()[0].0, path);
    fs::remove_dir(&path)
        .and(fs::rename(&aside, &path))
        .unwrap();
    add(3).and_then(|()| store.save_again()).unwrap();
    assert!(!store.has_unsaved());
    assert_eq!(store.read::<Numbers>().unwrap().all, [1, 2, 3]);
}
