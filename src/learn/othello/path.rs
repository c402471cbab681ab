//! Othello's path.

use super::{lessons, puzzles};
use crate::engine::othello::Level;
use crate::engine::othello::coach::{Idea, Ideas};
use crate::game_core::othello::Color;
use crate::learn::Topic;
use crate::learn::lesson::Lesson;
use crate::learn::path::{Activity, GameKind, GameResult, Progress, Step};
use crate::session::OthelloSession;
use crate::session::othello::{Opening, Seating, Setup};

/// The star for a win with a handicap.
const HANDICAP_WIN: &str = "othello/handicap";
/// How many puzzles make one step.
const PUZZLES: usize = 3;

/// Puzzles come a few steps after their lesson, when the idea has had time to fade.
#[rustfmt::skip]
pub fn steps() -> Vec<Step> {
    use Idea::*;
    let lesson = |id| Lesson::step(lessons(), id);
    vec![
        lesson("sandwich"), lesson("directions"), first_game(),
        lesson("passing"), lesson("ending"), lesson("white"), opponent(1),
        lesson("corners"), lesson("guard"), puzzles(Corner, 0), lesson("next-to-corners"), opponent(2),
        lesson("c-squares"), puzzles(GuardingCorners, 0), lesson("stable"), lesson("counting"),
            puzzles(XSquare, 0), opponent(3),
        lesson("fewer"), lesson("centre"), puzzles(StableDiscs, 0), lesson("walls"), lesson("quiet"),
            puzzles(QuietMove, 0), opponent(4),
        lesson("mobility"), lesson("force-pass"), puzzles(Wall, 0), lesson("reply"), lesson("parity"),
            lesson("last-four"), puzzles(Mobility, 0), opponent(5),
        lesson("second-move"), lesson("openings"), puzzles(Parity, 0), lesson("edges"), lesson("tempo"),
            lesson("shared"), puzzles(TheirReply, 0), lesson("next-move"), lesson("wedge"), opponent(6),
        lesson("unbalanced"), lesson("sacrifice"), puzzles(Wedge, 0), lesson("diagonal"), lesson("stoner"),
            puzzles(NextMove, 0), lesson("double"), lesson("last-six"), lesson("finale"), opponent(7),
        puzzles(UnbalancedEdge, 0), puzzles(Tempo, 20), puzzles(LastSix, 40), opponent(8),
        puzzles(Diagonal, 20), puzzles(SharedSquare, 40), puzzles(Endgame, 0), opponent(9),
        puzzles(StonerTrap, 0), puzzles(CornerSacrifice, 0), puzzles(Endgame, 80), opponent(10),
    ]
}

/// A few puzzles on an idea, from this index on.
fn puzzles(idea: Idea, first: usize) -> Step {
    let puzzles = puzzles::on(idea).skip(first).take(PUZZLES);
    let activity = Activity::Puzzles(Topic::Othello(idea));
    Step::new(
        GameKind::Othello,
        activity,
        puzzles.map(|it| it.position.to_string()),
    )
}

fn against(level: u8) -> Setup {
    Setup {
        level: Level::new(level).expect("the tests walk the same path"),
        ..Setup::default()
    }
}

fn opponent(level: u8) -> Step {
    let activity = Activity::OthelloGame(against(level));
    Step::new(GameKind::Othello, activity, [win_against(level)])
}

/// The weakest opponent, with all four corners given.
fn first_game() -> Step {
    let activity = Activity::OthelloGame(with_corners(against(1), Opening::MOST_CORNERS));
    Step::new(GameKind::Othello, activity, [HANDICAP_WIN])
}

pub fn with_corners(setup: Setup, corners: u8) -> Setup {
    let opening = Opening::Handicap {
        color: Color::Black,
        corners: corners.min(Opening::MOST_CORNERS),
    };
    Setup { opening, ..setup }
}

/// What the lessons up to the end of a stage teach.
#[cfg(feature = "train")]
pub fn taught_by(stage: usize) -> Ideas {
    let game = GameKind::Othello;
    let steps = game
        .stages()
        .take(stage + 1)
        .flat_map(|steps| &game.path()[steps]);
    let topics: Vec<Topic> = steps.flat_map(Step::teaches).copied().collect();
    (Idea::all().filter(|&idea| topics.contains(&Topic::Othello(idea)))).collect()
}

/// What the coach may speak of in a game. Someone who takes no lessons is taken to know those
/// before the opponent whom they chose.
pub fn taught(progress: &Progress, session: &OthelloSession) -> Ideas {
    let game = GameKind::Othello;
    let reached = match session.seating() {
        _ if progress.takes_lessons(game) => 0,
        Seating::Cpu { level, .. } => game.index_of(&win_against(level.get())).unwrap_or(0),
        _ => return Ideas::ALL,
    };
    let is_known = |&idea: &Idea| {
        let topic = Topic::Othello(idea);
        let mut before = game.path()[..reached].iter();
        progress.is_taught(topic) || before.any(|step| step.teaches().contains(&topic))
    };
    Idea::all().filter(is_known).collect()
}

fn win_against(level: u8) -> String {
    format!("othello/level-{level}")
}

pub(in crate::learn) fn result(session: &OthelloSession) -> Option<GameResult> {
    let Seating::Cpu { level, person } = session.seating() else {
        return None;
    };
    let task = match session.opening() {
        Opening::Handicap { color, .. } if color == person => HANDICAP_WIN.into(),
        Opening::Given => return None,
        _ => win_against(level.get()),
    };
    Some(GameResult {
        task,
        is_won: session.outcome()?.winner() == Some(person),
    })
}
