//! Numer0n's path.

use super::{Idea, lessons, puzzle_id};
use crate::engine::numeron::Level;
use crate::engine::numeron::explain::Grade;
use crate::game_core::numeron::{ItemRule, Outcome};
use crate::game_core::seat::Seat;
use crate::learn::Topic;
use crate::learn::lesson::Lesson;
use crate::learn::path::{Activity, GameKind, GameResult, Step};
use crate::session::NumeronSession;
use crate::session::numeron::{Mode, Seating, Setup};

/// The star for finding a number alone.
const SOLO_WIN: &str = "numeron/solo";

/// The puzzles are chosen so that each needs the idea of the lessons before it, and no later one.
pub fn steps() -> Vec<Step> {
    let lesson = |id| Lesson::step(lessons(), id);
    vec![
        lesson("eat-and-bite"),
        lesson("nothing"),
        puzzles(Grade::Read, [1, 2, 3]),
        solo(),
        lesson("memo"),
        puzzles(Grade::Count, [4, 5, 2]),
        duel(Level::Easy, ItemRule::None),
        lesson("compare"),
        puzzles(Grade::Compare, [5, 1, 14]),
        lesson("probe"),
        duel(Level::Normal, ItemRule::None),
        lesson("attack"),
        puzzles(Grade::Compare, [2, 3, 8]),
        lesson("defence"),
        duel(Level::Hard, ItemRule::Pick),
        lesson("what-if"),
        puzzles(Grade::Suppose, [7, 1, 3]),
        puzzles(Grade::Follow, [1, 2, 3]),
        duel(Level::Master, ItemRule::Pick),
    ]
}

fn puzzles(grade: Grade, numbers: [u64; 3]) -> Step {
    let activity = Activity::Puzzles(Topic::Numeron(Idea::of(grade)));
    let tasks = numbers.map(|number| puzzle_id(super::LENGTH, grade, number));
    Step::new(GameKind::Numeron, activity, tasks)
}

fn solo() -> Step {
    let setup = Setup {
        solo_items: ItemRule::None,
        ..Setup::default()
    };
    Step::new(GameKind::Numeron, Activity::NumeronGame(setup), [SOLO_WIN])
}

fn duel(level: Level, duel_items: ItemRule) -> Step {
    let setup = Setup {
        mode: Mode::Cpu,
        level,
        duel_items,
        ..Setup::default()
    };
    let tasks = vec![win_against(level)];
    Step::new(GameKind::Numeron, Activity::NumeronGame(setup), tasks)
}

fn win_against(level: Level) -> String {
    format!("numeron/level-{level}")
}

pub(in crate::learn) fn result(session: &NumeronSession) -> Option<GameResult> {
    let (task, person) = match session.seating() {
        Seating::Solo => (SOLO_WIN.into(), Seat::First),
        Seating::Cpu { level, person } => (win_against(level), person),
        _ => return None,
    };
    Some(GameResult {
        task,
        is_won: session.record().outcome()? == Outcome::Won(person),
    })
}
