use std::collections::HashSet;

use super::*;
use crate::engine::othello::Level;
use crate::engine::othello::coach::Idea;
use crate::game_core::othello::Color;
use crate::learn::runner::{Credit, Effort, Task};
use crate::session::othello::{Opening, Seating};
use crate::session::{OthelloSession, Seed, Session};

const OTHELLO: GameKind = GameKind::Othello;
const NUMERON: GameKind = GameKind::Numeron;

pub const CLEAN: Effort = Effort {
    has_erred: false,
    was_shown: false,
    is_solved: true,
};
pub const SHOWN: Effort = Effort {
    has_erred: false,
    was_shown: true,
    is_solved: false,
};

impl Progress {
    pub fn earn_star(&mut self, id: &str) {
        self.solved.insert(id.into());
    }

    /// Does every task of a step alike.
    pub fn work(&mut self, step: &Step, effort: Effort) {
        let topic = match step.activity {
            Activity::Puzzles(topic) => Some(topic),
            _ => step.teaches().first().copied(),
        };
        for id in step.tasks.iter().cloned() {
            self.note(step.game, &Credit { id, topic, effort });
        }
    }

    /// Finishes an even game against a stage's opponent.
    pub fn play(&mut self, game: GameKind, stage: usize, is_won: bool) {
        let task = game.game(stage).tasks[0].clone();
        self.count_game(game, GameResult { task, is_won });
    }

    /// Does the suggested steps until one is a game, and gives that.
    pub fn study(&mut self, game: GameKind, effort: Effort) -> Step {
        loop {
            match self.next_step(game) {
                step if step.is_game() => return step,
                step => self.work(&step, effort),
            }
        }
    }

    /// Someone who has done everything before a stage's game.
    pub fn at_stage(game: GameKind, stage: usize) -> Progress {
        let mut progress = Progress::default();
        for stage in 0..stage {
            progress.study(game, CLEAN);
            progress.play(game, stage, true);
        }
        progress.study(game, CLEAN);
        progress
    }
}

/// The first step of a stage.
fn opening(game: GameKind, stage: usize) -> Step {
    game.path()[game.stages().nth(stage).unwrap().start].clone()
}

/// The level of a game of Othello, and the corners that are given.
fn terms(step: Step) -> (u8, u8) {
    match step.activity {
        Activity::OthelloGame(setup) => match setup.opening {
            Opening::Handicap { corners, .. } => (setup.level.get(), corners),
            _ => (setup.level.get(), 0),
        },
        other => panic!("{other:?}"),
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
    let mut exercises = othello::lessons().iter().flat_map(|it| &it.exercises);
    assert!(exercises.all(|task| seen.contains(&task.id)));
    let topics = GameKind::BOTH.map(Topic::all).concat();
    let names: HashSet<String> = topics.iter().map(|it| it.name()).collect();
    assert_eq!(names.len(), topics.len());
}

#[test]
fn the_suggestions_lead_along_the_whole_path_and_then_to_the_other_game() {
    for game in GameKind::BOTH {
        let mut progress = Progress::default();
        for (index, step) in game.path().iter().enumerate() {
            assert_eq!(&progress.next_step(game), step);
            assert!(index == 0 || &progress.suggestion() == step);
            match step.is_game() {
                true => progress.play(game, game.stage_of(index), true),
                false => progress.work(step, CLEAN),
            }
        }
        assert_ne!(progress.suggestion().game, game);
    }
}

#[test]
fn a_shown_task_earns_its_star_only_when_solved_alone() {
    let (mut progress, path) = (Progress::default(), OTHELLO.path());
    progress.work(&path[0], SHOWN);
    progress.work(
        &path[0],
        Effort {
            is_solved: true,
            ..SHOWN
        },
    );
    assert_eq!(
        (progress.total_stars(), &progress.next_step(OTHELLO)),
        (0, &path[1])
    );
    progress.work(&path[0], CLEAN);
    progress.work(&path[0], SHOWN);
    assert!(progress.is_complete(&path[0]));
}

#[test]
fn two_losses_bring_a_gentler_game_and_then_something_new() {
    let mut progress = Progress::at_stage(OTHELLO, 1);
    let mut lose = || {
        progress.play(OTHELLO, 1, false);
        terms(progress.next_step(OTHELLO))
    };
    assert_eq!([lose(), lose(), lose()], [(1, 0), (1, 2), (1, 3)]);
    // Any game with corners counts as the first stage's.
    for corners in [2, 1, 0] {
        progress.play(OTHELLO, 0, true);
        assert!(!progress.next_step(OTHELLO).is_game());
        assert_eq!(terms(progress.study(OTHELLO, CLEAN)), (1, corners));
    }
    assert!(!progress.has_star("othello/level-1"));
    progress.play(OTHELLO, 1, true);
    assert_eq!(terms(progress.next_step(OTHELLO)), (2, 0));

    let mut progress = Progress::at_stage(NUMERON, 3);
    (0..2).for_each(|_| progress.play(NUMERON, 3, false));
    assert_eq!(
        progress.next_step(NUMERON).activity,
        NUMERON.game(2).activity
    );
}

#[test]
fn two_losses_off_the_path_bring_a_gentler_game_once() {
    let mut progress = Progress::default();
    (0..3).for_each(|_| progress.play(OTHELLO, 1, false));
    assert_eq!(terms(progress.next_step(OTHELLO)), (1, 3));
    progress.play(OTHELLO, 0, false);
    assert_eq!(progress.next_step(OTHELLO), OTHELLO.path()[0]);
}

#[test]
fn a_player_who_is_shown_every_answer_and_loses_every_game_still_meets_every_lesson() {
    for game in GameKind::BOTH {
        let mut progress = Progress::default();
        for _ in 0..30 {
            assert_eq!(&progress.study(game, SHOWN), game.game(0));
            progress.play(game, 0, false);
        }
        let lessons = game.path().iter().filter(|it| !it.is_game());
        assert!(
            lessons
                .flat_map(|it| &it.tasks)
                .all(|id| progress.is_postponed(id))
        );
        assert_eq!(progress.total_stars(), 0);
    }
}

#[test]
fn beating_chick_at_the_second_try_leads_to_the_next_lesson() {
    let mut progress = Progress::default();
    for (stage, is_won) in [(0, true), (1, false), (1, true)] {
        progress.play(OTHELLO, stage, is_won);
    }
    assert_eq!(progress.next_step(OTHELLO), opening(OTHELLO, 2));
}

#[test]
fn a_strong_player_is_never_sent_to_the_first_lesson() {
    let after = |game, stage, is_won| {
        let mut progress = Progress::default();
        progress.play(game, stage, is_won);
        progress.suggestion()
    };
    assert_eq!(terms(after(OTHELLO, 6, true)), (7, 0));
    assert_eq!(terms(after(OTHELLO, 8, false)), (5, 0));
    assert_eq!(after(OTHELLO, 2, false), OTHELLO.path()[0]);
    assert_eq!(&after(NUMERON, 4, true), NUMERON.game(4));
    assert_eq!(after(NUMERON, 0, true), opening(NUMERON, 1));

    // At a wall they get the lessons for it, and no earlier ones.
    let mut progress = Progress::default();
    for (stage, is_won) in [(4, true), (5, false), (5, false), (0, true)] {
        progress.play(OTHELLO, stage, is_won);
    }
    assert_eq!(progress.next_step(OTHELLO), opening(OTHELLO, 5));
}

#[test]
fn a_learner_who_wins_ahead_is_moved_ahead_and_one_who_loses_ahead_is_not() {
    let mut progress = Progress::at_stage(OTHELLO, 1);
    progress.play(OTHELLO, 10, false);
    assert_eq!(terms(progress.next_step(OTHELLO)), (1, 0));
    let (level, person) = (Level::new(4).unwrap(), Color::Black);
    let seed = Seed::chosen_or_fresh(Some(1));
    let mut session = OthelloSession::new(Seating::Cpu { level, person }, Opening::Standard, seed);
    for square in crate::testing::othello_game("e6f4e3f6g5d6e7f5c5").squares() {
        session.play(square).unwrap();
    }
    progress.finish_game(&Session::Othello(session));
    assert_eq!(progress.next_step(OTHELLO), opening(OTHELLO, 5));
}

#[test]
fn an_idea_is_taught_by_its_lesson_or_by_a_win_beyond_it() {
    let [flipping, corner, parity] =
        [Idea::Flipping, Idea::Corner, Idea::Parity].map(Topic::Othello);
    let taught = |progress: &Progress| [flipping, corner, parity].map(|it| progress.is_taught(it));
    let mut progress = Progress::default();
    assert_eq!(taught(&progress), [false; 3]);
    let mut lessons = OTHELLO.path().iter();
    progress.work(
        lessons.find(|it| it.teaches().contains(&parity)).unwrap(),
        SHOWN,
    );
    assert_eq!(taught(&progress), [false, false, true]);
    progress.play(OTHELLO, 2, true);
    assert_eq!(taught(&progress), [true; 3]);
}

#[test]
fn a_file_of_the_first_release_keeps_its_stars_and_its_place() {
    let file = r#"{"solved":["numeron/solo","numeron/memo/all-in","gone/for-good"],"postponed":{"numeron/memo/rows":6},
        "tried":["othello/handicap"],"places":["numeron/memo/all-in"],"missed":{"quiet-move":2}}"#;
    let progress: Progress = serde_json::from_str(file).unwrap();
    assert_eq!(progress.total_stars(), 3);
    assert!(progress.is_postponed("numeron/memo/rows"));
    assert_eq!(progress.suggestion().game, NUMERON);
    assert_eq!(progress.next_on_path(NUMERON), opening(NUMERON, 1));
    assert!(
        !progress.is_new()
            && progress
                .warm_up(NUMERON)
                .tasks
                .contains(&"numeron/memo/rows".into())
    );
}

#[test]
fn the_welcome_places_a_newcomer_by_what_they_know() {
    for (game, rules) in [(OTHELLO, 2), (NUMERON, 1)] {
        let first = |experience| {
            let mut progress = Progress::default();
            progress.welcome(game, experience);
            assert!(!progress.is_new() && progress.total_stars() == 0);
            progress.suggestion()
        };
        assert_eq!(first(Experience::None), game.path()[0]);
        assert_eq!(first(Experience::KnowsTheRules), opening(game, rules));
        assert!(first(Experience::PlaysWell).is_game());
    }
}

impl Progress {
    pub fn sleep(&mut self, days: i32) {
        self.today += jiff::Span::new().days(days);
    }
}

#[test]
fn a_warm_up_opens_each_later_day_once_and_a_missed_day_loses_nothing() {
    for game in GameKind::BOTH {
        let mut progress = Progress::default();
        progress.sleep(1);
        assert_eq!(progress.next_step(game), game.path()[0]);
        progress.work(&game.path()[0], CLEAN);
        let stars = progress.total_stars();
        for days in [1, 1, 40] {
            assert_eq!(progress.next_step(game), game.path()[1]);
            progress.sleep(days);
            assert_eq!(progress.suggestion().activity, Activity::WarmUp);
            let tasks = progress.warm_up(game).tasks;
            assert!(tasks.len() >= 2 && tasks.iter().collect::<HashSet<_>>().len() == tasks.len());
            progress.begin_day(game);
        }
        assert_eq!(progress.total_stars(), stars);
    }
}

#[test]
fn a_missed_idea_comes_back_more_often_than_known_ones_and_no_untaught_one_ever() {
    let mut progress = Progress::at_stage(OTHELLO, 7);
    let (learned, weak) = (progress.learned(OTHELLO), Topic::Othello(Idea::Corner));
    progress.note_missed(Topic::Othello(Idea::StonerTrap));
    let mut set = Vec::new();
    for _ in 0..20 {
        progress.sleep(1);
        for id in progress.warm_up(OTHELLO).tasks {
            let topic = othello::Attempt::find(&id).unwrap().topic();
            let effort = Effort {
                has_erred: topic == Some(weak),
                ..CLEAN
            };
            progress.note(OTHELLO, &Credit { id, topic, effort });
            set.extend(topic);
        }
    }
    let times = |topic| set.iter().filter(|&&it| it == topic).count();
    assert!(set.iter().all(|topic| learned.contains(topic)));
    assert!(
        learned
            .iter()
            .all(|&it| it == weak || times(it) < times(weak)),
        "{set:?}"
    );
    assert_eq!(progress.hard(OTHELLO), [weak]);
}

#[test]
fn a_warm_up_holds_no_item_before_its_lesson() {
    let mut progress = Progress::at_stage(NUMERON, 2);
    for _ in 0..12 {
        progress.sleep(1);
        let step = progress.warm_up(NUMERON);
        for id in &step.tasks {
            let task = numeron::Attempt::find(id).unwrap();
            assert!(
                task.exercise.clues.iter().all(|clue| clue.item().is_none()),
                "{id}"
            );
            let (id, topic, effort) = (id.clone(), task.topic(), CLEAN);
            progress.note(NUMERON, &Credit { id, topic, effort });
        }
    }
}
