//! Othello's path.

use super::suggestion::PUZZLES;
use super::{Activity, GameKind, GameResult, Step};
use crate::engine::othello::Level;
use crate::game_core::othello::Color;
use crate::learn::othello::puzzles::PuzzleSet::{Endgames, Themed};
use crate::learn::othello::puzzles::PuzzleTheme::*;
use crate::learn::othello::puzzles::{Grade, PuzzleSet};
use crate::learn::othello::{self, Topic};
use crate::session::OthelloSession;
use crate::session::othello::{Opening, Seating, Setup};

/// The star for a win with a handicap.
const HANDICAP_WIN: &str = "othello/handicap";

enum Entry {
    Lesson(&'static str),
    /// A few puzzles of a set, from this index on.
    Puzzles(PuzzleSet, usize),
    /// The weakest opponent, with all four corners given.
    FirstGame,
    Opponent(u8),
}

#[rustfmt::skip]
const ENTRIES: &[Entry] = {
    use Entry::*;
    &[
        Lesson("sandwich"), Lesson("directions"), FirstGame,
        Lesson("passing"), Lesson("ending"), Opponent(1),
        Lesson("corners"), Puzzles(Themed(TakeCorner), 0), Opponent(2),
        Lesson("next-to-corners"), Puzzles(Themed(GuardCorners), 0), Opponent(3),
        Lesson("stable"), Puzzles(Themed(TakeCorner), 10), Opponent(4),
        Lesson("fewer"), Puzzles(Themed(QuietMove), 0), Opponent(5),
        Lesson("mobility"), Puzzles(Themed(ForcePass), 0), Opponent(6),
        Lesson("parity"), Puzzles(Themed(Parity), 0), Opponent(7),
        Lesson("counting"), Puzzles(Endgames(Grade::Beginner), 0), Opponent(8),
        Lesson("finale"), Puzzles(Endgames(Grade::Easy), 0), Opponent(9),
        Puzzles(Themed(TakeCorner), 20), Puzzles(Endgames(Grade::Medium), 0), Opponent(10),
    ]
};

pub(super) fn steps() -> Vec<Step> {
    ENTRIES.iter().filter_map(Entry::step).collect()
}

impl Entry {
    fn step(&self) -> Option<Step> {
        let game = |number, opening| {
            Some(Activity::OthelloGame(Setup {
                level: Level::new(number)?,
                opening,
                ..Setup::default()
            }))
        };
        let (activity, tasks) = match *self {
            Entry::Lesson(id) => {
                let lesson = othello::lesson(id)?;
                let tasks = lesson.ids().map(String::from).collect();
                let Topic::Lesson { id, title, about } = lesson.topic else {
                    return None;
                };
                (Activity::Lesson { id, title, about }, tasks)
            }
            Entry::Puzzles(set, first) => {
                let puzzles = set.puzzles().into_iter().skip(first).take(PUZZLES);
                (
                    Activity::OthelloPuzzles(set),
                    puzzles.map(|it| it.id).collect(),
                )
            }
            Entry::FirstGame => {
                let handicap = Opening::Handicap {
                    color: Color::Black,
                    corners: Opening::MOST_CORNERS,
                };
                (game(1, handicap)?, vec![HANDICAP_WIN.into()])
            }
            Entry::Opponent(number) => {
                (game(number, Opening::Standard)?, vec![win_against(number)])
            }
        };
        Some(Step::new(GameKind::Othello, activity, tasks))
    }
}

fn win_against(level: u8) -> String {
    format!("othello/level-{level}")
}

pub(super) fn result(session: &OthelloSession) -> Option<GameResult> {
    let Seating::Cpu { level, person } = session.seating() else {
        return None;
    };
    let task = match session.opening() {
        Opening::Handicap { color, .. } if color == person => HANDICAP_WIN.into(),
        Opening::Given => return None,
        _ => win_against(level.get()),
    };
    Some(GameResult {
        game: GameKind::Othello,
        task,
        is_won: session.outcome()?.winner() == Some(person),
    })
}
