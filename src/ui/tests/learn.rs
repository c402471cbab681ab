//! Othello's path, lessons and puzzles.

pub mod alone;
mod whole_path;

use crate::engine::othello::Engine;
use crate::engine::othello::coach::Idea;
use crate::game_core::othello::{Game, Square};
use crate::learn::Topic;
use crate::learn::othello::{Answer, Attempt, Exercise, Goal, Hint, Manner, puzzles};
use crate::learn::path::tests::CLEAN;
use crate::learn::path::{GameKind, Progress, Step};
use crate::learn::runner::{Runner, Task};
use crate::session::othello::Seating;
use crate::session::{OthelloSession, Seed, Session};
use crate::store::games::Slot;
use crate::store::settings::{Language, Settings};
use crate::support::Stop;
use crate::text::Say;
use crate::text::lesson::LessonText;
use crate::text::othello::learn::{self as text, LearnText};
use crate::ui::framework::Screen;
use crate::ui::harness::Harness;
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
        .filter_map(|line| line.split(['│', '┃', '█']).nth(1));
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
    if harness
        .screen()
        .contains(&LearnText::HowToSkip.say(language))
    {
        harness.keys("Enter");
    }
}

/// Follows the hints until the exercise is solved.
fn follow_hints(harness: &mut Harness, language: Language) {
    for _ in 0..40 {
        skip_replay(harness.keys("t t Enter"), language);
        if harness
            .screen()
            .contains(&LessonText::YouDidIt.say(language))
        {
            return;
        }
    }
    panic!("the hints lead nowhere:\n{}", harness.screen());
}

/// The pages and exercises of a step, as a newcomer gets them.
fn tasks_of(step: &Step) -> Vec<Attempt> {
    let runner = Runner::<Attempt>::of_step(step, &Progress::default());
    runner.unwrap().tasks().cloned().collect()
}

/// The lesson screen, turned to a task of the path.
fn at_task(id: &str, language: Language) -> Harness {
    let step = &OTHELLO.path()[OTHELLO.index_of(id).unwrap()];
    let pages = tasks_of(step).iter().position(|it| it.id() == Some(id));
    let mut harness = on(path::tasks(step, &Progress::default()), language);
    harness.keys(&"PageDown ".repeat(pages.unwrap()));
    harness
}

/// A legal move or a choice that is wrong.
fn wrong_try(task: &Exercise) -> Option<Answer> {
    let tries = match task.goal.manner() {
        _ if matches!(task.goal, Goal::Beat(_)) => return None,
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
        for step in OTHELLO.path().iter().filter(|step| !step.is_game()) {
            let mut harness = on(path::tasks(step, &Progress::default()), language);
            harness.resize(80, 22);
            for attempt in tasks_of(step) {
                let task = &attempt.exercise;
                if task.goal == Goal::Watch {
                    skip_replay(&mut harness, language);
                    assert_says(&harness, &text::task(task, language));
                    harness.suits_young_readers().keys("Enter");
                    continue;
                }
                if let Some(wrong) = wrong_try(task) {
                    type_answer(&mut harness, wrong);
                    skip_replay(&mut harness, language);
                    let verdict = Attempt::new(task).answer(wrong, &mut engine, &Stop::default());
                    let finding = verdict.unwrap().finding;
                    let response = text::finding(finding, task.position.turn(), language);
                    assert_says(harness.suits_young_readers(), &response);
                }
                let nudge = text::hint(Hint::Nudge, &attempt, language);
                harness.keys("t").suits_young_readers();
                assert_says(&harness, &(text::task(task, language) + &nudge));
                follow_hints(&mut harness, language);
                let praise = text::praise(task, language).unwrap_or_default();
                assert_says(&harness, &(praise + &LessonText::StarLater.say(language)));
                harness.suits_young_readers().keys("Enter");
            }
            let title = crate::text::path::title(step, language);
            harness.suits_young_readers().shows(&title);
            assert_eq!(progress(&harness).total_stars(), 0);
        }
    }
}

#[test]
fn a_wrong_move_is_punished_on_the_board_and_then_taken_back() {
    insta::assert_snapshot!("map", map().screen());
    let mut harness = at_task("next-to-corners/diagonal", Language::English);
    harness.keys("b2");
    let board = |harness: &Harness| -> String {
        let screen = harness.screen();
        screen
            .lines()
            .flat_map(|row| row.chars().take(37))
            .collect()
    };
    let before = board(&harness);
    harness
        .keys("Enter")
        .shows("Black plays b2.")
        .hides("Oh no!");
    harness.wait().shows("Oh no! White takes the corner a1");
    insta::assert_snapshot!("lesson_wrong_try", harness.screen());
    assert_eq!(board(harness.click("Try again").hides("Oh no!")), before);
    harness
        .keys("d4 Enter")
        .shows("There is a disc there already.");
    harness.keys("h8 Enter").shows("No sandwich there");
    harness.keys("g5 Enter").wait();
    insta::assert_snapshot!("lesson_solved", harness.screen());
    assert!(progress(&harness).has_star("next-to-corners/diagonal"));
    // The second half of a double click must not sweep the praise away.
    harness.click_at((10, 10)).shows("Next");
}

#[test]
fn a_child_who_keeps_missing_is_nudged_unasked() {
    let mut harness = at_task("sandwich/first", Language::English);
    harness
        .keys("a1 Enter")
        .shows("No sandwich there")
        .hides("four dots");
    harness
        .keys("Enter")
        .shows("No sandwich there")
        .shows("Any of the four dots will do.");
    harness.keys("d3 Enter");
    assert!(progress(&harness).has_star("sandwich/first"));
}

#[test]
fn a_question_is_answered_by_mouse() {
    let mut harness = at_task("passing/can-play", Language::Japanese);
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
    let mut tasks = tasks_of(&OTHELLO.path()[1]).into_iter();
    let marked = tasks.find(|it| it.exercise.goal.subject() == "g4".parse().ok());
    let harness = at_task(marked.unwrap().id().unwrap(), Language::English);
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
    let step = &OTHELLO.path()[0];
    let go_through = |harness: &mut Harness, tasks: &[Attempt], shown: &str| {
        for Attempt { exercise: task, .. } in tasks {
            let count = if task.goal.manner() == Manner::Point {
                usize::MAX
            } else {
                1
            };
            if task.id == shown || matches!(task.goal, Goal::Beat(_) | Goal::Win) {
                follow_hints(harness, Language::English);
            } else {
                (task.answers.iter().take(count)).for_each(|&answer| give(harness, answer));
            }
            harness.wait().keys("Enter");
        }
    };
    let (mut harness, mut tasks) = (map(), tasks_of(step));
    go_through(harness.keys("Enter"), &tasks, "sandwich/long");
    insta::assert_snapshot!("ending", harness.screen());
    let stars = progress(&harness).total_stars();
    assert!(stars > 0 && !progress(&harness).has_star("sandwich/long"));
    harness.shows(&OTHELLO.path()[1].say(Language::English));
    tasks.retain(|it| it.id().is_none_or(|id| !progress(&harness).has_star(id)));
    go_through(harness.keys("Esc Home Enter"), &tasks, "");
    harness.shows("complete!");
    assert_eq!(progress(&harness).total_stars(), stars + 1);
}

#[test]
fn the_menu_and_the_map_follow_what_another_copy_has_saved() {
    let mut harness = map();
    let first = |progress: &mut Progress| {
        progress.today = crate::store::records::today();
        progress.work(&OTHELLO.path()[0], CLEAN)
    };
    harness.store().update(first).unwrap();
    let next = OTHELLO.path()[1].say(Language::English);
    harness.keys("Esc").shows(&next).keys("4").shows(&next);
}

#[test]
fn a_puzzle_of_a_chosen_grade_is_played_to_the_end() {
    let idea = Idea::LastSix;
    let puzzle = puzzles::find(&Topic::Othello(idea).puzzles(3)[0]).unwrap();
    let mut harness = puzzle_list();
    insta::assert_snapshot!("puzzles", harness.screen());
    let stocked = Topic::all(OTHELLO)
        .into_iter()
        .filter(|it| !it.puzzles(1).is_empty());
    let row = stocked.take_while(|&it| it != Topic::Othello(idea)).count();
    harness.keys(&"Down ".repeat(row)).keys("Right Right Enter");
    insta::assert_snapshot!("puzzle", harness.screen());
    give(&mut harness, wrong_try(&puzzle).unwrap());
    harness.shows("That way").keys("Enter");
    give(&mut harness, puzzle.answers[0]);
    harness.shows("on the way to a win");
    follow_hints(&mut harness, Language::English);
    harness.shows("You win").keys("Enter").shows("2 of 4");
}

#[test]
fn the_list_of_puzzles_shows_the_board_of_the_chosen_row() {
    let board = |harness: &mut Harness| {
        let rows = harness.screen();
        let left = rows.lines().map(|row| row.split('┃').next().unwrap());
        String::from_iter(left)
    };
    let mut harness = puzzle_list();
    let first = board(&mut harness);
    assert_ne!(board(harness.keys("Down")), first);
    assert_eq!(board(harness.keys("Up")), first);
}

#[test]
fn a_lost_win_comes_back_as_a_puzzle() {
    let puzzle = puzzles::find(&Topic::Othello(Idea::LastFour).puzzles(1)[0]).unwrap();
    let played = wrong_try(&puzzle).and_then(Answer::square).unwrap();
    let seed = Seed::chosen_or_fresh(Some(1));
    let mut game = OthelloSession::from_game(Game::new(puzzle.position), Seating::Shared, seed);
    game.play(played).unwrap();
    while game.outcome().is_none() {
        let solution = Engine::new(1).solve(game.position(), &Stop::default());
        game.play(solution.unwrap().best.square().unwrap()).unwrap();
    }
    let mut harness = puzzle_list();
    harness.keys("End").shows("Nothing here yet.");
    let saving = harness
        .store()
        .save_game(&Slot::default(), &Session::Othello(game));
    saving.unwrap();
    harness.keys("Esc 6 End Enter");
    assert_says(
        &harness,
        &format!("played {played}. Another move would have won."),
    );
    follow_hints(&mut harness, Language::English);
}

#[test]
fn a_mistake_is_tried_again_in_the_coachs_words() {
    use crate::engine::othello::coach::{Ideas, Retry};
    let before = crate::testing::othello_game("e6f4e3f6g5d6e7").position();
    let judged = Engine::new(1).judge(before, "f5".parse().unwrap(), Ideas::ALL, &Stop::default());
    let judgement = judged.unwrap();
    let (best, answers) = (judgement.best, [judgement.best].into_iter().collect());
    let retry = crate::learn::othello::moments::retry(&Retry { judgement, answers }, Ideas::ALL);
    let screen = crate::ui::screens::othello::learn::Lesson::detour("Once more", [retry]);
    let mut harness = on(screen.unwrap(), Language::English);
    assert_says(&harness, "You were White, and played f5 here.");
    harness.keys("f5 Enter").wait();
    assert_says(&harness, "That lets Black flip all your discs from c5.");
    give(harness.keys("Enter"), Answer::Square(best));
    harness.click("Go back").hides("Once more");
}
