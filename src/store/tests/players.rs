use super::*;
use crate::game_core::othello::Color;
use crate::learn::character::Character;
use crate::records::Tally;
use crate::store::progress::Progress;

fn names(store: &Store) -> Vec<String> {
    store
        .players()
        .into_iter()
        .map(|player| player.name)
        .collect()
}

fn add(store: &Store, name: &str) -> Store {
    store.of_player(store.add_player(name, Character::Koala).unwrap())
}

/// Plays a game, earns a star, and switches the coach on.
fn make_progress(store: &Store) {
    store
        .save_game(&Slot::default(), &Session::Othello(othello("f5")))
        .unwrap();
    store
        .update(|all: &mut Progress| all.earn_star("star"))
        .unwrap();
    store
        .change_settings(|settings| settings.coach = true)
        .unwrap();
}

fn progress(store: &Store) -> [bool; 4] {
    [
        !sessions(store).is_empty(),
        store.latest_game().is_some(),
        store.read::<Progress>().unwrap().has_star("star"),
        store.settings().unwrap().coach,
    ]
}

#[test]
fn two_players_do_not_see_each_others_progress_but_share_the_display() {
    for active in 0..3 {
        let (_folder, first) = store();
        let stores = [add(&first, "Hana"), add(&first, "Goro"), first];
        make_progress(&stores[active]);
        stores[active]
            .change_settings(|settings| settings.ascii = true)
            .unwrap();
        for (index, store) in stores.iter().enumerate() {
            assert_eq!(progress(store), [index == active; 4]);
            assert!(store.settings().unwrap().ascii);
        }
    }
}

#[test]
fn later_runs_begin_with_the_player_last_chosen() {
    let (folder, first) = store();
    let hana = add(&first, "Hana");
    assert_eq!(Store::at(folder.path()).player_id(), PlayerId::FIRST);
    hana.choose_player().unwrap();
    assert_eq!(Store::at(folder.path()).settings().unwrap().name, "Hana");
    hana.delete_player().unwrap();
    assert_eq!(Store::at(folder.path()).player_id(), PlayerId::FIRST);
}

#[test]
fn a_name_is_only_text() {
    let (folder, _) = store();
    let store = Store::at(&folder.path().join("deep/home"));
    let odd = ["../../out", "/", "CON", "a\"b'c", "はな"];
    odd.iter()
        .for_each(|name| make_progress(&add(&store, name)));
    assert_eq!(names(&store)[1..], odd);
    for inside in ["", "deep"] {
        assert_eq!(fs::read_dir(folder.path().join(inside)).unwrap().count(), 1);
    }
    for (name, why) in [
        (" ", BadName::Empty),
        ("\u{200b}", BadName::Empty),
        ("a\x1b[2J", BadName::NotText),
        (&"x".repeat(21), BadName::TooLong),
        (" ｃｏｎ", BadName::Taken),
        ("player 1", BadName::Taken),
    ] {
        assert_eq!(
            store
                .add_player(name, Character::Koala)
                .unwrap_err()
                .problem,
            Problem::BadName(why)
        );
    }
}

#[test]
fn deleting_a_player_takes_what_is_theirs_and_no_more() {
    let (folder, first) = store();
    make_progress(&first);
    first.delete_player().unwrap();
    assert_eq!(progress(&first), [true; 4], "the only player stays");

    let hana = add(&first, "Hana");
    make_progress(&hana);
    fs::write(folder.path().join("games/notes.txt"), "").unwrap();
    first.delete_player().unwrap();
    assert_eq!(
        (names(&hana), progress(&first)),
        (vec!["Hana".into()], [false; 4])
    );
    assert_eq!(progress(&Store::at(folder.path())), [true; 4]);
    assert!(folder.path().join("games/notes.txt").exists());
}

#[test]
fn a_damaged_file_hides_no_player() {
    let (folder, first) = store();
    let hana = add(&first, "Hana");
    make_progress(&hana);
    fs::write(folder.path().join("players.json"), "{oops").unwrap();
    fs::write(hana.player_folder().join("player.json"), "{oops").unwrap();
    assert_eq!(names(&first), ["Player 1", "Player 2"]);
    assert_eq!(sessions(&hana).len(), 1);
    let problem = first.players_and_problem().1.unwrap();
    assert_eq!(problem.path, hana.player_folder().join("player.json"));
}

#[test]
fn a_folder_of_players_that_cannot_be_read_is_not_an_empty_one() {
    let (folder, store) = store();
    assert_eq!(store.players_and_problem().1, None);
    fs::write(folder.path().join("players"), "").unwrap();
    let problem = store.players_and_problem().1.unwrap().problem;
    assert!(matches!(problem, Problem::Unlistable(_)));
}

#[test]
fn both_see_a_result_at_one_keyboard_whatever_they_are_called_later() {
    let (_folder, first) = store();
    let (hana, goro) = (add(&first, "Hana"), add(&first, "Goro"));
    hana.change_settings(|settings| settings.second_name = "Goro".into())
        .unwrap();
    let handicap = othello::Opening::Handicap {
        color: Color::Black,
        corners: 2,
    };
    let black_wins = Session::Othello(othello("e6f4e3f6g5d6e7f5c5").with_opening(handicap));
    let slot = Slot::default();
    for _ in 0..2 {
        hana.save_game(&slot, &black_wins).unwrap();
    }
    goro.edit_player("Go", Character::Koala).unwrap();
    assert_eq!(hana.settings().unwrap().second_name, "Go");
    let tally = |won, lost| Tally {
        won,
        lost,
        drawn: 0,
    };
    let seen = [hana.rivalry("Go"), goro.rivalry("hana")].map(|it| (it.othello, it.handicap));
    assert_eq!(seen, [(tally(1, 0), 1), (tally(0, 1), -1)]);
    assert!(first.rivalries().is_empty());

    hana.delete_game(&slot).unwrap();
    assert!(goro.rivalries().is_empty());
}
