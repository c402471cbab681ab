//! Lessons and puzzles: the list of puzzles, and the screen on which a chapter is worked through.

mod draw;
mod exercise;
mod puzzle_list;
mod replay;

pub use puzzle_list::PuzzleList;

use crate::engine::othello::coach::{Idea, Retry};
use crate::learn::othello::{self, Chapter, puzzles};
use crate::learn::path::{Progress, Step};
use crate::ui::framework::Screen;
use exercise::{ExerciseScreen, Exit};

/// A lesson or some puzzles of the path.
pub fn exercises(step: &Step, progress: &Progress) -> Box<dyn Screen> {
    match Chapter::of(step) {
        Some(chapter) => Box::new(ExerciseScreen::new(chapter, progress, Exit::NextStep)),
        None => Box::new(PuzzleList::default()),
    }
}

/// The lesson on one of the coach's themes. It leads back to the game.
pub fn lesson_on(theme: Idea) -> Box<dyn Screen> {
    detour(othello::lesson_on(theme))
}

/// A mistake from a game, to try again. It leads back to the game.
pub fn retry(retry: Retry) -> Box<dyn Screen> {
    detour(puzzles::retry(&retry))
}

fn detour(chapter: Chapter) -> Box<dyn Screen> {
    Box::new(ExerciseScreen::new(
        chapter,
        &Progress::default(),
        Exit::Back,
    ))
}
