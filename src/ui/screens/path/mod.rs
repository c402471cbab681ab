//! The path of either game: its map, the end of a step, and the way into each step.

mod ending;
mod map;
mod numeron;
mod tracker;

pub use ending::Ending;
pub use tracker::ProgressTracker;

use super::othello;
use crate::learn::path::GameKind;
use crate::ui::framework::Screen;

/// The map of a game's path.
pub fn map(game: GameKind) -> Box<dyn Screen> {
    Box::new(map::MapScreen::new(game))
}

/// All of a game's puzzles.
pub fn puzzles(game: GameKind) -> Box<dyn Screen> {
    match game {
        GameKind::Numeron => numeron::puzzle_list(),
        GameKind::Othello => Box::new(othello::learn::PuzzleList::default()),
    }
}
