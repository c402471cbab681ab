//! The way into the steps of Numer0n's path.

use crate::session::numeron::Setup;
use crate::session::path::{GameKind, Progress, Step};
use crate::store::games::Slot;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;

pub(super) fn game(setup: Setup, context: &mut Context) -> Box<dyn Screen> {
    crate::ui::screens::play(setup.start(context.seed()), Slot::default())
}

/// A lesson, or a few puzzles.
pub(super) fn exercises(_: &Step, _: &Progress, _: &mut Context) -> Box<dyn Screen> {
    super::map(GameKind::Numeron)
}

pub(super) fn puzzle_list() -> Box<dyn Screen> {
    super::map(GameKind::Numeron)
}
