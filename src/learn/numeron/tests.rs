use std::collections::HashSet;

use super::*;
use crate::engine::numeron::explain::tests::{check, every_code};
use crate::game_core::numeron::{Digit, DigitSet, Place};
use crate::learn::path::Activity;
use crate::learn::runner::{Runner, Task};
use crate::session::numeron::memo::Mark;
use crate::testing::{code, is_hard_kanji};

fn lesson_tasks() -> impl Iterator<Item = Exercise> {
    lessons().iter().flat_map(|it| it.exercises.clone())
}

fn attempt(id: &str) -> Attempt {
    Attempt::new(lesson_tasks().find(|task| task.id.ends_with(id)).unwrap())
}

fn enter(attempt: &mut Attempt, digits: Code) -> Remark {
    digits
        .digits()
        .iter()
        .for_each(|&digit| attempt.press(digit));
    if attempt.exercise.goal != Goal::CrossOut {
        attempt.submit();
    }
    attempt.remark().clone()
}

#[test]
fn every_answer_of_every_lesson_is_proved() {
    let (every, mut ids) = (every_code(LENGTH), HashSet::new());
    for task in lesson_tasks() {
        let (id, survey) = (task.id.clone(), task.survey());
        assert!(ids.insert(id.clone()), "{id} is used twice");
        assert_eq!(survey.contradiction, None, "{id}");
        let possible = (survey.possible.iter()).fold(DigitSet::NONE, |all, &digits| all | digits);
        match task.goal {
            Goal::Find => assert_eq!(survey.sample, [task.answer], "{id}"),
            Goal::CrossOut => assert_eq!(DigitSet::ALL - possible, task.answer.digit_set(), "{id}"),
            Goal::Probe => assert_eq!(survey.sample.len(), 3, "{id}"),
            _ => {}
        }
        for (place, possible) in LENGTH.places().zip(survey.possible) {
            assert!(
                possible
                    .iter()
                    .all(|digit| task.memo.mark(place, digit) != Mark::No),
                "{id}"
            );
        }
        check(&task.steps(), Vec::new(), &task.clues, &every);
        let mut attempt = Attempt::new(task.clone());
        attempt.give_hint();
        assert!(
            !attempt.effort().was_shown,
            "{id} has no hint but its answer"
        );
        assert_eq!(enter(&mut attempt, task.answer), Remark::Solved, "{id}");
    }
    assert_eq!(lessons().len(), 8);
}

#[test]
fn every_lesson_has_its_words_in_kana() {
    for lesson in lessons() {
        let tasks = lesson.exercises.iter().cloned();
        assert!(
            tasks
                .clone()
                .all(|it| it.ask.is_some() && it.praise.is_some())
        );
        let said = tasks.flat_map(|task| [task.ask, task.hint, task.praise]);
        for words in said
            .flatten()
            .chain([lesson.title.clone(), lesson.about.clone()])
        {
            let kana = words.kana.unwrap_or(words.ja);
            assert!(!kana.chars().any(is_hard_kanji), "{kana}");
        }
    }
}

#[test]
fn a_wrong_number_is_shown_the_clue_that_it_breaks() {
    let mut attempt = attempt("first-case");
    assert!(matches!(
        enter(&mut attempt, code("678")),
        Remark::Wrong(Correction::Breaks(_))
    ));
    assert_eq!(attempt.lit_clues(), [2]);
    assert_eq!(enter(&mut attempt, code("679")), Remark::Solved);
    assert!(!attempt.effort().was_shown);
}

#[test]
fn each_kind_of_wrong_try_gets_its_own_correction() {
    let digit = |value| Digit::new(value).unwrap();
    let answer = crate::game_core::numeron::Answer { eat: 2, bite: 0 };
    for (id, entry, correction) in [
        ("/eat", "2", Correction::Miscounted(digit(2))),
        ("/hidden", "12", Correction::Unfinished),
        ("/shuffle", "529", Correction::Unchanged),
        ("/shuffle", "528", Correction::NotAShuffle),
        ("/change", "579", Correction::NotAChange),
        ("/change", "638", Correction::NotAChange),
        (
            "/cross-out",
            "6",
            Correction::Unproved {
                claim: Fact::Out(digit(6)),
                example: code("601"),
            },
        ),
        (
            "/who-bit",
            "7",
            Correction::Unproved {
                claim: Fact::In(digit(7)),
                example: code("016"),
            },
        ),
        (
            "/three-left",
            "127",
            Correction::Alike {
                call: code("127"),
                secrets: [code("128"), code("129")],
                answer,
            },
        ),
    ] {
        assert_eq!(
            enter(&mut attempt(id), code(entry)),
            Remark::Wrong(correction),
            "{id}"
        );
    }
    let mut attempt = attempt("who-bit");
    assert!(matches!(
        enter(&mut attempt, code("3")),
        Remark::Wrong(Correction::Disproved(_))
    ));
    assert_eq!(attempt.lit_clues(), [0]);
}

#[test]
fn a_hint_passes_over_what_the_memo_shows_and_marks_what_it_says() {
    let mut attempt = attempt("first-case");
    code("012")
        .digits()
        .iter()
        .for_each(|&digit| attempt.mark(None, digit));
    attempt.give_hint();
    assert_eq!(attempt.lit_clues(), [1]);
    assert_eq!(
        attempt.memo().mark(Place::FIRST, Digit::new(6).unwrap()),
        Mark::Yes
    );
}

#[test]
fn only_the_first_news_of_a_task_counts_for_its_idea() {
    let mut runner = Runner::new([attempt("first-case"), attempt("who-bit")]).unwrap();
    runner.task_mut().give_hint();
    assert_eq!(runner.credit(), None);
    enter(runner.task_mut(), code("678"));
    let wrong = runner.credit().unwrap();
    assert!(wrong.effort.has_erred && wrong.topic == Some(Topic::Numeron(Idea::CrossingOut)));
    enter(runner.task_mut(), code("679"));
    let right = runner.credit().unwrap();
    assert!(right.effort.is_solved && right.topic.is_none());
    assert_eq!((runner.credit(), runner.next()), (None, Some(1)));
}

#[test]
fn the_path_has_every_lesson_and_no_item_before_its_lesson() {
    let (mut taught, mut item_puzzles) = (Vec::new(), 0);
    for step in GameKind::Numeron
        .path()
        .iter()
        .filter(|step| !step.is_game())
    {
        if let Activity::Lesson { id, .. } = &step.activity {
            taught.push(id.as_str());
            continue;
        }
        for id in &step.tasks {
            let has_item =
                (Exercise::find(id).unwrap().clues.iter()).any(|clue| clue.item().is_some());
            assert!(!has_item || taught.contains(&"attack"));
            item_puzzles += usize::from(has_item);
        }
    }
    assert!(
        taught
            .into_iter()
            .eq(lessons().iter().map(|lesson| &lesson.id))
    );
    assert!(item_puzzles >= 3);
}
