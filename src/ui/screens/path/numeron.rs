//! The way into the steps of Numer0n's path.

use crate::learn::numeron::Chapter;
use crate::learn::path::{Progress, Step};
use crate::session::Session;
use crate::session::numeron::Setup;
use crate::store::games::Slot;
use crate::ui::framework::Screen;
use crate::ui::framework::context::Context;
use crate::ui::screens::numeron::Play;
use crate::ui::screens::numeron::learn::{GradeList, TaskScreen};

pub(super) fn game(setup: Setup, context: &mut Context) -> Box<dyn Screen> {
    match setup.start(context.seed()) {
        Session::Numeron(session) => Box::new(Play::on_path(session)),
        other => crate::ui::screens::play(other, Slot::default()),
    }
}

/// A lesson, or a few puzzles.
pub(super) fn exercises(step: &Step, progress: &Progress, _: &mut Context) -> Box<dyn Screen> {
    match Chapter::of_step(step, progress) {
        Some(chapter) => Box::new(TaskScreen::new(chapter, progress)),
        None => puzzle_list(),
    }
}

pub(super) fn puzzle_list() -> Box<dyn Screen> {
    Box::<GradeList>::default()
}
