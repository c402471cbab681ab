//! Othello's screens, and the parts that they share.

mod advisor;
pub mod board;
mod cursor;
mod disc;
pub mod learn;
mod options;
mod oval;
mod panels;
mod play;

pub use options::Options;
pub use play::Play;

use super::Screen;
use crate::session::OthelloSession;

/// The screen on which a game is reviewed.
pub fn review(session: &OthelloSession) -> Box<dyn Screen> {
    Box::new(Play::new(session.clone(), Default::default()))
}
