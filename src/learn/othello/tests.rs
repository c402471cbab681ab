//! Proves the lessons and puzzles by the rules and by search.

mod attempts;
mod puzzle_stock;

use std::collections::HashSet;

use super::judge::Verdict;
use super::stock::{self, Puzzle};
use super::*;
use crate::engine::othello::coach::{Idea, Ideas, edges, facts};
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

fn exercise(puzzle: &Puzzle) -> Exercise {
    puzzles::find(&puzzle.position.to_string()).unwrap()
}

/// Every move with its worth, the best first. It is exact from 18 empty squares on.
fn worths(position: Position, depth: u8, engine: &mut Engine) -> Vec<(Square, f32)> {
    let depth = if position.empties().len() <= 18 {
        13
    } else {
        depth
    };
    let analysis = engine.analyse_to_depth(position, depth, &Stop::default(), |_| {});
    analysis
        .moves
        .iter()
        .map(|it| (it.square, it.discs))
        .collect()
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
        Goal::Show(Idea::FewerDiscs) => {
            others.all(|other| position.flips(other).len() >= flips.len())
        }
        Goal::Show(Idea::ForcedPass) => next.must_pass(),
        Goal::WipeOut => next.discs(next.turn()).is_empty(),
        Goal::Show(Idea::Corner) => SquareSet::CORNERS.contains(square),
        Goal::Show(Idea::GuardingCorners) => !has_corner(next),
        Goal::Show(Idea::NextMove) => {
            !replies.is_empty()
                && !has_corner(next)
                && replies.iter().all(|reply| has_corner(after(next, reply)))
        }
        Goal::Show(Idea::StableDiscs) => stable(next, position.turn()).contains(square),
        Goal::Show(Idea::Mobility) => leaves_fewest,
        Goal::Show(Idea::QuietMove) => exposed(position, square) == 0,
        Goal::Show(Idea::TheirReply) => replies.iter().all(|reply| exposed(next, reply) > 0),
        Goal::Show(idea) => idea.moves(position).contains(square),
        Goal::Follow(line) => line.moves(position).contains(square),
        Goal::Beat(_) => Engine::new(1).solve(next, &Stop::default()).unwrap().score < 0,
        Goal::Win => margin(next) < 0,
        Goal::Best => -margin(next) == margin(position),
        _ => panic!("{goal:?} is not met by a move"),
    }
}

fn meets(goal: Goal, position: Position, answer: Answer) -> bool {
    let count = |color| position.discs(color).len();
    let they = !position.turn();
    match (goal, answer) {
        (Goal::FindMoves, Answer::Square(square)) => position.place(square).is_ok(),
        (Goal::FindFlips(played), Answer::Square(square)) => {
            position.flips(played).contains(square)
        }
        (Goal::FindReplies(played), Answer::Square(square)) => {
            after(position, played).place(square).is_ok()
        }
        (Goal::Find(Idea::CSquare), Answer::Square(square)) => {
            facts::c_squares(position).contains(square)
        }
        (Goal::Find(Idea::Wall), Answer::Square(square)) => {
            facts::walls(position, they).contains(square)
        }
        (Goal::Find(Idea::Wedge), Answer::Square(square)) => {
            edges::gaps(position, they).contains(square)
        }
        (Goal::Find(Idea::TheirReply), Answer::Square(square)) => {
            facts::quiet_moves(position, they).contains(square)
        }
        (Goal::Find(Idea::UnbalancedEdge), Answer::Square(square)) => {
            let mut wings = edges::Edge::all().filter(|it| it.is_unbalanced(position, they));
            wings.any(|it| (it.squares() & position.discs(they)).contains(square))
        }
        (Goal::Find(Idea::Corner), Answer::Square(square)) => SquareSet::CORNERS.contains(square),
        (Goal::Find(Idea::XSquare), Answer::Square(square)) => {
            let mut corners = (SquareSet::CORNERS & position.empties()).iter();
            let is_inland = square.row() % 7 != 0 && square.column() % 7 != 0;
            is_inland && corners.any(|corner| touches(corner, square))
        }
        (Goal::Find(Idea::StableDiscs), Answer::Square(square)) => {
            stable(position, position.turn()).contains(square)
        }
        (Goal::Find(Idea::Parity), Answer::Square(square)) => is_in_odd_region(position, square),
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
        (Goal::CountReplies(square), Answer::Number(number)) => {
            number == after(position, square).legal_moves().len()
        }
        (Goal::GivesCorner(square), Answer::Truth(truth)) => {
            truth == has_corner(after(position, square))
        }
        (Goal::LosesDisc(square), Answer::Truth(truth)) => {
            let next = after(position, square);
            truth
                == next
                    .legal_moves()
                    .iter()
                    .any(|it| next.flips(it).contains(square))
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
    let stock = stock::all().iter().filter(|it| !it.is_played_out());
    for task in tasks().chain(stock.map(exercise)) {
        let mut right = possible_answers(&task);
        right.retain(|&answer| meets(task.goal, task.position, answer));
        assert!(!right.is_empty(), "{}", task.id);
        assert_eq!(task.answers, right, "{}", task.id);
        let is_question = task.goal.manner() == Manner::Choose;
        assert_eq!(is_question, task.choices.len() > 1, "{}", task.id);
    }
}

#[test]
fn every_idea_is_watched_tried_as_either_colour_and_used() {
    let taught: Vec<Idea> = lessons().iter().flat_map(|it| it.ideas.clone()).collect();
    assert!(taught.is_sorted() && Idea::all().all(|idea| taught.contains(&idea)));
    assert!(tasks().count() >= 200);
    for lesson in lessons() {
        let has_task_for = |color| {
            lesson
                .exercises
                .iter()
                .any(|it| it.position.turn() == color)
        };
        assert!(
            lesson.watch.len() >= 3 && Color::BOTH.into_iter().all(has_task_for),
            "{}",
            lesson.id
        );
        let last = lesson.exercises.last().unwrap();
        assert!(matches!(last.goal, Goal::Beat(_)), "{}", last.id);
    }
}

#[test]
fn a_game_is_decided_by_the_idea_of_its_lesson() {
    for task in tasks().filter(|it| matches!(it.goal, Goal::Beat(_) | Goal::Win)) {
        let (idea, position) = (task.idea.unwrap(), task.position);
        let [Answer::Square(answer)] = task.answers[..] else {
            panic!("{} has more than one way to win", task.id);
        };
        let shows = match idea {
            // Here the idea is to keep off them.
            Idea::XSquare => {
                let lures = facts::x_squares(position) & position.legal_moves();
                !lures.is_empty() && !lures.contains(answer)
            }
            _ if idea < Idea::Corner => continue,
            // The lesson asks for a safe X-square, where a cut would show the idea too.
            Idea::Diagonal => {
                facts::covered_x_discs(after(position, answer), position.turn()).contains(answer)
            }
            Idea::LastTwo | Idea::LastFour | Idea::LastSix => position.empties().len() <= 8,
            _ => idea.moves(position).contains(answer),
        };
        assert!(shows && position.legal_moves().len() > 1, "{}", task.id);
    }
}

#[test]
fn what_a_lesson_asks_for_is_a_good_move() {
    let mut engine = Engine::new(1);
    for task in tasks().filter(|it| matches!(it.goal, Goal::Show(_) | Goal::Follow(_))) {
        let worths = worths(task.position, 6, &mut engine);
        let is_answer = |it: &&(Square, f32)| task.answers.contains(&Answer::Square(it.0));
        let loss = worths[0].1 - worths.iter().rfind(is_answer).unwrap().1;
        // One task asks for the reply that its lesson warns of.
        match task.id.as_str() {
            "second-move/weak" => assert!(loss > 2.0),
            id => assert!(loss < 4.0, "{id} {worths:?}"),
        }
    }
}

#[test]
fn the_tasks_of_the_first_release_keep_their_ids() {
    let old = "sandwich first long find; directions upright slant two only eight; \
        passing can-play stuck force; ending who-won count not-yet early wipe-out; \
        corners find take race; next-to-corners find diagonal edge punish; stable find grow more; \
        fewer greedy modest nibble again; mobility count squeeze corner; parity find single three; \
        counting flips two back three; finale guard pass win";
    for (lesson, ids) in old.split("; ").filter_map(|it| it.split_once(' ')) {
        for id in ids.split(' ') {
            assert!(
                Attempt::find(&format!("{lesson}/{id}")).is_some(),
                "{lesson}/{id}"
            );
        }
    }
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
        Finding::TooFewFlips(flipped) | Finding::TooManyFlips(flipped) => flipped == lost(),
        Finding::TooFewLines(lines) => {
            let meets = |lines| move_meets(Goal::FlipLines(lines), start, square());
            meets(lines) && !meets(lines + 1)
        }
        Finding::MissedTheDisc => is_theirs(task.goal.subject().unwrap()),
        Finding::TooManyReplies(replies) => replies == end.legal_moves().len(),
        Finding::FlipsOutside(discs) => discs > 0 && exposed(start, square()) == usize::from(discs),
        Finding::CanStillMove(reply) => last == Some(reply) && is_theirs(reply),
        Finding::DiscsRemain(left) => left == end.discs(they).len(),
        Finding::Unlike(idea) => {
            let has_words = puzzles::words(idea).is_some_and(|it| it.miss.is_some());
            has_words && !idea.moves(start).contains(square())
        }
        Finding::OffTheLine => matches!(task.goal, Goal::Follow(_)),
        Finding::OpensSquares => {
            let new = end.legal_moves() & !start.with_turn(they).legal_moves();
            !new.is_empty() && verdict.marks == new
        }
        Finding::NoReply => last == task.goal.subject() && end.place(square()).is_err(),
        Finding::IsSafe => task.answers == [Answer::Truth(false)],
        Finding::LostCorner(corner) | Finding::WrongGift(corner) => {
            SquareSet::CORNERS.contains(corner) && is_theirs(corner)
        }
        Finding::Escaped(reply) => last == Some(reply) && is_theirs(reply) && !has_corner(end),
        Finding::CanBeFlipped(reply) => {
            last == Some(reply) && is_theirs(task.goal.subject().unwrap_or_else(square))
        }
        Finding::NotSandwiched => last == task.goal.subject() && is_theirs(square()),
        Finding::NotYourDisc => start.disc_at(square()) != Some(start.turn()),
        Finding::EvenRegion(size) => size % 2 == 0 && verdict.marks.contains(square()),
        // Only a square that was pointed at may go without a demonstration.
        Finding::NotThatOne => task.goal.manner() == Manner::Point,
        Finding::Miscounted => task.answers == [Answer::Number(verdict.marks.len())],
        Finding::HasMove(color, square) => start.with_turn(color).place(square) == Ok(end),
        Finding::HasNoMove => start.legal_moves().is_empty(),
        Finding::NobodyCanMove => start.is_over(),
        Finding::Tally { black, white } => {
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
    let is_quick = |it: &Exercise| match it.goal {
        Goal::Win => it.position.empties().len() <= 7,
        goal => !matches!(goal, Goal::Beat(_)),
    };
    let some_puzzles = stock::all().iter().step_by(5).map(exercise);
    for task in tasks().chain(some_puzzles).filter(is_quick) {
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
fn ids_are_unique() {
    let stock = stock::all().iter().map(exercise);
    let mut seen = HashSet::new();
    for exercise in tasks().chain(stock) {
        assert!(seen.insert(exercise.id.clone()), "{}", exercise.id);
    }
}
