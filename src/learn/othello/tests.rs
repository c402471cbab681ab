//! Proves the lessons and puzzles by the rules and by exact solving, never by the evaluation.

use std::collections::HashSet;

use super::judge::Verdict;
use super::puzzles::{self, MOST_EMPTIES};
use super::*;
use crate::engine::othello::coach::Idea;
use crate::engine::othello::search::stability::stable_opponents;
use crate::engine::othello::{Engine, Level};
use crate::game_core::othello::{Color, Game, SquareSet};
use crate::learn::runner::{Runner, Task};
use crate::session::othello::Seating;
use crate::session::{OthelloSession, Seed};
use crate::support::Stop;

fn tasks() -> impl Iterator<Item = Exercise> {
    lessons().iter().flat_map(|lesson| lesson.exercises.clone())
}

fn themed_puzzles() -> impl Iterator<Item = Exercise> {
    Idea::all()
        .flat_map(puzzles::on)
        .filter(|it| matches!(it.source, Source::Themed(_)))
}

fn exposed(position: Position, square: Square) -> usize {
    let empties = after(position, square).empties();
    let faces_out = |&disc: &Square| empties.iter().any(|empty| touches(disc, empty));
    position.flips(square).iter().filter(faces_out).count()
}

/// The mover's final margin, by trying everything.
fn margin(position: Position) -> i8 {
    if let Some(score) = position.score() {
        return score.of(position.turn()) as i8 - score.of(!position.turn()) as i8;
    }
    let moves = position.legal_moves().iter();
    let best = moves.map(|square| -margin(after(position, square))).max();
    best.unwrap_or_else(|| -margin(position.after_forced_pass()))
}

fn after(position: Position, square: Square) -> Position {
    position.place(square).unwrap()
}

fn touches(a: Square, b: Square) -> bool {
    a.row().abs_diff(b.row()) <= 1 && a.column().abs_diff(b.column()) <= 1
}

fn is_in_odd_region(position: Position, square: Square) -> bool {
    let empties = position.empties();
    let hole = (0..empties.len()).fold(SquareSet::EMPTY.with(square), |hole, _| {
        let joined = |&other: &Square| hole.iter().any(|inside| touches(inside, other));
        empties.iter().filter(joined).collect()
    });
    empties.contains(square) && hole.len() % 2 == 1
}

fn stable(position: Position, color: Color) -> SquareSet {
    SquareSet(stable_opponents(position.with_turn(!color).into()))
}

fn has_corner(position: Position) -> bool {
    !(position.legal_moves() & SquareSet::CORNERS).is_empty()
}

fn move_meets(goal: Goal, position: Position, square: Square) -> bool {
    let (flips, next) = (position.flips(square), after(position, square));
    let (mut others, replies) = (position.legal_moves().iter(), next.legal_moves());
    let leaves_fewest =
        (others.clone()).all(|other| after(position, other).legal_moves().len() >= replies.len());
    match goal {
        Goal::Flip(least) => flips.len() >= least,
        Goal::FlipDisc(disc) => flips.contains(disc),
        Goal::FlipLines(least) => {
            flips.iter().filter(|&disc| touches(disc, square)).count() >= least.into()
        }
        Goal::FlipFewest => {
            let is_fewest = others.all(|other| position.flips(other).len() >= flips.len());
            assert_eq!(is_fewest, leaves_fewest, "a small bite must pay off");
            is_fewest
        }
        Goal::ForcePass => next.must_pass(),
        Goal::WipeOut => next.discs(next.turn()).is_empty(),
        Goal::TakeCorner => SquareSet::CORNERS.contains(square),
        Goal::GuardCorners => !has_corner(next),
        Goal::ForceCorner => replies.iter().all(|reply| has_corner(after(next, reply))),
        Goal::PlaceStable => stable(next, position.turn()).contains(square),
        Goal::LeaveFewestMoves => leaves_fewest,
        Goal::FlipInside => exposed(position, square) == 0,
        Goal::Win => margin(next) < 0,
        Goal::Best => -margin(next) == margin(position),
        _ => panic!("{goal:?} is not met by a move"),
    }
}

fn meets(goal: Goal, position: Position, answer: Answer) -> bool {
    let count = |color| position.discs(color).len();
    match (goal, answer) {
        (Goal::FindMoves, Answer::Square(square)) => position.place(square).is_ok(),
        (Goal::FindFlips(played), Answer::Square(square)) => {
            position.flips(played).contains(square)
        }
        (Goal::FindCorners, Answer::Square(square)) => SquareSet::CORNERS.contains(square),
        (Goal::FindRiskySquares, Answer::Square(square)) => {
            let mut corners = (SquareSet::CORNERS & position.empties()).iter();
            let is_inland = square.row() % 7 != 0 && square.column() % 7 != 0;
            is_inland && corners.any(|corner| touches(corner, square))
        }
        (Goal::FindStable, Answer::Square(square)) => {
            stable(position, position.turn()).contains(square)
        }
        (Goal::FindOddRegions, Answer::Square(square)) => is_in_odd_region(position, square),
        (_, Answer::Square(square)) => {
            position.place(square).is_ok() && move_meets(goal, position, square)
        }
        (Goal::CountDiscs(color), Answer::Number(number)) => number == count(color),
        (Goal::CountMoves(color), Answer::Number(number)) => {
            number == position.with_turn(color).legal_moves().len()
        }
        (Goal::CountFlips(square), Answer::Number(number)) => {
            number == position.flips(square).len()
        }
        (Goal::MustPass, Answer::Truth(truth)) => truth == position.must_pass(),
        (Goal::IsOver, Answer::Truth(truth)) => truth == position.is_over(),
        (Goal::WhoWon, Answer::Side(color)) => position.is_over() && count(color) > count(!color),
        _ => panic!("{answer:?} is no answer to {goal:?}"),
    }
}

fn possible_answers(exercise: &Exercise) -> Vec<Answer> {
    match exercise.goal.manner() {
        Manner::Choose => exercise.choices.clone(),
        _ => Square::all().map(Answer::Square).collect(),
    }
}

#[test]
fn a_task_accepts_exactly_what_meets_its_goal() {
    assert!(lessons().len() >= 12 && lessons().iter().all(|it| it.exercises.len() >= 3));
    for task in tasks().chain(themed_puzzles()) {
        let mut right = possible_answers(&task);
        right.retain(|&answer| meets(task.goal, task.position, answer));
        assert!(!right.is_empty(), "{}", task.id);
        assert_eq!(task.answers, right, "{}", task.id);
        assert_eq!(task.position.turn(), Color::Black, "{}", task.id);
        let is_question = task.goal.manner() == Manner::Choose;
        assert_eq!(is_question, task.choices.len() > 1, "{}", task.id);
    }
}

#[test]
fn the_parity_lesson_is_won_in_odd_regions() {
    let won = tasks().filter(|task| task.id.starts_with("parity/") && task.goal == Goal::Win);
    let odd = won.map(|task| is_in_odd_region(task.position, task.answers[0].square().unwrap()));
    assert_eq!(odd.collect::<Vec<_>>(), [true, true]);
}

/// Whether the moves that a verdict shows bear out what it says about a wrong answer.
fn is_borne_out(task: &Exercise, answer: Answer, verdict: &Verdict) -> bool {
    let (start, they) = (task.position, !task.position.turn());
    let end = verdict.line.last().map_or(start, |ply| ply.after);
    let last = verdict.line.last().and_then(|ply| ply.mv.square());
    let square = || answer.square().unwrap();
    let lost = || start.discs(they).len() - end.discs(they).len();
    let is_beside_them = || start.discs(they).iter().any(|it| touches(it, square()));
    let is_theirs = |square| end.disc_at(square) == Some(they);
    match verdict.finding {
        Finding::Taken => start.disc_at(square()).is_some(),
        Finding::NoNeighbour => !is_beside_them(),
        Finding::OpenEnded => is_beside_them() && start.flips(square()).is_empty(),
        Finding::TooFewFlips(flipped) => flipped == lost(),
        Finding::TooFewLines(lines) => {
            let meets = |lines| move_meets(Goal::FlipLines(lines), start, square());
            meets(lines) && !meets(lines + 1)
        }
        Finding::MissedTheDisc => is_theirs(task.goal.subject().unwrap()),
        Finding::TooManyFlips { flipped, replies } => {
            flipped == lost() && replies == end.legal_moves().len()
        }
        Finding::TooManyReplies(replies) => replies == end.legal_moves().len(),
        Finding::FlipsOutside(discs) => discs > 0 && exposed(start, square()) == usize::from(discs),
        Finding::CanStillMove(reply) => last == Some(reply) && is_theirs(reply),
        Finding::DiscsRemain(left) => left == end.discs(they).len(),
        Finding::NotACorner => {
            task.goal != Goal::GuardCorners && !SquareSet::CORNERS.contains(square())
        }
        Finding::LostCorner(corner) => SquareSet::CORNERS.contains(corner) && is_theirs(corner),
        Finding::Escaped(reply) => last == Some(reply) && is_theirs(reply) && !has_corner(end),
        Finding::CanBeFlipped(reply) => last == Some(reply) && is_theirs(square()),
        Finding::NotSandwiched => last == task.goal.subject() && is_theirs(square()),
        Finding::NotYourDisc => start.disc_at(square()) != Some(start.turn()),
        Finding::NotRisky => task.goal == Goal::FindRiskySquares,
        Finding::EvenRegion(size) => size % 2 == 0 && verdict.marks.contains(square()),
        // Only a square that is not even a white disc may go without a demonstration.
        Finding::NotThatOne => matches!(task.goal, Goal::FindFlips(_)) && !is_theirs(square()),
        Finding::Miscounted => task.answers == [Answer::Number(verdict.marks.len())],
        Finding::HasMove(color, square) => start.with_turn(color).place(square) == Ok(end),
        Finding::HasNoMove => start.legal_moves().is_empty(),
        Finding::NobodyCanMove => start.is_over(),
        Finding::Discs { black, white } => {
            [black, white] == Color::BOTH.map(|color| start.discs(color).len())
        }
        Finding::NoWin(score) | Finding::NotBest(score) => {
            let theirs = score.of(they) as i8 - score.of(!they) as i8;
            end.score() == Some(score) && theirs == margin(after(start, square()))
        }
        _ => false,
    }
}

#[test]
fn every_wrong_try_is_shown_to_be_wrong() {
    let (mut engine, stop) = (Engine::new(1), Stop::default());
    let is_quick = |it: &Exercise| it.goal != Goal::Win || it.position.empties().len() <= 7;
    for task in tasks().chain(themed_puzzles().filter(is_quick)) {
        for answer in possible_answers(&task) {
            let mut attempt = Attempt::new(&task);
            let verdict = attempt.answer(answer, &mut engine, &stop).unwrap();
            let is_wrong = verdict.standing == Standing::Wrong;
            assert_eq!(is_wrong, !task.answers.contains(&answer), "{}", task.id);
            if is_wrong {
                assert!(
                    is_borne_out(&task, answer, &verdict),
                    "{} {answer:?} {verdict:?}",
                    task.id
                );
                assert_eq!(
                    (attempt.position, &attempt.answers),
                    (task.position, &task.answers)
                );
            }
        }
    }
}

#[test]
fn every_puzzle_has_one_winning_move_and_plays_out_to_a_win() {
    let (mut engine, stop) = (Engine::new(1), Stop::default());
    let all = [Idea::LastFour, Idea::LastSix].map(puzzles::on).concat();
    assert!((1..=5).all(|grade| all.iter().filter(|it| it.grade == grade).count() >= 50));
    let lines = include_str!("../../../assets/othello/puzzles.txt").lines();
    assert_eq!(all.len(), lines.count());
    for puzzle in all {
        let (position, empties) = (puzzle.position, puzzle.position.empties().len());
        assert!(empties <= MOST_EMPTIES && position.legal_moves().len() > 1);
        let scores = puzzles::scores(position, &mut engine, &stop).unwrap();
        assert_eq!(
            puzzles::answers(&scores, |score| score > 0),
            puzzle.answers,
            "{position}"
        );
        for &(square, score) in scores.iter().filter(|_| empties <= 7) {
            assert_eq!(score, -margin(after(position, square)), "{position}");
        }
        let mut attempt = Attempt::new(&puzzle);
        while let Some(&answer) = attempt.answers.last() {
            attempt.answer(answer, &mut engine, &stop).unwrap();
        }
        let winner = attempt.position.score().and_then(|score| score.winner());
        assert_eq!(winner, Some(position.turn()), "{position}");
    }
}

#[test]
fn each_theme_has_thirty_puzzles_and_no_set_begins_with_a_toss() {
    for puzzles in Idea::all().map(puzzles::on).filter(|it| !it.is_empty()) {
        assert!(puzzles.len() >= 30, "{:?}", puzzles[0].idea);
        for puzzle in &puzzles[..5] {
            assert!(puzzle.position.legal_moves().len() > 2, "{}", puzzle.id);
        }
    }
    let lines = include_str!("../../../assets/othello/themed-puzzles.txt").lines();
    assert_eq!(themed_puzzles().count(), lines.count());
    let middle_game = themed_puzzles().filter(|it| it.position.empties().len() > 20);
    assert!(middle_game.count() >= 60);
    for puzzle in puzzles::on(Idea::Parity) {
        let answer = puzzle.answers[0].square().unwrap();
        assert!(is_in_odd_region(puzzle.position, answer), "{}", puzzle.id);
    }
}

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
    let mut stock = Idea::all().flat_map(puzzles::on);
    let puzzle = stock.find(|it| it.goal == Goal::Win && it.position.empties().len() > 5);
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

#[test]
fn ids_are_unique() {
    let stock = Idea::all().flat_map(puzzles::on);
    let mut seen = HashSet::new();
    for exercise in tasks().chain(stock) {
        assert!(seen.insert(exercise.id.clone()), "{}", exercise.id);
    }
}

/// A game from `start` in which the side to move there plays `first`, and then both play their best.
fn game_after(start: Position, first: Square, person: Color) -> OthelloSession {
    let mut game = Game::new(start);
    game.place(first).unwrap();
    while !game.position().is_over() {
        let now = game.position().after_forced_pass();
        let best = now
            .legal_moves()
            .iter()
            .min_by_key(|&it| margin(after(now, it)));
        game.place(best.unwrap()).unwrap();
    }
    let level = Level::DEFAULT;
    OthelloSession::from_game(
        game,
        Seating::Cpu { level, person },
        Seed::chosen_or_fresh(Some(1)),
    )
}

#[test]
fn mistakes_are_the_persons_own_and_real() {
    let (mut engine, stop) = (Engine::new(1), Stop::default());
    let mut goals = Vec::new();
    for puzzle in puzzles::on(Idea::LastSix).iter().take(20) {
        // With the turn changed the mover is often lost anyway, and can only lose by less.
        for start in Color::BOTH.map(|color| puzzle.position.with_turn(color)) {
            for first in start.legal_moves() {
                let mut find = |person| {
                    puzzles::mistake(&game_after(start, first, person), &mut engine, &stop)
                };
                assert!(find(!start.turn()).is_none());
                let (best, got) = (margin(start), -margin(after(start, first)));
                let found = find(start.turn());
                assert_eq!(found.is_some(), (best > 0 && got <= 0) || best - got >= 6);
                let Some(found) = found else { continue };
                let mut right = possible_answers(&found);
                right.retain(|&answer| meets(found.goal, start, answer));
                assert_eq!((found.position, &found.answers), (start, &right));
                let played = Answer::Square(first);
                let verdict = Attempt::new(&found).answer(played, &mut engine, &stop);
                assert!(is_borne_out(&found, played, &verdict.unwrap()));
                goals.push(found.goal);
            }
        }
    }
    assert!(goals.contains(&Goal::Win) && goals.contains(&Goal::Best));
}
