//! What happens as a learner works at a task.

use super::*;

#[test]
fn an_answer_that_was_shown_stays_shown_when_the_page_is_turned() {
    let (mut engine, stop) = (Engine::new(1), Stop::default());
    let mut runner = Runner::new(lessons()[0].exercises.iter().map(Attempt::new)).unwrap();
    runner.task_mut().give_hint(&mut engine, &stop);
    assert_eq!(
        (runner.task().hint, runner.credit()),
        (Some(Hint::Nudge), None)
    );
    runner.task_mut().give_hint(&mut engine, &stop);
    runner.turn_to(1);
    assert_eq!(runner.next(), Some(2));
    runner.turn_to(0);
    let answer = runner.task().answers[0];
    runner.task_mut().answer(answer, &mut engine, &stop);
    let effort = runner.credit().unwrap().effort;
    assert!(effort.is_solved && effort.was_shown);
}

#[test]
fn every_move_of_a_page_is_shown() {
    for lesson in lessons() {
        for (page, shown) in lesson.watch.iter().zip(Attempt::pages(&lesson.id)) {
            let line = shown.verdict.unwrap().line;
            let played: Vec<Square> = line.iter().filter_map(|ply| ply.mv.square()).collect();
            assert_eq!(played, page.play, "{}: {}", lesson.id, page.say.en);
        }
    }
}

#[test]
fn a_short_game_takes_any_move_and_starts_again_unless_it_is_won() {
    let (mut engine, stop) = (Engine::new(1), Stop::default());
    let puzzle = puzzles::on(Idea::LastSix).last().map(exercise);
    let game = Exercise {
        goal: Goal::Beat(Level::STRONGEST),
        ..puzzle.unwrap()
    };
    let mut moves = game.position.legal_moves().iter().map(Answer::Square);
    let wrong = moves.find(|it| !game.answers.contains(it)).unwrap();
    let mut attempt = Attempt::new(&game);
    for (first, ending) in [
        (wrong, Standing::Wrong),
        (game.answers[0], Standing::Solved),
    ] {
        assert_eq!(attempt.position, game.position);
        let mut verdict = attempt.answer(first, &mut engine, &stop).unwrap();
        assert_eq!(verdict.finding, Finding::YourMove);
        while verdict.standing == Standing::Onward {
            verdict = attempt
                .answer(attempt.answers[0], &mut engine, &stop)
                .unwrap();
        }
        assert_eq!(verdict.standing, ending);
    }
}

#[test]
fn a_short_game_that_is_lost_twice_brings_its_hint() {
    let (mut engine, stop) = (Engine::new(1), Stop::default());
    let mut attempt = Attempt::find("counting/game").unwrap();
    for hint in [None, Some(Hint::Nudge)] {
        let mut next = Answer::Square(crate::testing::square("b2"));
        for _ in 0..4 {
            if attempt.answer(next, &mut engine, &stop).unwrap().standing == Standing::Wrong {
                break;
            }
            next = attempt.answers[0];
        }
        assert_eq!(
            (attempt.position, attempt.hint),
            (attempt.exercise.position, hint)
        );
    }
}

#[test]
fn where_a_corner_is_to_be_given_losing_it_is_not_lamented() {
    let [a1, a2] = ["a1", "a2"].map(crate::testing::square);
    let mut attempt = Attempt::find("unbalanced/attack").unwrap();
    let verdict = attempt.answer(Answer::Square(a2), &mut Engine::new(1), &Stop::default());
    assert_eq!(verdict.unwrap().finding, Finding::WrongGift(a1));
}

#[test]
fn a_move_tried_again_is_praised_only_for_what_was_taught() {
    let quiet = Attempt::find("quiet/first").unwrap().exercise;
    let task = Exercise {
        goal: Goal::Improve,
        ..quiet
    };
    for (taught, has_reason) in [(Ideas::ALL, true), (Ideas::NONE.with(Idea::Corner), false)] {
        let mut attempt = Attempt::new(&task);
        attempt.taught = taught;
        let verdict = attempt.answer(task.answers[0], &mut Engine::new(1), &Stop::default());
        assert_eq!(verdict.unwrap().finding != Finding::Right, has_reason);
    }
}

#[test]
fn no_count_is_answered_by_enter_alone() {
    for task in tasks().filter(|it| it.choices.len() > 2) {
        assert_ne!(task.answers[0], task.choices[0], "{}", task.id);
    }
}

#[test]
fn the_coach_recalls_only_a_lesson_that_was_taught_and_suits_the_moment() {
    let about = |id| lessons().iter().find(|it| it.id == id).map(|it| &it.about);
    let up_to = |last| Idea::all().filter(|&it| it <= last).collect::<Ideas>();
    let late = Attempt::find("parity/game").unwrap().position;
    assert_eq!(habit(Position::START, up_to(Idea::PlayingWhite)), None);
    assert_eq!(
        habit(Position::START, up_to(Idea::XSquare)),
        about("next-to-corners")
    );
    assert_eq!(habit(late, up_to(Idea::XSquare)), about("corners"));
    assert_eq!(habit(late, Ideas::ALL), about("parity"));
}

#[test]
fn a_files_problem_is_judged_by_its_margins_and_earns_no_star() {
    let (mut engine, stop) = (Engine::new(1), Stop::default());
    let [f5, d3, c4] = ["f5", "d3", "c4"].map(crate::testing::square);
    let mut attempt = Attempt::from(problems::Problem {
        position: Position::START,
        scores: vec![(f5, 2), (d3, -4)],
    });
    let findings = [d3, c4, f5].map(|square| {
        let verdict = attempt.answer(Answer::Square(square), &mut engine, &stop);
        verdict.unwrap().finding
    });
    let best = Finding::BestMargin(SquareSet::EMPTY.with(f5), 2);
    assert_eq!(
        findings,
        [
            Finding::WorseMargin(d3, Some(-4)),
            Finding::WorseMargin(c4, None),
            best
        ]
    );
    assert_eq!(attempt.id(), None);
}
