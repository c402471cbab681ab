//! The path of either game: its map, the end of a step, and the way into each step.

mod ending;
mod map;
mod prizes;
mod report;

pub use ending::Ending;

use super::lesson::{LessonScreen, PuzzleList};
use super::numeron::learn::NumeronDesk;
use super::othello::learn::OthelloDesk;
use super::{numeron, othello};
use crate::learn::path::{Activity, GameKind, Progress, Step};
use crate::session::Session;
use crate::store::games::Slot;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;

/// The map of a game's path.
pub fn map(game: GameKind) -> Box<dyn Screen> {
    Box::new(map::MapScreen::new(game))
}

/// All of a game's puzzles.
pub fn puzzles(game: GameKind) -> Box<dyn Screen> {
    match game {
        GameKind::Numeron => PuzzleList::<NumeronDesk>::boxed(),
        GameKind::Othello => PuzzleList::<OthelloDesk>::boxed(),
    }
}

/// The page for a parent.
fn report(game: GameKind, context: &Context) -> Box<dyn Screen> {
    match game {
        GameKind::Numeron => report::of::<NumeronDesk>(context),
        GameKind::Othello => report::of::<OthelloDesk>(context),
    }
}

/// The screen on which a step is done.
pub fn screen(step: &Step, context: &mut Context) -> Box<dyn Screen> {
    match step.activity {
        // Someone who is past needing the coach keeps the clock that they chose.
        Activity::OthelloGame(mut setup) if context.preferences.progress.is_skilled(step.game) => {
            setup.clock = context.preferences.choices.othello.clock;
            let session = setup.start(context.seed());
            Box::new(othello::Play::new(session, Slot::default()))
        }
        Activity::OthelloGame(setup) => {
            Box::new(othello::Play::coached(setup.start(context.seed())))
        }
        Activity::NumeronGame(setup) => match setup.start(context.seed()) {
            Session::Numeron(session) => Box::new(numeron::Play::on_path(session)),
            other => super::play(other, Slot::default()),
        },
        Activity::WarmUp => {
            let game = step.game;
            context.change_progress(move |progress| progress.begin_day(game));
            let progress = &context.preferences.progress;
            tasks(&progress.warm_up(game), progress)
        }
        _ => tasks(step, &context.preferences.progress),
    }
}

/// The same for a step that is no game.
pub fn tasks(step: &Step, progress: &Progress) -> Box<dyn Screen> {
    let screen = match step.game {
        GameKind::Numeron => LessonScreen::<NumeronDesk>::of_step(step, progress),
        GameKind::Othello => LessonScreen::<OthelloDesk>::of_step(step, progress),
    };
    screen.unwrap_or_else(|| map(step.game))
}

/// Leaves a screen for the next step in a game.
pub fn go_on(game: GameKind, context: &mut Context) {
    let screen = screen(&context.preferences.progress.next_step(game), context);
    context.replace(screen);
}
