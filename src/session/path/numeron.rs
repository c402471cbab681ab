//! Numer0n's path.

use super::{Activity, GameKind, GameResult, Step};
use crate::engine::numeron::Level;
use crate::game_core::numeron::{ItemRule, Outcome};
use crate::game_core::seat::Seat;
use crate::session::NumeronSession;
use crate::session::numeron::{Mode, Seating, Setup};

/// The star for finding a number alone.
const SOLO_WIN: &str = "numeron/solo";

pub(super) fn steps() -> Vec<Step> {
    vec![
        solo(),
        duel(Level::Easy, ItemRule::None),
        duel(Level::Normal, ItemRule::None),
        duel(Level::Hard, ItemRule::Pick),
        duel(Level::Master, ItemRule::Pick),
    ]
}

fn solo() -> Step {
    let setup = Setup {
        solo_items: ItemRule::None,
        ..Setup::default()
    };
    let tasks = vec![SOLO_WIN.into()];
    Step::new(GameKind::Numeron, Activity::NumeronGame(setup), tasks)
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

pub(super) fn result(session: &NumeronSession) -> Option<GameResult> {
    let (task, person) = match session.seating() {
        Seating::Solo => (SOLO_WIN.into(), Seat::First),
        Seating::Cpu { level, person } => (win_against(level), person),
        _ => return None,
    };
    Some(GameResult {
        game: GameKind::Numeron,
        task,
        is_won: session.record().outcome()? == Outcome::Won(person),
    })
}
