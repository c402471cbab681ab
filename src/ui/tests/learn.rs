//! Othello's lessons and puzzles.

use crate::engine::othello::Engine;
use crate::game_core::othello::{Game, Square};
use crate::session::learn::{Answer, Attempt, Exercise, Manner, Source, lessons, puzzles};
use crate::session::othello::Seating;
use crate::session::{OthelloSession, Seed, Session};
use crate::store::games::Slot;
use crate::store::progress::Progress;
use crate::store::settings::{Language, Settings};
use crate::support::Stop;
use crate::text::Say;
use crate::text::learn::{LearnText, finding};
use crate::ui::harness::Harness;

fn shelf(entry: LearnText, language: Language) -> Harness {
    let settings = Settings {
        language: Some(language),
        animation: false,
        ..Settings::default()
    };
    let mut harness = Harness::with(None, settings);
    harness.click(&entry.say(language));
    harness
}

fn english(entry: LearnText) -> Harness {
    shelf(entry, Language::English)
}

fn solved(harness: &Harness) -> Vec<String> {
    let progress: Progress = harness.store().read().unwrap();
    progress.solved.into_iter().collect()
}

/// The text in the boxes beside the board, without blanks.
fn beside(harness: &Harness) -> String {
    let screen = harness.screen();
    let boxed = screen
        .lines()
        .filter_map(|line| line.split(['│', '┃']).nth(1));
    boxed.flat_map(|text| text.split_whitespace()).collect()
}

#[track_caller]
fn assert_says(harness: &Harness, text: &str) {
    let packed: String = text.split_whitespace().collect();
    assert!(
        beside(harness).contains(&packed),
        "{text}\n{}",
        harness.screen()
    );
}

fn give(harness: &mut Harness, answer: Answer) {
    let label = answer.say(Language::English);
    let typed = if answer.square().is_some() {
        &label
    } else {
        &label[..1]
    };
    harness.keys(typed).keys("Enter").wait();
}

/// Follows the hints until the exercise is solved.
fn follow_hints(harness: &mut Harness, exercise: &Exercise) {
    for _ in 0..15 {
        if solved(harness).contains(&exercise.id) {
            return;
        }
        harness.keys("t t Enter").wait();
    }
    panic!("the hints lead nowhere:\n{}", harness.screen());
}

/// A legal move or a choice that is wrong.
fn wrong_try(task: &Exercise) -> Option<Answer> {
    let tries = match task.goal.manner() {
        Manner::Choose => task.choices.clone(),
        Manner::Play => task
            .position
            .legal_moves()
            .iter()
            .map(Answer::Square)
            .collect(),
        Manner::Point => Square::all().map(Answer::Square).collect(),
    };
    tries.into_iter().find(|it| !task.answers.contains(it))
}

#[test]
fn the_whole_course_can_be_played_and_every_text_fits() {
    let mut engine = Engine::new(1);
    for language in [Language::English, Language::Japanese] {
        let mut harness = shelf(LearnText::Lessons, language);
        for lesson in lessons() {
            assert_says(&harness, &lesson.topic.say(language));
            harness.keys("Enter");
            for task in &lesson.exercises {
                let Source::Lesson { ask, hint, praise } = &task.source else {
                    panic!("{} is not from a lesson", task.id);
                };
                if let Some(wrong) = wrong_try(task) {
                    give(&mut harness, wrong);
                    let verdict = Attempt::new(task).answer(wrong, &mut engine, &Stop::default());
                    let response = finding(verdict.unwrap().finding, task.position.turn());
                    assert_says(&harness, &response.unwrap().say(language));
                    assert!(!solved(&harness).contains(&task.id));
                }
                harness.keys("t");
                assert_says(&harness, &(ask.say(language) + &hint.say(language)));
                follow_hints(&mut harness, task);
                assert_says(&harness, &praise.say(language));
                harness.keys("Enter");
            }
        }
        harness.shows(&LearnText::AllDone.say(language));
    }
}

#[test]
fn a_wrong_move_is_punished_on_the_board_and_then_taken_back() {
    let mut harness = english(LearnText::Lessons);
    insta::assert_snapshot!("lessons", harness.screen());
    harness.click("Next to a corner").keys("PageDown g2");
    let before = harness.screen();
    harness
        .keys("Enter")
        .shows("Black plays g2.")
        .hides("Oh no!");
    harness.wait().shows("Oh no! White takes the corner h1");
    insta::assert_snapshot!("lesson_wrong_try", harness.screen());
    assert_eq!(harness.click("Try again").screen(), before);
    harness
        .keys("d4 Enter")
        .shows("There is a disc there already.");
    harness.keys("h8 Enter").shows("No sandwich there");
    harness.keys("a6 Enter").wait();
    insta::assert_snapshot!("lesson_solved", harness.screen());
    assert_eq!(solved(&harness), ["next-to-corners/diagonal"]);
    // The second half of a double click must not sweep the praise away.
    harness.click("▗").shows("That's it!");
}

#[test]
fn a_question_is_answered_by_mouse() {
    let mut harness = shelf(LearnText::Lessons, Language::Japanese);
    harness.click("パス");
    insta::assert_snapshot!("lesson_question_ja", harness.screen());
    harness.click("はい").wait().shows("f3 に おけるよ");
    assert!(solved(&harness).is_empty());
    harness
        .click("Enter")
        .click("いいえ")
        .wait()
        .shows("つぎへ");
    assert_eq!(solved(&harness), ["passing/can-play"]);
}

#[test]
fn the_list_opens_on_what_is_next_and_keeps_ids_that_it_does_not_know() {
    let mut harness = Harness::menu();
    let known = lessons().into_iter().flat_map(|it| it.exercises).take(4);
    let ids = known.map(|task| task.id).chain(["later/lesson".into()]);
    let saving = harness
        .store()
        .update(|all: &mut Progress| all.solved.extend(ids));
    saving.unwrap();
    harness
        .click("Othello lessons")
        .shows("▸ 2 Eight directions");
    harness.keys("Enter").shows("2 of 5").keys("t t Enter");
    assert_eq!(solved(&harness).len(), 6);
}

#[test]
fn a_puzzle_is_played_to_the_end() {
    let puzzle = puzzles::stock().swap_remove(2).exercises.swap_remove(0);
    let mut harness = english(LearnText::Puzzles);
    insta::assert_snapshot!("puzzles", harness.screen());
    harness.click("Medium");
    insta::assert_snapshot!("puzzle", harness.screen());
    give(&mut harness, wrong_try(&puzzle).unwrap());
    harness.shows("best play ends in a").keys("Enter");
    give(&mut harness, puzzle.answers[0]);
    assert!(solved(harness.shows("on the way to a win")).is_empty());
    follow_hints(&mut harness, &puzzle);
    harness.shows("You win").keys("Enter").shows("2 of 60");
}

#[test]
fn a_lost_win_comes_back_as_a_puzzle() {
    let mut harness = english(LearnText::Puzzles);
    harness.click("From your games").shows("Nothing here yet.");

    let puzzle = puzzles::stock().swap_remove(0).exercises.swap_remove(0);
    let played = wrong_try(&puzzle).and_then(Answer::square).unwrap();
    let seed = Seed::chosen_or_fresh(Some(1));
    let mut game = OthelloSession::from_game(Game::new(puzzle.position), Seating::Shared, seed);
    game.play(played).unwrap();
    while let Some(square) = game.position().legal_moves().iter().next() {
        game.play(square).unwrap();
    }
    let saving = harness
        .store()
        .save_game(&Slot::default(), &Session::Othello(game));
    saving.unwrap();
    harness
        .keys("Esc")
        .click("Othello puzzles")
        .click("From your games");
    assert_says(
        &harness,
        &format!("played {played}. Another move would have won."),
    );
    follow_hints(&mut harness, &puzzle);
}
