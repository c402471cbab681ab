//! A child who is alone: the welcome, endings, the warm-up, prizes and the parent's page.

use super::*;
use crate::engine::othello::Level;
use crate::game_core::othello::Color;
use crate::learn::character::Character;
use crate::session::othello::Opening;
use crate::store::settings::Cloth;

/// The menu, for a player whose progress was saved some days ago.
fn returning(mut progress: Progress, days: i32, language: Language) -> Harness {
    let mut harness = on(path::map(OTHELLO), language);
    progress.today = crate::store::records::today();
    progress.sleep(-days);
    GameKind::BOTH
        .into_iter()
        .for_each(|game| progress.begin_day(game));
    let saving = harness
        .store()
        .update(move |stored: &mut Progress| *stored = progress);
    saving.unwrap();
    harness.keys("Esc").resize(80, 22);
    harness
}

/// A game against Kitten, one move before Black wipes White out.
pub fn nearly_won() -> Session {
    let (level, person) = (Level::DEFAULT, Color::Black);
    let seed = Seed {
        value: 1,
        chosen: false,
    };
    let mut session = OthelloSession::new(Seating::Cpu { level, person }, Opening::Standard, seed);
    for square in crate::testing::othello_game("e6f4e3f6g5d6e7f5").squares() {
        session.play(square).unwrap();
    }
    Session::Othello(session)
}

#[test]
fn enter_alone_gets_through_the_welcome_to_the_first_lesson() {
    let mut harness = Harness::with(None, settings(Language::Japanese));
    harness.resize(80, 22).shows("まずは ここから");
    for _ in 0..4 {
        harness.keys("Enter").shows("ようこそ！");
    }
    let title = crate::text::path::title(&OTHELLO.path()[0], Language::Kana);
    harness.keys("Enter").shows(&title).suits_young_readers();
    harness.keys("Esc").hides("まずは ここから").shows(&title);
    assert!(harness.store().settings().unwrap().young_reader);
}

#[test]
fn the_welcome_keeps_every_answer() {
    let mut harness = Harness::menu();
    harness.keys("Enter Hana Right Enter Enter Esc");
    harness
        .click("I read anything")
        .click("Numer0n")
        .click("I know the rules");
    harness.shows("The memo").keys("Esc").shows("Hana");
    let player = &harness.store().players()[0];
    assert_eq!(
        (player.name.as_str(), player.face),
        ("Hana", Character::FOR_PLAYERS[1])
    );
    assert!(!harness.store().settings().unwrap().young_reader);
}

#[test]
fn someone_who_goes_straight_to_play_is_asked_nothing() {
    let mut harness = Harness::playing(nearly_won());
    harness
        .keys("c5 Enter")
        .wait()
        .shows("Play Rabbit")
        .hides("proud");
    harness.keys("Esc").shows("Play Rabbit").hides("Start here");
}

#[test]
fn after_two_losses_every_screen_offers_the_same_gentler_game() {
    let mut harness = returning(Progress::at_stage(OTHELLO, 1), 0, Language::English);
    harness.keys("Enter");
    for next in ["Play Chick", "Play Chick with 2 corners"] {
        harness
            .keys("f5 Enter x y")
            .wait()
            .shows(next)
            .hides("Rematch");
        let Session::Othello(lost) = harness.saved() else {
            panic!()
        };
        assert_eq!(lost.seating().person(), Some(Color::Black));
        harness.keys("Enter");
    }
    let gentler = "Play Chick with 2 corners";
    harness.keys("Esc").shows(gentler).keys("4").shows(gentler);
    harness.keys("Esc").click("Records").shows(gentler);
}

#[test]
fn enter_leads_a_strong_player_to_the_gentler_game_too() {
    let mut progress = Progress::default();
    progress.welcome(OTHELLO, crate::learn::path::Experience::PlaysWell);
    let mut harness = returning(progress, 0, Language::English);
    harness
        .keys("Enter")
        .shows("Fox")
        .keys("f5 Enter x y")
        .wait();
    harness
        .keys("p f5 Enter x y")
        .wait()
        .keys("Enter f5 Enter")
        .wait();
    let Session::Othello(game) = harness.saved() else {
        panic!()
    };
    assert!(matches!(
        game.opening(),
        Opening::Handicap { corners: 2, .. }
    ));
}

#[test]
fn the_coach_opens_a_game_with_the_latest_lesson() {
    let mut harness = returning(Progress::at_stage(OTHELLO, 2), 0, Language::English);
    harness.keys("Enter").shows("Kitten").shows("bridge");
}

#[test]
fn a_game_in_which_only_the_cpu_has_moved_is_not_suggested() {
    let (level, person) = (Level::DEFAULT, Color::White);
    let seed = Seed::chosen_or_fresh(Some(1));
    let session = OthelloSession::new(Seating::Cpu { level, person }, Opening::Standard, seed);
    let mut harness = Harness::playing(Session::Othello(session));
    harness.wait().shows("Move 2").keys("Esc").hides("Continue");
}

#[test]
fn a_childs_win_is_their_own_and_its_review_has_no_figures() {
    let screen = crate::ui::screens::play(nearly_won(), Slot::default());
    let child = Settings {
        coach: true,
        ..settings(Language::Kana)
    };
    let mut harness = Harness::with(Some(screen), child);
    harness.keys("w").wait().hides("ふりかえり");
    harness.keys("c5 Enter").wait().suits_young_readers();
    insta::assert_snapshot!("childs_ending", harness.screen());
    let Session::Othello(won) = harness.saved() else {
        panic!()
    };
    assert_eq!(won.flags(), Default::default());
    harness.click("ふりかえり").wait().suits_young_readers();
    harness.shows("1 / ").hides("??").hides("%").hides("ミス");
    harness.keys("PageDown PageDown").wait().shows("かったね");
    harness.keys("Esc").shows("ふりかえり");
    harness.keys("n").wait().shows("1手目").shows("▸ きみ");
}

#[test]
fn a_player_without_a_name_keeps_their_number_when_the_colours_change() {
    let mut people = crate::session::People::default();
    people.players.first = Some(Default::default());
    for (people, name) in [(people.swapped(), "プレイヤー2"), (people, "プレイヤー1")] {
        let game = OthelloSession::new(Seating::Shared, Opening::Standard, Seed::default());
        let screen =
            crate::ui::screens::play(Session::Othello(game).between(people), Slot::default());
        let mut harness = Harness::with(Some(screen), settings(Language::Japanese));
        harness
            .keys("f5 Enter")
            .shows(&format!("{name}が f5"))
            .hides("Player");
    }
}

#[test]
fn a_numeron_duel_on_the_path_is_named_for_its_opponent() {
    let last = GameKind::Numeron.path().last().unwrap();
    let title = crate::text::path::title(last, Language::Kana);
    assert_eq!(title, "ゲンろうしと しょうぶ");
}

#[test]
fn the_coach_can_be_with_one_of_two_people() {
    let seed = Seed::chosen_or_fresh(Some(1));
    let mut session = OthelloSession::new(Seating::Shared, Opening::Standard, seed);
    for square in crate::testing::othello_game("e6f4e3f6g5d6e7").squares() {
        session.play(square).unwrap();
    }
    for (keys, warns) in [
        ("k", true),
        ("k k", false),
        ("k k k", true),
        ("k k k k", false),
    ] {
        let mut harness = Harness::playing(Session::Othello(session.clone()));
        harness.keys(keys).keys("f5 Enter").wait();
        assert_eq!(harness.screen().contains("Take it back"), warns, "{keys}");
    }
}

#[test]
fn a_new_day_opens_with_a_warm_up_that_ends_with_the_players_own_mistake() {
    let mut harness = returning(Progress::at_stage(OTHELLO, 3), 1, Language::English);
    let (level, person) = (Level::DEFAULT, Color::White);
    let seed = Seed::chosen_or_fresh(Some(1));
    let mut lost = OthelloSession::new(Seating::Cpu { level, person }, Opening::Standard, seed);
    for square in crate::testing::othello_game("e6f4e3f6g5d6e7f5c5").squares() {
        lost.play(square).unwrap();
    }
    (harness
        .store()
        .save_game(&Slot::default(), &Session::Othello(lost)))
    .unwrap();
    harness
        .shows("Today's warm-up")
        .keys("4")
        .shows("Today's warm-up");
    harness
        .keys("Enter")
        .shows("1 of 5")
        .keys("PageDown PageDown PageDown PageDown");
    assert_says(&harness, "You were White, and played f5 here.");
    harness
        .keys("Esc")
        .hides("warm-up")
        .keys("Esc")
        .hides("warm-up");
}

#[test]
fn stars_win_a_cloth_and_the_rest_stay_locked() {
    let mut progress = Progress::default();
    (0..6).for_each(|star| progress.earn_star(&star.to_string()));
    let mut harness = returning(progress, 0, Language::English);
    harness.keys("4 p Right").shows("Earn 9 more");
    harness
        .keys("Enter")
        .shows("Earn 9 more")
        .keys("Left Enter");
    assert_eq!(harness.store().settings().unwrap().cloth, Cloth::ALL[1]);
    assert_eq!(harness.store().players()[0].face, Character::FOR_PLAYERS[0]);
}

#[test]
fn the_parents_page_names_what_is_hard_and_asks_about_it() {
    let (mut progress, corner) = (Progress::at_stage(OTHELLO, 3), Topic::Othello(Idea::Corner));
    progress.note_missed(corner);
    let asked = Attempt::find(&progress.exercise(corner, &[]).unwrap()).unwrap();
    let mut harness = returning(progress, 0, Language::English);
    harness
        .keys("4 r")
        .shows("Taking corners: missed in a game");
    assert_says(&harness, &text::task(&asked.exercise, Language::English));
    harness.shows(&format!(
        "You are {}.",
        asked.position.turn().say(Language::English)
    ));
    harness
        .keys("t")
        .shows(&asked.answers[0].say(Language::English));
    harness
        .keys("Esc Tab")
        .shows("Numer0n: for a parent")
        .shows("Nothing yet");
}

#[test]
fn a_missed_task_can_be_put_off_and_comes_back_in_the_warm_up() {
    let id = "next-to-corners/diagonal";
    let mut harness = at_task(id, Language::English);
    let task = Attempt::find(id).unwrap().exercise;
    let asked = text::task(&task, Language::English);
    give(harness.hides("Later"), wrong_try(&task).unwrap());
    assert_says(&harness, &asked);
    harness.click("Later").hides("Oh no!").hides("Later");
    let progress = progress(&harness);
    assert!(progress.is_postponed(id) && progress.warm_up(OTHELLO).tasks.contains(&id.into()));
}
