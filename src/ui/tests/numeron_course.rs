//! Numer0n's lessons and puzzles, and its whole path.

use crate::engine::numeron::explain::Grade;
use crate::session::numeron_course::{Chapter, Task, puzzle_id};
use crate::session::path::{Activity, GameKind, Progress, Step};
use crate::store::settings::Settings;
use crate::ui::harness::Harness;
use crate::ui::screens::numeron::learn::TaskScreen;
use crate::ui::screens::path;

fn lesson_step(wanted: &str) -> &'static Step {
    let is_wanted =
        |step: &&Step| matches!(&step.activity, Activity::Lesson { id, .. } if id == wanted);
    GameKind::Numeron.path().iter().find(is_wanted).unwrap()
}

/// A task of a lesson, counted from 0.
fn lesson(id: &str, task: usize) -> Harness {
    let progress = Progress::default();
    let mut chapter = Chapter::of_step(lesson_step(id), &progress).unwrap();
    chapter.turn_to(task);
    Harness::with(
        Some(Box::new(TaskScreen::new(chapter, &progress))),
        Settings::default(),
    )
}

fn progress(game: &Harness) -> Progress {
    game.store().read().unwrap()
}

#[test]
fn a_wrong_try_is_shown_the_clue_that_it_breaks() {
    let mut game = lesson("nothing", 3);
    game.keys("678 Enter")
        .shows("If the number were 678, 912 would get 0 EAT 0 BITE.")
        .shows("▸3");
    insta::assert_snapshot!("wrong_try", game.screen());
    game.keys("679 Enter").wait().shows("Case solved!");
    assert!(progress(&game).has_star("numeron/nothing/first-case"));
    game.keys("Right Enter")
        .shows("3. With 1 and 2 out, the BITE in 912 is 9.");
}

#[test]
fn hints_go_step_by_step_and_then_put_off_the_star() {
    let (mut game, id) = (lesson("nothing", 3), "numeron/nothing/first-case");
    game.keys("t")
        .shows("012 got nothing, so 0, 1 and 2 are out.")
        .shows("▸1");
    game.click("Hint").shows("▸2").hides("▸1");
    insta::assert_snapshot!("second_hint", game.screen());
    assert!(!progress(&game).is_postponed(id));
    game.keys("t t t").shows("Try 679.");
    game.keys("679 Enter").shows("will come back later");
    assert!(progress(&game).is_postponed(id));
}

#[test]
fn the_memo_is_reached_and_left_by_the_arrows() {
    let mut game = lesson("memo", 3);
    game.keys("Up Right Enter").shows("Enter marks a square");
    let crosses = |game: &Harness| game.screen().matches(" x ").count();
    let marked = crosses(&game);
    game.keys("Enter");
    assert_eq!(marked - crosses(&game), 3);
    game.keys("Down Down Down Down")
        .hides("Enter marks a square");
    game.keys("287 Enter").shows("With a memo");
}

#[test]
fn a_digit_opens_a_grade_whose_puzzles_never_end() {
    let mut game = Harness::with(Some(path::puzzles(GameKind::Numeron)), Settings::default());
    insta::assert_snapshot!("grades", game.screen());
    game.keys("2").shows("Grade 2: Count");
    for number in 1..=4 {
        let answer = Task::puzzle(Grade::Count, number).answer;
        game.shows(&format!("Puzzle {number}"))
            .keys(&format!("{answer} Enter Enter"));
        assert!(progress(&game).has_star(&puzzle_id(Grade::Count, number)));
    }
    game.shows("★ 4")
        .keys("Esc")
        .click("Think ahead")
        .shows("Grade 5");
}
