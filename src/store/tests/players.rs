use super::*;
use crate::game_core::othello::Color;
use crate::game_core::seat::PerSeat;
use crate::learn::character::Character;
use crate::learn::path::Progress;
use crate::session::People;
use crate::session::remote::{Message, Rules};
use crate::testing::remote_pair;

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
    assert_eq!(Store::at(folder.path()).player_id(), PlayerId::default());
    hana.choose_player().unwrap();
    assert_eq!(Store::at(folder.path()).settings().unwrap().name, "Hana");
    hana.delete_player().unwrap();
    assert_eq!(Store::at(folder.path()).player_id(), PlayerId::default());
}

#[test]
fn a_name_is_only_text() {
    let folder = tempfile::tempdir().unwrap();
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
    let own_files =
        ["games/notes.txt", "games/list.json", "diary"].map(|it| first.player_folder().join(it));
    own_files
        .iter()
        .for_each(|path| fs::write(path, "{}").unwrap());
    first.delete_player().unwrap();
    assert_eq!(
        (
            names(&hana),
            first.latest_game().is_some(),
            first.path_of::<Progress>().exists()
        ),
        (vec!["Hana".into()], false, false)
    );
    assert_eq!(progress(&Store::at(folder.path())), [true; 4]);
    assert!(own_files.iter().all(|path| path.exists()));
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

/// Black wins, with two corners.
fn won_by(black: &Store, white: &Store) -> Session {
    let handicap = othello::Opening::Handicap {
        color: Color::Black,
        corners: 2,
    };
    let settings = settings::Settings {
        partner: Some(white.player),
        ..black.settings().unwrap()
    };
    let people = crate::store::players::at_keyboard(&black.players(), black.player, &settings);
    Session::Othello(othello("e6f4e3f6g5d6e7f5c5").with_opening(handicap)).between(people)
}

/// Each opponent's present name, with the games of Othello won and lost and the next handicap.
pub fn results(store: &Store) -> Vec<(String, usize, usize, i8)> {
    let row = |rival: rivalries::Rival| {
        let (name, it) = (rival.player.map_or(rival.name, |it| it.name), rival.results);
        (name, it.othello.won, it.othello.lost, it.handicap)
    };
    store.rivals().into_iter().map(row).collect()
}

#[test]
fn both_have_a_game_at_one_keyboard_whatever_they_are_called_later() {
    let (_folder, first) = store();
    let (hana, goro) = (add(&first, "Hana"), add(&first, "Goro"));
    let (slot, game) = (Slot::default(), won_by(&hana, &goro));
    hana.save_game(&slot, &game).unwrap();
    goro.edit_player("Go", Character::Koala).unwrap();
    hana.edit_player("Goro", Character::Koala).unwrap();
    hana.save_game(&slot, &game).unwrap();
    assert_eq!(results(&hana), [("Go".into(), 1, 0, 1)]);
    assert_eq!(results(&goro), [("Goro".into(), 0, 1, -1)]);
    for store in [&hana, &goro] {
        assert_eq!(sessions(store), std::slice::from_ref(&game));
        assert_eq!(store.latest_game().unwrap().session, game);
        assert_eq!(store.rivalry(game.people().unwrap()).othello.won, 1);
    }
    assert!(results(&first).is_empty() && sessions(&first).is_empty());
}

#[test]
fn a_game_that_one_player_deletes_stays_with_the_other() {
    let (_folder, first) = store();
    let (hana, goro) = (add(&first, "Hana"), add(&first, "Goro"));
    let slot = Slot::default();
    hana.save_game(&slot, &won_by(&goro, &hana)).unwrap();
    hana.delete_game(&slot).unwrap();
    assert!(sessions(&hana).is_empty() && results(&hana).is_empty());
    assert_eq!(results(&goro), [("Hana".into(), 1, 0, 1)]);
    goro.delete_game(&goro.latest_game().unwrap().slot).unwrap();
    assert!(sessions(&goro).is_empty());
}

#[test]
fn a_player_keeps_their_games_against_one_who_is_deleted() {
    let (folder, first) = store();
    let (ann, bob) = (add(&first, "Ann"), add(&first, "Bob"));
    ann.save_game(&Slot::default(), &won_by(&bob, &ann))
        .unwrap();
    ann.delete_player().unwrap();
    assert!(!ann.player_folder().exists());
    assert_eq!(files::list(&folder.path().join("pairs")).unwrap().len(), 0);
    assert_eq!(results(&bob), [("Ann".into(), 1, 0, 1)]);
    let another_ann = add(&first, "Ann");
    assert!(results(&another_ann).is_empty() && sessions(&another_ann).is_empty());
}

#[test]
fn a_player_whom_another_copy_is_using_cannot_be_deleted() {
    let (folder, first) = store();
    let ann = add(&first, "Ann");
    let other_copy = Store::at(folder.path());
    ann.use_player();
    other_copy.of_player(ann.player).use_player();
    assert_eq!(ann.delete_player().unwrap_err().problem, Problem::InUse);
    assert_eq!(
        other_copy
            .of_player(ann.player)
            .delete_player()
            .unwrap_err()
            .problem,
        Problem::InUse
    );
    other_copy.use_player();
    ann.delete_player().unwrap();
    assert_eq!(names(&first), ["Player 1"]);
}

#[test]
fn both_have_the_result_of_a_game_between_two_terminals() {
    let rules = Rules::othello(
        othello::Opening::Standard,
        None,
        Seed::chosen_or_fresh(None),
    );
    let [mut host, mut guest] = remote_pair(rules);
    host.edit_notes(|notes| notes.their_name = Some("Bob".into()));
    guest.edit_notes(|notes| notes.their_name = Some("Ann".into()));
    host.send(Message::Resign).unwrap();
    guest.receive(1, Message::Resign).unwrap();
    let ((_one, home), (_other, elsewhere)) = (store(), store());
    let (ann, bob, namesake) = (add(&home, "Ann"), add(&home, "Bob"), add(&elsewhere, "Ann"));
    for (store, side) in [(&ann, &host), (&bob, &guest), (&elsewhere, &guest)] {
        store
            .save_game(&Slot::default(), &Session::Remote(side.clone().into()))
            .unwrap();
    }
    bob.edit_player("Rob", Character::Koala).unwrap();
    assert_eq!(results(&ann), [("Rob".into(), 0, 1, 0)]);
    assert_eq!(results(&bob), [("Ann".into(), 1, 0, 0)]);
    assert_eq!(results(&elsewhere), [("Ann".into(), 1, 0, 0)]);
    assert!(results(&namesake).is_empty());
}

/// `cargo test --lib many_opponents -- --ignored --nocapture`
#[test]
#[ignore = "a benchmark"]
fn many_opponents() {
    for count in [100, 1_000, 10_000] {
        let (_folder, store) = store();
        fs::create_dir_all(store.games_folder()).unwrap();
        for number in 0..count {
            let game = won_by(&store, &store).between(People {
                names: PerSeat {
                    first: None,
                    second: Some(format!("Guest {number}")),
                },
                players: PerSeat {
                    first: Some(store.player),
                    second: None,
                },
            });
            let text = games::file_text(&game, jiff::Timestamp::now());
            fs::write(
                store.games_folder().join(format!("{number}-two.json")),
                text,
            )
            .unwrap();
        }
        let began = std::time::Instant::now();
        assert_eq!(store.rivals().len(), count);
        println!("{count} opponents: {:?}", began.elapsed());
    }
}
