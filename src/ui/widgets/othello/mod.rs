//! What Othello's screens are drawn with.

pub mod board;
pub mod celebration;
pub mod counts;
pub mod cursor;
pub mod disc;
pub mod faces;
pub mod flip;
pub mod graph;
pub mod move_list;

mod oval;
pub mod playback;
pub mod score;
