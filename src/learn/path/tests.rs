use std::collections::HashSet;

use super::*;
use crate::engine::othello::Level;
use crate::engine::othello::coach::Idea;
use crate::game_core::othello::Color;
use crate::learn::othello::puzzles::PuzzleTheme;
use crate::session::othello::{Opening, Seating};
use crate::session::{OthelloSession, Seed, Session};

const OTHELLO: GameKind = GameKind::Othello;

/// A game against a level, which Black wins by the shortest wipe-out.
fn game(level: u8, person: Color) -> Session {
    let level = Level::new(level).unwrap();
    let seed = Seed::chosen_or_fresh(Some(1));
    let mut session = OthelloSession::new(Seating::Cpu { level, person }, Opening::Standard, seed);
    for square in crate::testing::othello_game("e6f4e3f6g5d6e7f5c5").squares() {
        session.play(square).unwrap();
    }
    Session::Othello(session)
}

fn next(progress: &Progress) -> Step {
    progress.next_step(OTHELLO).unwrap()
}

/// Solves the suggested steps until one is a game, and gives that.
fn study(progress: &mut Progress) -> Step {
    loop {
        let step = next(progress);
        if step.is_game() {
            return step;
        }
        step.tasks.iter().for_each(|id| progress.earn_star(id));
    }
}

#[test]
fn each_path_ends_with_a_game_and_has_every_star_once() {
    let mut seen = HashSet::new();
    for game in GameKind::BOTH {
        assert!(game.path().last().unwrap().is_game());
        for step in game.path() {
            assert!(step.game == game && !step.tasks.is_empty(), "{step:?}");
            assert!(step.tasks.iter().all(|id| seen.insert(id)), "{step:?}");
        }
    }
    let lessons = crate::learn::othello::lessons().iter();
    assert!(
        lessons
            .flat_map(|it| &it.exercises)
            .all(|task| seen.contains(&task.id))
    );
}

#[test]
fn the_suggestions_lead_along_the_whole_path() {
    for game in GameKind::BOTH {
        let mut progress = Progress::default();
        for step in game.path() {
            assert_eq!(progress.next_step(game).as_ref(), Some(step));
            step.tasks.iter().for_each(|id| progress.earn_star(id));
        }
        assert_eq!(progress.next_step(game), None);
        assert_ne!(progress.suggestion().unwrap().game, game);
    }
}

#[test]
fn a_shown_task_comes_back_later_and_earns_its_star_then() {
    let (mut progress, path) = (Progress::default(), OTHELLO.path());
    let shown = &path[0].tasks[1];
    progress.earn_star(&path[0].tasks[0]);
    progress.postpone(shown);
    progress.earn_star(&path[0].tasks[2]);
    assert!(!progress.has_star(shown));
    assert_eq!(next(&progress), path[1]);
    path[1].tasks.iter().for_each(|id| progress.earn_star(id));
    assert_eq!(next(&progress), path[2]);
    progress.finish_game(&game(1, Color::White));
    let back = next(&progress);
    assert_eq!(
        (back.purpose, &back.tasks),
        (Purpose::Revisit, &path[0].tasks)
    );
    assert_eq!(progress.first_open(&back.tasks), Some(1));
    progress.earn_star(shown);
    progress.postpone(shown);
    assert!(progress.has_star(shown));
    assert_eq!(next(&progress), path[3]);
}

#[test]
fn a_player_who_is_shown_every_answer_and_loses_every_game_still_meets_every_lesson() {
    let mut progress = Progress::default();
    for _ in 0..500 {
        match next(&progress) {
            step if step.is_game() => {
                assert_eq!(step, OTHELLO.path()[2], "no stronger opponent is suggested");
                progress.finish_game(&game(1, Color::White));
            }
            step => step.tasks.iter().for_each(|id| progress.postpone(id)),
        }
    }
    let mut tasks = OTHELLO
        .path()
        .iter()
        .filter(|it| !it.is_game())
        .flat_map(|it| &it.tasks);
    assert!(tasks.all(|id| progress.is_postponed(id)));
    assert_eq!(progress.total_stars(), 0);
}

#[test]
fn a_win_leads_on_to_the_next_opponent_from_anywhere() {
    let mut progress = Progress::default();
    progress.finish_game(&game(10, Color::White));
    assert_eq!(next(&progress), OTHELLO.path()[0]);
    progress.finish_game(&game(6, Color::Black));
    assert_eq!(progress.stars(OTHELLO).earned, 1);
    assert_eq!(next(&progress).tasks[0], "parity/find");
    assert_eq!(study(&mut progress).tasks, ["othello/level-7"]);
}

#[test]
fn a_lesson_opened_during_a_lost_game_does_not_skip_those_before_it() {
    let mut progress = Progress::default();
    progress.finish_game(&game(1, Color::Black));
    assert_eq!(study(&mut progress).tasks, ["othello/level-2"]);
    progress.earn_star("parity/find");
    progress.finish_game(&game(2, Color::White));
    assert_eq!(next(&progress).tasks[0], "next-to-corners/find");
    assert_eq!(study(&mut progress).tasks, ["othello/level-2"]);
}

#[test]
fn a_theme_missed_in_two_games_chooses_the_next_puzzles() {
    let mut progress = Progress::default();
    progress.note_missed(&[Idea::Parity, Idea::Wall]);
    assert_eq!(next(&progress).purpose, Purpose::Onward);
    progress.note_missed(&[Idea::Mobility]);
    let set = PuzzleSet::Themed(PuzzleTheme::QuietMove);
    progress.earn_star(&set.puzzles()[0].id);
    let step = next(&progress);
    assert_eq!(step.activity, Activity::OthelloPuzzles(set));
    assert_eq!(progress.stars_of(&step.tasks), Stars { earned: 0, all: 3 });
    progress.note_practice(set);
    assert_eq!(next(&progress), OTHELLO.path()[0]);
}
