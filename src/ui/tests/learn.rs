//! Othello's path, lessons and puzzles.

mod whole_path;

use crate::engine::othello::Engine;
use crate::engine::othello::coach::{Idea, Ideas, Retry};
use crate::game_core::othello::{Game, Square, SquareSet};
use crate::learn::othello::puzzles::{Grade, PuzzleSet};
use crate::learn::othello::{Answer, Attempt, Chapter, Exercise, Hint, Manner};
use crate::learn::path::{GameKind, Progress};
use crate::session::othello::Seating;
use crate::session::{OthelloSession, Seed, Session};
use crate::store::games::Slot;
use crate::store::settings::{Language, Settings};
use crate::support::Stop;
use crate::text::Say;
use crate::text::othello::learn::{self as text, LearnText};
use crate::ui::framework::Screen;
use crate::ui::harness::Harness;
use crate::ui::screens::othello::learn::{exercises, retry};
use crate::ui::screens::path;

const OTHELLO: GameKind = GameKind::Othello;

fn settings(language: Language) -> Settings {
    let young_reader = language == Language::Kana;
    Settings {
        language: Some(if young_reader {
            Language::Japanese
        } else {
            language
        }),
        young_reader,
        animation: false,
        ..Settings::default()
    }
}

fn on(screen: Box<dyn Screen>, language: Language) -> Harness {
    Harness::with(Some(screen), settings(language))
}

fn map() -> Harness {
    on(path::map(OTHELLO), Language::English)
}

fn puzzle_list() -> Harness {
    on(path::puzzles(OTHELLO), Language::English)
}

fn progress(harness: &Harness) -> Progress {
    harness.store().read().unwrap()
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

fn type_answer(harness: &mut Harness, answer: Answer) {
    let label = answer.say(Language::English);
    let typed = if answer.square().is_some() {
        &label
    } else {
        &label[..1]
    };
    harness.keys(typed).keys("Enter");
}

fn give(harness: &mut Harness, answer: Answer) {
    type_answer(harness, answer);
    harness.wait();
}

/// Skips the moves that are being shown, which is quicker than waiting for them.
fn skip_replay(harness: &mut Harness, language: Language) {
    let is_offered = beside(harness).contains(&LearnText::Next.say(language));
    if !is_offered
        && harness
            .screen()
            .contains(&LearnText::HowToGoOn.say(language))
    {
        harness.keys("Enter");
    }
}

/// Follows the hints until the exercise is solved.
fn follow_hints(harness: &mut Harness, language: Language) {
    for _ in 0..15 {
        skip_replay(harness.keys("t t Enter"), language);
        if harness
            .screen()
            .contains(&LearnText::YouDidIt.say(language))
        {
            return;
        }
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
fn every_text_of_the_path_fits_and_suits_a_young_reader() {
    let mut engine = Engine::new(1);
    for language in [Language::English, Language::Kana] {
        for step in OTHELLO.path() {
            let Some(chapter) = Chapter::of(step) else {
                continue;
            };
            let mut harness = on(exercises(step, &Progress::default()), language);
            for task in &chapter.exercises {
                if let Some(wrong) = wrong_try(task) {
                    type_answer(&mut harness, wrong);
                    skip_replay(&mut harness, language);
                    let verdict = Attempt::new(task).answer(wrong, &mut engine, &Stop::default());
                    let finding = verdict.unwrap().finding;
                    let response = text::finding(finding, task.position.turn(), language);
                    assert_says(harness.suits_young_readers(), &response.unwrap());
                }
                let nudge = text::hint(Hint::Nudge, task, &Attempt::new(task), language);
                harness.keys("t").suits_young_readers();
                assert_says(&harness, &(text::task(task, language) + &nudge));
                follow_hints(&mut harness, language);
                let praise = text::praise(task, language).unwrap_or_default();
                assert_says(&harness, &(praise + &LearnText::StarLater.say(language)));
                harness.suits_young_readers().keys("Enter");
            }
            harness
                .suits_young_readers()
                .shows(&chapter.topic.say(language));
            assert_eq!(progress(&harness).total_stars(), 0);
        }
    }
}

#[test]
fn a_wrong_move_is_punished_on_the_board_and_then_taken_back() {
    let mut harness = map();
    insta::assert_snapshot!("map", harness.screen());
    harness.keys("3 PageDown g2");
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
    assert!(progress(&harness).has_star("next-to-corners/diagonal"));
    // The second half of a double click must not sweep the praise away.
    harness.click_at((10, 10)).shows("That's it!");
}

#[test]
fn a_child_who_keeps_missing_is_nudged_unasked() {
    let mut harness = map();
    harness
        .keys("Enter a1 Enter Enter Enter")
        .shows("No sandwich there");
    harness.keys("Enter").shows("Any of the four dots will do.");
    harness.keys("d3 Enter");
    assert!(progress(&harness).has_star("sandwich/first"));
}

#[test]
fn a_question_is_answered_by_mouse() {
    let mut harness = on(path::map(OTHELLO), Language::Japanese);
    harness.click("1 ひよこ").click(" パス  ");
    insta::assert_snapshot!("lesson_question_ja", harness.screen());
    harness.click("はい").wait().shows("f3 に おけるよ");
    assert_eq!(progress(&harness).total_stars(), 0);
    harness
        .click("Enter")
        .click("いいえ")
        .wait()
        .shows("つぎへ");
    assert!(progress(&harness).has_star("passing/can-play"));
}

#[test]
fn in_the_second_lesson_the_marked_square_is_brighter_than_the_cursor() {
    let mut harness = map();
    harness
        .keys("Right Enter PageDown PageDown PageDown")
        .shows("4 of 5");
    let brightness = |name: &str| match harness.buffer[cell_of(&harness, name.parse().unwrap())].bg
    {
        ratatui::style::Color::Rgb(red, green, blue) => {
            [red, green, blue].map(u32::from).iter().sum::<u32>()
        }
        other => panic!("{other:?}"),
    };
    assert!(brightness("g4") > brightness("d3"));
    assert!(brightness("d3") > brightness("a1"));
}

/// The top left cell of a square, at 80x24.
fn cell_of(harness: &Harness, square: Square) -> (u16, u16) {
    let (x, y) = harness.find("a   b   c");
    (
        x - 1 + 4 * u16::from(square.column()),
        y + 1 + 2 * u16::from(square.row()),
    )
}

#[test]
fn a_shown_answer_earns_its_star_only_on_a_later_visit() {
    let mut harness = map();
    harness
        .keys("Enter d3 Enter")
        .wait()
        .keys("Enter t t Enter")
        .wait();
    harness.shows("come back later").keys("Enter");
    harness
        .keys("d3 Enter f4 Enter f6 Enter")
        .wait()
        .keys("Enter");
    insta::assert_snapshot!("ending", harness.screen());
    assert!(!progress(&harness).has_star("sandwich/long"));
    harness.shows("Lesson: Eight directions").keys("Enter");
    for task in &crate::learn::othello::lessons()[1].exercises {
        let count = if task.goal.manner() == Manner::Point {
            task.answers.len()
        } else {
            1
        };
        task.answers[..count]
            .iter()
            .for_each(|&answer| give(&mut harness, answer));
        harness.keys("Enter");
    }
    harness
        .shows("Your first game")
        .keys("Esc 0")
        .shows("2 of 3");
    harness
        .keys("b4 Enter")
        .wait()
        .keys("Enter")
        .shows("You earned every star.");
    assert_eq!(progress(&harness).total_stars(), 8);
}

#[test]
fn the_map_opens_on_what_is_next_and_keeps_ids_that_it_does_not_know() {
    let mut harness = map();
    let known = OTHELLO.path().iter().flat_map(|step| &step.tasks).take(4);
    let ids = known.map(String::as_str).chain(["later/lesson"]);
    let saving =
        (harness.store()).update(|all: &mut Progress| ids.for_each(|id| all.earn_star(id)));
    saving.unwrap();
    harness
        .keys("Enter Esc Enter")
        .shows("Eight directions")
        .shows("2 of 5");
    harness.keys("f2 Enter");
    assert_eq!(progress(&harness).total_stars(), 6);
}

#[test]
fn a_puzzle_is_played_to_the_end() {
    let puzzle = PuzzleSet::Endgames(Grade::Medium).puzzles().swap_remove(0);
    let mut harness = puzzle_list();
    insta::assert_snapshot!("puzzles", harness.screen());
    harness.keys("8");
    insta::assert_snapshot!("puzzle", harness.screen());
    give(&mut harness, wrong_try(&puzzle).unwrap());
    harness.shows("best play ends in a").keys("Enter");
    give(&mut harness, puzzle.answers[0]);
    harness.shows("on the way to a win");
    follow_hints(&mut harness, Language::English);
    harness.shows("You win").keys("Enter").shows("2 of 60");
}

#[test]
fn a_lost_win_comes_back_as_a_puzzle() {
    let puzzle = PuzzleSet::Endgames(Grade::Beginner)
        .puzzles()
        .swap_remove(0);
    let played = wrong_try(&puzzle).and_then(Answer::square).unwrap();
    let seed = Seed::chosen_or_fresh(Some(1));
    let mut game = OthelloSession::from_game(Game::new(puzzle.position), Seating::Shared, seed);
    game.play(played).unwrap();
    while game.outcome().is_none() {
        let solution = Engine::new(1).solve(game.position(), &Stop::default());
        game.play(solution.unwrap().best.square().unwrap()).unwrap();
    }
    let mut harness = puzzle_list();
    harness.click("From your games").shows("Nothing here yet.");
    let saving = harness
        .store()
        .save_game(&Slot::default(), &Session::Othello(game));
    saving.unwrap();
    harness.keys("Esc 6").click("From your games");
    assert_says(
        &harness,
        &format!("played {played}. Another move would have won."),
    );
    follow_hints(&mut harness, Language::English);
}

#[test]
fn a_theme_that_keeps_being_missed_is_recommended_until_it_is_practised() {
    let mut harness = puzzle_list();
    let miss_twice = |all: &mut Progress| (0..2).for_each(|_| all.note_missed(&[Idea::ForcedPass]));
    harness.store().update(miss_twice).unwrap();
    harness
        .keys("Esc 6")
        .shows("for you")
        .keys("Enter")
        .shows("Force a pass");
    give(
        &mut harness,
        PuzzleSet::on(Idea::ForcedPass).puzzles()[0].answers[0],
    );
    harness.keys("Esc").hides("for you");
}

#[test]
fn a_mistake_is_tried_again_in_the_coachs_words() {
    let before = crate::testing::othello_game("e6f4e3f6g5d6e7").position();
    let judged = Engine::new(1).judge(before, "f5".parse().unwrap(), Ideas::ALL, &Stop::default());
    let judgement = judged.unwrap();
    let (best, answers) = (judgement.best, SquareSet::EMPTY.with(judgement.best));
    let mut harness = on(retry(Retry { judgement, answers }), Language::English);
    assert_says(&harness, "You were White, and played f5 here.");
    harness.keys("f5 Enter").wait();
    assert_says(&harness, "That lets Black flip all your discs from c5.");
    give(harness.keys("Enter"), Answer::Square(best));
    harness.click("Back to the game").hides("From your games");
}
